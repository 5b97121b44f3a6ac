#pragma once

#include "editor-core/document/result.h"
#include "editor-core/timing/units.h"

#include <array>
#include <filesystem>
#include <optional>
#include <span>

namespace tactus::arrows {

/// The gaps come first, by the eighths of their turn.
enum class Limit {
    GapSameSide,
    Gap45,
    Gap90,
    Gap135,
    Gap180,
    LongestRun,
    RestBefore,
    RestAfter,
    OvertakeSameSide,
    OvertakeOtherSide
};

struct LimitRow {
    Limit limit;
    /// In a preset's file.
    std::string_view key;
    std::string_view label;
    std::string_view help;
};

/// In the order of `Limit`.
std::span<const LimitRow> limitRows();

/// A designer's taste. A limit that is absent is not checked.
struct Preset {
    std::string name;
    /// Its times are in beats, and else in ms.
    bool countsBeats = false;
    std::array<std::optional<double>, 10> limits;

    bool operator==(const Preset&) const = default;
    const std::optional<double>& operator[](Limit limit) const { return limits[std::size_t(limit)]; }
    std::string_view unit() const { return countsBeats ? "beats" : "ms"; }
    Seconds unitLength(Seconds beatLength) const { return countsBeats ? beatLength : Seconds{0.001}; }

    /// Refuses a value that the limit cannot have.
    Result<> set(Limit limit, std::optional<double> value);
    /// The times stay the same at that tempo.
    void countIn(bool beats, Seconds beatLength);
};

/// The first is the usual one until the user picks another.
std::span<const Preset> builtInPresets();

constexpr std::string_view presetExtension = ".toml";
constexpr std::size_t mostPresetBytes = 8 << 10;

/// The preset is named after the file. A failure names the file and the line.
Result<Preset> readPreset(const std::filesystem::path& file);
std::string presetText(const Preset& preset);

} // namespace tactus::arrows
