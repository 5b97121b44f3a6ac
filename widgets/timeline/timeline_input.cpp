#include "widgets/editor/editor.h"
#include "widgets/play/mark_layer.h"
#include "widgets/timeline/chart_view.h"
#include "widgets/timeline/time_gestures.h"
#include "widgets/timeline/timeline.h"

#include <QMouseEvent>
#include <QtMath>

// The timeline's mouse, wheel and keys.
namespace tactus {

Pointer Timeline::pointer() const {
    Pointer at{.viewport = viewport(), .modifiers = m_mouse->modifiers};
    at.pixel = {qFloor(m_mouse->position.x() * at.viewport.scale),
                qFloor(m_mouse->position.y() * at.viewport.scale)};
    at.time = at.viewport.timeAt(std::clamp(at.along(), at.viewport.gutter, at.viewport.length()));
    at.snapped =
        at.modifiers.testFlag(Qt::ShiftModifier) ? std::max(at.time, Seconds{}) : m_editor.snapped(at.time);
    return at;
}

void Timeline::track(const QSinglePointEvent& event) {
    m_mouse = {event.position(), event.modifiers()};
    update();
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    track(*event);
    // A second button gives up the drag of the first.
    m_editor.cancelGesture();
    if (std::exchange(m_press, std::nullopt) && event->buttons() != event->button()) return;

    const Pointer at = pointer();
    if (event->button() == Qt::RightButton) {
        rightClick(at, event->globalPosition().toPoint());
        return;
    }
    if (const PlayMark* mark = playMarkAt(at.viewport, at.pixel, m_editor);
        mark != nullptr && event->button() == Qt::LeftButton) {
        m_editor.visit(*mark);
        return;
    }
    m_press = {.position = event->position(), .button = event->button(), .time = at.time};
    if (event->button() != Qt::LeftButton || at.along() < at.viewport.gutter) return;
    if (at.viewport.ruler.contains(at.across()))
        m_editor.beginGesture(pressRuler(m_editor, at));
    else if (at.across() >= at.viewport.field.to)
        m_editor.beginGesture(m_editor.view().pressSideLanes(at));
    else if (!toolBand(at.viewport).contains(at.across()))
        m_editor.beginGesture(pressWaveform(m_editor, at));
    else
        m_editor.beginGesture(m_editor.tool().press(at));
}

void Timeline::rightClick(const Pointer& at, QPoint globalPosition) {
    if (at.viewport.ruler.contains(at.across())) {
        m_editor.transport().setLoop({});
        return;
    }
    if (!toolBand(at.viewport).contains(at.across()) || m_editor.tool().rightClick(at)) return;
    const LineId event = m_editor.view().eventAt(at);
    if (event != LineId::None && !m_editor.selection().contains(event)) m_editor.select({event});
    emit menuWanted(globalPosition);
}

void Timeline::mouseDoubleClickEvent(QMouseEvent* event) {
    track(*event);
    const Pointer at = pointer();
    if (event->button() == Qt::LeftButton && !m_press && at.viewport.field.contains(at.across())) {
        if (m_editor.tool().doubleClick(at)) return;
        const LineId clicked = m_editor.view().eventAt(at);
        const bool isSelecting = &m_editor.tool() == m_editor.view().tools().front().get();
        if (clicked != LineId::None && isSelecting && at.modifiers == Qt::NoModifier)
            m_editor.transport().scrub(m_editor.tempo().secondsAt(m_editor.chart().spanOf(clicked).start));
    }
    mousePressEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    track(*event);
    if (!m_press) {
        updateCursor();
        return;
    }
    constexpr double clickWobble = 4;
    m_press->isDragging |= (event->position() - m_press->position).manhattanLength() >= clickWobble;
    if (!m_press->isDragging) return;
    if (m_press->button == Qt::MiddleButton) {
        const Pointer at = pointer();
        m_isLookingElsewhere = m_editor.transport().isPlaying();
        scrollTo(m_start + m_press->time - at.viewport.timeAt(at.along()));
    }
    dragGesture();
    if (!m_edgeScroll.isActive()) m_edgeScroll.start();
}

void Timeline::dragGesture() {
    if (m_press && m_press->isDragging && m_editor.gesture() != nullptr) m_editor.gesture()->drag(pointer());
}

void Timeline::scrollAtEdge() {
    if (!m_press || !m_mouse || m_editor.gesture() == nullptr || !m_editor.gesture()->scrollsAtEdges()) {
        m_edgeScroll.stop();
        return;
    }
    const Pointer at = pointer();
    const int edge = at.viewport.px(16);
    const int beyond =
        at.along() - std::clamp(at.along(), at.viewport.gutter + edge / 2, at.viewport.length() - edge);
    if (beyond == 0) return;
    const int fastest = at.viewport.px(60);
    scrollTo(m_start + at.viewport.durationOf(std::clamp(beyond, -fastest, fastest) * 0.6));
    dragGesture();
}

void Timeline::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (!m_press || m_press->button != event->button()) return;
    dragGesture();
    m_press.reset();
    m_editor.finishGesture();
}

void Timeline::leaveEvent(QEvent* /*event*/) {
    if (!m_press) m_mouse.reset();
    update();
}

void Timeline::updateCursor() {
    const Pointer at = pointer();
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (at.viewport.ruler.contains(at.across()) && isOnRulerHandle(m_editor, at))
        shape = at.viewport.isHorizontal() ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    if (at.viewport.field.contains(at.across()) ? m_editor.view().eventAt(at) != LineId::None
                                                : playMarkAt(at.viewport, at.pixel, m_editor) != nullptr)
        shape = Qt::PointingHandCursor;
    if (cursor().shape() != shape) setCursor(shape);
}

void Timeline::wheelEvent(QWheelEvent* event) {
    track(*event);
    const Pointer at = pointer();
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const bool control = at.modifiers.testFlag(Qt::ControlModifier);
    const bool shift = at.modifiers.testFlag(Qt::ShiftModifier);
    const bool alt = at.modifiers.testFlag(Qt::AltModifier);
    // Qt turns the wheel sideways while Alt is held.
    const QPoint delta = event->angleDelta();
    const bool isSideways = !alt && !control && std::abs(delta.x()) > std::abs(delta.y());
    const int turn = std::abs(delta.x()) > std::abs(delta.y()) ? delta.x() : delta.y();

    if (isSideways || (shift && !control && !alt)) {
        m_isLookingElsewhere = m_editor.transport().isPlaying();
        scrollTo(m_start - visibleLength() * (0.1 * turn / notch));
    } else if (alt || (control && shift == m_editor.view().layout().controlWheelSnaps) ||
               (!control && at.across() < at.viewport.field.from)) {
        zoomAbout(at.time, m_zoom * std::pow(1.25, double(turn) / notch));
    } else if (m_wheelRest += turn; const int steps = m_wheelRest / notch) {
        m_wheelRest %= notch;
        if (control) {
            m_editor.stepDivisor(steps);
        } else {
            // The chart slides under the playhead, which stays where it is on the screen.
            const Seconds offset = m_editor.transport().position() - m_start;
            m_editor.stepPlayhead(at.viewport.isHorizontal() ? -steps : steps);
            const double share = offset / visibleLength();
            const bool isAtRest = share >= m_editor.view().layout().playheadShare - 0.02 && share <= 1;
            if (isAtRest) scrollTo(m_editor.transport().position() - offset);
        }
    }
    dragGesture();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    if (!m_editor.tool().takesKey(*event)) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (!event->isAutoRepeat()) m_editor.tool().pressKey(*event);
    update();
}

} // namespace tactus
