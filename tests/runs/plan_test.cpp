#include "editor-core/runs/plan.h"
#include "tests/cli/run_cli.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

namespace tactus::runs {
namespace {

TEST_CASE("A run is written back with its comments, which move with their levels") {
    const std::string text = R"(# Mine
Title = "A \"#1\" run" # working title
[[stage]]  # easy
levels = [
  'a #1.txt', # too long?
  # new
  { file = "b.txt", pay = 5 },
]
mechanic = "Swords"
# last words
)";
    Plan plan = readPlan("run.toml", text).value();
    std::ranges::reverse(plan.stages.at(0).levels);
    const std::string written = R"(# Mine
# working title
title = "A \"#1\" run"
health = 10

# easy
[[stage]]
levels = [
    # new
    { file = "b.txt", pay = 5 },
    # too long?
    "a #1.txt",
]
mechanic = "swords"
# last words
)";
    CHECK(planText(plan) == written);
    CHECK(planText(readPlan("run.toml", written).value()) == written);

    const std::string demo = readFile(TACTUS_SOURCE_DIR "/resources/demo/run.toml", 9999).value();
    const QByteArray saved = "\xef\xbb\xbf" + QByteArray::fromStdString(demo).replace("\n", "\r\n");
    CHECK(planText(readPlan("run.toml", saved.toStdString()).value()) == demo);
}

TEST_CASE("An empty text is as good as none, and a number is no text") {
    CHECK(planText(readPlan("", "title = ''\n[[stage]]\nname = ' '\nmechanic = ''").value()) ==
          planText({.stages = {{}}}));
    CHECK_FALSE(readPlan("", "title = 3"));
}

TEST_CASE("A fault in a run is refused with its line") {
    std::string manyStages;
    for (int i = 0; i < 21; ++i) manyStages += "[[stage]]\n";
    const auto [text, cause] = GENERATE_COPY(table<std::string, std::string>({
        {"\ntitle = ", "run.toml:2: "},
        {"health = 0", R"(run.toml:1: "health" must be a whole number from 1 to 99)"},
        {"health = 5\nHealth = 6", R"(run.toml:2: "health" is spelled in two ways)"},
        {"[[stages]]", R"(run.toml:1: "stages" is no key of a run)"},
        {"[[stage]]\nlevels = [\n'a.txt',\n3]", R"(run.toml:4: "levels" must name a level)"},
        {"[[stage]]\nintroduces = ['fish']", R"(run.toml:2: "introduces" has "fish")"},
        {"[[stage]]\nmechanic = 'fish'", R"(run.toml:2: "mechanic" must be one of "swords")"},
        {manyStages, R"(run.toml:21: "stage" goes beyond the limit of 20)"},
        {std::string(40'000, '#'), "run.toml:1: a run may be up to 32 KB"},
    }));
    const Result<Plan> plan = readPlan("run.toml", text);
    REQUIRE_FALSE(plan);
    CHECK_THAT(plan.error(), Catch::StartsWith(cause));
}

TEST_CASE("A plan that could not be read again is not saved") {
    const Scratch folder;
    CHECK_FALSE(savePlan({.health = 0}, folder.write("run.toml", "# mine")));
    CHECK(folder.read("run.toml") == "# mine");
}

TEST_CASE("check finds a run's problems and those of its levels, each once") {
    const Scratch folder;
    folder.write(
        "a.txt",
        "# BPM: 120\n4,arrow,up,5,inversearrow\n8,arrow,up,5,inversearrow\n12,obstacle,0,0,arcaxe\n");
    folder.write("b.txt", "# BPM: 120\n4,arrow,up,5,inversearrow\n8,arrow,up,5,fish\n");
    folder.write("Cargo.toml", "[package\n");
    folder.write("tactus-challenges.toml", "[wallhole]\nstage = 1\n");
    const std::string run = folder.write("run.toml", R"([[stage]]
levels = ["A.TXT", "gone.txt"]
[[stage]]
introduces = "InverseArrow"
levels = ["b.txt"]
boss = "b.txt"
mechanic = "targets")");
    const CliRun checked = runCli({"check", GENERATE(false, true) ? run : folder.path().string(), "--json"});
    CHECK(checked.status == 1);
    CHECK(checked.error.empty());
    std::map<std::string, std::string> found;
    const nlohmann::json files = checked.json()["files"];
    for (const auto& file : files) {
        for (const auto& problem : file["problems"])
            found[std::filesystem::path(file["path"].get<std::string>()).filename()] +=
                fmt::format("{} {}, ", problem["line"].get<int>(), problem["rule"].get<std::string>());
    }
    CHECK(files.size() == 3);
    CHECK(found["run.toml"] ==
          "1 unfinished-stage, 2 before-its-stage, 2 before-its-stage, 2 missing-level, 6 idle-mechanic, ");
    CHECK_THAT(found["b.txt"], Catch::Contains("3 unknown-arrow"));

    const CliRun refused = runCli({"run", run});
    CHECK(refused.status == 2);
    CHECK_THAT(refused.error, Catch::Contains(R"(run.toml:2: The level "gone.txt" is not there)"));
}

} // namespace
} // namespace tactus::runs
