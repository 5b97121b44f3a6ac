#include "app/editor/actions/action.h"
#include "app/editor/tempo_finder.h"
#include "editor-core/document/check_context.h"

namespace tactus {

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
    });
    return rows;
}

} // namespace tactus
