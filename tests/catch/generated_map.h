#pragma once

#include <fmt/format.h>

#include <random>

namespace tactus::osu {

/// A seeded map at 180 BPM, half a beat an object: mostly fruit, some streams of each curve type, a
/// few showers, and green points spread evenly over it.
inline std::string generatedMap(int objects, int points, std::string_view song = "song.ogg") {
    std::mt19937 random(1);
    const auto timeOf = [](double index) { return std::lround(1000 + index * 1000 / 6); };
    std::string text =
        fmt::format("osu file format v14\n\n[General]\nAudioFilename: {}\nMode: 2\n\n[Difficulty]\n"
                    "CircleSize:4\nApproachRate:9\nSliderMultiplier:1.8\nSliderTickRate:2\n\n[Events]\n\n"
                    "[TimingPoints]\n1000,333.333333333333,4,2,0,70,1,0\n",
                    song);
    // One object in four takes three half beats.
    for (int i = 1; i < points; ++i)
        text += fmt::format("{},-100,4,2,0,{},0,{}\n", timeOf(1.5 * i * objects / points), 40 + i % 50,
                            i / 8 % 2);
    text += "\n[HitObjects]\n";
    for (int i = 0, slot = 0; i < objects; ++i, ++slot) {
        const int x = 64 + int(random() % 7) * 64;
        const int combo = i % 8 == 0 ? 4 : 0;
        if (i % 4 != 3) {
            text += fmt::format("{},192,{},{},0,0:0:0:0:\n", x, timeOf(slot), 1 + combo);
            continue;
        }
        if (i % 200 == 199)
            text += fmt::format("256,192,{},12,0,{},0:0:0:0:\n", timeOf(slot), timeOf(slot + 2));
        else
            text += fmt::format("{},192,{},2,0,{}|{}:120|{}:60,1,180,0|0,0:0|0:0,0:0:0:0:\n", x, timeOf(slot),
                                "LPB"[random() % 3], x + 60, x - 40);
        slot += 2;
    }
    return text;
}

} // namespace tactus::osu
