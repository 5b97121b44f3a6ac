#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/arrows/event_edits.h"
#include "editor-core/arrows/game/dues.h"
#include "editor-core/arrows/taste/measures.h"
#include "editor-core/document/rating.h"
#include "editor-core/editing/edits.h"

#include <cmath>

// How hard a level is. docs/difficulty.md explains the weights.
namespace tactus::arrows {
namespace {

/// By the eighths of a turn from the catch before.
constexpr std::array turnWeights{1.0, 1.4, 1.7, 1.9, 2.1};
/// In the order of `ArrowType`.
constexpr std::array typeWeights{1.0, 1.1, 1.3, 1.15, 1.2, 1.4, 1.35};
constexpr double weightInChallenge = 1.5;

struct Effort {
    Seconds time;
    double weight = 0;
};

void addCatchEfforts(const Level& level, std::vector<Effort>& efforts) {
    const std::vector<Due> dues = duesIn(level, allTime);
    const Due* last = nullptr;
    for (const Due& due : dues) {
        const int turn = last != nullptr ? eighthsBetween(last->arrow.direction, due.arrow.direction) : 0;
        const bool isTwin = last != nullptr && turn == 0 && due.time - last->time < oneInstant;
        last = &due;
        if (isTwin) continue;
        const double haste =
            std::sqrt(std::clamp(due.arrow.speed, leastTypedSpeed, mostTypedSpeed) / usualSpeed);
        efforts.push_back({due.time, turnWeights[turn] * typeWeights[std::size_t(due.arrow.type)] * haste});
    }
}

/// One for each second in which some challenge runs. Catches in that time weigh more.
void addChallengeEfforts(const Level& level, std::vector<Effort>& efforts) {
    const std::size_t catchCount = efforts.size();
    std::size_t next = 0;
    Seconds dodge;
    for (const TimedLine& line : level.blocks()) {
        const Challenge* challenge = level.challengeOf(level.event(line.id));
        if (challenge == nullptr || line.time < 0) continue;
        const Seconds start = level.timeOf(line.time);
        const Seconds end = start + level.durationOf(level.event(line.id));
        const int stage =
            challenge->course != nullptr ? courses::difficultyOf(level.event(line.id)) : challenge->stage;
        for (dodge = std::max(dodge, start); dodge < end; dodge = dodge + Seconds{1})
            efforts.push_back({dodge, 1.5 + 0.5 * stage});
        for (; next < catchCount && efforts[next].time + oneInstant < end; ++next) {
            if (efforts[next].time > start + oneInstant) efforts[next].weight *= weightInChallenge;
        }
    }
    std::ranges::inplace_merge(efforts, efforts.begin() + std::ptrdiff_t(catchCount), {}, &Effort::time);
}

} // namespace

Rating Level::rating(std::string_view /*mods*/) const {
    std::vector<Effort> efforts;
    addCatchEfforts(*this, efforts);
    addChallengeEfforts(*this, efforts);
    StrainMeter meter;
    // A section holds its end and not its start, but an arrow at 0 s belongs to the song.
    for (const Effort& effort : efforts) meter.add((effort.time + instant).milliseconds(), effort.weight);
    return meter.rating([](double meanPeak) { return meanPeak; });
}

} // namespace tactus::arrows
