#pragma once

#include "editor-core/arrows/patterns/library.h"

namespace tactus::arrows {

/// The user's own patterns: a folder of `.asset` files, which is read again after each change.
class OwnPatterns {
public:
    explicit OwnPatterns(std::filesystem::path folder);

    std::span<const Pattern> patterns() const { return m_library.patterns(); }
    const std::vector<std::string>& troubles() const { return m_library.troubles(); }
    void reread();

    /// Refuses a name that is taken, or that no file can have.
    Result<> add(const Pattern& pattern);
    Result<> rename(Pattern pattern, const std::string& name);
    Result<> remove(const std::string& name);
    /// Returns the pattern as it is kept: under another name if a different one has its own.
    Result<Pattern> import(const std::filesystem::path& file);

private:
    std::optional<std::filesystem::path> fileOf(std::string_view name) const;

    std::filesystem::path m_folder;
    PatternLibrary m_library{{}};
};

/// Writes a pattern under the file's name. It gets the script id of the patterns around that file, or
/// else keeps its own, or takes that of `atHand`. Returns what the user must still do, if anything.
Result<std::string> exportPattern(Pattern pattern, const std::filesystem::path& file,
                                  const PatternLibrary& atHand);

} // namespace tactus::arrows
