#pragma once

#include "editor-core/arrows/patterns/pattern.h"
#include "tests/support/scratch.h"

namespace tactus::arrows {

inline const std::string madeUpScriptGuid(32, 'c');

/// `rhythm` has a character for each half beat: U, R, D, L, or anything else for a rest.
inline Pattern patternOf(std::string name, Shape shape, std::string_view rhythm) {
    Pattern pattern{.name = std::move(name), .shape = shape, .scriptGuid = madeUpScriptGuid};
    for (std::size_t i = 0; i < rhythm.size(); ++i) {
        if (const std::size_t side = std::string_view("URDL").find(rhythm[i]); side != std::string_view::npos)
            pattern.arrows.push_back({double(i) / 2, Direction(2 * side)});
    }
    return pattern;
}

/// Writes the patterns into the Unity project "Game". Its database lists the first `listed` of them;
/// without that there is no database.
inline void writeProject(const Scratch& folder, const std::vector<Pattern>& patterns,
                         std::optional<std::size_t> listed = {}) {
    std::string database =
        "%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Script: {fileID: 11500000, guid: " +
        std::string(32, 'd') + ", type: 3}\n  patterns:\n";
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        const std::string file = "Game/Assets/Data/" + patterns[i].name + ".asset";
        folder.write(file, assetText(patterns[i]));
        folder.write(file + ".meta", fmt::format("fileFormatVersion: 2\nguid: {:032x}\n", i + 1));
        if (i < listed) database += fmt::format("  - {{fileID: 11400000, guid: {:032x}, type: 2}}\n", i + 1);
    }
    if (listed) folder.write("Game/Assets/PatternDatabase.asset", database);
}

} // namespace tactus::arrows
