#include "editor-core/catch/edits/copier.h"
#include "editor-core/convert/two_charts.h"
#include "tests/bench/window_bench.h"
#include "tests/catch/generated_map.h"
#include "tests/support/scratch.h"
#include "widgets/catch/hitsound_lanes.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/comparison.h"
#include "widgets/timeline/timeline.h"

#include <QTest>

namespace tactus::bench {

void benchTogether(const Table& table) {
    const std::string subject = "Two maps of 100,000";
    if (!table.wants(subject)) return;
    const Scratch folder;
    std::filesystem::copy_file(TACTUS_SOURCE_DIR "/resources/demo/song.ogg", folder.path("song.ogg"));
    WindowBench bench(table, subject, folder.write("map.osu", osu::generatedMap(100'000, 5000)));
    const osu::Map& map = osu::mapOf(bench.editor());
    const std::shared_ptr<osu::Map> other = osu::Map::fromBytes(osu::generatedMap(100'000, 3000)).value();
    const Likenesses known = likenessesOf(*other);
    table.time(bench.named("find the differences, on the worker"), {}, 5,
               [&](int) { differencesOf(likenessesOf(map), known); });
    table.time(bench.named("work out a copy of hitsounds"), {}, 5, [&](int) { copyInto(map, *other, {}); });

    Comparison& comparison = bench.editor().comparison();
    comparison.compareWith(other, "Other");
    comparison.show(true, true);
    while (!comparison.isUpToDate()) QTest::qWait(1);
    bench.timeFrames({20});
    bench.timeline().centreOn({20});
    const Viewport view = bench.timeline().viewport();
    const osu::HitsoundLanes lanes(view);
    for (const auto& [what, lane] : {std::pair("drag step that paints claps", lanes.lane(2)),
                                     {"drag step that ramps the volume", lanes.volume()}})
        bench.timeDrag(what, view.point(100, lane.middle()), view.point(600, lane.middle()));
}

} // namespace tactus::bench
