#include "editor-core/runs/player.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/flight.h"
#include "editor-core/arrows/game/turns.h"

namespace tactus::runs {
namespace {

using namespace arrows;

/// In the song's seconds, at a strain of 1.
struct Hands {
    Seconds reaction;
    /// The standard deviation of a turn's time.
    Seconds scatter;
    /// The chance that a turn first goes astray, and so comes a reaction late.
    double lapse = 0;
    /// The chance that a move in a challenge is mistimed.
    double slip = 0;
};

Hands handsOf(double skill, double rate) {
    const double lack = 1 - skill;
    return {.reaction = {(0.15 + 0.25 * lack) * rate},
            .scatter = {(0.008 + 0.035 * lack) * rate},
            .lapse = (0.01 + 0.14 * lack) * rate,
            .slip = (0.01 + 0.4 * lack) * rate};
}

double strainOf(double catchesASecond, double degrees) {
    return (0.7 + 0.15 * catchesASecond) * (0.7 + 0.3 * degrees / 90);
}

/// Nearly normal, with a deviation of 1.
double bellDraw(Draws& draws) {
    double sum = 0;
    for (int i = 0; i < 3; ++i) sum += draws.between(-1, 1);
    return sum;
}

} // namespace

Script::Script(std::shared_ptr<const Level> level, const std::string& boss)
    : m_level(withBoss(std::move(level), boss)) {
    for (const Input& input : m_level->autoplay({})) {
        if (m_gestures.empty() || m_gestures.back().time != input.time) m_gestures.push_back({input.time});
        m_gestures.back().inputs.push_back(input);
    }
    const std::vector<Due> dues = duesIn(*m_level, {{}, endOfPlay});
    const auto dueAfter = [&](Seconds time) { return std::ranges::upper_bound(dues, time, {}, &Due::time); };
    Paddle paddle(m_level->laneCount());
    std::array<bool, buttonNames.size()> held{};
    Seconds lastPress{-endOfPlay.value};
    for (Gesture& gesture : m_gestures) {
        for (const Input& input : gesture.inputs) held[std::size_t(input.button)] = input.isPressed;
        const Direction from = paddle.facing();
        paddle.steer(std::span(held).first<4>(), gesture.time);
        const double degrees = std::abs(std::remainder(angleOf(paddle.facing()) - angleOf(from), 360));
        const auto due = dueAfter(gesture.time);
        if (degrees > 0 && due != dues.end() && due->time <= gesture.time + turnLead + instant) {
            constexpr Seconds around{1};
            const auto nearby = dueAfter(due->time + around) - dueAfter(due->time - around);
            gesture.kind = Gesture::Kind::Turn;
            gesture.room = gesture.time - (due == dues.begin() ? lastPress : std::prev(due)->time);
            gesture.seen = flightOf(due->arrow, m_level->beatLength()).start;
            gesture.strain = strainOf(double(nearby) / (2 * around.value), degrees);
        } else if (std::ranges::any_of(gesture.inputs, &Input::isPressed)) {
            gesture.kind = Gesture::Kind::Dodge;
            gesture.room = gesture.time - lastPress;
        }
        if (gesture.kind != Gesture::Kind::Release) lastPress = gesture.time;
    }
    markRoutes();
}

void Script::markRoutes() {
    for (const courses::PlacedCourse& course : courses::coursesIn(*m_level, {{}, endOfPlay})) {
        if (course.spec.game->keepsPace) continue;
        const std::span<Gesture> route(
            std::ranges::lower_bound(m_gestures, course.span.start, {}, &Gesture::time),
            std::ranges::lower_bound(m_gestures, course.timeOf(course.spec.deadline()), {}, &Gesture::time));
        for (std::size_t i = 0; i < route.size(); ++i) {
            route[i].kind = Gesture::Kind::Route;
            route[i].strain = course.spec.difficulty / 2.0;
            route[i].share = double(i) / double(route.size());
        }
    }
}

Rush Script::play(const Conditions& conditions, double skill, Draws& draws, std::vector<Input>* made) const {
    Rush rush(m_level, conditions);
    const Hands hands = handsOf(skill, rush.rate());
    const auto make = [&](Input input, Seconds time) {
        input.time = std::max(time, rush.now());
        rush.handle(input);
        if (made != nullptr) made->push_back(input);
    };
    Seconds lastTurn{-endOfPlay.value};
    Seconds error;
    double lostAt = 1;
    for (const Gesture& gesture : m_gestures) {
        if (rush.outcome() != Play::Outcome::Running) break;
        if (gesture.kind == Gesture::Kind::Turn) {
            const Seconds reaction = hands.reaction * std::sqrt(gesture.strain);
            const Seconds scatter = hands.scatter * gesture.strain;
            // An unsure player aims early, where there is room, and so makes few crits.
            const Seconds caution =
                std::max(Seconds{}, std::min(scatter * 2 - Seconds{0.04}, gesture.room * 0.5));
            lastTurn = std::max({gesture.time - caution + scatter * bellDraw(draws), gesture.seen + reaction,
                                 lastTurn + reaction * 0.5});
            if (draws.unit() < hands.lapse * gesture.strain) lastTurn = lastTurn + reaction;
            error = lastTurn - gesture.time;

            // Like a person, it sees that the bar is full and that an arrow is coming.
            rush.advanceTo(std::min(lastTurn, gesture.time) - reaction);
            if (rush.kit().isAbilityReady() && draws.unit() < std::lerp(0.2, 1.0, skill)) {
                make({.button = Button::Ability}, rush.now());
                make({.button = Button::Ability, .isPressed = false}, rush.now());
            }
        } else if (gesture.kind == Gesture::Kind::Dodge) {
            // A quick run of presses is one movement, with one chance of a slip.
            const bool slips = draws.unit() < hands.slip * std::min(1.0, gesture.room.value);
            error = slips ? hands.reaction * draws.between(-1, 1.5) : Seconds{};
        } else if (gesture.kind == Gesture::Kind::Route) {
            if (gesture.share == 0)
                lostAt = draws.unit() < hands.slip * gesture.strain ? draws.between(0.6, 1) : 1;
            error = {};
        }
        for (const Input& input : gesture.inputs) {
            if (!input.isPressed || gesture.share <= lostAt) make(input, gesture.time + error);
        }
    }
    rush.advanceTo(endOfPlay);
    return rush;
}

} // namespace tactus::runs
