#include "editor-core/arrows/flight.h"
#include "editor-core/arrows/game/scene.h"
#include "editor-core/editing/edits.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

/// At 120 BPM; -1 when it is not there.
double distanceOf(ArrowType type, double beat, double speed, double seconds) {
    return distanceAt({.beat = beat, .speed = speed, .kind = EventKind::Arrow, .type = type}, {0.5},
                      {seconds})
        .value_or(-1);
}

TEST_CASE("An arrow appears ten units out and reaches the goal on its beat") {
    CHECK(distanceOf(ArrowType::Normal, 8, 6, 2.499) == -1);
    CHECK(distanceOf(ArrowType::Normal, 8, 6, 2.5) == Approx(10));
    CHECK(distanceOf(ArrowType::Normal, 8, 6, 3.5) == Approx(4));
    CHECK(distanceOf(ArrowType::Normal, 8, 6, 4) == Approx(1));
    CHECK(distanceOf(ArrowType::Normal, 8, 6, 4.001) == -1);
}

TEST_CASE("An arrow too early for its speed flies faster") {
    CHECK(distanceOf(ArrowType::Normal, 1, 6, 0.25) == Approx(5.5));
    CHECK(distanceOf(ArrowType::Normal, 0, 6, 0) == Approx(1));
}

TEST_CASE("A delayed arrow halts three units short for two beats") {
    CHECK(distanceOf(ArrowType::Delayed, 8, 6, 3.5) == Approx(4));
    CHECK(distanceOf(ArrowType::Delayed, 8, 6, 4.5) == Approx(4));
    CHECK(distanceOf(ArrowType::Delayed, 8, 6, 4.75) == Approx(2.5));
    CHECK(distanceOf(ArrowType::Delayed, 8, 6, 5) == Approx(1));
}

TEST_CASE("A durable arrow bounces three units out") {
    CHECK(distanceOf(ArrowType::FastDurable, 8, 6, 4.5) == Approx(4));
    CHECK(distanceOf(ArrowType::SlowDurable, 8, 6, 4.5) == Approx(3.25));
    CHECK(distanceOf(ArrowType::SlowDurable, 8, 6, 6) == Approx(1));
}

TEST_CASE("The scene shows disguises, warnings and a paddle that is there in time") {
    const auto level =
        levelFrom(levelHead + "8,arrow,left,6,disguiseddurablearrow\n12,arrow,down,6,normalmagicarrow\n"
                              "12.25,arrow,right,6,normalarrow\n");
    CHECK(sceneAt(*level, {3}).arrows.at(0).look == ArrowType::Normal);
    CHECK(sceneAt(*level, {3.9}).arrows.at(0).look == ArrowType::Disguised);
    CHECK(sceneAt(*level, {3.4}).warnings.empty());
    CHECK(sceneAt(*level, {3.6}).warnings.at(0).side == Direction::Down);
    for (const auto& [time, angle] : {std::pair{1.0, 0}, {4, 270}, {5, 270}, {6, 180}, {6.125, 90}, {30, 90}})
        CHECK(sceneAt(*level, {time}).paddleAngle == Approx(angle).margin(15));
}

TEST_CASE("Hitsounds sound at catches") {
    const auto level = levelFrom(
        levelHead + "2,arrow,up,5,delayedarrow\n6,arrow,up,5,slowdurablearrow\n7,obstacle,0,0,wallhole\n");
    std::vector<double> times;
    for (const Sound& sound : level->soundsIn(allTime)) times.push_back(sound.time.value);
    CHECK(times == std::vector{2.0, 3.0, 5.0});
    CHECK(level->soundsIn({{4.9}, {5.1}}).size() == 1);
}

} // namespace
} // namespace tactus::arrows
