#include "editor-core/arrows/courses/climb/climb.h"

#include "editor-core/arrows/courses/climb/pilot.h"

namespace tactus::arrows::courses::climb {
namespace {

struct Moves {
    double speed = climbNumbers()["speed"];
    double slideSpeed = climbNumbers()["slide_speed"];
    double leapSpeed = climbNumbers()["leap_speed"];
    double diveLift = climbNumbers()["dive_lift"];
    double kickLift = climbNumbers()["kick_lift"];
    double toehold = climbNumbers()["toehold"];
    double glide = climbNumbers()["glide"];
    int rollTicks = ticksIn(climbNumbers()["roll"]);
    int roomScore = int(climbNumbers()["room_score"]);
    int spareScore = int(climbNumbers()["spare_score"]);
    Gait gait = usualGait();

    Moves() { gait.earlyTicks = ticksIn(climbNumbers()["early_jump"]); }
};

const Moves& moves() {
    static const Moves all;
    return all;
}

std::unique_ptr<World> generateClimb(const Spec& spec, Draws& draws, int /*attempt*/) {
    const std::vector<const Design*> plan = planTower(spec, draws);
    return std::make_unique<Climber>(spec, buildTower(plan, spec.difficulty, draws));
}

} // namespace

Climber::Climber(const Spec& spec, Tower tower)
    : World(spec), m_tower(std::make_shared<const Tower>(std::move(tower))) {
    tiles = m_tower->tiles;
    player = standingIn(m_tower->start);
    player.facing = m_tower->facing;
    camera = cameraTarget();
}

double Climber::progress() const {
    return m_isAtTop ? 1 : std::min(m_highest / summitHeight(), 0.99);
}

std::string Climber::status() const {
    return fmt::format("{} of {} m", int(progress() * summitHeight()), int(summitHeight()));
}

void Climber::advance() {
    if (m_isAtTop) {
        player.velocity = {};
    } else {
        answerKeys();
        move();
        answerContact();
        if (tiles.hasSpikes(player)) hurt();
        crossTriggers();
    }
    glideTo(cameraTarget(), moves().glide);
    if (isOver()) return;
    takeGems();
    m_highest = std::max(m_highest, heightOf(player.bottom()));
    m_isAtTop = player.isOnGround && m_room + 1 == std::ssize(rooms());
    if (!m_isAtTop) return;
    enter(State::Running);
    award((endTick() - tick()) * moves().spareScore / ticksPerSecond);
    finish();
}

void Climber::answerKeys() {
    if (m_state != State::Running && m_state != State::Airborne) {
        // No jump from the ground, but the mover still remembers the press for a moment.
        player.isOnGround = false;
        player.ledgeLeft = 0;
    }
    if (player.jump(isPressed(Button::Jump), isHeld(Button::Jump), moves().gait)) {
        enter(State::Airborne);
        cue(Cue::Kind::Jump, feet());
    } else if (m_state == State::Sliding && player.wishLeft > 0) {
        pushOff(State::Airborne, moves().leapSpeed);
    } else if (m_state == State::Running && isPressed(actionButton)) {
        enter(State::Rolling);
        cue(Cue::Kind::Land, feet());
    } else if (m_state == State::Airborne && isPressed(actionButton)) {
        enter(State::Diving);
        player.velocity.y = -moves().diveLift;
        player.isRising = false;
        cue(Cue::Kind::Shot, player.centre);
    }
}

void Climber::move() {
    player.velocity.x = player.facing * moves().speed * (m_state == State::Diving ? 2 : 1);
    player.fall(moves().gait);
    if (m_state == State::Sliding) player.velocity.y = std::min(player.velocity.y, moves().slideSpeed);
    player.move(tiles);
    if (player.wall != 0 && player.velocity.y > 0) catchLedge();
    if (player.fell > 0.5) cue(Cue::Kind::Land, feet());
}

void Climber::answerContact() {
    const bool isAtWall = player.wall != 0;
    if (m_state == State::Diving) {
        if (isAtWall && player.wishLeft > 0)
            pushOff(State::Diving, moves().kickLift);
        else if (isAtWall || player.isOnGround)
            enter(State::Rolling);
    } else if (m_state == State::Rolling) {
        if (isAtWall && !breakBlocks()) {
            player.facing = -player.facing;
            cue(Cue::Kind::Bounce, player.centre);
        }
        if (ticksInState() >= moves().rollTicks) enter(player.isOnGround ? State::Running : State::Airborne);
    } else if (player.isOnGround) {
        if (isAtWall) player.facing = -player.facing;
        enter(State::Running);
    } else {
        enter(isAtWall ? State::Sliding : State::Airborne);
    }
}

void Climber::enter(State state) {
    if (std::exchange(m_state, state) != state) m_stateSince = tick();
}

void Climber::pushOff(State state, double speed) {
    cue(Cue::Kind::Jump, {player.centre.x + player.facing * player.half.x, player.bottom()});
    enter(state);
    player.facing = -player.facing;
    player.velocity.y = -speed;
    player.wishLeft = 0;
    player.isRising = false;
}

void Climber::catchLedge() {
    const double ledge = std::floor(player.bottom());
    const Box above{{player.centre.x + player.facing * 0.05, ledge - player.half.y}, player.half};
    if (player.bottom() - ledge > moves().toehold || tiles.hasSolid(cellsOf(above))) return;
    player.centre = above.centre;
    player.wall = 0;
}

bool Climber::breakBlocks() {
    const auto [first, last] = cellsOf(player);
    const int column = player.facing > 0 ? last.x + 1 : first.x - 1;
    const auto isBlock = [&](int row) { return tiles.at({column, row}).matter == Matter::Block; };
    int row = isBlock(last.y) ? last.y : first.y;
    if (!isBlock(row)) return false;
    while (isBlock(row + 1)) ++row;
    for (; isBlock(row); --row) {
        tiles.set({column, row}, {});
        cue(Cue::Kind::Break, Cell{column, row}.centre());
    }
    return true;
}

void Climber::takeGems() {
    const auto [first, last] = cellsOf({player.centre, {0.6, 0.6}});
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (markOf(tiles.at({x, y})) != Mark::Gem) continue;
            tiles.set({x, y}, {});
            collect(1, Cell{x, y}.centre());
        }
    }
}

void Climber::crossTriggers() {
    if (m_room + 1 < std::ssize(rooms()) && player.centre.y < rooms()[m_room + 1].trigger())
        ++m_room;
    else if (m_room > 0 && player.centre.y > rooms()[m_room].trigger())
        --m_room;
    if (m_room <= m_highestRoom || isOver()) return;
    m_highestRoom = m_room;
    award(moves().roomScore);
    cue(Cue::Kind::Pass, player.centre);
}

Point Climber::cameraTarget() const {
    return rooms()[m_room].node.nearestTo(player.centre);
}

Game game() {
    return {
        .name = "climb",
        .label = "Climb",
        .goal = "Leap from wall to wall, up to the bell",
        .uses = {{{Button::Jump}, "Jump, or leap off a wall"}, {{actionButton}, "Roll, or dive in the air"}},
        .generate = generateClimb,
        .solve = [](const World& start) { return routeOf(static_cast<const Climber&>(start), Style::Bold); }};
}

} // namespace tactus::arrows::courses::climb
