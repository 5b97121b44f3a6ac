#include "widgets/arrows/pattern_painting.h"

#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/markers.h"

namespace tactus::arrows {
namespace {

/// Beyond this even ticks are a smear, and the blocks alone are shown.
constexpr std::size_t mostGhosts = 4000;

/// Just above the block. Where room is short the name gives way, not what is said of it.
void namePick(Canvas& canvas, const Pick& pick, QRect room) {
    const int gap = canvas.px(5);
    const auto write = [&](const QImage& words, int width) {
        const QRect part(words.width() - width, 0, width, words.height());
        const QPoint corner(room.left(), room.bottom() - words.height());
        canvas.fill({corner, part.size()}, colour::field);
        canvas.painter().drawImage(corner, words, part);
        room.setLeft(room.left() + width + gap);
    };
    std::string said = pick.candidates.empty()
                           ? "stays empty"
                           : fmt::format("{} of {}", pick.index + 1, pick.candidates.size());
    if (pick.isStandIn) said += " · stand-in";
    const QImage remark =
        canvas.label(said, pick.candidates.empty() ? colour::warning : colour::dimText, TextStyle::Small);
    if (remark.width() > room.width()) return;
    if (const Pattern* pattern = pick.pattern()) {
        // The game's names differ at their ends.
        const int width = room.width() - remark.width() - gap;
        const QImage name =
            elidedLabel(canvas, labelOf(*pattern), patternColour, TextStyle::Small, Qt::ElideLeft, width);
        if (width >= canvas.px(32)) write(name, name.width());
    }
    write(remark, remark.width());
}

void namePicks(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& level) {
    int freeFrom = viewport.gutter;
    for (const TimedLine& line : blocksReaching(level, viewport.visible())) {
        const Event& block = level.event(line.id);
        const TimeSpan times = timesOf(level, block);
        const int start = std::max(viewport.along(times.start), viewport.gutter);
        const int end = viewport.along(times.end);
        if (block.kind != EventKind::Pattern || start < freeFrom || end - start < canvas.px(48)) continue;
        freeFrom = end;
        namePick(canvas, pickOf(level, block),
                 viewport.rect(start + canvas.px(4), end - canvas.px(2), lanes.arrows()));
    }
}

bool hasTooManyBlocks(const Level& level, const Viewport& viewport) {
    const auto blocks = blocksReaching(level, viewport.visible());
    return level.blocks().indexOf(blocks.end()) - level.blocks().indexOf(blocks.begin()) > mostGhosts / 4;
}

} // namespace

void paintPicks(Canvas& canvas, const Viewport& viewport, const Level& level, const Selection& selection) {
    if (hasTooManyBlocks(level, viewport)) return;
    const Lanes lanes(viewport, level);
    namePicks(canvas, viewport, lanes, level);

    const TimeSpan visible = viewport.visible(lanes.markerSize());
    const std::vector<BlockArrow> ghosts = blockArrowsIn(level, level.writtenBeatAt(visible.start),
                                                         level.writtenBeatAt(visible.end), mostGhosts);
    if (ghosts.size() >= mostGhosts) return;
    const bool areTicks =
        ghosts.size() + level.countBefore(visible.end) - level.countBefore(visible.start) > mostMarkers;
    const int half = lanes.markerSize() / 2;
    std::array<int, directionNames.size()> lastAlong;
    lastAlong.fill(std::numeric_limits<int>::min());
    for (const auto& [block, arrow] : ghosts) {
        const QPoint centre(viewport.along(level.timeOf(arrow.beat)), lanes.bandOf(arrow).middle());
        if (std::exchange(lastAlong[std::size_t(arrow.direction)], centre.x()) == centre.x()) continue;
        if (areTicks)
            canvas.fill({centre.x(), centre.y() - half, 1, 2 * half + 1},
                        blended(colour::field, colourOf(arrow.direction), 0.45));
        else
            canvas.draw(ghostSprite(arrow.direction, selection.contains(block), lanes.markerSize()), centre);
    }
}

LineId blockOfGhostAt(const Level& level, const Pointer& pointer) {
    if (hasTooManyBlocks(level, pointer.viewport)) return LineId::None;
    const Lanes lanes(pointer.viewport, level);
    const int reach = lanes.markerSize() / 2;
    const double beat = level.writtenBeatAt(pointer.time);
    const double slack = level.writtenBeatAt(pointer.viewport.durationOf(reach));
    for (const auto& [block, arrow] : blockArrowsIn(level, beat - slack, beat + slack, mostGhosts)) {
        if (std::abs(lanes.bandOf(arrow).middle() - pointer.across()) <= reach) return block;
    }
    return LineId::None;
}

void paintThumbnail(Canvas& canvas, const Pattern& pattern) {
    const QRect bounds = canvas.bounds();
    canvas.fill(bounds, colour::field);
    double first = 0;
    double last = pattern.shape.length;
    if (!pattern.arrows.empty()) {
        first = std::min(first, pattern.arrows.front().beat);
        last = std::max(last, pattern.arrows.back().beat);
    }
    const int margin = canvas.px(7);
    const auto xOf = [&](double beat) {
        return margin + int((beat - first) / (last - first) * (bounds.width() - 2 * margin));
    };
    const int beatsApart = 1 + pattern.shape.length / 32;
    for (int beat = 0; beat <= pattern.shape.length; beat += beatsApart)
        canvas.fill({xOf(beat), 0, 1, bounds.height()}, beat % 4 == 0 ? colour::border : colour::raised);
    for (const auto& [beat, direction] : pattern.arrows) {
        // Diagonals lie between the lanes.
        const int y = std::min(bounds.height() * (int(direction) + 1) / 8, bounds.height() - canvas.px(5));
        canvas.draw(directionSprite(direction, canvas.px(11) | 1), {xOf(beat), y});
    }
}

} // namespace tactus::arrows
