#include "editor-core/catch/format/drawing.h"
#include "editor-core/document/check_context.h"
#include "editor-core/timing/grid.h"
#include "tests/catch/generated_map.h"
#include "tests/catch/maps.h"
#include "tests/catch/random_edits.h"

namespace tactus::osu {
namespace {

/// The x drawn at a time, where repeats run back and forth.
double drawnX(const StreamShape& shape, Seconds time) {
    const TimeSpan span{shape.points.front().time, shape.points.back().time};
    Drawing drawing{.isCurve = shape.isCurve};
    for (const PathPoint& point : shape.points)
        drawing.knots.push_back({(point.time - span.start) / span.length(), point.x});
    return drawing.xAt(1 - std::abs(std::fmod(std::max(0.0, (time - span.start) / span.length()), 2) - 1));
}

/// Where a stream's fruit and droplets belong, at one tick a beat.
std::vector<Seconds> ticksOf(const StreamShape& shape, Seconds beat) {
    const Seconds start = shape.points.front().time;
    const Seconds length = shape.points.back().time - start;
    std::vector ticks{start};
    for (int span = 0; span < shape.spans; ++span) {
        for (int tick = 1; beat * tick < length - Seconds{0.01}; ++tick)
            ticks.push_back(start + length * span + (span % 2 == 0 ? beat * tick : length - beat * tick));
        ticks.push_back(start + length * (span + 1));
    }
    std::ranges::sort(ticks);
    return ticks;
}

void checkFollows(const Map& map, LineId stream, const StreamShape& shape) {
    std::vector<Falling> caught = fallingOf(map, stream);
    std::erase_if(caught, [](const Falling& object) { return !givesCombo(object.type); });
    const std::vector<Seconds> ticks =
        ticksOf(shape, map.tempo().sectionAt(shape.points.front().time + instant).beatLength);
    INFO(map.textOf(stream));
    REQUIRE(caught.size() == ticks.size());
    for (std::size_t i = 0; i < ticks.size(); ++i) {
        REQUIRE(std::abs((caught[i].time() - ticks[i]).milliseconds()) < 2);
        REQUIRE(std::abs(caught[i].x - drawnX(shape, ticks[i])) < 2);
    }
}

} // namespace

TEST_CASE("A thousand drawn streams fall where they were drawn, and disturb nothing") {
    const int seed = GENERATE(range(0, 10));
    std::mt19937 random(seed);
    std::string foreign;
    for (int i = 0; i < 40; ++i)
        foreign += fmt::format("100,100,{},2,0,P|200:50|300:140,1,175\n", 2007 + i * 4001);
    MapEditor editor(mapText(
        fmt::format("1000.4,{},4,1,0,100,1,0\n30000,-133.333333333333,4,2,0,60,0,1\n70000,-50,4,2,0,60,0,0\n"
                    "90000,437.5,3,1,0,80,1,0\n",
                    60'000.0 / (97 + seed * 17)),
        foreign));
    editor.set("sliderMultiplier", std::array{"1.4", "0.7", "2.25", "3.6"}[seed % 4]);
    const Map& map = editor.map();

    std::map<LineId, StreamShape> drawn;
    while (drawn.size() < 100) {
        const Seconds start = snap(map.tempo(), {1.1 + double(random() % 160'000) / 1000}, 4);
        if (!map.eventsIn({start - Seconds{0.004}, start + Seconds{0.004}}).empty()) continue;
        const StreamShape shape = randomShape(map, start, random);
        const Map before = map;
        editor.perform(drawStream(map, shape));
        drawn[editor.selected()] = shape;
        for (const TimedLine& other : before.objects().order()) {
            REQUIRE(map.textOf(other.id) == before.textOf(other.id));
            REQUIRE(map.objects()[other.id].body->plan.pace == before.objects()[other.id].body->plan.pace);
        }
    }

    const std::unique_ptr<Map> reopened = readMap(editor.text());
    REQUIRE(comparable(*reopened) == comparable(map));
    for (const auto& [id, shape] : drawn) {
        const auto again = LineId(map.document().lineNumber(id));
        checkFollows(*reopened, again, shape);
        const StreamShape kept = shapeOf(*reopened, again);
        REQUIRE(kept.points.size() == shape.points.size());
        CHECK(kept.isCurve == shape.isCurve);
        CHECK(kept.points.back().x == Approx(shape.points.back().x).margin(0.01));
    }
}

TEST_CASE("After any run of edits a map shows what its text converts to, and undoes to its first bytes") {
    std::mt19937 random(GENERATE(1, 2, 3, 4));
    const std::string first = generatedMap(700, 30);
    MapEditor editor(first);
    for (int i = 0; i < 400; ++i) {
        editAtRandom(editor.workspace, {120}, random);
        INFO("edit " << i);
        REQUIRE(editor.map().flawCount() == 0);
        REQUIRE(showsWhatIsSaved(editor.map(), {.hardRock = i % 2 == 0}));
    }
    for (const Problem& problem : editor.map().check({})) {
        INFO(problem.message << ": " << editor.map().textOf(problem.line));
        CHECK((problem.rule != "points-unsorted" &&
               (problem.severity != Severity::Error || problem.rule == "uncatchable")));
    }
    const TimingTable& timing = editor.map().timing();
    CHECK(timing.order().front().time == timing.reds().front().time);
    const std::string last = editor.text();
    while (editor.workspace.history().canUndo()) editor.workspace.undo();
    CHECK(editor.text() == first);
    CHECK(showsWhatIsSaved(editor.map()));
    while (editor.workspace.history().canRedo()) editor.workspace.redo();
    CHECK(editor.text() == last);
}

} // namespace tactus::osu
