#pragma once

#include "editor-core/catch/format/cells.h"
#include "editor-core/catch/format/flaw.h"

// A line of [TimingPoints].
namespace tactus::osu {

constexpr double leastSpeed = 0.1;
constexpr double mostSpeed = 10;
constexpr double shortestBeat = 6;
constexpr double longestBeat = 60'000;

struct TimingPoint {
    static constexpr int kiaiBit = 1;

    double time = 0;
    /// As written: ms a beat on a red point, -100 / speed on a green one.
    double beatField = 1000;
    int meter = 4;
    int sampleSet = 1;
    int sampleIndex = 0;
    int volume = 100;
    bool isRed = true;
    int effects = 0;

    double beatLength() const;
    double bpm() const { return 60'000 / beatLength(); }
    /// The factor on the velocity of streams.
    double speed() const;
    bool isKiai() const { return (effects & kiaiBit) != 0; }

    void setSpeed(double speed) { beatField = -100 / speed; }
    void setKiai(bool isOn) { effects = isOn ? effects | kiaiBit : effects & ~kiaiBit; }

    /// A green point at `at` that would change nothing of what this one sets.
    TimingPoint continuedAt(double at) const;
    /// Whether it sets the same samples and kiai.
    bool soundsLike(const TimingPoint& other) const;
};

/// Whether the game gives streams the same velocity under both.
bool isSameSpeed(double a, double b);

/// What a map's header puts into the reading of its timing lines.
struct TimingDefaults {
    double timeShift = 0;
    int sampleSet = 1;
    int volume = 100;

    bool operator==(const TimingDefaults&) const = default;
};

struct TimingLine {
    Flaw flaw = Flaw::None;
    TimingPoint point;
};

TimingLine parseTimingPoint(std::string_view text, const TimingDefaults& defaults);

/// `old` with only the changed fields printed again; a whole new line if `old` is empty.
std::string timingText(const TimingPoint& point, std::string_view old, const TimingDefaults& defaults);

} // namespace tactus::osu
