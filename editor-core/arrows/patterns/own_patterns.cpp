#include "editor-core/arrows/patterns/own_patterns.h"

#include "editor-core/arrows/patterns/project.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

namespace fs = std::filesystem;

/// A Unity project travels between systems, so the name must do on all of them.
Result<> checkPatternName(std::string_view name) {
    constexpr std::size_t longestName = 120;
    constexpr std::string_view forbidden = R"(/\:*?"<>|)";
    if (name.empty()) return failure("A pattern needs a name.");
    if (name.size() > longestName) return failure("That name is too long for a file.");
    const auto isForbidden = [&](char c) {
        return (c >= 0 && c < ' ') || forbidden.find(c) != std::string_view::npos;
    };
    if (name.starts_with('.') || std::ranges::any_of(name, isForbidden))
        return failure("A name cannot start with a point or hold any of {}", forbidden);
    return {};
}

std::string scriptGuidIn(const PatternLibrary& library) {
    for (const Pattern& pattern : library.patterns()) {
        if (!pattern.scriptGuid.empty()) return pattern.scriptGuid;
    }
    return {};
}

} // namespace

OwnPatterns::OwnPatterns(fs::path folder) : m_folder(std::move(folder)) {
    reread();
}

void OwnPatterns::reread() {
    m_library = PatternLibrary(patternFilesIn(m_folder));
}

std::optional<fs::path> OwnPatterns::fileOf(std::string_view name) const {
    return findNamedFile(m_folder, fmt::format("{}{}", name, patternExtension));
}

Result<> OwnPatterns::add(const Pattern& pattern) {
    if (Result<> checked = checkPatternName(pattern.name); !checked) return checked;
    if (fileOf(pattern.name)) return failure("You have a pattern {} already.", excerpt(pattern.name));
    std::error_code ignored;
    fs::create_directories(m_folder, ignored);
    Result<> written =
        writeFile(m_folder / (pattern.name + std::string(patternExtension)), assetText(pattern));
    reread();
    return written;
}

Result<> OwnPatterns::rename(Pattern pattern, const std::string& name) {
    if (Result<> checked = checkPatternName(name); !checked) return checked;
    const std::optional<fs::path> old = fileOf(std::exchange(pattern.name, name));
    if (!old) return add(pattern);
    if (fileOf(name).value_or(*old) != *old) return failure("You have a pattern {} already.", excerpt(name));

    const fs::path file = m_folder / (name + std::string(patternExtension));
    std::error_code error;
    fs::rename(*old, file, error);
    if (error) return failure("{}: {}", old->string(), error.message());
    Result<> written = writeFile(file, assetText(pattern));
    reread();
    return written;
}

Result<> OwnPatterns::remove(const std::string& name) {
    std::error_code error;
    if (const std::optional<fs::path> file = fileOf(name)) fs::remove(*file, error);
    reread();
    if (error) return failure("{} cannot be deleted: {}.", excerpt(name), error.message());
    return {};
}

Result<Pattern> OwnPatterns::import(const fs::path& file) {
    Result<Pattern> pattern = readFile(file, mostPatternBytes).and_then([&](const std::string& bytes) {
        return readPattern(file.filename().string(), bytes);
    });
    if (!pattern) return pattern;
    if (!checkPatternName(pattern->name)) pattern->name = "Imported";
    const std::string wanted = pattern->name;
    for (int number = 2; fileOf(pattern->name); ++number) {
        if (std::ranges::count(patterns(), *pattern) > 0) return pattern;
        pattern->name = fmt::format("{} {}", wanted, number);
    }
    return add(*pattern).map([&] { return *pattern; });
}

Result<std::string> exportPattern(Pattern pattern, const fs::path& file, const PatternLibrary& atHand) {
    pattern.name = file.stem().string();
    if (const std::string guid = scriptGuidIn(PatternLibrary(findPatternFiles(file))); !guid.empty())
        pattern.scriptGuid = guid;
    if (pattern.scriptGuid.empty()) pattern.scriptGuid = scriptGuidIn(atHand);

    const std::string text = assetText(pattern);
    return writeFile(file, text).map([&]() -> std::string {
        if (pattern.scriptGuid.empty())
            return "No pattern of the game was at hand to take its script's id from, so Unity may ask for "
                   "the script.";
        const Companions drawn = findPatternFiles(file);
        const bool isUnlisted =
            PatternLibrary(drawn).isProject() && std::ranges::count(drawn, text, &Member::bytes) == 0;
        return isUnlisted ? "Blocks will draw it once you add it to the PatternDatabase in Unity." : "";
    });
}

} // namespace tactus::arrows
