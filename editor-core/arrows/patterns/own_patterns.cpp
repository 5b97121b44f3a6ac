#include "editor-core/arrows/patterns/own_patterns.h"

#include "editor-core/arrows/patterns/project.h"
#include "editor-core/document/files.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

namespace fs = std::filesystem;

std::string scriptGuidIn(const PatternLibrary& library) {
    for (const Pattern& pattern : library.patterns()) {
        if (!pattern.scriptGuid.empty()) return pattern.scriptGuid;
    }
    return {};
}

} // namespace

const PatternFormat assetFormat{
    .extension = patternExtension,
    .read = [](std::string_view fileName,
               std::string_view bytes) { return readPattern(fileName, bytes).map(libraryPatternOf); },
    .write = [](const LibraryPattern& kept) { return assetText(patternIn(kept)); }};

LibraryPattern libraryPatternOf(Pattern pattern) {
    LibraryPattern kept{pattern.name};
    kept.hold(std::move(pattern));
    return kept;
}

Pattern patternIn(const LibraryPattern& kept) {
    Pattern pattern = *kept.as<Pattern>();
    pattern.name = kept.name;
    return pattern;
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
