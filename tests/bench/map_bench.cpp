#include "editor-core/catch/edits/streams.h"
#include "editor-core/catch/patterns/generators.h"
#include "editor-core/catch/stars.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "editor-core/editing/edits.h"
#include "editor-core/runtime/play.h"
#include "tests/bench/window_bench.h"
#include "tests/catch/generated_map.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_folder.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/timeline/timeline.h"

namespace tactus::bench {
namespace {

LineId firstAfter(const osu::Map& map, Seconds time, osu::ObjectKind kind) {
    for (const LineId id : map.eventsIn({time, allTime.end})) {
        if (map.objects()[id].kind == kind) return id;
    }
    throw std::logic_error("the map has no such object");
}

void benchMap(const Table& table, const std::string& subject, const std::string& bytes) {
    if (!table.wants(subject)) return;
    const Scratch folder;
    std::filesystem::copy_file(TACTUS_SOURCE_DIR "/resources/demo/song.ogg", folder.path("song.ogg"));
    const auto path = folder.write("map.osu", bytes);
    WindowBench bench(table, subject, path);
    const osu::Map& map = osu::mapOf(bench.editor());
    table.time(bench.named("read and convert"), {}, 9, [&](int) { openChart(path).value(); });
    table.time(bench.named("star rating"), {}, 9, [&](int) { osu::starRating(map); });
    table.time(bench.named("check"), {}, 9, [&](int) { map.check({}); });
    table.time(bench.named("plan the autoplay"), {}, 9, [&](int) { map.autoplay({}); });
    table.time(bench.named("a generator's ghost at a new place"), 1, 50, [&](int tick) {
        const Beat at{40 + tick / 4.0};
        osu::outcomeOf(map, osu::stamp(map, osu::generate(map, {.count = 16}, at), {at}).value());
    });
    osu::mapViewOf(bench.editor()).showsRoute = true;
    bench.timeFrames({20});

    // Early in the map, where an edit has the most after it to disturb.
    const auto show = [&](LineId id, osu::PathPoint point) {
        bench.editor().select({id});
        bench.timeline().centreOn(point.time);
        return osu::mapViewOf(bench.editor()).pixelOf(bench.timeline().viewport(), point);
    };
    const LineId fruit = firstAfter(map, {20}, osu::ObjectKind::Fruit);
    const QPoint centre = show(fruit, {osu::songTime(map.objects()[fruit].time), map.objects()[fruit].x});
    bench.timeDrag("drag step of a fruit", centre, centre + QPoint(60, -90));
    const LineId stream = firstAfter(map, {20}, osu::ObjectKind::Stream);
    const QPoint tail = show(stream, osu::shapeOf(map, stream).points.back());
    bench.timeDrag("drag step that lengthens a stream", tail, tail + QPoint(60, -200));
    bench.timeEdits();
    bench.timePlay(bench.editor().transport().position());

    // With a tier, so that every check runs.
    bench.editor().changeSetting("tier", "Rain");
    const auto awaitChecks = [&] {
        while (!bench.editor().problems().isUpToDate())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    };
    awaitChecks();
    table.time(bench.named("from an edit to its problems"),
               subject.starts_with("Real") ? std::optional(50.0) : std::nullopt, 9, [&](int run) {
                   bench.editor().edit("Move",
                                       [&] { return moveBy(map, {fruit}, {}, 4, run % 2 == 0 ? 1 : -1); });
                   awaitChecks();
               });
}

} // namespace

void benchMaps(const Table& table) {
    benchMap(table, "Map of 1,000", osu::generatedMap(1000, 50));
    benchMap(table, "Map of 100,000", osu::generatedMap(100'000, 5000));
    const Result<std::string> marathon = readFile(sharedFolder() / "osu/std/2570401.osu", mostChartBytes);
    if (marathon)
        benchMap(table, "Real map of 14,773", *marathon);
    else
        fmt::print("Skipped the real map: {}\n", marathon.error());
}

} // namespace tactus::bench
