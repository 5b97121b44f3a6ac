#include "widgets/arrows/event_painting.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/document/text.h"
#include "widgets/arrows/markers.h"

namespace tactus::arrows {
namespace {

void paintTail(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
               const Event& arrow, bool isSelected) {
    const int start = viewport.along(level.timeOf(arrow.beat));
    const int end = viewport.along(timesOf(level, arrow).end);
    if (start == end) return;
    const int middle = lanes.bandOf(arrow).middle();
    const bool waits = arrow.type == ArrowType::Delayed;
    const int half = std::max(1, lanes.markerSize() / (waits ? 16 : 8));
    const Band stripe{middle - half, middle + half + 1};
    const QRgb tint = blended(colour::field, isSelected ? colour::text : colourOf(arrow.direction), 0.6);
    // A wait is dashed and a bounce is solid.
    const int dash = waits ? canvas.px(5) : end - start;
    const int unseenDashes = std::max(0, -start / (2 * dash));
    for (int along = start + unseenDashes * 2 * dash; along < std::min(end, viewport.length());
         along += 2 * dash)
        canvas.fill(viewport.rect(along, std::min(along + dash, end), stripe), tint);
    canvas.draw(markerSprite({arrow.direction, arrow.type, isSelected},
                             (lanes.markerSize() * (waits ? 4 : 3) / 4) | 1),
                {end, middle});
}

void paintHead(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
               const Event& arrow, bool isSelected) {
    const MarkerLook look{arrow.direction, arrow.type, isSelected, arrow.type == ArrowType::Delayed};
    canvas.draw(markerSprite(look, lanes.markerSize()),
                {viewport.along(level.timeOf(arrow.beat)), lanes.bandOf(arrow).middle()});
}

/// Each pixel column is asked only for its first few arrows, so the cost follows the screen.
void paintTicks(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
                const Selection& selection) {
    struct Run {
        int from = 0;
        int to = 0;
        QRgb tint = 0;
        Band band;
    };
    std::array<Run, directionNames.size() + 1> runs{};
    const int half = lanes.markerSize() / 2;
    const auto finish = [&](const Run& run) {
        canvas.fill(viewport.rect(run.from, run.to, run.band), run.tint);
    };

    const auto near = arrowsNear(level, viewport, 0);
    const int mostPerColumn = lanes.count() * 4;
    int column = std::numeric_limits<int>::min();
    int asked = 0;
    int ticked = 0;
    for (auto line = near.begin(); line != level.events().end();) {
        const int along = viewport.along(level.timeOf(line->time));
        if (along >= viewport.length()) break;
        if (std::exchange(column, along) != along) asked = ticked = 0;
        if (++asked > mostPerColumn || ticked == lanes.count()) {
            const double nextColumn = level.writtenBeatAt(viewport.timeAt(along) + viewport.durationOf(0.5));
            line = nextColumn > line->time ? level.events().lowerBound({nextColumn}) : std::next(line);
            continue;
        }
        const LineId id = (line++)->id;
        const Event& arrow = level.event(id);
        Run& run = runs[std::size_t(arrow.direction)];
        if (arrow.kind != EventKind::Arrow || along < run.to) continue;
        ++ticked;
        const QRgb tint = selection.contains(id) ? colour::text : colourOf(arrow.direction);
        if (along == run.to && tint == run.tint) {
            ++run.to;
            continue;
        }
        const int middle = lanes.bandOf(arrow).middle();
        finish(std::exchange(run, {along, along + 1, tint, {middle - half, middle + half + 1}}));
    }
    std::ranges::for_each(runs, finish);
}

std::string lengthText(const Level& level, const Event& block) {
    if (block.kind == EventKind::Pattern) return "speed " + numberText(block.speed);
    if (block.challenge == nullptr) return {};
    if (block.isCourse())
        return fmt::format("{} s · difficulty {}", numberText(level.durationOf(block).value, 1),
                           courses::difficultyOf(block));
    const Challenge::Certainty certainty = level.challengeOf(block)->certainty;
    if (certainty == Challenge::Certainty::Unknown) return "length unknown";
    return (certainty == Challenge::Certainty::Exact ? "" : "about ") +
           numberText(level.challengeOf(block)->length.value) + " s";
}

} // namespace

TimeSpan timesOf(const Level& level, const Event& event) {
    return {level.timeOf(event.beat), level.timeOf(event.beat + level.lengthOf(event).count)};
}

std::ranges::subrange<TimeIndex::Iterator> arrowsNear(const Level& level, const Viewport& viewport,
                                                      int margin) {
    const TimeSpan visible = viewport.visible(margin);
    return between(level.events(), level.writtenBeatAt(visible.start) - latestCatch.count,
                   level.writtenBeatAt(visible.end));
}

std::ranges::subrange<TimeIndex::Iterator> blocksReaching(const Level& level, TimeSpan span) {
    return between(level.blocks(), level.writtenBeatAt(span.start - level.longestBlock()),
                   level.writtenBeatAt(span.end));
}

std::string blockTitle(const Level& level, const Event& block) {
    if (block.kind == EventKind::Challenge)
        return block.challenge != nullptr ? level.challengeOf(block)->label : "Unknown challenge";
    return fmt::format("{} · {}", nameOf(block.patternType), counted(std::max(block.length, 0), "beat"));
}

void paintArrow(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
                const Event& arrow, bool isSelected) {
    paintTail(canvas, viewport, lanes, level, arrow, isSelected);
    paintHead(canvas, viewport, lanes, level, arrow, isSelected);
}

void paintBlock(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level,
                const Event& block, bool isSelected, int titleLimit) {
    const TimeSpan times = timesOf(level, block);
    const int start = viewport.along(times.start);
    const int end = std::max(viewport.along(times.end), start + canvas.px(3));
    const Band row = lanes.bandOf(block);
    const Band band{row.from + canvas.px(3), row.to - canvas.px(2)};
    const QRgb tint = block.hasUnknownName()             ? colour::error
                      : block.kind == EventKind::Pattern ? patternColour
                                                         : challengeColour;
    const QRect box = viewport.rect(start, end, band);
    canvas.fill(box, blended(colour::field, tint, isSelected ? 0.45 : 0.28));
    canvas.fill(viewport.rect(start, start + canvas.px(3), band), tint);
    if (box.width() < canvas.px(8)) {
        if (isSelected) canvas.fill(box, colour::text);
        return;
    }
    canvas.outline(box, isSelected ? colour::text : blended(colour::field, tint, 0.7),
                   isSelected ? canvas.px(2) : 1);

    // The title stays in view while any of the block is.
    const int gap = canvas.px(8);
    int along = std::max(start, viewport.gutter) + gap;
    const int limit = std::min(end, titleLimit) - gap / 2;
    if (limit - along < 2 * gap) return;
    const QImage title = elidedLabel(canvas, blockTitle(level, block), colour::text, TextStyle::Normal,
                                     Qt::ElideRight, limit - along);
    canvas.draw(title, {along, band.middle()}, Qt::AlignLeft);
    along += title.width() + gap;
    if (along >= limit) return;
    const QImage note =
        canvas.label(lengthText(level, block), blended(colour::text, tint, 0.6), TextStyle::Small);
    if (along + note.width() < limit) canvas.draw(note, {along, band.middle() + 1}, Qt::AlignLeft);
}

void paintArrows(Canvas& canvas, const Viewport& viewport, const Level& level, const Selection& selection) {
    const Lanes lanes(viewport, level);
    const auto near = arrowsNear(level, viewport, lanes.markerSize());
    if (level.events().indexOf(near.end()) - level.events().indexOf(near.begin()) > mostMarkers) {
        paintTicks(canvas, viewport, lanes, level, selection);
        return;
    }
    for (const auto paint : {paintTail, paintHead}) {
        for (const TimedLine& line : near) {
            const Event& event = level.event(line.id);
            if (event.kind == EventKind::Arrow)
                paint(canvas, viewport, lanes, level, event, selection.contains(line.id));
        }
    }
}

QImage elidedLabel(Canvas& canvas, const std::string& text, QRgb tint, TextStyle style,
                   Qt::TextElideMode mode, int width) {
    QImage whole = canvas.label(text, tint, style);
    if (whole.width() <= width) return whole;
    const QFontMetrics metrics(canvas.font(style));
    return canvas.label(metrics.elidedText(qString(text), mode, width - canvas.px(2)).toStdString(), tint,
                        style);
}

void paintBlocks(Canvas& canvas, const Viewport& viewport, const Level& level, const Selection& selection) {
    const Lanes lanes(viewport, level);
    const TimeSpan visible = viewport.visible();
    // Each block waits for the next of its row, which may cover part of it and cuts its title short.
    struct Waiting {
        LineId id = LineId::None;
        int start = 0;
    };
    std::array<Waiting, 2> rows;
    const auto finish = [&](const Waiting& block, int nextStart) {
        if (block.id != LineId::None)
            paintBlock(canvas, viewport, lanes, level, level.event(block.id), selection.contains(block.id),
                       nextStart);
    };
    // A few pixels are asked only for their first few blocks, so the cost follows the screen.
    constexpr int mostPerCell = 8;
    const double cell = level.writtenBeatAt(viewport.durationOf(canvas.px(3)));
    const double last = level.writtenBeatAt(visible.end);
    double cellEnd = std::numeric_limits<double>::lowest();
    int asked = 0;
    for (auto next = blocksReaching(level, visible).begin();
         next != level.blocks().end() && next->time <= last;) {
        const TimedLine& line = *next++;
        if (line.time >= cellEnd)
            std::tie(cellEnd, asked) = std::pair((std::floor(line.time / cell) + 1) * cell, 0);
        if (++asked == mostPerCell && cellEnd > line.time) next = level.blocks().lowerBound({cellEnd});
        const Event& block = level.event(line.id);
        const int start = viewport.along(level.timeOf(block.beat));
        Waiting& row = rows[block.kind == EventKind::Pattern ? 0 : 1];
        const bool isHiddenByCrowd = row.id != LineId::None && start - row.start < canvas.px(3) &&
                                     viewport.along(timesOf(level, block).end) - start < canvas.px(8);
        if (timesOf(level, block).end < visible.start || isHiddenByCrowd) continue;
        finish(std::exchange(row, {line.id, start}), start);
    }
    for (const Waiting& row : rows) finish(row, viewport.length());
}

} // namespace tactus::arrows
