#include "editor-core/document/rating.h"
#include "tests/catch/maps.h"
#include "tests/cli/run_cli.h"
#include "tests/support/shared_data.h"

#include <fstream>

namespace tactus::osu {

TEST_CASE("info gives the published stars, and those of the table") {
    const auto folder = sharedData("osu/catch");
    if (!folder) return;
    const auto stars = [&](const std::string& name, const std::string& mods) {
        std::vector<std::string> call{"info", *folder / name, "--json"};
        if (mods != "-") call.insert(call.end(), {"--mods", mods});
        return runCli(call).json()["stars"].get<double>();
    };
    CHECK(std::abs(stars("diffcalc-test.osu", "-") - 4.039861734717169) < 1e-9);
    CHECK(std::abs(stars("diffcalc-test.osu", "DT") - 5.1527173897800873) < 1e-9);

    std::ifstream table(*folder / "stars.tsv");
    int rows = 0;
    for (std::string row; std::getline(table, row);) {
        std::string name;
        std::string mods;
        double expected = 0;
        if (!(std::istringstream(row) >> name >> mods >> expected)) continue;
        CHECK(std::abs(stars(name, mods) - expected) < 1e-6);
        ++rows;
    }
    CHECK(rows >= 5);
}

TEST_CASE("A map's strain lies where it is in the song, at any rate") {
    std::string jumps;
    for (int i = 0; i < 40; ++i) jumps += fruitLines({{30'000 + i * 250, 100 + i % 2 * 200}});
    const auto map = readMap(mapText(steady120, fruitLines({{1000, 100}, {2000, 100}}) + jumps));
    const Rating rating = map->rating(GENERATE("", "DT", "HT", "HR"));
    CHECK(rating.highestIn({{0}, {28.8}}) == 0);
    CHECK(rating.highestIn({{38}, {39}}) > rating.value);
    CHECK(rating.end().value == Approx(40.3).margin(0.7));
}

} // namespace tactus::osu
