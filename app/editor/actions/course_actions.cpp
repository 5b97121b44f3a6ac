#include "app/editor/actions/action.h"
#include "app/editor/playtests.h"
#include "editor-core/arrows/courses/world.h"
#include "widgets/play/play_mode.h"

#include <deque>

namespace tactus {
namespace {

template <std::size_t index>
void playEndless(Parts& parts) {
    parts.playtests.mode().playAlone(arrows::courses::games()[index]);
}

} // namespace

std::span<const Action> courseActions() {
    static constexpr std::array starts{playEndless<0>, playEndless<1>, playEndless<2>, playEndless<3>,
                                       playEndless<4>, playEndless<5>, playEndless<6>, playEndless<7>};
    static std::deque<std::string> texts;
    static const std::vector<Action> rows = [] {
        std::vector<Action> made;
        for (const arrows::courses::Game& game : arrows::courses::games()) {
            made.push_back({.id = texts.emplace_back(fmt::format("endless.{}", game.name)),
                            .menu = "Playtest/Play a course alone",
                            .text = texts.emplace_back(fmt::format("Endless {}", game.name)),
                            .run = starts.at(made.size()),
                            .help = game.goal});
        }
        return made;
    }();
    return rows;
}

} // namespace tactus
