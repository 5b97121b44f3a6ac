#pragma once

#include "editor-core/arrows/taste/preset.h"

#include <vector>

namespace tactus {
struct Edit;
}

namespace tactus::arrows {

class Level;

/// Where the editor and the command line both look.
std::filesystem::path userPresetFolder();

/// The built-in presets and the user's own, as the folder was when it was read. What changes the
/// folder leaves the shelf as it is, so a worker can go on reading it.
class PresetShelf {
public:
    explicit PresetShelf(std::filesystem::path folder);

    std::span<const Preset> presets() const { return m_presets; }
    /// Why some files of the folder are left out.
    const std::vector<std::string>& troubles() const { return m_troubles; }
    /// In any letter case; null if there is none.
    const Preset* find(std::string_view name) const;
    /// Absent for a built-in one.
    std::optional<std::filesystem::path> fileOf(std::string_view name) const;

    /// For levels that name none, or one that is not here.
    const Preset& usual() const;
    const Preset& presetFor(const Level& level) const;

    /// From here on every level gets that preset, given by name or as a file.
    Result<> impose(const std::string& nameOrFile);
    bool isImposed() const { return m_imposed.has_value(); }

    /// Returns the name that it got, which differs if its own is taken.
    Result<std::string> add(Preset preset) const;
    /// Writes over the user's preset of that name.
    Result<> save(const Preset& preset) const;
    Result<> rename(const std::string& name, const std::string& wanted) const;
    Result<> makeUsual(const std::string& name) const;

private:
    std::filesystem::path pathFor(std::string_view name) const;
    bool isTaken(std::string_view name) const;
    Result<> write(const std::filesystem::path& file, std::string_view text) const;

    std::filesystem::path m_folder;
    std::vector<Preset> m_presets;
    /// Of the presets, in their order; empty for one that is built in.
    std::vector<std::filesystem::path> m_files;
    std::vector<std::string> m_troubles;
    std::string m_usualName;
    std::optional<Preset> m_imposed;
};

/// From the "# PRESET:" comment above the level's events; empty if there is none.
std::string presetNameOf(const Level& level);
/// An empty name removes the comment.
Edit namePreset(const Level& level, std::string_view name);

} // namespace tactus::arrows
