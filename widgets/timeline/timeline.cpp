#include "widgets/timeline/timeline.h"

#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/play/mark_layer.h"
#include "widgets/timeline/chart_view.h"
#include "widgets/timeline/layers.h"
#include "widgets/timeline/problem_layer.h"
#include "widgets/timing/grid_tool.h"

#include <QKeyEvent>
#include <QToolTip>

namespace tactus {
namespace {

constexpr double mostZoom = 24000;
/// The room kept around a thing that is brought into view, as a share of the view.
constexpr double viewMargin = 0.04;

} // namespace

Timeline::Timeline(Editor& editor) : m_editor(editor), m_sound(editor, [this] { update(); }) {
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setMinimumSize(400, 320);

    m_edgeScroll.setInterval(16);
    connect(&m_edgeScroll, &QTimer::timeout, this, &Timeline::scrollAtEdge);

    const auto repaint = [this] { update(); };
    const Transport& transport = editor.transport();
    connect(&editor, &Editor::opened, this, &Timeline::showChartAfresh);
    connect(&editor, &Editor::wantsInView, this, &Timeline::reveal);
    connect(&editor, &Editor::stepped, this, [this] {
        // What comes next stays in view.
        const Seconds latestStart = m_editor.transport().position() - visibleLength() * 0.7;
        if (m_start < latestStart && m_editor.gesture() == nullptr) scrollTo(latestStart);
    });
    connect(&editor, &Editor::chartChanged, this, repaint);
    connect(&editor, &Editor::selectionChanged, this, repaint);
    connect(&editor, &Editor::optionsChanged, this, repaint);
    connect(&editor.problems(), &ProblemWatcher::changed, this, repaint);
    connect(&editor.analysis(), &SongAnalysis::changed, this, repaint);
    connect(&editor.comparison(), &Comparison::changed, this, repaint);
    connect(&editor.plays(), &PlayLog::changed, this, repaint);
    connect(&transport, &Transport::stateChanged, this, repaint);
    connect(&transport, &Transport::moved, this, &Timeline::followPlayhead);
    connect(&transport, &Transport::sought, this, [this] {
        m_isLookingElsewhere = false;
        const Seconds position = m_editor.transport().position();
        if (m_editor.gesture() == nullptr) reveal(position);
        // A leap by key lands with room to see what follows.
        const Seconds length = visibleLength();
        if (!m_press && position - m_shownPlayhead > length * 0.5 && position - m_start > length * 0.75)
            scrollTo(position - length * m_editor.view().layout().playheadShare);
        // Playing starts with no jump: the playhead is held where it stands, or walks to its rest.
        m_heldShare =
            std::clamp((position - m_start) / visibleLength(), m_editor.view().layout().playheadShare, 0.75);
    });
    connect(&transport, &Transport::songChanged, this, [this] {
        m_sound.forget();
        update();
    });
    showChartAfresh();
}

Viewport Timeline::viewport() const {
    const ChartView::Layout layout = m_editor.view().layout();
    Viewport view{.orientation = layout.orientation, .size = deviceSize(*this), .scale = devicePixelRatio()};
    view.pixelsPerSecond = m_zoom * view.scale;
    view.gutter = view.px(layout.gutter);
    view.origin = std::llround(m_start.value * view.pixelsPerSecond) - view.gutter;
    view.ruler = {0, view.px(view.isHorizontal() ? 38 : 64)};
    m_sound.layOut(view);
    view.field.to -= view.px(layout.sideLanes);
    return view;
}

Band Timeline::toolBand(const Viewport& viewport) const {
    return {isTimingByHand(m_editor) ? viewport.waveform.from : viewport.field.from, viewport.field.to};
}

double Timeline::usualZoom() const {
    return m_editor.view().usualZoom(viewport());
}

Seconds Timeline::visibleLength() const {
    return viewport().visible().length();
}

void Timeline::showChartAfresh() {
    m_zoom = usualZoom();
    m_start = Seconds{-24 / m_zoom};
    m_hasUsualZoom = true;
    emit scrolled();
    update();
}

void Timeline::scrollTo(Seconds start) {
    const Seconds length = visibleLength();
    const Seconds last = std::max(m_editor.transport().end(), m_editor.transport().position());
    m_start = std::clamp(start, length * -viewMargin, std::max(last - length * viewMargin, Seconds{}));
    emit scrolled();
    update();
}

void Timeline::zoomAbout(Seconds anchor, double zoom) {
    const double logicalLength = visibleLength().value * m_zoom;
    const double least = std::min(20.0, logicalLength / (m_editor.transport().end().value * 1.2));
    zoom = std::clamp(zoom, least, mostZoom);
    m_hasUsualZoom = false;
    scrollTo(anchor - (anchor - m_start) * (std::exchange(m_zoom, zoom) / zoom));
}

void Timeline::setZoom(double zoom) {
    const Seconds playhead = m_editor.transport().position();
    zoomAbout(viewport().visible().contains(playhead) ? playhead : m_start + visibleLength() * 0.5, zoom);
}

void Timeline::fit(TimeSpan span) {
    const Seconds wanted = std::max(span.length(), Seconds{1}) * (1 + 2 * viewMargin);
    zoomAbout(m_start, m_zoom * (visibleLength() / wanted));
    centreOn(span.start + span.length() * 0.5);
}

void Timeline::centreOn(Seconds time) {
    m_isLookingElsewhere = m_editor.transport().isPlaying();
    scrollTo(time - visibleLength() * 0.5);
}

void Timeline::reveal(Seconds time) {
    const Seconds length = visibleLength();
    const double share = (time - m_start) / length;
    constexpr double nearby = 0.15;
    // A step past the edge scrolls by a step; a leap lands with room to see what follows.
    if (share < -nearby || share > 1 + nearby)
        scrollTo(time - length * m_editor.view().layout().playheadShare);
    else if (const double wanted = std::clamp(share, viewMargin / 4, 1 - viewMargin); wanted != share)
        scrollTo(time - length * wanted);
}

void Timeline::followPlayhead() {
    m_shownPlayhead = m_editor.transport().position();
    update();
    const Transport& transport = m_editor.transport();
    if (!transport.isPlaying() || !m_editor.followsPlayback() || m_isLookingElsewhere || m_press) return;
    const Seconds length = visibleLength();
    const Seconds position = transport.position();
    // A loop that fits stands still, so that it can be edited as it plays.
    if (const auto loop = transport.loopTimes();
        loop && loop->contains(position) && loop->length() < length * (1 - viewMargin)) {
        if (loop->start < m_start || loop->end > m_start + length)
            scrollTo(loop->start - (length - loop->length()) * 0.5);
        return;
    }
    const double share = (position - m_start) / length;
    if (share > m_heldShare)
        scrollTo(position - length * m_heldShare);
    else if (share < 0)
        reveal(position);
}

bool Timeline::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        m_editor.tool().takesKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip && m_mouse) {
        const PlayMark* const mark = playMarkAt(viewport(), pointer().pixel, m_editor);
        const QString invitation =
            mark != nullptr && !mark->replays.empty() ? tr("<br>Click to see it replayed") : "";
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           mark != nullptr
                               ? asRichText(describe(*mark, m_editor)) + invitation
                               : problemsAt(viewport(), viewport().waveform, pointer().pixel, m_editor),
                           this);
        return true;
    }
    // The release may never come.
    if (event->type() == QEvent::WindowDeactivate && m_press) {
        m_press.reset();
        m_editor.cancelGesture();
    }
    return QWidget::event(event);
}

