#pragma once

#include "editor-core/document/package.h"

#include <any>
#include <memory>

namespace tactus {

constexpr std::size_t largestPatternFile = std::size_t{1} << 20;

/// A pattern of any game, as the library handles it. Copies share their content.
struct LibraryPattern {
    std::string name;
    std::vector<std::string> tags;
    std::shared_ptr<const std::any> content;

    /// The game's own type. Null if it holds another.
    template <class Content>
    const Content* as() const {
        return std::any_cast<Content>(content.get());
    }
    template <class Content>
    void hold(Content held) {
        content = std::make_shared<const std::any>(std::move(held));
    }

    bool operator==(const LibraryPattern&) const = default;
};

/// How one game's patterns lie in files. A pattern is named by its file, and the library adds its tags.
struct PatternFormat {
    std::string_view extension;
    /// A failure starts with the file's name and the line.
    Result<LibraryPattern> (*read)(std::string_view fileName, std::string_view bytes);
    std::string (*write)(const LibraryPattern& pattern);
};

/// From words with commas between, as people type them. Each is kept once.
std::vector<std::string> tagsFrom(std::string_view text);
std::string tagsText(const std::vector<std::string>& tags);

/// The game's file, with the tags in a comment.
std::string patternFileText(const PatternFormat& format, const LibraryPattern& pattern);
Result<LibraryPattern> readPatternFile(const PatternFormat& format, std::string_view fileName,
                                       std::string_view bytes);

/// The files of the patterns that come with Tactus.
std::vector<Member> starterFiles(std::string_view extension);

} // namespace tactus
