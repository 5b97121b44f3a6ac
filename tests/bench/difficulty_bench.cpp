#include "editor-core/arrows/taste/preset_shelf.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "editor-core/editing/edits.h"
#include "tests/bench/window_bench.h"
#include "tests/catch/generated_map.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_folder.h"
#include "widgets/editor/difficulty_watcher.h"

#include <QEventLoop>

namespace tactus::bench {
namespace {

void timeFindSimilar(const Table& table, const std::string& subject, const Chart& chart) {
    const std::vector<LineId> events = chart.eventsIn(allTime);
    for (const int length : {8, 40'000}) {
        const Selection figure(std::vector(events.begin(), events.begin() + length));
        table.time(fmt::format("{}: find a figure of {}", subject, length), {}, 5,
                   [&](int) { chart.findSimilar(figure); });
    }
}

void benchLiveStars(const Table& table, const std::string& subject, const std::filesystem::path& map) {
    WindowBench bench(table, subject, map);
    Editor& editor = bench.editor();
    const std::vector<LineId> events = editor.chart().eventsIn(allTime);
    QEventLoop loop;
    QObject::connect(&editor.difficulty(), &DifficultyWatcher::changed, &loop, &QEventLoop::quit);
    table.time(
        bench.named("from an edit to its stars"), 50, 30,
        [&](int run) {
            editor.edit("Delete", [&] { return editor.chart().remove({events[run]}); });
            loop.exec();
        },
        [&](int) { bench.settle(); });
}

} // namespace

void benchDifficulty(const Table& table) {
    const Scratch folder;
    const Result<std::string> marathon = readFile(sharedFolder() / "osu/std/2570401.osu", mostChartBytes);
    if (const std::string subject = "Difficulty, real map of 14,773"; marathon && table.wants(subject))
        benchLiveStars(table, subject, folder.write("real/map.osu", *marathon));
    if (const std::string subject = "Difficulty, map of 100,000"; table.wants(subject))
        timeFindSimilar(table, subject,
                        *openChart(folder.write("map.osu", osu::generatedMap(100'000, 5000))).value().chart);

    const std::string subject = "Difficulty, level of 100,000";
    if (!table.wants(subject)) return;
    std::string text = "# BPM: 90\n";
    for (int i = 0; i < 100'000; ++i)
        text += fmt::format("{},arrow,{},6,normalarrow\n", i * 0.25, i % 3 == 0 ? "up" : "left");
    const OpenFile level = openChart(folder.write("level.txt", text)).value();
    const CheckContext context{.presets = std::make_shared<arrows::PresetShelf>(folder.path("presets"))};
    table.time(subject + ": rate", {}, 5, [&](int) { level.chart->rating({}); });
    table.time(subject + ": check with a preset", {}, 5, [&](int) { level.chart->check(context); });
    timeFindSimilar(table, subject, *level.chart);
}

} // namespace tactus::bench
