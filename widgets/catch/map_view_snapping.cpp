#include "editor-core/catch/edits/placing.h"
#include "editor-core/document/text.h"
#include "widgets/catch/map_view.h"

// The x grid and the distance snap, and their place in the toolbar.
namespace tactus::osu {
namespace {

constexpr std::string_view off = "Off";
constexpr std::string_view allPresets = "Any preset";
constexpr std::string_view limits = "Reach limits";

std::string presetName(double preset) {
    return numberText(preset) + "×";
}

std::string gridName(int size) {
    return fmt::format("{} px", size);
}

/// The furthest whole x of each class of movement, and the nearest that is a hyperdash.
double nearestLimit(const Reach& reach, double x) {
    const Zones zones = reach.zones();
    std::vector<double> candidates{std::round(reach.from().x), std::ceil(zones.edgeDash.from) - 1,
                                   std::floor(zones.edgeDash.to) + 1};
    for (const Interval zone : {zones.stand, zones.walk, zones.dash})
        candidates.insert(candidates.end(), {std::ceil(zone.from), std::floor(zone.to)});
    std::erase_if(candidates, [](double candidate) { return candidate < 0 || candidate > fieldWidth; });
    return candidates.empty()
               ? x
               : std::ranges::min(candidates, {}, [&](double candidate) { return std::abs(candidate - x); });
}

} // namespace

double MapView::snappedX(PathPoint wanted, Qt::KeyboardModifiers modifiers, const Selection& ignored) const {
    XSnap snap;
    if (snapping.usesGrid && !modifiers.testFlag(Qt::ShiftModifier)) snap.grid = snapping.gridSize;
    if (snapping.usesSpacing != modifiers.testFlag(Qt::AltModifier)) {
        if (snapping.spacing == Snapping::Spacing::Preset) snap.spacings = {snapping.preset};
        if (snapping.spacing == Snapping::Spacing::AllPresets)
            snap.spacings.assign(Snapping::presets.begin(), Snapping::presets.end());
        if (const auto reach = snap.spacings.empty() ? reachAt(map(), wanted.time, ignored) : std::nullopt)
            return snapX(map(), {wanted.time, nearestLimit(*reach, wanted.x)}, {});
    }
    return snapX(map(), wanted, snap, ignored);
}

std::vector<Field> MapView::snapOptions() const {
    Field grid{"grid",
               "Grid",
               Field::Type::Choice,
               snapping.usesGrid ? gridName(snapping.gridSize) : std::string(off),
               {std::string(off)}};
    grid.help = "T turns it on and off, G changes its size, and Shift frees a drag from it";
    for (const int size : Snapping::gridSizes) grid.choices.push_back(gridName(size));

    Field spacing{"distance", "Spacing", Field::Type::Choice, std::string(off), {std::string(off)}};
    spacing.help = "Distance snap from the object before. Y turns it on and off, and so does Alt while held";
    for (const double preset : Snapping::presets) spacing.choices.push_back(presetName(preset));
    spacing.choices.insert(spacing.choices.end(), {std::string(allPresets), std::string(limits)});
    if (snapping.usesSpacing) {
        spacing.value =
            snapping.spacing == Snapping::Spacing::Preset
                ? presetName(snapping.preset)
                : std::string(snapping.spacing == Snapping::Spacing::Limits ? limits : allPresets);
    }
    return {grid, spacing};
}

void MapView::setSnapOption(std::string_view key, std::string_view value) {
    if (key == "grid") {
        snapping.usesGrid = value != off;
        for (const int size : Snapping::gridSizes) {
            if (value == gridName(size)) snapping.gridSize = size;
        }
        return;
    }
    snapping.usesSpacing = value != off;
    if (value == allPresets) snapping.spacing = Snapping::Spacing::AllPresets;
    if (value == limits) snapping.spacing = Snapping::Spacing::Limits;
    for (const double preset : Snapping::presets) {
        if (value == presetName(preset))
            std::tie(snapping.spacing, snapping.preset) = std::pair(Snapping::Spacing::Preset, preset);
    }
}

} // namespace tactus::osu
