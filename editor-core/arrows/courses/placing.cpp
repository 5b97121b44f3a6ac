#include "editor-core/arrows/courses/placing.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/arrows/courses/numbers.h"

namespace tactus::arrows::courses {
namespace {

/// The last that starts before `time`, or else the first.
TimeIndex::Iterator lastCourseBefore(const Level& level, Seconds time) {
    const auto next = level.courses().lowerBound({level.writtenBeatAt(time)});
    return next == level.courses().begin() ? next : std::prev(next);
}

Spec specOf(const Level& level, const Event& event, Seconds length) {
    const double beat = level.gridBeatOf(event.beat).value;
    const auto drawnSeed = [&] {
        return std::uint64_t(Draws(level.circumstances().seed, event.beat).below(mostSeed)) + 1;
    };
    return {.game = event.challenge->course,
            .length = length,
            .difficulty = difficultyOf(event),
            .seed = event.seed > 0 ? std::uint64_t(event.seed) : drawnSeed(),
            .beatLength = level.beatLength(),
            .firstBeat = level.beatLength() * (std::ceil(beat) - beat)};
}

} // namespace

int PlacedCourse::ticksBy(Seconds time) const {
    return int(std::clamp((time - span.start).value * ticksPerSecond + 1e-6, 0.0, double(spec.ticks())));
}

std::optional<PlacedCourse> courseIn(const Level& level, TimeSpan span) {
    if (level.courses().empty()) return std::nullopt;
    for (auto line = lastCourseBefore(level, span.start); line != level.courses().end();) {
        const Seconds start = level.timeOf(line->time);
        if (start + instant >= span.end) break;
        const Event& event = level.event(line->id);
        const auto next = std::next(line);
        const Seconds room = next == level.courses().end() ? longest : level.timeOf(next->time) - start;
        if (room + instant < shortest) {
            // A crowd is passed in one hop.
            const auto last = lastCourseBefore(level, start + shortest - instant);
            line = *last < *next ? next : last;
            continue;
        }
        const Seconds written = level.durationOf(event);
        const Seconds length = room + instant < written ? std::max(room, shortest) : written;
        if (event.beat >= 0 && start + length > span.start + instant)
            return PlacedCourse{line->id, {start, start + length}, specOf(level, event, length)};
        line = next;
    }
    return std::nullopt;
}

std::vector<PlacedCourse> coursesIn(const Level& level, TimeSpan span) {
    std::vector<PlacedCourse> all;
    for (auto course = courseIn(level, span); course; course = courseIn(level, {course->span.end, span.end}))
        all.push_back(*course);
    return all;
}

std::optional<PlacedCourse> courseOver(const Level& level, const Event& event) {
    if (level.courses().empty()) return std::nullopt;
    const double wait = event.kind == EventKind::Arrow ? catchesOf(event.type).first.count : 0;
    return courseIn(level,
                    {level.timeOf(event.beat + wait), level.timeOf(event.beat) + level.durationOf(event)});
}

std::unique_ptr<Level> endlessLevel(const Game& game, std::uint64_t seed) {
    const Numbers& numbers = sharedNumbers();
    std::string text = fmt::format("# BPM: {}\n\n", numbers["endless.bpm"]);
    int beats = int(numbers["endless.beats"]);
    const int growth = int(numbers["endless.growth"]);
    const int mostBeatsInRound = int(numbers["endless.most_beats"]);
    constexpr int rounds = 1000;
    for (int round = 1, beat = 0; round <= rounds; ++round) {
        text += fmt::format("{},obstacle,{},{},{}\n", beat, beats, std::min(round, hardest), game.name);
        beat += beats;
        if (round >= hardest) beats = std::min(beats + growth, mostBeatsInRound);
    }
    auto level = std::make_unique<Level>(*Document::fromBytes(std::move(text)));
    level->setCircumstances({.seed = seed});
    return level;
}

} // namespace tactus::arrows::courses
