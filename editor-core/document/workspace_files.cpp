#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/document/workspace.h"

// Where a workspace's files lie.
namespace tactus {

namespace fs = std::filesystem;

Workspace::Workspace(std::vector<OpenFile> files, std::shared_ptr<Package> package)
    : m_files(std::move(files)), m_package(std::move(package)) {
    for (OpenFile& file : m_files) {
        file.savedPath = file.path;
        if (!file.needsPath) m_ownPaths[file.path] = fingerprintOf(file.chart->document().toBytes());
    }
}

Workspace::Workspace(std::vector<OpenFile> files, History history, OwnPaths ownPaths,
                     std::uint64_t lastRevision, std::shared_ptr<Package> package)
    : m_files(std::move(files)), m_history(std::move(history)), m_lastRevision(lastRevision),
      m_package(std::move(package)), m_ownPaths(std::move(ownPaths)) {}

void Workspace::welcome(OpenFile file) {
    file.revision = ++m_lastRevision;
    markSaved(file, file.path, file.chart->document().toBytes());
    m_files.push_back(std::move(file));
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
    if (package() != nullptr) {
        ++m_diskRevision;
        return m_package->adopt(file);
    }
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
        // What is there now may be this very file, saved just before the crash. `lookAtDisk` will tell.
        if (m_ownPaths.contains(path) || m_isReplaying) return false;
        std::error_code error;
        return isPacked(path) ? m_package->find(path.filename().string()).has_value()
                              : fs::exists(path, error);
    };
    return unusedPath(wanted, isTaken);
}

std::vector<fs::path> Workspace::abandonedPaths() const {
    std::vector<fs::path> abandoned;
    std::ranges::copy_if(m_ownPaths | std::views::keys, std::back_inserter(abandoned),
                         [&](const fs::path& path) {
                             return std::ranges::find(m_files, path, &OpenFile::path) == m_files.end();
                         });
    return abandoned;
}

bool Workspace::isModified() const {
    return std::ranges::any_of(m_files, &OpenFile::isModified) || !abandonedPaths().empty();
}

} // namespace tactus
