#pragma once

#include <fmt/format.h>

#include <array>
#include <random>
#include <string>

namespace tactus::osu {

/// A map of that mode with what real ones seldom have: wild and changing tempos, odd metres, notes off
/// the grid, objects on top of each other, and long holds.
inline std::string oddMap(unsigned seed, int mode, int keys = 4) {
    std::mt19937 random(seed);
    const auto upTo = [&](int count) { return int(random() % unsigned(count)); };
    const auto pick = [&](std::initializer_list<double> values) {
        return values.begin()[upTo(int(values.size()))];
    };
    const bool overlaps = seed % 3 == 0;
    std::string points;
    std::string objects;
    double time = upTo(2000);
    for (int section = 0, sections = 1 + upTo(5); section < sections; ++section) {
        const double beat =
            60'000 / pick({33, 60, 97.3, 120, 128, 150, 174, 180, 200, 222.22, 240, 300, 420});
        time = std::ceil(time);
        points += fmt::format("{},{},{},1,0,80,1,0\n", time, beat, pick({4, 4, 4, 3, 5, 7}));
        for (int i = 0; i < 60; ++i) {
            const int start = int(time) + (upTo(40) == 0 ? upTo(9) : 0);
            const std::string head = fmt::format("{},{},{}", upTo(513), upTo(385), start);
            const int combo = upTo(6) == 0 ? 4 : 0;
            const double sound = pick({0, 0, 2, 4, 8});
            double beats = 0;
            if (const int kind = upTo(40); kind == 0 || (mode == 3 && kind < 12)) {
                beats = pick({0.5, 1, 2, 4, 16});
                objects +=
                    fmt::format("{},{},{},{}\n", head, mode == 3 ? 128 : 12, sound, int(time + beats * beat));
            } else if (kind < 14 && mode != 3) {
                const double span = pick({0.125, 0.25, 0.5, 0.75, 1, 1.5, 3.75});
                const double spans = pick({1, 1, 1, 2, 3, 9});
                beats = span * spans;
                objects += fmt::format("{},{},{},B|{}:{}|{}:{},{},{}\n", head, 2 + combo, sound, upTo(513),
                                       upTo(385), upTo(513), upTo(385), spans, span * 180);
            } else {
                objects += fmt::format("{},{},{}\n", head, 1 + combo, sound);
            }
            if (overlaps || mode == 3) beats = upTo(3) == 0 ? 0 : beats;
            time +=
                beat * (beats + pick({overlaps || mode == 3 ? 0 : 0.5, 0.25, 0.25, 0.5, 0.5, 0.5, 1, 1, 2}));
        }
    }
    return fmt::format(
        "osu file format v{}\n[General]\nAudioFilename: song.ogg\nMode: {}\n[Metadata]\nVersion:Odd\n"
        "[Difficulty]\nCircleSize:{}\nSliderMultiplier:1.8\nSliderTickRate:{}\n"
        "[TimingPoints]\n{}[HitObjects]\n{}",
        pick({4, 7, 14, 14}), mode, keys, pick({0.5, 1, 2, 4}), points, objects);
}

} // namespace tactus::osu
