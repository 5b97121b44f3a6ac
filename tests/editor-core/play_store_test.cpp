#include "editor-core/convert/open.h"
#include "editor-core/document/archive.h"
#include "editor-core/playtest/play_store.h"
#include "editor-core/playtest/playtest.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

#include <random>

namespace tactus {
namespace {

/// A minute of random presses.
Replay randomPlayOf(const Chart& chart, std::int64_t playedAt) {
    std::mt19937 random(playedAt);
    std::vector<Input> inputs;
    for (double time = 0; time < 60; time += double(random() % 3000) / 9973)
        inputs.push_back({{time}, Button(random() % buttonNames.size()), random() % 2 == 0});
    const std::unique_ptr<Play> play = chart.play({.noFail = true}).value();
    playUpTo(*play, inputs, {60});
    Replay replay = replayOf(*play, inputs);
    replay.playedAt = playedAt;
    return replay;
}

std::ptrdiff_t countFilesIn(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder), {});
}

TEST_CASE("A replay that went through a results file plays out as it did") {
    const std::string name = GENERATE("level.txt", "catch.osu");
    const Scratch folder;
    const OpenFile demo = openChart(TACTUS_SOURCE_DIR "/resources/demo/" + name).value();
    demo.chart->setCircumstances({.seed = 0xfedc'ba98'7654'3210});
    const Replay played = randomPlayOf(*demo.chart, 1);
    REQUIRE(played.mishaps.size() > 10);

    const PlayStore tester(folder.path("tester"));
    const PlayStore designer(folder.path("designer"));
    REQUIRE(tester.add(played, *demo.chart));
    REQUIRE(tester.put({.signature = "Zoë"}));
    REQUIRE(tester.saveResults({}, folder.path("results")));
    CHECK(designer.addResults(folder.path("results")) == "Zoë");

    const Replay arrived = designer.load().replays.at(0);
    CHECK(arrived.tester == "Zoë");
    const std::unique_ptr<Play> again = designer.chartOf(arrived).value()->play(arrived.conditions).value();
    playUpTo(*again, arrived.inputs, arrived.reached);
    CHECK(replayOf(*again, {}).mishaps == played.mishaps);
    CHECK(again->tally().caught == played.caught);
}

TEST_CASE("A playtest carries the seed and the companions of its level") {
    const Scratch folder;
    Workspace workspace = workspaceFrom(levelHead + "4,pattern,easy,4,6\n");
    const Companions companions{{"b.asset", "second"}, {"a.asset", "first"}};
    workspace.setCircumstances({7, {{"4", "b"}}, std::make_shared<Companions>(companions)});
    const auto path =
        folder.write("a.tactus-playtest", Archive().with(gatherPlaytest(workspace, {}, {}), {})->bytes());

    const Workspace opened = openWorkspace(path).value();
    CHECK(opened.chart().document().toBytes() == workspace.chart().document().toBytes());
    CHECK(opened.chart().circumstances().seed == 7);
    CHECK(opened.chart().circumstances().picks == workspace.chart().circumstances().picks);
    CHECK(std::ranges::equal(*opened.chart().circumstances().companions, companions, {}, &Member::bytes,
                             &Member::bytes));
}

TEST_CASE("Only the user's oldest plays are dropped, with the versions that nothing else needs") {
    const Scratch folder;
    const PlayStore store(folder.path("plays"));
    const auto first = levelFrom(levelHead);
    const auto second = levelFrom(levelHead + "1,arrow,up,6,normalarrow\n");
    REQUIRE(store.add({.tester = "Ann", .playedAt = 1}, *second));
    for (std::int64_t i = 0; i <= std::int64_t(mostOwnPlays); ++i)
        REQUIRE(store.add({.playedAt = 2 + i}, i == 0 ? *first : *second));
    store.dropOldPlays();
    const Records left = store.load();
    REQUIRE(left.replays.size() == mostOwnPlays + 1);
    CHECK(left.replays[1].playedAt == 3);
    CHECK(countFilesIn(store.folder()) == mostOwnPlays + 2);

    store.forget("");
    CHECK(store.chartOf(store.load().replays.at(0)));
    CHECK(countFilesIn(store.folder()) == 2);
}

TEST_CASE("Results that are damaged or from a newer Tactus are refused whole") {
    const auto [from, to, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"\"format\":1", "\"format\":3", "newer Tactus"},
        {"\"reached\":0.0", "\"reached\":1e300", "out of range"},
        {"\"format\":1", "\"format\":5e74", "out of range"},
        {"\"seed\":0", "\"seed\":-1.5", "out of range"},
        {"\"up\"", "\"fly\"", "button is unknown"},
        {"\"inputs\":", "\"inputs\"", "damaged"},
    }));
    std::string json = toJson(Replay{.inputs = {{}}});
    json.replace(json.find(from), from.size(), to);
    const Scratch folder;
    const auto results = folder.write(
        "results",
        Archive().with({{"feedback-1.json", toJson(Feedback{})}, {"play-1.json", json}}, {})->bytes());
    const PlayStore store(folder.path("plays"));
    CHECK_THAT(store.addResults(results).error(), Catch::Contains(cause));
    CHECK(store.load().feedback.empty());
}

} // namespace
} // namespace tactus
