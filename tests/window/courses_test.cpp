#include "editor-core/arrows/game/rush.h"
#include "tests/support/levels.h"
#include "tests/window/play_driver.h"
#include "widgets/arrows/scene_painting.h"

#include <QSettings>

namespace tactus::arrows {
namespace {

TEST_CASE("Every course fills a canvas of any shape, and moves") {
    const courses::Game& game = courses::games()[GENERATE(range(0, int(courses::games().size())))];
    const QSize size = GENERATE(QSize(1366, 768), QSize(200, 180), QSize(201, 900), QSize(2500, 333));
    const auto level = levelFrom(levelHead + fmt::format("4,obstacle,32,4,{},7\n", game.name));
    constexpr QRgb unpainted = 0xff01fe02;
    QImage before;
    for (const double time : {2.0, 2.1, 3.0, 7.3, 12.0, 17.5, 17.9}) {
        CAPTURE(game.name, size.width(), time);
        QImage image(size, QImage::Format_RGB32);
        image.fill(unpainted);
        {
            Canvas canvas(image, 1);
            paintScene(canvas, *level, {}, sceneAt(*level, {time}));
        }
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
        CHECK(std::ranges::count(pixels, unpainted) == 0);
        CHECK(image != std::exchange(before, image));
    }
}

TEST_CASE_METHOD(LevelDriver, "A course is resized by its end, and set in the inspector") {
    openEvents("0,obstacle,8,2,runner,7\n");
    drag(at(8, Challenges) - QPoint(3, 0), at(10, Challenges));
    CHECK(events() == "0,obstacle,10,2,runner,7\n");
    fill("difficulty", "4");
    CHECK(events() == "0,obstacle,10,4,runner,7\n");
}

TEST_CASE_METHOD(LevelDriver, "A course is placed with the challenge tool") {
    openEvents("");
    press("3");
    fill("challenge", "Runner", "options");
    fill("course-length", "16", "options");
    click(at(4, Challenges));
    CHECK(events() == "4,obstacle,16,0,runner\n");
}

TEST_CASE_METHOD(Playing<LevelDriver>,
                 "A course played alone keeps a best score, and leaves the open chart be") {
    if (GENERATE(false, true))
        open("map.osu", "osu file format v14\n\n[General]\nMode: "
                        "2\n\n[TimingPoints]\n0,500,4,1,0,100,1,0\n\n[HitObjects]\n");
    else
        openEvents("2,arrow,up,6,normalarrow\n");
    QSettings().remove("endless");
    const std::string before = text();
    const Seconds playhead = transport().position();
    command("Endless runner");
    REQUIRE(session() != nullptr);
    playUntil(0.2);
    hold(Qt::Key_Space);
    waitUntil([&] { return !dynamic_cast<const Rush&>(play()).scene().course->world->player.isOnGround; });
    letGo(Qt::Key_Space);

    // The perfect player's first round, without the wait.
    auto& rush = const_cast<Play&>(play()); // NOLINT(*-const-cast)
    playUpTo(rush, rush.chart().autoplay({.start = {1}, .end = Seconds{30}}), {30});
    const qint64 score = play().tally().score;
    REQUIRE(score > 0);
    press("R");
    CHECK(window.playMode().tags() ==
          QStringList{"Round 1", "Best " + QLocale(QLocale::English).toString(score)});
    press("F2");
    CHECK(session() == nullptr);
    CHECK(QSettings().value("endless/best-runner").toLongLong() == score);
    CHECK(log().records().replays.empty());
    CHECK(transport().position() == playhead);
    CHECK(text() == before);
}

} // namespace
} // namespace tactus::arrows
