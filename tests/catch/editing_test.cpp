#include "editor-core/catch/edits/object_fields.h"
#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/catch/edits/transforms.h"
#include "editor-core/timing/grid.h"
#include "tests/catch/maps.h"

namespace tactus::osu {
namespace {

Lines soundsOf(const Map& map) {
    Lines heard;
    for (const Sound& sound : map.soundsIn(allTime))
        heard.push_back(fmt::format("{:.0f} {} {:.0f}", mapTime(sound.time), sound.sample, sound.gain * 100));
    return heard;
}

std::optional<std::string> valueOf(const std::vector<Field>& fields, std::string_view key) {
    const auto field = std::ranges::find(fields, key, &Field::key);
    return field == fields.end() ? std::nullopt : field->value;
}

} // namespace

TEST_CASE("A new object replaces one that starts within 2 ms") {
    MapEditor editor(mapText(steady120, fruitLines({{998, 1}, {1003, 2}})));
    editor.perform(
        placeFruit(editor.map(), songTime(1000), 300.4, {true, 10, SampleSet::Soft, SampleSet::Drum}));
    CHECK(editor.objects() == Lines{"300,192,1000,5,10,2:3:0:0:", "2,192,1003,1,0,0:0:0:0:"});
    editor.perform(placeShower(editor.map(), {songTime(1001), songTime(2000)}));
    editor.perform(resizeShower(editor.map(), editor.selected(), {songTime(500), songTime(900)}));
    CHECK(editor.objects()[0] == "256,192,500,8,0,900,0:0:0:0:");
    CHECK_FALSE(resizeShower(editor.map(), editor.selected(), {songTime(500), songTime(500)}));
}

TEST_CASE("An x comes from the grid, a distance snap or a typed spacing") {
    MapEditor editor(mapText(steady120, fruitLines({{1000, 200}, {1500, 190}})));
    const Selection second{editor.object(1)};
    CHECK(snapX(editor.map(), pointAt(1500, 103), {.grid = 16}) == 96);
    CHECK(snapX(editor.map(), pointAt(1500, 350), {.spacings = {0.5, 1, 2}}) == 340);
    editor.perform(editor.map().setField(second, "spacing", "0,5"));
    CHECK(valueOf(editor.map().fieldsOf(second), "x") == "130");
    editor.perform(editor.map().setField(second, "spacing", "2"));
    CHECK(valueOf(editor.map().fieldsOf(second), "x") == "480");
    CHECK(valueOf(editor.map().fieldsOf(editor.all()), "x") == std::nullopt);
}

TEST_CASE("Objects flip, scale, reverse and stop whole at a wall") {
    MapEditor editor(mapText(steady120, "100,5,1000,5,0 // mine\n200,5,1250,1,0\n400,5,2000,1,0\n"));
    SECTION("wall") {
        editor.perform(moveBy(editor.map(), editor.all(), {0}, 4, 500));
        CHECK(editor.objects() == Lines{"212,5,1000,5,0 // mine", "312,5,1250,1,0", "512,5,2000,1,0"});
    }
    SECTION("reverse") {
        editor.perform(editor.map().reverse(editor.all()));
        CHECK(editor.objects() == Lines{"400,5,1000,5,0", "200,5,1750,1,0", "100,5,2000,1,0 // mine"});
    }
    SECTION("scale") {
        editor.perform(scaleX(editor.map(), editor.all(), 9));
        editor.perform(scaleTime(editor.map(), editor.all(), 0.5));
        editor.perform(editor.map().mirror(editor.all()));
        CHECK(editor.objects() == Lines{"512,5,1000,5,0 // mine", "345,5,1125,1,0", "12,5,1500,1,0"});
    }
}

TEST_CASE("What the editor does not show is left as it was") {
    const std::string events =
        "Video,-120,\"v.mp4\"\n2,8000,12000\nSprite,Background,Centre,\"s.png\",0,0\n F,0,0,900,0,1\n";
    MapEditor editor(mapText(steady120, fruitLines({{7000, 1}, {7500, 5}, {13'000, 9}}), events) +
                     "[General]\nFuture: 1\n");
    editor.perform(moveBy(editor.map(), {editor.object(0)}, {-1}, 4, 8));
    editor.perform(toggleAddition(editor.map(), editor.all(), Addition::Clap));
    CHECK_THAT(editor.text(), Catch::Contains(events) && Catch::EndsWith("Future: 1\n"));
}

TEST_CASE("Undo finds objects that were dragged across others") {
    const std::string first = mapText(steady120, fruitLines({{1000, 2}, {1500, 3}, {2000, 4}, {2500, 5}}));
    MapEditor editor(first);
    const Selection dragged{editor.object(2), editor.object(3)};
    Transaction drag(editor.workspace);
    for (const double beats : {-1.0, -2.5, -4.0}) {
        drag.rollBack();
        drag.apply(moveBy(editor.map(), dragged, {beats}, 4));
    }
    CHECK(editor.objects()[0] == "4,192,0,1,0,0:0:0:0:");
    GENERATE(true, false) ? drag.commit("Move") : drag.rollBack();
    editor.workspace.undo();
    CHECK(editor.text() == first);
}

TEST_CASE("Pasting never drifts") {
    MapEditor editor(mapText("0,346.820809248555,4,1,0,100,1,0\n100000,500,4,1,0,100,1,0\n"));
    const Map& map = editor.map();
    const int divisor = GENERATE(4, 7);
    MapEditor byHand(editor.text());
    for (int i = 0; i < 201 * divisor; ++i)
        byHand.perform(placeFruit(byHand.map(), map.tempo().secondsAt({double(i) / divisor}), 9));
    for (int i = 0; i < divisor; ++i)
        editor.perform(placeFruit(map, map.tempo().secondsAt({double(i) / divisor}), 9));
    editor.workspace.select(editor.all());
    for (int i = 0; i < 200; ++i) editor.perform(duplicate(map, editor.workspace.selection()));
    CHECK(startsIn(map) == startsIn(byHand.map()));

    editor.perform(map.paste(map.copy(editor.workspace.selection()), map.beatOf(100'000)));
    for (int i = 0; i < divisor; ++i)
        CHECK(startsIn(map)[201 * divisor + i] == std::round(100'000 + 500.0 * i / divisor));
    CHECK_FALSE(map.paste("1,arrow,up", {0}));
}

TEST_CASE("Hitsounds are set on fruit and on single edges, and heard with the map's own samples") {
    MapEditor editor(mapText("0,500,4,2,2,60,1,0\n", "9,9,500,1,0\n0,0,1000,2,0,L|300:0,1,280\n"));
    const Map& map = editor.map();
    const Selection fruit{editor.object(0)};
    const Selection stream{editor.object(1)};
    const Edge tail = edgeOf(map, editor.object(1), fallingOf(map, editor.object(1)).size() - 1);
    REQUIRE(tail == 1);
    editor.perform(map.setField(fruit, "volume", "25"));
    editor.perform(map.setField(fruit, "sampleSet", "Drum"));
    editor.perform(toggleAddition(map, stream, Addition::Clap, tail));
    editor.perform(setSoundField(map, stream, tail, "additionSet", "Normal"));
    editor.perform(setVolume(map, stream, 90, tail));
    CHECK(editor.objects() == Lines{"9,9,500,1,0,3:0:0:25:", "0,0,1000,2,0,L|300:0,1,280,0|8,0:0|0:1"});
    CHECK(soundsOf(map) == Lines{"500 drum-hitnormal2 25", "1000 soft-hitnormal2 60",
                                 "1500 soft-slidertick2 60", "2000 soft-hitnormal2 90",
                                 "2000 normal-hitclap2 90"});
    CHECK(hasAddition(map, stream, Addition::Clap) == std::nullopt);
    CHECK(valueOf(soundFields(map, stream, tail), "volume") == "90");
    editor.perform(setVolume(map, stream, 60, tail));
    CHECK(editor.points().size() == 1);
    CHECK(map.filesForSample("soft-hitclap2").back() == "hitclap.ogg");
    CHECK(map.filesForSample("../secret.wav").empty());
}

TEST_CASE("Breaks open and close with the objects that are edited") {
    MapEditor editor(
        mapText(steady120, fruitLines({{1000, 1}, {10'000, 1}, {10'500, 1}, {20'000, 1}}), "2,1500,9000\n"));
    const Map& map = editor.map();
    const std::string first = editor.text();
    SECTION("a fruit in a break splits it, and going joins it again") {
        editor.perform(placeFruit(map, songTime(5000), 1));
        CHECK(linesOf(map, LineRole::Break) == Lines{"2,1500,4250", "2,5200,9000"});
        editor.perform(map.remove(editor.workspace.selection()));
        CHECK(editor.text() == first);
    }
    SECTION("an edge follows its object, in the same step") {
        editor.perform(moveBy(map, {editor.object(1)}, {-4}, 4));
        CHECK(linesOf(map, LineRole::Break) == Lines{"2,1500,7250", "2,8200,9750"});
        editor.workspace.undo();
        CHECK(editor.text() == first);
    }
    SECTION("a break with no room, or with nothing before it, closes") {
        editor.perform(GENERATE(true, false) ? placeShower(map, {songTime(2000), songTime(9000)})
                                             : map.remove({editor.object(0)}));
        CHECK(map.breaks().empty());
    }
    SECTION("a gap that the mapper left without one stays so") {
        editor.perform(moveBy(map, {editor.object(3)}, {1}, 4));
        CHECK(linesOf(map, LineRole::Break) == Lines{"2,1500,9000"});
    }
}

TEST_CASE("A timestamp names objects by their numbers in the combo, both ways") {
    const MapEditor editor(
        mapText(steady120, "0,0,72000,5,0\n0,0,72345,1,0\n0,0,72500,1,0\n0,0,73000,5,0\n"));
    const Map& map = editor.map();
    const Selection chosen{editor.object(1), editor.object(3)};
    CHECK(map.timestampOf(chosen, {}) == "01:12:345 (2,1) - ");
    CHECK(map.timestampOf({}, songTime(12'345)) == "00:12:345 - ");
    CHECK(map.readTimestamp("01:12:345 (2,1) - too far?\nI think so")->events == chosen);
    CHECK(map.readTimestamp("1:02.300")->time == songTime(62'300));
    CHECK(map.readTimestamp("1:02")->time == songTime(62'000));
    CHECK_FALSE(map.readTimestamp("600:00:000 - "));
    CHECK_FALSE(map.readTimestamp(map.copy(chosen)));
}

TEST_CASE("A new tempo takes its own section along, and one undo restores all") {
    std::string first =
        mapText("1000,500,4,1,0,100,1,0\n3000,-50,4,1,0,100,0,1\n9000,333.333333333333,4,1,0,100,1,0\n",
                "1,1,3000,2,0,L|300:1,1,280\n1,1,4000,8,0,5000\n1,1,9333,1,0\n", "2,6000,8000\n");
    first += "[General]\nPreviewTime: 2000\n[Editor]\nBookmarks: 1500,9000\n";
    MapEditor editor(first);
    const Map& map = editor.map();
    SECTION("keeping beats") {
        editor.perform(setPointField(map, {editor.point(0)}, "bpm", "150"));
        CHECK(editor.objects() == Lines{"1,1,2600,2,0,L|300:1,1,280", "1,1,3400,8,0,4200", "1,1,9333,1,0"});
        CHECK(editor.points()[1] == "2600,-50,4,1,0,100,0,1");
        CHECK(linesOf(map, LineRole::Break) == Lines{"2,5000,6600"});
        CHECK(map.header().previewTime == 1800);
        CHECK(map.header().bookmarks == Times{1400, 9000});
        CHECK(mapTime(step(map.tempo(), songTime(1000), 1, 1)) == Approx(1400));
    }
    SECTION("keeping times") {
        editor.perform(setPointField(map, {editor.point(0)}, "bpm", "125,89", Following::KeepTimes));
        CHECK(startsIn(map) == Times{3000, 4000, 9333});
        CHECK(valueOf(pointFields(map, {editor.point(0)}), "bpm") == "125.89");
    }
    SECTION("the offset moves everything") {
        editor.set("offset", "1007");
        CHECK(startsIn(map) == Times{3007, 4007, 9340});
        CHECK(map.header().bookmarks == Times{1507, 9007});
        editor.workspace.undo();
        editor.perform(addGreenPoint(map, songTime(1000)));
        editor.set("offset", "1007");
        CHECK(editor.points()[0] == "1007,500,4,1,0,100,1,0");
        editor.workspace.undo();
    }
    SECTION("a stream that spills into the next section keeps its beats") {
        editor.perform(setPointField(map, {editor.point(0)}, "bpm", "20"));
        CHECK(map.spanOf(map.objects().streams().front().id).length().count == Approx(1));
    }
    CHECK_FALSE(setPointField(map, {editor.point(0)}, "time", "9500"));
    editor.workspace.undo();
    CHECK(editor.text() == first);
}

TEST_CASE("Each change to timing or set-up is one undo step") {
    MapEditor editor(mapText(steady120));
    Lines states{editor.text()};
    const auto record = [&](Result<Edit> edit) {
        editor.perform(std::move(edit));
        REQUIRE(editor.text() != states.back());
        states.push_back(editor.text());
    };
    const Map& map = editor.map();
    for (const double time : {2000, 4000, 6000}) record(addRedPoint(map, songTime(time)));
    record(addGreenPoint(map, songTime(2000)));
    record(setPointField(map, {editor.point(1)}, "meter", "3"));
    record(setPointField(map, {editor.point(2), editor.point(3)}, "volume", "40"));
    record(removePoints(map, {editor.point(4)}));
    record(addBookmark(map, {2}));
    for (const char* const key : {"title", "circleSize", "previewTime", "background"})
        record(map.setSetting(key, "7"));
    CHECK(editor.points() == Lines{"0,500,4,1,0,100,1,0", "2000,500,3,1,0,100,1,0", "2000,-100,4,1,0,40,0,0",
                                   "4000,500,4,1,0,40,1,0"});
    CHECK_FALSE(removePoints(map, {editor.point(0)}));
    CHECK_FALSE(addGreenPoint(map, songTime(-5)));

    for (std::size_t i = states.size() - 1; i > 0; --i) {
        editor.workspace.undo();
        CHECK(editor.text() == states[i - 1]);
    }
    CHECK_FALSE(editor.workspace.isModified());
}

TEST_CASE("A map's grid has no tick beyond a tempo change") {
    const std::unique_ptr<Map> map = readMap(mapText("0,500\n1900,400\n"));
    CHECK(mapTime(snap(map->tempo(), songTime(1880), 1)) == Approx(1900));
    CHECK(mapTime(step(map->tempo(), songTime(1500), 1, 2)) == Approx(2300));
    CHECK(mapTime(step(map->tempo(), songTime(2300), 1, -2)) == Approx(1500));
}

TEST_CASE("A map that gains and loses a missing section means what its text reads as") {
    Workspace workspace(
        OpenFile{.chart = readMap("osu file format v14\n\n[General]\nMode: 2\n\n[HitObjects]\n"
                                  "100,192,1000,2,0,L|300:192,1,200\n")});
    const auto checkAgainstText = [&] {
        const auto& map = static_cast<const Map&>(workspace.chart());
        const std::unique_ptr<Map> read = readMap(map.document().toBytes());
        CHECK(map.settings() == read->settings());
        CHECK(map.bookmarks() == read->bookmarks());
        CHECK(
            std::ranges::equal(allFalling(map), allFalling(*read), {}, &Falling::mapTime, &Falling::mapTime));
        for (const LineRole role :
             {LineRole::SectionStart, LineRole::Header, LineRole::TimingPoint, LineRole::Object})
            CHECK(linesOf(map, role) == linesOf(*read, role));
    };
    for (const auto& [key, value] : {std::pair("bpm", "200"), {"version", "Rain"}, {"circleSize", "6"}}) {
        must(workspace.changeSetting("Set", key, value));
        checkAgainstText();
    }
    workspace.perform("Bookmark", addBookmark(workspace.chart(), {4}));
    checkAgainstText();
    REQUIRE(static_cast<const Map&>(workspace.chart()).sections().size() == 6);
    while (workspace.history().canUndo()) {
        workspace.undo();
        checkAgainstText();
    }
}

} // namespace tactus::osu
