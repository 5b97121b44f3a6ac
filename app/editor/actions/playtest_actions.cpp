#include "app/editor/actions/action.h"
#include "app/editor/playtests.h"
#include "widgets/editor/editor.h"
#include "widgets/play/play_log.h"

namespace tactus {
namespace {

template <PlayMode::Start start>
void testFrom(Parts& parts) {
    parts.playtests.mode().play(start);
}

bool hasPlays(const Editor& editor) {
    return !editor.plays().records().replays.empty();
}

template <PlayOption option>
constexpr Action playOption(std::string_view id, std::string_view text, std::string_view help) {
    return {.id = id,
            .menu = "Playtest",
            .text = text,
            .run = [](Parts&) { toggle(option); },
            .checked = [](const Editor&) { return isOn(option); },
            .help = help,
            .startsGroup = option == PlayOption::NoFail};
}

} // namespace

std::span<const Action> playtestActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "test.play",
         .menu = "Playtest",
         .text = "Test",
         .keys = "F5",
         .run = testFrom<PlayMode::Start::Playhead>,
         .icon = "controller",
         .help = "Play the game from the playhead. Esc comes back"},
        {.id = "test.fromStart",
         .menu = "Playtest",
         .text = "Test from the start",
         .keys = "Ctrl+F5",
         .run = testFrom<PlayMode::Start::Beginning>},
        {.id = "test.loop",
         .menu = "Playtest",
         .text = "Practise the loop",
         .keys = "Shift+F5",
         .run = testFrom<PlayMode::Start::Loop>,
         .enabled = hasLoop,
         .help = "Over and over, at the editor's speed"},
        {.id = "test.auto",
         .menu = "Playtest",
         .text = "Watch autoplay",
         .keys = "F7",
         .run = [](Parts& parts) { parts.playtests.mode().watchAutoplay(); },
         .help = "A perfect player, from the playhead"},
        {.id = "test.replay",
         .menu = "Playtest",
         .text = "Watch the last play",
         .keys = "F8",
         .run = [](Parts& parts) { parts.playtests.mode().watchLastPlay(); },
         .enabled = hasPlays},
        playOption<PlayOption::NoFail>("test.noFail", "No fail", "Play goes on with no health left"),
        playOption<PlayOption::FullScreen>("test.fullScreen", "Play in full screen",
                                           "In play, F11 changes it"),
        {.id = "test.controls",
         .menu = "Playtest",
         .text = "Controls…",
         .run = [](Parts& parts) { parts.playtests.editControls(); },
         .help = "Rebind the keys and the gamepad"},
        {.id = "test.make",
         .menu = "Playtest",
         .text = "Make a playtest…",
         .run = [](Parts& parts) { parts.playtests.make(); },
         .help = "One file for testers, with your questions",
         .startsGroup = true},
        {.id = "test.results",
         .menu = "Playtest",
         .text = "Open a tester's results…",
         .run = [](Parts& parts) { parts.playtests.askForResults(); }},
        {.id = "test.panel",
         .menu = "Playtest",
         .text = "Show misses, notes and answers",
         .run = [](Parts& parts) { parts.show(Panel::Plays); }},
        {.id = "test.forget",
         .menu = "Playtest",
         .text = "Forget the shown plays and notes…",
         .run = [](Parts& parts) { parts.playtests.forgetPlays(); },
         .enabled = [](const Editor& editor) { return hasPlays(editor) || !editor.plays().notes().empty(); }},
    });
    return rows;
}

} // namespace tactus
