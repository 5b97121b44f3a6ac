#include "editor-core/catch/ranking/tier.h"

#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/stars.h"
#include "editor-core/document/text.h"

namespace tactus::osu {
namespace {

constexpr std::array<TierLimits, allTiers.size()> tierTable{{
    {.name = "Cup",
     .withArticle = "a Cup",
     .starsBelow = 2,
     .shortestDash = endOfTime,
     .shortestHyperdash = endOfTime,
     .gapBeforeShower = 250,
     .gapAfterShower = 250,
     .fruitInCombo = 8,
     .usualDivisor = 1,
     .finestDivisor = 3,
     .approachRate = {0, 6},
     .drainRate = {2, 3},
     .circleSize = {0, 2.5}},
    {.name = "Salad",
     .withArticle = "a Salad",
     .starsBelow = 2.7,
     .shortestDash = 125,
     .shortestHyperdash = endOfTime,
     .basicDash = 250,
     .basicDashesInRow = 2,
     .gapBeforeShower = 250,
     .gapAfterShower = 250,
     .fruitInCombo = 10,
     .usualDivisor = 2,
     .finestDivisor = 4,
     .approachRate = {0, 7},
     .drainRate = {3, 4},
     .circleSize = {0, 3}},
    {.name = "Platter",
     .withArticle = "a Platter",
     .starsBelow = 4,
     .shortestDash = 62,
     .shortestHyperdash = 125,
     .basicDash = 125,
     .basicHyperdash = 250,
     .basicDashesInRow = 4,
     .basicHyperdashesInRow = 2,
     .gapBeforeShower = 125,
     .gapAfterShower = 250,
     .fruitInCombo = 12,
     .usualDivisor = 3,
     .finestDivisor = 6,
     .approachRate = {0, 8},
     .drainRate = {4, 5},
     .circleSize = {0, 3.5}},
    {.name = "Rain",
     .withArticle = "a Rain",
     .starsBelow = 5.3,
     .shortestDash = 62,
     .shortestHyperdash = 62,
     .basicDash = 125,
     .basicHyperdash = 125,
     .basicHyperdashesInRow = 4,
     .gapBeforeShower = 125,
     .gapAfterShower = 125,
     .fruitInCombo = 16,
     .usualDivisor = 6,
     .approachRate = {0, 9},
     .drainRate = {5, 6},
     .circleSize = {0, 4}},
    {.name = "Overdose",
     .withArticle = "an Overdose",
     .gapBeforeShower = 62,
     .gapAfterShower = 125,
     .fruitInCombo = 16,
     .approachRate = {9, 10},
     .drainRate = {5, 10},
     .circleSize = {4, 10}},
}};

constexpr std::string_view tierComment = "// Tactus tier:";
constexpr std::string_view unchosenTier = "Automatic";

std::optional<Tier> tierCalled(std::string_view word) {
    if (equalsIgnoringCase(word, "Deluge")) return Tier::Overdose;
    const auto found =
        std::ranges::find_if(allTiers, [&](Tier tier) { return equalsIgnoringCase(word, nameOf(tier)); });
    return found == allTiers.end() ? std::nullopt : std::optional(*found);
}

LineId tierLineOf(const Map& map) {
    const auto section = std::ranges::find(map.sections(), Section::Editor, &Map::SectionStart::section);
    if (section == map.sections().end()) return LineId::None;
    for (const Line& line : map.document().lines(section->place + 1)) {
        if (map.roleOf(line.id) == LineRole::SectionStart) break;
        if (startsWithIgnoringCase(trimmed(line.text()), tierComment)) return line.id;
    }
    return LineId::None;
}

} // namespace

const TierLimits& limitsOf(Tier tier) {
    return tierTable[std::size_t(tier)];
}

double feltBeat(double beatLength) {
    constexpr double slow = 60'000.0 / 135, fast = 60'000.0 / 225;
    if (beatLength >= slow) return beatLength / std::exp2(std::floor(std::log2(beatLength / slow)) + 1);
    return beatLength <= fast ? beatLength * 2 : beatLength;
}

std::optional<Tier> tierInName(std::string_view name) {
    for (const std::string_view owning : {"'s ", "'S ", "’s ", "' ", "’ "}) {
        if (const std::size_t at = name.rfind(owning); at != std::string_view::npos)
            name.remove_prefix(at + owning.size());
    }
    std::string words(name);
    std::ranges::replace_if(
        words, [](char c) { return lowerCase(c) < 'a' || lowerCase(c) > 'z'; }, ' ');
    std::optional<Tier> last;
    for (CellReader reader(words, ' '); reader.hasMore();) {
        if (const std::optional<Tier> tier = tierCalled(reader.next())) last = tier;
    }
    return last;
}

Tier tierOfStars(double stars) {
    return *std::find_if(allTiers.begin(), allTiers.end() - 1,
                         [&](Tier tier) { return stars < limitsOf(tier).starsBelow; });
}

std::optional<Tier> chosenTier(const Map& map) {
    const LineId line = tierLineOf(map);
    if (line == LineId::None) return std::nullopt;
    return tierCalled(trimmed(trimmed(map.textOf(line)).substr(tierComment.size())));
}

Edit chooseTier(const Map& map, std::optional<Tier> tier) {
    PatchBuilder patch(map.document());
    const LineId line = tierLineOf(map);
    const std::string text = tier ? fmt::format("{} {}", tierComment, nameOf(*tier)) : "";
    if (line != LineId::None)
        tier ? patch.replace(line, text) : patch.remove(line);
    else if (tier)
        patch.insertAfter(sectionEnd(patch, map, Section::Editor), text);
    return {patch.build()};
}

Field tierField(const Map& map) {
    const std::optional<Tier> chosen = chosenTier(map);
    Field field{"tier",
                "Tier",
                Field::Type::Choice,
                std::string(chosen ? nameOf(*chosen) : unchosenTier),
                {std::string(unchosenTier)}};
    for (const Tier tier : allTiers) field.choices.emplace_back(nameOf(tier));
    field.help = "Whose rules the checks and the placing guides follow. Automatic goes by the difficulty's "
                 "name, or else by its stars";
    return field;
}

Result<Edit> setTierField(const Map& map, std::string_view value) {
    if (!tierCalled(value) && value != unchosenTier) return failure("There is no tier {}.", excerpt(value));
    return chooseTier(map, tierCalled(value));
}

bool hasTier(const Map& map) {
    return map.header().mode == Mode::Catch || (map.playsAsCatch() && chosenTier(map));
}

std::optional<Tier> statedTier(const Map& map) {
    const std::optional<Tier> chosen = chosenTier(map);
    return chosen ? chosen : tierInName(map.header()[Key::Version]);
}

Tier tierOf(const Map& map) {
    const std::optional<Tier> stated = statedTier(map);
    return stated ? *stated : tierOfStars(starRating(map));
}

} // namespace tactus::osu
