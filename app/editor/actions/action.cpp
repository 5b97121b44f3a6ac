#include "app/editor/actions/action.h"

#include "editor-core/document/text.h"
#include "widgets/editor/editor.h"

namespace tactus {

std::span<const Action> allActions() {
    static const std::vector<Action> all = [] {
        std::vector<Action> rows;
        for (const auto part :
             {fileActions(), deriveActions(), editActions(), levelActions(), patternActions(), mapActions(),
              hitsoundActions(), playActions(), speedActions(), playtestActions(), reviewActions(),
              courseActions(), runActions(), viewActions(), tasteActions(), tempoActions(), togetherActions(),
              problemActions()})
            rows.insert(rows.end(), part.begin(), part.end());
        constexpr std::array<std::string_view, 10> menus{"File",   "Edit", "Select",   "Tools", "Sounds",
                                                         "Timing", "Play", "Playtest", "View",  "Help"};
        std::ranges::stable_sort(rows, {}, [&](const Action& action) {
            return std::pair(std::ranges::find(menus, action.menu.substr(0, action.menu.find('/'))),
                             action.id == "file.quit");
        });
        return rows;
    }();
    return all;
}

std::string keysPage() {
    std::string page = "# Keys\n\nCtrl+K finds any of these by name. [A first level](levels.md) and [A first "
                       "catch map](catch.md) have the mouse, "
                       "and the keys that place things.\nThis page is the output of `tactus --keys`.\n";
    std::string_view menu;
    for (const Action& action : allActions()) {
        const std::string_view top = action.menu.substr(0, action.menu.find('/'));
        if (std::exchange(menu, top) != top)
            page += fmt::format("\n## {}\n\n| Action | Keys | |\n|---|---|---|\n", top);
        const auto quoted = [](std::string_view list) {
            return list.empty() ? "" : '`' + qString(list).replace(' ', "`, `").toStdString() + '`';
        };
        const std::string keys =
            quoted(action.keys) + (action.catchKeys.empty() ? "" : "; in catch " + quoted(action.catchKeys));
        const std::string_view only = !action.game                  ? ""
                                      : action.game == Game::Arrows ? " (levels)"
                                                                    : " (catch)";
        page += fmt::format("| {}{} | {} | {} |\n", action.text, only, keys, action.help);
    }
    return page;
}

bool hasSelection(const Editor& editor) {
    return !editor.selection().empty();
}

bool hasLoop(const Editor& editor) {
    return editor.transport().loop().has_value();
}

void startGridAtPlayhead(Parts& parts) {
    const Seconds now = parts.editor.view().shownTime(parts.editor.transport().heardNow());
    const Result<> set = parts.editor.changeSetting("offset", numberText(now.milliseconds(), 0));
    if (!set) emit parts.editor.said(qString(set.error()));
}

void editSelection(Editor& editor, std::string_view verb,
                   const std::function<Result<Edit>(const Selection&)>& make) {
    editor.edit(fmt::format("{} {}", verb, counted(editor.selection().size(), "event")),
                [&] { return make(editor.selection()); });
}

} // namespace tactus
