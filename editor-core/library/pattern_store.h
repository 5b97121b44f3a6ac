#pragma once

#include "editor-core/library/library_pattern.h"

#include <functional>
#include <span>

namespace tactus {

/// Many patterns in one file, to share.
constexpr std::string_view libraryExtension = ".zip";

/// The user's own patterns of one game: a file each, in a folder that is read again after each change.
class PatternStore {
public:
    struct Imported {
        /// As they are kept: under another name where a different pattern has their own.
        std::vector<LibraryPattern> patterns;
        std::vector<std::string> refusals;
    };

    PatternStore(std::filesystem::path folder, const PatternFormat& format);

    /// By name.
    std::span<const LibraryPattern> patterns() const { return m_patterns; }
    /// Why files were left out.
    const std::vector<std::string>& troubles() const { return m_troubles; }
    void reread();

    /// Refuses a name that is taken, or that no file can have.
    Result<> add(const LibraryPattern& pattern);
    /// Gives the pattern that is called `name` the other's name and tags.
    Result<> replace(const std::string& name, const LibraryPattern& pattern);
    /// Moves its file into the subfolder "deleted", and returns it there.
    Result<std::filesystem::path> remove(const std::string& name);
    /// Brings such a file back.
    Result<LibraryPattern> restore(const std::filesystem::path& deleted, const std::string& name);

    /// Each file is a pattern or a library. A pattern that the user has already is not added again.
    Imported import(const std::vector<std::filesystem::path>& files);
    Result<> exportLibrary(const std::filesystem::path& file) const;

private:
    std::string fileNameOf(std::string_view name) const;
    std::optional<std::filesystem::path> fileOf(std::string_view name) const;
    Result<LibraryPattern> read(const std::filesystem::path& file) const;
    Result<> write(const LibraryPattern& pattern) const;
    Result<LibraryPattern> keep(LibraryPattern pattern);
    Result<> readLibrary(const std::filesystem::path& file,
                         const std::function<void(Result<LibraryPattern>)>& take) const;

    std::filesystem::path m_folder;
    const PatternFormat& m_format;
    std::vector<LibraryPattern> m_patterns;
    std::vector<std::string> m_troubles;
};

} // namespace tactus
