#include "editor-core/timing/grid.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

const TempoMap twoTempos({{.start = {0}, .beatLength = {0.5}}, {.start = {1.9}, .beatLength = {0.4}}});

std::vector<int> divisorsOf(const std::vector<GridLine>& lines) {
    std::vector<int> divisors(lines.size());
    std::ranges::transform(lines, divisors.begin(),
                           [](const GridLine& line) { return line.startsBar ? 0 : line.divisor; });
    return divisors;
}

TEST_CASE("Beats and seconds convert both ways across a tempo change") {
    CHECK(twoTempos.beatAt({2.3}).value == Approx(4.8));
    CHECK(twoTempos.secondsAt({4.8}).value == Approx(2.3));
    CHECK(twoTempos.secondsAt({-1}).value == Approx(-0.5));
}

TEST_CASE("Nothing snaps or steps to a tick beyond a tempo change") {
    CHECK(snap(twoTempos, {1.88}, 1).value == Approx(1.9));
    CHECK(step(twoTempos, {1.5}, 1, 1).value == Approx(1.9));
    CHECK(step(twoTempos, {1.5}, 1, 2).value == Approx(2.3));
    CHECK(step(twoTempos, {2.3}, 1, -1).value == Approx(1.9));
    CHECK(step(twoTempos, {2.3}, 1, -2).value == Approx(1.5));
}

TEST_CASE("A step from between ticks goes to the nearer one that way") {
    CHECK(step(TempoMap(), {0.3}, 4, 1).value == Approx(0.375));
    CHECK(step(TempoMap(), {0.3}, 4, -1).value == Approx(0.25));
}

TEST_CASE("A grid line has the divisor of its fraction in lowest terms") {
    CHECK(divisorsOf(gridLines(TempoMap(), {{0}, {0.5}}, 8, {0.001})) ==
          std::vector{0, 8, 4, 8, 2, 8, 4, 8, 1});
    CHECK(divisorsOf(gridLines(TempoMap(), {{0}, {0.25}}, 12, {0.001})) ==
          std::vector{0, 12, 6, 4, 3, 12, 2});
}

TEST_CASE("The grid thins as it crowds") {
    CHECK(divisorsOf(gridLines(TempoMap(), {{0}, {1}}, 16, {0.2})) == std::vector{0, 2, 1, 2, 1});
    const std::vector<GridLine> far = gridLines(TempoMap(), {{1}, {17}}, 16, {5});
    REQUIRE(far.size() == 2);
    CHECK(far[0].bar == 4);
    CHECK(far[1].time.value == Approx(16));
}

TEST_CASE("Times, bars and fractions read as people expect") {
    CHECK(clockText({83.4564}) == "01:23.456");
    CHECK(clockText({59.9996}) == "01:00.000");
    CHECK(barText(TempoMap(), {2.5}) == "2.2");
    CHECK(barText(twoTempos, {1.9}) == "2.1");
    CHECK(fractionText({1.0 / 3}) == "1/3");
    CHECK(fractionText({1.75}) == "1 3/4");
    CHECK(fractionText({0.37}) == "0.37");
}

} // namespace
} // namespace tactus
