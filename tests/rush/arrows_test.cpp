#include "tests/rush/plays.h"

// A beat is half a second, so an arrow on beat 8 is due at 4 s.
namespace tactus::arrows {
namespace {

using enum Button;

std::string verdictsOn(const std::string& events, const std::vector<Press>& presses) {
    return verdicts(played(levelWith(events), presses));
}

TEST_CASE("The paddle must be within 45 degrees, which takes 23 ms of a quarter turn and 46 of a half") {
    CHECK(verdictsOn("8,arrow,up,6,normalarrow", {}) == "catch");
    CHECK(verdictsOn("8,arrow,left,6,normalarrow", {{1, Left}}) == "catch");
    CHECK(verdictsOn("8,arrow,left,6,normalarrow", {{4 - 0.024, Left}}) == "crit");
    CHECK(verdictsOn("8,arrow,left,6,normalarrow", {{4 - 0.023, Left}}) == "miss");
    CHECK(verdictsOn("8,arrow,down,6,normalarrow", {{4 - 0.047, Down}}) == "crit");
    CHECK(verdictsOn("8,arrow,down,6,normalarrow", {{4 - 0.046, Down}}) == "miss");
    CHECK(played(levelWith(""), {{1, Right}}, {1.077}).scene().paddleAngle == Approx(81).margin(0.1));
}

TEST_CASE("A crit is a catch within 0.1 s of a change of facing") {
    CHECK(verdictsOn("8,arrow,left,6,normalarrow", {{3.9, Left}}) == "crit");
    CHECK(verdictsOn("8,arrow,left,6,normalarrow", {{3.899, Left}}) == "catch");
    CHECK(verdictsOn("8,arrow,left,6,normalarrow", {{3, Left}, {3.95, Left}}) == "catch");
}

TEST_CASE("Of several held directions up wins, then down, left and right") {
    const std::vector<Press> all{{1, Up, 1}, {1.1, Down, 1.9}, {1.2, Left, 2.8}, {1.3, Right, 3.7}};
    for (const auto& [time, angle] : {std::pair{1.9, 0}, {2.9, 180}, {3.9, 270}, {4.9, 90}, {9, 90}})
        CHECK(played(levelWith("40,arrow,up,6,normalarrow"), all, {time}).scene().paddleAngle ==
              Approx(angle).margin(0.01));
}

TEST_CASE("Eight-way play adds the held directions, and the paddle reaches 22.5 degrees") {
    const std::string level = "# BPM: 120\n# DIRECTIONS: 8\n8,arrow,up-right,6,normalarrow";
    CHECK(verdictsOn(level, {{3, Up, 2}, {4 - 0.024, Right, 1}}) == "crit");
    CHECK(verdictsOn(level, {{3, Up, 2}, {4 - 0.023, Right, 1}}) == "miss");
    CHECK(verdictsOn(level, {{3, Right, 2}}) == "miss");
}

TEST_CASE("A miss strikes 0.15 s late, and gives half a second of immunity") {
    const auto level =
        levelWith("8,arrow,left,6,normalarrow\n8.99,arrow,left,6,normalarrow\n9,arrow,left,6,normalarrow");
    CHECK(played(level, {}, {4.149}).tally().damage == 0);
    CHECK(played(level, {}, {4.1}).scene().arrows.at(0).distance == Approx(0.5));
    CHECK(played(level, {}, {4.151}).tally().health == 0.9);
    CHECK(played(level, {}, {4.646}).tally().missed == 2);
    CHECK(played(level, {}, {4.646}).tally().damage == 1);
    CHECK(played(level, {}).tally().damage == 2);
}

TEST_CASE("The tenth damage ends a play, unless it cannot fail") {
    std::string events;
    for (int i = 1; i <= 12; ++i) events += fmt::format("{},arrow,left,6,normalarrow\n", 2 * i);
    const Rush failed = played(levelWith(events), {});
    CHECK(failed.outcome() == Play::Outcome::Failed);
    CHECK(failed.tally().missed == 10);
    CHECK(failed.summary().grade == "F");
    const Rush spared = played(levelWith(events), {}, endOfPlay, {.noFail = true});
    CHECK(spared.outcome() == Play::Outcome::Cleared);
    CHECK(spared.tally().damage == 12);
    CHECK(spared.tally().health == 0);
}

TEST_CASE("A combo is cashed in when it breaks, and when the level ends 2 s after the last arrow") {
    const auto level =
        levelWith("2,arrow,up,6,normalarrow\n4,arrow,left,6,normalarrow\n6,arrow,up,6,normalarrow\n"
                  "8,arrow,left,6,normalarrow\n900,arrow,up,6,noarrow");
    const std::vector<Press> presses{{1.95, Left}};
    CHECK(played(level, presses, {3.1}).tally().score == 300);
    CHECK(played(level, presses, {3.2}).tally().score == 500);
    CHECK(played(level, presses, {5.999}).outcome() == Play::Outcome::Running);
    const Rush over = played(level, presses, {6});
    CHECK(over.outcome() == Play::Outcome::Cleared);
    CHECK(over.tally().score == 700);
    CHECK(over.tally().maxCombo == 2);
}

TEST_CASE("A missed magic arrow drains three of the charge that crits give") {
    const std::string crits = "2,arrow,left,6,normalarrow\n4,arrow,up,6,normalarrow\n6,arrow,left,6,"
                              "normalarrow\n8,arrow,up,6,normalarrow\n";
    const std::vector<Press> presses{{0.95, Left}, {1.95, Up}, {2.95, Left}, {3.95, Up}};
    CHECK(played(levelWith(crits + "10,arrow,down,6,normalarrow"), presses).charge() == 4);
    CHECK(played(levelWith(crits + "10,arrow,down,6,normalmagicarrow"), presses).charge() == 1);
    CHECK(verdictsOn("8,arrow,left,6,normalmagicarrow", {{3.976, Left}}) == "crit");
    CHECK(verdictsOn("8,arrow,left,6,normalmagicarrow", {{3.977, Left}}) == "miss");
}

TEST_CASE("A delayed arrow is caught two beats late") {
    CHECK(verdictsOn("8,arrow,left,6,delayedarrow", {{4.976, Left}}) == "crit");
    CHECK(verdictsOn("8,arrow,left,6,delayedarrow", {{3, Left}, {4.5, Up}, {4.977, Left}}) == "miss");
}

TEST_CASE("A durable arrow is caught twice, and only the second catch adds to the combo") {
    const auto [type, back] = GENERATE(table<std::string, double>(
        {{"fastdurablearrow", 5}, {"slowdurablearrow", 6}, {"disguiseddurablearrow", 5}}));
    const auto level = levelWith("8,arrow,up,6," + type);
    CHECK(played(level, {}, {back - 0.001}).tally() == Tally{.score = 100, .healthPoints = 10});
    CHECK(played(level, {}, {back}).tally() ==
          Tally{.caught = 1, .combo = 1, .maxCombo = 1, .score = 200, .healthPoints = 10});
    CHECK(verdicts(played(level, {{4.1, Left}, {back - 0.024, Up}})) == "catch crit");
    CHECK(verdicts(played(level, {{4.1, Left}, {back - 0.023, Up}})) == "catch miss");
    CHECK(verdicts(played(level, {{3, Left}, {4.5, Up}})) == "miss");
    CHECK(played(level, {{3, Left}}, {4.5}).scene().arrows.empty());
}

TEST_CASE("An inverse arrow must get past the paddle, and is never a crit") {
    CHECK(verdictsOn("8,arrow,up,6,inversearrow", {{4 - 0.024, Left}}) == "catch");
    CHECK(verdictsOn("8,arrow,up,6,inversearrow", {{4 - 0.023, Left}}) == "miss");
    CHECK(played(levelWith("8,arrow,up,6,inversearrow"), {}, {4}).tally().damage == 1);
    CHECK(played(levelWith("8,arrow,left,6,inversearrow"), {}, {4.151}).tally().score == 100);
}

TEST_CASE("A play of a part leaves out what is due outside it") {
    const auto level =
        levelWith("6,arrow,left,6,normalarrow\n8,arrow,up,6,slowdurablearrow\n14,arrow,left,6,normalarrow\n"
                  "14.5,arrow,left,6,normalarrow");
    const Conditions part{.start = {5}, .end = Seconds{7}};
    CHECK(played(level, {}, {2.9}, part).scene().arrows.empty());
    CHECK(played(level, {}, {4.5}, part).scene().arrows.at(0).isBouncing);
    const Rush play = played(level, {}, {7}, part);
    CHECK(verdicts(play) == "catch miss");
    CHECK(play.outcome() == Play::Outcome::Cleared);
    CHECK(verdicts(autoplayed(level, part)) == "catch crit");
    CHECK(autoplayed(level, {.start = {4}, .end = Seconds{5}}).tally().caught == 1);
}

} // namespace
} // namespace tactus::arrows
