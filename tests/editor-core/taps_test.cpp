#include "editor-core/timing/taps.h"

#include <catch2/catch.hpp>

#include <random>

namespace tactus {
namespace {

/// A hand is about 15 ms unsure.
std::vector<Seconds> humanTaps(double first, double bpm, int count, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> wobble(-0.025, 0.025);
    std::vector<Seconds> taps(count);
    for (int beat = 0; beat < count; ++beat) taps[beat] = {first + beat * 60 / bpm + wobble(random)};
    return taps;
}

TEST_CASE("Taps give their tempo, with beats left out and strays among them") {
    for (unsigned seed = 0; seed < 50; ++seed) {
        std::vector<Seconds> taps = humanTaps(3, 140, 32, seed);
        taps.erase(taps.begin() + 11, taps.begin() + 13);
        taps.insert(taps.begin() + 20, taps[19] + Seconds{0.04});
        const Pulse pulse = pulseOf(taps).value();
        CHECK(60 / pulse.beatLength.value == Approx(140).margin(0.6));
        CHECK(pulse.start.value == Approx(3).margin(0.03));
    }
    CHECK_FALSE(pulseOf(humanTaps(3, 140, 3, 0)));
    CHECK_FALSE(pulseOf(std::vector<Seconds>(8, Seconds{1})));
}

TEST_CASE("The sound makes taps exact, in whichever way they count it") {
    const double beat = 60 / 173.37;
    const TempoMap heard({TempoSection{.start = {0.21}, .beatLength = {beat}}});
    for (const auto& [ratio, phase] :
         {std::pair(1.0, 0.0), {1.0, 0.5}, {2.0, 1.0}, {1.5, 0.0}, {4.0 / 3, 2.0}}) {
        const double first = 0.21 + (40 + phase) * beat;
        const std::vector<Seconds> taps = humanTaps(first + 0.02, 173.37 / ratio, 10, 7);
        const Pulse pulse = onHeardBeats(pulseOf(taps).value(), taps.back(), heard).value();
        CHECK(pulse.beatLength.value == Approx(beat * ratio));
        CHECK(pulse.start.value == Approx(first));
    }
    const std::vector<Seconds> other = humanTaps(5, 150, 10, 7);
    CHECK_FALSE(onHeardBeats(pulseOf(other).value(), other.back(), heard));
}

TEST_CASE("Two pins give a round tempo only where it reaches the second") {
    CHECK(roundestTempo(400, {400 * 60 / 170.0 + 0.0015}, {0.002}) == 170);
    CHECK(roundestTempo(400, {400 * 60 / 170.5}, {0.002}) == 170.5);
    CHECK(roundestTempo(400, {400 * 60 / 170.01}, {0.002}) == 170.01);
}

TEST_CASE("Calibration tells lateness up to most of a period, and refuses wild taps") {
    for (const double late : {-0.08, 0.0, 0.04, 0.42})
        CHECK(latenessOf(humanTaps(1.5 + late, 80, 10, 3), {0.75}).value().value ==
              Approx(late).margin(0.015));
    CHECK_FALSE(latenessOf(humanTaps(1.5, 97, 10, 3), {0.75}));
}

} // namespace
} // namespace tactus
