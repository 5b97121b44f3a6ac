#include "editor-core/arrows/taste/breaches.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/flight.h"
#include "editor-core/arrows/game/dues.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/taste/measures.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"

#include <set>

namespace tactus::arrows {
namespace {

/// A longer silence ends a run.
constexpr Seconds longestPauseInRun{2};

class Critic {
public:
    Critic(const Level& level, const Preset& preset, std::vector<Problem>& problems)
        : m_level(level), m_preset(preset), m_problems(problems), m_dues(duesIn(level, allTime)),
          m_unit(preset.unitLength(level.beatLength())) {}

    void checkGaps() {
        const Due* last = nullptr;
        for (const Due& due : m_dues) {
            if (due.isInverse()) continue;
            const Due* before = std::exchange(last, isGuess(due) ? nullptr : &due);
            if (before == nullptr || last == nullptr) continue;
            const int turn = eighthsBetween(before->arrow.direction, due.arrow.direction);
            const Seconds gap = due.time - before->time;
            // Catches at one instant are duplicates or clashes, which have checks of their own.
            if (gap <= oneInstant || !fallsShort(gap, Limit(turn))) continue;
            const std::string move =
                turn == 0 ? fmt::format("The repeat from {}", nameOf(due.arrow.direction))
                          : fmt::format("The {}° turn from {} to {}", turn * 45,
                                        nameOf(before->arrow.direction), nameOf(due.arrow.direction));
            warn(due.line, due.time, "short-gap",
                 fmt::format("{} for {} gets {}", move, placeOf(due), shortfall(gap, Limit(turn))));
        }
    }

    void checkRuns() {
        const std::optional<double> most = m_preset[Limit::LongestRun];
        if (!most) return;
        for (std::size_t next = 0; next < m_dues.size();) {
            const Due& first = m_dues[next];
            const Due* excess = nullptr;
            int count = 1;
            for (++next; next < m_dues.size() && continuesRun(m_dues[next - 1], m_dues[next]); ++next) {
                if (m_dues[next].time - m_dues[next - 1].time <= oneInstant) continue;
                if (++count > *most && excess == nullptr) excess = &m_dues[next];
            }
            if (excess == nullptr) continue;
            warn(
                excess->line, excess->time, "long-run",
                fmt::format("{} catches in a row come from {}, from beat {} to {}: {} more than the {} of {}",
                            count, nameOf(first.arrow.direction), beatOf(first.time),
                            beatOf(m_dues[next - 1].time), count - *most, *most, presetName()));
        }
    }

    void checkRests() {
        // Of the challenges begun so far, the one that ends last.
        const Challenge* running = nullptr;
        Seconds end;
        for (const TimedLine& line : m_level.blocks()) {
            const Challenge* challenge = m_level.challengeOf(m_level.event(line.id));
            if (challenge == nullptr) continue;
            const Seconds start = m_level.timeOf(line.time);
            checkRestAfter(running, end, start);
            checkRestBefore(line.id, start);
            const Seconds length = m_level.durationOf(m_level.event(line.id));
            const bool lengthIsKnown = challenge->certainty != Challenge::Certainty::Unknown;
            if (running != nullptr && end > start + (lengthIsKnown ? length : Seconds{})) continue;
            running = lengthIsKnown ? challenge : nullptr;
            end = start + length;
        }
        checkRestAfter(running, end, allTime.end);
    }

    /// An arrow overtakes one that appears before it and arrives after it.
    void checkOvertaking() {
        // Of the arrows that arrive later, the first to appear from each side.
        std::array<const Due*, 8> earliest{};
        std::size_t known = m_dues.size();
        for (const Due& due : m_dues | std::views::reverse) {
            for (; m_dues[known - 1].time > due.time + oneInstant; --known) {
                const Due& later = m_dues[known - 1];
                const Due*& first = earliest[std::size_t(later.arrow.direction)];
                if (fliesStraightIn(later)) first = firstToAppear(first, &later);
            }
            if (!fliesStraightIn(due)) continue;
            const Due* elsewhere = nullptr;
            for (const Due* other : earliest) {
                if (other != nullptr && other->arrow.direction != due.arrow.direction)
                    elsewhere = firstToAppear(elsewhere, other);
            }
            checkOvertaken(due, earliest[std::size_t(due.arrow.direction)], Limit::OvertakeSameSide);
            checkOvertaken(due, elsewhere, Limit::OvertakeOtherSide);
        }
    }

private:
    /// A stand-in's arrows are not those that the game will send.
    bool isGuess(const Due& due) const { return pickOf(m_level, m_level.event(due.line)).isStandIn; }

    bool continuesRun(const Due& last, const Due& due) const {
        return last.arrow.direction == due.arrow.direction &&
               due.time - last.time <= longestPauseInRun + instant && !last.isInverse() && !due.isInverse() &&
               !isGuess(last) && !isGuess(due);
    }

    /// A delayed arrow waits to be passed, whatever its speed.
    bool fliesStraightIn(const Due& due) const {
        return !due.isSecond && due.arrow.type != ArrowType::Delayed && !isGuess(due);
    }

