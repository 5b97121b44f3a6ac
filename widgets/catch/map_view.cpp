#include "widgets/catch/map_view.h"

#include "editor-core/catch/edits/object_fields.h"
#include "editor-core/catch/edits/transforms.h"
#include "editor-core/catch/game/catch_play.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "widgets/catch/fruit_sprites.h"
#include "widgets/catch/game_view.h"
#include "widgets/catch/hitsound_lanes.h"
#include "widgets/catch/map_painting.h"
#include "widgets/catch/map_tools.h"
#include "widgets/catch/route_painting.h"
#include "widgets/catch/tier_guide.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/difference_marks.h"
#include "widgets/timing/grid_tool.h"

#include <QFile>
#include <QImageReader>

namespace tactus::osu {
namespace {

std::string modsText(const Mods& mods) {
    std::string text;
    for (const auto& [isOn, name] : {std::pair{mods.hardRock, "Hard Rock"},
                                     {mods.easy, "Easy"},
                                     {mods.hidden, "Hidden"},
                                     {mods.rate > 1, "Double Time"},
                                     {mods.rate < 1, "Half Time"},
                                     {mods.mirror, "Mirror"}}) {
        if (isOn) text += (text.empty() ? "Mods: " : ", ") + std::string(name);
    }
    return text;
}

QImage readBackground(const std::filesystem::path& path) {
    QImageReader reader(QFile(path).fileName());
    reader.setDecideFormatFromContent(true);
    reader.setScaledSize(reader.size().scaled(1920, 1440, Qt::KeepAspectRatio));
    return dimmedForGame(reader.read());
}

} // namespace

const Map& mapOf(const Editor& editor) {
    return static_cast<const Map&>(editor.chart());
}

MapView& mapViewOf(const Editor& editor) {
    return static_cast<MapView&>(editor.view());
}

MapView::MapView(Editor& editor) : m_editor(editor), m_autoplay(editor) {
    addTool(makeShapeTool(editor));
    addTool(std::make_unique<GridTool>(editor));
    addTool(makeFruitTool(editor));
    addTool(makeStreamTool(editor));
    addTool(makeShowerTool(editor));
    addTool(makeStampTool(editor));
    QObject::connect(&editor, &Editor::historyChanged, &m_connections, [this] { loadBackground(); });
}

void MapView::loadBackground() {
    if (m_backgroundJob.isRunning() || m_backgroundName == map().backgroundName()) return;
    m_backgroundName = map().backgroundName();
    m_backgroundJob.start([path = m_editor.workspace().findFile(
                               m_backgroundName)] { return path ? readBackground(*path) : QImage(); },
                          [this](QImage picture) {
                              m_background = std::move(picture);
                              emit m_editor.optionsChanged();
                              loadBackground();
                          });
}

ChartView::Layout MapView::layout() const {
    return {.orientation = Qt::Vertical,
            .sideLanes = HitsoundLanes::width,
            .playheadShare = 0.14,
            .controlWheelSnaps = true};
}

double MapView::usualZoom(const Viewport& viewport) const {
    // Further out than the game, to see a phrase.
    return 0.5 * scaleOf(viewport).trueZoom() / viewport.scale;
}

std::string MapView::titleOf(const Chart& chart) const {
    constexpr std::array modes{" (standard)", " (taiko)", "", " (mania)"};
    const Header& header = static_cast<const Map&>(chart).header();
    return (header[Key::Version].empty() ? "Unnamed" : header[Key::Version]) +
           modes[std::size_t(header.mode)];
}

void MapView::paintField(Canvas& canvas, const Viewport& viewport) const {
    MapPainter(canvas, viewport, map(), mods).paintField(snapping.usesGrid ? snapping.gridSize : 0);
}

void MapView::paintEvents(Canvas& canvas, const Viewport& viewport) const {
    const Selection& selection = m_editor.selection();
    const bool isDragging = m_editor.gesture() != nullptr && m_editor.gesture()->isEditing();
    const Autoplay* const route = showsRoute ? &m_autoplay.around(viewport.visible(), mods) : nullptr;
    if (route != nullptr) paintRoute(canvas, viewport, scaleOf(viewport), *route);
    const FieldScale scale = scaleOf(viewport);
    if (const Chart* ghost = m_editor.comparison().ghost())
        MapPainter(canvas, viewport, static_cast<const Map&>(*ghost), mods).paintAsGhost(scale);
    MapPainter(canvas, viewport, map(), mods).paintObjects(selection, m_editor.showsDetails() || isDragging);
    paintDifferences(canvas, viewport, m_editor.comparison().differences(), scale.fruitSize(),
                     [&](const Likeness& object) {
                         return scale.across(seen(std::clamp<double>(object.across, 0, fieldWidth)));
                     });
    if (route != nullptr) paintTightSpots(canvas, viewport, scaleOf(viewport), *route);

    constexpr std::size_t mostWithReach = 1000;
    if (!isDragging || selection.empty() || selection.size() > mostWithReach) return;
    const MapObject& first = map().objects()[map().inOrder(selection).front()];
    if (first.kind != ObjectKind::Shower)
        paintReachOf(canvas, viewport, {songTime(first.time), first.x}, selection);
}

void MapView::paintGutter(Canvas& canvas, const Viewport& viewport) const {
    MapPainter(canvas, viewport, map(), mods).paintTiming();
    HitsoundLanes(viewport).paint(canvas, map(), m_editor.transport().position());
    paintComparisonKey(canvas, m_editor.comparison(), {viewport.field.to, 0});
    if (showsRoute && map().playsAsCatch()) paintRouteKey(canvas, viewport);
    if (mods != Mods{})
        canvas.drawNotice(modsText(mods), {viewport.field.middle(), canvas.px(20)}, colour::warning);
    if (map().playsAsCatch() && !map().extent() && m_editor.tool().id() == "select")
        canvas.drawNotice("2 places fruit, 3 streams and 4 showers",
                          {viewport.field.middle(), viewport.length() / 2});
}

void MapView::paintPreview(Canvas& canvas, Seconds time) const {
    const Autoplay& autoplay = m_autoplay.around({time - plateMemory, time}, mods);
    paintGameView(canvas, {map(), mods, autoplay.catcher, time}, m_background, m_editor.selection());
}

void MapView::paintPlay(Canvas& canvas, const Play& play) const {
    const auto& game = static_cast<const CatchPlay&>(play);
    paintGameView(canvas,
                  {game.chart(), game.mods(), game.catcher(), game.shownTime(), dueSpanOf(game.conditions())},
                  m_background);
}

void MapView::paintReachOf(Canvas& canvas, const Viewport& viewport, PathPoint point,
                           const Selection& ignored) const {
    if (const std::optional<Reach> reach = reachAt(map(), point.time, ignored, mods)) {
        paintReach(canvas, viewport, scaleOf(viewport), *reach, point.time, seen(point.x));
        paintTierGuide(canvas, viewport, m_editor, *reach, point);
    }
}

std::vector<ChartView::Region> MapView::regions() const {
    std::vector<Region> found;
    for (const TimeSpan kiai : kiaiIn(map(), {{}, m_editor.transport().end()}))
        found.push_back({kiai, kiaiColour});
    for (const Break& pause : map().breaks())
        found.push_back({{songTime(pause.start), songTime(pause.end)}, colour::dimText});
    return found;
}

QPoint MapView::pixelOf(const Viewport& viewport, PathPoint point) const {
    return viewport.point(viewport.along(point.time), scaleOf(viewport).across(seen(point.x)));
}

std::optional<Falling> MapView::fallingAt(const Pointer& pointer, LineId owner) const {
    const Viewport& viewport = pointer.viewport;
    const FieldScale scale = scaleOf(viewport);
    const int leastRadius = viewport.px(5);
    const Seconds reach = viewport.durationOf(scale.fruitSize() / 2.0 + leastRadius);
    std::optional<Falling> found;
    double nearest = 0;
    for (const Falling& falling : fallingIn(map(), {pointer.time - reach, pointer.time + reach}, mods)) {
        if (owner != LineId::None && falling.owner != owner) continue;
        const QPoint offset =
            viewport.point(viewport.along(falling.time()), scale.across(falling.x)) - pointer.pixel;
        const double distance = std::hypot(offset.x(), offset.y());
        if (distance > std::max(leastRadius, sizeOf(falling.type, scale.fruitSize()) / 2) ||
            (found && distance >= nearest))
            continue;
        found = falling;
        nearest = distance;
    }
    return found;
}

LineId MapView::bodyAt(const Pointer& pointer) const {
    const FieldScale scale = scaleOf(pointer.viewport);
    const int slack = pointer.viewport.px(6);
    const Seconds reach = pointer.viewport.durationOf(slack);
    const TimeSpan near{pointer.time - reach, pointer.time + reach};
    for (const PlacedObject& object : objectsIn(map(), near)) {
        if (object.kind == ObjectKind::Shower && scale.walls().contains(pointer.across())) return object.id;
        if (object.kind != ObjectKind::Stream) continue;
        const std::vector<PathPoint> course = courseOf(map(), object.id, near, mods);
        for (std::size_t i = 1; i < course.size(); ++i) {
            const auto [from, to] = std::pair(course[i - 1], course[i]);
            if (to.time < near.start || from.time > near.end || to.time <= from.time) continue;
            const auto acrossAt = [&](Seconds time) {
                return scale.across(std::lerp(
                    from.x, to.x, std::clamp((time - from.time) / (to.time - from.time), 0.0, 1.0)));
            };
            const auto [left, right] = std::minmax({acrossAt(near.start), acrossAt(near.end)});
            if (Band{left - slack, right + slack}.contains(pointer.across())) return object.id;
        }
    }
    return LineId::None;
}

LineId MapView::eventAt(const Pointer& pointer) const {
    const std::optional<Falling> falling = fallingAt(pointer);
    return falling ? falling->owner : bodyAt(pointer);
}

std::vector<LineId> MapView::eventsInBox(const Viewport& viewport, TimeSpan span, Band band) const {
    const FieldScale scale = scaleOf(viewport);
    std::vector<LineId> found;
    for (const Falling& falling : fallingIn(map(), span, mods)) {
        if (band.contains(scale.across(falling.x))) found.push_back(falling.owner);
    }
    return found;
}

ChartView::AcrossDrag MapView::dragAcross(const Pointer& press, LineId grabbed) const {
    const MapObject& object = map().objects()[grabbed];
    if (object.kind == ObjectKind::Shower) return [](const Pointer&, Seconds) { return 0.0; };
    return [this, from = xAt(press), x = double(object.x)](const Pointer& pointer, Seconds start) {
        return std::round(
            snappedX({start, x + xAt(pointer) - from}, pointer.modifiers, m_editor.selection()) - x);
    };
}

std::unique_ptr<Gesture> MapView::pressSideLanes(const Pointer& pointer) {
    return pressHitsoundLanes(m_editor, pointer);
}

Edge MapView::pickedEdge() const {
    const auto& [stream, edge] = m_picked;
    if (!edge || m_editor.selection() != Selection{stream}) return std::nullopt;
    const MapObject& object = map().objects()[stream];
    return object.kind == ObjectKind::Stream && *edge <= object.body->plan.spans ? edge : std::nullopt;
}

std::vector<Field> MapView::selectionFields() const {
    const Selection& selection = m_editor.selection();
    if (const Edge edge = pickedEdge()) {
        const int spans = map().objects()[*selection.begin()].body->plan.spans;
        const std::string name = *edge == 0       ? "head"
                                 : *edge == spans ? "tail"
                                                  : fmt::format("repeat {}", *edge);
        std::vector<Field> fields = soundFields(map(), selection, edge);
        fields.insert(fields.begin(),
                      {"edge", "Sounds of", Field::Type::Note, fmt::format("The stream's {}", name)});
        return fields;
    }
    std::vector<Field> fields = map().fieldsOf(selection);
    const std::optional<Interval> extent = xExtentOf(map(), selection);
    if (extent && extent->to - extent->from >= 1) {
        fields.insert(fields.begin() + 2, {.key = "width",
                                           .label = "Width",
                                           .value = numberText(extent->to - extent->from, 0),
                                           .step = 4,
                                           .unit = "px",
                                           .help = "Scales the selection about its middle"});
    }
    return fields;
}

Result<Edit> MapView::setSelectionField(std::string_view key, std::string_view value) const {
    const Selection& selection = m_editor.selection();
    if (const Edge edge = pickedEdge()) return setSoundField(map(), selection, edge, key, value);
    const std::optional<Interval> extent = key == "width" ? xExtentOf(map(), selection) : std::nullopt;
    if (!extent || extent->to == extent->from) return map().setField(selection, key, value);
    return typedNumber("The width", value, 0, fieldWidth).map([&](double width) {
        return scaleX(map(), selection, width / (extent->to - extent->from));
    });
}

} // namespace tactus::osu
