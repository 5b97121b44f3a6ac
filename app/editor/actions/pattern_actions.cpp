#include "app/editor/actions/action.h"
#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/project.h"
#include "widgets/arrows/block_section.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/stamp_tool.h"
#include "widgets/editor/editor.h"
#include "widgets/timeline/timeline.h"

#include <QRandomGenerator>

namespace tactus {
namespace {

using arrows::Pick;

QString patternFilter() {
    return QObject::tr("Unity patterns (*.asset)");
}

std::filesystem::path patternFolder(const Parts& parts) {
    const std::filesystem::path usual = parts.documents.usualFolder();
    return arrows::findAssetsFolder(usual / "level.txt").value_or(usual);
}

std::size_t nextCandidate(const Pick& pick) {
    return pick.index + 1;
}

std::size_t previousCandidate(const Pick& pick) {
    return pick.index + pick.candidates.size() - 1;
}

std::size_t otherCandidate(const Pick& pick) {
    return pick.index + 1 + QRandomGenerator::global()->bounded(std::max(1, int(pick.candidates.size()) - 1));
}

template <std::size_t (*choose)(const Pick&)>
void repick(Parts& parts) {
    Editor& editor = parts.editor;
    const arrows::Level& level = arrows::levelOf(editor);
    editor.setCircumstances(arrows::withPicks(level, editor.selection(), choose));
    if (editor.selection().size() != 1) return;
    const Pick pick = arrows::pickOf(level, level.event(*editor.selection().begin()));
    emit editor.said(pick.pattern() == nullptr
                         ? QObject::tr("No pattern has this type and length. Bake the block to fill it.")
                         : qString(fmt::format("{} of {}: {}", pick.index + 1, pick.candidates.size(),
                                               pick.pattern()->name)));
}

void rerollLevel(Parts& parts) {
    const std::uint64_t seed = parts.editor.chart().circumstances().seed + 1;
    arrows::reseed(parts.editor, seed);
    emit parts.editor.said(QObject::tr("Seed %1").arg(seed));
}

} // namespace

void askToImportPatterns(Parts& parts) {
    const auto files = askForFiles(*parts.timeline.window(), QObject::tr("Import patterns"),
                                   patternFolder(parts), patternFilter());
    if (files.empty()) return;
    parts.show(Panel::Patterns);
    arrows::shelvesOf(parts.editor).import(files);
}

void askToExportPattern(Parts& parts) {
    parts.show(Panel::Patterns);
    const std::string name = arrows::shelvesOf(parts.editor).inHand().pattern.name;
    const auto file = askWhereToSave(*parts.timeline.window(), QObject::tr("Export the pattern"),
                                     patternFolder(parts) / (name + std::string(arrows::patternExtension)),
                                     patternFilter());
    if (!file) return;
    arrows::shelvesOf(parts.editor).exportTo(*file);
    parts.documents.findCompanionsAgain();
}

std::span<const Action> patternActions() {
    constexpr Game game = Game::Arrows;
    static constexpr auto rows = std::to_array<Action>({
        {.id = "pattern.save",
         .menu = "Edit",
         .text = "Save selection as pattern",
         .keys = "Shift+P",
         .run = [](Parts& parts) { parts.show(Panel::NewPattern); },
         .enabled = hasSelection,
         .game = game,
         .startsGroup = true},
        {.id = "block.next",
         .menu = "Edit/Pattern block",
         .text = "Next candidate",
         .keys = "N",
         .run = repick<nextCandidate>,
         .enabled = arrows::hasSelectedBlock,
         .help = "Shows the next pattern that the game may draw for the block",
         .game = game,
         .startsGroup = true},
        {.id = "block.previous",
         .menu = "Edit/Pattern block",
         .text = "Previous candidate",
         .keys = "Shift+N",
         .run = repick<previousCandidate>,
         .enabled = arrows::hasSelectedBlock,
         .game = game},
        {.id = "block.reroll",
         .menu = "Edit/Pattern block",
         .text = "Reroll the block",
         .keys = "U",
         .run = repick<otherCandidate>,
         .enabled = arrows::hasSelectedBlock,
         .help = "Shows another candidate, at random",
         .game = game},
        {.id = "block.bake",
         .menu = "Edit/Pattern block",
         .text = "Bake into arrows",
         .keys = "B",
         .run = [](Parts& parts) { arrows::bakeSelection(parts.editor); },
         .enabled = arrows::hasSelectedBlock,
         .help = "Replaces the block by the arrows that it shows, or an empty one by the library's best fit",
         .game = game},

        {.id = "pattern.library",
         .menu = "Tools",
         .text = "Pattern library",
         .keys = "5",
         .run =
             [](Parts& parts) {
                 parts.show(Panel::Patterns);
                 parts.editor.chooseTool("stamp");
             },
         .help = "Stamps the marked pattern as plain arrows where you click",
         .game = game,
         .startsGroup = true},
        {.id = "pattern.stamp",
         .menu = "Tools",
         .text = "Stamp at the playhead",
         .keys = "P",
         .run = [](Parts& parts) { arrows::stampToolOf(parts.editor).stampAtPlayhead(); },
         .help = "Adds the marked pattern as plain arrows, and goes to its end",
         .game = game},
        {.id = "pattern.reseed",
         .menu = "Tools",
         .text = "Reroll the level",
         .keys = "Shift+U",
         .run = rerollLevel,
         .help = "Takes the next seed, so that every block and challenge draws again",
         .game = game},
    });
    return rows;
}

} // namespace tactus
