#include "app/editor/run_keeper.h"

#include "app/editor/dialogs.h"
#include "app/editor/documents.h"
#include "app/editor/memory.h"
#include "editor-core/convert/open.h"
#include "editor-core/runs/run_levels.h"
#include "widgets/editor/editor.h"
#include "widgets/panels/banners.h"

#include <QApplication>

namespace tactus {

namespace fs = std::filesystem;

RunKeeper::RunKeeper(Editor& editor, Banners& banners, Documents& documents)
    : m_editor(editor), m_banners(banners), m_documents(documents) {}

bool RunKeeper::open(const fs::path& path) {
    Result<runs::PlanFile> file = runs::PlanFile::open(path);
    m_banners.withdraw("file.open");
    if (!file) {
        m_banners.post("file.open", {Banner::Tone::Error,
                                     tr("Cannot open %1").arg(qString(file.error())),
                                     {{tr("Open another…"), [this] { m_documents.askToOpen(); }}}});
        return false;
    }
    if (!mayClose()) return false;
    m_banners.withdrawAll("run.");
    m_file = std::move(*file);
    m_hasOfferedCopy = false;
    watch();
    onChanged();
    return true;
}

bool RunKeeper::mayClose() {
    if (!m_file || !m_file->isModified()) return true;
    const UnsavedChoice choice = askAboutUnsaved(*m_banners.window(), pathText(m_file->path().filename()));
    return choice == UnsavedChoice::Discard || (choice == UnsavedChoice::Save && saveAs());
}

void RunKeeper::close() {
    m_banners.withdrawAll("run.");
    m_file.reset();
    m_watcher.reset();
    onChanged();
}

bool RunKeeper::change(const runs::Plan& plan) {
    if (!m_file || runs::planText(plan) == runs::planText(m_file->plan())) return true;
    const Result<> changed = m_file->change(plan);
    m_banners.withdraw("run.advice");
    if (!changed)
        m_banners.post("run.advice",
                       {.text = tr("The run was not changed: %1").arg(qString(changed.error()))});
    keep();
    return changed.has_value();
}

void RunKeeper::undo() {
    m_file->undo();
    keep();
}

void RunKeeper::redo() {
    m_file->redo();
    keep();
}

void RunKeeper::keep() {
    onChanged();
    if (!m_file->isModified() && !m_file->hasRival()) return m_banners.withdraw("run.save");
    if (!isInDemo(m_file->path())) {
        report(m_file->save());
        return;
    }
    m_banners.post("run.save",
                   {.text = tr("The demo run is part of Tactus, so your changes to it are not saved."),
                    .buttons = {{tr("Save a copy…"), [this] { saveAs(); }}}});
    if (std::exchange(m_hasOfferedCopy, true)) return;
    // Later, as this may be in the middle of a click.
    QTimer::singleShot(0, this, [this] {
        if (m_file && m_file->isModified() && QApplication::activeModalWidget() == nullptr) saveAs();
    });
}

bool RunKeeper::report(const Result<>& saved) {
    m_banners.withdraw("run.save");
    if (saved) return true;
    Banner banner{Banner::Tone::Error,
                  tr("The run is not saved: %1. Your edits are still open.").arg(qString(saved.error())),
                  {{tr("Save as…"), [this] { saveAs(); }}}};
    if (m_file->hasRival()) {
        banner.buttons.push_back({tr("Load theirs"), [this] {
                                      report(m_file->reload());
                                      onChanged();
                                  }});
        banner.buttons.push_back(
            {tr("Keep mine"), [this] { report(m_file->saveAs(fs::path(m_file->path()))); }});
    }
    m_banners.post("run.save", banner);
    return false;
}

std::optional<fs::path> RunKeeper::askWhere(const QString& title) {
    std::optional<fs::path> path = askWhereToSave(
        *m_banners.window(), title, unusedPath(m_documents.usualFolder() / "run.toml"), tr("Runs (*.toml)"));
    if (!path || (runs::isRunName(*path) && !isInDemo(*path))) return path;
    m_banners.withdraw("file.open");
    m_banners.post("file.open",
                   {Banner::Tone::Error, isInDemo(*path)
                                             ? tr("Not saved: the demo's folder is part of Tactus itself.")
                                             : tr("Not saved: a run's name must end in .toml.")});
    return std::nullopt;
}

/// With their songs, into a new folder beside the run, so that nothing is replaced. By their old names.
Result<std::map<std::string, fs::path>> RunKeeper::copyDemoLevels(const fs::path& home) const {
    const fs::path folder = unusedPath(home.parent_path() / (home.stem().string() + " levels"));
    std::map<std::string, fs::path> copies;
    for (const runs::Leg& leg : m_file->plan().legs()) {
        const std::optional<fs::path> level = runs::levelPath(leg, m_file->path());
        if (!level || !isInDemo(*level)) continue;
        std::error_code ignored;
        fs::create_directory(folder, ignored);
        const std::string song =
            openChart(*level).map([](const OpenFile& file) { return file.chart->songName(); }).value_or("");
        for (const fs::path& name : {level->filename(), fs::path(song)}) {
            if (name.empty() || fs::exists(folder / name, ignored)) continue;
            if (const Result<> copied = copyFile(demoFolder() / name, folder / name); !copied)
                return tl::unexpected(copied.error());
        }
        copies[leg.file] = folder / level->filename();
    }
    return copies;
}

bool RunKeeper::saveAs() {
    const std::optional<fs::path> path =
        askWhere(isInDemo(m_file->path()) ? tr("Save a copy of the demo run") : tr("Save the run as"));
    if (!path) return false;
    const auto copies = copyDemoLevels(*path);
    if (!copies) return report(tl::unexpected(copies.error()));
    const fs::path folder = m_file->path().parent_path();
    const auto placeOf = [&](const std::string& name) {
        return findNamedFile(folder, name).value_or(folder / name);
    };
    if (!report(m_file->saveAs(*path, [&](const std::string& name) {
            return nameFrom(path->parent_path(), copies->contains(name) ? copies->at(name) : placeOf(name));
        })))
        return false;
    // The open level moves along, with its edits.
    for (const auto& [name, copy] : *copies) {
        if (!isSameFile(placeOf(name), m_editor.workspace().active().path)) continue;
        const Result<> moved = m_editor.withWorkspace(
            [&target = copy](Workspace& workspace) { return workspace.saveAs(target); });
        if (!moved)
            m_banners.post("run.advice", {Banner::Tone::Error,
                                          tr("The open level is not saved: %1").arg(qString(moved.error()))});
    }
    noteRecentFile(*path);
    watch();
    onChanged();
    emit m_editor.said(tr("Saved %1").arg(pathText(*path)));
    return true;
}

/// Afresh each time, as a file that is replaced is no longer watched.
void RunKeeper::watch() {
    m_watcher = std::make_unique<QFileSystemWatcher>();
    m_watcher->addPaths({pathText(m_file->path()), pathText(m_file->path().parent_path())});
    m_looking.after(*m_watcher, &QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged);
}

void RunKeeper::lookAtDisk() {
    if (!m_file) return;
    watch();
    onFolderChanged();
    if (m_file->isModified()) return;
    m_banners.withdraw("run.disk");
    if (!m_file->hasRival()) return;
    if (const Result<> read = m_file->reload(); !read)
        return m_banners.post("run.disk",
                              {.text = tr("Another program has changed the run, and it cannot be read: %1")
                                           .arg(qString(read.error()))});
    onChanged();
    emit m_editor.said(tr("Another program changed the run. Undo in its panel brings yours back"));
}

} // namespace tactus
