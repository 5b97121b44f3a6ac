#pragma once

#include "editor-core/catch/format/cells.h"
#include "editor-core/catch/format/flaw.h"

// A line of [HitObjects].
namespace tactus::osu {

/// Versions from this one on are lazer's own.
constexpr int firstLazerVersion = 128;
constexpr int mostSpans = 9000;

/// What the game adds to the times written in a file.
constexpr double timeShiftOf(int version) {
    return version < 5 ? 24 : 0;
}

/// A mania hold is a shower to catch.
enum class ObjectKind : std::uint8_t { None, Fruit, Stream, Shower };

/// The numbers of an object's cells.
namespace cell {
constexpr std::size_t x = 0, y = 1, time = 2, type = 3, hitSound = 4;
constexpr std::size_t end = 5;
constexpr std::size_t path = 5, spans = 6, length = 7, edgeSounds = 8, edgeSets = 9;
} // namespace cell

/// The bits of an object's type.
namespace typeBit {
constexpr int circle = 1, slider = 2, newCombo = 4, spinner = 8, colourSkip = 0x70, hold = 128;
} // namespace typeBit

/// `normalSet:additionSet:index:volume:filename`. A zero leaves the choice to the timing point.
struct HitSample {
    int normalSet = 0;
    int additionSet = 0;
    int index = 0;
    int volume = 0;
    std::string_view file;
};

std::optional<HitSample> parseHitSample(std::string_view text);

/// Its texts point into the line.
struct ObjectLine {
    Flaw flaw = Flaw::None;
    ObjectKind kind = ObjectKind::None;
    float x = 0;
    float y = 0;
    double time = 0;
    /// A stream's end is not in its line.
    double endTime = 0;
    int type = 0;
    int hitSound = 0;
    HitSample sample;

    std::string_view path;
    int spans = 1;
    /// 0 leaves the length to the path.
    double length = 0;
    std::string_view edgeSounds;
    std::string_view edgeSets;
};

/// Judges all but a stream's path, which `readControlPoints` does.
ObjectLine parseObject(std::string_view text, int version);

/// For a line that the game does not drop.
Flaw misreadingOf(const ObjectLine& object);

/// A coordinate as that version of the format holds it.
inline std::optional<float> parseCoordinate(std::string_view text, int version) {
    const std::optional<double> value = gameNumber(text, largestCoordinate);
    if (!value) return std::nullopt;
    return version < firstLazerVersion ? float(int(float(*value))) : float(*value);
}

} // namespace tactus::osu
