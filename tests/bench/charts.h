#pragma once

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/event.h"
#include "tests/catch/generated_map.h"
#include "tests/support/scratch.h"

namespace tactus::bench {

constexpr int usualEventCount = 1000;

/// With one event in fifty a block and one arrow in eight of a special type.
inline std::string generatedLevel(int events, double beatsApart,
                                  std::string_view song = TACTUS_SOURCE_DIR "/resources/demo/song.ogg") {
    std::mt19937 random(1);
    std::string text = fmt::format("# BPM: 128\n# SONG: {}\n\n", song);
    for (int i = 0; i < events; ++i) {
        const double beat = i * beatsApart;
        if (i % 100 == 49)
            text += fmt::format("{},pattern,easy,4,6\n", beat);
        else if (i % 100 == 99)
            text += fmt::format("{},obstacle,0,0,{}\n", beat, arrows::challenges()[random() % 6].name);
        else
            text +=
                fmt::format("{},arrow,{},{},{}\n", beat, arrows::directionNames[random() % 4 * 2],
                            4 + random() % 6, arrows::arrowTypeNames[random() % 8 == 0 ? random() % 7 : 0]);
    }
    return text;
}

/// A level or a map of the usual density, with the demo's song.
inline std::filesystem::path writeChart(const Scratch& folder, bool isMap, int events) {
    if (!isMap) return folder.write("level.txt", generatedLevel(events, 0.5));
    std::filesystem::copy_file(TACTUS_SOURCE_DIR "/resources/demo/song.ogg", folder.path("song.ogg"));
    return folder.write("map.osu", osu::generatedMap(events, events / 20));
}

} // namespace tactus::bench
