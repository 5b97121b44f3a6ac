#include "editor-core/catch/conversion/timing_table.h"

#include "editor-core/catch/conversion/object_table.h"
#include "editor-core/catch/conversion/playfield.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// Below a written time's last digit, above what the way through seconds and beats adds.
constexpr double timeNoise = 1e-5;

double timeOfFirstAfter(const TimeIndex& index, double time) {
    const auto next = firstAfter(index, time);
    return next == index.end() ? endOfTime : next->time;
}

} // namespace

LineId TimingTable::lineAt(double time) const {
    const auto next = firstAfter(m_order, time);
    if (next == m_order.begin()) return LineId::None;
    const TimedLine& last = *std::prev(next);
    if (!m_points[last.id].isRed) return last.id;
    // Of the lines at one time the last green counts, or else the first red.
    const auto greens = between(m_greens, last.time, last.time);
    return greens.empty() ? redLineAt(time) : greens.back().id;
}

TimingPoint TimingTable::stateAt(double time) const {
    if (const LineId line = lineAt(time); line != LineId::None) return m_points[line];
    TimingPoint state = m_points[m_order.empty() ? LineId::None : lineAt(m_order.front().time)];
    state.setSpeed(1);
    state.setKiai(false);
    return state;
}

TimingPoint TimingTable::stateUnder(double time) const {
    const auto reds = between(m_reds, time, time);
    return reds.empty() ? stateAt(std::nextafter(time, -endOfTime)) : m_points[reds.front().id];
}

bool TimingTable::setsSpeedAlone(double time) const {
    const auto greens = between(m_greens, time, time);
    return !greens.empty() && std::next(greens.begin()) == greens.end() &&
           greens.front().id != m_order.front().id &&
           m_points[greens.front().id].soundsLike(stateUnder(time));
}

LineId TimingTable::greenAt(double time) const {
    const LineId line = lineAt(time);
    return !m_points[line].isRed && m_points[line].time == time ? line : LineId::None;
}

LineId TimingTable::redLineAt(double time) const {
    if (m_reds.empty()) return LineId::None;
    const auto next = firstAfter(m_reds, time);
    return next == m_reds.begin() ? next->id : m_reds.lowerBound({std::prev(next)->time})->id;
}

double TimingTable::nextTime(double time) const {
    return timeOfFirstAfter(m_order, time);
}

double TimingTable::nextRedTime(double time) const {
    return timeOfFirstAfter(m_reds, time);
}

double TimingTable::tickNear(double time) const {
    const TimingPoint& red = redAt(time);
    const double nextRed = nextRedTime(time);
    const double beats = (time - red.time) / red.beatLength();
    // Common divisors go first, but only a fair rounding error may outrank a rare one that fits.
    for (const double tolerance : {1.0, 2.0}) {
        if (time == red.time) break;
        if (nextRed - time < tolerance) return nextRed;
        for (const double divisor : {1, 2, 4, 3, 6, 8, 12, 16, 5, 7, 9}) {
            const double tick = red.time + std::round(beats * divisor) / divisor * red.beatLength();
            if (std::abs(tick - time) < tolerance) return tick;
        }
    }
    return time;
}

double TimingTable::wholeTime(double time) const {
    const double whole =
        std::floor(std::clamp(time, -largestNumber + 100, largestNumber - 100) + 0.5 + timeNoise);
    return nextRedTime(whole) <= time + timeNoise ? whole + 1 : whole;
}

void TimingTable::remove(const Line& line) {
    const TimedLine key{m_points[line.id].time, line.place, line.id};
    m_pendingOrder.removed.push_back(key);
    (m_points[line.id].isRed ? m_pendingReds : m_pendingGreens).removed.push_back(key);
}

void TimingTable::insert(const Line& line, const TimingPoint& point) {
    const TimedLine key{point.time, line.place, line.id};
    m_points.set(line.id, point);
    m_pendingOrder.inserted.push_back(key);
    (point.isRed ? m_pendingReds : m_pendingGreens).inserted.push_back(key);
}

void TimingTable::finish() {
    m_pendingOrder.applyTo(m_order);
    m_pendingGreens.applyTo(m_greens);
    if (m_pendingReds.empty()) return;
    m_pendingReds.applyTo(m_reds);
    makeTempo();
}

void TimingTable::makeTempo() {
    std::vector<TempoSection> sections;
    const auto add = [&](const TimingPoint& red) {
        if (sections.empty() || sections.back().start < songTime(red.time))
            sections.push_back({songTime(red.time), {red.beatLength() / 1000}, red.meter});
    };
    for (const TimedLine& line : m_reds) add(m_points[line.id]);
    if (sections.empty()) add({});
    m_tempo = std::make_shared<const TempoMap>(std::move(sections));
}

} // namespace tactus::osu
