#include "editor-core/catch/conversion/scatter.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/stars.h"
#include "tests/catch/generated_map.h"
#include "tests/catch/maps.h"
#include "tests/support/shared_data.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace tactus::osu {
namespace {

std::vector<Lines> rowsOf(const std::filesystem::path& table) {
    std::vector<Lines> rows;
    std::ifstream file(table);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with('#') || line.starts_with("map\t")) continue;
        rows.emplace_back();
        for (CellReader cells(line, '\t'); cells.hasMore();) rows.back().emplace_back(cells.next());
    }
    return rows;
}

Mods modsNamed(const std::string& name) {
    return must(parseMods(name == "-" ? "" : name));
}

Map mapAt(const std::filesystem::path& path) {
    return dynamic_cast<const Map&>(*must(openMap(path)).chart);
}

Path pathOf(const std::string& points, int version = 14) {
    const std::string text = "0,0,0,2,0," + points + ",1";
    Path path;
    Budget budget;
    REQUIRE(path.readControlPoints(parseObject(text, version), version));
    path.flatten(0, budget);
    return path;
}

std::vector<Movement> movementsOf(std::initializer_list<int> xs) {
    std::string lines;
    int time = 1000;
    for (const int x : xs) lines += fruitLines({{time += 167, x}});
    std::vector<Movement> movements;
    for (const Falling& object : allFalling(*readMap(mapText("0,333.333333333333\n", lines))))
        movements.push_back(object.movement);
    movements.pop_back();
    return movements;
}

} // namespace

TEST_CASE("Every shared case converts as the game converts it") {
    const auto folder = sharedData("osu/catch");
    if (!folder) return;
    const std::vector<Lines> cases = rowsOf(*folder / "cases.tsv");
    REQUIRE(!cases.empty());
    for (const Lines& row : cases) {
        INFO(row[0]);
        std::vector<Falling> ours = allFalling(mapAt(*folder / row[0]), modsNamed(row[2]));
        std::ranges::stable_sort(ours, {}, &Falling::ownerIndex);
        const auto expected = nlohmann::json::parse(std::ifstream(*folder / row[1]));
        std::size_t next = 0;
        for (const auto& mapping : expected["Mappings"]) {
            for (const auto& object : mapping["Objects"]) {
                REQUIRE(next < ours.size());
                REQUIRE(ours[next].mapTime == Approx(object["StartTime"].get<double>()).margin(3));
                REQUIRE(ours[next].x == Approx(object["Position"].get<double>()).margin(3));
                REQUIRE(ours[next++].isHyper() == object["HyperDash"].get<bool>());
            }
        }
        CHECK(next == ours.size());
    }
}

TEST_CASE("Stars and max combo are the game's") {
    const auto folder = sharedData("osu/catch");
    if (!folder) return;
    const Map published = mapAt(*folder / "diffcalc-test.osu");
    CHECK(published.objects().counts().combo() == 127);
    CHECK(starRating(published) == Approx(4.039861734717169).epsilon(1e-12));
    CHECK(starRating(published, {.rate = 1.5}) == Approx(5.1527173897800873).epsilon(1e-12));
    for (const Lines& row : rowsOf(*folder / "stars.tsv")) {
        const Map map = mapAt(*folder / row[0]);
        CHECK(starRating(map, modsNamed(row[1])) == Approx(std::stod(row[2])).margin(1e-6).epsilon(0));
        CHECK(map.objects().counts().combo() == std::stoul(row[3]));
    }
}

TEST_CASE("Any span of a map falls as it does in the whole") {
    std::vector maps{*readMap(generatedMap(3000, 50))};
    std::string stack;
    for (int i = 0; i < 2000; ++i) stack += fruitLines({{i * (i < 1000 ? 3 : 90), i < 1000 ? i / 2 : 200}});
    maps.push_back(*readMap(mapText(steady120, "256,192,0,8,0,150000\n" + stack)));
    std::mt19937 random(5);
    for (const Map& map : maps) {
        for (const Mods& mods : {Mods{}, Mods{.hardRock = true}, Mods{.easy = true, .mirror = true}}) {
            const std::vector<Falling> whole = allFalling(map, mods);
            for (int i = 0; i < 200; ++i) {
                const Seconds start = whole[random() % whole.size()].time() - Seconds{0.0103};
                const TimeSpan span{start, start + Seconds{double(random() % 3000) / 1000 + 0.0001}};
                std::vector<Falling> part;
                std::ranges::copy_if(whole, std::back_inserter(part), [&](const Falling& object) {
                    return TimeSpan{span.start - instant, span.end + instant}.contains(object.time());
                });
                REQUIRE(fallingIn(map, span, mods) == part);
                REQUIRE(roughCountIn(map, span) >= part.size());
            }
        }
        CHECK(outlineIn(map, {{0}, {600}}, 100).size() <= 100);
    }
}

