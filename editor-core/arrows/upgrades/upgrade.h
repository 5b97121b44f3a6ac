#pragma once

#include "editor-core/document/result.h"
#include "editor-core/runtime/loadout.h"

#include <array>
#include <optional>
#include <span>

// Upgrades and modifiers, as resources/upgrades.toml has them. That file says what each key does.
namespace tactus::arrows {

struct TableEntry;

/// An instant card is never held. The others differ only in what is left of them after a level.
enum class Lifetime : std::uint8_t { Instant, Temporary, Renewing, Permanent };
constexpr std::array<std::string_view, 4> lifetimeNames{"instant", "temporary", "renewing", "permanent"};

enum class Category : std::uint8_t { Healing, Defence, Ability, Arrows, Money };
constexpr std::array<std::string_view, 5> categoryNames{"healing", "defence", "ability", "arrows", "money"};

/// The event that an upgrade answers.
enum class Trigger : std::uint8_t {
    None,
    Taken,
    LevelStart,
    Second,
    Caught,
    BarFull,
    Ability,
    AirJump,
    AboutToHurt,
    AboutToDie,
    Hurt,
    LevelEnd
};

enum class When : std::uint8_t { Always, Crit, Marked, Combo, BelowHalf, Unhurt };

/// An arrow type of our own: a normal arrow that an upgrade has put a mark on.
enum class Mark : std::uint8_t { None, Gold, Heart, Bomb };

/// What an upgrade changes for as long as it is held. Those of all copies add up.
enum class Stat : std::uint8_t {
    MaxHealth,
    AbilityCost,
    Savings,
    Shield,
    NoHealing,
    Speed,
    Prices,
    Income,
    Score
};
using Stats = std::array<double, std::size_t(Stat::Score) + 1>;

/// What makes the shop offer a card more often.
enum class Favour : std::uint8_t { None, Healing, Money, Reroll };

/// What an upgrade or a reward route gives.
struct Boon {
    int heal = 0;
    /// More health at most.
    int grow = 0;
    int charge = 0;
    int currency = 0;
    int rerolls = 0;
    /// Each blocks one hit in this level.
    int guards = 0;
    /// The nearest arrows.
    int destroy = 0;
    /// The health that a fatal hit leaves.
    int revive = 0;
    /// In seconds.
    double shield = 0;

    bool operator==(const Boon&) const = default;
};

struct Upgrade {
    std::string id;
    std::string label;
    /// A sentence for its card.
    std::string text;
    /// It is in the game, and not of our design.
    bool isFromGame = false;
    Lifetime lifetime = Lifetime::Permanent;
    int mostCopies = 1;

    Trigger trigger = Trigger::None;
    When when = When::Always;
    int every = 1;
    /// For each copy; 0 for no limit.
    int uses = 0;
    /// Currency for each use.
    int cost = 0;
    Boon gives;
    /// Instead, where `gives` is of no use, and for each use that a temporary upgrade ends with.
    Boon converts;
    Stats stats{};
    Mark mark = Mark::None;
    /// Of normal arrows, for each copy.
    double markShare = 0;
    std::optional<Category> discounts;

    Category category = Category::Healing;
    int price = 0;
    double weight = 1;
    Favour favour = Favour::None;
    /// It weighs more for each card of its category that is held.
    bool likesCompany = false;
    /// It may do nothing in the levels to come, so it never counts as a shop's useful card.
    bool isSituational = false;
};

/// Picked before a run, and then held like one copy of a permanent upgrade.
struct Modifier : Upgrade {
    enum class Kind : std::uint8_t { Ease, Change, Harden };

    Kind kind = Kind::Change;
};
constexpr std::array<std::string_view, 3> modifierKindNames{"ease", "change", "harden"};

/// In the order in which they answer an event. Pointers to them stay valid.
std::span<const Upgrade> upgrades();
std::span<const Modifier> modifiers();
/// Null if there is none.
const Upgrade* findUpgrade(std::string_view id);
const Modifier* findModifier(std::string_view id);

/// The most health that a run or a playtest may start with, and the most currency that can be held.
constexpr int mostStartHealth = 99;
constexpr int mostCurrency = 9'999'999;

/// Refuses unknown names and numbers out of range, as `Level::play` does.
Result<> checkLoadout(const Loadout& loadout);

Boon readBoon(const TableEntry& entry);

} // namespace tactus::arrows
