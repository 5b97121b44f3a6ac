#pragma once

#include "editor-core/document/result.h"

#include <filesystem>
#include <optional>
#include <vector>

namespace tactus {

/// A file to write into a package or a folder.
struct Member {
    std::string name;
    std::string bytes;
    /// Where its bytes are instead, if that is not empty.
    std::filesystem::path source;
};

/// One file that stands in for a folder of charts and all that they name.
class Package {
public:
    virtual ~Package() = default;

    virtual const std::filesystem::path& path() const = 0;
    /// A copy of a member, to read only.
    virtual std::optional<std::filesystem::path> find(std::string_view name) const = 0;
    /// Takes up what another program has made of the file. One that is gone or damaged changes nothing.
    virtual Result<> refresh() = 0;
    /// Absent if there is no such member.
    virtual std::optional<Result<std::string>> read(std::string_view name) const = 0;
    /// Returns the name that the file will have as a member.
    virtual Result<std::string> adopt(const std::filesystem::path& file) = 0;
    /// The same for bytes, under a name that is free.
    virtual Result<> adopt(Member member) = 0;
    /// Atomic. Every member that is not named stays as it is.
    virtual Result<> save(std::vector<Member> written, const std::vector<std::string>& removed) = 0;
};

} // namespace tactus
