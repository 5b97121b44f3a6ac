#include "app/editor/actions/action.h"
#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/project.h"
#include "widgets/arrows/block_section.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/pattern_shelves.h"
#include "widgets/editor/editor.h"
#include "widgets/patterns/stamp_tool.h"
#include "widgets/timeline/timeline.h"

#include <QRandomGenerator>

namespace tactus {
namespace {

using arrows::Pick;

QString patternFilter(const std::vector<std::string_view>& extensions) {
    QStringList names;
    for (const std::string_view extension : extensions) names << '*' + qString(extension);
    return QObject::tr("Patterns (%1)").arg(names.join(' '));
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
    const auto files =
        askForFiles(*parts.timeline.window(), QObject::tr("Import patterns"), patternFolder(parts),
                    patternFilter({shelvesOf(parts.editor).format().extension, libraryExtension}));
    if (files.empty()) return;
    parts.show(Panel::Patterns);
    shelvesOf(parts.editor).import(files);
}

void askToExportPattern(Parts& parts) {
    parts.show(Panel::Patterns);
    const std::string name = shelvesOf(parts.editor).inHand().pattern.name;
    const std::string_view extension = shelvesOf(parts.editor).format().extension;
    const auto file =
        askWhereToSave(*parts.timeline.window(), QObject::tr("Export the pattern"),
                       patternFolder(parts) / (name + std::string(extension)), patternFilter({extension}));
    if (!file) return;
    shelvesOf(parts.editor).exportInHand(*file);
    parts.documents.findCompanionsAgain();
}

void askToExportLibrary(Parts& parts) {
    parts.show(Panel::Patterns);
    const auto file =
        askWhereToSave(*parts.timeline.window(), QObject::tr("Export your library"),
                       parts.documents.usualFolder() / ("Patterns" + std::string(libraryExtension)),
                       patternFilter({libraryExtension}));
    if (file) shelvesOf(parts.editor).exportLibrary(*file);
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
        {.id = "block.bakeAs",
         .menu = "Edit/Pattern block",
         .text = "Bake as the marked pattern",
         .run =
             [](Parts& parts) {
                 arrows::bakeSelection(parts.editor,
                                       shelvesOf(parts.editor).inHand().pattern.as<arrows::Pattern>());
             },
         .enabled = arrows::hasSelectedBlock,
         .help = "Replaces the block by the arrows of the pattern marked in the Patterns tab",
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
         .help = "Stamps the marked pattern where you click",
         .startsGroup = true},
        {.id = "pattern.stamp",
         .menu = "Tools",
         .text = "Stamp at the playhead",
         .keys = "P",
         .run = [](Parts& parts) { stampToolOf(parts.editor).stampAtPlayhead(); },
         .help = "Adds the marked pattern, and goes to its end"},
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
