#include "widgets/timeline/layers.h"

#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"

namespace tactus {
namespace {

/// A triangle that points across the timeline, toward the field.
QImage pointerSprite(const Viewport& viewport, QRgb colour, double logicalSize) {
    const int size = viewport.px(logicalSize) | 1;
    return sprite(fmt::format("pointer {} {}", colour, viewport.isHorizontal()), {size, size},
                  [&](QPainter& painter) {
                      if (!viewport.isHorizontal()) painter.rotate(-90);
                      const double half = size / 2.0;
                      painter.setBrush(QColor(colour));
                      painter.drawPolygon(QPolygonF({{-half, -half * 0.6}, {half, -half * 0.6}, {0, half}}));
                  });
}

/// Errors and warnings differ in shape as well as colour.
void paintRulerLabel(Canvas& canvas, const Viewport& viewport, const Editor& editor, const GridLine& line) {
    const TempoMap& tempo = editor.tempo();
    const int along = viewport.along(line.time);
    const QImage bar = line.startsBar
                           ? canvas.label(std::to_string(line.bar + 1), colour::text, TextStyle::Strong)
                           : canvas.label(barText(tempo, line.time), colour::dimText);
    const QImage clock = canvas.label(editor.clockAt(line.time), colour::dimText, TextStyle::Small);
    const int gap = canvas.px(4);
    canvas.fill(viewport.line(line.time, viewport.ruler), line.startsBar ? gridColour(1) : colour::border);
    if (!viewport.isHorizontal()) {
        const QRect lower =
            canvas.draw(clock, viewport.point(along + gap / 2, gap), Qt::AlignLeft | Qt::AlignBottom);
        canvas.draw(bar, lower.topLeft(), Qt::AlignLeft | Qt::AlignBottom);
        return;
    }
    const QRect first =
        canvas.draw(bar, {along + gap, viewport.ruler.from + canvas.px(5)}, Qt::AlignLeft | Qt::AlignTop);
    const std::string beat = "beat " + numberText(tempo.beatAt(line.time).value, 2);
    canvas.draw(canvas.label(beat, colour::dimText, TextStyle::Small),
                first.bottomRight() + QPoint(gap + 1, 0), Qt::AlignLeft | Qt::AlignBottom);
    canvas.draw(clock, first.bottomLeft() + QPoint(0, canvas.px(2)), Qt::AlignLeft | Qt::AlignTop);
}

void paintTempoFlags(Canvas& canvas, const Viewport& viewport, const TempoMap& tempo) {
    const TimeSpan visible = viewport.visible(canvas.px(90));
    int clearFrom = std::numeric_limits<int>::min();
    for (std::size_t i = tempo.indexAt(visible.start); i <= tempo.indexAt(visible.end); ++i) {
        const TempoSection& section = tempo.sections()[i];
        const int along = viewport.along(section.start);
        if (!visible.contains(section.start) || along < clearFrom) continue;
        const QImage text =
            canvas.label(numberText(section.bpm(), 3) + " BPM", colour::text, TextStyle::Small);
        const QSize size = text.size() + QSize(canvas.px(6), canvas.px(2));
        const int length = viewport.isHorizontal() ? size.width() : size.height();
        const int from = viewport.waveform.from;
        const QRect flag = viewport.rect(
            along, along + length, {from, from + (viewport.isHorizontal() ? size.height() : size.width())});
        canvas.fill(flag, blended(colour::field, tickColour(2), 0.55));
        canvas.draw(text, flag.center() + QPoint(1, 1));
        clearFrom = along + length + 1;
    }
}

} // namespace

QRgb tickColour(int divisor) {
    switch (divisor) {
    case 0:
    case 1: return 0xffffffff;
    case 2: return 0xffff4d62;
    case 3: return 0xffb26bff;
    case 4: return 0xff55b4ff;
    case 6: return 0xffff8ad8;
    case 8: return 0xffffd633;
    case 12: return 0xffe68a2e;
    case 16: return 0xffaaaaaa;
    default: return 0xffb3d944;
    }
}

QRgb gridColour(int divisor) {
    const double strength = divisor == 0 ? 0.5 : divisor == 1 ? 0.27 : divisor <= 3 ? 0.3 : 0.22;
    return blended(colour::field, tickColour(divisor), strength);
}

void paintGrid(Canvas& canvas, const Viewport& viewport, const Editor& editor) {
    const Band band{viewport.waveform.from, viewport.field.to};
    const TimeSpan visible = viewport.visible(1);
    const Seconds leastGap = viewport.durationOf(viewport.px(10));
    for (const GridLine& line :
         gridLines(editor.analysis().grid(), {std::max(visible.start, Seconds{}), visible.end},
                   editor.divisor(), leastGap))
        canvas.fill(viewport.line(line.time, band), gridColour(line.startsBar ? 0 : line.divisor));
}

void paintRuler(Canvas& canvas, const Viewport& viewport, const Editor& editor) {
    canvas.fill(viewport.rect(viewport.ruler), colour::window);
    if (const std::optional<TimeSpan> loop = editor.transport().loopTimes())
        canvas.fill(viewport.rect(*loop, viewport.ruler), blended(colour::window, colour::loop, 0.2));

    const int labelRoom = canvas.px(viewport.isHorizontal() ? 104 : 44);
    const TimeSpan visible = viewport.visible(labelRoom);
    int clearFrom = std::numeric_limits<int>::min();
    for (const GridLine& line : gridLines(editor.tempo(), {std::max(visible.start, Seconds{}), visible.end},
                                          1, viewport.durationOf(labelRoom))) {
        if (viewport.along(line.time) < clearFrom) continue;
        paintRulerLabel(canvas, viewport, editor, line);
        clearFrom = viewport.along(line.time) + labelRoom * 3 / 4;
    }
    paintTempoFlags(canvas, viewport, editor.tempo());
}

void paintLoop(Canvas& canvas, const Viewport& viewport, const Editor& editor) {
    const std::optional<TimeSpan> loop = editor.transport().loopTimes();
    if (!loop) return;
    const int start = viewport.along(loop->start);
    const int end = viewport.along(loop->end) + 1;
    const int handle = canvas.px(3);
    canvas.fill(viewport.rect(start, end, {0, handle}), colour::loop);
    canvas.fill(viewport.rect(start - handle + 1, start + 1, viewport.ruler), colour::loop);
    canvas.fill(viewport.rect(end - 1, end - 1 + handle, viewport.ruler), colour::loop);
    for (const Seconds edge : {loop->start, loop->end})
        canvas.fill(viewport.line(edge, viewport.whole()), colour::loop);
}

void paintBookmarks(Canvas& canvas, const Viewport& viewport, const Editor& editor) {
    for (const Beat mark : editor.chart().bookmarks()) {
        const Seconds time = editor.tempo().secondsAt(mark);
        if (!viewport.visible(canvas.px(8)).contains(time)) continue;
        canvas.fill(viewport.line(time, viewport.waveform), colour::bookmark);
        canvas.draw(pointerSprite(viewport, colour::bookmark, 15),
                    viewport.point(viewport.along(time), viewport.waveform.from + canvas.px(4)));
    }
}

void paintPlayhead(Canvas& canvas, const Viewport& viewport, Seconds time) {
    const int along = viewport.along(time);
    const int half = canvas.px(1);
    canvas.fill(viewport.rect(along - half + 1, along + half + 1, {viewport.ruler.to, viewport.field.to}),
                colour::playhead);
    canvas.draw(pointerSprite(viewport, colour::playhead, 13),
                viewport.point(along, viewport.ruler.to - canvas.px(3)));
}

} // namespace tactus
