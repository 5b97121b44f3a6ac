#pragma once

#include "editor-core/arrows/courses/well/shaft.h"

namespace tactus::arrows::courses::well {

constexpr int longAgo = -1000;

struct Enemy : Mover {
    /// A lurker's.
    enum class Mood : std::uint8_t { Stalking, Warning, Lunging };

    Species species = Species::Drifter;
    /// With none left it is harmless, and bursts as it thaws.
    int health = 1;
    /// The damage that its shield can still take.
    int shield = 0;
    bool hasBlade = false;
    double speed = 0;
    Mood mood = Mood::Stalking;
    int moodTicks = 0;
    int hitAt = longAgo;
    /// The tick at which the last shot that went through it was fired.
    int piercedBy = longAgo;
    /// Its centre before the last step.
    Point before;
};

/// The player's, or an urchin's spike.
struct Shot {
    Point place;
    Point velocity;
    int firedAt = 0;
    int endsAt = 0;
    /// Null for a spike.
    const Weapon* weapon = nullptr;
};

/// A few words about what the player has just won.
struct Notice {
    std::string_view text;
    int tick = longAgo;
};

/// The player falls, steers and fires downwards. The goal is a depth, and the well goes on below it.
class Well final : public World {
public:
    Well(const Spec& spec, Shaft shaft);

    std::unique_ptr<World> copy() const override { return std::make_unique<Well>(*this); }
    double progress() const override { return double(m_deepest) / m_shaft->goal; }
    std::string status() const override;

    const Shaft& shaft() const { return *m_shaft; }
    double depth() const { return player.bottom() - (m_shaft->start.y + 1); }
    bool isInCave() const { return player.centre.x < shaftLeft || player.centre.x > shaftRight; }
    const Weapon& weapon() const { return *m_weapon; }
    int energy() const { return m_energy; }
    int fullEnergy() const { return m_fullEnergy; }
    /// Kills since the player last stood.
    int combo() const { return m_combo; }
    int firedAt() const { return m_firedAt; }
    const Notice& notice() const { return m_notice; }
    std::span<const Shot> shots() const { return m_shots; }

    // In enemies.cpp.
    /// Those near the player.
    std::span<const Enemy> enemies() const { return m_enemies; }
    /// Those farther down, which have not moved yet.
    std::span<const Spawn> sleepers() const { return std::span(m_shaft->spawns).subspan(m_woken); }
    Enemy enemyFrom(const Spawn& spawn) const;
    bool isFrozen(const Enemy& enemy) const { return tick() < enemy.hitAt + m_table->freezeTicks; }
    /// From its bearer.
    Point bladeOffset(const Enemy& enemy, double seconds) const;
    /// Urchins fire as it passes a whole number.
    double volleysBy(double seconds) const { return beatsBy(seconds) / m_table->spikeBeats; }

private:
    void advance() override;
    void movePlayer();
    void fire();
    void takeWares();
    void endCombo();
    void growEnergy(int more);
    /// From 0 to 1.
    double hardnessAt(double y) const;

    // In enemies.cpp.
    double beatsBy(double seconds) const { return (seconds - spec().firstBeat.value) / m_stride; }
    void advanceEnemies();
    void act(Enemy& enemy);
    void lurk(Enemy& enemy, bool notices);
    void spit(const Enemy& enemy);
    void meet(Enemy& enemy);
    /// False once it is spent.
    bool fly(Shot& shot);
    void strike(Enemy& enemy, int damage, bool pierces);
    void harm();

    const Table* m_table = &wellTable();
    std::shared_ptr<const Shaft> m_shaft;
    double m_headStart;
    /// A beat in seconds, halved or doubled to a pace that can be followed.
    double m_stride;
    Gait m_gait = usualGait();
    const Weapon* m_weapon = &m_table->weapons.front();
    int m_fullEnergy;
    int m_energy;
    int m_firedAt = longAgo;
    /// Jump was pressed in the air, and is still held.
    bool m_isFiring = false;
    int m_combo = 0;
    int m_deepest = 0;
    Notice m_notice;
    std::size_t m_woken = 0;
    std::vector<Enemy> m_enemies;
    std::vector<Shot> m_shots;
};

Game game();

} // namespace tactus::arrows::courses::well
