#include "widgets/timeline/select_tool.h"

#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "widgets/timeline/chart_view.h"
#include "widgets/timeline/edit_gesture.h"

namespace tactus {
namespace {

class MoveGesture final : public EditGesture {
public:
    MoveGesture(Editor& editor, const Pointer& press, LineId grabbed)
        : EditGesture(editor, "Move " + counted(editor.selection().size(), "event"),
                      [this](const Pointer& pointer) {
                          return moveBy(m_owner.chart(), m_owner.selection(), m_offset.time,
                                        divisorFor(pointer), m_offset.across);
                      }),
          m_owner(editor), m_press(press), m_grabbed(grabbed), m_start(editor.chart().spanOf(grabbed).start),
          m_across(editor.view().dragAcross(press, grabbed)) {}

    void drag(const Pointer& pointer) override {
        const Beats distance = distanceTo(pointer);
        const Offset offset{distance, m_across(pointer, m_owner.tempo().secondsAt(m_start + distance))};
        if (std::exchange(m_offset, offset) != offset || !isEditing()) EditGesture::drag(pointer);
    }

    void release() override {
        EditGesture::release();
        // A plain click on one of many picks that one.
        if (!isEditing()) m_owner.select({m_grabbed});
    }

private:
    struct Offset {
        Beats time;
        double across = 0;
        bool operator==(const Offset&) const = default;
    };

    int divisorFor(const Pointer& pointer) const {
        constexpr int free = 1000;
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? free : m_owner.divisor();
    }

    Beats distanceTo(const Pointer& pointer) const {
        const Seconds moved = pointer.time - m_press.time;
        // A drag straight across keeps the time, also of an event that is off the grid.
        if (std::abs(moved.value) < pointer.viewport.durationOf(pointer.viewport.px(4)).value) return {};
        const Seconds target = m_owner.tempo().secondsAt(m_start) + moved;
        return m_owner.tempo().beatAt(
                   pointer.modifiers.testFlag(Qt::ShiftModifier) ? target : m_owner.snapped(target)) -
               m_start;
    }

    Editor& m_owner;
    Pointer m_press;
    LineId m_grabbed;
    Beat m_start;
    ChartView::AcrossDrag m_across;
    Offset m_offset;
};

class BoxGesture final : public Gesture {
public:
    BoxGesture(Editor& editor, const Pointer& press)
        : m_editor(editor), m_press(press), m_before(editor.selection()) {}

    void drag(const Pointer& pointer) override {
        m_span = TimeSpan{std::min(m_press.time, pointer.time), std::max(m_press.time, pointer.time)};
        m_band = {std::max(pointer.viewport.field.from, std::min(m_press.across(), pointer.across())),
                  std::max(m_press.across(), pointer.across()) + 1};
        const Selection boxed(m_editor.view().eventsInBox(pointer.viewport, *m_span, m_band));
        if (m_press.modifiers.testFlag(Qt::ControlModifier))
            m_editor.select(m_before.toggled(boxed));
        else
            m_editor.select(m_press.modifiers.testFlag(Qt::ShiftModifier) ? m_before.united(boxed) : boxed);
    }

    void release() override {
        if (m_span || m_press.modifiers != Qt::NoModifier) return;
        m_editor.select({});
        if (!m_editor.transport().isPlaying()) m_editor.transport().seek(m_press.snapped);
    }

    void cancel() override { m_editor.select(m_before); }

    void paint(Canvas& canvas, const Viewport& viewport) const override {
        if (!m_span) return;
        const QRect box = viewport.rect(*m_span, m_band);
        canvas.fill(box, translucent(colour::selection, 0.1));
        canvas.outline(box, colour::selection);
    }

private:
    Editor& m_editor;
    Pointer m_press;
    Selection m_before;
    std::optional<TimeSpan> m_span;
    Band m_band;
};

/// The selection, grown to take in everything up to `event`.
Selection extendedTo(const Chart& chart, const Selection& selection, LineId event) {
    if (selection.empty()) return {event};
    const BeatSpan starts = startsOf(chart, selection);
    const Beat clicked = chart.spanOf(event).start;
    const BeatSpan range = clicked < starts.start
                               ? BeatSpan{clicked, starts.start}
                               : BeatSpan{clicked > starts.end ? starts.end : starts.start, clicked};
    return selection.united(Selection(chart.eventsIn(chart.tempo().secondsOf(range)))).united({event});
}

} // namespace

std::string SelectTool::hint() const {
    return "Drag to move or to box-select · Ctrl toggles · Shift takes a range · drag the ruler to loop";
}

std::unique_ptr<Gesture> SelectTool::press(const Pointer& pointer) {
    const LineId event = m_editor.view().eventAt(pointer);
    if (event == LineId::None) return std::make_unique<BoxGesture>(m_editor, pointer);
    if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
        m_editor.select(m_editor.selection().toggled({event}));
        return nullptr;
    }
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        m_editor.select(extendedTo(m_editor.chart(), m_editor.selection(), event));
        return nullptr;
    }
    if (!m_editor.selection().contains(event)) m_editor.select({event});
    return std::make_unique<MoveGesture>(m_editor, pointer, event);
}

bool PlacingTool::isOnEvent(const Pointer& pointer) const {
    return editor().view().eventAt(pointer) != LineId::None;
}

std::unique_ptr<Gesture> PlacingTool::press(const Pointer& pointer) {
    const bool selects = isOnEvent(pointer) || pointer.modifiers.testFlag(Qt::ControlModifier);
    return selects ? SelectTool::press(pointer) : place(pointer);
}

bool PlacingTool::rightClick(const Pointer& pointer) {
    const LineId event = editor().view().eventAt(pointer);
    if (event == LineId::None)
        editor().chooseTool("select");
    else
        editor().edit("Delete 1 event", [&] { return editor().chart().remove({event}); });
    return true;
}

void PlacingTool::paint(Canvas& canvas, const Viewport& /*viewport*/, const Pointer* hover) const {
    if (hover == nullptr || isOnEvent(*hover)) return;
    canvas.painter().setOpacity(0.45);
    paintGhost(canvas, *hover);
    canvas.painter().setOpacity(1);
}

} // namespace tactus
