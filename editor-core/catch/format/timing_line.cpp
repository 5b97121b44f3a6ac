#include "editor-core/catch/format/timing_line.h"

#include "editor-core/document/text.h"

#include <algorithm>
#include <array>

namespace tactus::osu {
namespace {

Flaw readTimingPoint(TimingPoint& point, std::string_view text, double timeShift) {
    CellReader cells(withoutComment(text), ',');
    const std::optional<double> time = gameNumber(cells.next());
    if (!cells.hasMore()) return Flaw::MissingField;
    if (!time) return Flaw::Time;
    point.time = *time + timeShift;

    const std::string_view beatText = cells.next();
    const bool isNan = equalsIgnoringCase(trimmed(beatText), "NaN");
    const std::optional<double> beatField = isNan ? -100 : gameNumber(beatText);
    if (!beatField) return Flaw::BeatLength;
    point.beatField = *beatField;

    if (cells.hasMore()) {
        const std::string_view meter = cells.next();
        point.meter = meter.starts_with('0') ? 4 : gameInteger(meter).value_or(0);
        if (point.meter < 1) return Flaw::Meter;
    }
    const auto readInteger = [&](int& field) {
        const std::optional<int> value = cells.hasMore() ? gameInteger(cells.next()) : field;
        field = value.value_or(0);
        return value.has_value();
    };
    if (!readInteger(point.sampleSet) || !readInteger(point.sampleIndex) || !readInteger(point.volume))
        return Flaw::TimingField;
    bool isPadded = false;
    if (cells.hasMore()) {
        const std::string_view colour = cells.next();
        if (colour.empty()) return Flaw::TimingField;
        point.isRed = colour.starts_with('1');
        isPadded = !point.isRed && trimmed(colour).starts_with('1');
    }
    if (!readInteger(point.effects)) return Flaw::TimingField;
    if (isNan && point.isRed) return Flaw::BeatLength;
    if (cells.hasMore() && gameInteger(cells.next())) return Flaw::CutNumber;
    return isPadded ? Flaw::PaddedColour : Flaw::None;
}

std::array<double, 8> fieldValues(const TimingPoint& point, double timeShift) {
    return {point.time - timeShift,    point.beatField,      double(point.meter),     double(point.sampleSet),
            double(point.sampleIndex), double(point.volume), point.isRed ? 1.0 : 0.0, double(point.effects)};
}

} // namespace

double TimingPoint::beatLength() const {
    return std::clamp(beatField, shortestBeat, longestBeat);
}

double TimingPoint::speed() const {
    return beatField < 0 ? std::clamp(100 / -beatField, leastSpeed, mostSpeed) : 1;
}

TimingPoint TimingPoint::continuedAt(double at) const {
    TimingPoint green = *this;
    green.time = at;
    green.isRed = false;
    green.effects &= kiaiBit;
    if (beatField >= 0) green.setSpeed(1);
    return green;
}

bool TimingPoint::soundsLike(const TimingPoint& other) const {
    return sampleSet == other.sampleSet && sampleIndex == other.sampleIndex && volume == other.volume &&
           isKiai() == other.isKiai();
}

bool isSameSpeed(double a, double b) {
    return float(100 / a) == float(100 / b);
}

TimingLine parseTimingPoint(std::string_view text, const TimingDefaults& defaults) {
    TimingLine line{.point = {.sampleSet = defaults.sampleSet, .volume = defaults.volume}};
    line.flaw = readTimingPoint(line.point, text, defaults.timeShift);
    return line;
}

std::string timingText(const TimingPoint& point, std::string_view old, const TimingDefaults& defaults) {
    const auto before = fieldValues(parseTimingPoint(old, defaults).point, defaults.timeShift);
    const auto after = fieldValues(point, defaults.timeShift);
    std::size_t needed = after.size();
    while (!old.empty() && needed > 0 && before[needed - 1] == after[needed - 1]) --needed;

    Cells cells(old);
    for (std::size_t i = 0; i < needed; ++i) {
        if (i >= cells.size() || before[i] != after[i]) cells.set(i, numberText(after[i], i == 0 ? 6 : 12));
    }
    return cells.text();
}

} // namespace tactus::osu
