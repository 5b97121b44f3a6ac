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
