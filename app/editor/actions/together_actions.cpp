#include "app/editor/actions/action.h"
#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "editor-core/catch/edits/copier.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/chart_tabs.h"
#include "widgets/panels/together_panel.h"
#include "widgets/timeline/timeline.h"

// This chart with others: the ghost, comparing, merging and copying.
namespace tactus {
namespace {

TogetherPanel& shownTogetherPanel(Parts& parts) {
    parts.show(Panel::Together);
    return *parts.timeline.window()->findChild<TogetherPanel*>();
}

bool hasSiblings(const Editor& editor) {
    return editor.workspace().files().size() > 1;
}

bool hasOtherChart(const Editor& editor) {
    return editor.comparison().other() != nullptr;
}

bool hasDifferences(const Editor& editor) {
    return !editor.comparison().differences().events.empty();
}

bool comparesWithSaved(const Editor& editor) {
    return editor.comparison().source() == Comparison::Source::Saved;
}

/// Each of the others in turn, from the next harder, and then none.
void showNextGhost(Parts& parts) {
    const Workspace& workspace = parts.editor.workspace();
    Comparison& comparison = parts.editor.comparison();
    std::vector<std::size_t> files = filesInTabOrder(parts.editor);
    std::ranges::rotate(files, std::ranges::find(files, workspace.activeIndex()));
    const auto shown = std::ranges::find(
        files, comparison.ghost(), [&](std::size_t file) { return workspace.files()[file].chart.get(); });
    const auto next = std::next(shown == files.end() ? files.begin() : shown);
    next == files.end() ? comparison.stop() : comparison.showDifficulty(*next);
}

void askToCompare(Parts& parts) {
    const QString filter = parts.editor.view().game() == Game::Catch ? QObject::tr("Maps (*.osu)")
                                                                     : QObject::tr("Levels (*.txt)");
    const auto path = askForFile(*parts.timeline.window(), QObject::tr("Compare with, or merge from"),
                                 parts.documents.usualFolder(), filter);
    if (!path) return;
    parts.editor.comparison().compareWithFile(*path);
    shownTogetherPanel(parts).showComparing();
}

void deleteDifficulty(Parts& parts) {
    Editor& editor = parts.editor;
    const std::string name = editor.view().titleOf(editor.chart());
    const Result<> removed =
        editor.withWorkspace([&](Workspace& workspace) { return workspace.removeActive("Delete " + name); });
    emit editor.said(
        removed
            ? QObject::tr("Deleted %1. Its file goes when you save; undo brings it back.").arg(qString(name))
            : qString(removed.error()));
}

template <osu::CopiedPart part>
constexpr Action copier(std::string_view id, std::string_view text) {
    return {.id = id,
            .menu = "Tools/Across the set",
            .text = text,
            .run = [](Parts& parts) { shownTogetherPanel(parts).showCopying(part); },
            .help = "Shows first what each difficulty will get",
            .game = Game::Catch};
}

} // namespace

std::span<const Action> togetherActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "compare.panel",
         .menu = "View/Compare",
         .text = "Compare, or merge a span…",
         .keys = "Ctrl+Shift+T",
         .run = [](Parts& parts) { shownTogetherPanel(parts).showComparing(); },
         .help = "The panel that chooses the other chart"},
        {.id = "compare.ghost",
         .menu = "View/Compare",
         .text = "Next difficulty as a ghost",
         .keys = "Shift+G",
         .run = showNextGhost,
         .enabled = hasSiblings,
         .help = "Each in turn, and then none",
         .game = Game::Catch},
        {.id = "compare.saved",
         .menu = "View/Compare",
         .text = "Compare with the saved file",
         .keys = "Ctrl+Shift+L",
         .run =
             [](Parts& parts) {
                 Comparison& comparison = parts.editor.comparison();
                 comparesWithSaved(parts.editor) ? comparison.stop() : comparison.compareWithSaved();
             },
         .checked = comparesWithSaved},
        {.id = "compare.step",
         .menu = "View/Compare",
         .text = "Compare with an earlier step…",
         .run =
             [](Parts& parts) {
                 parts.show(Panel::History);
                 emit parts.editor.said(QObject::tr("Right click a step to compare with it."));
             },
         .help = "Right click the step in the History panel"},
        {.id = "compare.file",
         .menu = "View/Compare",
         .text = "Compare with another file…",
         .run = askToCompare},
        {.id = "compare.stop",
         .menu = "View/Compare",
         .text = "Stop comparing",
         .run = [](Parts& parts) { parts.editor.comparison().stop(); },
         .enabled = hasOtherChart},
        {.id = "compare.next",
         .menu = "View/Compare",
         .text = "Next difference",
         .keys = "Alt+.",
         .run = [](Parts& parts) { parts.editor.comparison().step(1); },
         .enabled = hasDifferences,
         .startsGroup = true},
        {.id = "compare.previous",
         .menu = "View/Compare",
         .text = "Previous difference",
         .keys = "Alt+,",
         .run = [](Parts& parts) { parts.editor.comparison().step(-1); },
         .enabled = hasDifferences},
        {.id = "compare.takeTempo",
         .menu = "View/Compare",
         .text = "Take the other level's timing",
         .run =
             [](Parts& parts) {
                 Editor& editor = parts.editor;
                 editor.edit("Copy timing",
                             [&] { return editor.chart().setTempo(editor.comparison().other()->tempo()); });
             },
         .enabled = hasOtherChart,
         .help = "Its tempo and first beat; events stay where they are in the song",
         .game = Game::Arrows,
         .startsGroup = true},
        copier<osu::CopiedPart::Hitsounds>("set.copyHitsounds", "Copy hitsounds…"),
        copier<osu::CopiedPart::Timing>("set.copyTiming", "Copy timing…"),
        copier<osu::CopiedPart::Metadata>("set.copyMetadata", "Copy metadata…"),
        {.id = "difficulty.delete",
         .menu = "Tools/Across the set",
         .text = "Delete this difficulty",
         .run = deleteDifficulty,
         .enabled = hasSiblings,
         .help = "Its file goes when you save; undo brings it back",
         .game = Game::Catch,
         .startsGroup = true},
    });
    return rows;
}

} // namespace tactus
