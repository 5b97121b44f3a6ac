#include "editor-core/catch/game/catch_play.h"
#include "tests/window/map_driver.h"
#include "widgets/catch/fruit_sprites.h"

#include <catch2/catch.hpp>

namespace tactus {
namespace {

/// A walk, a dash, a hyperdash, and a last fruit that cannot be caught with the one before.
const std::string routeObjects = "100,192,500,5,0\n200,192,1000,1,0\n440,192,1250,1,0\n20,192,1500,1,0\n"
                                 "100,192,2500,5,0\n400,192,2500,1,0\n";

QImage paintedBy(const std::function<void(Canvas&)>& paint) {
    QImage image(960, 540, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    Canvas canvas(image, 1);
    paint(canvas);
    return image;
}

QImage previewAt(const ChartView& view, double time) {
    return paintedBy([&](Canvas& canvas) { view.paintPreview(canvas, osu::songTime(time)); });
}

/// How many pixels of that colour the timeline has between two beats.
int routePixels(MapDriver& driver, QRgb tint, double from, double to) {
    const QImage shot = driver.timeline().grab().toImage();
    const QRect area(driver.at(to, 0), driver.at(from, osu::fieldWidth));
    int count = 0;
    for (int y = area.top(); y < area.bottom(); ++y) {
        for (int x = area.left(); x < area.right(); ++x) count += int(shot.pixel(x, y) == tint);
    }
    return count;
}

TEST_CASE_METHOD(MapDriver, "The route shows dashes and hyperdashes where they are, and follows a drag") {
    const QRgb dash = osu::colourOf(osu::Movement::Dash);
    const QRgb hyper = osu::colourOf(osu::Movement::Hyperdash);
    openObjects(routeObjects);
    CHECK(routePixels(*this, dash, 0, 4) == 0);
    press("Shift+I");
    CHECK(routePixels(*this, dash, 1, 1.9) == 0);
    CHECK(routePixels(*this, dash, 2, 2.45) > 100);
    CHECK(routePixels(*this, hyper, 1, 2.4) == 0);
    CHECK(routePixels(*this, hyper, 2.55, 3) > 100);
    CHECK(routePixels(*this, colour::error, 4.7, 5.3) > 10);

    waitUntil([&] { return view().isRouteUpToDate(); });
    dragThrough({at(2.5, 440), at(2.5, 300), at(2.5, 130)});
    CHECK_FALSE(view().isRouteUpToDate());
    CHECK(routePixels(*this, dash, 1, 3) == 0);
    CHECK(routePixels(*this, hyper, 1, 3) == 0);
    press("Esc");
    CHECK(routePixels(*this, hyper, 2.55, 3) > 100);
}

TEST_CASE_METHOD(MapDriver, "The preview of a map, scrubbed either way, is the picture of its autoplay") {
    openObjects(routeObjects + "50,0,3000,6,0,L|400:0,1,350\n256,192,4500,12,0,5500\n");
    if (GENERATE(false, true)) command("View with Hard Rock");
    previewAt(view(), 0);
    waitUntil([&] { return view().isRouteUpToDate(); });

    const Conditions conditions{.start = {-1}, .mods = view().modsForPlay(), .noFail = true};
    const std::vector<Input> inputs = map().autoplay(conditions);
    const std::unique_ptr<Play> play = map().play(conditions).value();
    std::span<const Input> rest = inputs;
    std::vector<std::pair<double, QImage>> frames;
    for (int time = 3; time < 6000; time += 170) {
        rest = playUpTo(*play, rest, osu::songTime(time));
        frames.emplace_back(time, paintedBy([&](Canvas& canvas) { view().paintPlay(canvas, *play); }));
    }
    CHECK(frames[5].second != frames[6].second);
    for (const auto& [time, frame] : frames | std::views::reverse) {
        CAPTURE(time);
        CHECK(previewAt(view(), time) == frame);
    }
}

TEST_CASE_METHOD(MapDriver, "The View menu's mods are those of play, and Hidden hides only near the plate") {
    openObjects("256,192,2000,1,0\n");
    const QImage empty = previewAt(view(), 0);
    const QImage high = previewAt(view(), 1500);
    CHECK(high != empty);
    CHECK(previewAt(view(), 1700) != empty);
    command("View with Hidden");
    CHECK(previewAt(view(), 1500) == high);
    CHECK(previewAt(view(), 1700) == empty);

    command("View with Easy");
    command("Play with Double Time");
    CHECK(view().modsForPlay() == "EZ,HD,DT");
    command("Play with Half Time");
    command("View with Hard Rock");
    CHECK(view().modsForPlay() == "HR,HD,HT");
    command("Play with Half Time");
    CHECK(view().modsForPlay() == "HR,HD");
}

} // namespace
} // namespace tactus
