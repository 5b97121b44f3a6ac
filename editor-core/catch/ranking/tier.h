#pragma once

#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/map.h"

// The five levels of difficulty that the ranking criteria of osu!catch know.
namespace tactus::osu {

enum class Tier : std::uint8_t { Cup, Salad, Platter, Rain, Overdose };

inline constexpr std::array allTiers{Tier::Cup, Tier::Salad, Tier::Platter, Tier::Rain, Tier::Overdose};

/// Stands for no limit on a count.
constexpr int anyNumber = std::numeric_limits<int>::max();

/// Times are in ms.
struct TierLimits {
    std::string_view name;
    /// "a Cup", "an Overdose"
    std::string_view withArticle;
    /// A map of fewer stars is of this tier or an easier one.
    double starsBelow = endOfTime;

    /// Infinite where there may be none.
    double shortestDash = 0;
    double shortestHyperdash = 0;
    /// From this length on it is "basic", and below it "higher-snapped".
    double basicDash = 0;
    double basicHyperdash = 0;
    int basicDashesInRow = anyNumber;
    int basicHyperdashesInRow = anyNumber;

    double gapBeforeShower = 0;
    double gapAfterShower = 0;
    int fruitInCombo = 0;
    /// The divisors of a beat at about 180 BPM: the finest in common use, and the finest of all.
    int usualDivisor = anyNumber;
    int finestDivisor = anyNumber;

    /// Also of the overall difficulty.
    Interval approachRate;
    Interval drainRate;
    Interval circleSize;
};

const TierLimits& limitsOf(Tier tier);
inline std::string_view nameOf(Tier tier) {
    return limitsOf(tier).name;
}

/// The length of a beat as the rhythm guidelines count it: they shift a step in slow and in fast songs.
double feltBeat(double beatLength);

/// From a difficulty's name, less its owner's: "Rain's Light Salad" is a Salad.
std::optional<Tier> tierInName(std::string_view name);
Tier tierOfStars(double stars);

/// What the mapper has set. It is kept in a comment, which the game skips.
std::optional<Tier> chosenTier(const Map& map);
Edit chooseTier(const Map& map, std::optional<Tier> tier);
/// The same as a setting.
Field tierField(const Map& map);
Result<Edit> setTierField(const Map& map, std::string_view value);

/// False for taiko and mania, and for an osu!standard map whose mapper has chosen none.
bool hasTier(const Map& map);
/// The chosen one, or else the one in its name. It costs next to nothing.
std::optional<Tier> statedTier(const Map& map);
/// The stated one, or else that of its stars, for which it reads the whole map.
Tier tierOf(const Map& map);

/// What breaks that tier's rules (errors) and guidelines (warnings), whatever tier the map claims. A
/// problem with a movement has the line and the time of the fruit or droplet that the movement ends on.
std::vector<Problem> checkTier(const Map& map, Tier tier);

} // namespace tactus::osu
