#include "app/editor/actions/action.h"
#include "app/editor/tempo_finder.h"
#include "editor-core/document/check_context.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/timing/grid_tool.h"

namespace tactus {
namespace {

void toggleTimingByHand(Parts& parts) {
    parts.editor.chooseTool(isTimingByHand(parts.editor) ? "select" : "grid");
    if (isTimingByHand(parts.editor) && parts.editor.chart().hasTempoChanges()) parts.show(Panel::Timing);
}

template <int milliseconds>
constexpr Action nudge(std::string_view id, std::string_view text, std::string_view keys) {
    return {.id = id, .menu = "Timing/Move the grid", .text = text, .keys = keys, .run = [](Parts& parts) {
                gridToolOf(parts.editor).nudge({milliseconds / 1000.0});
            }};
}

template <SongAnalysis::Look look>
constexpr Action showSong(std::string_view id, std::string_view text) {
    return {.id = id,
            .menu = "View/Song",
            .text = text,
            .run = [](Parts& parts) { parts.editor.analysis().setLook(look); },
            .checked = [](const Editor& editor) { return editor.analysis().look() == look; }};
}

template <SongAnalysis::Snap snap>
constexpr Action snapToSound(std::string_view id, std::string_view text, std::string_view keys = {},
                             std::string_view help = {}) {
    return {.id = id,
            .menu = "View/Song",
            .text = text,
            .keys = keys,
            .run =
                [](Parts& parts) {
                    SongAnalysis& analysis = parts.editor.analysis();
                    analysis.setSnap(analysis.snap() == snap ? SongAnalysis::Snap::Grid : snap);
                },
            .checked = [](const Editor& editor) { return editor.analysis().snap() == snap; },
            .help = help};
}

void showNextLook(Parts& parts) {
    SongAnalysis& analysis = parts.editor.analysis();
    analysis.setLook(SongAnalysis::Look((int(analysis.look()) + 1) % 3));
}

} // namespace

std::span<const Action> tempoActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "tempo.find",
         .menu = "Timing",
         .text = "Find the tempo",
         .keys = "F9",
         .run = [](Parts& parts) { parts.tempoFinder.find(); },
         .help = "Listens to the song, or to the loop if there is one, and offers what it hears",
         .startsGroup = true},
        {.id = "tempo.check",
         .menu = "Timing",
         .text = "Check timing",
         .keys = "Shift+F9",
         .run = [](Parts& parts) { parts.tempoFinder.check(); },
         .help = "Tells how far the grid lies from the song's beat"},
        {.id = "grid.tool",
         .menu = "Timing",
         .text = "Time by hand",
         .keys = "F3",
         .run = toggleTimingByHand,
         .checked = isTimingByHand,
         .icon = "stopwatch",
         .help = "Drag, pin or tap the beats, and see them stacked"},
        {.id = "grid.tap",
         .menu = "Timing",
         .text = "Tap the tempo",
         .keys = "Ctrl+T",
         .run = [](Parts& parts) { gridToolOf(parts.editor).tap(); },
         .help =
             "Tap along from the start of a bar, and stop to use it. While timing by hand, T does it too"},
        {.id = "grid.bar",
         .menu = "Timing",
         .text = "Start a bar at the playhead",
         .run = [](Parts& parts) { gridToolOf(parts.editor).startBarAtPlayhead(); },
         .help = "On the nearest beat. Events stay where they are in the song"},
        {.id = "grid.halve",
         .menu = "Timing",
         .text = "Halve the tempo",
         .run = [](Parts& parts) { gridToolOf(parts.editor).multiplyTempo(0.5); },
         .help = "Events stay where they are in the song"},
        {.id = "grid.double",
         .menu = "Timing",
         .text = "Double the tempo",
         .run = [](Parts& parts) { gridToolOf(parts.editor).multiplyTempo(2); },
         .help = "Events stay where they are in the song"},
        nudge<-1>("grid.earlier", "Grid 1 ms earlier", "Alt+J"),
        nudge<1>("grid.later", "Grid 1 ms later", "Alt+K"),
        nudge<-10>("grid.muchEarlier", "Grid 10 ms earlier", "Alt+Shift+J"),
        nudge<10>("grid.muchLater", "Grid 10 ms later", "Alt+Shift+K"),
        {.id = "sound.calibrate",
         .menu = "Playtest",
         .text = "Calibrate…",
         .run = [](Parts& parts) { parts.show(Panel::Calibration); },
         .help = "A short tap-along that finds this device's audio and input offsets"},

        showSong<SongAnalysis::Look::Waveform>("song.waveform", "Waveform"),
        showSong<SongAnalysis::Look::Spectrogram>("song.spectrogram", "Spectrogram"),
        showSong<SongAnalysis::Look::Both>("song.both", "Waveform and spectrogram"),
        {.id = "song.nextLook",
         .menu = "View/Song",
         .text = "Next view of the song",
         .keys = "Shift+V",
         .run = showNextLook},
        {.id = "song.onsets",
         .menu = "View/Song",
         .text = "Onset marks",
         .keys = "Shift+O",
         .run =
             [](Parts& parts) {
                 parts.editor.analysis().setShowsOnsets(!parts.editor.analysis().showsOnsets());
             },
         .checked = [](const Editor& editor) { return editor.analysis().showsOnsets(); },
         .help = "Where sounds start: high, middle and low",
         .startsGroup = true},
        snapToSound<SongAnalysis::Snap::Onsets>("snap.onsets", "Snap to onsets", "O",
                                                "Placing, dragging and stepping go from sound to sound"),
        snapToSound<SongAnalysis::Snap::High>("snap.high", "Snap to high onsets"),
        snapToSound<SongAnalysis::Snap::Middle>("snap.middle", "Snap to middle onsets"),
        snapToSound<SongAnalysis::Snap::Low>("snap.low", "Snap to low onsets"),
        snapToSound<SongAnalysis::Snap::HeardBeats>(
            "snap.heard", "Snap to the heard beats", {},
            "The grid lines follow the song's own tempo changes, and the file's tempo stays"),
    });
    return rows;
}

} // namespace tactus
