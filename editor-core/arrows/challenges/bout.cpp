#include "editor-core/arrows/challenges/bout.h"

#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/courses/placing.h"

#include <cmath>

namespace tactus::arrows {
namespace {

/// Longer than any jump.
constexpr Seconds landing{1.5};
/// A chain is cut at a multiple of this if it has run for as long. No built-in challenge does alone.
constexpr Seconds longChain{32};
/// It is also cut at a multiple of this, if more than `crowd` challenges began since the last.
constexpr Seconds page{8};
constexpr std::ptrdiff_t crowd = 8;
constexpr std::size_t mostInBout = 96;

std::optional<PlacedChallenge> placed(const Level& level, const TimedLine& line) {
    const Challenge* row = level.challengeOf(level.event(line.id));
    if (row == nullptr || line.time < 0 || row->course != nullptr ||
        courses::courseOver(level, level.event(line.id)))
        return std::nullopt;
    const Seconds start = level.timeOf(line.time);
    return PlacedChallenge{line.id, line.time, {start, start + row->length}, row};
}

Seconds startOf(const PlacedChallenge& challenge) {
    return challenge.span.start;
}

struct Chain {
    TimeSpan span;
    std::vector<PlacedChallenge> challenges;

    bool isCutAt(Seconds time) const {
        if (std::fmod(time.value, longChain.value) == 0 && span.start <= time - longChain) return true;
        return std::ranges::lower_bound(challenges, time, {}, startOf) -
                   std::ranges::lower_bound(challenges, time - page, {}, startOf) >
               crowd;
    }
};

/// As much of the chain that holds `time`, or else of the next, as can decide the cuts around it.
Chain chainFrom(const Level& level, Seconds time) {
    const Seconds earliest = time - longChain * 2 - level.challengeTable().longest() - landing;
    Chain chain;
    for (const TimedLine& line : std::ranges::subrange(
             level.blocks().lowerBound({level.writtenBeatAt(earliest)}), level.blocks().end())) {
        const bool isFound = !chain.challenges.empty() && chain.span.end > time;
        if (isFound && level.timeOf(line.time) >=
                           std::min(chain.span.end, std::max(time, chain.span.start) + longChain * 2))
            break;
        const std::optional<PlacedChallenge> challenge = placed(level, line);
        if (!challenge || challenge->row->steering.mode == Steering::Mode::None) continue;
        if (chain.challenges.empty() || challenge->span.start >= chain.span.end) chain = {challenge->span};
        chain.span.end = std::max(chain.span.end, challenge->span.end + landing);
        chain.challenges.push_back(*challenge);
    }
    return chain;
}

std::vector<Stretch> stretchesOf(const Bout& bout) {
    std::vector<Seconds> changes{bout.span.start};
    for (const PlacedChallenge& challenge : bout.challenges)
        changes.insert(changes.end(), {challenge.span.start, challenge.span.end});
    std::ranges::sort(changes);
    std::vector<Stretch> stretches;
    const PlacedChallenge* last = nullptr;
    for (const Seconds time : changes) {
        if (time < bout.span.start || time >= bout.span.end) continue;
        const PlacedChallenge* newest = nullptr;
        for (const PlacedChallenge& challenge : bout.challenges) {
            if (challenge.span.start <= time && time < challenge.span.end) newest = &challenge;
        }
        if (std::exchange(last, newest) == newest && !stretches.empty()) continue;
        const bool hasLanes = newest != nullptr && newest->row->steering.lanes > 0;
        stretches.push_back({time, newest != nullptr ? newest->row : nullptr,
                             hasLanes && (stretches.empty() || newest->span.start == time)});
    }
    return stretches;
}

} // namespace

Steering Bout::steeringAt(Seconds time) const {
    const auto next = std::ranges::upper_bound(stretches, time, {}, &Stretch::start);
    return next == stretches.begin() ? Steering{} : std::prev(next)->steering();
}

std::optional<Bout> boutFrom(const Level& level, Seconds time) {
    const Chain chain = chainFrom(level, time);
    if (chain.challenges.empty() || chain.span.end <= time) return std::nullopt;
    const Seconds pageStart = page * std::floor(std::max(time, chain.span.start) / page);
    TimeSpan span{pageStart, pageStart + page};
    while (span.start > chain.span.start && !chain.isCutAt(span.start)) span.start = span.start - page;
    while (span.end < chain.span.end && !chain.isCutAt(span.end)) span.end = span.end + page;

    Bout bout{.span = {std::max(span.start, chain.span.start), std::min(span.end, chain.span.end)}};
    for (const PlacedChallenge& challenge : chain.challenges) {
        if (challenge.span.start >= bout.span.end || bout.challenges.size() == mostInBout) break;
        if (challenge.span.end > bout.span.start) bout.challenges.push_back(challenge);
    }
    bout.stretches = stretchesOf(bout);
    bout.seed = level.circumstances().seed;
    return bout;
}

std::vector<PlacedChallenge> challengesAt(const Level& level, Seconds time) {
    std::vector<PlacedChallenge> running;
    for (const TimedLine& line :
         between(level.blocks(), level.writtenBeatAt(time - level.challengeTable().longest()),
                 level.writtenBeatAt(time + instant))) {
        const std::optional<PlacedChallenge> challenge = placed(level, line);
        if (challenge && time < challenge->span.end) running.push_back(*challenge);
    }
    return running;
}

} // namespace tactus::arrows
