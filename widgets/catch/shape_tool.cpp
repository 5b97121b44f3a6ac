#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/streams.h"
#include "widgets/catch/map_tools.h"
#include "widgets/timeline/edit_gesture.h"

namespace tactus::osu {
namespace {

constexpr int handleRadius = 4;

/// A drag of a whole stream that, where it stays a click, picks one of its edges for hitsounds.
class EdgeGesture final : public Gesture {
public:
    EdgeGesture(std::unique_ptr<Gesture> drag, std::function<void()> click)
        : m_drag(std::move(drag)), m_click(std::move(click)) {}

    void drag(const Pointer& pointer) override { m_drag->drag(pointer); }
    void cancel() override { m_drag->cancel(); }
    bool isEditing() const override { return m_drag->isEditing(); }
    void release() override {
        m_drag->release();
        if (!isEditing()) m_click();
    }

private:
    std::unique_ptr<Gesture> m_drag;
    std::function<void()> m_click;
};

class ShapeTool final : public MapTool<SelectTool> {
public:
    using MapTool::MapTool;

    std::string hint() const override {
        if (soleSelected(ObjectKind::Stream) != LineId::None)
            return "Drag a point or droplet to reshape · double click adds a point, right click removes it · "
                   "click an edge for its sounds";
        if (soleSelected(ObjectKind::Shower) != LineId::None)
            return "Drag either end of the shower to change its length";
        return SelectTool::hint();
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        if (const LineId shower = soleSelected(ObjectKind::Shower); shower != LineId::None) {
            if (auto gesture = pressShowerEnd(pointer, shower)) return gesture;
        }
        const LineId stream = soleSelected(ObjectKind::Stream);
        if (stream == LineId::None) {
            view().pickEdge(LineId::None, {});
            return SelectTool::press(pointer);
        }
        if (pointer.modifiers == Qt::ControlModifier && view().eventAt(pointer) == LineId::None) {
            addPoint(pointer, stream);
            return nullptr;
        }
        if (pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
            return SelectTool::press(pointer);

        const std::optional<Falling> falling = view().fallingAt(pointer, stream);
        const Edge edge = falling ? edgeOf(map(), stream, falling->index) : std::nullopt;
        return std::make_unique<EdgeGesture>(pressStream(pointer, stream, falling), [this, stream, edge] {
            view().pickEdge(stream, edge == view().pickedEdge() ? std::nullopt : edge);
            emit editor().selectionChanged();
        });
    }

    bool doubleClick(const Pointer& pointer) override {
        const LineId stream = soleSelected(ObjectKind::Stream);
        if (stream == LineId::None || view().eventAt(pointer) != stream || handleAt(pointer, stream))
            return false;
        const std::optional<Falling> falling = view().fallingAt(pointer, stream);
        if (falling && falling->type == FallingType::Fruit) return false;
        addPoint(pointer, stream);
        return true;
    }

    bool rightClick(const Pointer& pointer) override {
        const LineId stream = soleSelected(ObjectKind::Stream);
        const std::optional<std::size_t> handle =
            stream == LineId::None ? std::nullopt : handleAt(pointer, stream);
        if (handle)
            editor().edit("Remove a stream's point", [&] { return removePoint(map(), stream, *handle); });
        return handle.has_value();
    }

    bool abandon() override {
        if (!view().pickedEdge()) return false;
        view().pickEdge(LineId::None, {});
        emit editor().selectionChanged();
        return true;
    }

    void paint(Canvas& canvas, const Viewport& viewport, const Pointer* /*hover*/) const override {
        const LineId stream = soleSelected(ObjectKind::Stream);
        if (stream == LineId::None) return;
        for (const PathPoint& point : shapeOf(map(), stream).points)
            paintHandle(canvas, view().pixelOf(viewport, point));

        const Edge edge = view().pickedEdge();
        if (!edge) return;
        const int half = view().scaleOf(viewport).fruitSize() / 2 + canvas.px(7);
        for (const Falling& falling : fallingIn(map(), viewport.visible(half), view().mods)) {
            if (falling.owner != stream || falling.type != FallingType::Fruit ||
                edgeOf(map(), stream, falling.index) != edge)
                continue;
            const QPoint centre = view().pixelOf(viewport, {falling.time(), view().seen(falling.x)});
            canvas.outline(Canvas::place({2 * half, 2 * half}, centre), colour::selection, canvas.px(2));
        }
    }

private:
    LineId soleSelected(ObjectKind kind) const {
        const Selection& selection = editor().selection();
        return selection.size() == 1 && map().objects()[*selection.begin()].kind == kind ? *selection.begin()
                                                                                         : LineId::None;
    }

    std::optional<std::size_t> handleAt(const Pointer& pointer, LineId stream) const {
        const std::vector<PathPoint> points = shapeOf(map(), stream).points;
        const auto distanceTo = [&](PathPoint point) {
            return (view().pixelOf(pointer.viewport, point) - pointer.pixel).manhattanLength();
        };
        const auto nearest = std::ranges::min_element(points, {}, distanceTo);
        if (nearest == points.end() || distanceTo(*nearest) > pointer.viewport.px(2.5 * handleRadius))
            return std::nullopt;
        return nearest - points.begin();
    }

    /// A stream's inner points need no distance snap, which measures from the object before.
    double plainX(const Pointer& pointer) const {
        const Qt::KeyboardModifiers withoutSpacing =
            view().snapping.usesSpacing ? Qt::AltModifier : Qt::NoModifier;
        return view().snappedX({pointer.time, view().xAt(pointer)},
                               (pointer.modifiers & Qt::ShiftModifier) | withoutSpacing);
    }

    void addPoint(const Pointer& pointer, LineId stream) {
        editor().edit("Add a stream's point", [&] {
            return insertPoint(map(), stream, {pointer.snapped, plainX(pointer)});
        });
    }

    std::unique_ptr<Gesture> pressStream(const Pointer& pointer, LineId stream,
                                         const std::optional<Falling>& falling) {
        if (const std::optional<std::size_t> handle = handleAt(pointer, stream)) {
            const Seconds was = shapeOf(map(), stream).points[*handle].time;
            return std::make_unique<EditGesture>(
                editor(), "Reshape a stream", [=, this, pressed = pointer.time](const Pointer& at) {
                    // A drag straight across keeps the time of a point that is off the grid.
                    const bool keepsTime =
                        std::abs((at.time - pressed).value) < at.viewport.durationOf(at.viewport.px(6)).value;
                    return movePoint(map(), stream, *handle, {keepsTime ? was : at.snapped, plainX(at)});
                });
        }
        if (falling && falling->type != FallingType::Fruit && view().eventAt(pointer) == stream) {
            return std::make_unique<EditGesture>(editor(), "Move a droplet",
                                                 [this, stream, index = falling->index](const Pointer& at) {
                                                     return dragDroplet(map(), stream, index, plainX(at));
                                                 });
        }
        return SelectTool::press(pointer);
    }

    std::unique_ptr<Gesture> pressShowerEnd(const Pointer& pointer, LineId shower) {
        const TimeSpan span = editor().tempo().secondsOf(map().spanOf(shower));
        for (const auto& [end, other] : {std::pair(span.end, span.start), std::pair(span.start, span.end)}) {
            if (std::abs(pointer.viewport.along(end) - pointer.along()) > pointer.viewport.px(8)) continue;
            return std::make_unique<EditGesture>(
                editor(), "Resize a shower", [this, shower, fixed = other](const Pointer& at) {
                    return resizeShower(map(), shower,
                                        {std::min(fixed, at.snapped), std::max(fixed, at.snapped)});
                });
        }
        return nullptr;
    }
};

} // namespace

void paintHandle(Canvas& canvas, QPoint centre) {
    const int side = canvas.px(2 * handleRadius) | 1;
    const QRect square = Canvas::place({side, side}, centre);
    canvas.outline(square.adjusted(-1, -1, 1, 1), colour::field);
    canvas.fill(square, colour::selection);
}

std::unique_ptr<Tool> makeShapeTool(Editor& editor) {
    return std::make_unique<ShapeTool>(editor);
}

} // namespace tactus::osu