    Seconds appearanceOf(const Due& due) const { return flightOf(due.arrow, m_level.beatLength()).start; }

    const Due* firstToAppear(const Due* sofar, const Due* other) const {
        return sofar == nullptr || appearanceOf(*other) < appearanceOf(*sofar) ? other : sofar;
    }

    void checkRestBefore(LineId challenge, Seconds start) {
        const auto after = std::ranges::upper_bound(m_dues, start + oneInstant, {}, &Due::time);
        if (after == m_dues.begin()) return;
        const Due& last = *std::prev(after);
        const Seconds rest = std::max(Seconds{}, start - last.time);
        if (isGuess(last) || !fallsShort(rest, Limit::RestBefore)) return;
        warn(challenge, start, "rest-before-challenge",
             fmt::format("The rest from {} to this challenge is {}", placeOf(last),
                         shortfall(rest, Limit::RestBefore)));
    }

    void checkRestAfter(const Challenge* challenge, Seconds end, Seconds nextChallenge) {
        const auto found = std::ranges::lower_bound(m_dues, end - oneInstant, {}, &Due::time);
        if (challenge == nullptr || found == m_dues.end() || found->time > nextChallenge + oneInstant) return;
        const Due& next = *found;
        const Seconds rest = std::max(Seconds{}, next.time - end);
        if (isGuess(next) || !fallsShort(rest, Limit::RestAfter)) return;
        warn(next.line, next.time, "rest-after-challenge",
             fmt::format("The rest from the end of {} to {} is {}{}", challenge->name, placeOf(next),
                         challenge->certainty == Challenge::Certainty::Exact ? "" : "about ",
                         shortfall(rest, Limit::RestAfter)));
    }

    void checkOvertaken(const Due& due, const Due* slow, Limit limit) {
        if (slow == nullptr || !m_preset[limit]) return;
        const Seconds headStart = appearanceOf(due) - appearanceOf(*slow);
        const Seconds allowed = m_unit * *m_preset[limit];
        if (headStart <= allowed + slack() || !m_overtaken.insert(slow).second) return;
        warn(due.line, due.time, "overtaking",
             fmt::format("At speed {}, {} overtakes {} from {} at speed {}. That had a head start of {}: {}",
                         numberText(due.arrow.speed), placeOf(due), placeOf(*slow),
                         nameOf(slow->arrow.direction), numberText(slow->arrow.speed), lengthText(headStart),
                         allowed == Seconds{}
                             ? presetName() + " allows none"
                             : fmt::format("{} more than the {} of {}", lengthText(headStart - allowed),
                                           lengthText(allowed), presetName())));
    }

    /// Half of the last digit that a message shows, so that 167 ms allows a quarter beat at 90 BPM.
    Seconds slack() const { return m_unit * (m_preset.countsBeats ? 0.0005 : 0.5); }

    bool fallsShort(Seconds length, Limit limit) const {
        return m_preset[limit] && length + slack() < m_unit * *m_preset[limit];
    }

    std::string shortfall(Seconds length, Limit limit) const {
        const Seconds least = m_unit * m_preset[limit].value_or(0);
        return fmt::format("{}: {} less than the {} of {}", lengthText(length), lengthText(least - length),
                           lengthText(least), presetName());
    }

    std::string lengthText(Seconds length) const {
        const std::string number = numberText(length / m_unit, m_preset.countsBeats ? 3 : 0);
        return fmt::format("{} {}", number, m_preset.countsBeats && number == "1" ? "beat" : m_preset.unit());
    }

    std::string presetName() const { return "preset " + excerpt(m_preset.name); }
    std::string beatOf(Seconds time) const { return numberText(m_level.tempo().beatAt(time).value, 3); }

    std::string placeOf(const Due& due) const {
        const Pattern* pattern = pickOf(m_level, m_level.event(due.line)).pattern();
        return fmt::format("the {} at beat {}{}", due.isSecond ? "return" : "arrow", beatOf(due.time),
                           pattern != nullptr ? fmt::format(" (pattern {})", excerpt(pattern->name)) : "");
    }

    void warn(LineId line, Seconds time, std::string_view rule, std::string message) {
        if (m_warned.emplace(line, rule).second)
            m_problems.push_back({line, time, Severity::Warning, rule, std::move(message)});
    }

    const Level& m_level;
    const Preset& m_preset;
    std::vector<Problem>& m_problems;
    std::vector<Due> m_dues;
    Seconds m_unit;
    std::set<std::pair<LineId, std::string_view>> m_warned;
    /// One slow arrow is one warning, however many pass it.
    std::set<const Due*> m_overtaken;
};

} // namespace

void checkTaste(const Level& level, const Preset& preset, std::vector<Problem>& problems) {
    Critic critic(level, preset, problems);
    critic.checkGaps();
    critic.checkRuns();
    critic.checkRests();
    critic.checkOvertaking();
}

} // namespace tactus::arrows
