#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/patterns.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

using nlohmann::json;

const std::string threeKinds = levelHead +
                               "4,arrow,up,5,delayedarrow\n5,arrow,left,5,normalarrow\n8,pattern,easy,2,6\n"
                               "12,obstacle,0,0,horizontalbeam\n";

TEST_CASE("info summarises a level") {
    const Scratch folder;
    const json info = runCli({"info", folder.write("a.txt", threeKinds), "--json"}).json();
    CHECK(info["kind"] == "arrows");
    CHECK(info["bpm"] == 120);
    CHECK(info["counts"] == json{{"arrow", 2}, {"obstacle", 1}, {"pattern", 1}});
    CHECK_THAT(runCli({"info", folder.path("a.txt")}).out, Catch::Contains("bpm: 120\n"));
}

TEST_CASE("objects lists a level by first catch") {
    const Scratch folder;
    folder.write("patterns/Own.asset",
                 assetText(arrows::patternOf("Own", {arrows::PatternType::Easy, 2}, ".R")));
    const json objects =
        runCli({"objects", "--json", "--seed", "3", folder.write("a.txt", threeKinds)}).json()["objects"];
    std::vector<std::tuple<int, double, std::string>> rows;
    for (const json& object : objects) rows.emplace_back(object["line"], object["time"], object["type"]);
    CHECK(rows == decltype(rows){{5, 2500, "arrow"},
                                 {4, 3000, "arrow"},
                                 {6, 4000, "pattern"},
                                 {6, 4250, "arrow"},
                                 {7, 6000, "obstacle"}});
    CHECK(objects[0]["direction"] == "left");
    CHECK(objects[2]["pattern"] == "Own");
    CHECK(objects[3]["direction"] == "right");
}

TEST_CASE("convert copies a level byte for byte, or writes it for the game") {
    const Scratch folder;
    const std::string odd =
        "\xEF\xBB\xBF# BPM: 120\r\n# OFFSET: 0.2\r\n# SONG: SONG.wav\r\n4;arrow;up;5;normalarrow";
    folder.writeClicks("song.wav", 3, {2.2});
    CHECK(runCli({"convert", folder.write("a.txt", odd), folder.path("b.txt"), "--json"}).json()["written"] ==
          json::array({folder.path("b.txt")}));
    CHECK(folder.read("b.txt") == odd);

    const json written =
        runCli({"convert", folder.path("a.txt"), folder.path("c.txt"), "--for-game", "--json"})
            .json()["written"];
    CHECK(Scratch::clicksIn(written.at(1)) == std::vector{2.0});
    CHECK_THAT(folder.read("c.txt"), Catch::EndsWith("\n4,arrow,up,5,normalarrow\n"));
    CHECK(runCli({"check", folder.path("c.txt")}).status == 0);
}

TEST_CASE("check searches folders, passes over other text, and fails only on an error") {
    const Scratch folder;
    folder.write("README.txt", "Hello\n");
    folder.writeClicks("late.wav", 1, {});
    folder.write("late.txt", levelHead + "4,arrow,up,5,normalarrow\n");
    CliRun run = runCli({"check", folder.path()});
    CHECK(run.status == 0);
    CHECK_THAT(run.out, Catch::Contains("late.txt:4: warning: "));

    folder.write("more/BAD.TXT", levelHead + "4,arrow,up,5,caf\xE9\x1B\n");
    run = runCli({"check", folder.path(), "--json"});
    CHECK(run.status == 1);
    const json files = run.json()["files"];
    REQUIRE(files.size() == 2);
    const json problem = files[1]["problems"].at(0);
    CHECK(files[1]["path"] == folder.path("more/BAD.TXT").string());
    CHECK(problem["line"] == 4);
    CHECK(problem["time"] == 2000);
    CHECK(problem["severity"] == "error");
    CHECK(problem["rule"] == "unknown-arrow");
}

TEST_CASE("A refused input or call ends with status 2 and its cause") {
    const Scratch folder;
    const std::string level = folder.write("a.txt", threeKinds);
    const std::vector<std::pair<std::vector<std::string>, std::string>> calls{
        {{"info", folder.path("absent.txt")}, "absent.txt"},
        {{"check", folder.write("notes.txt", "Hello")}, "not a Violet Rush level"},
        {{"objects", folder.write("bare.txt", "4,arrow,up,5,normalarrow")}, "BPM"},
        {{"info", level, "--mods", "XX"}, "XX"},
        {{"convert", level, folder.path("a.png")}, "a.png"},
        {{"convert", level, folder.path("gone/a.txt")}, "gone/a.txt"},
        {{"info"}, "FILE"}};
    for (const auto& [call, cause] : calls) {
        CAPTURE(call);
        const CliRun run = runCli(call);
        CHECK(run.status == 2);
        CHECK_THAT(run.error, Catch::Contains(cause));
    }
}

TEST_CASE("The demo has every kind of event and no problem") {
    const std::string demo = TACTUS_SOURCE_DIR "/resources/demo/level.txt";
    const json counts = runCli({"info", demo, "--json"}).json()["counts"];
    for (const char* kind : {"arrow", "obstacle", "pattern"}) CHECK(counts[kind] > 0);
    CHECK(runCli({"check", demo}).out == "0 errors, 0 warnings in 1 file\n");
}

} // namespace
} // namespace tactus
