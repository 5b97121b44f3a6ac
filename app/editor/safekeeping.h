#pragma once

#include "editor-core/recovery/journal.h"
#include "editor-core/recovery/resume.h"

#include <QCoreApplication>
#include <QTimer>

namespace tactus {

class Banners;
class Editor;

/// Keeps the journal of what is open, and brings work back from earlier ones.
class Safekeeping : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Safekeeping)

public:
    Safekeeping(Editor& editor, Banners& banners);

    /// Closes the open work's journal, and gives the workspace as its own journal has it.
    recovery::Resumed resume(Workspace opened);
    /// Call it once the editor has opened that workspace.
    void follow(recovery::Resumed& resumed);
    /// The user is leaving the open work, saved or not.
    void close();

    /// Offers the unsaved work of programs that ended without closing it, and returns the newest.
    std::optional<recovery::Orphan> offerOrphans(const std::function<void(const recovery::Orphan&)>& open);

private:
    void start(std::unique_ptr<recovery::JournalFile> file);
    void record();
    void showTrouble(const std::string& cause);
    void goBackToSaved();

    Editor& m_editor;
    Banners& m_banners;
    QTimer m_retry;
    std::unique_ptr<recovery::Journal> m_journal;
};

} // namespace tactus
