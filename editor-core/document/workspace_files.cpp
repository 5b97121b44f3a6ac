#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/document/workspace.h"

// Where a workspace meets the disk.
namespace tactus {

namespace fs = std::filesystem;

Workspace::Workspace(std::vector<OpenFile> files, std::shared_ptr<Package> package)
    : m_files(std::move(files)), m_package(std::move(package)) {
    for (OpenFile& file : m_files) {
        file.savedPath = file.path;
        if (!file.needsPath) m_ownPaths.insert(file.path);
    }
}

Workspace::Workspace(OpenFile file)
    : Workspace([&] {
          std::vector<OpenFile> files;
          files.push_back(std::move(file));
          return files;
      }()) {}

bool Workspace::isPacked(const fs::path& path) const {
    return m_package && path.parent_path() == m_package->path();
}

const Package* Workspace::package() const {
    return isPacked(active().path) ? m_package.get() : nullptr;
}

fs::path Workspace::home() const {
    return package() != nullptr ? package()->path() : active().path;
}

std::optional<fs::path> Workspace::findFile(std::string_view name) const {
    if (name.empty()) return std::nullopt;
    return package() != nullptr ? package()->find(name) : findNamedFile(active().path.parent_path(), name);
}

std::optional<fs::path> Workspace::findSample(std::string_view sample) const {
    for (const std::string& name : chart().filesForSample(sample)) {
        if (std::optional<fs::path> found = findFile(name)) return found;
    }
    return std::nullopt;
}

Result<std::string> Workspace::adopt(const fs::path& file) {
    if (package() != nullptr) return m_package->adopt(file);
    const fs::path wanted = active().path.parent_path() / plainName(file);
    if (isSameFile(active().path.parent_path() / file.filename(), file)) return file.filename().string();
    const fs::path copy = unusedPath(wanted);
    return copyFile(file, copy).map([&] { return copy.filename().string(); });
}

/// Names are compared as Windows does, where the games mostly run.
fs::path Workspace::freePath(const fs::path& wanted, const OpenFile* mover) const {
    const auto isTaken = [&](const fs::path& path) {
        const auto holdsIt = [&](const OpenFile& file) {
            return &file != mover && equalsIgnoringCase(file.path.string(), path.string());
        };
        if (std::ranges::any_of(m_files, holdsIt)) return true;
        if (m_ownPaths.contains(path)) return false;
        std::error_code error;
        return isPacked(path) ? m_package->find(path.filename().string()).has_value()
                              : fs::exists(path, error);
    };
    return unusedPath(wanted, isTaken);
}

std::vector<fs::path> Workspace::abandonedPaths() const {
    std::vector<fs::path> abandoned;
    std::ranges::copy_if(m_ownPaths, std::back_inserter(abandoned), [&](const fs::path& path) {
        return std::ranges::find(m_files, path, &OpenFile::path) == m_files.end();
    });
    return abandoned;
}

bool Workspace::isModified() const {
    return std::ranges::any_of(m_files, &OpenFile::isModified) || !abandonedPaths().empty();
}

void Workspace::markSaved(OpenFile& file) {
    file.needsPath = false;
    file.savedRevision = file.revision;
    file.savedPath = file.path;
    m_ownPaths.insert(file.path);
    // A removed chart that an undo brings back is no longer what its file holds.
    for (const Step& step : m_history.steps()) {
        for (const Change& change : step.changes) {
            if (change.absent && change.absent->savedPath == file.path) change.absent->savedPath->clear();
        }
    }
}

Result<> Workspace::savePackage() {
    std::vector<Member> written;
    for (const OpenFile& file : m_files) {
        if (isPacked(file.path) && file.isModified())
            written.push_back({file.path.filename().string(), file.chart->document().toBytes()});
    }
    std::vector<std::string> removed;
    for (const fs::path& path : abandonedPaths()) {
        if (isPacked(path)) removed.push_back(path.filename().string());
    }
    std::error_code error;
    if (written.empty() && removed.empty() && fs::exists(m_package->path(), error)) return {};
    return m_package->save(std::move(written), removed).map([&] {
        for (const std::string& name : removed) m_ownPaths.erase(m_package->path() / name);
        for (OpenFile& file : m_files) {
            if (isPacked(file.path)) markSaved(file);
        }
    });
}

Result<> Workspace::save() {
    if (m_package) {
        if (Result<> packed = savePackage(); !packed) return packed;
    }
    std::error_code error;
    for (OpenFile& file : m_files) {
        if (isPacked(file.path) || (!file.isModified() && fs::exists(file.path, error))) continue;
        if (Result<> written = writeFile(file.path, file.chart->document().toBytes()); !written)
            return written;
        markSaved(file);
    }
    for (const fs::path& path : abandonedPaths()) {
        // Where the disk ignores case, the old name can be the new file.
        const auto isIt = [&](const OpenFile& file) { return isSameFile(file.path, path); };
        if (std::ranges::none_of(m_files, isIt) && !fs::remove(path, error) && error)
            return failure("{}: {}", path.string(), error.message());
        m_ownPaths.erase(path);
    }
    return {};
}

Result<> Workspace::saveAs(const fs::path& path) {
    OpenFile& file = m_files[m_active];
    for (const OpenFile& other : m_files) {
        if (&other != &file && isSameFile(other.path, path))
            return failure("{}: that file is open in another tab", path.string());
    }
    return writeFile(path, file.chart->document().toBytes()).map([&] {
        m_ownPaths.erase(*file.savedPath);
        file.path = path;
        markSaved(file);
    });
}

} // namespace tactus
