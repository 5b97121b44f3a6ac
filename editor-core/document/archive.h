#pragma once

#include "editor-core/document/package.h"

#include <functional>
#include <memory>

namespace tactus {

constexpr std::uint64_t mostArchiveBytes = std::uint64_t{512} << 20;
constexpr std::uint64_t mostMemberBytes = std::uint64_t{400} << 20;
constexpr std::uint64_t mostUnpackedBytes = std::uint64_t{2} << 30;
constexpr std::size_t mostMembers = 50'000;

/// A ZIP in memory. It never changes, so copies are cheap and any thread may read one.
class Archive {
public:
    struct Entry {
        /// In UTF-8 with `/`, and without a folder that all members share.
        std::string name;
        std::uint64_t size = 0;
        std::uint64_t index = 0;
    };

    /// With no members.
    Archive() = default;
    /// Refuses all of it if a member could leave its folder, or it is past a limit.
    static Result<Archive> fromBytes(std::string bytes);
    static Result<Archive> open(const std::filesystem::path& path);

    const std::string& bytes() const { return *m_bytes; }
    const std::vector<Entry>& entries() const { return m_entries; }
    /// By its exact name, or else in any letter case; null if there is none.
    const Entry* find(std::string_view name) const;

    /// Hands over the bytes of each in turn, and stops at the first failure.
    Result<> read(const std::vector<Entry>& entries,
                  const std::function<Result<>(const Entry&, std::string)>& take) const;
    Result<std::string> bytesOf(std::string_view name) const;
    /// The members that are not named keep their bytes, and their names' bytes.
    Result<Archive> with(const std::vector<Member>& written, const std::vector<std::string>& removed) const;

private:
    std::shared_ptr<const std::string> m_bytes = std::make_shared<const std::string>();
    std::vector<Entry> m_entries;
    /// With its slash.
    std::string m_sharedFolder;
};

/// For a workspace: changes go back to `path`, and members are copied out as they are asked for.
std::shared_ptr<Package> packageOf(Archive archive, std::filesystem::path path);
/// What such a package holds now, and the files that it has adopted since it was saved.
std::pair<Archive, std::vector<Member>> contentsOf(const Package& package);

} // namespace tactus
