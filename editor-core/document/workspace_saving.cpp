#include "editor-core/document/workspace.h"

// Saving, and what other programs have saved.
namespace tactus {

namespace fs = std::filesystem;

namespace {

Fingerprint fingerprintOfRead(const Result<std::string>& bytes) {
    return bytes ? fingerprintOf(*bytes) : ~Fingerprint{0};
}

} // namespace

std::optional<Result<std::string>> Workspace::readFromDisk(const fs::path& path) const {
    std::error_code error;
    if (!fs::exists(isPacked(path) ? m_package->path() : path, error)) return std::nullopt;
    return isPacked(path) ? m_package->read(path.filename().string()) : readFile(path, mostChartBytes);
}

std::vector<Rival> Workspace::lookAtDisk() {
    if (m_package) m_package->refresh();
    // What no open file came from is to be deleted, unless somebody has worked on it since.
    m_diskRevision += std::erase_if(m_ownPaths, [&](const auto& own) {
        if (std::ranges::find(m_files, std::optional(own.first), &OpenFile::savedPath) != m_files.end())
            return false;
        const auto bytes = readFromDisk(own.first);
        return !bytes || fingerprintOfRead(*bytes) != own.second;
    });

    std::vector<Rival> rivals;
    for (std::size_t index = 0; index < m_files.size(); ++index) {
        OpenFile& file = m_files[index];
        if (file.needsPath) continue;
        std::vector<fs::path> places;
        if (m_ownPaths.contains(*file.savedPath)) places.push_back(*file.savedPath);
        // Where the disk ignores case, a new name can be the old file.
        if (!m_ownPaths.contains(file.path) && !isSameFile(file.path, *file.savedPath))
            places.push_back(file.path);
        for (const fs::path& path : places) {
            std::optional<Result<std::string>> bytes = readFromDisk(path);
            if (path == file.savedPath) file.isGone = !bytes;
            if (!bytes || (m_ownPaths.contains(path) && m_ownPaths[path] == fingerprintOfRead(*bytes)))
                continue;
            if (*bytes == file.chart->document().toBytes())
                markSaved(file, path, **bytes);
            else
                rivals.push_back({index, path, std::move(*bytes)});
        }
    }
    return rivals;
}

void Workspace::overrule(const Rival& rival) {
    m_ownPaths[rival.path] = fingerprintOfRead(rival.bytes);
    m_files[rival.file].savedRevision = ++m_lastRevision;
    ++m_diskRevision;
}

void Workspace::announceReplacing(const fs::path& path) const {
    if (auto bytes = onReplace ? readFromDisk(path) : std::nullopt; bytes && *bytes)
        onReplace(path, std::move(**bytes));
}

void Workspace::markSaved(OpenFile& file, const fs::path& path, std::string_view bytes) {
    file.needsPath = false;
    file.isGone = false;
    file.savedRevision = file.revision;
    file.savedPath = path;
    m_ownPaths[path] = fingerprintOf(bytes);
    ++m_diskRevision;
    // A removed chart that an undo brings back is no longer what its file holds.
    for (const Step& step : m_history.steps()) {
        for (const Change& change : step.changes) {
            if (change.absent && change.absent->savedPath == path) change.absent->savedPath->clear();
        }
    }
}

Result<> Workspace::savePackage() {
    std::vector<Member> written;
    for (const OpenFile& file : m_files) {
        if (!isPacked(file.path) || !file.isModified()) continue;
        announceReplacing(file.path);
        written.push_back({file.path.filename().string(), file.chart->document().toBytes()});
    }
    std::vector<std::string> removed;
    for (const fs::path& path : abandonedPaths()) {
        if (!isPacked(path)) continue;
        announceReplacing(path);
        removed.push_back(path.filename().string());
    }
    if (written.empty() && removed.empty()) return {};
    // An archive that cannot be read may be one that another program is still writing.
    return m_package->refresh().and_then([&] { return m_package->save(written, removed); }).map([&] {
        m_diskRevision += removed.size();
        for (const std::string& name : removed) m_ownPaths.erase(m_package->path() / name);
        for (OpenFile& file : m_files) {
            if (isPacked(file.path) && file.isModified())
                markSaved(file, file.path, file.chart->document().toBytes());
        }
    });
}

Result<> Workspace::save() {
    for (const Rival& rival : lookAtDisk()) {
        if (m_files[rival.file].isModified())
            return failure("{}: another program has changed it", rival.path.string());
    }
    if (m_package) {
        if (Result<> packed = savePackage(); !packed) return packed;
    }
    std::error_code error;
    for (OpenFile& file : m_files) {
        if (isPacked(file.path) || (!file.isModified() && fs::exists(file.path, error))) continue;
        announceReplacing(file.path);
        const std::string bytes = file.chart->document().toBytes();
        if (Result<> written = writeFile(file.path, bytes); !written) return written;
        markSaved(file, file.path, bytes);
    }
    for (const fs::path& path : abandonedPaths()) {
        announceReplacing(path);
        // Where the disk ignores case, the old name can be the new file.
        const auto isIt = [&](const OpenFile& file) { return isSameFile(file.path, path); };
        if (std::ranges::none_of(m_files, isIt) && !fs::remove(path, error) && error)
            return failure("{}: {}", path.string(), error.message());
        m_ownPaths.erase(path);
        ++m_diskRevision;
    }
    return {};
}

Result<> Workspace::saveAs(const fs::path& path) {
    OpenFile& file = m_files[m_active];
    for (const OpenFile& other : m_files) {
        if (&other != &file && isSameFile(other.path, path))
            return failure("{}: that file is open in another tab", path.string());
    }
    announceReplacing(path);
    const std::string bytes = file.chart->document().toBytes();
    return writeFile(path, bytes).map([&] {
        m_ownPaths.erase(*file.savedPath);
        file.path = path;
        markSaved(file, path, bytes);
    });
}

} // namespace tactus
