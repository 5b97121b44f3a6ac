#include "editor-core/arrows/courses/mine/mine.h"

#include "editor-core/arrows/courses/mine/ways.h"

namespace tactus::arrows::courses::mine {
namespace {

/// From the player down to the middle of the view, once under way.
constexpr double lookDown = 3;
/// The middle of the view as the haul is poured.
constexpr double yardView = groundRow - 3.5;
// Shares of the ending.
constexpr double panShare = 0.4;
constexpr double pourShare = 0.3;
/// How briskly a player who digs down is drawn to the middle of the tile.
constexpr double centring = 20;

std::unique_ptr<World> generateMine(const Spec& spec, Draws& draws, int /*attempt*/) {
    return std::make_unique<Mine>(spec, layMine(spec, draws));
}

void follow(const Way& way, Mine& mine, Route& route) {
    for (const Cell stand : way.stands) {
        while (!mine.isOver()) {
            const Cell here = cellAt(mine.player.centre);
            if (here == stand && mine.player.isOnGround) break;
            route.push_back(keyOf(here.x == stand.x  ? Button::Down
                                  : here.x < stand.x ? Button::Right
                                                     : Button::Left));
            mine.step(route.back());
        }
    }
}

/// As many gems as leave time to reach the goal, and then amber for as long as is left.
Route solveMine(const World& start) {
    constexpr double timeUsed = 0.97;
    Mine mine = static_cast<const Mine&>(start);
    Route route(rules().leadTicks);
    for (const Keys keys : route) mine.step(keys);
    follow(richestWay(mine.tiles, mine.goalRow(), int((mine.endTick() - mine.tick()) * timeUsed)), mine,
           route);
    follow(bestWay(mine.tiles, cellAt(mine.player.centre), mine.tiles.height() - 1, ticksPerSecond), mine,
           route);
    return route;
}

} // namespace

Mine::Mine(const Spec& spec, Layout layout)
    : World(spec), m_goalRow(layout.goalRow), m_deepestRow(startCell.y), m_footRow(startCell.y) {
    tiles = std::move(layout.tiles);
    player = standingIn(startCell);
    camera = {mineWidth / 2.0, player.centre.y};
}

std::string Mine::status() const {
    if (depth() >= goalDepth()) return fmt::format("{} m, deep enough", depth());
    return fmt::format("{} of {} m", depth(), goalDepth());
}

double Mine::paceDepth(double ticks) const {
    const int lead = rules().leadTicks;
    return goalDepth() * std::clamp((ticks - lead) / (spec().deadline() - lead), 0.0, 1.0);
}

double Mine::pouredBy(double ticks) const {
    return (endingBy(ticks) - panShare) / pourShare;
}

void Mine::advance() {
    swingPick();
    walk();
    if (isOver()) return playEnding();

    const auto [first, last] = cellsOf(player);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) take({x, y});
    }
    const int row = cellAt(player.centre).y;
    if (row >= m_goalRow && m_deepestRow < m_goalRow) cue(Cue::Kind::Bounce, player.centre);
    m_deepestRow = std::max(m_deepestRow, row);
    glideTo({camera.x, player.centre.y + std::min(lookDown, double(depth()))}, 5);
    m_panFrom = camera.y;
}

void Mine::swingPick() {
    const int way = heldWay();
    const Cell here = cellAt(player.centre);
    const Cell cell{here.x + way, here.y + int(way == 0)};
    const Tile tile = tiles.at(cell);
    if (!player.isOnGround || !tile.isSolid() || !(isDiggingDown() || (way != 0 && player.wall == way)))
        return m_dig.reset();

    if (!m_dig || m_dig->cell != cell) {
        m_dig = Dig{.cell = cell};
        if (tile.matter == Matter::Rock) {
            cue(Cue::Kind::Hit, Box{cell.centre(), {0.5, 0.5}}.nearestTo(player.centre));
        } else {
            m_dig->creaks = isLongFall(tiles, here.y, cell);
            m_dig->needed = rules().ticksToDig(tile) + (m_dig->creaks ? rules().creakTicks : 0);
        }
    }
    if (++m_dig->ticks != m_dig->needed) return;
    take(cell);
    tiles.set(cell, tunnel);
    cue(Cue::Kind::Break, cell.centre());
    m_dig.reset();
}

void Mine::walk() {
    const Gait& gait = usualGait();
    const double speed = rules().speed;
    if (isDiggingDown()) {
        const int facing = player.facing;
        const double offset = cellAt(player.centre).centre().x - player.centre.x;
        player.steer(std::clamp(offset * centring, -speed, speed), gait);
        player.facing = facing;
    } else {
        player.steer(heldWay() * speed, gait);
    }
    if (player.jump(isPressed(Button::Jump), isHeld(Button::Jump), gait))
        cue(Cue::Kind::Jump, {player.centre.x, player.bottom()});
    player.fall(gait);
    player.move(tiles);
    if (player.fell > 1.5) cue(Cue::Kind::Land, {player.centre.x, player.bottom()});
    if (!player.isOnGround) return;
    const int row = cellAt(player.centre).y;
    if (row - m_footRow > rules().safeFall) hurt();
    m_footRow = row;
}

void Mine::take(Cell cell) {
    const Tile tile = tiles.at(cell);
    const Gem gem = gemIn(tile);
    if (gem == Gem::None) return;
    tiles.set(cell, bare(tile));
    collect(rules().worthOf(gem), cell.centre());
    ++m_haul[std::size_t(gem)];
    std::shift_right(m_finds.begin(), m_finds.end(), 1);
    m_finds.front() = {gem, cell, tick()};
}

void Mine::playEnding() {
    const double pan = std::min(endingBy(tick()) / panShare, 1.0);
    camera.y = std::lerp(m_panFrom, yardView, pan * pan * (3 - 2 * pan));
    // The player is hoisted out while neither end of the shaft is looked at.
    if (pan >= 0.5 && endingBy(tick() - 1) / panShare < 0.5) {
        player = standingIn({yard.last.x, startCell.y});
        player.facing = -1;
        playerBefore = player.centre;
    }
    constexpr int ticksPerChime = 8;
    const double poured = pouredBy(tick());
    if (poured > 0 && poured <= 1 && ledger().gems > 0 && tick() % ticksPerChime == 0)
        cue(Cue::Kind::Gem, {yard.first.x + 1.5, groundRow - 0.5});
}

Game game() {
    return {.name = "mine",
            .label = "Mine",
            .goal = "Dig for gems, and reach the depth in time",
            .uses = {{{Button::Left, Button::Right}, "Walk and dig"},
                     {{Button::Down}, "Dig down"},
                     {{Button::Jump}, "Jump"}},
            .ending = {mineNumbers()["ending"]},
            .generate = generateMine,
            .solve = solveMine};
}

} // namespace tactus::arrows::courses::mine
