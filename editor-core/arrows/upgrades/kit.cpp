#include "editor-core/arrows/upgrades/kit.h"

#include "editor-core/arrows/game/rules.h"
#include "editor-core/runtime/draws.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

/// The first answer settles such an event, and the upgrades after it keep their uses.
bool takesOneAnswer(Trigger trigger) {
    return trigger == Trigger::AboutToHurt || trigger == Trigger::AboutToDie || trigger == Trigger::AirJump;
}

/// All that tells the lifetimes apart. Whatever is left starts the next level with all its uses.
int copiesAfterLevel(const Kit::Held& held) {
    const Upgrade& upgrade = *held.upgrade;
    if (upgrade.lifetime == Lifetime::Temporary) return 0;
    if (upgrade.lifetime == Lifetime::Renewing || upgrade.uses == 0) return held.copies;
    return held.usesLeft / upgrade.uses;
}

} // namespace

Kit::Kit(Loadout loadout) : m_now(std::move(loadout)) {
    hold();
    m_hasBarFilled = isAbilityReady();
}

void Kit::hold() {
    m_held.clear();
    m_stats = {};
    const auto add = [&](const Upgrade& upgrade, int copies) {
        m_held.push_back({&upgrade, copies, copies * upgrade.uses});
        for (std::size_t i = 0; i < m_stats.size(); ++i) m_stats[i] += upgrade.stats[i] * copies;
        m_countsSeconds = m_countsSeconds || upgrade.trigger == Trigger::Second;
    };
    // A plain play never reads the table.
    if (!m_now.modifiers.empty() || !m_now.upgrades.empty()) {
        for (const Modifier& modifier : modifiers()) {
            if (std::ranges::count(m_now.modifiers, modifier.id) > 0) add(modifier, 1);
        }
        for (const Upgrade& upgrade : upgrades()) {
            if (const int copies = copiesOf(upgrade); copies > 0) add(upgrade, copies);
        }
    }
    m_now.health = std::min(m_now.health, maxHealth());
}

int Kit::copiesOf(const Upgrade& upgrade) const {
    const auto found = m_now.upgrades.find(upgrade.id);
    return found == m_now.upgrades.end() ? 0 : std::clamp(found->second, 0, upgrade.mostCopies);
}

int Kit::maxHealth() const {
    return std::max(1, m_now.maxHealth + int(stat(Stat::MaxHealth)));
}

int Kit::abilityCost() const {
    const int saved = int(stat(Stat::Savings)) * (m_now.currency / rules::currencyStep);
    return std::max(rules::leastAbilityCost,
                    int(std::lround(rules::abilityCost * (1 + stat(Stat::AbilityCost)))) - saved);
}

Mark Kit::markOf(const Event& arrow, std::uint64_t seed) const {
    if (arrow.type != ArrowType::Normal) return Mark::None;
    for (const Held& held : m_held) {
        const Mark mark = held.upgrade->mark;
        if (mark != Mark::None &&
            Draws(~seed - std::uint64_t(mark), arrow.beat).unit() < held.upgrade->markShare * held.copies)
            return mark;
    }
    return Mark::None;
}

bool Kit::isOfUse(const Boon& boon) const {
    Boon rest = boon;
    if (health() == maxHealth() || stat(Stat::NoHealing) > 0) rest.heal = 0;
    if (isAbilityReady()) rest.charge = 0;
    if (m_guards == rules::mostGuards) rest.guards = 0;
    return rest != Boon{};
}

void Kit::apply(const Boon& boon, int times) {
    m_now.maxHealth += boon.grow * times;
    const int healed = stat(Stat::NoHealing) > 0 ? 0 : boon.heal;
    m_now.health = std::min(health() + (healed + boon.grow + boon.revive) * times, maxHealth());
    m_now.currency = std::clamp(currency() + boon.currency * times, 0, mostCurrency);
    m_now.rerolls += boon.rerolls * times;
    m_now.charge = std::clamp(m_now.charge + boon.charge * times, 0, abilityCost());
    m_guards = std::min(m_guards + boon.guards * times, rules::mostGuards);
    m_toDestroy += boon.destroy * times;
    if (boon.shield > 0)
        m_shieldedUntil =
            std::max(m_shieldedUntil, m_time + Seconds{boon.shield * times + stat(Stat::Shield)});
}

bool Kit::meets(const Upgrade& upgrade, const Catch& caught) const {
    switch (upgrade.when) {
    case When::Always: return true;
    case When::Crit: return caught.isCrit;
    case When::Marked: return caught.mark == upgrade.mark;
    case When::Combo: return caught.combo % upgrade.every == 0;
    case When::BelowHalf: return 2 * health() < maxHealth();
    case When::Unhurt: return !m_wasHurt;
    }
    return false;
}

