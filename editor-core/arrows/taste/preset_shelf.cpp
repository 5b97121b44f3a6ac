#include "editor-core/arrows/taste/preset_shelf.h"

#include "editor-core/arrows/level.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <QDir>
#include <QStandardPaths>

#include <fmt/ranges.h>

namespace tactus::arrows {
namespace {

/// It holds the usual preset's name.
constexpr std::string_view usualPresetFile = "usual.txt";

/// A spreadsheet pads every row with empty cells.
std::string_view withoutEmptyCells(std::string_view text) {
    return trimmed(text.substr(0, text.find_last_not_of(",; \t") + 1));
}

/// One that a file can have, and that reads back from a level's comment.
std::string usablePresetName(std::string_view name) {
    constexpr std::size_t longest = 80;
    return portableName(withoutEmptyCells(atMostBytes(name, longest)));
}

struct PresetComment {
    LineId line = LineId::None;
    std::string_view name;
};

PresetComment presetCommentOf(const Level& level) {
    for (const Line& line : level.document().lines()) {
        if (level.isEvent(line.id)) break;
        const std::string_view text = trimmed(line.text());
        const std::size_t colon = text.find(':');
        if (text.starts_with('#') && colon != std::string_view::npos &&
            equalsIgnoringCase(trimmed(text.substr(1, colon - 1)), "PRESET"))
            return {line.id, withoutEmptyCells(text.substr(colon + 1))};
    }
    return {};
}

} // namespace

std::filesystem::path userPresetFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filesystemPath() /
           "tactus/tactus/presets";
}

PresetShelf::PresetShelf(std::filesystem::path folder)
    : m_folder(std::move(folder)), m_presets(builtInPresets().begin(), builtInPresets().end()),
      m_files(m_presets.size()),
      m_usualName(trimmed(readFile(m_folder / usualPresetFile, mostPresetBytes).value_or(""))) {
    for (const QFileInfo& entry : QDir(m_folder).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase)) {
        const std::filesystem::path file = entry.filesystemFilePath();
        if (!hasExtension(file, presetExtension)) continue;
        Result<Preset> preset = readPreset(file);
        if (!preset) {
            m_troubles.push_back(preset.error());
        } else if (find(preset->name) != nullptr) {
            m_troubles.push_back(fmt::format("{}: Another preset has its name.", file.string()));
        } else {
            m_presets.push_back(std::move(*preset));
            m_files.push_back(file);
        }
    }
}

const Preset* PresetShelf::find(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_presets, [&](const Preset& preset) { return equalsIgnoringCase(preset.name, name); });
    return found == m_presets.end() ? nullptr : &*found;
}

std::optional<std::filesystem::path> PresetShelf::fileOf(std::string_view name) const {
    const Preset* preset = find(name);
    if (preset == nullptr) return {};
    const std::filesystem::path& file = m_files[std::size_t(preset - m_presets.data())];
    return file.empty() ? std::nullopt : std::optional(file);
}

const Preset& PresetShelf::usual() const {
    const Preset* chosen = find(m_usualName);
    return chosen != nullptr ? *chosen : m_presets.front();
}

const Preset& PresetShelf::presetFor(const Level& level) const {
    if (m_imposed) return *m_imposed;
    const Preset* named = find(presetNameOf(level));
    return named != nullptr ? *named : usual();
}

Result<> PresetShelf::impose(const std::string& nameOrFile) {
    if (hasExtension(nameOrFile, presetExtension))
        return readPreset(nameOrFile).map([&](Preset preset) { m_imposed = std::move(preset); });
    if (const Preset* preset = find(nameOrFile)) {
        m_imposed = *preset;
        return {};
    }
    return failure("There is no preset {}, only {}", excerpt(nameOrFile),
                   fmt::join(m_presets | std::views::transform(&Preset::name), ", "));
}

std::filesystem::path PresetShelf::pathFor(std::string_view name) const {
    return m_folder / fmt::format("{}{}", name, presetExtension);
}

bool PresetShelf::isTaken(std::string_view name) const {
    return find(name) != nullptr || findNamedFile(m_folder, pathFor(name).filename().string());
}

Result<> PresetShelf::write(const std::filesystem::path& file, std::string_view text) const {
    std::error_code ignored;
    std::filesystem::create_directories(m_folder, ignored);
    return writeFile(file, text);
}

Result<std::string> PresetShelf::add(Preset preset) const {
    const std::string wanted = usablePresetName(preset.name);
    preset.name = wanted;
    for (int number = 2; isTaken(preset.name); ++number) preset.name = fmt::format("{} {}", wanted, number);
    return write(pathFor(preset.name), presetText(preset)).map([&] { return preset.name; });
}

Result<> PresetShelf::save(const Preset& preset) const {
    const std::optional<std::filesystem::path> file = fileOf(preset.name);
    if (!file) return failure("{} is not a preset of your own.", excerpt(preset.name));
    return write(*file, presetText(preset));
}

Result<> PresetShelf::rename(const std::string& name, const std::string& wanted) const {
    const std::optional<std::filesystem::path> file = fileOf(name);
    if (!file) return failure("{} is not a preset of your own.", excerpt(name));
    if (wanted != usablePresetName(wanted))
        return failure("{} cannot be the name of a preset's file.", excerpt(wanted));
    std::error_code error;
    if (equalsIgnoringCase(name, wanted)
            ? std::filesystem::exists(pathFor(wanted), error) && pathFor(wanted) != *file
            : isTaken(wanted))
        return failure("There is a preset {} already.", excerpt(wanted));
    std::filesystem::rename(*file, pathFor(wanted), error);
    if (error) return failure("{}: {}", file->string(), error.message());
    return usual().name == name ? makeUsual(wanted) : Result<>();
}

Result<> PresetShelf::makeUsual(const std::string& name) const {
    return write(m_folder / usualPresetFile, name + '\n');
}

std::string presetNameOf(const Level& level) {
    return std::string(presetCommentOf(level).name);
}

Edit namePreset(const Level& level, std::string_view name) {
    const LineId line = presetCommentOf(level).line;
    const std::string text = fmt::format("# PRESET: {}", name);
    PatchBuilder patch(level.document());
    if (line != LineId::None)
        name.empty() ? patch.remove(line) : patch.replace(line, text);
    else if (!name.empty())
        patch.insertAfter(level.header().end, text);
    return {patch.build()};
}

} // namespace tactus::arrows
