#include "editor-core/catch/falling.h"
#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/document/text.h"

// One difficulty's settings and colours.
namespace tactus::osu {
namespace {

void checkPrecision(const Header& header, ProblemList& problems) {
    const Difficulty& used = header.difficulty;
    for (const auto& [key, value] : {std::pair(Key::HPDrainRate, used.drainRate),
                                     {Key::CircleSize, used.circleSize},
                                     {Key::OverallDifficulty, used.overall},
                                     {Key::ApproachRate, used.approachRate}}) {
        const std::string rounded = numberText(value, 1);
        if (header.lineOf(key) == LineId::None || std::abs(value * 10 - std::round(value * 10)) < 1e-4)
            continue;
        problems
            .error(
                header.lineOf(key), "precision",
                fmt::format("{} is {}; it must have one decimal at most", nameOf(key), numberText(value, 5)))
            .fix = keyFix("Round it to " + rounded, key, rounded);
    }
    const auto isRate = [&](double rate) { return std::abs(used.tickRate - rate) < 0.005; };
    if (std::ranges::none_of(std::array{std::round(used.tickRate), 0.5, 4.0 / 3, 1.5}, isRate))
        problems.warn(header.lineOf(Key::SliderTickRate), "tick-rate",
                      fmt::format("the tick rate is {}; it should be whole, or 0.5, 1.333 or 1.5",
                                  numberText(used.tickRate, 3)));
}

void checkOverall(const SetView& set, ProblemList& problems) {
    const Digest& own = set.own();
    const Difficulty& used = own.header.difficulty;
    if (!own.tier) return;
    Difficulty below{.overall = 0, .approachRate = 0};
    for (const Digest* const other : set.all()) {
        if (!other->tier || int(*other->tier) + 1 != int(*own.tier)) continue;
        below.approachRate = std::max(below.approachRate, other->header.difficulty.approachRate);
        below.overall = std::max(below.overall, other->header.difficulty.overall);
    }
    const bool isSlower = used.approachRate < below.approachRate;
    const double wanted = isSlower ? below.overall : used.approachRate;
    if (std::abs(used.overall - wanted) < 1e-4) return;
    problems
        .warn(own.header.lineOf(Key::OverallDifficulty), "overall-difficulty",
              fmt::format("OD is {}; it should be {}, {}", numberText(used.overall, 2), numberText(wanted, 2),
                          isSlower ? "as in the tier below, whose AR is higher" : "the same as AR"))
        .fix = settingFix("overallDifficulty", "OD", wanted);
}

bool forcesDefaultSkin(const Map& map) {
    for (const Line& line : map.document().lines()) {
        if (map.roleOf(line.id) == LineRole::Object) break;
        CellReader halves(line.text(), ':');
        if (trimmed(halves.next()) == "SkinPreference")
            return equalsIgnoringCase(trimmed(halves.rest()), "Default");
    }
    return false;
}

void checkColours(const Map& map, ProblemList& problems) {
    constexpr double darkest = 43, brightest = 250;
    const Header& header = map.header();
    const std::vector<Colour>& colours = header.colours;
    const auto isFirst = [&](Colour colour) { return colour == colours.front(); };
    if (std::ranges::all_of(colours, isFirst) && !forcesDefaultSkin(map)) {
        Problem& problem =
            problems.error(colours.empty() ? LineId::None : header.colourLines.front(), "combo-colours",
                           fmt::format("the map has {} combo colour of its own; it must have two or more",
                                       colours.empty() ? "no" : "only one"));
        if (colours.empty())
            problem.fix = mapFix("Use the game's four colours", [](const Map& now) {
                return now.setSetting("colours", "#FFC000 #00CA00 #127CFF #F21839");
            });
    }
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const auto [red, green, blue] = colours[i];
        const double luminosity = std::sqrt(0.299 * red * red + 0.587 * green * green + 0.114 * blue * blue);
        const bool isDark = luminosity < darkest - 1e-6;
        const bool isGlaring =
            luminosity > brightest + 1e-6 && !kiaiIn(map, {{-endOfTime}, {endOfTime}}).empty();
        if (isDark || isGlaring)
            problems.warn(header.colourLines[i], "luminosity",
                          fmt::format("combo colour {} has a luminosity of {}; it should be {}", i + 1,
                                      numberText(luminosity, 1),
                                      isDark ? "43 or more" : "250 at most in a map with kiai"));
    }
}

} // namespace

void checkSetUp(const Map& map, const SetView& set, ProblemList& problems) {
    constexpr double shortestDrain = 30'000;
    const Header& header = map.header();
    checkPrecision(header, problems);
    checkOverall(set, problems);
    if (map.playsAsCatch()) checkColours(map, problems);
    if (!header.previewTime)
        problems.error(header.lineOf(Key::PreviewTime), "no-preview",
                       "there is no preview point; a set must have one");
    if (const double drain = set.own().drainTime; drain < shortestDrain)
        problems.error(LineId::None, "short-drain",
                       fmt::format("the drain time is {} s; each difficulty must have 30 s or more",
                                   numberText(std::floor(drain / 100) / 10)));
}

} // namespace tactus::osu