bool Kit::fire(Trigger trigger, const Catch& caught) {
    bool isAnswered = false;
    for (Held& held : m_held) {
        const Upgrade& upgrade = *held.upgrade;
        if (upgrade.trigger != trigger || !meets(upgrade, caught)) continue;
        if (upgrade.when != When::Combo && ++held.occasions % upgrade.every != 0) continue;
        if ((upgrade.uses > 0 && held.usesLeft == 0) || currency() < upgrade.cost) continue;
        const bool converts = upgrade.gives != Boon{} && !isOfUse(upgrade.gives);
        if (converts && upgrade.converts == Boon{}) continue;

        if (upgrade.uses > 0) --held.usesLeft;
        m_now.currency -= upgrade.cost;
        // Copies add uses or marks where there are such, and else strength.
        const bool isStronger = upgrade.uses == 0 && upgrade.mark == Mark::None;
        apply(converts ? upgrade.converts : upgrade.gives, isStronger ? held.copies : 1);
        m_firings.push_back({m_time, &upgrade, converts});
        isAnswered = true;
        if (takesOneAnswer(trigger)) break;
    }
    watchBar();
    return isAnswered;
}

void Kit::watchBar() {
    // Once until charge is lost, however currency moves the bar's end to and fro.
    if (isAbilityReady() && !std::exchange(m_hasBarFilled, true)) fire(Trigger::BarFull);
}

bool Kit::give(const Boon& boon, const Boon& otherwise) {
    const bool converts = !isOfUse(boon);
    apply(converts ? otherwise : boon, 1);
    watchBar();
    return converts;
}

void Kit::take(const Upgrade& upgrade) {
    if (upgrade.lifetime != Lifetime::Instant) {
        ++m_now.upgrades[upgrade.id];
        hold();
        m_hasBarFilled = m_hasBarFilled && isAbilityReady();
    }
    if (upgrade.trigger == Trigger::Taken) give(upgrade.gives, upgrade.converts);
}

void Kit::take(const Modifier& modifier) {
    if (std::ranges::count(m_now.modifiers, modifier.id) > 0) return;
    m_now.modifiers.push_back(modifier.id);
    hold();
    if (modifier.trigger == Trigger::Taken) give(modifier.gives, modifier.converts);
}

void Kit::startLevel(Seconds time) {
    m_time = time;
    fire(Trigger::LevelStart);
}

void Kit::passSecond(Seconds time) {
    m_time = time;
    fire(Trigger::Second);
}

void Kit::addCharge(int change, Seconds time) {
    m_time = time;
    apply({.charge = change}, 1);
    if (change < 0) m_hasBarFilled = false;
    watchBar();
}

void Kit::catchArrow(Seconds time, int combo, bool isCrit, Mark mark) {
    m_time = time;
    fire(Trigger::Caught, {combo, isCrit, mark});
}

void Kit::useAbility(Seconds time) {
    if (!isAbilityReady()) return;
    m_time = time;
    m_now.charge = 0;
    m_hasBarFilled = false;
    m_toDestroy += rules::abilityArrows;
    fire(Trigger::Ability);
}

bool Kit::buyAirJump(Seconds time) {
    m_time = time;
    return fire(Trigger::AirJump);
}

bool Kit::takeHit(Seconds time) {
    m_time = time;
    if (m_guards > 0) {
        --m_guards;
        return false;
    }
    if (fire(Trigger::AboutToHurt)) return false;
    m_wasHurt = true;
    m_now.health = std::max(0, health() - 1);
    if (health() == 0) fire(Trigger::AboutToDie);
    if (health() > 0) fire(Trigger::Hurt);
    return true;
}

void Kit::endLevel(Seconds time) {
    m_time = time;
    fire(Trigger::LevelEnd);
    for (const Held& held : m_held) {
        const Upgrade& upgrade = *held.upgrade;
        if (upgrade.lifetime == Lifetime::Temporary && held.usesLeft > 0 && upgrade.converts != Boon{}) {
            apply(upgrade.converts, held.usesLeft);
            m_firings.push_back({time, &upgrade, true});
        }
        if (const int left = copiesAfterLevel(held); left == 0)
            m_now.upgrades.erase(upgrade.id);
        else if (left < held.copies)
            m_now.upgrades[upgrade.id] = left;
    }
    m_guards = 0;
    hold();
}

} // namespace tactus::arrows
