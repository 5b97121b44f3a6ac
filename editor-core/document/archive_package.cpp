#include "editor-core/document/archive.h"
#include "editor-core/document/files.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>
#include <map>

namespace tactus {
namespace {

class ArchivePackage final : public Package {
public:
    ArchivePackage(Archive archive, std::filesystem::path path)
        : m_archive(std::move(archive)), m_path(std::move(path)) {}

    const std::filesystem::path& path() const override { return m_path; }
    std::pair<Archive, std::vector<Member>> contents() const { return {m_archive, m_adopted}; }

    std::optional<std::filesystem::path> find(std::string_view name) const override {
        const Archive::Entry* const entry = m_archive.find(name);
        const std::string key(entry != nullptr ? entry->name : name);
        if (entry != nullptr && !m_copies.contains(key)) {
            m_archive.bytesOf(key).and_then([&](const std::string& bytes) { return keepCopy(key, bytes); });
        }
        return m_copies.contains(key) ? std::optional(m_copies[key]) : std::nullopt;
    }

    Result<> refresh() override {
        std::error_code error;
        const Stamp stamp(std::filesystem::last_write_time(m_path, error),
                          std::filesystem::file_size(m_path, error));
        if (error || stamp == m_stamp) return {};
        return Archive::open(m_path).map([&](Archive archive) {
            m_stamp = stamp;
            if (archive.bytes() == m_archive.bytes()) return;
            std::erase_if(m_copies, [&](const auto& copy) { return m_archive.find(copy.first) != nullptr; });
            m_archive = std::move(archive);
        });
    }

    std::optional<Result<std::string>> read(std::string_view name) const override {
        return m_archive.find(name) != nullptr ? std::optional(m_archive.bytesOf(name)) : std::nullopt;
    }

    Result<std::string> adopt(const std::filesystem::path& file) override {
        const auto isTaken = [&](const std::filesystem::path& name) {
            return m_archive.find(name.string()) != nullptr || m_copies.contains(name.string());
        };
        std::string name = unusedPath(plainName(file), isTaken).string();
        return readFile(file, mostMemberBytes).and_then([&](std::string bytes) {
            return adopt(Member{name, std::move(bytes)}).map([&] { return name; });
        });
    }

    Result<> adopt(Member member) override {
        return keepCopy(member.name, member.bytes).map([&] { m_adopted.push_back(std::move(member)); });
    }

    Result<> save(std::vector<Member> written, const std::vector<std::string>& removed) override {
        written.insert(written.end(), m_adopted.begin(), m_adopted.end());
        Result<Archive> packed = m_archive.with(written, removed);
        if (!packed) return failure("{}: {}", m_path.string(), packed.error());
        return writeFile(m_path, packed->bytes()).map([&] {
            m_archive = std::move(*packed);
            m_adopted.clear();
            for (const Member& member : written) m_copies.erase(member.name);
            for (const std::string& name : removed) m_copies.erase(name);
        });
    }

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;

    /// Each in a folder of its own, so that it can keep its name whatever the others are.
    Result<> keepCopy(const std::string& name, std::string_view bytes) const {
        if (!m_folder) m_folder.emplace(QDir::tempPath() + "/tactus-XXXXXX");
        if (!m_folder->isValid()) return failure("{}", m_folder->errorString().toStdString());
        const std::filesystem::path folder =
            QDir(m_folder->path()).filesystemPath() / std::to_string(++m_copyCount);
        const std::filesystem::path copy = folder / std::filesystem::path(name).filename();
        std::error_code error;
        std::filesystem::create_directory(folder, error);
        return writeFile(copy, bytes).map([&] { m_copies[name] = copy; });
    }

    Archive m_archive;
    std::filesystem::path m_path;
    /// Of the file when it was last compared with the archive.
    Stamp m_stamp;
    std::vector<Member> m_adopted;
    mutable std::optional<QTemporaryDir> m_folder;
    mutable std::map<std::string, std::filesystem::path> m_copies;
    mutable int m_copyCount = 0;
};

} // namespace

std::shared_ptr<Package> packageOf(Archive archive, std::filesystem::path path) {
    return std::make_shared<ArchivePackage>(std::move(archive), std::move(path));
}

std::pair<Archive, std::vector<Member>> contentsOf(const Package& package) {
    return dynamic_cast<const ArchivePackage&>(package).contents();
}

} // namespace tactus
