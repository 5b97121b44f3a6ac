#include "tests/support/levels.h"
#include "widgets/arrows/scene_painting.h"
#include "widgets/arrows/stage/stage.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

TEST_CASE("Every hazard is painted where it hurts") {
    const Challenge& challenge = challenges()[GENERATE(range(0, 32))];
    const auto level = levelFrom(levelHead + "4,obstacle,0,0," + challenge.name);
    const auto pictureOf = [&](const Scene& scene) {
        QImage image(390, 390, QImage::Format_RGB32);
        Canvas canvas(image, 1);
        paintScene(canvas, *level, {}, scene);
        return image;
    };
    int harmful = 0;
    for (const double time : {3.9, 6.3, 8.7}) {
        CAPTURE(challenge.name, time);
        Scene scene = sceneAt(*level, {time});
        const QImage with = pictureOf(scene);
        const std::vector<Hazard> hazards = std::exchange(scene.hazards, {});
        const QImage without = pictureOf(scene);
        for (const Hazard& hazard : hazards) {
            const Gauge gauge(hazard.outlineAt(scene.time));
            for (int i = 0; i < 130 * 130 && hazard.arms <= scene.time; ++i) {
                const QPoint pixel(i % 130 * 3, i / 130 * 3);
                const Point place =
                    Point{pixel.x() - 194.5, 194.5 - pixel.y()} * (Stage::shownDistance / 195);
                const bool isUnderPlayer = place.length() < 1.2 || (place - scene.player).length() < 0.4;
                if (isUnderPlayer || gauge.distanceTo(place) > -0.05) continue;
                ++harmful;
                REQUIRE(with.pixel(pixel) != without.pixel(pixel));
            }
        }
    }
    CHECK((harmful > 0) == !challenge.parts.empty());
}

} // namespace
} // namespace tactus::arrows
