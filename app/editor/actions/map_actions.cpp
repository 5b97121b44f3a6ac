#include "app/editor/actions/action.h"
#include "editor-core/catch/edits/streams.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/catch/edits/transforms.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"
#include "widgets/catch/map_view.h"
#include "widgets/catch/timing_panel.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/timeline.h"

// The commands of catch maps, but for those of hitsounds and of the mapset.
namespace tactus {
namespace {

using osu::mapOf;
using osu::mapViewOf;

bool playsAsCatch(const Editor& editor) {
    return mapOf(editor).playsAsCatch();
}

bool hasStream(const Editor& editor) {
    return std::ranges::any_of(editor.selection(), [&](LineId id) {
        return mapOf(editor).objects()[id].kind == osu::ObjectKind::Stream;
    });
}

template <int way, bool isByGrid>
void nudgeAcross(Parts& parts) {
    const osu::MapView& view = mapViewOf(parts.editor);
    const double distance = way * (isByGrid ? view.snapping.gridSize : 1) * (view.mods.mirror ? -1 : 1);
    editSelection(parts.editor, "Move", [&](const Selection& objects) {
        return moveBy(parts.editor.chart(), objects, {}, 1, distance);
    });
}

template <int percent>
void scaleAcross(Parts& parts) {
    editSelection(parts.editor, percent < 0 ? "Flip" : "Scale", [&](const Selection& objects) {
        return osu::scaleX(mapOf(parts.editor), objects, percent / 100.0);
    });
}

template <int percent>
void scaleAlong(Parts& parts) {
    editSelection(parts.editor, "Stretch", [&](const Selection& objects) {
        return osu::scaleTime(mapOf(parts.editor), objects, percent / 100.0);
    });
}

/// The value of an inspector's field for the selection, as a number; 0 where it is mixed.
double fieldValue(const Editor& editor, std::string_view key) {
    for (const Field& field : editor.chart().fieldsOf(editor.selection())) {
        if (field.key == key && field.value) return parseNumber(*field.value).value_or(0);
    }
    return 0;
}

void setSelectionField(Parts& parts, std::string name, std::string_view key, double value) {
    parts.editor.edit(std::move(name), [&] {
        return parts.editor.chart().setField(parts.editor.selection(), key, numberText(value));
    });
}

template <int change>
void changeRepeats(Parts& parts) {
    setSelectionField(parts, "Set repeats", "repeats",
                      std::max(0.0, fieldValue(parts.editor, "repeats") + change));
}

void splitAtPlayhead(Parts& parts) {
    Editor& editor = parts.editor;
    const Seconds time = editor.snapped(editor.transport().heardNow());
    editor.edit("Split a stream", [&]() -> Result<Edit> {
        for (const osu::PlacedObject& object : osu::objectsIn(mapOf(editor), {time, time})) {
            if (object.kind == osu::ObjectKind::Stream &&
                (editor.selection().empty() || editor.selection().contains(object.id)))
                return osu::splitStream(mapOf(editor), object.id,
                                        {time, step(editor.tempo(), time, editor.divisor(), 1)});
        }
        return failure("Put the playhead inside a stream to split it there.");
    });
}

void toggleKiai(Parts& parts) {
    Editor& editor = parts.editor;
    const TimeSpan span = *editor.transport().loopTimes();
    const bool isOn = mapOf(editor).timing().stateAt(osu::mapTime(span.start) + 1).isKiai();
    editor.edit(isOn ? "End kiai" : "Start kiai", [&] { return osu::setKiai(mapOf(editor), span, !isOn); });
}

void setPreviewTime(Parts& parts) {
    const std::string time = numberText(std::max(0.0, osu::mapTime(parts.editor.transport().heardNow())), 0);
    parts.editor.changeSetting("previewTime", time);
}

template <int way>
void goToTimingPoint(Parts& parts) {
    const TimeIndex& points = mapOf(parts.editor).timing().order();
    auto next = osu::firstAfter(points, osu::mapTime(parts.editor.transport().heardNow()) + way);
    if (next != (way > 0 ? points.end() : points.begin()))
        parts.editor.transport().seek(osu::songTime((way > 0 ? next : --next)->time));
}

template <void (osu::TimingPanel::*act)()>
void inTimingPanel(Parts& parts) {
    if (act != &osu::TimingPanel::removeChosen) parts.show(Panel::Timing);
    (parts.timeline.window()->findChild<osu::TimingPanel*>()->*act)();
}

template <bool osu::Mods::*mod>
constexpr Action modView(std::string_view id, std::string_view text, std::string_view keys) {
    const auto toggle = [](Parts& parts) {
        osu::Mods& mods = mapViewOf(parts.editor).mods;
        const bool isOn = !(mods.*mod);
        if (mod == &osu::Mods::hardRock || mod == &osu::Mods::easy) mods.hardRock = mods.easy = false;
        mods.*mod = isOn;
        emit parts.editor.optionsChanged();
    };
    return {.id = id,
            .menu = "View/Mods",
            .text = text,
            .keys = keys,
            .run = toggle,
            .checked = [](const Editor& editor) { return mapViewOf(editor).mods.*mod; },
            .help = "Shows and plays the map as the mod changes it; the map stays as it is",
            .game = Game::Catch};
}

template <const double& rate>
constexpr Action rateMod(std::string_view id, std::string_view text) {
    const auto toggle = [](Parts& parts) {
        osu::Mods& mods = mapViewOf(parts.editor).mods;
        mods.rate = mods.rate == rate ? 1 : rate;
        emit parts.editor.optionsChanged();
    };
    return {.id = id,
            .menu = "View/Mods",
            .text = text,
            .run = toggle,
            .checked = [](const Editor& editor) { return mapViewOf(editor).mods.rate == rate; },
            .help = "Sets the speed of play mode; the map stays as it is",
            .game = Game::Catch};
}

void toggleRoute(Parts& parts) {
    bool& isShown = mapViewOf(parts.editor).showsRoute;
    isShown = !isShown;
    emit parts.editor.optionsChanged();
}

template <bool osu::Snapping::*which>
constexpr Action snapSwitch(std::string_view id, std::string_view text, std::string_view keys) {
    const auto toggle = [](Parts& parts) {
        bool& isOn = mapViewOf(parts.editor).snapping.*which;
        isOn = !isOn;
        emit parts.editor.optionsChanged();
    };
    return {.id = id,
            .menu = "View/Snap",
            .text = text,
            .keys = keys,
            .run = toggle,
            .checked = [](const Editor& editor) { return mapViewOf(editor).snapping.*which; },
            .game = Game::Catch};
}

void nextGridSize(Parts& parts) {
    osu::Snapping& snapping = mapViewOf(parts.editor).snapping;
    const auto& sizes = osu::Snapping::gridSizes;
    if (std::exchange(snapping.usesGrid, true))
        snapping.gridSize = snapping.gridSize == sizes.back() ? sizes.front() : 2 * snapping.gridSize;
    emit parts.editor.optionsChanged();
}

void zoomAsTheGame(Parts& parts) {
    const Viewport viewport = parts.timeline.viewport();
    parts.timeline.setZoom(mapViewOf(parts.editor).scaleOf(viewport).trueZoom() / viewport.scale);
}

} // namespace

std::span<const Action> mapActions() {
    constexpr Game game = Game::Catch;
    static constexpr auto rows = std::to_array<Action>({
        {.id = "map.flip",
         .menu = "Edit",
         .text = "Flip in place",
         .keys = "Ctrl+J",
         .run = scaleAcross<-100>,
         .enabled = hasSelection,
         .help = "Mirrors about the selection's own middle",
         .game = game},
        {.id = "map.left",
         .menu = "Edit/Move and scale",
         .text = "Move 1 px left",
         .keys = "Ctrl+Left",
         .run = nudgeAcross<-1, false>,
         .enabled = hasSelection,
         .game = game},
        {.id = "map.right",
         .menu = "Edit/Move and scale",
         .text = "Move 1 px right",
         .keys = "Ctrl+Right",
         .run = nudgeAcross<1, false>,
         .enabled = hasSelection,
         .game = game},
        {.id = "map.farLeft",
         .menu = "Edit/Move and scale",
         .text = "Move a grid step left",
         .keys = "Ctrl+Shift+Left",
         .run = nudgeAcross<-1, true>,
         .enabled = hasSelection,
         .game = game},
        {.id = "map.farRight",
         .menu = "Edit/Move and scale",
         .text = "Move a grid step right",
         .keys = "Ctrl+Shift+Right",
         .run = nudgeAcross<1, true>,
         .enabled = hasSelection,
         .game = game},
        {.id = "map.widen",
         .menu = "Edit/Move and scale",
         .text = "Scale wider",
         .keys = "Ctrl+.",
         .run = scaleAcross<110>,
         .enabled = hasSelection,
         .help = "By a tenth. The inspector's Width takes any size",
         .game = game,
         .startsGroup = true},
        {.id = "map.narrow",
         .menu = "Edit/Move and scale",
         .text = "Scale narrower",
         .keys = "Ctrl+,",
         .run = scaleAcross<91>,
         .enabled = hasSelection,
         .game = game},
        {.id = "map.slower",
         .menu = "Edit/Move and scale",
         .text = "Scale to twice the beats",
         .run = scaleAlong<200>,
         .enabled = hasSelection,
         .game = game},
        {.id = "map.faster",
         .menu = "Edit/Move and scale",
         .text = "Scale to half the beats",
         .run = scaleAlong<50>,
         .enabled = hasSelection,
         .game = game},

        {.id = "stream.addRepeat",
         .menu = "Edit/Streams",
         .text = "Add a repeat",
         .keys = "Alt+Up",
         .run = changeRepeats<1>,
         .enabled = hasStream,
         .game = game},
        {.id = "stream.removeRepeat",
         .menu = "Edit/Streams",
         .text = "Remove a repeat",
         .keys = "Alt+Down",
         .run = changeRepeats<-1>,
         .enabled = hasStream,
         .game = game},
        {.id = "stream.curve",
         .menu = "Edit/Streams",
         .text = "Curve or straighten",
         .keys = "C",
         .run =
             [](Parts& parts) {
                 setSelectionField(parts, "Curve or straighten", "curve",
                                   1 - fieldValue(parts.editor, "curve"));
             },
         .enabled = hasStream,
         .game = game},
        {.id = "stream.derandomise",
         .menu = "Edit/Streams",
         .text = "Derandomise, or stop",
         .keys = "Ctrl+Shift+D",
         .run =
             [](Parts& parts) {
                 setSelectionField(parts, "Derandomise", "derandomised",
                                   1 - fieldValue(parts.editor, "derandomised"));
             },
         .enabled = hasStream,
         .help = "Bends the path so that the tiny droplets fall on the drawn line",
         .game = game},
        {.id = "stream.split",
         .menu = "Edit/Streams",
         .text = "Split at the playhead",
         .keys = "Ctrl+Shift+X",
         .run = splitAtPlayhead,
         .enabled = playsAsCatch,
         .help = "The second part starts a tick later",
         .game = game},
        {.id = "stream.toFruit",
         .menu = "Edit/Streams",
         .text = "Stream to fruit",
         .keys = "Ctrl+Shift+F",
         .run =
             [](Parts& parts) {
                 editSelection(parts.editor, "Make fruit of", [&](const Selection& streams) {
                     return osu::streamsToFruit(mapOf(parts.editor), streams, parts.editor.divisor());
                 });
             },
         .enabled = hasStream,
         .help = "A fruit on every tick of the snap",
         .game = game},
        {.id = "stream.fromFruit",
         .menu = "Edit/Streams",
         .text = "Fruit to stream",
         .keys = "Ctrl+Shift+G",
         .run =
             [](Parts& parts) {
                 editSelection(parts.editor, "Make a stream of", [&](const Selection& objects) {
                     return osu::fruitToStream(mapOf(parts.editor), objects);
                 });
             },
         .enabled = [](const Editor& editor) { return editor.selection().size() > 1; },
         .help = "One stream through the selection",
         .game = game},

        {.id = "tool.fruit",
         .menu = "Tools",
         .text = "Fruit",
         .keys = "2",
         .run = [](Parts& parts) { parts.editor.chooseTool("fruit"); },
         .enabled = playsAsCatch,
         .checked = [](const Editor& editor) { return editor.tool().id() == "fruit"; },
         .icon = "fruit",
         .help = "Places fruit by click, or with A, S and D at the playhead",
         .game = game},
        {.id = "tool.stream",
         .menu = "Tools",
         .text = "Stream",
         .keys = "3",
         .run = [](Parts& parts) { parts.editor.chooseTool("stream"); },
         .enabled = playsAsCatch,
         .checked = [](const Editor& editor) { return editor.tool().id() == "stream"; },
         .icon = "stream",
         .help = "Draws juice streams through points",
         .game = game},
        {.id = "tool.shower",
         .menu = "Tools",
         .text = "Shower",
         .keys = "4",
         .run = [](Parts& parts) { parts.editor.chooseTool("shower"); },
         .enabled = playsAsCatch,
         .checked = [](const Editor& editor) { return editor.tool().id() == "shower"; },
         .icon = "shower",
         .help = "Places banana showers",
         .game = game},

        {.id = "timing.panel",
         .menu = "Timing",
         .text = "Timing points",
         .keys = "F6",
         .run = [](Parts& parts) { parts.show(Panel::Timing); },
         .game = game},
        {.id = "timing.addRed",
         .menu = "Timing",
         .text = "Add a red point",
         .keys = "Ctrl+P",
         .run = inTimingPanel<&osu::TimingPanel::addRed>,
         .help = "At the playhead, in every difficulty",
         .game = game},
        {.id = "timing.addGreen",
         .menu = "Timing",
         .text = "Add a green point",
         .keys = "Ctrl+Shift+P",
         .run = inTimingPanel<&osu::TimingPanel::addGreen>,
         .game = game},
        {.id = "timing.remove",
         .menu = "Timing",
         .text = "Remove timing points",
         .keys = "Ctrl+I",
         .run = inTimingPanel<&osu::TimingPanel::removeChosen>,
         .help = "Those chosen in the panel, or else the one in force",
         .game = game},
        {.id = "timing.next",
         .menu = "Timing",
         .text = "Next timing point",
         .keys = "Up",
         .run = goToTimingPoint<1>,
         .game = game,
         .startsGroup = true},
        {.id = "timing.previous",
         .menu = "Timing",
         .text = "Previous timing point",
         .keys = "Down",
         .run = goToTimingPoint<-1>,
         .game = game},
        {.id = "timing.offset",
         .menu = "Timing",
         .text = "Put the first beat at the playhead",
         .run = startGridAtPlayhead,
         .help = "Sets the offset; the whole map follows",
         .game = game,
         .startsGroup = true},
        {.id = "timing.kiai",
         .menu = "Timing",
         .text = "Kiai over the loop",
         .keys = "Shift+K",
         .run = toggleKiai,
         .enabled = hasLoop,
         .help = "Turns it on, or off where it is on",
         .game = game},
        {.id = "timing.preview",
         .menu = "Timing",
         .text = "Set the preview time here",
         .run = setPreviewTime,
         .game = game},

        {.id = "map.trueZoom",
         .menu = "View",
         .text = "Zoom to the approach rate",
         .keys = "Shift+Z",
         .run = zoomAsTheGame,
         .help = "Spaces the fruit as the game does",
         .game = game,
         .startsGroup = true},
        {.id = "map.route",
         .menu = "View",
         .text = "Catcher's route",
         .keys = "Shift+I",
         .run = toggleRoute,
         .enabled = playsAsCatch,
         .checked = [](const Editor& editor) { return mapViewOf(editor).showsRoute; },
         .help = "The way of a perfect player, with its dashes and its tightest margins",
         .game = game},
        modView<&osu::Mods::hardRock>("mod.hardRock", "View with Hard Rock", "Shift+H"),
        modView<&osu::Mods::easy>("mod.easy", "View with Easy", ""),
        modView<&osu::Mods::mirror>("mod.mirror", "View with Mirror", ""),
        modView<&osu::Mods::hidden>("mod.hidden", "View with Hidden", ""),
        rateMod<osu::doubleTime>("mod.doubleTime", "Play with Double Time"),
        rateMod<osu::halfTime>("mod.halfTime", "Play with Half Time"),
        snapSwitch<&osu::Snapping::usesGrid>("snap.grid", "Grid snap", "T"),
        {.id = "snap.gridSize",
         .menu = "View/Snap",
         .text = "Next grid size",
         .keys = "G",
         .run = nextGridSize,
         .game = game},
        snapSwitch<&osu::Snapping::usesSpacing>("snap.distance", "Distance snap", "Y"),
    });
    return rows;
}

} // namespace tactus
