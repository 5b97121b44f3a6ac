#include "audio/analysis/spectrum.h"
#include "tests/audio/fixtures.h"

#include <catch2/catch.hpp>

#include <numbers>

using namespace tactus::audio;
using namespace tactus::audio::testing;

TEST_CASE("A tone lights its own band of the spectrogram, at every width") {
    const double hertz = GENERATE(82.0, 440.0, 9000.0);
    const SoundFolder folder;
    const auto song = loadWhole(folder.record(
        "tone.wav", {.seconds = 6, .signal = [&](Frame frame, int) {
                         return float(0.05 * std::sin(2 * std::numbers::pi * hertz * secondsAt(frame)));
                     }}));
    const SpectrumBlock block(*song, 1);
    const double band = SpectrumBlock::bandCount * std::log(hertz / SpectrumBlock::lowestHertz) /
                        std::log(SpectrumBlock::highestHertz / SpectrumBlock::lowestHertz);
    for (const double width : {10.0, 3000.0, 1e9}) {
        const SpectrumBlock::Column& column = block.columnAt(SpectrumBlock::length - 1, width);
        CHECK(double(std::ranges::max_element(column) - column.begin()) + 0.5 == Approx(band).margin(2));
        CHECK(column[(int(band) + 64) % SpectrumBlock::bandCount] == 0);
    }
}

TEST_CASE("A click is brightest in the spectrogram at its own time") {
    const SoundFolder folder;
    constexpr Frame click = 50'000;
    const SpectrumBlock block(
        *loadWhole(folder.record("click.wav", {.seconds = 2, .signal = clickAt(click)})), 0);
    const auto brightness = [&](Frame frame) { return block.columnAt(frame, 1)[80]; };
    CHECK(brightness(click) > brightness(click - SpectrumBlock::hop));
    CHECK(brightness(click) > brightness(click + SpectrumBlock::hop));
    CHECK(brightness(click + 1000) == 0);
}
