#include "tests/cli/run_cli.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

const std::string quickHalfTurn = levelHead + "4,arrow,up,6,normalarrow\n4.5,arrow,down,6,normalarrow\n";

TEST_CASE("check takes the preset from the option, the level or the user's folder") {
    const Scratch folder;
    const QByteArray home = qgetenv("XDG_DATA_HOME");
    qputenv("XDG_DATA_HOME", folder.path().c_str());
    const std::string plain = folder.write("plain.txt", quickHalfTurn);
    const std::string gentle = folder.write("gentle.txt", "# PRESET: Gentle\n" + quickHalfTurn);
    const std::string own = folder.write("tactus/tactus/presets/Own.toml", "version = 1\ngap_180 = 260\n");

    CHECK_THAT(runCli({"check", plain}).out, Catch::Contains("0 warnings"));
    const CliRun named = runCli({"check", gentle});
    CHECK(named.status == 0);
    CHECK_THAT(named.out, Catch::Contains("gentle.txt:6: warning:") && Catch::Contains("150 ms less"));
    CHECK_THAT(runCli({"check", gentle, "--preset", "own"}).out, Catch::Contains("10 ms less"));
    CHECK_THAT(runCli({"check", gentle, "--preset", own}).out, Catch::Contains("10 ms less"));
    CHECK(runCli({"check", gentle, "--preset", "lost"}).status == 2);
    folder.write("tactus/tactus/presets/usual.txt", "Own\n");
    CHECK_THAT(runCli({"check", plain}).out, Catch::Contains("10 ms less"));
    qputenv("XDG_DATA_HOME", home);
}

TEST_CASE("info gives a level's difficulty and its graph") {
    const Scratch folder;
    const std::string level = folder.write("level.txt", quickHalfTurn);
    const auto info = runCli({"info", level, "--json"}).json();
    CHECK(info["difficulty"] > 0);
    CHECK(info["strain"]["peak"] > 2.1);
    CHECK(info["strain"]["values"][0] == 0);
    CHECK(info["strain"]["values"].back() == info["strain"]["peak"]);
    CHECK_THAT(runCli({"info", level}).out, Catch::Contains("graph: ▁▁"));
}

} // namespace
} // namespace tactus
