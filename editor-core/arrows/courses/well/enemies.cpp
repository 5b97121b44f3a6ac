#include "editor-core/arrows/courses/well/well.h"

// What the well's enemies and shots do.
namespace tactus::arrows::courses::well {
namespace {

/// Enemies move only within so many rows of the player.
constexpr double liveRows = 13;
constexpr Point bodyHalf{0.4, 0.4};
// What harms is smaller than it looks, and what can be hit is larger.
constexpr Point harmHalf{0.28, 0.28};
constexpr Point bladeHalf{0.18, 0.18};
constexpr Point spikeHalf{0.06, 0.06};
constexpr Point stompHalf{0.55, 0.4};
constexpr Point shotHalf{0.25, 0.4};
constexpr int bestComboScore = 10;

Point velocityAlong(Point way, double speed) {
    const double length = way.length();
    return length > speed * tickLength ? way * (speed / length) : Point{};
}

} // namespace

Enemy Well::enemyFrom(const Spawn& spawn) const {
    const Traits& traits = m_table->of(spawn.species);
    const double hardness = hardnessAt(spawn.cell.y);
    Enemy enemy{standingIn(spawn.cell, bodyHalf)};
    enemy.facing = spawn.facing;
    enemy.species = spawn.species;
    enemy.health = traits.health + int(m_table->enemyHealth.at(hardness));
    enemy.shield = spawn.hasShield ? m_table->shieldStrength : 0;
    enemy.hasBlade = spawn.hasBlade;
    enemy.speed = traits.speed * m_table->enemySpeed.at(hardness);
    enemy.before = enemy.centre;
    return enemy;
}

Point Well::bladeOffset(const Enemy& enemy, double seconds) const {
    // Bearers keep to their row, which so tells one from another.
    const double turns = beatsBy(seconds) / m_table->bladeBeats + int(enemy.centre.y) / 4.0;
    return heading(360 * turns) * m_table->bladeRadius;
}

void Well::advanceEnemies() {
    const std::vector<Spawn>& spawns = m_shaft->spawns;
    while (m_woken < spawns.size() && spawns[m_woken].cell.y < player.centre.y + liveRows)
        m_enemies.push_back(enemyFrom(spawns[m_woken++]));

    std::size_t kept = 0;
    for (Shot& shot : m_shots) {
        if (!isOver() && fly(shot)) m_shots[kept++] = shot;
    }
    m_shots.resize(kept);

    for (Enemy& enemy : m_enemies) {
        enemy.before = enemy.centre;
        if (enemy.health <= 0) {
            if (!isFrozen(enemy)) cue(Cue::Kind::Kill, enemy.centre);
            continue;
        }
        if (!isFrozen(enemy)) act(enemy);
        if (!isOver()) meet(enemy);
    }
    std::erase_if(m_enemies, [&](const Enemy& enemy) {
        return (enemy.health <= 0 && !isFrozen(enemy)) || enemy.centre.y < player.centre.y - liveRows;
    });
}

void Well::act(Enemy& enemy) {
    const bool notices = m_deepest > 0 && !isInCave() && !isOver() &&
                         std::abs(enemy.centre.y - player.centre.y) < m_table->of(enemy.species).notice;
    switch (enemy.species) {
    case Species::Drifter:
    case Species::Crawler: {
        const Cell ahead = cellAt({enemy.centre.x + enemy.facing * enemy.half.x, enemy.centre.y});
        if (tiles.at(ahead).isSolid() || ahead.x < shaftLeft || ahead.x >= shaftRight ||
            (enemy.species == Species::Crawler && !tiles.at({ahead.x, ahead.y + 1}).isSolid()))
            enemy.facing = -enemy.facing;
        enemy.velocity.x = enemy.facing * enemy.speed;
        enemy.centre.x += enemy.velocity.x * tickLength;
        break;
    }
    case Species::Bat:
        enemy.velocity = notices ? velocityAlong(player.centre - enemy.centre, enemy.speed) : Point{};
        enemy.move(tiles);
        break;
    case Species::Urchin:
        if (notices && std::floor(volleysBy(tick() * tickLength)) > volleysBy((tick() - 1) * tickLength))
            spit(enemy);
        break;
    case Species::Lurker: lurk(enemy, notices); break;
    }
    enemy.centre.x = std::clamp(enemy.centre.x, shaftLeft + enemy.half.x, shaftRight - enemy.half.x);
}

void Well::lurk(Enemy& enemy, bool notices) {
    const auto become = [&](Enemy::Mood mood, int ticks, double rise) {
        enemy.mood = mood;
        enemy.moodTicks = ticks;
        enemy.velocity = {0, -rise};
    };
    if (enemy.mood == Enemy::Mood::Stalking) {
        Point way = player.centre + Point{0, m_table->lungeBelow} - enemy.centre;
        const bool isInPlace = std::abs(way.x) < 0.5 && std::abs(way.y) < 1;
        // It goes round the player, and not through them.
        if (enemy.centre.y < player.centre.y + 1.5) way.x += way.x > 0 ? -2 : 2;
        enemy.velocity = notices ? velocityAlong(way, enemy.speed) : Point{};
        if (notices && isInPlace) become(Enemy::Mood::Warning, m_table->warningTicks, 0);
    } else if (--enemy.moodTicks == 0) {
        if (enemy.mood == Enemy::Mood::Warning)
            become(Enemy::Mood::Lunging, m_table->lungeTicks, m_table->lungeSpeed);
        else
            become(Enemy::Mood::Stalking, 0, 0);
    }
    // Rock does not stop it.
    enemy.centre = enemy.centre + enemy.velocity * tickLength;
}

void Well::spit(const Enemy& enemy) {
    // Never straight up, so that it can be shot from above.
    for (const double angle : {45, 135, 225, 315})
        m_shots.push_back({enemy.centre, heading(angle) * m_table->spikeSpeed, tick(),
                           tick() + ticksIn(m_table->spikeRange / m_table->spikeSpeed)});
}

void Well::meet(Enemy& enemy) {
    if (std::abs(enemy.centre.y - player.centre.y) > m_table->bladeRadius + 1) return;
    const bool isFromAbove = playerBefore.y + player.half.y <= enemy.centre.y + 0.1;
    if (m_table->of(enemy.species).isPale && isFromAbove && player.overlaps({enemy.centre, stompHalf})) {
        if (isFrozen(enemy) && player.velocity.y < 0) return;
        strike(enemy, std::max(enemy.health, enemy.shield), false);
        player.velocity.y = -m_table->bounce;
        player.isRising = false;
        m_energy = m_fullEnergy;
        cue(Cue::Kind::Bounce, {player.centre.x, player.bottom()});
    } else if (player.overlaps({enemy.centre, harmHalf}) ||
               (enemy.hasBlade &&
                player.overlaps({enemy.centre + bladeOffset(enemy, tick() * tickLength), bladeHalf}))) {
        harm();
    }
}

bool Well::fly(Shot& shot) {
    shot.place = shot.place + shot.velocity * tickLength;
    const Cell cell = cellAt(shot.place);
    const Matter matter = tiles.at(cell).matter;
    if (matter == Matter::Rock || tick() > shot.endsAt) return false;
    if (shot.weapon == nullptr) {
        if (player.overlaps({shot.place, spikeHalf})) harm();
        return matter == Matter::Air && cell.x >= shaftLeft && cell.x < shaftRight;
    }
    const bool pierces = shot.weapon->pierces;
    if (matter == Matter::Block) {
        tiles.set(cell, {});
        cue(Cue::Kind::Break, cell.centre());
        if (!pierces) return false;
    }
    for (Enemy& enemy : m_enemies) {
        if (enemy.health <= 0 || enemy.piercedBy == shot.firedAt || !enemy.overlaps({shot.place, shotHalf}))
            continue;
        strike(enemy, shot.weapon->damage, pierces);
        if (!pierces) return false;
        enemy.piercedBy = shot.firedAt;
    }
    return true;
}

void Well::strike(Enemy& enemy, int damage, bool pierces) {
    if (std::exchange(enemy.hitAt, tick()) != tick()) cue(Cue::Kind::Hit, {enemy.centre.x, enemy.top()});
    if (enemy.shield > 0 && !pierces) {
        enemy.shield = std::max(0, enemy.shield - damage);
        return;
    }
    enemy.health -= damage;
    if (enemy.health > 0) return;
    award(m_table->killScore * std::min(++m_combo, bestComboScore));
    collect(1, enemy.centre);
}

void Well::harm() {
    if (isInCave() || !hurt()) return;
    // A moment in which to see what lies below.
    player.velocity.y = -m_table->bounce * 0.7;
    player.isRising = false;
}

} // namespace tactus::arrows::courses::well
