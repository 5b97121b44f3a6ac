#include "editor-core/arrows/courses/mine/mine.h"
#include "editor-core/arrows/courses/mine/ways.h"
#include "tests/courses/worlds.h"

#include <set>

namespace tactus::arrows::courses::mine {
namespace {

constexpr Keys down = keyOf(Button::Down);
constexpr Keys leftward = keyOf(Button::Left);
constexpr Keys rightward = keyOf(Button::Right);
constexpr CellRange anywhere{{-99, -99}, {99, 99}};

Layout layoutOf(const Spec& spec) {
    Draws draws(spec.seed, 0);
    return layMine(spec, draws);
}

/// Nothing but soil, with the goal 20 m down.
Mine plainMine() {
    TileMap tiles(mineWidth, 80, soil, granite);
    tiles.fill({{0, 0}, {mineWidth - 1, startCell.y}}, hollow);
    return {specFor("mine", 1, 1), {tiles, startCell.y + 20}};
}

Cell fromStart(int right, int depth) {
    return {startCell.x + right, startCell.y + depth};
}

int ticksToBreak(Mine& mine, Keys keys, Cell cell) {
    const int start = mine.tick();
    while (mine.tiles.at(cell).isSolid() && !mine.isOver()) mine.step(keys);
    return mine.tick() - start;
}

void digTo(Mine& mine, int depth) {
    while (mine.depth() < depth && !mine.isOver()) mine.step(down);
    hold(mine, 0, 30);
}

int countOf(const TileMap& tiles, int lastRow, Tile kind) {
    int count = 0;
    for (int i = groundRow * mineWidth; i < lastRow * mineWidth; ++i)
        count += int(bare(tiles.at({i % mineWidth, i / mineWidth})) == kind);
    return count;
}

/// How many cells join the 3×3, on average.
double meanGrowth(Growth growth, CellRange bounds = anywhere) {
    constexpr int count = 400;
    Draws draws(1, 0);
    std::size_t sum = 0;
    for (int i = 0; i < count; ++i) sum += grownAround({}, growth, bounds, draws).size() - 9;
    return double(sum) / count;
}

/// Ignores gems, plans only six rows ahead, and takes a fifth of a second over each change of key.
Mine playedLikeAPerson(const Spec& spec) {
    Mine mine(spec, layoutOf(spec));
    hold(mine, 0, rules().leadTicks);
    Keys last = down;
    while (!mine.isOver()) {
        const Cell from = cellAt(mine.player.centre);
        const Way way = bestWay(mine.tiles, from, std::min(from.y + 6, mine.goalRow()), 0);
        if (way.stands.empty()) mine.step(0);
        for (const Cell stand : way.stands) {
            const int column = cellAt(mine.player.centre).x;
            const Keys keys = stand.x == column ? down : stand.x < column ? leftward : rightward;
            if (std::exchange(last, keys) != keys) hold(mine, 0, 12);
            while (!mine.isOver() && !(cellAt(mine.player.centre) == stand && mine.player.isOnGround))
                mine.step(cellAt(mine.player.centre).x == stand.x ? down : keys);
            if (stand.y >= from.y + 3) break;
        }
    }
    return mine;
}

TEST_CASE("A cavern starts as a 3×3, and grows by its side neighbours") {
    Draws draws(1, 0);
    const auto grown = [&](Growth growth) {
        const std::vector<Cell> cells = grownAround({5, 7}, growth, anywhere, draws);
        return std::multiset<Cell>(cells.begin(), cells.end());
    };
    std::multiset<Cell> expected{{4, 6}, {5, 6}, {6, 6}, {4, 7}, {5, 7}, {6, 7}, {4, 8}, {5, 8}, {6, 8}};
    CHECK(grown({0, 0}) == expected);
    for (int i = -1; i <= 1; ++i) expected.insert({{3, 7 + i}, {7, 7 + i}, {5 + i, 5}, {5 + i, 9}});
    CHECK(grown({1, 0}) == expected);
}

TEST_CASE("Each neighbour of a cavern has one chance to join, which shrinks each round") {
    CHECK(meanGrowth({0.25, 0}) == Approx(12 * 0.25).epsilon(0.1));
    // The second round has 16 candidates, and the chance is too small for a third.
    CHECK(meanGrowth({1, 0.09}) == Approx(12 + 16 * 0.09).margin(0.2));
    // Only six cells can ever join, and one that is refused is not asked again.
    CHECK(meanGrowth({0.5, 1}, {{-2, -1}, {2, 1}}) == Approx(3).epsilon(0.1));
}

TEST_CASE("A cavern stops growing when no candidates remain or the chance is under 1%") {
    CHECK(meanGrowth({1, 1}, {{-3, -2}, {3, 2}}) == 7 * 5 - 9);
    CHECK(meanGrowth({0.0099, 1}) == 0);
    CHECK(meanGrowth({0.0101, 1}) > 0);
}

TEST_CASE("A mine's best gems lie at its caverns, above the goal") {
    const Layout layout = layoutOf(specFor("mine", GENERATE(1, 5), 3, 120));
    const TileMap& tiles = layout.tiles;
    std::map<Gem, int> counts;
    for (int i = 0; i < mineWidth * tiles.height(); ++i) {
        const auto [x, y] = Cell{i % mineWidth, i / mineWidth};
        const Gem gem = gemIn(tiles.at({x, y}));
        ++counts[gem];
        if (gem <= Gem::Amber) continue;
        CAPTURE(x, y);
        REQUIRE(y <= layout.goalRow);
        if (gem == Gem::Diamond)
            REQUIRE((bare(tiles.at({x, y})) == hollow && tiles.at({x, y + 1}).isSolid()));
        else
            REQUIRE(!(tiles.at({x - 1, y}).isSolid() && tiles.at({x + 1, y}).isSolid() &&
                      tiles.at({x, y - 1}).isSolid()));
    }
    for (const Gem gem : {Gem::Amber, Gem::Ruby, Gem::Diamond}) {
        CHECK(counts[gem] > 20);
        CHECK(rules().worthOf(gem) > rules().worthOf(Gem(int(gem) - 1)));
    }
}

TEST_CASE("The best way through a mine goes from cavern to cavern, and pays far more than the fastest") {
    const int difficulty = GENERATE(range(1, hardest + 1));
    constexpr int seeds = 20;
    int best = 0;
    int amber = 0;
    int diamonds = 0;
    int hasty = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const Spec spec = specFor("mine", difficulty, seed);
        const Course course(spec);
        CHECK(course.attempts() == 1);
        const auto world = course.worldAt(spec.ticks());
        best += world->ledger().gems;
        amber += static_cast<const Mine&>(*world).haulOf(Gem::Amber);
        diamonds += static_cast<const Mine&>(*world).haulOf(Gem::Diamond);
        hasty += playedLikeAPerson(spec).ledger().gems;
    }
    CAPTURE(difficulty);
    CHECK(diamonds >= 2 * seeds);
    CHECK(amber < best / 4);
    CHECK(best > 2 * hasty);
}

TEST_CASE("A short or a long mine is cleared unhurt at its first draw") {
    const auto [seconds, seeds] = GENERATE(std::pair(4, 200), std::pair(7, 200), std::pair(60, 40));
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        for (int seed = 1; seed <= seeds; ++seed) {
            const Spec spec = specFor("mine", difficulty, seed, seconds);
            CAPTURE(spec.length.value, difficulty, seed);
            REQUIRE(Course(spec).attempts() == 1);
        }
    }
}

