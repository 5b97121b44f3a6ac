#include "app/editor/actions/action.h"
#include "app/editor/runs.h"
#include "widgets/play/play_mode.h"

namespace tactus {

std::span<const Action> runActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "file.newRun",
         .menu = "File/Run",
         .text = "New run…",
         .run = [](Parts& parts) { parts.runs.askForNew(); },
         .help = "Stages of levels and bosses, with upgrades between them"},
        {.id = "file.demoRun",
         .menu = "File/Run",
         .text = "Open the demo run",
         .run = [](Parts& parts) { parts.runs.openDemo(); }},
        {.id = "file.editRun",
         .menu = "File/Run",
         .text = "Go to the run's panel",
         .keys = "Ctrl+Alt+R",
         .run = [](Parts& parts) { parts.runs.focusPanel(); },
         .help = "There, undo and redo are the run's. Esc comes back"},
        {.id = "file.closeRun",
         .menu = "File/Run",
         .text = "Close the run",
         .run = [](Parts& parts) { parts.runs.close(); }},
        {.id = "run.play",
         .menu = "Playtest",
         .text = "Play the run",
         .keys = "Ctrl+Shift+F5",
         .run = [](Parts& parts) { parts.runs.play(); },
         .help = "Or go on with the one that waits",
         .startsGroup = true},
        {.id = "run.balance",
         .menu = "Playtest",
         .text = "Balance report of the run",
         .run = [](Parts& parts) { parts.runs.showBalance(); },
         .help = "A simulated player tries it a thousand times at each skill"},
        {.id = "loadout.choose",
         .menu = "Playtest",
         .text = "Choose the playtest loadout…",
         .run = [](Parts& parts) { parts.runs.chooseLoadout(); },
         .help = "Test any level with a health, upgrades and a boss mechanic",
         .game = Game::Arrows},
        {.id = "loadout.use",
         .menu = "Playtest",
         .text = "Use the playtest loadout",
         .run = [](Parts& parts) { parts.runs.toggleLoadout(); },
         .checked = [](const Editor&) { return isOn(PlayOption::Loadout); },
         .game = Game::Arrows},
    });
    return rows;
}

} // namespace tactus
