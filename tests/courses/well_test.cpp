#include "editor-core/arrows/courses/well/inks.h"
#include "editor-core/arrows/courses/well/pilot.h"
#include "tests/courses/worlds.h"
#include "tests/rush/plays.h"

#include <set>

namespace tactus::arrows::courses::well {
namespace {

Shaft shaftFor(int difficulty, int seed, double seconds = 60) {
    Draws draws(seed, 0);
    return digShaft(specFor("well", difficulty, seed, seconds), draws, 0);
}

TEST_CASE("The well's sections meet within the tolerance, and every part of it has a way down") {
    for (const Section& section : wellTable().sections) {
        for (const std::string& row : section) REQUIRE(row.size() == shaftWidth);
    }
    std::set<int> steps;
    for (int seed = 1; seed <= 20; ++seed) {
        const Shaft shaft = shaftFor(3, seed);
        const auto isRock = [&](int x, int y) { return shaft.tiles.at({x, y}).matter == Matter::Rock; };
        const auto edgeOf = [&](int y, int x, int way) {
            while (isRock(x, y)) x += way;
            return x;
        };
        for (const Piece& piece : shaft.pieces) {
            for (const auto& [x, way] : {std::pair(shaftLeft, 1), {shaftRight - 1, -1}})
                steps.insert(edgeOf(piece.top, x, way) - edgeOf(piece.top - 1, x, way));
        }
        for (int y = 0; y < shaft.tiles.height() - 1; ++y) {
            for (int x = shaftLeft; x < shaftRight; ++x) {
                if (isRock(x, y)) continue;
                bool leadsDown = false;
                for (; !isRock(x, y); ++x) leadsDown = leadsDown || !isRock(x, y + 1);
                if (!leadsDown) FAIL("A pocket in row " << y << " of seed " << seed);
            }
        }
    }
    CHECK(steps == std::set{-1, 0, 1});
}

TEST_CASE("A section of the well is less likely until others have had a turn") {
    CHECK(weightAfter(0) < weightAfter(3));
    CHECK(weightAfter(3) < weightAfter(8));
    CHECK(weightAfter(8) == weightAfter(100));
    std::array<int, 9> repeatsAfter{};
    std::set<int> used;
    for (int seed = 1; seed <= 30; ++seed) {
        const std::vector<Piece> pieces = shaftFor(1, seed).pieces;
        for (std::size_t i = repeatsAfter.size(); i < pieces.size(); ++i) {
            used.insert(pieces[i].section);
            for (std::size_t others = 0; others < repeatsAfter.size(); ++others)
                repeatsAfter[others] += int(pieces[i].section == pieces[i - others - 1].section);
        }
    }
    CHECK(used.size() == wellTable().sections.size());
    CHECK(repeatsAfter[0] * 3 < repeatsAfter[3]);
    CHECK(repeatsAfter[3] * 1.5 < repeatsAfter[8]);
}

TEST_CASE("The well's enemies and blocks are at marked places, each by its own chance") {
    std::map<char, double> places;
    std::map<char, double> filled;
    for (int seed = 1; seed <= 40; ++seed) {
        const Shaft shaft = shaftFor(3, seed);
        std::set<Cell> taken;
        for (const Spawn& spawn : shaft.spawns) taken.insert(spawn.cell);
        for (const auto& [section, isMirrored, top] : shaft.pieces) {
            const Section& rows = wellTable().sections[section];
            for (int i = 0; i < std::ssize(rows) * shaftWidth; ++i) {
                const int x = i % shaftWidth;
                const Cell cell{isMirrored ? shaftRight - 1 - x : shaftLeft + x, top + i / shaftWidth};
                const char sign = rows[i / shaftWidth][x];
                ++places[sign];
                filled[sign] += int(taken.erase(cell) > 0 || shaft.tiles.at(cell).matter == Matter::Block);
            }
        }
        REQUIRE(taken.empty());
    }
    CHECK(filled['.'] + filled['#'] == 0);
    for (const Mark& mark : wellTable().marks) {
        CAPTURE(mark.sign);
        const double crowd = mark.species ? wellNumbers().at("enemies.crowd", 3) : 1;
        CHECK(filled[mark.sign] / places[mark.sign] == Approx(mark.chance * crowd).margin(0.06));
    }
}

TEST_CASE("The well's caves come at an interval that varies, with a shop, gems or a weapon") {
    std::set<int> gaps;
    std::map<Cave::Stock, std::set<int>> wares;
    for (int seed = 1; seed <= 20; ++seed) {
        const Shaft shaft = shaftFor(2, seed);
        for (std::size_t i = 0; i < shaft.caves.size(); ++i) {
            const Cave& cave = shaft.caves[i];
            if (i > 0) gaps.insert(cave.floor() - shaft.caves[i - 1].floor());
            for (int y = cave.room.first.y; y <= cave.room.last.y; ++y) {
                for (int x = cave.room.first.x; x <= cave.room.last.x; ++x)
                    wares[cave.stock].insert(shaft.tiles.at({x, y}).detail);
            }
        }
    }
    CHECK(*gaps.begin() >= 32);
    // The variation, and the rest of the section in which it ends.
    CHECK(*gaps.rbegin() <= 32 + 10 + 11);
    CHECK(gaps.size() > 8);
    CHECK(wares[Cave::Stock::Shop] == std::set<int>{NoWare, HeartWare, BatteryWare});
    CHECK(wares[Cave::Stock::Gems] == std::set<int>{NoWare, GemWare});
    CHECK(wares[Cave::Stock::Weapon].size() == 1 + wellTable().weapons.size());
}

TEST_CASE("A harder well is deeper and has more kinds of enemy, and hurts a player more who only reacts") {
    std::vector<int> damage;
    std::vector<std::size_t> kinds;
    for (const int difficulty : {1, 3, 5}) {
        std::set<std::tuple<Species, bool, bool>> seen;
        int cleared = 0;
        damage.push_back(0);
        for (int seed = 1; seed <= 40; ++seed) {
            Well well(specFor("well", difficulty, seed), shaftFor(difficulty, seed, 16));
            for (const Spawn& spawn : well.shaft().spawns)
                seen.emplace(spawn.species, spawn.hasShield, spawn.hasBlade);
            // A key at most ten times a second.
            while (!well.isOver()) hold(well, reflexIn(well), 6);
            damage.back() += well.ledger().damage;
            cleared += int(well.outcome() == Play::Outcome::Cleared);
        }
        kinds.push_back(seen.size());
        CAPTURE(difficulty, damage.back());
        CHECK(cleared >= 30);
        CHECK(damage.back() < 40 * 4);
    }
    CHECK(kinds == std::vector<std::size_t>{3, 11, 11});
    CHECK(damage[0] < damage[1]);
    CHECK(damage[1] < damage[2]);
    CHECK(shaftFor(5, 1).goal > shaftFor(1, 1).goal * 1.5);
}

TEST_CASE("The shortest well and a long one are cleared unhurt, whatever the seed") {
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        for (int seed = 1; seed <= 200; ++seed) {
            CAPTURE(difficulty, seed);
            REQUIRE(Course(specFor("well", difficulty, seed, 4)).isProven());
            if (seed <= 5) REQUIRE(Course(specFor("well", difficulty, seed, 90)).isProven());
        }
    }
}

TEST_CASE("Health won in a well reaches the player") {
    int healed = 0;
    for (int seed = 1; seed <= 10; ++seed) {
        const std::string line = fmt::format("16,obstacle,96,2,well,{}\n", seed);
        // The keys are for a level without the arrows, so those are missed.
        Rush play(levelWith("2,arrow,left,6,normalarrow\n6,arrow,right,6,normalarrow\n"
                            "10,arrow,down,6,normalarrow\n" +
                            line),
                  {});
        const std::vector<Input> inputs = levelWith(line)->autoplay({});
        const std::span<const Input> left = playUpTo(play, inputs, {7.9});
        const int before = play.kit().health();
        REQUIRE(before < play.kit().maxHealth());
        playUpTo(play, left, endOfPlay);
        const int healing = play.courseDriver().total().healing;
        CHECK(play.kit().health() == std::min(before + healing, play.kit().maxHealth()));
        healed += healing;
    }
    CHECK(healed > 0);
}

TEST_CASE("The well prints in the three colours of a palette, dithered more thinly with distance") {
    std::set<std::uint32_t> darks;
    for (const Inks& inks : palettes()) {
        darks.insert(inks.dark);
        std::vector<std::uint32_t> any(4096);
        for (std::uint32_t i = 0; i < any.size(); ++i) any[i] = 0xff000000 | i * 4099;
        printRow(any, -7, -3, {}, inks);
        CHECK(std::set(any.begin(), any.end()) == std::set{inks.dark, inks.pale, inks.red});

        const auto paleAt = [&](int distance, std::uint32_t paint) {
            std::ptrdiff_t count = 0;
            for (int y = 0; y < 4; ++y) {
                std::vector row(4, paint);
                printRow(row, distance, y, {}, inks);
                count += std::ranges::count(row, inks.pale);
            }
            return count;
        };
        CHECK(paleAt(0, fading(100)) < 16);
        CHECK(paleAt(0, fading(100)) > paleAt(150, fading(100)));
        CHECK(paleAt(150, fading(100)) > paleAt(300, fading(100)));
        CHECK(paleAt(300, 0xffffffff) == 16);
    }
    CHECK(darks.size() == 5);
}

} // namespace
} // namespace tactus::arrows::courses::well
