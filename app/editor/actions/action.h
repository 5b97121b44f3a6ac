#pragma once

#include "widgets/timeline/chart_view.h"

#include <span>

namespace tactus {

class Derivations;
class Documents;
class Mapsets;
class Playtests;
class Runs;
class SongKeeper;
class TempoFinder;
class Timeline;

enum class Panel {
    Selection,
    Settings,
    Timing,
    Patterns,
    NewPattern,
    Preset,
    Problems,
    Plays,
    Answer,
    Together,
    History,
    Sound,
    Calibration,
    Start,
    Palette
};

/// What an action works on.
struct Parts {
    Editor& editor;
    Timeline& timeline;
    Documents& documents;
    SongKeeper& songs;
    Mapsets& mapsets;
    Playtests& playtests;
    TempoFinder& tempoFinder;
    Derivations& derivations;
    Runs& runs;
    std::function<void(Panel)> show;
};

/// One row of the table that feeds the menus, the toolbar, tooltips, the palette and the manual.
struct Action {
    /// Never changes: users' own keys will be stored under it.
    std::string_view id;
    /// "Edit", or "View/Snap" for a submenu.
    std::string_view menu;
    std::string_view text;
    /// Alternatives are separated by spaces.
    std::string_view keys;
    /// Instead of `keys` in catch, where osu!'s editor has another use for them.
    std::string_view catchKeys;
    void (*run)(Parts&) = nullptr;
    bool (*enabled)(const Editor&) = nullptr;
    /// Makes it a toggle.
    bool (*checked)(const Editor&) = nullptr;
    std::string_view icon;
    std::string_view help;
    /// Absent for an action of every game.
    std::optional<Game> game;
    /// A menu draws a line above it.
    bool startsGroup = false;

    std::string_view keysIn(Game shown) const {
        return shown == Game::Catch && !catchKeys.empty() ? catchKeys : keys;
    }
};

/// In menu order.
std::span<const Action> allActions();

/// The manual's page of keys.
std::string keysPage();

// The table's parts.
std::span<const Action> fileActions();
std::span<const Action> deriveActions();
std::span<const Action> editActions();
std::span<const Action> problemActions();
std::span<const Action> levelActions();
std::span<const Action> patternActions();
std::span<const Action> mapActions();
std::span<const Action> hitsoundActions();
std::span<const Action> tempoActions();
std::span<const Action> playActions();
std::span<const Action> speedActions();
std::span<const Action> playtestActions();
std::span<const Action> courseActions();
std::span<const Action> runActions();
std::span<const Action> reviewActions();
std::span<const Action> viewActions();
std::span<const Action> tasteActions();
std::span<const Action> togetherActions();

bool hasSelection(const Editor& editor);
bool hasLoop(const Editor& editor);
void startGridAtPlayhead(Parts& parts);
void askToImportPatterns(Parts& parts);
void askToExportPattern(Parts& parts);
void askToExportLibrary(Parts& parts);

/// Makes one step, such as "Mirror 3 events", of an edit of the selection.
void editSelection(Editor& editor, std::string_view verb,
                   const std::function<Result<Edit>(const Selection&)>& make);

} // namespace tactus
