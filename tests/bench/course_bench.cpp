#include "editor-core/arrows/game/rush.h"
#include "tests/bench/table.h"
#include "tests/support/levels.h"
#include "widgets/arrows/scene_painting.h"

namespace tactus::bench {

void benchCourses(const Table& table) {
    using namespace arrows;
    for (const courses::Game& game : courses::games()) {
        const std::string subject = fmt::format("Course of 32 beats, {}", game.name);
        if (!table.wants(subject)) continue;
        table.time(subject + ": generate and prove", 16, 50, [&](int run) {
            const courses::Course course(
                {.game = &game, .length = {16}, .difficulty = 5, .seed = std::uint64_t(run)});
        });
        const auto level = levelFrom(levelHead + fmt::format("0,obstacle,32,5,{},7\n", game.name));
        const std::vector<Input> inputs = level->autoplay({});
        table.time(subject + ": play it through", 0.5, 200, [&](int) {
            Rush play(borrowed(*level), {});
            playUpTo(play, inputs, endOfPlay);
        });
        table.time(subject + ": scrub", 1, 200, [&](int run) { sceneAt(*level, {run * 37 % 160 / 10.0}); });
        QImage image(1920, 1080, QImage::Format_RGB32);
        Scrubber scrubber(*level);
        table.time(subject + ": a frame at 1920x1080", 4, 600, [&](int run) {
            Canvas canvas(image, 1);
            paintScene(canvas, *level, {}, scrubber.sceneAt({2 + run / 60.0}));
        });
    }
}

} // namespace tactus::bench
