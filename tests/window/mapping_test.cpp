#include "app/editor/memory.h"
#include "editor-core/catch/edits/streams.h"
#include "editor-core/convert/open.h"
#include "editor-core/editing/edits.h"
#include "tests/support/levels.h"
#include "tests/support/shared_data.h"
#include "tests/window/map_driver.h"
#include "widgets/editor/cues.h"
#include "widgets/editor/problem_watcher.h"

#include <QAbstractItemView>
#include <QClipboard>
#include <QLabel>
#include <QTabBar>
#include <QTest>

#include <taglib/fileref.h>
#include <taglib/tag.h>

namespace tactus {
namespace {

using Spots = std::vector<std::pair<int, int>>;
using osu::FallingType;

TEST_CASE_METHOD(MapDriver, "A mapper maps 30 seconds from a bare song, exports the set and reopens it") {
    const auto song = folder.writeClicks("track.wav", 34, {1.02});
    {
        TagLib::FileRef tagged(song.c_str());
        tagged.tag()->setTitle("Why? A/B");
        tagged.tag()->setArtist("Someone");
        REQUIRE(tagged.save());
    }
    answer(pathText(song));
    answer(pathText(folder.path()));
    press("Ctrl+Shift+N");
    waitUntil([&] { return editor().view().game() == Game::Catch; });
    settle();
    CHECK(map().header()[osu::Key::Title] == "Why? A/B");
    CHECK(transport().song()->path() == folder.path("Someone - Why AB/audio.ogg"));
    CHECK(transport().songLength()->value == Approx(34));
    fill("bpm", "150");
    fill("offset", "1000");
    fill("creator", "Me");

    // A phrase: two fruit, a curved stream with a clap on its tail, and two tapped fruit.
    showBeat(3);
    press("T 2 Q");
    click(at(0, 130));
    click(at(1, 250));
    press("3");
    fill("curve", "1", "options");
    click(at(2, 320));
    click(at(3, 416));
    click(at(4, 352), {}, Qt::RightButton);
    press("1");
    click(at(4, 352));
    press("R");
    click(rulerAt(5));
    press("2 A . . . . S 1");
    CHECK(falling() == Spots{{1000, 128}, {1400, 256}, {1800, 320}, {2600, 352}, {3000, 212}, {3400, 212}});
    CHECK(falling(FallingType::Droplet) == Spots{{2200, 416}});
    CHECK_THAT(objects(), Catch::Contains(",0|8,"));

    // Repeated and varied to fill the song, with a shower to end it.
    press("Ctrl+A Ctrl+D Ctrl+H Ctrl+D Ctrl+G Ctrl+A Ctrl+D Ctrl+D");
    showBeat(70);
    press("4");
    drag(at(66.5, 200), at(73, 200));
    press("Ctrl+S");
    CHECK_FALSE(window.isWindowModified());
    const Spots made = falling();
    REQUIRE(made.size() == 54);
    CHECK(made[6] == std::pair(3800, 384));
    CHECK(falling(FallingType::Banana).back().first > 30'000);
    CHECK(map().check({}).empty());

    command("new difficulty as a copy");
    press("1 Ctrl+A Ctrl+H");
    answer(pathText(folder.path("set.osz")));
    press("Ctrl+E");
    waitUntil([&] { return std::filesystem::exists(folder.path("set.osz")); });
    answer("Discard");
    window.documents().open(folder.path("set.osz"));
    settle();
    REQUIRE(editor().workspace().files().size() == 2);
    CHECK(transport().songLength()->value == Approx(34));
    if (map().header()[osu::Key::Version] != "Salad") press("Ctrl+Tab");
    CHECK(editor().workspace().active().path.filename() == "Someone - Why AB (Me) [Salad].osu");
    CHECK(falling() == made);
    CHECK(osu::shapeOf(map(), map().eventsIn({{1.7}, {1.9}}).at(0)).isCurve);
    press("Ctrl+Tab");
    CHECK(falling().front() == std::pair(1000, 384));
}

TEST_CASE_METHOD(MapDriver, "A mapper edits a real map, and only what was edited changes") {
    const auto source = sharedData("osu/catch/2571731.osu");
    if (!source) return;
    const std::string bytes = readFile(*source, mostChartBytes).value();
    open("real.osu", bytes);
    const auto visit = [&](osu::ObjectKind kind) {
        const std::vector<LineId> all = map().eventsIn({{20}, allTime.end});
        const LineId id =
            *std::ranges::find(all, kind, [&](LineId event) { return map().objects()[event].kind; });
        showBeat(map().spanOf(id).start.value);
        return id;
    };

    const LineId fruit = visit(osu::ObjectKind::Fruit);
    const osu::MapObject before = map().objects()[fruit];
    const double beat = map().spanOf(fruit).start.value;
    drag(at(beat, before.x), at(beat, 256));
    CHECK(map().objects()[fruit].x == Approx(256).margin(2));
    CHECK(map().objects()[fruit].time == before.time);
    press("W Ctrl+S");
    CHECK(countDifferingLines(bytes, folder.read("real.osu")) == 2);

    const LineId stream = visit(osu::ObjectKind::Stream);
    const std::vector<osu::Falling> others = [&] {
        std::vector<osu::Falling> all = osu::allFalling(map());
        std::erase_if(all, [&](const osu::Falling& object) {
            return object.owner == stream || !givesCombo(object.type);
        });
        return all;
    }();
    click(at(map().spanOf(stream).start.value, map().objects()[stream].x));
    REQUIRE(editor().selection() == Selection{stream});
    const osu::PathPoint tail = osu::shapeOf(map(), stream).points.back();
    const double tailBeat = editor().tempo().beatAt(tail.time).value;
    const double wanted = tail.x + (tail.x < 256 ? 90 : -90);
    drag(at(tailBeat, tail.x), at(tailBeat, wanted));
    CHECK(osu::shapeOf(map(), stream).points.back().x == Approx(wanted).margin(2));
    press("Ctrl+S");

    const Workspace saved = openWorkspace(folder.path("real.osu")).value();
    const std::vector<osu::Falling> reread = osu::allFalling(static_cast<const osu::Map&>(saved.chart()));
    const auto isSameSpot = [](const osu::Falling& a, const osu::Falling& b) {
        return a.mapTime == b.mapTime && a.x == b.x;
    };
    CHECK(std::ranges::equal(reread, osu::allFalling(map()), isSameSpot));
    CHECK(std::ranges::all_of(others, [&](const osu::Falling& other) {
        return std::ranges::any_of(reread, std::bind_front(isSameSpot, other));
    }));
    press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+S");
    CHECK(folder.read("real.osu") == bytes);
}

TEST_CASE_METHOD(MapDriver, "The hyperdash mark follows a drag before it is released") {
    openObjects("100,192,1000,1,0\n300,192,1167,1,0\n");
    dragThrough({at(2.334, 300), at(2.334, 318)});
    CHECK_FALSE(osu::allFalling(map()).front().isHyper());
    press("Esc");
    release();
    dragThrough({at(2.334, 300), at(2.334, 330)});
    CHECK(osu::allFalling(map()).front().isHyper());
    release();
    fill("x", "323");
    CHECK_FALSE(osu::allFalling(map()).front().isHyper());
    press("Ctrl+Right");
    CHECK(osu::allFalling(map()).front().isHyper());
}

TEST_CASE_METHOD(MapDriver, "Fruit snap to the grid, to a spacing and to the limits of reach", "[scale]") {
    openObjects("100,192,500,1,0\n");
    press("2 G");
    click(at(2, 205));
    fill("distance", "0.5×", "options");
    click(at(3, 400));
    fill("distance", "Reach limits", "options");
    click(at(3.5, 0));
    // From rest at CS 4 the catcher covers 250 - 4.17 + 60.85 px in 250 ms, and stands for 48.68.
    CHECK(falling() == Spots{{500, 100}, {1000, 208}, {1500, 278}, {1750, 107}});
}

TEST_CASE_METHOD(MapDriver,
                 "A stream is reshaped by its points and droplets, repeated, split and turned into fruit") {
    openObjects("");
    press("T 3");
    drag(at(0, 96), at(2, 288));
    press("1");
    REQUIRE(falling(FallingType::Droplet) == Spots{{500, 192}});
    drag(at(1, 192), at(1, 320));
    CHECK(falling(FallingType::Droplet) == Spots{{500, 320}});
    drag(at(2, 288), at(3, 400));
    CHECK(falling() == Spots{{0, 96}, {1500, 400}});
    click(at(4, 448), Qt::ControlModifier);
    CHECK(falling().back() == std::pair(2000, 448));
    click(at(4, 448), {}, Qt::RightButton);
    press("Alt+Up");
    CHECK(falling() == Spots{{0, 96}, {1500, 400}, {3000, 96}});
    press("Alt+Down");
    click(rulerAt(1));
    press("Ctrl+Shift+X");
    CHECK(allEvents(map()).size() == 2);
    press("Ctrl+Z Shift+1 Ctrl+A Ctrl+Shift+F");
    CHECK(allEvents(map()).size() == 4);
    press("Ctrl+Shift+G");
    CHECK(falling() == Spots{{0, 96}, {1500, 400}});
}

TEST_CASE_METHOD(MapDriver, "A half-drawn stream is given up by Esc, and a shower's end drags") {
    openObjects("256,192,1000,12,0,1500\n");
    press("3");
    click(at(4, 100));
    click(at(5, 200));
    press("Esc");
    CHECK(editor().tool().id() == "stream");
    press("Esc");
    click(at(2.5, 5));
    drag(at(3, 5), at(5, 5));
    CHECK_THAT(objects(), Catch::StartsWith("256,192,1000,12,0,2500"));
    CHECK(allEvents(map()).size() == 1);
}

TEST_CASE_METHOD(MapDriver, "Copy gives other programs a timestamp, and pasting one goes there") {
    openObjects("100,192,500,5,0\n200,192,1000,1,0\n300,192,1500,1,0\n");
    drag(at(1.6, 150), at(3.5, 400));
    press("Ctrl+C");
    CHECK(QGuiApplication::clipboard()->text() == "00:01:000 (2,3) - ");
    click(rulerAt(5));
    press("Ctrl+V");
    CHECK(falling().back() == std::pair(3000, 300));

    QGuiApplication::clipboard()->setText("00:00:500 (1,2) - too close?");
    press("Ctrl+V");
    CHECK(playheadBeat() == Approx(1));
    CHECK(editor().selection().size() == 2);
    CHECK(falling().size() == 5);
}

TEST_CASE_METHOD(MapDriver, "The timing panel retimes every difficulty in one step, unless told not to") {
    folder.write("A - T (C) [Cup].osu", mapText("50,192,2000,1,0\n", "Cup"));
    openObjects("100,192,1000,1,0\n");
    press("F6");
    fill("bpm", "150", "timing");
    CHECK(falling() == Spots{{800, 100}});
    press("Ctrl+Tab");
    CHECK(falling() == Spots{{1600, 50}});
    press("Ctrl+Z");
    CHECK(map().header()[osu::Key::Version] == "Rain");
    CHECK_FALSE(window.isWindowModified());

    fill("follow", "0", "timing");
    fill("bpm", "150", "timing");
    CHECK(falling() == Spots{{1000, 100}});
    press("Home V Ctrl+Shift+P");
    fill("kiai", "1", "timing");
    CHECK(map().timing().stateAt(1001).isKiai());
    press("Ctrl+I");
    CHECK(map().timing().order().size() == 1);
}

TEST_CASE_METHOD(MapDriver, "Renaming a difficulty leaves no old file, and the title changes in all") {
    folder.write("A - T (C) [Cup].osu", mapText("", "Cup"));
    openObjects("");
    fill("version", "R&B <b>");
    fill("title", "New");
    press("Ctrl+S");
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
        names.push_back(entry.path().filename());
    CHECK_THAT(names, Catch::UnorderedEquals<std::string>(
                          {"song.wav", "A - New (C) [Cup].osu", "A - New (C) [R&B b].osu"}));
    const auto* tabs = window.findChild<QTabBar*>("difficulties");
    CHECK(tabs->tabText(tabs->currentIndex()).section("  ", 0, 0) == "R&&B <b>");
}

TEST_CASE_METHOD(MapDriver, "A standard map stays standard, and its banner makes a catch copy") {
    std::string standard = mapText("100,192,1000,1,0\n");
    standard.replace(standard.find("Mode: 2"), 7, "Mode: 0");
    open("map.osu", standard);
    clickBanner("mode");
    CHECK(map().header().mode == osu::Mode::Catch);
    CHECK_FALSE(hasBanner("mode"));
    press("Ctrl+S");
    CHECK(folder.read("map.osu") == standard);
    CHECK_THAT(folder.read("A - T (C) [Salad].osu"),
               Catch::Contains("Mode: 2") && Catch::Contains("100,192,1000"));
}

TEST_CASE_METHOD(MapDriver, "Save to osu! asks once for the client") {
    openObjects("100,192,1000,1,0\n");
    const Scratch game;
    SECTION("stable gets the set in its Songs folder") {
        std::filesystem::create_directory(game.path("Songs"));
        answer("Stable");
        answer(pathText(game.path()));
        press("Ctrl+U");
        const std::string written = "Songs/A - T/A - T (C) [Rain].osu";
        waitUntil([&] {
            return std::filesystem::exists(game.path("Songs/A - T/song.wav")) &&
                   std::filesystem::exists(game.path(written));
        });
        press("Ctrl+A Ctrl+H");
        waitUntil([&] {
            press("Ctrl+U");
            return game.read(written) == text();
        });
        CHECK_FALSE(window.isWindowModified());

        const auto waitForBanner = [&](const char* words) {
            waitUntil([&] {
                return std::ranges::any_of(window.findChildren<QLabel*>(), [&](const QLabel* label) {
                    return label->isVisible() && label->text().contains(words);
                });
            });
        };
        waitForBanner("Written to");
        const std::string editedInGame = text() + "9,192,5000,1,0\n";
        game.write(written, editedInGame);
        press("Ctrl+U");
        waitForBanner("Nothing was written");
        CHECK(game.read(written) == editedInGame);
        clickBanner("file.mapset");
        waitForBanner("Written to");
        CHECK(game.read(written) == text());
    }
    SECTION("lazer is started with an archive") {
        const auto program =
            game.write("lazer", "#!/bin/sh\ncp \"$1\" \"$0.part\" && mv \"$0.part\" \"$0.osz\"\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        answer("Lazer");
        answer(pathText(program));
        press("Ctrl+U");
        waitUntil([&] { return std::filesystem::exists(game.path("lazer.osz")); });
        CHECK(openWorkspace(game.path("lazer.osz")).value().chart().document().toBytes() == text());
    }
}

TEST_CASE_METHOD(MapDriver, "A map is heard with its own samples, 20 ms after its own times") {
    folder.writeClicks("Normal-HitClap.wav", 0.5, {0});
    folder.write("normal-hitnormal.wav", "");
    openObjects("100,192,1000,1,10\n");
    const std::array spans{TimeSpan{{0}, {2}}};
    SampleBank& samples = transport().samples();
    cuesFor(map(), samples, spans, false);
    waitUntil([&] { return !samples.isLoading(); });

    // The empty file silences the normal hit, the clap is the map's, and the whistle is Tactus's.
    const std::vector<audio::Cue> cues = cuesFor(map(), samples, spans, false);
    REQUIRE(cues.size() == 2);
    CHECK(std::ranges::count(cues, audio::frameAt(1.02), &audio::Cue::frame) == 2);
    CHECK(std::ranges::count(cues, audio::builtInSample(audio::BuiltInSample::Whistle),
                             &audio::Cue::sample) == 1);
    CHECK(std::ranges::count(cues, 24000U, [](const audio::Cue& cue) { return cue.sample->frames.size(); }) ==
          1);
}

TEST_CASE_METHOD(MapDriver, "One key spaces the timeline as the game does, and mods change only the view") {
    openObjects("100,192,1000,1,0\n");
    press("Shift+Z");
    const Viewport shown = timeline().viewport();
    // At AR 8 an object falls 440 px in 750 ms.
    CHECK(shown.pixelsPerSecond * 0.75 == Approx(440 * view().scaleOf(shown).perUnit()));
    command("view with mirror");
    showBeat(2);
    click(at(2, 412));
    CHECK(editor().selection().size() == 1);
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(MapDriver, "Every real map and mapset opens, paints and plays in the window") {
    const auto maps = sharedData("osu");
    if (!maps) return;
    editor().setShowsDetails(true);
    int opened = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*maps)) {
        if (!isChartFile(entry.path())) continue;
        CAPTURE(entry.path());
        const std::string name = fmt::format("{}/map{}", ++opened, entry.path().extension().string());
        open(name, readFile(entry.path(), mostChartBytes).value());
        REQUIRE(editor().workspace().home() == folder.path(name));
        press("Ctrl+A V");
        window.repaint();
        press("Ctrl+0 F6");
        window.repaint();
        CHECK_FALSE(window.isWindowModified());
    }
    CHECK(opened > 100);
}

} // namespace
} // namespace tactus
