#include "editor-core/catch/edits/placing.h"

#include "editor-core/catch/edits/drafts.h"

#include <cmath>

namespace tactus::osu {
namespace {

Edit placeDraft(const Map& map, Draft draft) {
    std::vector<Draft> drafts;
    drafts.push_back(std::move(draft));
    const std::vector<LineId> replaced = replacedBy(map, drafts);
    return writeObjects(map, std::move(drafts), replaced);
}

Result<Edit> placeShowerOver(const Map& map, Draft shower, TimeSpan span) {
    constexpr Seconds longestShower{3600};
    const auto write = [&](double& time, Seconds wanted) {
        if (std::abs(mapTime(wanted) - time) > 1e-3) time = map.timing().wholeTime(mapTime(wanted));
    };
    write(shower.time, span.start);
    write(shower.endTime, span.end);
    if (shower.endTime <= shower.time) return failure("A shower must end after it starts.");
    if (span.length() > longestShower) return failure("A shower can last an hour at most.");
    return placeDraft(map, std::move(shower));
}

double pxAtUnitSpacing(const Map& map, PathPoint from, PathPoint to) {
    const Beats beats = map.beatOf(mapTime(to.time)) - map.beatOf(mapTime(from.time));
    return beats.count * 100 * map.header().difficulty.sliderMultiplier;
}

} // namespace

Edit placeFruit(const Map& map, Seconds time, double x, const Style& style) {
    return placeDraft(map, newDraft(ObjectKind::Fruit, map.timing().wholeTime(mapTime(time)), x, style));
}

Result<Edit> placeShower(const Map& map, TimeSpan span, const Style& style) {
    return placeShowerOver(map, newDraft(ObjectKind::Shower, 0, fieldWidth / 2, style), span);
}

Result<Edit> resizeShower(const Map& map, LineId shower, TimeSpan span) {
    if (map.objects()[shower].kind != ObjectKind::Shower) return failure("That is not a shower.");
    return placeShowerOver(map, draftOf(map, shower), span);
}

double spacingBetween(const Map& map, PathPoint from, PathPoint to) {
    const double unit = pxAtUnitSpacing(map, from, to);
    return unit > 0 ? std::abs(to.x - from.x) / unit : 0;
}

double xAtSpacing(const Map& map, PathPoint from, PathPoint towards, double spacing) {
    constexpr Interval field{0, fieldWidth};
    const double distance = std::copysign(spacing * pxAtUnitSpacing(map, from, towards), towards.x - from.x);
    const bool turns = !field.contains(from.x + distance) && field.contains(from.x - distance);
    return std::clamp(std::round(from.x + (turns ? -distance : distance)), field.from, field.to);
}

double snapX(const Map& map, PathPoint wanted, const XSnap& snap, const Selection& ignored) {
    const std::optional<Reach> reach =
        snap.spacings.empty() ? std::nullopt : reachAt(map, wanted.time, ignored);
    if (!reach) {
        const int grid = std::max(snap.grid, 1);
        return std::clamp<double>(std::round(wanted.x / grid) * grid, 0, fieldWidth);
    }
    const auto xOf = [&](double spacing) { return xAtSpacing(map, reach->from(), wanted, spacing); };
    return xOf(std::ranges::min(snap.spacings, {},
                                [&](double spacing) { return std::abs(xOf(spacing) - wanted.x); }));
}

} // namespace tactus::osu
