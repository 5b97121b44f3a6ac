#pragma once

#include "editor-core/runs/plan_file.h"
#include "widgets/panels/deferred.h"

#include <QCoreApplication>
#include <QFileSystemWatcher>

namespace tactus {

class Banners;
class Documents;
class Editor;

/// Keeps the open run and its file in step: each edit is saved at once, and what another program writes is
/// taken in as a step. Where either cannot be, a banner says so and the edits stay open.
class RunKeeper : public QObject {
    Q_DECLARE_TR_FUNCTIONS(RunKeeper)

public:
    RunKeeper(Editor& editor, Banners& banners, Documents& documents);

    /// Null if none is open.
    const runs::PlanFile* file() const { return m_file ? &*m_file : nullptr; }
    bool open(const std::filesystem::path& path);
    bool mayClose();
    void close();

    /// False if it was refused.
    bool change(const runs::Plan& plan);
    void undo();
    void redo();

    /// For a run's file.
    std::optional<std::filesystem::path> askWhere(const QString& title);

    /// Another run, or none, or an edit.
    std::function<void()> onChanged;
    /// Its levels may have changed on the disk.
    std::function<void()> onFolderChanged;

private:
    void keep();
    bool saveAs();
    Result<std::map<std::string, std::filesystem::path>>
    copyDemoLevels(const std::filesystem::path& home) const;
    bool report(const Result<>& saved);
    void watch();
    void lookAtDisk();

    Editor& m_editor;
    Banners& m_banners;
    Documents& m_documents;
    std::optional<runs::PlanFile> m_file;
    bool m_hasOfferedCopy = false;
    std::unique_ptr<QFileSystemWatcher> m_watcher;
    Deferred m_looking{[this] { lookAtDisk(); }, 200};
};

} // namespace tactus
