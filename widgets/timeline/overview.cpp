#include "widgets/timeline/overview.h"

#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/play/mark_layer.h"
#include "widgets/timeline/chart_view.h"
#include "widgets/timeline/layers.h"
#include "widgets/timeline/problem_layer.h"
#include "widgets/timeline/timeline.h"

#include <QMouseEvent>
#include <QToolTip>

namespace tactus {
namespace {

void paintLoudness(Canvas& canvas, const Viewport& view, const audio::Song& song) {
    std::vector<audio::Level> levels(view.length());
    const double framesPerPixel = audio::sampleRate / view.pixelsPerSecond;
    song.levels(double(view.origin) * framesPerPixel, framesPerPixel, levels);
    for (int x = 0; x < view.length(); ++x) {
        const int height = int(std::min(1.0F, levels[x].rms * 2.5F) * float(view.field.size()));
        canvas.fill(view.rect(x, x + 1, {view.field.to - height, view.field.to}),
                    blended(colour::field, colour::waveformPeak, 0.55));
    }
}

void paintDensity(Canvas& canvas, const Viewport& view, const Chart& chart) {
    // Bars of at least a second, or they would show single events and not their density.
    const int width = std::max(view.px(4), int(view.pixelsPerSecond));
    std::vector<std::size_t> counts;
    const int first = view.along({});
    for (int x = first; x < view.length(); x += width)
        counts.push_back(chart.countBefore(view.timeAt(x + width)) - chart.countBefore(view.timeAt(x)));
    const std::size_t most = std::max<std::size_t>(4, counts.empty() ? 0 : std::ranges::max(counts));
    for (int i = 0; i < std::ssize(counts); ++i) {
        const int height =
            counts[i] == 0 ? 0 : std::max(view.px(2), int(counts[i] * view.field.size() / most));
        canvas.fill(view.rect(first + i * width, first + (i + 1) * width - 1,
                              {view.field.to - height, view.field.to}),
                    blended(colour::field, colour::accent, 0.45));
    }
}

/// A line whose top is the chart's hardest moment.
void paintStrain(Canvas& canvas, const Viewport& view, const Rating& rating) {
    const float highest = rating.highestIn(view.visible());
    if (highest <= 0) return;
    // In a long song one point stands for several steps, or the line would be a blur.
    const Seconds stride = rating.step * std::ceil(view.durationOf(view.px(4)) / rating.step);
    const double bottom = view.field.to - 1;
    const double height = bottom - view.px(6);
    QPolygonF line;
    const Seconds end = std::min(rating.end() + stride, view.visible().end);
    for (Seconds start = rating.start; start + instant < end; start = start + stride) {
        const float strain = rating.highestIn({start + instant, start + stride - instant});
        line << QPointF(view.along(start + stride * 0.5), bottom - height * strain / highest);
    }
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    // Hairlines side by side are many times quicker to draw than one wide line.
    painter.setPen(QPen(QColor(strainColour), 0));
    for (int row = 0; row <= view.px(1); ++row) painter.drawPolyline(line.translated(0, 0.5 - row * 0.7));
    painter.restore();
}

} // namespace

Overview::Overview(Editor& editor, Timeline& timeline) : m_editor(editor), m_timeline(timeline) {
    setAccessibleName(tr("Overview of the song"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedHeight(46);
    setCursor(Qt::PointingHandCursor);

    const auto repaint = [this] { update(); };
    const auto renew = [this] {
        m_chart = {};
        update();
    };
    connect(&editor, &Editor::chartChanged, this, renew);
    connect(&editor.problems(), &ProblemWatcher::changed, this, renew);
    connect(&editor.difficulty(), &DifficultyWatcher::changed, this, renew);
    connect(&editor.plays(), &PlayLog::changed, this, renew);
    connect(&editor.transport(), &Transport::songChanged, this, renew);
    connect(&editor.transport(), &Transport::stateChanged, this, repaint);
    connect(&editor.transport(), &Transport::moved, this, repaint);
    connect(&timeline, &Timeline::scrolled, this, repaint);
}

Viewport Overview::viewport() const {
    Viewport view{.size = deviceSize(*this), .scale = devicePixelRatio()};
    const int margin = view.px(8);
    view.pixelsPerSecond = std::max(1, view.length() - 2 * margin) / m_editor.transport().end().value;
    view.origin = -margin;
    view.ruler = {0, view.px(14)};
    view.field = {view.ruler.to, view.size.height() - view.px(5)};
    return view;
}

void Overview::renderChart(const Viewport& view) {
    m_chart = QImage(view.size, QImage::Format_RGB32);
    m_chartPixelsPerSecond = view.pixelsPerSecond;
    Canvas canvas(m_chart, view.scale);
    canvas.fill(canvas.bounds(), colour::field);
    canvas.fill(view.rect({0, 1}), colour::border);
    if (const auto& song = m_editor.transport().song()) paintLoudness(canvas, view, *song);
    paintDensity(canvas, view, m_editor.chart());
    paintStrain(canvas, view, m_editor.difficulty().rating());
    int paintedTo = 0;
    for (const ChartView::Region& region : m_editor.view().regions()) {
        const int start = view.along(region.span.start);
        const int end = std::max(start + 1, view.along(region.span.end));
        if (std::exchange(paintedTo, end) != end)
            canvas.fill(view.rect(start, end, {view.field.to + 1, view.size.height()}), region.colour);
    }
    for (const Beat mark : m_editor.chart().bookmarks()) {
        const int along = view.along(m_editor.tempo().secondsAt(mark));
        canvas.fill(view.rect(along - 1, along + view.px(1), {1, view.field.to}), colour::bookmark);
    }
    paintPlayMarkBars(canvas, view, m_editor);
    paintProblems(canvas, view, {0, view.ruler.to + view.px(2)}, m_editor);
}

bool Overview::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Viewport view = viewport();
    const int along = view.px(help->x());
    const DifficultyWatcher& difficulty = m_editor.difficulty();
    const float strain =
        difficulty.rating().highestIn({view.timeAt(along - view.px(2)), view.timeAt(along + view.px(2))});
    QToolTip::showText(help->globalPos(),
                       tr("%1 · strain %2\nThe line is strain, and the bars count events.")
                           .arg(qString(m_editor.clockAt(std::max(Seconds{}, view.timeAt(along)))),
                                qString(difficulty.textOf(strain))),
                       this);
    return true;
}

void Overview::paintEvent(QPaintEvent* /*event*/) {
    const Viewport view = viewport();
    if (m_chart.size() != view.size || m_chartPixelsPerSecond != view.pixelsPerSecond) renderChart(view);
    Canvas canvas(*this);
    canvas.painter().drawImage(QPoint(), m_chart);
    if (const std::optional<TimeSpan> loop = m_editor.transport().loopTimes())
        canvas.fill(view.rect(view.along(loop->start), view.along(loop->end) + 1, {1, view.px(4)}),
                    colour::loop);

    const TimeSpan shown = m_timeline.viewport().visible();
    const int start = view.along(shown.start);
    const QRect frame = view.rect(start, std::max(view.along(shown.end), start + 3), {1, view.size.height()});
    canvas.fill(frame, translucent(colour::text, 0.08));
    canvas.outline(frame, colour::dimText);
    const int playhead = view.along(m_editor.transport().position());
    canvas.fill(view.rect(playhead, playhead + view.px(2), view.whole()), colour::playhead);
}

void Overview::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Overview::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton)) return;
    const Viewport view = viewport();
    const Seconds time =
        std::clamp(view.timeAt(view.px(event->position().x())), Seconds{}, m_editor.transport().end());
    m_editor.transport().scrub(m_editor.snapped(time));
}

} // namespace tactus
