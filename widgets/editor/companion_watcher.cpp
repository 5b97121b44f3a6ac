#include "widgets/editor/companion_watcher.h"

#include "widgets/editor/editor.h"

#include <QGuiApplication>
#include <QWindow>

namespace tactus {
namespace {

bool areSameFiles(const Companions& found, const std::shared_ptr<const Companions>& known) {
    const auto contents = [](const Member& file) { return std::tie(file.name, file.bytes); };
    return known ? std::ranges::equal(found, *known, {}, contents, contents) : found.empty();
}

} // namespace

CompanionWatcher::CompanionWatcher(Editor& editor) : m_editor(editor) {
    connect(&editor, &Editor::switched, this, [this] {
        m_isStale = true;
        // A chart that was read from the disk comes with its companions.
        m_home = m_editor.chart().circumstances().companions ? m_editor.workspace().active().path : "";
    });
    connect(&editor, &Editor::historyChanged, this, [this] {
        if (m_home != m_editor.workspace().active().path) lookAgain();
    });
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* active) {
        if (active != nullptr) lookAgain();
    });
}

void CompanionWatcher::lookAgain() {
    m_home = m_editor.workspace().active().path;
    m_isStale = m_search.isRunning();
    // An untitled chart lies nowhere, and a packed one has all that it needs with it.
    if (m_isStale || !m_home.is_absolute() || m_editor.workspace().package() != nullptr) return;

    const std::shared_ptr<const Chart> snapshot = m_editor.chart().snapshot();
    m_search.start([snapshot, home = m_home] { return snapshot->findCompanions(home); },
                   [this](Companions found) {
                       if (m_isStale) {
                           lookAgain();
                           return;
                       }
                       Circumstances circumstances = m_editor.chart().circumstances();
                       if (areSameFiles(found, circumstances.companions)) return;
                       circumstances.companions = std::make_shared<const Companions>(std::move(found));
                       m_editor.setCircumstances(std::move(circumstances));
                   });
}

} // namespace tactus
