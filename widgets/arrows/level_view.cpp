#include "widgets/arrows/level_view.h"

#include "widgets/arrows/details.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/level_tools.h"
#include "widgets/arrows/markers.h"
#include "widgets/arrows/pattern_painting.h"
#include "widgets/arrows/stamp_tool.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/difference_marks.h"
#include "widgets/timing/grid_tool.h"
namespace tactus::arrows {
namespace {

/// In the lanes of the level that it lies under.
void paintLevelAsGhost(Canvas& canvas, const Viewport& viewport, const Lanes& lanes, const Level& ghost) {
    const auto near = arrowsNear(ghost, viewport, lanes.markerSize());
    canvas.painter().setOpacity(0.3);
    paintBlocks(canvas, viewport, ghost, {});
    if (ghost.events().indexOf(near.end()) - ghost.events().indexOf(near.begin()) > mostMarkers) {
        paintArrows(canvas, viewport, ghost, {});
    } else {
        // A little aside, so that it shows behind an arrow in the same place.
        canvas.painter().translate(QPoint(0, -lanes.markerSize() / 3));
        for (const TimedLine& line : near) {
            const Event& event = ghost.event(line.id);
            if (event.kind == EventKind::Arrow) paintArrow(canvas, viewport, lanes, ghost, event, false);
        }
        canvas.painter().translate(QPoint(0, lanes.markerSize() / 3));
    }
    canvas.painter().setOpacity(1);
}

} // namespace

const Level& levelOf(const Editor& editor) {
    return static_cast<const Level&>(editor.chart());
}

bool hasSelectedBlock(const Editor& editor) {
    const Level& level = levelOf(editor);
    return level.countOf(EventKind::Pattern) > 0 && std::ranges::any_of(editor.selection(), [&](LineId id) {
               return level.event(id).kind == EventKind::Pattern;
           });
}

LevelView::LevelView(Editor& editor) : m_editor(editor) {
    addTool(makeLevelSelectTool(editor));
    addTool(std::make_unique<GridTool>(editor));
    addTool(makeArrowTool(editor));
    addTool(makeChallengeTool(editor));
    addTool(makePatternTool(editor));
    addTool(makeStampTool(editor));
    QObject::connect(&editor, &Editor::chartChanged, &m_connections, [this] { m_scrubber.reset(); });
}

double LevelView::usualZoom(const Viewport& /*viewport*/) const {
    constexpr double pixelsPerBeat = 84;
    return pixelsPerBeat / level().beatLength().value;
}

void LevelView::paintField(Canvas& canvas, const Viewport& viewport) const {
    const Lanes lanes(viewport, level());
    // The lanes are tinted while a block or a challenge runs. Each stretch is filled once.
    int filledTo = 0;
    const auto fillUpTo = [&](int along, QRgb shade) {
        along = std::min(along, viewport.length());
        if (along > filledTo)
            canvas.fill(viewport.rect(std::exchange(filledTo, along), along, lanes.arrows()), shade);
    };
    const auto blocks = blocksReaching(level(), viewport.visible());
    if (level().blocks().indexOf(blocks.end()) - level().blocks().indexOf(blocks.begin()) < mostMarkers / 4) {
        for (const TimedLine& line : blocks) {
            const Event& block = level().event(line.id);
            if (block.hasUnknownName()) continue;
            const QRgb tint = block.kind == EventKind::Pattern ? patternColour : challengeColour;
            const TimeSpan times = timesOf(level(), block);
            fillUpTo(viewport.along(times.start), colour::field);
            fillUpTo(viewport.along(times.end), blended(colour::field, tint, 0.06));
        }
    }
    fillUpTo(viewport.length(), colour::field);
    canvas.fill(viewport.rect({lanes.arrows().to, viewport.field.to}), colour::waveformBack);

    for (int lane = 0; lane < lanes.count(); ++lane) {
        const Band band = lanes.lane(lane);
        canvas.fill(viewport.rect({band.from, band.from + 1}), colour::raised);
        canvas.fill(viewport.rect({band.middle(), band.middle() + 1}),
                    blended(colour::field, colourOf(directionOfLane(lane, lanes.count())), 0.12));
    }
    for (const Band row : {lanes.patterns(), lanes.challenges()})
        canvas.fill(viewport.rect({row.from, row.from + 1}), colour::raised);
}

void LevelView::paintEvents(Canvas& canvas, const Viewport& viewport) const {
    const Lanes lanes(viewport, level());
    if (const Chart* ghost = m_editor.comparison().ghost())
        paintLevelAsGhost(canvas, viewport, lanes, static_cast<const Level&>(*ghost));
    paintBlocks(canvas, viewport, level(), m_editor.selection());
    paintPicks(canvas, viewport, level(), m_editor.selection());
    if (m_editor.showsDetails()) {
        for (const DetailLabel& label : layOutDetails(canvas, viewport, level())) {
            // Grid lines through small text make it hard to read.
            canvas.fill(label.rect, colour::field);
            canvas.painter().drawImage(label.rect.topLeft(), label.image);
        }
    }
    paintArrows(canvas, viewport, level(), m_editor.selection());
    paintDifferences(
        canvas, viewport, m_editor.comparison().differences(), lanes.markerSize(),
        [&](const Likeness& event) {
            return lanes.bandOf({.kind = EventKind(event.kind), .direction = Direction(int(event.across))})
                .middle();
        });
    if (level().events().empty() && m_editor.tool().id() == "select") {
        canvas.drawNotice("Press 2, and click a lane or tap the direction keys",
                          {viewport.length() / 2, lanes.arrows().middle()});
    }
}

void LevelView::paintGutter(Canvas& canvas, const Viewport& viewport) const {
    const Lanes lanes(viewport, level());
    const int middle = viewport.gutter / 2;
    canvas.fill(viewport.rect(0, viewport.gutter, viewport.whole()), colour::window);
    canvas.fill(viewport.rect(viewport.gutter - 1, viewport.gutter, viewport.whole()), colour::border);
    const auto name = [&](std::string_view text, QRgb tint, int across) {
        canvas.draw(canvas.label(text, tint, TextStyle::Small), {middle, across});
    };
    paintComparisonKey(canvas, m_editor.comparison(), {viewport.length(), viewport.waveform.from});
    name("song", colour::dimText, viewport.waveform.middle());
    name("patterns", patternColour, lanes.patterns().middle());
    name("challenges", challengeColour, lanes.challenges().middle());
    for (int lane = 0; lane < lanes.count(); ++lane) {
        const Direction side = directionOfLane(lane, lanes.count());
        const int across = lanes.lane(lane).middle();
        canvas.draw(directionSprite(side, canvas.px(16)), {middle, across - canvas.px(7)});
        name(nameOf(side), colour::dimText, across + canvas.px(9));
    }
}

std::vector<ChartView::Region> LevelView::regions() const {
    std::vector<Region> found;
    found.reserve(level().blocks().size());
    for (const TimedLine& line : level().blocks()) {
        const Event& block = level().event(line.id);
        found.push_back(
            {timesOf(level(), block), block.kind == EventKind::Pattern ? patternColour : challengeColour});
    }
    return found;
}

LineId LevelView::arrowAt(const Pointer& pointer) const {
    const Viewport& viewport = pointer.viewport;
    const Lanes lanes(viewport, level());
    int nearest = lanes.markerSize() / 2 + viewport.px(2);
    const int reach = nearest + viewport.px(3);
    LineId found = LineId::None;
    const double first = level().writtenBeatAt(pointer.time - viewport.durationOf(reach)) - latestCatch.count;
    const double last = level().writtenBeatAt(pointer.time + viewport.durationOf(reach));
    for (const TimedLine& line : between(level().events(), first, last)) {
        const Event& arrow = level().event(line.id);
        if (arrow.kind != EventKind::Arrow ||
            std::abs(lanes.bandOf(arrow).middle() - pointer.across()) > reach)
            continue;
        const TimeSpan times = timesOf(level(), arrow);
        const int distance = std::min(std::abs(viewport.along(times.start) - pointer.along()),
                                      std::abs(viewport.along(times.end) - pointer.along()));
        // Of equals, a selected one, so that a copy can be dragged off what it was pasted on.
        if (distance < nearest || (distance == nearest && !m_editor.selection().contains(found)))
            std::tie(nearest, found) = std::pair(distance, line.id);
    }
    return found;
}

LineId LevelView::eventAt(const Pointer& pointer) const {
    LineId found = arrowAt(pointer);
    // With a placing tool a ghost is in nobody's way.
    if (found == LineId::None && m_editor.tool().id() == "select") found = blockOfGhostAt(level(), pointer);
    if (found != LineId::None) return found;
    const Lanes lanes(pointer.viewport, level());
    const Seconds slack = pointer.viewport.durationOf(pointer.viewport.px(3));
    for (const TimedLine& line : blocksReaching(level(), {pointer.time, pointer.time + slack})) {
        const Event& block = level().event(line.id);
        const TimeSpan times = timesOf(level(), block);
        if (lanes.bandOf(block).contains(pointer.across()) &&
            pointer.time < std::max(times.end, times.start + slack))
            found = line.id;
    }
    return found;
}

std::vector<LineId> LevelView::eventsInBox(const Viewport& viewport, TimeSpan span, Band band) const {
    const Lanes lanes(viewport, level());
    const int reach = lanes.markerSize() / 2;
    const auto isInBand = [&](const Event& event) {
        return Band{band.from - reach, band.to + reach}.contains(lanes.bandOf(event).middle());
    };
    std::vector<LineId> found;
    for (const LineId id : level().eventsIn(span)) {
        if (isInBand(level().event(id))) found.push_back(id);
    }
    for (const TimedLine& line : blocksReaching(level(), {span.start, span.start})) {
        const Event& block = level().event(line.id);
        if (isInBand(block) && timesOf(level(), block).end > span.start) found.push_back(line.id);
    }
    return found;
}

ChartView::AcrossDrag LevelView::dragAcross(const Pointer& press, LineId /*grabbed*/) const {
    return [lanes = Lanes(press.viewport, level()), from = press.across()](const Pointer& pointer, Seconds) {
        return lanes.laneAt(pointer.across()) - lanes.laneAt(from);
    };
}

std::vector<Field> LevelView::selectionFields() const {
    return level().fieldsOf(m_editor.selection());
}

Result<Edit> LevelView::setSelectionField(std::string_view key, std::string_view value) const {
    return level().setField(m_editor.selection(), key, value);
}

} // namespace tactus::arrows
