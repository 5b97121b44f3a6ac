#include "app/editor/actions/action.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/similar_places.h"

namespace tactus {

std::span<const Action> tasteActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "similar.find",
         .menu = "Select",
         .text = "Find similar",
         .keys = "Ctrl+F",
         .run = [](Parts& parts) { SimilarPlaces::of(parts.editor).find(); },
         .enabled = hasSelection,
         .help = "Selects the selected figure wherever it comes, also turned, mirrored or shifted",
         .startsGroup = true},
        {.id = "similar.next",
         .menu = "Select",
         .text = "Next similar figure",
         .keys = "Ctrl+]",
         .run = [](Parts& parts) { SimilarPlaces::of(parts.editor).step(1); }},
        {.id = "similar.previous",
         .menu = "Select",
         .text = "Previous similar figure",
         .keys = "Ctrl+[",
         .run = [](Parts& parts) { SimilarPlaces::of(parts.editor).step(-1); }},
        {.id = "view.preset",
         .menu = "View",
         .text = "Soft rules and presets",
         .run = [](Parts& parts) { parts.show(Panel::Preset); },
         .help = "Your taste in gaps, runs, rests and overtaking, checked as you edit",
         .game = Game::Arrows},
    });
    return rows;
}

} // namespace tactus
