#include "app/editor/actions/action.h"
#include "app/editor/playtests.h"
#include "editor-core/arrows/courses/world.h"
#include "widgets/arrows/courses/well_scenery.h"
#include "widgets/editor/editor.h"
#include "widgets/play/play_mode.h"

#include <deque>

namespace tactus {
namespace {

template <std::size_t index>
void playEndless(Parts& parts) {
    parts.playtests.mode().playAlone(arrows::courses::games()[index]);
}

void changeWellColours(Parts& parts) {
    const QString name = QString::fromStdString(arrows::courses::well::nextPalette().name);
    emit parts.editor.optionsChanged();
    emit parts.editor.said(QObject::tr("The well's palette is now %1").arg(name));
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
        made.push_back({.id = "well.colours",
                        .menu = "Playtest/Play a course alone",
                        .text = "Change the well's colours",
                        .run = changeWellColours,
                        .help = "To the next of its palettes, in levels too",
                        .startsGroup = true});
        return made;
    }();
    return rows;
}

} // namespace tactus
