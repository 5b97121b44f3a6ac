#include "editor-core/arrows/courses/well/well.h"

#include "editor-core/arrows/courses/well/pilot.h"

#include <fmt/format.h>

namespace tactus::arrows::courses::well {
namespace {

/// From the player to the middle of the view.
constexpr double lookDown = 3.2;
/// For each stretch of so many rows below the goal.
constexpr int bonusRows = 10;
constexpr int bonusScore = 200;

std::unique_ptr<World> generateWell(const Spec& spec, Draws& draws, int attempt) {
    return std::make_unique<Well>(spec, digShaft(spec, draws, attempt));
}

} // namespace

Well::Well(const Spec& spec, Shaft shaft)
    : World(spec), m_shaft(std::make_shared<const Shaft>(std::move(shaft))),
      m_headStart(wellNumbers().at("hardening.head_start", spec.difficulty)), m_stride(spec.beatLength.value),
      m_fullEnergy(int(wellNumbers()["energy"])), m_energy(m_fullEnergy) {
    while (m_stride > 0.8) m_stride /= 2;
    while (m_stride < 0.4) m_stride *= 2;
    m_gait.jumpSpeed = wellNumbers()["jump_speed"];
    tiles = m_shaft->tiles;
    player = standingIn(m_shaft->start);
    camera = {shaftMiddle, player.centre.y + 1};
}

std::string Well::status() const {
    if (m_deepest > m_shaft->goal) return fmt::format("{} m down", m_deepest);
    return fmt::format("{} of {} m", m_deepest, m_shaft->goal);
}

double Well::hardnessAt(double y) const {
    return std::clamp((y - m_shaft->start.y + m_headStart) / m_table->fullDepth, 0.0, 1.0);
}

void Well::advance() {
    movePlayer();
    advanceEnemies();
    // The view leads by the speed, or it would trail a falling player.
    constexpr double glideRate = 7;
    glideTo({isInCave() ? (shaftMiddle + player.centre.x) / 2 : shaftMiddle,
             player.centre.y + (m_deepest > 0 ? lookDown : 1) + std::max(0.0, player.velocity.y) / glideRate},
            glideRate);
    if (isOver()) return;

    takeWares();
    while (m_deepest + 1 <= depth() + 1e-6) {
        const int beyond = ++m_deepest - m_shaft->goal;
        if (beyond == 0) cue(Cue::Kind::Pass, player.centre);
        if (beyond > 0 && beyond % bonusRows == 0) award(bonusScore);
    }
    if (player.isOnGround || tick() == endTick()) endCombo();
    if (player.isOnGround && player.centre.y > tiles.height() - 1) {
        collect(int(wellNumbers()["bottom_gems"]), player.centre);
        finish();
    }
}

void Well::movePlayer() {
    const double hardness = hardnessAt(player.centre.y);
    m_gait.gravity = m_table->gravity.at(hardness);
    m_gait.fastestFall = m_table->fastestFall.at(hardness);
    player.steer(heldWay() * m_table->runSpeed, m_gait);
    const bool jumps = player.jump(isPressed(Button::Jump), isHeld(Button::Jump), m_gait);
    if (jumps) cue(Cue::Kind::Jump, {player.centre.x, player.bottom()});
    m_isFiring =
        !jumps && !player.isOnGround && isHeld(Button::Jump) && (m_isFiring || isPressed(Button::Jump));
    player.fall(m_gait);
    if (m_isFiring || isHeld(Button::Shoot)) fire();
    player.move(tiles);
    if (player.isOnGround) m_energy = m_fullEnergy;
    if (player.fell > 0.5) cue(Cue::Kind::Land, {player.centre.x, player.bottom()});
}

void Well::fire() {
    const Weapon& gun = *m_weapon;
    if (tick() < m_firedAt + gun.ticks || m_energy < gun.cost) return;
    m_energy -= gun.cost;
    m_firedAt = tick();
    for (int i = 0; i < gun.count; ++i) {
        // With y down, a heading of 0 is straight down.
        const double angle = gun.count > 1 ? gun.spread * (i / (gun.count - 1.0) - 0.5) : 0;
        m_shots.push_back({player.centre, heading(angle) * gun.speed, tick(),
                           tick() + ticksIn(gun.range / gun.speed), &gun});
    }
    player.velocity.y = std::min(player.velocity.y, -gun.recoil);
    player.wishLeft = 0;
    cue(Cue::Kind::Shot, {player.centre.x, player.bottom()});
}

void Well::takeWares() {
    const Cell cell = cellAt(player.centre);
    const int ware = tiles.at(cell).detail;
    if (ware == NoWare || (ware == BatteryWare && m_fullEnergy == m_table->mostEnergy)) return;
    if (!spend(priceOf(ware))) {
        m_notice = {"Too few gems", tick()};
        return;
    }
    tiles.set(cell, {});
    if (ware == GemWare) {
        collect(1, cell.centre());
    } else if (ware == HeartWare) {
        heal(1);
        m_notice = {"+ Health", tick()};
    } else if (ware == BatteryWare) {
        growEnergy(m_table->batteryEnergy);
    } else {
        m_weapon = &m_table->weapons[ware - FirstWeapon];
        m_notice = {m_weapon->name, tick()};
        cue(Cue::Kind::Bounce, cell.centre());
    }
}

void Well::growEnergy(int more) {
    m_energy = m_fullEnergy = std::min(m_fullEnergy + more, m_table->mostEnergy);
    m_notice = {"+ Energy", tick()};
    cue(Cue::Kind::Bounce, player.centre);
}

void Well::endCombo() {
    const int kills = std::exchange(m_combo, 0);
    if (kills >= m_table->comboGems.kills) {
        collect(m_table->comboGems.gives, player.centre);
        m_notice = {"+ Gems", tick()};
    }
    if (kills >= m_table->comboEnergy.kills) growEnergy(m_table->comboEnergy.gives);
    if (kills >= m_table->comboHealth.kills) {
        heal(m_table->comboHealth.gives);
        m_notice = {"+ Health", tick()};
    }
}

Game game() {
    return {.name = "well",
            .label = "Well",
            .goal = "Get down in time. Stomp the pale, shoot the red",
            .uses = {{{Button::Left, Button::Right}, "Steer"},
                     {{Button::Jump}, "Jump; in the air, fire"},
                     {{Button::Shoot}, "Fire"}},
            .generate = generateWell,
            .solve = solveWell};
}

} // namespace tactus::arrows::courses::well
