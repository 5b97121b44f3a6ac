#include "editor-core/arrows/challenges.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "tests/bench/window_bench.h"
#include "tests/support/scratch.h"
#include "widgets/arrows/lanes.h"
#include "widgets/arrows/level_view.h"
#include "widgets/timeline/timeline.h"

#include <random>

namespace tactus::bench {
namespace {

/// To the demo's song, with one event in fifty a block and one arrow in eight of a special type.
std::string generatedLevel(int events, double beatsApart) {
    std::mt19937 random(1);
    std::string text = "# BPM: 128\n# SONG: " TACTUS_SOURCE_DIR "/resources/demo/song.ogg\n\n";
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

void benchLevel(const Table& table, const std::string& subject, int events, double beatsApart) {
    if (!table.wants(subject)) return;
    const Scratch folder;
    const auto path = folder.write("level.txt", generatedLevel(events, beatsApart));
    WindowBench bench(table, subject, path);
    const arrows::Level& level = arrows::levelOf(bench.editor());
    table.time(bench.named("read"), {}, 9, [&](int) { openChart(path).value(); });
    table.time(bench.named("write, before the disk"), {}, 9, [&](int) { level.document().toBytes(); });
    table.time(bench.named("check"), {}, 9, [&](int) { level.check({}); });
    bench.timeFrames({20});

    const Viewport view = bench.timeline().viewport();
    const arrows::Event& arrow = level.event(level.events().lowerBound({43})->id);
    const QPoint marker(view.along(level.timeOf(arrow.beat)),
                        arrows::Lanes(view, level).bandOf(arrow).middle());
    bench.timeDrag("drag step", marker, marker + QPoint(200, 0));
    bench.timeEdits();
    bench.timePlay({20});
}

} // namespace

void benchLevels(const Table& table) {
    benchLevel(table, "Level of 1,000", 1000, 0.25);
    benchLevel(table, "Level of 100,000", 100'000, 0.25);
    benchLevel(table, "Level of 100,000 in 12 min", 100'000, 1.0 / 64);
}

} // namespace tactus::bench
