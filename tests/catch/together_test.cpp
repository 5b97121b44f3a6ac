#include "editor-core/catch/edits/copier.h"
#include "editor-core/catch/edits/sound_lanes.h"
#include "editor-core/catch/files/export.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/convert/open.h"
#include "editor-core/convert/two_charts.h"
#include "editor-core/editing/past.h"
#include "tests/catch/maps.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/shared_data.h"

namespace tactus::osu {
namespace {

std::string swapped(std::string text, std::string_view old, std::string_view fresh) {
    return text.replace(text.find(old), old.size(), fresh);
}

Lines describedDifferences(const Chart& own, const Chart& other) {
    const Differences found = differencesOf(likenessesOf(own), likenessesOf(other));
    Lines lines;
    for (const Difference& difference : found.events) lines.push_back(found.describe(difference));
    return lines;
}

Merge mergeInto(Workspace& workspace, const Chart& guest, TimeSpan span) {
    Merge plan = must(planMerge(workspace.chart(), guest, span));
    Transaction transaction(workspace);
    must(applyMerge(transaction, guest, plan));
    transaction.commit("Merge");
    return plan;
}

/// Each hit as it is heard: "time additions set:set:index:volume".
Lines heardIn(const Map& map) {
    Lines heard;
    for (const Hit& hit : hitsIn(map, -endOfTime, endOfTime)) {
        const HitSample sample = asPlayed(hit.sound.sample, map.timing(), hit.time);
        heard.push_back(fmt::format("{:.0f} {} {}:{}:{}:{}", hit.time, hit.sound.additions, sample.normalSet,
                                    sample.additionSet, sample.index, sample.volume));
    }
    return heard;
}

std::vector<std::filesystem::path> realCatchMaps() {
    std::vector<std::filesystem::path> paths;
    if (const auto shared = sharedData("osu/catch")) {
        for (const auto& entry : std::filesystem::directory_iterator(*shared)) {
            if (entry.path().extension() == ".osu" && std::isdigit(entry.path().filename().string()[0]) != 0)
                paths.push_back(entry.path());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

TEST_CASE("A comparison tells added, removed, moved and changed objects apart") {
    const auto was = readMap(mapText(
        steady120, fruitLines({{1000, 100}, {2000, 200}, {4000, 300}, {6000, 50}, {8000, 60}, {12000, 70}}) +
                       "100,192,14000,2,0,L|240:192,1,140\n"));
    const auto now = readMap(
        mapText(steady120, fruitLines({{1000, 100}, {2000, 230}, {4125, 300}}) + "60,192,8000,5,8\n" +
                               fruitLines({{10000, 400}, {11875, 90}}) + "100,192,14000,2,0,L|0:192,1,70\n"));
    CHECK(describedDifferences(*now, *was) == Lines{"Moved: across", "Moved: 125 ms later", "Removed",
                                                    "Changed: other sounds, other combo", "Added",
                                                    "Moved: 125 ms earlier, across", "Changed: other shape"});
    CHECK(describedDifferences(*now, *now).empty());
    CHECK(differingSettings(*was, *readMap(swapped(mapText(steady120), "Title:Song", "Title:Other"))) ==
          Lines{"Title"});
}

TEST_CASE("Levels compare by their times in the song") {
    const auto was = levelFrom(levelHead + "2,arrow,up,5,normalarrow\n4,arrow,left,5,normalarrow\n"
                                           "8,arrow,up,5,normalarrow\n20,pattern,easy,4,5\n");
    const auto now = levelFrom("# BPM: 240\n4,arrow,up,5,normalarrow\n8,arrow,down,5,normalarrow\n"
                               "16,arrow,up,7,normalarrow\n");
    CHECK(describedDifferences(*now, *was) == Lines{"Moved: across", "Changed: other speed", "Removed"});
}

TEST_CASE("Merged streams keep their course and sound under any multiplier and tempo") {
    const std::string multiplier = GENERATE("0.4", "1.4", "3.6");
    const std::string red = GENERATE("0,500,4,1,0,100,1,0\n", "0,250,4,1,0,100,1,0\n");
    const auto guest =
        readMap(swapped(mapText(std::string(steady120) + "2000,-25,4,2,3,40,0,1\n3000,-400,4,3,0,60,0,0\n",
                                "20,192,2000,2,0,B|200:20|20:300|300:192,2,280,2|4|8,0:0|1:2|0:0\n"
                                "100,192,3000,2,0,L|300:192,1,35\n256,192,9000,1,0\n"),
                        "Multiplier:1.4", "Multiplier:" + multiplier));
    const std::string before =
        mapText(red, "50,192,1000,1,0\n60,192,2500,1,0\n100,192,8000,2,0,L|240:192,1,140\n");
    MapEditor host(before);
    const LineId ownStream = host.object(2);
    const std::vector<Falling> own = fallingOf(host.map(), ownStream);
    const Merge plan = mergeInto(host.workspace, *guest, {songTime(2000), songTime(6000)});
    CHECK(plan.replaced.size() == 1);
    CHECK(plan.cautions.size() == (red == steady120 ? 0 : 1));

    REQUIRE(startsIn(host.map()) == Times{1000, 2000, 3000, 8000});
    const std::vector<Hit> theirs = hitsIn(*guest, 0, 6000);
    const std::vector<Hit> ours = hitsIn(host.map(), 1500, 6000);
    REQUIRE(ours.size() == theirs.size());
    for (std::size_t i = 0; i < ours.size(); ++i) {
        CHECK(ours[i].time == Approx(theirs[i].time).margin(1));
        CHECK(heardIn(host.map())[i + 1].substr(4) == heardIn(*guest)[i].substr(4));
    }
    for (const int stream : {0, 1}) {
        const LineId original = std::next(guest->objects().order().begin(), stream)->id;
        CHECK(host.map().objects()[host.object(stream + 1)].body->nested.back().x ==
              Approx(guest->objects()[original].body->nested.back().x).margin(1));
    }
    CHECK(host.map().timing().stateAt(2500).isKiai());
    CHECK(heardIn(host.map()).back().ends_with("1:1:0:100"));
    CHECK(fallingOf(host.map(), ownStream).back().mapTime == own.back().mapTime);
    host.workspace.undo();
    CHECK(host.text() == before);
}

TEST_CASE("A merge replaces what the guest's objects would run into, and never merges nothing") {
    const auto guest = readMap(mapText(steady120, "100,192,2000,2,0,L|400:192,1,280\n"));
    MapEditor host(
        mapText(steady120, "0,192,1500,2,0,L|400:192,1,280\n" + fruitLines({{3000, 1}, {3250, 2}})));
    CHECK_FALSE(planMerge(host.map(), *guest, {songTime(2500), songTime(4000)}));
    CHECK(mergeInto(host.workspace, *guest, {songTime(1900), songTime(2100)}).cautions ==
          Lines{"That includes 2 objects outside the span that they would run into."});
    CHECK(startsIn(host.map()) == Times{2000, 3250});
}

TEST_CASE("A level's span is merged at its time in the song") {
    Workspace host = workspaceFrom(levelHead + "1,arrow,up,5,normalarrow\n4,arrow,up,5,normalarrow\n");
    const auto guest = levelFrom("# BPM: 240\n6,arrow,left,7,normalarrow\n9,arrow,down,7,normalarrow\n"
                                 "40,arrow,up,5,normalarrow\n");
    mergeInto(host, *guest, {{1}, {3}});
    CHECK(host.chart().document().toBytes() ==
          levelHead + "1,arrow,up,5,normalarrow\n3,arrow,left,7,normalarrow\n4.5,arrow,down,7,normalarrow\n");
    CHECK(host.history().steps().size() == 1);
}

TEST_CASE("Real maps merged whole into an empty difficulty of another multiplier drop the same fruit") {
    for (const auto& path : realCatchMaps()) {
        CAPTURE(path);
        const auto guest = readMap(readFile(path, mostChartBytes).value());
        MapEditor host(guest->document().toBytes());
        host.perform(host.map().remove(host.all()));
        host.set("sliderMultiplier", "2.3");
        mergeInto(host.workspace, *guest, {songTime(-1000), songTime(1e7)});
        const auto fruitOf = [](const Map& map) {
            std::vector<Falling> all = allFalling(map);
            std::erase_if(all, [](const Falling& object) { return object.type != FallingType::Fruit; });
            return all;
        };
        CHECK(
            std::ranges::equal(fruitOf(host.map()), fruitOf(*guest), [](const Falling& a, const Falling& b) {
                return std::abs(a.mapTime - b.mapTime) < 1 && std::abs(a.x - b.x) < 1;
            }));
    }
}

TEST_CASE("The copier matches within 2 ms, on stream edges too, and keeps velocity and kiai") {
    const auto source = readMap(mapText(std::string(steady120) + "1900,-50,4,2,1,60,0,0\n",
                                        "1,1,1002,1,2\n1,1,1503,1,4\n1,1,2000,1,8,3:1:0:0:\n1,1,2000,1,2\n"
                                        "1,1,2250,1,4,0:0:7:30:\n1,1,3000,1,0,0:0:0:45:\n"));
    MapEditor target(
        mapText(std::string(steady120) + "2000,-50,4,1,0,100,0,1\n",
                "9,192,1000,1,0\n9,192,1500,1,8\n9,192,2000,2,0,L|149:192,2,140\n9,192,3000,1,0\n"));
    const std::vector<Falling> falling = allFalling(target.map());
    CHECK(copyHitsounds(target.map(), *source, true).summary ==
          "new sounds on 6 of 6 hits; 1 unmatched hit cleared; 3 timing points added, 1 changed; "
          "no hit for 1 addition");

    SECTION("clearing the rest") {
        target.perform(copyHitsounds(target.map(), *source, true).edit);
        CHECK(heardIn(target.map()) == Lines{"1000 2 1:1:0:100", "1500 0 1:1:0:100", "2000 10 3:1:1:60",
                                             "2250 4 2:2:7:30", "2500 0 2:2:1:60", "3000 0 2:2:1:45"});
        CHECK(allFalling(target.map()) == falling);
        CHECK(kiaiIn(target.map(), allTime) == std::vector{TimeSpan{songTime(2000), {endOfTime}}});
        CHECK(copyHitsounds(target.map(), *source, true).edit.patch.empty());
    }
    SECTION("or leaving it") {
        target.perform(copyHitsounds(target.map(), *source, false).edit);
        CHECK(heardIn(target.map())[1] == "1500 8 1:1:0:100");
    }
}

TEST_CASE("Copying leaves videos, storyboards, breaks and unknown keys as they are") {
    const std::string events =
        "Video,-120,\"v.mp4\"\n2,8000,12000\nSprite,Foreground,Centre,\"s.png\",320,240\n F,0,0,900,0,1\n";
    MapEditor target(swapped(mapText(steady120, fruitLines({{7000, 1}, {13000, 2}}), events), "Mode: 2\n",
                             "Mode: 2\nFutureKey: 3\n"));
    const auto source =
        readMap(swapped(mapText(std::string(steady120) + "9000,400,3,2,0,50,1,0\n", "1,1,7000,1,8\n"),
                        "Title:Song", "Title:Other"));
    target.perform(target.map().move(
        {target.object(0)}, [](Beat beat) { return beat; }, 30));
    for (const CopiedPart part : {CopiedPart::Hitsounds, CopiedPart::Timing, CopiedPart::Metadata}) {
        const std::string before = target.text();
        target.perform(copyInto(target.map(), *source, {.part = part}).edit);
        CHECK(target.text() != before);
    }
    const std::string exported = must(gatherMapset(target.workspace)).members.back().bytes;
    CHECK_THAT(exported, Catch::Contains(events) && Catch::Contains("FutureKey: 3\n"));
}

TEST_CASE("A real map gets its own hitsounds back, and another's without a change to what falls") {
    std::unique_ptr<Map> previous;
    for (const auto& path : realCatchMaps()) {
        CAPTURE(path);
        auto original = readMap(readFile(path, mostChartBytes).value());
        MapEditor target(original->document().toBytes());
        if (previous) target.perform(copyHitsounds(target.map(), *previous, true).edit);
        CHECK(allFalling(target.map()) == allFalling(*original));
        CHECK(kiaiIn(target.map(), allTime) == kiaiIn(*original, allTime));
        target.perform(copyHitsounds(target.map(), *original, true).edit);
        CHECK(heardIn(*readMap(target.text())) == heardIn(*original));
        if (previous) {
            target.perform(copyInto(target.map(), *previous, {.part = CopiedPart::Timing}).edit);
            CHECK(target.map().tempo().indexAt(allTime.end) >= previous->tempo().indexAt(allTime.end));
            CHECK(showsWhatIsSaved(target.map()));
        }
        previous = std::move(original);
    }
}

TEST_CASE("Copied timing corrects the red points, adds and removes them, and keeps the sound") {
    const auto source = readMap(mapText("12.5,500,4,3,0,10,1,0\n8012.5,250,3,3,0,10,1,0\n"));
    MapEditor target(mapText("0.5,500,4,1,0,100,1,0\n4000.5,500,4,2,0,50,1,1\n",
                             "9,192,1000,1,0\n9,192,9012,2,0,L|149:192,1,140\n"));
    const bool keepsBeats = GENERATE(true, false);
    const Copy copy = copyInto(target.map(), *source, {.part = CopiedPart::Timing, .keepsBeats = keepsBeats});
    target.perform(copy.edit);
    CHECK(target.map().tempo() == source->tempo());
    CHECK(heardIn(target.map()) ==
          Lines{keepsBeats ? "1012 0 1:1:0:100" : "1000 0 1:1:0:100", "9012 0 2:2:0:50", "9512 0 2:2:0:50"});
    CHECK(target.map().timing().stateAt(5000).isKiai());
    CHECK_THAT(copy.summary, Catch::EndsWith(keepsBeats ? "1 object moved" : "1 object left off the grid"));
    CHECK(copyInto(target.map(), *source, {.part = CopiedPart::Timing}).summary == "nothing to change");
}

TEST_CASE("Copied metadata leaves a difficulty its name and id, and takes only the chosen extras") {
    std::string text = mapText(steady120, {}, "0,0,\"bg.jpg\",0,0\n", "Rain") + "[Colours]\nCombo1 : 1,2,3\n";
    text = swapped(swapped(text, "BeatmapID:7", "BeatmapID:8\nTags:a b"), "GridSize: 16", "Bookmarks: 5,9");
    const auto source = readMap(text);
    MapEditor target(mapText(steady120));
    CHECK(copyInto(target.map(), *source, {.part = CopiedPart::Metadata}).summary == "Tags");
    target.perform(
        copyInto(target.map(), *source,
                 {.part = CopiedPart::Metadata, .colours = true, .background = true, .bookmarks = true})
            .edit);
    CHECK(differingSettings(target.map(), *source) == Lines{"Difficulty name"});
    CHECK(target.map().header()[Key::BeatmapID] == "7");
}

TEST_CASE("A bar's additions repeat by their place in the bar") {
    MapEditor editor(mapText("0,333.333333333333,4,1,0,100,1,0\n",
                             "1,1,0,1,4\n1,1,333,1,8,0:2:0:0:\n1,1,1333,2,0,L|141:1,2,140\n1,1,2666,1,2\n"
                             "1,1,2833,1,2\n1,1,4000,1,0\n"));
    editor.perform(repeatFirstBar(editor.map(), {0, 3997}));
    CHECK(heardIn(editor.map()) == Lines{"0 4 1:1:0:100", "333 8 1:2:0:100", "1333 4 1:1:0:100",
                                         "1666 8 1:2:0:100", "2000 0 1:1:0:100", "2666 4 1:1:0:100",
                                         "2833 0 1:1:0:100", "4000 0 1:1:0:100"});
    CHECK_FALSE(repeatFirstBar(editor.map(), {0, 1000}));
}

TEST_CASE("A volume ramp reaches every hit, ends with its span, and leaves no heap of points") {
    MapEditor editor(
        mapText(std::string(steady120) + "1500,-50,4,1,0,100,0,0\n",
                "1,1,1000,1,0,0:0:0:77:\n1,1,1500,2,0,L|281:1,2,280\n1,1,3000,1,0\n1,1,3500,1,0\n"));
    const std::vector<Falling> falling = allFalling(editor.map());
    editor.perform(rampVolume(editor.map(), {1000, 3000}, 20, 60));
    CHECK(heardIn(editor.map()) == Lines{"1000 0 1:1:0:20", "1500 0 1:1:0:30", "2000 0 1:1:0:40",
                                         "2500 0 1:1:0:50", "3000 0 1:1:0:60", "3500 0 1:1:0:100"});
    CHECK(allFalling(editor.map()) == falling);
    editor.perform(rampVolume(editor.map(), {1000, 3000}, 100, 100));
    CHECK(editor.points() == Lines{"0,500,4,1,0,100,1,0", "1500,-50,4,1,0,100,0,0"});
}

TEST_CASE("A deleted difficulty keeps its file until the save, and comes back whole") {
    const Scratch folder;
    const auto nameOf = [](std::string_view version) {
        return fmt::format("Band - Song (Me) [{}].osu", version);
    };
    const std::string salad = mapText(steady120, fruitLines({{1000, 1}}));
    const auto path = folder.write(nameOf("Salad"), salad);
    folder.write(nameOf("Rain"), mapText(steady120, fruitLines({{1000, 1}, {2000, 2}}), {}, "Rain"));
    Workspace set = must(openWorkspace(path));
    must(set.removeActive("Delete"));
    CHECK(set.isModified());
    CHECK(std::filesystem::exists(path));
    CHECK(must(gatherMapset(set)).members.size() == 1);
    CHECK_FALSE(set.removeActive("Delete"));

    SECTION("with nothing to save if it was undone first") {
        set.undo();
        CHECK_FALSE(set.isModified());
    }
    SECTION("after a save") {
        must(set.save());
        CHECK_FALSE(std::filesystem::exists(path));
        set.undo();
    }
    SECTION("after another was saved under its name") {
        must(addDifficulty(set, "Salad", Start::Empty));
        must(set.save());
        set.undo();
        set.undo();
    }
    CHECK(set.activeIndex() == 0);
    must(set.save());
    CHECK(folder.read(nameOf("Salad")) == salad);
}

TEST_CASE("A chart is found as it was at any step, across added and deleted difficulties") {
    MapEditor editor(mapText(steady120, fruitLines({{1000, 1}, {1500, 2}, {2000, 3}})));
    Workspace& set = editor.workspace;
    must(addDifficulty(set, "Rain", Start::Copy));
    editor.perform(editor.map().remove({editor.object(0)}));
    set.activate(0);
    must(set.removeActive("Delete"));
    editor.perform(editor.map().remove({editor.object(0)}));
    for (int undone = 0; undone < 3; ++undone, set.undo()) {
        set.activate(set.files().size() - 1);
        CHECK(chartAtStep(set, 0) == nullptr);
        for (const auto& [step, count] : {std::pair(1, 3U), {2, 2U}, {3, 2U}, {4, 1U}})
            CHECK(allEvents(*chartAtStep(set, step)).size() == count);
    }
}

} // namespace
} // namespace tactus::osu