TEST_CASE("The miner digs down and sideways, stone slower than soil, and granite never") {
    Mine mine = plainMine();
    mine.tiles.set(fromStart(0, 2), stone);
    mine.tiles.set(fromStart(1, 3), granite);
    CHECK(ticksToBreak(mine, down, fromStart(0, 1)) == rules().soilTicks);
    hold(mine, 0, 30);
    CHECK(ticksToBreak(mine, down, fromStart(0, 2)) == rules().stoneTicks);
    hold(mine, 0, 30);
    ticksToBreak(mine, leftward, fromStart(-2, 2));
    ticksToBreak(mine, rightward | down, fromStart(1, 2));
    hold(mine, rightward, 7);
    hold(mine, down, 120);
    CHECK(cellAt(mine.player.centre) == fromStart(1, 2));
    hold(mine, keyOf(Button::Jump) | keyOf(Button::Up), 120);
    CHECK(countOf(mine.tiles, mine.tiles.height(), tunnel) == 5);
}

TEST_CASE("A long fall harms the miner, and the roof over one creaks first") {
    const int fall = rules().safeFall + GENERATE(0, 1, 9);
    const bool isLong = fall > rules().safeFall;
    Mine mine = plainMine();
    mine.tiles.fill({fromStart(0, 2), fromStart(0, fall)}, hollow);
    CHECK(ticksToBreak(mine, down, fromStart(0, 1)) == rules().soilTicks + (isLong ? rules().creakTicks : 0));
    hold(mine, 0, 90);
    CHECK(mine.depth() == fall);
    CHECK(mine.ledger().damage == int(isLong));
}

TEST_CASE("A jump adds nothing to the miner's fall") {
    Mine mine = plainMine();
    mine.tiles.fill({fromStart(1, 1), fromStart(9, rules().safeFall)}, hollow);
    hold(mine, rightward | keyOf(Button::Jump), 60);
    CHECK(mine.depth() == rules().safeFall);
    CHECK(mine.ledger().damage == 0);
}

TEST_CASE("Whatever the miner does, only a long fall harms") {
    int falls = 0;
    for (int seed = 1; seed <= 20; ++seed) {
        const Spec spec = specFor("mine", hardest, seed, 40);
        Mine mine(spec, layoutOf(spec));
        Draws draws(seed, 1);
        Keys keys = 0;
        while (!mine.isOver()) {
            if (mine.tick() % 20 == 0) keys = draws.below(2) == 0 ? down : Keys(draws.below(64));
            const int damage = mine.ledger().damage;
            mine.step(keys);
            if (mine.ledger().damage == damage) continue;
            ++falls;
            REQUIRE(mine.player.fell > rules().safeFall);
        }
    }
    CHECK(falls > 5);
}