void Timeline::resizeEvent(QResizeEvent* /*event*/) {
    const bool showedPlayhead = m_wasShown && viewport().visible().contains(m_shownPlayhead);
    if (m_hasUsualZoom) m_zoom = usualZoom();
    if (showedPlayhead && m_editor.gesture() == nullptr && !viewport().visible().contains(m_shownPlayhead))
        reveal(m_shownPlayhead);
    emit scrolled();
}

void Timeline::showEvent(QShowEvent* /*event*/) {
    // Only now is it known how much is in view.
    if (m_hasUsualZoom) m_zoom = usualZoom();
    const Seconds rest = visibleLength() * m_editor.view().layout().playheadShare;
    if (!std::exchange(m_wasShown, true)) scrollTo(m_editor.transport().position() - rest);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(*this);
    const Viewport view = viewport();
    const ChartView& chart = m_editor.view();
    const Transport& transport = m_editor.transport();

    m_sound.paint(canvas, view);
    chart.paintField(canvas, view);
    paintGrid(canvas, view, m_editor);
    m_sound.paintOnsets(canvas, view);
    paintRuler(canvas, view, m_editor);
    paintLoop(canvas, view, m_editor);
    paintBookmarks(canvas, view, m_editor);
    paintProblems(canvas, view, view.waveform, m_editor);
    paintPlayMarks(canvas, view, m_editor);
    paintPlayhead(canvas, view, transport.position());

    canvas.painter().setClipRect(view.rect(view.field));
    chart.paintEvents(canvas, view);
    const std::optional<Pointer> hover = m_mouse && !m_press ? std::optional(pointer()) : std::nullopt;
    canvas.painter().setClipRect(view.rect(toolBand(view)));
    const bool isOverField =
        hover && toolBand(view).contains(hover->across()) && hover->along() >= view.gutter;
    m_editor.tool().paint(canvas, view, isOverField ? &*hover : nullptr);
    if (const Gesture* gesture = m_editor.gesture()) gesture->paint(canvas, view);
    canvas.painter().setClipping(false);
    chart.paintGutter(canvas, view);
}

} // namespace tactus
