#include "app/editor/actions/action.h"
#include "editor-core/editing/edits.h"
#include "widgets/editor/editor.h"

namespace tactus {
namespace {

constexpr Seconds sameSpot{0.002};

void togglePlay(Parts& parts) {
    Transport& transport = parts.editor.transport();
    transport.isPlaying() ? transport.pause() : transport.play();
}

void playFromStart(Parts& parts) {
    Transport& transport = parts.editor.transport();
    transport.seek(transport.loopTimes().value_or(TimeSpan{}).start);
    transport.play();
}

/// Ends the loop; or loops the whole beats around the selection, or with none the next four.
void toggleLoop(Parts& parts) {
    Editor& editor = parts.editor;
    Transport& transport = editor.transport();
    const auto beatAtOrBefore = [&](Beat beat) {
        const Beat first = editor.tempo().sectionAt(editor.tempo().secondsAt(beat) + sameSpot).firstBeat;
        return first + Beats{std::floor((beat - first).count + 0.01)};
    };
    const Beat playhead = editor.tempo().beatAt(transport.heardNow());
    const BeatSpan covered = hasSelection(editor) ? extentOf(editor.chart(), editor.selection())
                                                  : BeatSpan{playhead, playhead + Beats{3}};
    const BeatSpan loop{beatAtOrBefore(covered.start), beatAtOrBefore(covered.end) + Beats{1}};
    if (transport.loop()) {
        transport.setLoop({});
        return;
    }
    transport.setLoop(loop);
    if (!transport.loopTimes()->contains(transport.heardNow())) transport.seek(transport.loopTimes()->start);
}

/// To the first or last event and, from there, to that end of the song.
template <Seconds TimeSpan::*side>
void goToEnd(Parts& parts) {
    Transport& transport = parts.editor.transport();
    const TimeSpan song{{}, transport.end()};
    const Seconds event = parts.editor.chart().extent().value_or(song).*side;
    transport.seek(std::abs((transport.position() - event).value) < sameSpot.value ? song.*side : event);
}

template <int way>
void goToBookmark(Parts& parts) {
    Transport& transport = parts.editor.transport();
    // While playing, "previous" would otherwise stick on the mark just passed.
    const Seconds slack = way < 0 && transport.isPlaying() ? Seconds{0.5} : sameSpot;
    std::vector<Beat> marks = parts.editor.chart().bookmarks();
    if (way < 0) std::ranges::reverse(marks);
    for (const Beat mark : marks) {
        const Seconds time = parts.editor.tempo().secondsAt(mark);
        if ((time - transport.heardNow()) * way <= slack) continue;
        transport.seek(time);
        return;
    }
}

template <int ticks>
void stepBy(Parts& parts) {
    parts.editor.stepPlayhead(ticks);
}

bool hasBookmarks(const Editor& editor) {
    return !editor.chart().bookmarks().empty();
}

} // namespace

std::span<const Action> playActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "play.toggle",
         .menu = "Play",
         .text = "Play or pause",
         .keys = "Space",
         .run = togglePlay,
         .checked = [](const Editor& editor) { return editor.transport().isPlaying(); },
         .icon = "play-fill"},
        {.id = "play.fromStart",
         .menu = "Play",
         .text = "Play from the start",
         .keys = "X",
         .run = playFromStart,
         .icon = "skip-start-fill",
         .help = "Of the loop, if there is one"},
        {.id = "play.loop",
         .menu = "Play",
         .text = "Loop",
         .keys = "L",
         .run = toggleLoop,
         .checked = hasLoop,
         .icon = "repeat",
         .help = "Loops the selection, or the next four beats. Dragging on the ruler loops any span"},
        {.id = "play.metronome",
         .menu = "Play",
         .text = "Metronome",
         .keys = "M",
         .run =
             [](Parts& parts) {
                 parts.editor.transport().setMetronome(!parts.editor.transport().metronomeIsOn());
             },
         .checked = [](const Editor& editor) { return editor.transport().metronomeIsOn(); },
         .icon = "metronome"},
        {.id = "go.back",
         .menu = "Play",
         .text = "Step back",
         .keys = "Left ,",
         .run = stepBy<-1>,
         .help = "A tick, or a beat while playing",
         .startsGroup = true},
        {.id = "go.forward",
         .menu = "Play",
         .text = "Step forward",
         .keys = "Right .",
         .run = stepBy<1>,
         .help = "A tick, or a beat while playing"},
        {.id = "go.backFar",
         .menu = "Play",
         .text = "Four steps back",
         .keys = "Shift+Left PgUp",
         .run = stepBy<-4>},
        {.id = "go.forwardFar",
         .menu = "Play",
         .text = "Four steps forward",
         .keys = "Shift+Right PgDown",
         .run = stepBy<4>},
        {.id = "go.first",
         .menu = "Play",
         .text = "Go to the first event",
         .keys = "Z",
         .run = goToEnd<&TimeSpan::start>,
         .help = "Again: to the start of the song"},
        {.id = "go.last",
         .menu = "Play",
         .text = "Go to the last event",
         .keys = "V",
         .run = goToEnd<&TimeSpan::end>,
         .help = "Again: to the end of the song"},
        {.id = "go.start",
         .menu = "Play",
         .text = "Go to the start",
         .keys = "Home",
         .run = [](Parts& parts) { parts.editor.transport().seek({}); }},
        {.id = "go.end",
         .menu = "Play",
         .text = "Go to the end",
         .keys = "End",
         .run = [](Parts& parts) { parts.editor.transport().seek(parts.editor.transport().end()); }},
        {.id = "bookmark.add",
         .menu = "Play",
         .text = "Add a bookmark",
         .keys = "Ctrl+B",
         .run =
             [](Parts& parts) {
                 parts.editor.edit("Add bookmark", [&] {
                     return addBookmark(parts.editor.chart(), parts.editor.snappedPlayhead());
                 });
             },
         .startsGroup = true},
        {.id = "bookmark.remove",
         .menu = "Play",
         .text = "Remove the nearest bookmark",
         .keys = "Ctrl+Shift+B",
         .run =
             [](Parts& parts) {
                 parts.editor.edit("Remove bookmark", [&] {
                     return removeNearestBookmark(parts.editor.chart(), parts.editor.snappedPlayhead());
                 });
             },
         .enabled = hasBookmarks},
        {.id = "bookmark.previous",
         .menu = "Play",
         .text = "Previous bookmark",
         .keys = "Ctrl+Left",
         .catchKeys = "Alt+Left",
         .run = goToBookmark<-1>,
         .enabled = hasBookmarks},
        {.id = "bookmark.next",
         .menu = "Play",
         .text = "Next bookmark",
         .keys = "Ctrl+Right",
         .catchKeys = "Alt+Right",
         .run = goToBookmark<1>,
         .enabled = hasBookmarks},
    });
    return rows;
}

} // namespace tactus
