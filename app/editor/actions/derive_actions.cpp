#include "app/editor/actions/action.h"
#include "app/editor/derivations.h"

namespace tactus {
namespace {

template <osu::Tier tier>
constexpr Action easierMapAction(std::string_view id, std::string_view text) {
    return {.id = id,
            .menu = "File/Make an easier difficulty",
            .text = text,
            .run = [](Parts& parts) { parts.derivations.easeMap(tier); },
            .help = "Adds a difficulty with this one's strong beats and shapes, within the tier's rules",
            .game = Game::Catch};
}

template <int percent>
constexpr Action easierLevelAction(std::string_view id, std::string_view text) {
    return {.id = id,
            .menu = "File/Make an easier level",
            .text = text,
            .run = [](Parts& parts) { parts.derivations.easeLevel(percent / 100.0); },
            .help = "Opens an unsaved copy with fewer and slower arrows",
            .game = Game::Arrows};
}

} // namespace

std::span<const Action> deriveActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "file.toLevel",
         .menu = "File",
         .text = "Convert to a level",
         .run = [](Parts& parts) { parts.derivations.convert(); },
         .help = "Opens this difficulty, of any mode, as an unsaved Violet Rush level",
         .game = Game::Catch,
         .startsGroup = true},
        {.id = "file.toMap",
         .menu = "File",
         .text = "Convert to a catch map",
         .run = [](Parts& parts) { parts.derivations.convert(); },
         .help = "Opens this level as an unsaved osu!catch map",
         .game = Game::Arrows},
        easierMapAction<osu::Tier::Cup>("file.easier.cup", "Make a Cup"),
        easierMapAction<osu::Tier::Salad>("file.easier.salad", "Make a Salad"),
        easierMapAction<osu::Tier::Platter>("file.easier.platter", "Make a Platter"),
        easierMapAction<osu::Tier::Rain>("file.easier.rain", "Make a Rain"),
        easierLevelAction<80>("file.easier.little", "Make it 80% as hard"),
        easierLevelAction<65>("file.easier.some", "Make it 65% as hard"),
        easierLevelAction<50>("file.easier.half", "Make it half as hard"),
    });
    return rows;
}

} // namespace tactus
