#include "editor-core/editing/edits.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

/// A character a half beat: U, R, D, L, in lower case for an inverse arrow, or anything else for a rest.
std::unique_ptr<Level> levelOfRhythm(std::string_view rhythm) {
    std::string text = levelHead;
    for (std::size_t i = 0; i < rhythm.size(); ++i) {
        if (const std::size_t side = std::string_view("URDLurdl").find(rhythm[i]);
            side != std::string_view::npos)
            text += fmt::format("{},arrow,{},{},{}\n", double(i) / 2, directionNames[side % 4 * 2], 4 + i % 5,
                                side < 4 ? "normalarrow" : "inversearrow");
    }
    return levelFrom(text);
}

/// Where the figure from one half beat to another comes, in half beats.
std::vector<double> similarStarts(const Level& level, double from, double to) {
    std::vector<double> starts;
    for (const Selection& place : level.findSimilar(Selection(level.eventsIn({{from / 4}, {to / 4}}))))
        starts.push_back(startsOf(level, place).start.value * 2);
    return starts;
}

TEST_CASE("A figure of arrows is found turned and mirrored, at any speed") {
    //                                itself  turned  mirrored both    rhythm  turns   type
    const auto level = levelOfRhythm("UUR.D...RRD.L...UUL.D...LLD.R...UU.RD...UUR.U...UUr.D");
    CHECK(similarStarts(*level, 0, 4) == std::vector<double>{0, 8, 16, 24});
    CHECK(similarStarts(*level, 32, 36) == std::vector<double>{32});
    CHECK(level->findSimilar({}).empty());
}

TEST_CASE("Places never overlap, and the selected one is among them") {
    CHECK(similarStarts(*levelOfRhythm("UUUUUUUUUUU"), 4, 6) == std::vector<double>{0, 4, 7});
    CHECK(similarStarts(*levelOfRhythm("UUUUUR..UUR"), 8, 10) == std::vector<double>{3, 8});
}

TEST_CASE("Events on one beat match in any order of their lines") {
    const auto level = levelFrom(
        levelHead + "0,arrow,up,6,inversearrow\n0,arrow,right,6,inversearrow\n0,obstacle,0,0,wallhole\n"
                    "8,obstacle,0,0,wallhole\n8,arrow,up,6,inversearrow\n8,arrow,left,6,inversearrow\n"
                    "16,obstacle,0,0,simon\n16,arrow,up,6,inversearrow\n16,arrow,left,6,inversearrow\n");
    CHECK(similarStarts(*level, 0, 0) == std::vector<double>{0, 16});
}

TEST_CASE("A long figure that nearly matches everywhere is found in a huge level") {
    const auto level = levelOfRhythm(std::string(30'000, 'U') + "R" + std::string(69'998, 'D') + "R");
    CHECK(similarStarts(*level, 0, 30'000) == std::vector<double>{0, 69'999});
}

} // namespace
} // namespace tactus::arrows
