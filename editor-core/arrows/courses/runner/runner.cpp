#include "editor-core/arrows/courses/runner/runner.h"

namespace tactus::arrows::courses::runner {
namespace {

/// From the runner to the middle of the view, and from the ground.
constexpr Point lookAhead{6.5, -2};
constexpr double liftSpeed = 26;
/// Feet this little below an edge still get onto it.
constexpr double toehold = 0.3;
constexpr int passScore = 100;

std::unique_ptr<World> generateRunner(const Spec& spec, Draws& draws, int /*attempt*/) {
    return std::make_unique<Runner>(spec, layTrack(spec, draws));
}

/// Jumps on each beat that asks for it, as high as still lands in time for the next.
Route solveRunner(const World& start) {
    const std::vector<Seconds>& jumps = static_cast<const Runner&>(start).track().jumps;
    const auto tickOf = [&](std::size_t jump) {
        return jump < jumps.size() ? ticksIn(jumps[jump].value) : start.endTick();
    };
    Route route(start.endTick());
    std::unique_ptr<World> world = start.copy();
    while (world->tick() < tickOf(0)) world->step(0);
    for (std::size_t jump = 0; jump < jumps.size(); ++jump) {
        const int from = tickOf(jump);
        for (const int hold : {26, 14, 10, 7, 5, 3}) {
            std::unique_ptr<World> tried = world->copy();
            while (tried->tick() < tickOf(jump + 1))
                tried->step(tried->tick() < from + hold ? keyOf(Button::Jump) : 0);
            if (tried->ledger().damage > 0 || !(tried->player.isOnGround || tried->isOver())) continue;
            std::fill_n(route.begin() + from, std::min(hold, tickOf(jump + 1) - from), keyOf(Button::Jump));
            world = std::move(tried);
            break;
        }
        if (world->tick() == from) break;
    }
    return route;
}

} // namespace

Runner::Runner(const Spec& spec, Track track)
    : World(spec), m_track(std::make_shared<const Track>(std::move(track))) {
    const int ground = m_track->paths.front().ground;
    tiles = tilesOf(*m_track);
    player = standingIn({0, ground - 1});
    player.centre.x = m_track->startX;
    camera = Point{m_track->startX, double(ground)} + lookAhead;
}

std::string Runner::status() const {
    if (m_clean > m_track->needed) return fmt::format("{} clean jumps", m_clean);
    return fmt::format("{} of {} clean jumps", m_clean, m_track->needed);
}

void Runner::advance() {
    const Track& track = *m_track;
    if (m_isLifted) {
        player.centre.y -= liftSpeed * tickLength;
        player.velocity.y = -liftSpeed / 4;
    } else {
        run();
    }
    player.centre.x = track.xAt(tick());
    if (m_isLifted) m_isLifted = tiles.hasSolid(cellsOf(player));
    if (tiles.hasSpikes(player)) stumble();
    takeGems();

    if (m_passed < std::ssize(track.hazards)) {
        const Obstacle& hazard = track.hazards[m_passed];
        if (player.left() > hazard.column + hazard.variant.width) {
            ++m_passed;
            if (m_hasJumped && m_stumbledAt < hazard.column - 0.5) {
                ++m_clean;
                award(passScore * hazard.variant.cost);
                cue(Cue::Kind::Pass, player.centre);
            }
        }
    }
    const double x = player.centre.x + lookAhead.x;
    glideTo({x, (track.groundAt(player.centre.x) + track.groundAt(x)) / 2.0 + lookAhead.y}, 3);
    camera.x = x;
}

void Runner::run() {
    const Gait& gait = m_track->gait;
    player.velocity.x = m_track->speed;
    if (player.jump(isPressed(Button::Jump), isHeld(Button::Jump), gait)) {
        m_hasJumped = true;
        cue(Cue::Kind::Jump, {player.centre.x, player.bottom()});
    }
    player.fall(gait);
    player.move(tiles);
    if (player.fell > 0.5) cue(Cue::Kind::Land, {player.centre.x, player.bottom()});
    if (player.wall == 0) return;

    const int edge = m_track->groundAt(player.right() + 0.5);
    if (player.bottom() - edge <= toehold) {
        player.centre.y = std::min(player.centre.y, edge - player.half.y);
        return;
    }
    stumble();
    m_isLifted = true;
    player.isOnGround = player.isRising = false;
    player.ledgeLeft = 0;
}

void Runner::stumble() {
    hurt();
    m_hasJumped = false;
    m_stumbledAt = player.centre.x;
}

void Runner::takeGems() {
    const CellRange reach = cellsOf({player.centre, {0.6, 0.6}});
    for (int y = reach.first.y; y <= reach.last.y; ++y) {
        for (int x = reach.first.x; x <= reach.last.x; ++x) {
            if (tiles.at({x, y}).detail != gemDetail) continue;
            tiles.set({x, y}, {});
            collect(1, Cell{x, y}.centre());
        }
    }
}

Game game() {
    return {.name = "runner",
            .label = "Runner",
            .goal = "Jump the pits and spikes on the beat",
            .uses = {{{Button::Jump}, "Jump (hold to go higher)"}},
            .keepsPace = true,
            .generate = generateRunner,
            .solve = solveRunner};
}

} // namespace tactus::arrows::courses::runner
