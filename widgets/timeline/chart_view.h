#pragma once

#include "editor-core/document/chart.h"
#include "widgets/timeline/tool.h"

namespace tactus {

enum class Game { Arrows, Catch };

/// The widgets' side of the seam: how one game's chart looks, and its tools.
class ChartView {
public:
    struct Layout {
        Qt::Orientation orientation = Qt::Horizontal;
        /// Room before the time axis for labels, in logical pixels.
        int gutter = 0;
        /// Room beyond the field for lanes that the view paints with its gutter, in logical pixels.
        int sideLanes = 0;

        /// Where the playhead rests while the view follows it, as a share of the timeline's length.
        double playheadShare = 0.25;
        /// Ctrl with the wheel changes the snap, as in the game's own editor, and does not zoom.
        bool controlWheelSnaps = false;
    };

    /// A stretch to mark on the overview.
    struct Region {
        TimeSpan span;
        QRgb colour;
    };

    virtual ~ChartView() = default;

    virtual Game game() const = 0;

    virtual Layout layout() const = 0;
    /// Logical pixels a second when a chart is first shown.
    virtual double usualZoom(const Viewport& viewport) const = 0;
    /// A moment of the song as the game's own files and tools count it.
    virtual Seconds shownTime(Seconds time) const { return time; }
    /// For the tab of any chart of the workspace. Empty for a game whose charts come one at a time.
    virtual std::string titleOf(const Chart& /*chart*/) const { return {}; }

    /// The field's background, under the grid.
    virtual void paintField(Canvas& canvas, const Viewport& viewport) const = 0;
    virtual void paintEvents(Canvas& canvas, const Viewport& viewport) const = 0;
    /// Over everything that scrolls.
    virtual void paintGutter(Canvas& /*canvas*/, const Viewport& /*viewport*/) const {}
    /// The game at a moment.
    virtual void paintPreview(Canvas& canvas, Seconds time) const = 0;
    /// The whole canvas, without the HUD. The play is of this game, but perhaps of an earlier chart.
    virtual void paintPlay(Canvas& canvas, const Play& play) const = 0;
    /// For `Conditions`.
    virtual std::string modsForPlay() const { return {}; }
    virtual std::vector<Region> regions() const = 0;

    /// `None` if there is no event under the pointer.
    virtual LineId eventAt(const Pointer& pointer) const = 0;
    virtual std::vector<LineId> eventsInBox(const Viewport& viewport, TimeSpan span, Band band) const = 0;
    /// Gives how far a drag has taken the grabbed event across the field, in the unit of `Chart::move`,
    /// from the pointer and the event's new start.
    using AcrossDrag = std::function<double(const Pointer&, Seconds)>;
    virtual AcrossDrag dragAcross(const Pointer& press, LineId grabbed) const = 0;
    /// The left button in the side lanes, whatever the tool.
    virtual std::unique_ptr<Gesture> pressSideLanes(const Pointer& /*pointer*/) { return nullptr; }

    /// What the inspector shows and edits of the selection.
    virtual std::vector<Field> selectionFields() const = 0;
    virtual Result<Edit> setSelectionField(std::string_view key, std::string_view value) const = 0;

    /// The first one selects.
    const std::vector<std::unique_ptr<Tool>>& tools() const { return m_tools; }

protected:
    void addTool(std::unique_ptr<Tool> tool) { m_tools.push_back(std::move(tool)); }

private:
    std::vector<std::unique_ptr<Tool>> m_tools;
};

} // namespace tactus
