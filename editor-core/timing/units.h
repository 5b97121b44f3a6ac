#pragma once

#include <compare>

namespace tactus {

/// A moment of the song's decoded audio, or a duration.
struct Seconds {
    double value = 0;
    auto operator<=>(const Seconds&) const = default;
    constexpr double milliseconds() const { return value * 1000; }
};

constexpr Seconds operator+(Seconds a, Seconds b) {
    return {a.value + b.value};
}
constexpr Seconds operator-(Seconds a, Seconds b) {
    return {a.value - b.value};
}
constexpr Seconds operator*(Seconds duration, double factor) {
    return {duration.value * factor};
}
constexpr double operator/(Seconds a, Seconds b) {
    return a.value / b.value;
}

/// A position on the grid. Beat 0 is the grid's origin, wherever that lies in the song.
struct Beat {
    double value = 0;
    auto operator<=>(const Beat&) const = default;
};

/// A distance on the grid.
struct Beats {
    double count = 0;
    auto operator<=>(const Beats&) const = default;
};

constexpr Beats operator-(Beat to, Beat from) {
    return {to.value - from.value};
}
constexpr Beat operator+(Beat start, Beats length) {
    return {start.value + length.count};
}
constexpr Beat operator-(Beat end, Beats length) {
    return {end.value - length.count};
}

/// Two moments closer than this are one: far below a sample, far above a saved number's rounding.
constexpr Seconds instant{0.00001};

struct TimeSpan {
    Seconds start;
    Seconds end;
    bool operator==(const TimeSpan&) const = default;
    constexpr Seconds length() const { return end - start; }
    constexpr bool contains(Seconds time) const { return start <= time && time <= end; }
};

struct BeatSpan {
    Beat start;
    Beat end;
    bool operator==(const BeatSpan&) const = default;
    constexpr Beats length() const { return end - start; }
};

} // namespace tactus
