#include "tests/support/levels.h"
#include "tests/support/shared_data.h"
#include "tests/window/driver.h"
#include "widgets/arrows/details.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/markers.h"
#include "widgets/play/preview.h"
#include "widgets/timeline/layers.h"

#include <numeric>
#include <random>
#include <set>

namespace tactus {
namespace {

QWidget& previewOf(MainWindow& window) {
    const auto widgets = window.findChildren<QWidget*>();
    return **std::ranges::find_if(widgets,
                                  [](QWidget* widget) { return dynamic_cast<Preview*>(widget) != nullptr; });
}

TEST_CASE_METHOD(LevelDriver, "Each grid line is one device pixel wide, in its own column and colour",
                 "[scale]") {
    const auto [bpm, divisor, zoom] = GENERATE(table<double, int, double>({{120, 4, 168},
                                                                           {173.37, 16, 511.3},
                                                                           {91.5, 12, 222.2},
                                                                           {200, 6, 333},
                                                                           {60, 8, 87.7},
                                                                           {140, 3, 100},
                                                                           {99, 2, 50},
                                                                           {99, 1, 30}}));
    CAPTURE(bpm, divisor, zoom, window.devicePixelRatio());
    open("grid.txt", fmt::format("# BPM: {}\n# GRID START: 0.0371\n900,arrow,up,5,normalarrow\n", bpm));
    // An odd margin starts the timeline between two device pixels.
    window.centralWidget()->setContentsMargins(3, 1, 0, 0);
    editor().setDivisor(divisor);
    timeline().setZoom(zoom);
    timeline().centreOn({61.234});
    settle();

    const QImage shot = window.grab().toImage();
    const double scale = window.devicePixelRatio();
    const QPoint corner = timeline().mapTo(&window, QPoint()) * scale;
    const Viewport view = timeline().viewport();
    const int end = int(timeline().width() * scale) - 1;

    std::map<int, QRgb> expected;
    for (int tick = 0; tick < 400 * divisor; ++tick) {
        const double seconds = 0.0371 + tick * 60 / bpm / divisor;
        const auto column = int(std::llround(seconds * zoom * scale) - view.origin);
        if (column < view.gutter || column >= end) continue;
        expected[column] = gridColour(tick % (4 * divisor) == 0 ? 0 : divisor / std::gcd(tick, divisor));
    }
    REQUIRE(expected.size() > 30);
    for (const int row : {view.waveform.from + 5, view.field.from + 9, view.field.to - 6}) {
        std::map<int, QRgb> found;
        for (int column = view.gutter; column < end; ++column) {
            const QRgb pixel = shot.pixel(corner + QPoint(column, row));
            if (pixel != colour::field && pixel != colour::waveformBack) found[column] = pixel;
        }
        CHECK(found == expected);
    }
}

TEST_CASE("Each of the common divisors has a colour of its own") {
    std::set<QRgb> colours;
    for (const int divisor : {0, 1, 2, 3, 4, 6, 8, 12, 16}) colours.insert(gridColour(divisor));
    CHECK(colours.size() == 9);
}

TEST_CASE_METHOD(LevelDriver, "The waveform shows a click in the column of its time", "[scale]") {
    folder.writeClicks("level.wav", 3, {1.3117});
    openEvents("");
    const QImage shot = timeline().grab().toImage();
    const Viewport view = timeline().viewport();
    std::vector<int> columns;
    for (int column = 0; column < shot.width(); ++column) {
        if (shot.pixel(column, view.waveform.middle() - view.waveform.size() / 6) == colour::waveformPeak)
            columns.push_back(column);
    }
    CHECK(columns == std::vector{view.along({1.3117})});
}

TEST_CASE_METHOD(LevelDriver, "Details never overlap, and say more as the zoom allows", "[scale]") {
    std::mt19937 random(5);
    std::string lines;
    for (int i = 0; i < 150; ++i) {
        lines += fmt::format("{},arrow,{},6.5,{}\n", double(random() % 400) / 8,
                             arrows::directionNames[random() % 4 * 2], arrows::arrowTypeNames[random() % 7]);
    }
    openEvents(lines + "60,arrow,left,7.5,delayedarrow\n61.5,arrow,up,5,normalarrow\n");
    const auto labels = [&] {
        QImage image(1, 1, QImage::Format_RGB32);
        return arrows::layOutDetails(Canvas(image, window.devicePixelRatio()), timeline().viewport(),
                                     arrows::levelOf(editor()));
    };
    window.resize(1920, 1080);
    settle();
    timeline().centreOn({30});
    std::vector<std::string> texts;
    for (const arrows::DetailLabel& label : labels()) {
        if (editor().chart().spanOf(label.arrow).start == Beat{60}) texts.push_back(label.text);
    }
    CHECK(texts == std::vector<std::string>{"left", "Delayed", "beat 60", "speed 7.5", "gap 1 1/2"});

    window.resize(1366, 768);
    for (const char* directions : {"4", "8"}) {
        fill("directions", directions);
        for (const double zoom : {20, 45, 90, 170, 400, 1200}) {
            timeline().setZoom(zoom);
            timeline().centreOn({10});
            const std::vector<arrows::DetailLabel> shown = labels();
            REQUIRE_FALSE(shown.empty());
            for (auto label = shown.begin(); label != shown.end(); ++label)
                REQUIRE(std::none_of(shown.begin(), label,
                                     [&](const auto& other) { return other.rect.intersects(label->rect); }));
        }
    }
}

TEST_CASE_METHOD(LevelDriver, "The preview is a function of the song's time, whichever way it was reached") {
    openEvents("4,arrow,up,5,normalarrow\n5,arrow,left,5,slowdurablearrow\n");
    const auto previewAt = [&](double seconds) {
        transport().scrub({seconds});
        return previewOf(window).grab().toImage();
    };
    const QImage forward = previewAt(2.1);
    CHECK(previewAt(3.3) != forward);
    CHECK(previewAt(2.1) == forward);
}

TEST_CASE_METHOD(LevelDriver, "Every real level shows, previews and saves byte for byte") {
    const auto levels = sharedData("levels");
    if (!levels) return;
    const auto hasColour = [](QWidget& widget, QRgb wanted) {
        const QImage image = widget.grab().toImage().convertToFormat(QImage::Format_RGB32);
        return std::ranges::count(std::span(reinterpret_cast<const QRgb*>(image.constBits()),
                                            image.width() * image.height()),
                                  wanted) > 30;
    };
    for (const auto& entry : std::filesystem::directory_iterator(*levels)) {
        if (entry.path().extension() != ".txt") continue;
        CAPTURE(entry.path());
        const std::string bytes = readFile(entry.path(), mostChartBytes).value();
        const std::string name = entry.path().filename();
        open(name, bytes);
        CHECK(hasBanner("song"));
        CHECK(transport().metronomeIsOn());

        const QRgb firstArrow = arrows::colourOf(eventsOf(arrows::levelOf(editor())).at(0).direction);
        press("Home Z Left");
        CHECK(hasColour(timeline(), firstArrow));
        CHECK(hasColour(previewOf(window), firstArrow));

        press("Ctrl+A K Ctrl+S");
        CHECK(folder.read(name) != bytes);
        press("J Ctrl+S");
        CHECK(folder.read(name) == bytes);
    }
}

} // namespace
} // namespace tactus
