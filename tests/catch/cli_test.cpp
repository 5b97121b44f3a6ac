#include "tests/catch/maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/scratch.h"

namespace tactus::osu {

TEST_CASE("The command line describes a map in the map's own times") {
    const Scratch scratch;
    const std::string map =
        scratch.write("a.OSU", mapText(steady120, fruitLines({{1000, 0}, {1100, 500}}) + "junk\n"));
    const CliRun info = runCli({"info", map, "--json"});
    CHECK(info.json()["kind"] == "catch");
    CHECK(info.json()["bpm"] == 120);
    CHECK(info.json()["max_combo"] == 2);
    CHECK(info.json()["stars"] < runCli({"info", map, "--json", "--mods", "DT"}).json()["stars"]);
    CHECK_THAT(info.error, Catch::Contains(":31: the game drops \"junk\""));
    CHECK(runCli({"objects", map, "--json", "--mods", "MR"}).json()["objects"][0] ==
          nlohmann::json{{"line", 29}, {"time", 1000}, {"type", "fruit"}, {"x", 512}, {"hyper", true}});
    CHECK(runCli({"info", map, "--mods", "HD,DT"}).status == 0);
    CHECK(runCli({"info", map, "--mods", "HR,EZ"}).status == 2);

    const CliRun check = runCli({"check", scratch.path(), "--json"});
    CHECK(check.status == 1);
    CHECK(check.json()["files"][0]["problems"].back()["rule"] == "dropped-line");
}

TEST_CASE("A Songs folder is checked in the order of its paths, each map as it would be alone") {
    const Scratch scratch;
    std::vector<std::string> paths;
    for (int set = 10; set < 50; ++set) {
        for (const std::string name : {"Cup", "Rain"})
            paths.push_back(scratch.write(fmt::format("Songs/{}/{}.osu", set, name),
                                          mapText(name == "Cup" ? steady120 : "7,500\n",
                                                  fruitLines({{1000, 0}, {1100, 500}}), "", name)));
    }
    const CliRun all = runCli({"check", scratch.path("Songs"), "--json"});
    const nlohmann::json files = all.json()["files"];
    REQUIRE(files.size() == paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) CHECK(files[i]["path"] == paths[i]);
    CHECK(files[7] == runCli({"check", paths[7], "--json"}).json()["files"][0]);
    CHECK_THAT(files[7].dump(), Catch::Contains("timing-differs"));
    CHECK(all.error.empty());
}

TEST_CASE("The command line reads a set's real sounds") {
    const Scratch scratch;
    const std::string map = scratch.write("a.osu", mapText("0,500,4,1,1,100,1,0\n", fruitLines({{1000, 0}})));
    scratch.writeClicks("song.ogg", 2, {});
    scratch.writeClicks("normal-hitnormal.wav", 0.02, {0.006});
    CHECK_THAT(runCli({"check", map}).out, Catch::Contains("[song-format]") &&
                                               Catch::Contains("lasts 20 ms") &&
                                               Catch::Contains("strikes after 6 ms"));
    const CliRun demo = runCli({"check", TACTUS_SOURCE_DIR "/resources/demo/catch.osu"});
    CHECK(demo.status == 0);
    CHECK_THAT(demo.out, Catch::Contains("107 kbps"));
}

TEST_CASE("The command line packs, reads and unpacks a mapset") {
    const Scratch scratch;
    const std::string rain = mapText(steady120, fruitLines({{1000, 0}}), "", "Rain");
    scratch.write("set/a.osu", mapText(steady120));
    scratch.write("set/é.osu", rain);
    const std::string packed = scratch.path("set.osz");
    REQUIRE(runCli({"convert", scratch.path("set"), packed}).status == 0);
    CHECK(runCli({"info", packed, "--json"}).json()["difficulties"].size() == 2);
    CHECK(runCli({"objects", packed, "--json", "--difficulty", "rain"}).json()["objects"].size() == 1);
    CHECK(runCli({"check", packed, "--json"}).json()["files"].size() == 2);

    CHECK(runCli({"convert", packed, scratch.path("Vol. 2"), "--json"}).json()["written"].size() == 2);
    CHECK(scratch.read("Vol. 2/é.osu") == rain);
    runCli({"convert", packed, scratch.path("copy.osz")});
    CHECK(scratch.read("copy.osz") == scratch.read("set.osz"));
    runCli({"convert", scratch.path("set/é.osu"), scratch.path("copy.osu")});
    CHECK(scratch.read("copy.osu") == rain);
    CHECK(runCli({"convert", packed, scratch.path("which.osu")}).status == 2);
    CHECK(runCli({"convert", scratch.path("copy.osu"), scratch.path("picture.png")}).status == 2);
}

} // namespace tactus::osu
