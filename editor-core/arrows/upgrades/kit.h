#pragma once

#include "editor-core/arrows/event.h"
#include "editor-core/arrows/upgrades/upgrade.h"

#include <limits>

namespace tactus::arrows {

/// An upgrade or a modifier has acted.
struct Firing {
    Seconds time;
    const Upgrade* upgrade = nullptr;
    /// It gave what it converts to.
    bool isConverted = false;
};

/// A loadout at work: health, the ability bar, currency, and the upgrades that answer events. A play has
/// one for its level, which a HUD reads. `Kit(loadout)` answers the same questions between levels.
class Kit {
public:
    struct Held {
        const Upgrade* upgrade = nullptr;
        int copies = 0;
        /// Of one that has a limit.
        int usesLeft = 0;
        /// How often its event has come in this level, with its condition met.
        int occasions = 0;
    };

    /// Leaves out what `checkLoadout` refuses.
    explicit Kit(Loadout loadout);

    int health() const { return m_now.health; }
    /// With what upgrades and modifiers add.
    int maxHealth() const;
    /// The bar is full at `abilityCost`, and using the ability empties it.
    int charge() const { return std::min(m_now.charge, abilityCost()); }
    int abilityCost() const;
    bool isAbilityReady() const { return m_now.charge >= abilityCost(); }
    int currency() const { return m_now.currency; }
    int rerolls() const { return m_now.rerolls; }
    int guards() const { return m_guards; }
    /// Nothing harms before this. The immunity after a hit is apart from it.
    Seconds shieldedUntil() const { return m_shieldedUntil; }
    /// The modifiers and then the upgrades, in the order in which they answer.
    std::span<const Held> held() const { return m_held; }
    int copiesOf(const Upgrade& upgrade) const;
    /// In time order.
    std::span<const Firing> firings() const { return m_firings; }
    double stat(Stat which) const { return m_stats[std::size_t(which)]; }
    Mark markOf(const Event& arrow, std::uint64_t seed) const;
    /// All as it is now. Once the level has ended, it is what goes on to the next.
    const Loadout& loadout() const { return m_now; }

    // Between levels.
    /// Whether any part of it would change something.
    bool isOfUse(const Boon& boon) const;
    /// Gives `boon` or, if that is of no use, `otherwise`. Returns whether it converted.
    bool give(const Boon& boon, const Boon& otherwise = {});
    /// One more copy, which is not paid for here.
    void take(const Upgrade& upgrade);
    void take(const Modifier& modifier);

    // The events of a level, in time order.
    void startLevel(Seconds time);
    bool wantsSeconds() const { return m_countsSeconds && !isAbilityReady(); }
    void passSecond(Seconds time);
    void addCharge(int change, Seconds time);
    void catchArrow(Seconds time, int combo, bool isCrit, Mark mark);
    /// Does nothing until the bar is full.
    void useAbility(Seconds time);
    /// Whether a jump in the air is allowed, and now paid for.
    bool buyAirJump(Seconds time);
    /// Whether it cost health: a guard or an upgrade may block it.
    bool takeHit(Seconds time);
    void endLevel(Seconds time);
    /// The arrows that the events since the last call destroy.
    int takeDestroyed() { return std::exchange(m_toDestroy, 0); }

private:
    /// What conditions ask about a catch.
    struct Catch {
        int combo;
        bool isCrit;
        Mark mark;
    };

    void hold();
    bool meets(const Upgrade& upgrade, const Catch& caught) const;
    /// Returns whether any answered.
    bool fire(Trigger trigger, const Catch& caught = {});
    void apply(const Boon& boon, int times);
    void watchBar();

    Loadout m_now;
    std::vector<Held> m_held;
    Stats m_stats{};
    bool m_countsSeconds = false;
    bool m_hasBarFilled = false;
    bool m_wasHurt = false;
    int m_guards = 0;
    int m_toDestroy = 0;
    Seconds m_time;
    Seconds m_shieldedUntil{std::numeric_limits<double>::lowest()};
    std::vector<Firing> m_firings;
};

} // namespace tactus::arrows
