#include "editor-core/catch/files/export.h"
#include "tests/catch/sets.h"

namespace tactus::osu {
namespace {

struct RankingCase {
    std::string_view rule;
    Severity severity;
    SetChange trips;
    SetChange passes = unchanged;
};

std::vector<RankingCase> rankingCases() {
    using enum Severity;
    const std::string stream = "100,192,2000,2,0,L|400:192,";
    const SetChange breaks = swappingInBoth("\n[TimingPoints]", "2,2000,3000\n\n[TimingPoints]");
    const SetChange kiai = withPoints("2000,-100,4,2,1,50,0,1");
    const auto wiggle = [](int speed) {
        return both(
            withPoints(fmt::format("2000,{},4,2,1,50,0,0", -100.0 / speed)),
            withObjects(fmt::format("20,192,2000,2,0,L|{0}:192|20:192,1,{1}", 20 + 50 * speed, 100 * speed)));
    };
    const auto sample = [](const std::string& facts) { return withFile("soft-hitnormal.wav", facts); };
    const auto title = [](const std::string& text) { return swappingInBoth("Title:Song", "Title:" + text); };
    const auto artist = [](const std::string& text) {
        return swappingInBoth("Artist:Band", "Artist:" + text);
    };
    const auto tags = [](const std::string& text) {
        return swappingInBoth("Tags:english rock", "Tags:" + text);
    };
    return {
        {"uncatchable", Error, wiggle(8), wiggle(7)},
        {"same-moment", Error, withObjects("256,192,1001,1,0"), withObjects("256,192,1002,1,0")},
        {"same-moment", Error, withLines("256,192,41000", "256,192,41000,1,0")},
        {"overlap", Error, withObjects(stream + "1,100\n200,192,2501,1,0"),
         withObjects(stream + "1,100\n200,192,2502,1,0")},
        {"overlap", Error, withObjects("0,0,2000,8,0,3000\n200,192,2500,1,0")},
        {"unsnapped", Error, withObjects("256,192,2002,1,0"), withObjects("256,192,2001,1,0")},
        {"unsnapped", Error, withObjects("256,192,2074,1,0"), withObjects("256,192,2073,1,0")},
        {"unsnapped", Error, withObjects(stream + "1,100.4"), withObjects(stream + "1,100.39")},
        {"unsnapped", Error, withObjects(stream + "3,100.2"), withObjects(stream + "1,100.2")},
        {"unsnapped", Error, withObjects("0,0,2000,8,0,2998"), withObjects("0,0,2000,8,0,2999")},
        {"point-overruled", Error, withPoints("500,-50,4,2,1,50,0,0\n500,-90,4,2,1,50,0,0"),
         withPoints("0,-50,4,2,1,50,0,0\n1,-90,4,2,1,50,0,0")},
        {"point-overruled", Error, withPoints("0,400,4,2,1,50,1,0"), withPoints("1,400,4,2,1,50,1,0")},
        {"green-before-red", Error, withLines("0,500,4", "-1,-50,4,2,1,50,0,0"),
         withLines("0,500,4", "0,-50,4,2,1,50,0,0")},
        {"kiai-on-first-red", Error, swapping("50,1,0", "50,1,1"), withPoints("0,-100,4,2,1,50,0,1")},
        {"unsnapped-kiai", Warning, withPoints("2002,-100,4,2,1,50,0,1"),
         withPoints("2001,-100,4,2,1,50,0,1")},
        {"break", Error, withEvents("2,2000,2649"), withEvents("2,2000,2650")},
        {"break", Error, withEvents("2,1199,3000"), withEvents("2,1200,3000")},
        {"break", Error, withEvents("2,35000,38951"), withEvents("2,35000,38950")},
        {"break", Error, withEvents("2,38000,40500")},
        {"break", Error, withEvents("2,42000,45000")},

        {"precision", Error, swapping("Size:2", "Size:2.15"), swapping("Size:2", "Size:2.1")},
        {"no-preview", Error, swappingInBoth("Time: 1000", "Time: -1"),
         swappingInBoth("Time: 1000", "Time: 0")},
        {"overall-difficulty", Warning, swapping("Difficulty:6", "Difficulty:6.1")},
        {"overall-difficulty", Warning,
         both(swapping("Rate:6", "Rate:5"), swapping("Difficulty:6", "Difficulty:5")),
         swapping("Rate:6", "Rate:5")},
        {"tick-rate", Warning, swapping("TickRate:1", "TickRate:1.4"),
         swapping("TickRate:1", "TickRate:1.333")},
        {"combo-colours", Error, swapping("0,200,0", "200,0,0"),
         both(swapping("0,200,0", "200,0,0"), withLines("Mode", "SkinPreference:Default"))},
        {"combo-colours", Error, swapping("Combo1 : 200,0,0\nCombo2 : 0,200,0", "")},
        {"luminosity", Warning, swapping("0,200,0", "42,42,42"), swapping("0,200,0", "43,43,43")},
        {"luminosity", Warning, both(kiai, swapping("0,200,0", "251,251,251")),
         both(kiai, swapping("0,200,0", "250,250,250"))},
        {"short-drain", Error, withEvents("2,2000,12001"), withEvents("2,2000,12000")},

        {"no-metadata", Error, title(""), title("a")},
        {"long-metadata", Error, title(std::string(82, 'a')), title(std::string(81, 'a'))},
        {"long-metadata", Error, tags(std::string(1001, 'a')), tags(std::string(1000, 'a'))},
        {"not-romanised", Error, artist("Bänd"), artist("B~nd")},
        {"marker", Error, title("Song -TV size-"), title("Song (TV Size)")},
        {"marker", Error, title("Song (sped up ver)"), title("Song (Sped Up Ver.)")},
        {"marker", Error, title("Song (Feat Ann)"), title("A Feat of Song (feat. Ann)")},
        {"marker", Error, artist("Band ft Ann"), artist("Little Feat")},
        {"marker", Error, artist("Band VS Ann"), artist("Band vs. Ann")},
        {"marker", Error, artist("Band (CV.Ann)"), artist("Band (CV: Ann)")},
        {"marker", Error, artist("Band,Ann"), artist("10,000 Bands, Ann")},
        {"tags", Error, tags("")},
        {"tags", Warning, tags("english"), tags("j-pop japanese")},
        {"guest-tag", Error, swapping("Salad", "Ann B's Salad"),
         both(swapping("Salad", "Me & Ann B's Salad"), tags("ann_b"))},

        {"no-hitsounds", Error, swapping("40000,5,8", "40000,5,0"),
         swapping("40000,5,8", "40000,5,0,3:0:0:0:")},
        {"quiet-hit", Warning, withPoints("41000,-100,4,2,1,10,0,0"), withPoints("41000,-100,4,2,1,11,0,0")},
        {"short-sample", Error, sample("wav 0.024 44100 0 0"), sample("wav 0.025 44100 0 0")},
        {"dull-hit", Error, sample("wav 1 44100 0 5.1"), sample("wav 1 44100 0 5")},
        {"dull-hit", Error, sample("mp3 1 44100 0 0"), withFile("soft-hitclap.mp3", "mp3 1 44100 0 0")},
        {"dull-hit", Error, sample(std::string(44, '.')), withFile("soft-hitclap.wav", std::string(44, '.'))},
        {"silent-sample", Error, sample("wav 1 44100 0 -1"), sample(std::string(44, '.'))},
        {"unreadable-file", Error, sample("noise")},

        {"missing-file", Error, withoutFile("song.ogg"), swappingInBoth("song.ogg", "SONG.ogg")},
        {"missing-file", Error, withoutFile("bg.png")},
        {"missing-file", Warning, withEvents("Sprite,Background,Centre,\"sb\\a.png\",0,0"),
         both(withEvents("Sprite,Background,Centre,\"sb\\a.png\",0,0"), withFile("SB/a.png", "."))},
        {"unreadable-file", Error, withFile("song.ogg", "noise")},
        {"unreadable-file", Error, withFile("bg.png", "noise")},
        {"song-format", Error, withFile("song.ogg", "wav 42 44100 0 0"),
         withFile("song.ogg", "mp3 42 44100 192 0")},
        {"bit-rate", Error, withFile("song.ogg", "mp3 42 44100 193 0"),
         withFile("song.ogg", "mp3 42 44100 192 0")},
        {"bit-rate", Error, withFile("song.ogg", "ogg 42 44100 209 0"),
         withFile("song.ogg", "ogg 42 44100 208 0")},
        {"bit-rate", Warning, withFile("song.ogg", "ogg 42 44100 127 0"),
         withFile("song.ogg", "ogg 42 44100 128 0")},
        {"sample-rate", Error, withFile("song.ogg", "ogg 42 48001 192 0"),
         withFile("song.ogg", "ogg 42 48000 192 0")},
        {"unmapped-end", Warning, withFile("song.ogg", "ogg 51.3 44100 192 0"),
         withFile("song.ogg", "ogg 51.25 44100 192 0")},
        {"no-background", Error, swapping("0,0,\"bg.png\",0,0", "")},
        {"picture-size", Error, withFile("bg.png", pngOf(2561, 1440)), withFile("bg.png", pngOf(2560, 1440))},
        {"picture-size", Error, withFile("bg.png", jpegOf(160, 119)), withFile("bg.png", jpegOf(160, 120))},
        {"picture-bytes", Error, withFile("bg.png", pngOf(800, 600, 2'621'441)),
         withFile("bg.png", pngOf(800, 600, 2'621'440))},
        {"video-format", Error, withVideo(mp4Of("hvc1", 640, 480)), withVideo(mp4Of("avc1", 640, 480))},
        {"video-size", Error, withVideo(mp4Of("avc1", 1280, 721)), withVideo(mp4Of("avc1", 1280, 720))},
        {"video-sound", Error, withVideo(mp4Of("avc1", 640, 480, true)), withVideo(mp4Of("avc1", 640, 480))},
        {"video-offset", Error,
         both(swappingInBoth("0,0,", "Video,5,\"v.mp4\"\n0,0,"), swapping("Video,5", "Video,6")),
         swappingInBoth("0,0,", "Video,5,\"v.mp4\"\n0,0,")},
        {"empty-file", Error, withFile("soft-hitclap.wav", ""), withFile("thumbs.db", "")},
        {"unused-file", Error, withFile("soft-hitclap2.wav", "."), withFile("soft-hitclap.wav", ".")},
        {"unused-file", Error, withFile("old/fruit-apple.png", "."), withFile("fruit-apple@2x.png", ".")},
        {"unused-file", Error,
         both(withFile("s.osb", "Animation,Fail,Centre,\"a.png\",0,0,1,9"), withFile("a1.png", ".")),
         both(withFile("s.osb", "[Variables]\n$a=\"a.png\"\n[Events]\nAnimation,Fail,Centre,$a,0,0,2,9"),
              withFile("a1.png", "."))},

        {"song-differs", Error, swapping("song.ogg", "other.ogg"), swapping("song.ogg", "Song.ogg")},
        {"timing-differs", Error, swapping("0,500,4", "1,500,4"), withPoints("1,-50,4,1,0,50,0,0")},
        {"timing-differs", Error, withPoints("2000,500,4,2,1,50,1,0")},
        {"timing-differs", Error, swapping("\n[Colours]", "2000,500\n[Colours]", {"b.osu"})},
        {"metadata-differs", Error, swapping("Source:Film", "Source:film"),
         swapping("Creator:Me", "Creator:You")},
        {"metadata-differs", Error, swapping("SetID:5", "SetID:6"),
         both(swapping("SetID:5", "SetID:6", {"b.osu"}), withFile("c.osu", rankableMap("Platter", 4)))},
        {"settings-differ", Error, swapping("Time: 1000", "Time: 1001")},
        {"settings-differ", Error, both(breaks, swapping("Breaks: 0", "Breaks: 1")),
         swapping("Breaks: 0", "Breaks: 1")},
        {"settings-differ", Warning, swapping("Countdown: 0", "Countdown: 1")},
        {"same-name", Warning, swapping("Salad", "cup")},
        {"skipped-tier", Error, swapping("Salad", "Platter")},
        {"spread", Error, aloneAs("Platter", 149'999), aloneAs("Platter", 150'000)},
        {"spread", Error, aloneAs("Rain", 194'999), aloneAs("Rain", 195'000)},
        {"spread", Error, aloneAs("Overdose", 239'999), aloneAs("Overdose", 240'000)},
        {"spread", Error, both(aloneAs("Platter", 150'000), withEvents("2,2000,32001")),
         both(aloneAs("Platter", 150'000), withEvents("2,2000,32000"))},
        {"spread", Error, aloneAs("Overdose", 200'000),
         both(aloneAs("Overdose", 200'000),
              both(withFile("b.osu", rankableMap("Deluge", 6)), swapping(",41000,", ",201000,", {"b.osu"})))},
    };
}

} // namespace

TEST_CASE("A set that keeps every criterion has no problem") {
    const SetOnDisk set(unchanged);
    CHECK_THAT(messagesOf(rankingProblems(set.open())), Catch::Equals(Lines{}));
}

TEST_CASE("Each criterion is tripped, passed just inside its limit, and met after its fix") {
    int number = 0;
    int fixes = 0;
    for (const RankingCase& row : rankingCases()) {
        INFO("row " << ++number << ", " << row.rule);
        const SetOnDisk inside(row.passes);
        CHECK_THAT(messagesOf(rankingProblems(inside.open(), row.rule)), Catch::Equals(Lines{}));

        const SetOnDisk outside(row.trips);
        Workspace workspace = outside.open();
        const std::vector<Problem> found = rankingProblems(workspace, row.rule);
        CHECK(found.size() == 1);
        if (found.empty()) continue;
        CHECK(found[0].severity == row.severity);
        if (!found[0].fix) continue;
        ++fixes;
        const Lines before = messagesOf(rankingProblems(workspace));
        Transaction transaction(workspace);
        must(applyFix(transaction, workspace.activeIndex(), *found[0].fix));
        transaction.commit("Fix");
        CHECK_THAT(messagesOf(rankingProblems(workspace, row.rule)), Catch::Equals(Lines{}));
        CHECK(rankingProblems(workspace).size() < before.size());
    }
    CHECK(fixes > 25);
}

TEST_CASE("A difficulty has the same problems alone, with its folder and in an archive") {
    const SetOnDisk set(both(both(withFile("old.png", "."), swapping("Source:Film", "Source:")),
                             withFile("bg.png", pngOf(9, 9))));
    const Lines expected =
        messagesOf(rankingProblems(Workspace(must(openChart(set.scratch.path("set/a.osu"))))));
    CHECK(expected.size() == 3);
    must(writeArchive(must(gatherFolder(set.scratch.path("set"))), set.scratch.path("set.osz")));
    for (const char* const name : {"set/a.osu", "set", "set.osz"}) {
        Workspace workspace = set.open(name);
        workspace.activate(workspace.files()[0].path.filename() == "a.osu" ? 0 : 1);
        CHECK(messagesOf(rankingProblems(workspace)) == expected);
    }
}

TEST_CASE("Another song's map in the folder is not compared, and its files are not called unused") {
    const SetOnDisk set(
        both(withFile("c.osu", "[General]\nAudioFilename: tune.ogg\n[Metadata]\nTitle:Tune\n"),
             withFile("tune.ogg", ".")));
    CHECK_THAT(messagesOf(rankingProblems(set.open())), Catch::Equals(Lines{}));
}

TEST_CASE("The rules of a tier hold for catch, and for osu!standard only by choice") {
    const SetChange jump = withObjects("0,192,2000,1,0\n400,192,2125,1,0");
    const SetOnDisk catchSet(jump);
    CHECK(rankingProblems(catchSet.open(), "hyperdash").size() == 1);
    const SetOnDisk standard(both(jump, swapping("Mode: 2", "Mode: 0")));
    Workspace workspace = standard.open();
    CHECK(rankingProblems(workspace, "hyperdash").empty());
    must(workspace.changeSetting("Set", "tier", "Cup"));
    CHECK(rankingProblems(workspace, "hyperdash").size() == 1);
}

} // namespace tactus::osu