TEST_CASE("The random draws are the game's, in order or not") {
    Scatter inOrder;
    CHECK(inOrder.draw(0) == 274'941'776);
    CHECK(inOrder.draw(3) == 4'075'547'577);
    for (std::uint64_t index = 4; index < 1'234'567; ++index) inOrder.draw(index);
    CHECK(inOrder.draw(1'234'567) == Scatter().draw(1'234'567));
    CHECK(inOrder.draw(1) == 2'661'595'948);

    const std::vector<Falling> bananas = allFalling(*readMap(mapText(steady120, "256,192,0,8,0,400\n")));
    CHECK(bananas.size() == 5);
    CHECK(bananas[1].x == Approx(482.882).margin(0.001));
}

TEST_CASE("Paths are flattened as the game flattens them") {
    const Path bezier = pathOf("B|100:0|100:100");
    CHECK(bezier.vertices().size() == 65);
    CHECK(bezier.length() == Approx(162.3185).margin(1e-4));
    CHECK(bezier.xAt(0.5) == Approx(75));
    const Path catmull = pathOf("C|100:50|50:150");
    CHECK(catmull.vertices().size() == 200);
    CHECK(catmull.length() == Approx(228.2923).margin(1e-4));
    CHECK(catmull.xAt(0.5) == Approx(100.0154).margin(1e-4));

    CHECK(pathOf("B|100:0|100:0|100:100").length() == 200);
    CHECK(pathOf("P|50:0|100:0").isStraight());
    CHECK(pathOf("P|50:50|100:0").length() == Approx(157.08).margin(0.2));
    CHECK(pathOf("B1|100:0|100:100|0:100", 128).length() == 300);
    CHECK(pathOf("B2|100:0|100:100|0:100", 128).vertices() ==
          pathOf("B|100:0|100:50|100:50|100:100|0:100").vertices());
    CHECK(pathOf("L|L|100:0|100:100", 128).length() == 200);
}

TEST_CASE("Movements are classed as mappers' checkers class them") {
    using enum Movement;
    const auto [x, movement] = GENERATE(table<int, Movement>({{48, Stand},
                                                              {49, Walk},
                                                              {130, Walk},
                                                              {131, Dash},
                                                              {218, Dash},
                                                              {219, EdgeDash},
                                                              {223, EdgeDash},
                                                              {224, Hyperdash}}));
    CHECK(movementsOf({0, x}) == std::vector{movement});

    const std::unique_ptr<Map> lone =
        readMap(mapText("0,333.333333333333\n", fruitLines({{1000, 0}, {1100, 400}})));
    const Reach reach = reachAt(*lone, songTime(1167), {lone->objects().order().back().id}).value();
    const Zones zones = reach.zones();
    CHECK(reach.moveTo(x).movement == movement);
    CHECK(zones.stand.contains(x) == (movement <= Stand));
    CHECK(zones.walk.contains(x) == (movement <= Walk));
    CHECK(zones.dash.contains(x) == (movement <= Dash));
    CHECK(zones.edgeDash.contains(x) == (movement <= EdgeDash));
}

TEST_CASE("What came before counts in a movement's class") {
    using enum Movement;
    CHECK(movementsOf({0, 200, 400}) == std::vector{Dash, Hyperdash});
    CHECK(movementsOf({0, 200, 0}) == std::vector{Dash, Dash});
    CHECK(movementsOf({0, 120, 240, 360}) == std::vector{Walk, Walk, Dash});
}

TEST_CASE("Combos start at the first object, and after a shower or a break") {
    const std::unique_ptr<Map> map = readMap(mapText(
        steady120, "0,0,0,1,0\n0,0,500,1,0\n0,0,1000,12,0,1050\n0,0,2000,1,0\n0,0,2500,37,0\n0,0,9000,1,0\n",
        "2,3000,8000\n"));
    std::vector<Combo> combos;
    for (const PlacedObject& object : objectsIn(*map, allTime)) combos.push_back(object.combo);
    CHECK(combos == std::vector<Combo>{{1, 1}, {1, 2}, {1, 3}, {2, 1}, {5, 1}, {6, 1}});
    CHECK(map->header().comboColour(1) == Colour{0, 202, 0});
}

TEST_CASE("The playfield's sizes follow the settings and the mods") {
    const std::unique_ptr<Map> map = readMap(mapText(steady120));
    CHECK(map->playfield().catchWidth == Approx(97.356));
    CHECK(map->playfield().fallTime.value == Approx(0.75));
    CHECK(map->playfield({.easy = true}).catchWidth == Approx(121.268));
    CHECK(map->playfield({.hardRock = true}).fallTime.value == Approx(0.45));
    CHECK(map->tempo().secondsAt({0}).value == Approx(0.02));
    CHECK_FALSE(parseMods("HR,EZ"));
}

} // namespace tactus::osu
