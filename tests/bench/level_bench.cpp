#include "editor-core/document/check_context.h"
#include "tests/bench/charts.h"
#include "tests/bench/window_bench.h"
#include "tests/support/scratch.h"
#include "widgets/arrows/lanes.h"
#include "widgets/arrows/level_view.h"
#include "widgets/timeline/timeline.h"

namespace tactus::bench {
namespace {

void benchLevel(const Table& table, const std::string& subject, int events, double beatsApart) {
    if (!table.wants(subject)) return;
    const Scratch folder;
    const auto path = folder.write("level.txt", generatedLevel(events, beatsApart));
    WindowBench bench(table, subject, path);
    const arrows::Level& level = arrows::levelOf(bench.editor());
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
