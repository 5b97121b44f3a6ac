#pragma once

#include "editor-core/catch/edits/hitsounds.h"
#include "editor-core/catch/edits/sound_lanes.h"
#include "widgets/catch/autoplay_watcher.h"
#include "widgets/catch/field_scale.h"
#include "widgets/editor/background_job.h"
#include "widgets/timeline/chart_view.h"

namespace tactus::osu {

class MapView;

/// The editor's chart and view, which must be catch's.
const Map& mapOf(const Editor& editor);
MapView& mapViewOf(const Editor& editor);

/// How a pointer's x is snapped.
struct Snapping {
    enum class Spacing { Preset, AllPresets, Limits };
    static constexpr std::array presets{0.5, 0.75, 1.0, 1.25, 1.5, 2.0};
    static constexpr std::array gridSizes{4, 8, 16, 32};

    bool usesGrid = false;
    int gridSize = 16;
    bool usesSpacing = false;
    Spacing spacing = Spacing::Preset;
    double preset = 1;
};

class MapView final : public ChartView {
public:
    explicit MapView(Editor& editor);

    Game game() const override { return Game::Catch; }

    Layout layout() const override;
    double usualZoom(const Viewport& viewport) const override;
    Seconds shownTime(Seconds time) const override { return {mapTime(time) / 1000}; }
    std::string titleOf(const Chart& chart) const override;

    void paintField(Canvas& canvas, const Viewport& viewport) const override;
    void paintEvents(Canvas& canvas, const Viewport& viewport) const override;
    void paintGutter(Canvas& canvas, const Viewport& viewport) const override;
    void paintPreview(Canvas& canvas, Seconds time) const override;
    void paintPlay(Canvas& canvas, const Play& play) const override;
    std::string modsForPlay() const override { return listOf(mods); }
    std::vector<Region> regions() const override;

    LineId eventAt(const Pointer& pointer) const override;
    std::vector<LineId> eventsInBox(const Viewport& viewport, TimeSpan span, Band band) const override;
    AcrossDrag dragAcross(const Pointer& press, LineId grabbed) const override;
    std::unique_ptr<Gesture> pressSideLanes(const Pointer& pointer) override;

    std::vector<Field> selectionFields() const override;
    Result<Edit> setSelectionField(std::string_view key, std::string_view value) const override;

    // What the tools and the actions share.
    Mods mods;
    bool showsRoute = false;
    Snapping snapping;
    /// For the next object.
    Style style;
    std::vector<Additions> copiedAdditions;

    bool isRouteUpToDate() const { return m_autoplay.isUpToDate(); }

    /// The edge of the one selected stream that hitsounds go to; absent for all.
    Edge pickedEdge() const;
    void pickEdge(LineId stream, Edge edge) { m_picked = {stream, edge}; }

    FieldScale scaleOf(const Viewport& viewport) const { return {viewport, map().playfield(mods)}; }
    /// Between the map's x and the x shown, either way.
    double seen(double x) const { return mods.mirror ? fieldWidth - x : x; }
    QPoint pixelOf(const Viewport& viewport, PathPoint point) const;
    /// The map's x under the pointer, not snapped.
    double xAt(const Pointer& pointer) const { return seen(scaleOf(pointer.viewport).xAt(pointer.across())); }
    /// Shift frees it from the grid, and Alt turns the distance snap the other way.
    double snappedX(PathPoint wanted, Qt::KeyboardModifiers modifiers, const Selection& ignored = {}) const;
    PathPoint snappedPoint(const Pointer& pointer) const {
        return {pointer.snapped, snappedX({pointer.snapped, xAt(pointer)}, pointer.modifiers)};
    }
    /// The topmost thing under the pointer, of one object or of any.
    std::optional<Falling> fallingAt(const Pointer& pointer, LineId owner = LineId::None) const;
    void paintReachOf(Canvas& canvas, const Viewport& viewport, PathPoint point,
                      const Selection& ignored = {}) const;

    /// The toolbar's fields for `snapping`.
    std::vector<Field> snapOptions() const;
    void setSnapOption(std::string_view key, std::string_view value);

private:
    const Map& map() const { return mapOf(m_editor); }
    LineId bodyAt(const Pointer& pointer) const;
    void loadBackground();

    Editor& m_editor;
    std::pair<LineId, Edge> m_picked;
    std::string m_backgroundName;
    QImage m_background;
    BackgroundJob m_backgroundJob;
    mutable AutoplayWatcher m_autoplay;
    QObject m_connections;
};

} // namespace tactus::osu
