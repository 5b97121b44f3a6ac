#include "app/editor/actions/action.h"
#include "editor-core/editing/edits.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/timeline.h"

namespace tactus {
namespace {

constexpr double zoomStep = 1.4;

template <int divisor>
constexpr Action snapTo(std::string_view id, std::string_view text, std::string_view keys = {}) {
    return {.id = id,
            .menu = "View/Snap",
            .text = text,
            .keys = keys,
            .run = [](Parts& parts) { parts.editor.setDivisor(divisor); },
            .checked = [](const Editor& editor) { return editor.divisor() == divisor; }};
}

template <Panel panel>
void showPanel(Parts& parts) {
    parts.show(panel);
}

void zoomToSelection(Parts& parts) {
    const Editor& editor = parts.editor;
    parts.timeline.fit(editor.tempo().secondsOf(extentOf(editor.chart(), editor.selection())));
}

} // namespace

std::span<const Action> viewActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "view.details",
         .menu = "View",
         .text = "Details",
         .keys = "I",
         .run = [](Parts& parts) { parts.editor.setShowsDetails(!parts.editor.showsDetails()); },
         .checked = [](const Editor& editor) { return editor.showsDetails(); },
         .icon = "tags-fill",
         .help = "Labels each event, as far as the zoom leaves room"},
        {.id = "view.follow",
         .menu = "View",
         .text = "Follow playback",
         .keys = "F",
         .run = [](Parts& parts) { parts.editor.setFollowsPlayback(!parts.editor.followsPlayback()); },
         .checked = [](const Editor& editor) { return editor.followsPlayback(); },
         .icon = "follow"},
        {.id = "view.zoomIn",
         .menu = "View",
         .text = "Zoom in",
         .keys = "= + Ctrl+= Ctrl++",
         .run = [](Parts& parts) { parts.timeline.setZoom(parts.timeline.zoom() * zoomStep); },
         .startsGroup = true},
        {.id = "view.zoomOut",
         .menu = "View",
         .text = "Zoom out",
         .keys = "- Ctrl+-",
         .run = [](Parts& parts) { parts.timeline.setZoom(parts.timeline.zoom() / zoomStep); }},
        {.id = "view.zoomUsual",
         .menu = "View",
         .text = "Usual zoom",
         .keys = "0",
         .run = [](Parts& parts) { parts.timeline.setZoom(parts.timeline.usualZoom()); }},
        {.id = "view.zoomAll",
         .menu = "View",
         .text = "Zoom to the whole song",
         .keys = "Ctrl+0",
         .run =
             [](Parts& parts) {
                 parts.timeline.fit({{}, parts.editor.transport().end()});
             }},
        {.id = "view.zoomSelection",
         .menu = "View",
         .text = "Zoom to the selection",
         .keys = "Shift+F",
         .run = zoomToSelection,
         .enabled = hasSelection},
        {.id = "snap.finer",
         .menu = "View/Snap",
         .text = "Finer snap",
         .keys = "] Ctrl+M",
         .run = [](Parts& parts) { parts.editor.stepDivisor(1); }},
        {.id = "snap.coarser",
         .menu = "View/Snap",
         .text = "Coarser snap",
         .keys = "[ Ctrl+Shift+M",
         .run = [](Parts& parts) { parts.editor.stepDivisor(-1); }},
        snapTo<1>("snap.1", "Snap to 1/1", "Shift+1"),
        snapTo<2>("snap.2", "Snap to 1/2", "Shift+2"),
        snapTo<3>("snap.3", "Snap to 1/3", "Shift+3"),
        snapTo<4>("snap.4", "Snap to 1/4", "Shift+4"),
        snapTo<5>("snap.5", "Snap to 1/5", "Shift+5"),
        snapTo<6>("snap.6", "Snap to 1/6", "Shift+6"),
        snapTo<7>("snap.7", "Snap to 1/7", "Shift+7"),
        snapTo<8>("snap.8", "Snap to 1/8", "Shift+8"),
        snapTo<9>("snap.9", "Snap to 1/9", "Shift+9"),
        snapTo<12>("snap.12", "Snap to 1/12"),
        snapTo<16>("snap.16", "Snap to 1/16"),
        {.id = "view.problems",
         .menu = "View",
         .text = "Problems",
         .keys = "Ctrl+Shift+A",
         .run = showPanel<Panel::Problems>,
         .help = "What the checks find",
         .startsGroup = true},
        {.id = "view.history",
         .menu = "View",
         .text = "History",
         .keys = "Ctrl+Shift+H",
         .run = showPanel<Panel::History>},
        {.id = "view.sound",
         .menu = "View",
         .text = "Sound",
         .run = showPanel<Panel::Sound>,
         .help = "Volumes and the output device"},

        {.id = "help.palette",
         .menu = "Help",
         .text = "Find a command…",
         .keys = "Ctrl+K F1",
         .run = showPanel<Panel::Palette>,
         .icon = "search",
         .help = "Lists every command with its keys"},
    });
    return rows;
}

} // namespace tactus
