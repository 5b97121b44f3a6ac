#include "editor-core/arrows/taste/preset.h"

#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <QString>
#include <QTextStream>

#include <toml++/toml.h>

#include <cmath>

namespace tactus::arrows {
namespace {

constexpr int presetVersion = 1;
constexpr double mostOfLimit = 100'000;

Result<> readPresetKey(Preset& preset, std::string_view key, const toml::node& value) {
    if (equalsIgnoringCase(key, "version")) return {};
    if (equalsIgnoringCase(key, "unit")) {
        const std::string unit = value.value_or(std::string());
        preset.countsBeats = equalsIgnoringCase(unit, "beats");
        if (preset.countsBeats || equalsIgnoringCase(unit, "ms")) return {};
        return failure(R"(The unit must be "ms" or "beats".)");
    }
    for (const LimitRow& row : limitRows()) {
        if (!equalsIgnoringCase(key, row.key)) continue;
        if (!value.is_number()) return failure("{} must be a number.", row.key);
        return preset.set(row.limit, value.value_or(mostOfLimit + 1));
    }
    return failure("{} is no rule of a preset.", excerpt(key));
}

Result<Preset> presetFrom(const toml::table& table, const std::filesystem::path& file) {
    const auto version = std::find_if(table.begin(), table.end(), [](const auto& entry) {
        return equalsIgnoringCase(entry.first, "version");
    });
    if (version == table.end())
        return failure("{}:1: It is no preset: it lacks the line \"version = {}\".", file.string(),
                       presetVersion);
    if (version->second.value<int>() != presetVersion)
        return failure("{}:{}: This Tactus reads only presets of version {}.", file.string(),
                       version->second.source().begin.line, presetVersion);
    Preset preset{.name = std::string(trimmed(file.stem().string()))};
    for (const auto& [key, value] : table) {
        if (const Result<> read = readPresetKey(preset, key, value); !read)
            return failure("{}:{}: {}", file.string(), value.source().begin.line, read.error());
    }
    return preset;
}

} // namespace

std::span<const LimitRow> limitRows() {
    using enum Limit;
    static constexpr auto rows = std::to_array<LimitRow>({
        {GapSameSide, "gap_same_side", "Same side", "The shortest gap between two catches from one side"},
        {Gap45, "gap_45", "45° turn", "The shortest gap for an eighth of a turn"},
        {Gap90, "gap_90", "90° turn", "The shortest gap for a quarter turn"},
        {Gap135, "gap_135", "135° turn", "The shortest gap for three eighths of a turn"},
        {Gap180, "gap_180", "180° turn", "The shortest gap between opposite sides"},
        {LongestRun, "longest_run", "One side", "The most catches in a row from one side"},
        {RestBefore, "rest_before_challenge", "Before", "The least rest from the last catch to a challenge"},
        {RestAfter, "rest_after_challenge", "After",
         "The least rest from a challenge's end to the next catch"},
        {OvertakeSameSide, "overtake_same_side", "On its side",
         "The most head start that an arrow may overtake on its own side; 0 allows none"},
        {OvertakeOtherSide, "overtake_other_side", "On another",
         "The most head start that an arrow may overtake on another side; 0 allows none"},
    });
    return rows;
}

std::span<const Preset> builtInPresets() {
    static const std::array presets{
        Preset{"Standard", false, {75, 100, 120, 135, 150, 10, 250, 200, 0, 750}},
        Preset{"Gentle", false, {200, 250, 300, 350, 400, 4, 1000, 1000, 0, 0}},
        Preset{"Intense", false, {50, 70, 80, 90, 100, 16, std::nullopt, 100, 250, std::nullopt}},
        Preset{"No rules"},
    };
    return presets;
}

Result<> Preset::set(Limit limit, std::optional<double> value) {
    if (value && limit == Limit::LongestRun && (*value < 1 || *value != std::floor(*value)))
        return failure("A run is a whole number of catches, from 1 up.");
    if (value && (std::isnan(*value) || *value < 0 || *value > mostOfLimit))
        return failure("A limit must lie between 0 and {}.", mostOfLimit);
    limits[std::size_t(limit)] = value;
    return {};
}

void Preset::countIn(bool beats, Seconds beatLength) {
    const Seconds oldUnit = unitLength(beatLength);
    countsBeats = beats;
    const double steps = beats ? 1000 : 1;
    for (const LimitRow& row : limitRows()) {
        std::optional<double>& value = limits[std::size_t(row.limit)];
        if (value && row.limit != Limit::LongestRun)
            value = std::min(mostOfLimit,
                             std::round(*value * (oldUnit / unitLength(beatLength)) * steps) / steps);
    }
}

Result<Preset> readPreset(const std::filesystem::path& file) {
    return readFile(file, mostPresetBytes).and_then([&](const std::string& bytes) -> Result<Preset> {
        try {
            const std::string text = QTextStream(QByteArray::fromStdString(bytes)).readAll().toStdString();
            return presetFrom(toml::parse(text), file);
        } catch (const toml::parse_error& error) {
            return failure("{}:{}: {}", file.string(), error.source().begin.line, error.description());
        }
    });
}

std::string presetText(const Preset& preset) {
    std::string text = fmt::format("# A Tactus preset for Violet Rush levels. A rule that is left out is not "
                                   "checked.\nversion = {}\nunit = \"{}\"\n",
                                   presetVersion, preset.unit());
    for (const LimitRow& row : limitRows()) {
        const std::optional<double>& value = preset[row.limit];
        text += fmt::format("\n# {}\n{}{} = {}\n", row.help, value ? "" : "# ", row.key,
                            numberText(value.value_or(1)));
    }
    return text;
}

} // namespace tactus::arrows
