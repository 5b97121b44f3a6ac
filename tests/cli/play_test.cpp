#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

TEST_CASE("play --auto clears both demos") {
    const std::string demo =
        TACTUS_SOURCE_DIR "/resources/demo/" + std::string(GENERATE("level.txt", "catch.osu"));
    const nlohmann::json answer = runCli({"play", demo, "--auto", "--seed", "3", "--json"}).json();
    CHECK(answer["caught"] > 50);
    CHECK(answer["missed"] == 0);
    CHECK(answer["damage"] == 0);
    CHECK(answer["max_combo"] > 50);
}

TEST_CASE("play --auto names the line that a perfect player misses") {
    const Scratch folder;
    const std::string path =
        folder.write("a.txt", levelHead + "4,arrow,up,6,normalarrow\n4,arrow,down,6,normalarrow\n").string();
    const CliRun run = runCli({"play", path, "--auto", "--json"});
    CHECK(run.status == 0);
    CHECK(run.json()["missed"] == 1);
    CHECK(run.json()["mishaps"] == nlohmann::json::parse(R"([{"line": 5, "time": 2000, "type": "miss"}])"));
    CHECK_THAT(runCli({"play", path, "--auto"}).out, Catch::Contains("a.txt:5: miss at 00:02.000"));
    CHECK_THAT(runCli({"play", folder.write("b.txt", "4,arrow,up,6,normalarrow\n").string(), "--auto"}).error,
               Catch::Contains("errors that `check` lists"));
    CHECK(runCli({"play", path}).status == 2);
    CHECK(runCli({"play", path, "--auto", "--mods", "HR"}).status == 2);
}

} // namespace
} // namespace tactus
