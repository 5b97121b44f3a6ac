#include "editor-core/document/rating.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

/// 64 arrows from beat 4 that go to and fro between up and one other side.
struct Shuttle {
    double gap = 1;
    std::string side = "right";
    double speed = 6;
    std::string type = "normalarrow";
    std::string more;

    Rating rating() const {
        std::string text = levelHead + more;
        for (int i = 0; i < 64; ++i)
            text += fmt::format("{},arrow,{},{},{}\n", 4 + i * gap, i % 2 == 0 ? "up" : side, speed, type);
        return levelFrom(text)->rating({});
    }
    double value() const { return rating().value; }
};

TEST_CASE("A level's difficulty rises with density, turn size and speed") {
    const auto rises = [](const std::vector<Shuttle>& levels) {
        for (std::size_t i = 1; i < levels.size(); ++i) CHECK(levels[i - 1].value() < levels[i].value());
    };
    rises({{.gap = 4}, {.gap = 2}, {.gap = 1}, {.gap = 0.5}, {.gap = 0.25}});
    rises({{.side = "up"}, {.side = "up-right"}, {.side = "right"}, {.side = "down-left"}, {.side = "down"}});
    rises({{.speed = 3}, {.speed = 6}, {.speed = 6.5}, {.speed = 10}});
    CHECK(Shuttle{.side = "left"}.value() == Shuttle{.side = "right"}.value());
}

TEST_CASE("Each special arrow makes a level harder") {
    for (const std::string_view type : std::span(arrowTypeNames).subspan(1)) {
        CAPTURE(type);
        CHECK(Shuttle{.type = std::string(type)}.value() > Shuttle{}.value() * 1.05);
    }
}

TEST_CASE("Strain is as the manual works it out") {
    // Quarter turns every half second.
    CHECK(Shuttle{}.rating().highestIn({{20}, {25}}) == Approx(1.7 / (1 - std::sqrt(0.2))));
    CHECK(Shuttle{}.rating().highestIn({{0}, {1.4}}) == 0);
    CHECK(Shuttle{.more = "8,arrow,up,6,normalarrow\n"}.value() == Shuttle{}.value());
}

TEST_CASE("Pattern blocks and challenges count towards difficulty") {
    const auto rate = [](const std::string& events) { return levelFrom(levelHead + events)->rating({}); };
    CHECK(rate("").strains.empty());
    CHECK(rate("4,pattern,easy,4,6").value > 0);
    CHECK(rate("4,pattern,hard,4,6").value > rate("4,pattern,easy,4,6").value);

    const Rating dodging = rate("4,obstacle,0,0,simplelanedodger");
    CHECK(dodging.highestIn({{15}, {16}}) > rate("4,obstacle,0,0,blackhole").highestIn({{15}, {16}}));
    const TimeSpan inside{{10}, {15}};
    CHECK(Shuttle{.more = "4,obstacle,0,0,simplelanedodger\n"}.rating().highestIn(inside) >
          dodging.highestIn(inside) + Shuttle{}.rating().highestIn(inside));
}

TEST_CASE("A stray event far beyond the song leaves the graph small") {
    const Rating rating =
        levelFrom("# BPM: 1\n1,arrow,up,1e300,normalarrow\n9999999,arrow,up,6,normalarrow")->rating({});
    CHECK(rating.strains.size() < 200);
    CHECK(std::isfinite(rating.value));
}

} // namespace
} // namespace tactus::arrows
