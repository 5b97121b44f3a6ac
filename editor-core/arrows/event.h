#pragma once

#include "editor-core/timing/units.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// Violet Rush.
namespace tactus::arrows {

enum class EventKind : std::uint8_t { None, Arrow, Challenge, Pattern };

/// The side that an arrow comes from, clockwise.
enum class Direction : std::uint8_t { Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft, Unknown };

enum class ArrowType : std::uint8_t {
    Normal,
    Magic,
    Delayed,
    FastDurable,
    SlowDurable,
    Disguised,
    Inverse,
    Unknown
};

enum class PatternType : std::uint8_t { Easy, Normal, Hard, Recovery, Climax, Unknown };

constexpr std::array<std::string_view, 3> kindNames{"arrow", "obstacle", "pattern"};
constexpr std::array<std::string_view, 8> directionNames{"up",   "up-right",  "right", "down-right",
                                                         "down", "down-left", "left",  "up-left"};
constexpr std::array<std::string_view, 7> arrowTypeNames{
    "normalarrow",      "normalmagicarrow",      "delayedarrow", "fastdurablearrow",
    "slowdurablearrow", "disguiseddurablearrow", "inversearrow"};
constexpr std::array<std::string_view, 5> patternTypeNames{"easy", "normal", "hard", "recovery", "climax"};

/// The index of `name` in `names`, in any letter case; the count of names, which is `Unknown`, if absent.
std::uint8_t indexOfName(std::span<const std::string_view> names, std::string_view name);

std::string_view nameOf(EventKind kind);
std::string_view nameOf(Direction direction);
std::string_view nameOf(ArrowType type);
std::string_view nameOf(PatternType type);
/// "Fast durable", for people.
std::string_view labelOf(ArrowType type);

constexpr bool isDiagonal(Direction direction) {
    return int(direction) % 2 == 1;
}

/// Clockwise, in eighths of a turn.
constexpr Direction turned(Direction direction, int eighths) {
    return direction == Direction::Unknown ? direction : Direction((int(direction) + eighths) & 7);
}

struct Challenge;

/// What an event line says. Names that the game does not know stay in the line's text.
struct Event {
    /// As written: from the start of the song, with the grid's offset folded in.
    double beat = 0;
    /// Of an arrow, or of a pattern block's arrows, in units a second.
    double speed = 0;
    /// Null for an unknown name.
    const Challenge* challenge = nullptr;
    /// Of a pattern block or a course, in beats. For a course, 0 in this and its two others is the usual.
    std::int32_t length = 0;
    EventKind kind = EventKind::None;
    Direction direction = Direction::Up;
    ArrowType type = ArrowType::Normal;
    PatternType patternType = PatternType::Easy;
    // Of a course.
    std::int32_t difficulty = 0;
    std::int32_t seed = 0;

    bool operator==(const Event&) const = default;
    bool isCourse() const;
    bool hasUnknownName() const;
};

/// When an arrow must be caught, counted from its written beat.
struct Catches {
    Beats first;
    std::optional<Beats> second;

    constexpr Beats last() const { return second.value_or(first); }
};

constexpr Catches catchesOf(ArrowType type) {
    switch (type) {
    case ArrowType::Delayed: return {.first = {2}};
    case ArrowType::FastDurable:
    case ArrowType::Disguised: return {.second = Beats{2}};
    case ArrowType::SlowDurable: return {.second = Beats{4}};
    default: return {};
    }
}

constexpr Beats latestCatch = catchesOf(ArrowType::SlowDurable).last();

} // namespace tactus::arrows
