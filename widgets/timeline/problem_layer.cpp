#include "widgets/timeline/problem_layer.h"

#include "widgets/editor/editor.h"
#include "widgets/editor/problem_commands.h"
#include "widgets/editor/problem_watcher.h"

namespace tactus {
namespace {

QImage problemSprite(const Viewport& viewport, Severity severity) {
    const bool isError = severity == Severity::Error;
    const int size = viewport.px(11) | 1;
    return sprite(isError ? "error" : "warning", {size, size}, [&](QPainter& painter) {
        const QIcon picture = isError ? icon("x-octagon-fill", colour::error)
                                      : icon("exclamation-triangle-fill", colour::warning);
        painter.resetTransform();
        picture.paint(&painter, {0, 0, size, size});
    });
}

} // namespace

void paintProblems(Canvas& canvas, const Viewport& viewport, Band band, const Editor& editor) {
    const std::vector<Findings::Mark>& marks = editor.problems().findings().marks;
    const auto from = [&](Seconds time) {
        return std::ranges::lower_bound(marks, time, {}, &Findings::Mark::time);
    };
    const int cell = canvas.px(8);
    const TimeSpan visible = viewport.visible(cell);
    // One mark for each cell of the song, and an error if the cell has any.
    for (auto mark = from(visible.start); mark != marks.end() && mark->time <= visible.end;) {
        const Seconds cellLength = viewport.durationOf(cell);
        const auto next =
            std::max(std::next(mark), from(cellLength * (std::floor(mark->time / cellLength) + 1)));
        const auto error = std::ranges::find(mark, next, Severity::Error, &Findings::Mark::severity);
        const auto worst = error != next ? error : mark;
        canvas.draw(problemSprite(viewport, worst->severity),
                    viewport.point(viewport.along(worst->time), band.to - cell));
        mark = next;
    }
}

QString problemsAt(const Viewport& viewport, Band band, QPoint pixel, const Editor& editor) {
    constexpr std::ptrdiff_t mostShown = 5;
    const int reach = viewport.px(8);
    if (std::abs(viewport.acrossOf(pixel) - (band.to - reach)) > reach) return {};
    const Findings& findings = editor.problems().findings();
    const auto from = [&](int offset) {
        return std::ranges::lower_bound(findings.marks, viewport.timeAt(viewport.alongOf(pixel) + offset), {},
                                        &Findings::Mark::time);
    };
    const std::span marks(from(-reach), from(reach));
    QStringList lines;
    for (const Findings::Mark& mark : marks | std::views::take(mostShown))
        lines << qString(
            fmt::format("{} · {}", editor.clockAt(mark.time), sentenceOf(findings.problems[mark.index])));
    if (std::ssize(marks) > mostShown) lines << Editor::tr("and %1 more").arg(std::ssize(marks) - mostShown);
    return lines.empty() ? QString() : asRichText(lines.join('\n')).replace('\n', "<br>");
}

} // namespace tactus
