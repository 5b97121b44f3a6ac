#include "tests/cli/run_cli.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

namespace tactus {

TEST_CASE("time finds the demo song's grid") {
    const std::string song = TACTUS_SOURCE_DIR "/resources/demo/song.ogg";
    const nlohmann::json answer = runCli({"time", song, "--json"}).json();
    REQUIRE(answer["sections"].size() == 1);
    CHECK(answer["sections"][0]["bpm"] == 128);
    CHECK(answer["sections"][0]["time"].get<double>() == Approx(0).margin(3));
    CHECK(answer["confidence"] > 0.5);
    CHECK(answer["alternatives"].size() >= 3);
    CHECK_THAT(runCli({"time", song}).out, Catch::StartsWith("128 BPM from "));
    CHECK(runCli({"time", song, "--from", "20000", "--json"}).json()["beats"][0] >= 19'990);
}

TEST_CASE("time gives silence no number") {
    const Scratch scratch;
    const std::string song = scratch.writeClicks("silence.wav", 5, {});
    CHECK(runCli({"time", song}).out == "no steady beat\n");
    const CliRun run = runCli({"time", song, "--json"});
    CHECK(run.status == 0);
    CHECK(run.json()["sections"].empty());
    CHECK(run.json()["confidence"] == 0);
}

TEST_CASE("time refuses what is not a song, and a span that is not in it") {
    const Scratch scratch;
    const std::string song = scratch.writeClicks("song.wav", 1, {});
    const CliRun text = runCli({"time", scratch.write("notes.mp3", "not a song")});
    CHECK(text.status == 2);
    CHECK_THAT(text.error, Catch::Contains("notes.mp3"));
    CHECK(runCli({"time", song, "--from", "500", "--to", "100"}).status == 2);
    CHECK(runCli({"time", song, "--from", "2000"}).status == 2);
}

} // namespace tactus
