#include "editor-core/arrows/game/proof.h"

#include "editor-core/arrows/game/rush.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/document/text.h"

#include <set>

namespace tactus::arrows {
namespace {

std::string gridBeatText(const Level& level, Seconds time) {
    return numberText(level.tempo().beatAt(time).value, 3);
}

bool conflict(const Due& a, const Due& b) {
    if (a.isInverse() && b.isInverse()) return false;
    return (a.arrow.direction == b.arrow.direction) == (a.isInverse() || b.isInverse());
}

/// The nearest catch that needs the paddle elsewhere, or else the nearest of all.
const Due& rivalOf(std::span<const Due> dues, std::size_t index) {
    constexpr std::size_t neighbours = 8;
    const Due& due = dues[index];
    const auto near = dues.first(std::min(dues.size(), index + neighbours + 1))
                          .subspan(index - std::min(index, neighbours));
    return *std::ranges::min_element(near, {}, [&](const Due& other) {
        const double gap = std::abs((other.time - due.time).value);
        return std::tuple(&other == &due, gap > turnLead.value || !conflict(due, other), gap);
    });
}

void reportClash(const Level& level, const Due& due, const Due& rival, std::vector<Problem>& problems) {
    const auto needOf = [](const Due& one) {
        return fmt::format("{} {}", one.isInverse() ? "not face" : "face", nameOf(one.arrow.direction));
    };
    const auto isPicked = [&](const Due& one) { return level.event(one.line).kind == EventKind::Pattern; };
    const auto isStandIn = [&](const Due& one) { return pickOf(level, level.event(one.line)).isStandIn; };
    const double gap = std::abs((rival.time - due.time).milliseconds());
    Problem problem{
        due.line, due.time, isStandIn(due) || isStandIn(rival) ? Severity::Warning : Severity::Error,
        "two-directions",
        fmt::format(
            "At beat {} the player must {} for this {} and {} for the one written at beat {} (line {})",
            gridBeatText(level, due.time), needOf(due), isPicked(due) ? "block's pattern" : "arrow",
            needOf(rival), gridBeatText(level, level.timeOf(level.event(rival.line).beat)),
            level.document().lineNumber(rival.line))};
    if (gap > 1) {
        problem.rule = "too-fast";
        problem.message += fmt::format(", {} ms {}: the paddle cannot turn in time", numberText(gap, 0),
                                       rival.time < due.time ? "earlier" : "later");
    } else if (isPicked(due) || isPicked(rival)) {
        // The checks of blocks report this, and for every pattern that the block may get.
        return;
    }
    problems.push_back(std::move(problem));
}

/// No route ever costs a catch, so the turns alone decide, and no challenge need be laid out.
void checkTurns(const Level& level, std::vector<Problem>& problems) {
    const std::vector<Due> dues = duesIn(level, {{}, endOfPlay});
    const std::vector<Turn> turns = turnsFor(dues, level.laneCount());
    Paddle paddle(level.laneCount());
    auto turn = turns.begin();
    std::vector<bool> reported(std::size_t(level.document().firstUnusedId()));
    for (std::size_t i = 0; i < dues.size(); ++i) {
        const Due& due = dues[i];
        for (; turn != turns.end() && turn->time < due.time; ++turn) paddle.face(turn->side, turn->time);
        if (paddle.covers(due.arrow.direction, due.time) != due.isInverse() ||
            reported[std::size_t(due.line)])
            continue;
        reported[std::size_t(due.line)] = true;
        reportClash(level, due, rivalOf(dues, i), problems);
    }
}

void checkHazards(const Level& level, const Bout& bout, std::vector<Problem>& problems) {
    const Conditions conditions{.start = bout.span.start, .end = bout.span.end, .noFail = true};
    Rush play(borrowed(level), conditions);
    playUpTo(play, level.autoplay(conditions), bout.span.end);
    std::set<LineId> reported;
    for (const auto& [time, kind, line] : play.judgements()) {
        if (kind != Judgement::Kind::Damage || !reported.insert(line).second) continue;
        problems.push_back(
            {line, time, Severity::Error, "unavoidable-hazard",
             fmt::format(
                 "With seed {}, a player who catches the arrows cannot also avoid its hazard at beat {}",
                 level.circumstances().seed, gridBeatText(level, time))});
    }
}

} // namespace

void checkPerfectPlay(const Level& level, std::vector<Problem>& problems) {
    checkTurns(level, problems);
    // Only the game's own hazards can be unavoidable. This many bouts of them are over an hour.
    constexpr int mostProven = 200;
    int proven = 0;
    Seconds provenUntil;
    for (const TimedLine& line : level.blocks()) {
        const Challenge* row = level.challengeOf(level.event(line.id));
        if (row == nullptr || !row->isFaithful || row->steering.mode == Steering::Mode::None) continue;
        const Seconds start = level.timeOf(line.time);
        while (provenUntil < start + row->length) {
            if (++proven > mostProven) {
                problems.push_back(
                    {line.id, start, Severity::Warning, "unproven",
                     "There are too many challenges to try: from here on, none is proven clearable"});
                return;
            }
            const std::optional<Bout> bout = boutFrom(level, std::max(provenUntil, start));
            if (!bout) return;
            checkHazards(level, *bout, problems);
            provenUntil = bout->span.end;
        }
    }
}

} // namespace tactus::arrows