TEST_CASE("A mine is cleared by reaching its depth before the ending") {
    const int depth = GENERATE(10, 19, 20);
    Mine mine = plainMine();
    digTo(mine, depth);
    CHECK(mine.status() == (depth < 20 ? fmt::format("{} of 20 m", depth) : "20 m, deep enough"));
    CHECK(!mine.isOver());
    hold(mine, 0, mine.spec().deadline() - mine.tick());
    hold(mine, down, 60);
    CHECK(mine.outcome() == (depth < 20 ? Play::Outcome::Failed : Play::Outcome::Cleared));
    CHECK(mine.penalty() == (depth == 10 ? 6 : 20 - depth));
}

TEST_CASE("Gems that are dug out or touched count once, by their worth") {
    Mine mine = plainMine();
    mine.tiles.set(fromStart(0, 1), withGem(soil, Gem::Amber));
    mine.tiles.set(fromStart(0, 2), withGem(stone, Gem::Ruby));
    mine.tiles.set(fromStart(0, 3), withGem(hollow, Gem::Diamond));
    mine.tiles.set(fromStart(1, 3), withGem(soil, Gem::Ruby));
    digTo(mine, 3);
    hold(mine, keyOf(Button::Jump), 90);
    CHECK(mine.ledger().gems == 1 + 3 + 5);
    for (const Gem gem : {Gem::Amber, Gem::Ruby, Gem::Diamond}) CHECK(mine.haulOf(gem) == 1);
}

TEST_CASE("A mine's ending pans up the shaft, and then pours out the haul") {
    const Spec spec = specFor("mine", 3, 7, GENERATE(4, 16, 120));
    const auto world = Course(spec).worldAt(spec.deadline());
    auto& mine = static_cast<Mine&>(*world);
    const Ledger ledger = mine.ledger();
    CHECK(mine.camera.y > mine.goalRow());
    while (mine.pouredBy(mine.tick()) < 0) {
        mine.step(0);
        REQUIRE(mine.camera.y < mine.cameraBefore.y + 1e-9);
    }
    CHECK(mine.camera.y < groundRow);
    CHECK(cellAt(mine.player.centre).y == startCell.y);
    hold(mine, 0, spec.ticks() - ticksIn(0.3) - mine.tick());
    CHECK(mine.pouredBy(mine.tick()) > 1);
    CHECK(mine.ledger() == ledger);
}

TEST_CASE("Granite never shuts the miner in") {
    const Layout layout = layoutOf(specFor("mine", hardest, 5, 300));
    int lastRow = 0;
    for (int y = groundRow; y < layout.tiles.height(); ++y) {
        int count = 0;
        for (int x = 0; x < mineWidth; ++x) count += int(layout.tiles.at({x, y}) == granite);
        if (count == 0) continue;
        REQUIRE(count < mineWidth / 2);
        REQUIRE(y - std::exchange(lastRow, y) > 2);
    }
    CHECK(lastRow > 100);
}

TEST_CASE("With difficulty a mine has harder ground, bigger caverns and less time to spare") {
    std::array<double, 4> before{};
    for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
        const Spec spec = specFor("mine", difficulty, 2, 300);
        const auto [tiles, goalRow] = layoutOf(spec);
        const double rows = goalRow - groundRow;
        const std::array now{countOf(tiles, goalRow, stone) / rows, countOf(tiles, goalRow, granite) / rows,
                             countOf(tiles, goalRow, hollow) / rows,
                             double(bestWay(tiles, startCell, goalRow, 0).ticks) / spec.deadline()};
        for (std::size_t i = 0; i < now.size(); ++i) {
            CAPTURE(difficulty, i);
            CHECK(now[i] > before[i]);
        }
        CHECK(now.back() < 0.75);
        before = now;
    }
}

TEST_CASE("A hesitant player who looks a little ahead clears a mine, and one who only holds down does not") {
    const int difficulty = GENERATE(range(1, hardest + 1));
    int hesitant = 0;
    int blind = 0;
    for (int seed = 1; seed <= 50; ++seed) {
        const Spec spec = specFor("mine", difficulty, seed);
        const Mine person = playedLikeAPerson(spec);
        hesitant += int(person.outcome() == Play::Outcome::Cleared && person.ledger().damage == 0);
        Mine mine(spec, layoutOf(spec));
        hold(mine, down, spec.ticks());
        blind += int(mine.outcome() == Play::Outcome::Cleared);
    }
    CAPTURE(difficulty);
    CHECK(hesitant >= (difficulty < hardest ? 48 : 40));
    CHECK(blind <= 5);
}

} // namespace
} // namespace tactus::arrows::courses::mine
