#include "app/editor/actions/action.h"
#include "app/editor/documents.h"
#include "app/editor/song_keeper.h"
#include "widgets/timeline/timeline.h"

namespace tactus {

std::span<const Action> fileActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "file.new",
         .menu = "File",
         .text = "New level from a song…",
         .keys = "Ctrl+N",
         .run = [](Parts& parts) { parts.documents.askForNewLevel(); }},
        {.id = "file.open",
         .menu = "File",
         .text = "Open…",
         .keys = "Ctrl+O",
         .run = [](Parts& parts) { parts.documents.askToOpen(); }},
        {.id = "file.demo",
         .menu = "File",
         .text = "Open the demo level",
         .run = [](Parts& parts) { parts.documents.openDemo(); }},
        {.id = "file.save",
         .menu = "File",
         .text = "Save",
         .keys = "Ctrl+S",
         .run = [](Parts& parts) { parts.documents.save(); },
         .startsGroup = true},
        {.id = "file.saveAs",
         .menu = "File",
         .text = "Save as…",
         .keys = "Ctrl+Shift+S",
         .run = [](Parts& parts) { parts.documents.saveAs(); }},
        {.id = "file.exportForGame",
         .menu = "File",
         .text = "Export for the game…",
         .keys = "Ctrl+E",
         .run = [](Parts& parts) { parts.documents.exportForGame(); },
         .help = "A clean copy on whole beats, with the song shifted to fit if need be",
         .game = Game::Arrows},
        {.id = "file.song",
         .menu = "File",
         .text = "Choose the song…",
         .run = [](Parts& parts) { parts.songs.choose(); },
         .startsGroup = true},
        {.id = "file.settings",
         .menu = "File",
         .text = "Song set-up",
         .keys = "F4",
         .run = [](Parts& parts) { parts.show(Panel::Settings); },
         .help = "Tempo (BPM), offset and the like"},
        {.id = "file.quit",
         .menu = "File",
         .text = "Quit",
         .keys = "Ctrl+Q",
         .run = [](Parts& parts) { parts.timeline.window()->close(); },
         .startsGroup = true},
    });
    return rows;
}

} // namespace tactus
