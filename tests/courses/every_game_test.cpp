#include "editor-core/runs/player.h"
#include "editor-core/runs/run.h"
#include "tests/courses/worlds.h"
#include "tests/rush/plays.h"

// What holds for each row of `games()`.
namespace tactus::arrows::courses {
namespace {

const Game& eachGame() {
    return games()[GENERATE(range(0, int(games().size())))];
}

std::shared_ptr<Level> levelOfCourse(const Game& game, int difficulty, int seed, int beats = 32,
                                     double bpm = 120) {
    return levelWith(
        fmt::format("# BPM: {}\n\n4,obstacle,{},{},{},{}\n", bpm, beats, difficulty, game.name, seed));
}

void requireClearedByInputs(const std::shared_ptr<Level>& level, Seconds start = {}) {
    const Rush play = autoplayed(level, {.start = start});
    REQUIRE(play.outcome() == Play::Outcome::Cleared);
    REQUIRE(play.tally().damage == 0);
    REQUIRE(play.courseDriver().cleared() == 1);
}

TEST_CASE("Autoplay clears 200 seeds at each difficulty by inputs alone") {
    const Game& game = eachGame();
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        for (int seed = 1; seed <= 200; ++seed) {
            CAPTURE(game.name, difficulty, seed);
            requireClearedByInputs(levelOfCourse(game, difficulty, seed));
        }
    }
}

TEST_CASE("A course of any length and tempo can be cleared, and is failed by pressing nothing") {
    const Game& game = eachGame();
    for (const auto& [beats, bpm] : {std::pair(1, 120.0),
                                     {9, 97.3},
                                     {13, 61},
                                     {16, 44},
                                     {40, 175},
                                     {64, 333},
                                     {1024, 10000},
                                     {1024, 1}}) {
        for (int difficulty = 1; difficulty <= hardest; difficulty += bpm == 1 ? hardest - 1 : 1) {
            CAPTURE(game.name, beats, bpm, difficulty);
            const auto level = levelOfCourse(game, difficulty, beats + difficulty, beats, bpm);
            requireClearedByInputs(level);
            REQUIRE(played(level, {}).outcome() == Play::Outcome::Failed);
        }
    }
}

TEST_CASE("A player who presses nothing fails any seed") {
    const Game& game = eachGame();
    for (int seed = 1; seed <= 50; ++seed) {
        CAPTURE(game.name, seed);
        const Rush play = played(levelOfCourse(game, 1 + seed % hardest, seed), {});
        REQUIRE(play.outcome() == Play::Outcome::Failed);
        REQUIRE(play.courseDriver().cleared() == 0);
    }
}

TEST_CASE("A course is played from any point in it") {
    const Game& game = eachGame();
    const auto level = levelOfCourse(game, 4, 7);
    for (int i = 0; i < 43; ++i) {
        CAPTURE(game.name, i);
        requireClearedByInputs(level, {1.9 + i * 0.3713});
    }
}

TEST_CASE("Scrubbing a course shows what playing it does") {
    const Game& game = eachGame();
    const auto level = levelOfCourse(game, 3, 11);
    for (const double time : {16.3, 2.5, 9.71, 6.0, 13.004}) {
        CAPTURE(game.name, time);
        Rush play(level, {});
        playUpTo(play, level->autoplay({}), {time});
        const Sight whole = play.scene().course.value();
        const Sight scrubbed = sceneAt(*level, {time}).course.value();
        CHECK(scrubbed.world->tick() == whole.world->tick());
        CHECK(scrubbed.world->player.centre == whole.world->player.centre);
        CHECK(scrubbed.world->ledger() == whole.world->ledger());
    }
}

TEST_CASE("Whatever is pressed in a course, the frame rate changes nothing") {
    const Game& game = eachGame();
    const auto level = levelOfCourse(game, 3, 5);
    Draws draws(1, 0);
    std::vector<Press> presses;
    presses.reserve(150);
    for (int i = 0; i < 150; ++i)
        presses.push_back({draws.between(1, 18), Button(draws.below(6)), draws.between(0, 0.5)});
    const std::vector<Input> inputs = inputsOf(presses);
    Rush framed(level, {.noFail = true});
    std::span<const Input> left = inputs;
    for (int frame = 0; frame < 3000; ++frame) left = playUpTo(framed, left, {frame / 143.0});
    const Rush atOnce = played(level, presses, endOfPlay, {.noFail = true});
    CHECK(framed.tally() == atOnce.tally());
    CHECK(framed.courseDriver().total() == atOnce.courseDriver().total());
}

TEST_CASE("A simulated player is hurt less in a course the more skilled it is, and a run gets its gems") {
    const Game& game = eachGame();
    CAPTURE(game.name);
    const auto level = levelOfCourse(game, 3, 7);
    const runs::Script script(level, "");
    const auto meanDamageAt = [&](double skill) {
        Draws draws(1, 0);
        int damage = 0;
        for (int i = 0; i < 100; ++i) damage += script.play({}, skill, draws).tally().damage;
        return damage / 100.0;
    };
    CHECK(meanDamageAt(1) < 0.3);
    CHECK(meanDamageAt(0.2) > meanDamageAt(1) + 0.2);
    const Rush perfect = autoplayed(level);
    CHECK(runs::resultOf(perfect).gems == perfect.courseDriver().total().gems);
}

TEST_CASE("Played alone, a course goes on in ever harder rounds") {
    const Game& game = eachGame();
    const std::shared_ptr<Level> level = endlessLevel(game, 3);
    const std::vector<PlacedCourse> rounds = coursesIn(*level, {{}, endOfPlay});
    CHECK(rounds.back().span.end > Seconds{24 * 3600});
    for (int i = 1; i < 12; ++i) {
        CHECK(std::pair(rounds[i].spec.difficulty, rounds[i].spec.length) >
              std::pair(rounds[i - 1].spec.difficulty, rounds[i - 1].spec.length));
        CHECK(rounds[i].span.start.value == Approx(rounds[i - 1].span.end.value));
    }
    const Rush play = autoplayed(level, {.end = rounds[5].span.end});
    CHECK(play.courseDriver().cleared() == 6);
    CHECK(play.tally().damage == 0);
}

} // namespace
} // namespace tactus::arrows::courses
