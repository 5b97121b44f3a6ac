#include "editor-core/arrows/challenges.h"

#include "editor-core/document/text.h"

#include <algorithm>
#include <array>

namespace tactus::arrows {
namespace {

constexpr auto exact = Challenge::Certainty::Exact;
constexpr auto unmeasured = Challenge::Certainty::Unknown;
constexpr Seconds standIn{4};

constexpr auto catalogue = std::to_array<Challenge>({
    {"horizontalbeam", "Horizontal beam", 1, {3}},
    {"verticalbeam", "Vertical beam", 1, {3}},
    {"rotatingbar", "Rotating bar", 1, {3}},
    {"doublerotatinglaser", "Double rotating laser", 1, {6}},
    {"horizontalshooter", "Horizontal shooter", 1, {2.5}},
    {"verticalshooter", "Vertical shooter", 1, {2.5}},
    {"wallhole", "Wall hole", 1, {10}},
    {"multiwallhole", "Multi wall hole", 1, {13}},
    {"shrinkingrings", "Shrinking rings", 2, {9}},
    {"movingrotatingrings", "Moving rotating rings", 2, {11}},
    {"movingspikes", "Moving spikes", 2, {12.5}},
    {"blackhole", "Black hole", 2, {16}},
    {"orbitingblackholearm", "Orbiting black hole arm", 2, {10}},
    {"blackholeemitter", "Black hole emitter", 2, {12}},
    {"fallingbreakable", "Falling breakable", 2, {15.5}, exact},
    {"bigfallingbreakable", "Big falling breakable", 2, standIn, unmeasured},
    {"simplelanedodger", "Simple lane dodger", 3, {18.25}, exact},
    {"lanedodgercharger", "Lane dodger charger", 3, {13.4}, exact},
    {"hardlanedodger", "Hard lane dodger", 3, {24.4}, exact},
    {"arcaxe", "Arc axe", 3, {16}},
    {"firewalls", "Fire walls", 3, {16}},
    {"flowcorridor", "Flow corridor", 3, {20.75}},
    {"rotatingfiregrid", "Rotating fire grid", 3, {13}},
    {"orbencounter", "Orb encounter", 3, {12}},
    {"dualshooterencounter", "Dual shooter encounter", 3, {15}},
    {"dualshootersweepencounter", "Dual shooter sweep", 3, {15}},
    {"bouncebomb", "Bounce bomb", 3, standIn, unmeasured},
    {"emitterrings", "Emitter rings", 3, standIn, unmeasured},
    {"sinewave", "Sine wave", 3, standIn, unmeasured},
    {"disguiseaxegame", "Disguise axe game", 3, standIn, unmeasured},
    {"simon", "Simon", 4, standIn, unmeasured},
    {"balloons", "Balloons", 4, standIn, unmeasured},
});

static_assert(std::ranges::max(catalogue, {}, &Challenge::length).length == longestChallenge);

} // namespace

std::span<const Challenge> challenges() {
    return catalogue;
}

const Challenge* findChallenge(std::string_view name) {
    const auto* const found = std::ranges::find_if(
        catalogue, [&](const Challenge& challenge) { return equalsIgnoringCase(challenge.name, name); });
    return found == catalogue.end() ? nullptr : found;
}

} // namespace tactus::arrows
