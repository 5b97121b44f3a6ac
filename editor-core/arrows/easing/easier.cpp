#include "editor-core/arrows/easing/easier.h"

#include "editor-core/arrows/event_edits.h"
#include "editor-core/arrows/game/dues.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/document/rating.h"
#include "editor-core/editing/edits.h"
#include "editor-core/editing/thinning.h"

#include <cmath>
#include <map>

namespace tactus::arrows {
namespace {

/// At this share or less, arrows that trick the player are made plain.
constexpr double plainShare = 0.5;

/// Whether the block has patterns, and none of them could meet a catch that thinning cannot take away.
bool fitsAlone(const Level& level, const Event& block, bool mayStandIn) {
    const auto isOtherBlock = [&](const TimedLine& line) {
        return line.time != block.beat && level.event(line.id).kind == EventKind::Pattern;
    };
    const auto isClear = [&](const Event& arrow) {
        constexpr Seconds margin{0.1};
        const Seconds time = level.timeOf(arrow.beat);
        const auto clashes = [&](const Due& due) {
            const Event& sender = level.event(due.line);
            return sender.kind == EventKind::Pattern ? sender.beat != block.beat : due.isSecond;
        };
        // Whatever a later block picks may open on its first beat.
        return arrow.beat >= block.beat &&
               std::ranges::none_of(duesIn(level, {time - margin, time + margin}), clashes) &&
               std::ranges::none_of(between(level.blocks(), block.beat, level.writtenBeatAt(time + margin)),
                                    isOtherBlock);
    };
    const Pick pick = pickOf(level, block);
    return !pick.candidates.empty() && (mayStandIn || !pick.isStandIn) &&
           std::ranges::all_of(pick.candidates, [&](const Pattern& pattern) {
               return std::ranges::all_of(arrowsOf(pattern, block.beat, block.speed), isClear);
           });
}

void easeBlock(const Level& level, Event& block, double share) {
    using enum PatternType;
    const bool mayStandIn = pickOf(level, block).isStandIn;
    for (const PatternType type : {Hard, Normal, Easy}) {
        Event eased = block;
        eased.patternType = type;
        const bool isEasier =
            block.patternType == Climax || (block.patternType <= Hard && type < block.patternType);
        if (!isEasier || !fitsAlone(level, eased, mayStandIn)) continue;
        block = eased;
        if (share > plainShare) return;
    }
}

/// Every catch that is left stays at its time.
void makePlain(Event& arrow) {
    if (arrow.type == ArrowType::Disguised) arrow.type = ArrowType::FastDurable;
    if (arrow.type != ArrowType::Delayed) return;
    arrow.beat += catchesOf(arrow.type).first.count;
    arrow.type = ArrowType::Normal;
}

std::unique_ptr<Level> softened(const Level& level, double share) {
    auto soft = std::make_unique<Level>(level);
    const auto soften = [&](Event& event) {
        if (event.kind == EventKind::Challenge || event.hasUnknownName()) return;
        constexpr double slowest = 4;
        const double speed = std::round(2 * event.speed * std::lerp(0.6, 1.0, share)) / 2;
        event.speed = std::min(event.speed, std::max(speed, slowest));
        if (event.kind == EventKind::Pattern)
            easeBlock(level, event, share);
        else if (share <= plainShare)
            makePlain(event);
    };
    soft->apply(changeEvents(level, allEvents(level), soften).patch);
    return soft;
}

/// Thins a level's own arrows, by their first catches.
class ArrowThinner {
public:
    ArrowThinner(const Level& level, double share) : m_level(level) {
        const std::vector<Due> dues = duesIn(level, {{}, allTime.end});
        std::vector<Seconds> times;
        for (std::size_t i = 0; i < dues.size(); ++i) {
            const Due& due = dues[i];
            times.push_back(due.time);
            if (due.isSecond) continue;
            // A block's arrow cannot be taken out, but takes up room.
            const bool isFixed = level.event(due.line).kind != EventKind::Arrow;
            double weight = isFixed ? 100 : metricalWeight(level.tempo(), due.time);
            if (i == 0 || dues[i - 1].arrow.direction != due.arrow.direction) weight += 0.3;
            if (i + 1 == dues.size() || dues[i + 1].time - due.time > level.timeOf(1.2)) weight += 0.8;
            if (due.arrow.type != ArrowType::Normal)
                weight += due.isInverse() && share <= plainShare ? -5 : 0.5;
            m_onsets.push_back({due.time, weight});
            m_lines.push_back(isFixed ? LineId::None : due.line);
            m_busiest = std::max(m_busiest, ++m_inBar[barAt(level.tempo(), due.time)]);
        }
        m_quickGap = gapAtShare(times, 0.1);
    }

    /// The busiest bar keeps that share of its arrows, and calmer ones more.
    Selection surplus(double share) const {
        std::map<std::int64_t, int> keptInBar;
        std::vector<LineId> surplus;
        keepHeaviest(m_onsets, [&](std::size_t index, Seconds room) {
            const std::int64_t bar = barAt(m_level.tempo(), m_onsets[index].time);
            const double most = std::ceil(std::min(share * m_busiest, std::sqrt(share) * m_inBar.at(bar)));
            int& count = keptInBar[bar];
            const bool fits = room >= m_quickGap * (count == 0 ? 0.6 : 0.6 / share) && count < most;
            if (!fits && m_lines[index] != LineId::None) {
                surplus.push_back(m_lines[index]);
                return false;
            }
            ++count;
            return true;
        });
        return Selection(std::move(surplus));
    }

private:
    const Level& m_level;
    std::vector<Onset> m_onsets;
    /// `None` for a block's arrow.
    std::vector<LineId> m_lines;
    std::map<std::int64_t, int> m_inBar;
    int m_busiest = 0;
    Seconds m_quickGap;
};

} // namespace

double ratingOfArrows(const Level& level) {
    const auto isChallenge = [](const Event& event) { return event.kind == EventKind::Challenge; };
    Level arrows(level);
    arrows.apply(level.remove(eventsWhere(level, isChallenge)).patch);
    return arrows.rating({}).value;
}

Result<std::unique_ptr<Level>> easierLevel(const Level& level, double share) {
    if (level.countOf(EventKind::Arrow) + level.countOf(EventKind::Pattern) == 0)
        return failure("The level has no arrows to make easier.");
    const std::unique_ptr<Level> soft = softened(level, share);
    const ArrowThinner thinner(*soft, share);
    const auto thinnedTo = [&](int percent) {
        auto thinned = std::make_unique<Level>(*soft);
        thinned->apply(soft->remove(thinner.surplus(percent / 100.0)).patch);
        return thinned;
    };
    // Where blocks set a floor, the rest of the level is not emptied for nothing.
    constexpr int step = 5;
    const double wanted = std::max(ratingOfArrows(level) * share, ratingOfArrows(*thinnedTo(step)) * 1.15);
    int percent = 90;
    while (percent > step && ratingOfArrows(*thinnedTo(percent)) > wanted) percent -= step;
    return thinnedTo(percent);
}

} // namespace tactus::arrows
