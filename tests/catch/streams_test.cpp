#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/streams.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/document/check_context.h"
#include "editor-core/timing/grid.h"
#include "tests/catch/maps.h"

namespace tactus::osu {
namespace {

const StreamShape fastZigzag{{pointAt(1000, 50), pointAt(1500, 450), pointAt(2000, 100)}};
constexpr std::string_view foreignArc = "100,100,4000,2,0,P|200:50|300:140,1,210\n";

/// Its fruit and droplets, without the tiny ones.
void checkCatches(const Map& map, LineId stream, const std::vector<std::pair<double, double>>& timesAndXs) {
    std::vector<Falling> caught = fallingOf(map, stream);
    std::erase_if(caught, [](const Falling& object) { return !givesCombo(object.type); });
    REQUIRE(caught.size() == timesAndXs.size());
    for (std::size_t i = 0; i < caught.size(); ++i) {
        CHECK(caught[i].mapTime == Approx(timesAndXs[i].first).margin(1));
        CHECK(caught[i].x == Approx(timesAndXs[i].second).margin(1.5));
    }
}

double worstStrayFrom(double x, const Map& map, LineId stream) {
    double worst = 0;
    for (const Falling& object : fallingOf(map, stream)) worst = std::max(worst, std::abs(object.x - x));
    return worst;
}

} // namespace

TEST_CASE("A stream's velocity point comes and goes with it") {
    const std::string first = mapText(
        GENERATE(as<std::string>{}, "0,500,4,1,0,100,1,0\n", "0,500,4,1,0,100,1,0\n1000,-100,4,2,0,50,0,1\n"),
        foreignArc);
    MapEditor editor(first);
    const LineId arc = editor.object(0);
    editor.perform(drawStream(editor.map(), fastZigzag));
    const LineId stream = editor.selected();
    CHECK(editor.points().size() == 3);
    CHECK(editor.map().objects()[arc].endTime == Approx(4750));

    editor.perform(moveBy(editor.map(), {stream}, {8}, 4, 10));
    checkCatches(editor.map(), stream, {{5000, 60}, {5500, 460}, {6000, 110}});
    CHECK(editor.map().objects()[arc].endTime == Approx(4750));
    CHECK(shapeOf(editor.map(), stream).points[1].x == 460);

    editor.perform(editor.map().remove({stream}));
    CHECK(editor.text() == first);
}

TEST_CASE("A stream that is slow enough needs no point") {
    MapEditor editor(mapText(steady120));
    editor.perform(drawStream(editor.map(), {{pointAt(1000, 100), pointAt(1500, 200)}},
                              {.newCombo = true, .additions = 2}));
    CHECK(editor.points().size() == 1);
    CHECK(editor.objects() == Lines{"100,192,1000,6,0,L|200:94,1,140,2|0,0:0|0:0,0:0:0:0:"});
}

TEST_CASE("Rounding never parts a stream or a kiai from its point") {
    MapEditor editor(mapText("1000.4,333.333,4,1,0,100,1,0\n"));
    const Map& map = editor.map();
    const auto beat = [&](double number) { return map.tempo().secondsAt({number}); };
    for (int i = 0; i < 50; ++i) {
        editor.perform(drawStream(map, {{{beat(i), 0}, {beat(i + 0.5), 100.0 + i % 5 * 100}}}));
        editor.perform(setKiai(map, {beat(i), beat(i + 0.75)}, true));
    }
    const std::unique_ptr<Map> reopened = readMap(editor.text());
    int i = 0;
    for (const TimedLine& line : reopened->objects().order()) {
        CHECK(line.time == std::floor(line.time));
        CHECK(reopened->timing().stateAt(line.time).isKiai());
        CHECK(reopened->objects()[line.id].endTime == Approx(mapTime(beat(i + 0.5))).margin(1));
        CHECK(fallingOf(*reopened, line.id).back().x == Approx(100 + i++ % 5 * 100).margin(2));
    }
    CHECK(i == 50);
    CHECK(reopened->check({}).empty());
}

TEST_CASE("No green point comes before the first red one, and reshaping heaps none up") {
    MapEditor editor(mapText("5000,500,4,1,0,100,1,0\n", "0,0,8000,2,0,L|99:0,1,70\n"));
    editor.perform(drawStream(editor.map(), {{pointAt(4000, 0), pointAt(4500, 250), pointAt(5500, 500)}}));
    const LineId stream = editor.selected();
    CHECK(editor.points().front() == "3000,500,4,1,0,100,1,0");
    for (int i = 0; i < 100; ++i) {
        editor.perform(movePoint(editor.map(), stream, 1, pointAt(4500, i * 37 % 512)));
        REQUIRE(editor.points().size() <= 3);
        REQUIRE(editor.map().check({}).empty());
    }
    CHECK(editor.map().drawings().size() == 1);
}

TEST_CASE("Dragging a point across changes no time, and no other stream") {
    MapEditor editor(mapText("0,346.820809248555,4,1,0,100,1,0\n", foreignArc));
    const Map& map = editor.map();
    const auto beat = [&](double number) { return map.tempo().secondsAt({number}); };
    editor.perform(
        drawStream(map, {{{beat(1), 100}, {beat(2), 100}, {beat(4), 200}}, GENERATE(false, true)}));
    const LineId stream = editor.selected();
    const std::string first = editor.text();
    const double arcEnd = map.objects()[editor.object(1)].endTime;
    for (const double x : {300, 500, 250, 100}) {
        editor.perform(movePoint(map, stream, 1, {beat(2), x}));
        const std::vector<Falling> falling = fallingOf(map, stream);
        CHECK(std::ranges::count(falling, FallingType::Droplet, &Falling::type) == 2);
        CHECK(falling.back().mapTime == Approx(347 + 3 * 346.820809248555).margin(0.001).epsilon(0));
        CHECK(map.objects()[editor.object(1)].endTime == arcEnd);
        CHECK(showsWhatIsSaved(map));
    }
    CHECK(editor.text() == first);
}

TEST_CASE("A drawing that is lost or stale is derived from the path") {
    MapEditor editor(mapText(steady120));
    editor.perform(drawStream(editor.map(), {{pointAt(1000, 50), pointAt(1250, 450), pointAt(4000, 400)}}));
    std::string text = editor.text();
    const bool isLost = GENERATE(true, false);
    text.replace(text.find(isLost ? "// Tactus" : "\n50,192") + 1, 2, isLost ? "/x" : "51");
    const MapEditor reopened(text);
    const StreamShape shape = shapeOf(reopened.map(), reopened.object(0));
    REQUIRE(shape.points.size() == 3);
    CHECK(shape.points[0].x == (isLost ? 50 : 51));
    CHECK(shape.points[1].x == Approx(450).margin(1));
    CHECK(mapTime(shape.points[1].time) == Approx(1250).margin(1));
}

TEST_CASE("A derandomised stream stays on its line when an earlier edit changes the scatter") {
    MapEditor editor(mapText(steady120));
    const double x = GENERATE(256, 0, 505);
    editor.perform(drawStream(editor.map(), {{pointAt(4000, x), pointAt(6000, x)}}));
    const LineId stream = editor.selected();
    CHECK(worstStrayFrom(x, editor.map(), stream) > 10);
    editor.perform(setDerandomised(editor.map(), {stream}, true));
    CHECK(worstStrayFrom(x, editor.map(), stream) < 1.5);
    const std::string before = editor.text();

    editor.perform(placeShower(editor.map(), {songTime(2000), songTime(3000)}));
    CHECK(worstStrayFrom(x, editor.map(), stream) < 1.5);
    editor.workspace.undo();
    CHECK(editor.text() == before);
    editor.set("tickRate", "2");
    CHECK(worstStrayFrom(x, editor.map(), stream) < 1.5);
    editor.perform(editor.map().mirror({stream}));
    CHECK(worstStrayFrom(512 - x, editor.map(), stream) < 1.5);

    editor.perform(setRepeats(editor.map(), {stream}, 1));
    CHECK_FALSE(shapeOf(editor.map(), stream).isDerandomised);
    CHECK_FALSE(setDerandomised(editor.map(), {stream}, true));
}

TEST_CASE("Dragging a droplet leaves its neighbours") {
    MapEditor editor(mapText(steady120));
    editor.perform(
        drawStream(editor.map(), {{pointAt(1000, 100), pointAt(3000, 300)}, GENERATE(false, true)}));
    const LineId stream = editor.selected();
    editor.perform(dragDroplet(editor.map(), stream, 16, 400));
    checkCatches(editor.map(), stream, {{1000, 100}, {1500, 150}, {2000, 400}, {2500, 250}, {3000, 300}});

    const std::vector<Falling> before = fallingOf(editor.map(), stream);
    editor.perform(dragDroplet(editor.map(), stream, 3, 60));
    const std::vector<Falling> after = fallingOf(editor.map(), stream);
    CHECK(after[3].x == Approx(60).margin(1.5));
    for (const std::size_t index : {2, 4, 8, 16})
        CHECK(after[index].x == Approx(before[index].x).margin(1.5));
}

TEST_CASE("Streams repeat, split, fall apart and join") {
    MapEditor editor(mapText(steady120));
    const Map& map = editor.map();
    editor.perform(drawStream(map, fastZigzag, {.additions = 4}));
    const LineId stream = editor.selected();
    SECTION("repeats") {
        editor.perform(setRepeats(map, {stream}, 1));
        checkCatches(map, stream, {{1000, 50}, {1500, 450}, {2000, 100}, {2500, 450}, {3000, 50}});
        editor.perform(splitStream(map, stream, {songTime(2100), songTime(2100)}));
        checkCatches(map, editor.object(1), {{2000, 100}, {2500, 450}, {3000, 50}});
    }
    SECTION("split") {
        editor.perform(splitStream(map, stream, {songTime(1250), songTime(1500)}));
        checkCatches(map, stream, {{1000, 50}, {1250, 250}});
        checkCatches(map, editor.object(1), {{1500, 450}, {2000, 100}});
        CHECK_FALSE(splitStream(map, stream, {songTime(1000), songTime(1000)}));
    }
    SECTION("to fruit and back") {
        editor.perform(streamsToFruit(map, {stream}, 2));
        CHECK(startsIn(map) == Times{1000, 1250, 1500, 1750, 2000});
        CHECK(editor.objects()[0] == "50,192,1000,1,4,0:0:0:0:");
        CHECK(editor.points().size() == 1);
        editor.perform(fruitToStream(map, editor.all()));
        checkCatches(map, editor.selected(), {{1000, 50}, {1500, 450}, {2000, 100}});
        CHECK_THAT(editor.objects()[0], Catch::EndsWith(",4|0,0:0|0:0,0:0:0:0:"));
    }
    SECTION("points") {
        editor.perform(removePoint(map, stream, 1));
        editor.perform(insertPoint(map, stream, pointAt(2500, 0)));
        checkCatches(map, stream, {{1000, 50}, {1500, 75}, {2000, 100}, {2500, 0}});
    }
    SECTION("reverse") {
        editor.perform(map.reverse({stream}));
        checkCatches(map, stream, {{1000, 100}, {1500, 450}, {2000, 50}});
        CHECK_THAT(editor.objects()[0], Catch::Contains(",0|4,"));
    }
}

TEST_CASE("A stream keeps its beats and shape at another tempo or multiplier") {
    MapEditor source(mapText(steady120, foreignArc));
    source.perform(drawStream(source.map(), fastZigzag));
    const std::vector<Falling> arc = fallingOf(source.map(), source.object(1));
    const Lines objects = source.objects();
    const Lines points = source.points();

    MapEditor target(mapText("0,250,4,1,0,100,1,0\n"));
    target.set("sliderMultiplier", GENERATE(as<std::string>{}, "0.4", "1.4", "3"));
    target.perform(target.map().paste(source.map().copy(source.all()), {8}));
    checkCatches(target.map(), target.object(0), {{2000, 50}, {2250, 450}, {2500, 100}});
    checkCatches(target.map(), target.object(1), {{3500, 100}, {3750, arc[8].x}, {3875, arc.back().x}});

    source.set("sliderMultiplier", "2,1");
    checkCatches(source.map(), source.object(0), {{1000, 50}, {1500, 450}, {2000, 100}});
    checkCatches(source.map(), source.object(1), {{4000, 100}, {4500, arc[8].x}, {4750, arc.back().x}});
    CHECK(source.objects() == objects);
    source.set("sliderMultiplier", "1.4");
    CHECK(source.points().size() == points.size());
}

TEST_CASE("A stream that is moved onto another's start changes neither") {
    MapEditor editor(mapText(steady120, "0,0,3000,2,0,L|99:0,1,70\n"));
    editor.perform(drawStream(editor.map(), fastZigzag));
    const LineId slow = editor.object(1);
    editor.perform(moveBy(editor.map(), {slow}, {-4}, 4));
    checkCatches(editor.map(), editor.object(0), {{1000, 50}, {1500, 450}, {2000, 100}});
    checkCatches(editor.map(), slow, {{1000, 0}, {1250, 70}});
}

} // namespace tactus::osu
