#include "editor-core/arrows/patterns/blocks.h"

#include "editor-core/arrows/patterns/library.h"
#include "editor-core/document/text.h"
#include "editor-core/runtime/draws.h"

namespace tactus::arrows {
namespace {

Event plainArrow(const PatternArrow& arrow, double start, double speed) {
    return {
        .beat = start + arrow.beat, .speed = speed, .kind = EventKind::Arrow, .direction = arrow.direction};
}

/// The block's key among the circumstances' picks. The value there is a pattern's name.
std::string pickKey(const Event& block) {
    return fmt::format("{},pattern,{},{}", numberText(block.beat), nameOf(block.patternType), block.length);
}

} // namespace

Pick pickOf(const Level& level, const Event& block) {
    if (block.kind != EventKind::Pattern) return {};
    Pick pick{level.patterns().candidatesFor(shapeOf(block))};
    if (pick.candidates.empty()) return pick;
    pick.isStandIn = level.patterns().hasStandInsFor(shapeOf(block));

    const Circumstances& circumstances = level.circumstances();
    pick.index = std::size_t(Draws(circumstances.seed, block.beat).below(int(pick.candidates.size())));
    pick.drawn = pick.index;
    if (circumstances.picks.empty()) return pick;
    const auto choice = circumstances.picks.find(pickKey(block));
    if (choice == circumstances.picks.end()) return pick;
    const auto chosen = std::ranges::find(pick.candidates, choice->second, &Pattern::name);
    if (chosen != pick.candidates.end()) pick.index = std::size_t(chosen - pick.candidates.begin());
    return pick;
}

Circumstances withPicks(const Level& level, const Selection& events,
                        const std::function<std::size_t(const Pick&)>& choose) {
    Circumstances changed = level.circumstances();
    for (const LineId id : events) {
        const Pick pick = pickOf(level, level.event(id));
        if (pick.candidates.empty()) continue;
        const std::size_t index = choose(pick) % pick.candidates.size();
        if (index == pick.drawn)
            changed.picks.erase(pickKey(level.event(id)));
        else
            changed.picks[pickKey(level.event(id))] = pick.candidates[index].name;
    }
    return changed;
}

std::vector<Event> arrowsOf(const Pattern& pattern, double beat, double speed) {
    std::vector<Event> arrows;
    arrows.reserve(pattern.arrows.size());
    for (const PatternArrow& arrow : pattern.arrows) arrows.push_back(plainArrow(arrow, beat, speed));
    return arrows;
}

std::vector<Event> arrowsOf(const Level& level, const Event& block) {
    const Pattern* pattern = pickOf(level, block).pattern();
    return pattern != nullptr ? arrowsOf(*pattern, block.beat, block.speed) : std::vector<Event>{};
}

std::vector<BlockArrow> blockArrowsIn(const Level& level, double from, double to, std::size_t enough) {
    std::vector<BlockArrow> found;
    const double overhang = level.patterns().overhang();
    const double earliest = from - level.writtenBeatAt(level.longestBlock()) - overhang;
    for (const TimedLine& line : between(level.blocks(), earliest, to + overhang)) {
        if (found.size() >= enough) break;
        const Event& block = level.event(line.id);
        if (block.beat + block.length + overhang < from) continue;
        const Pattern* pattern = pickOf(level, block).pattern();
        if (pattern == nullptr) continue;
        for (const PatternArrow& arrow : pattern->arrows) {
            const Event placed = plainArrow(arrow, block.beat, block.speed);
            if (from <= placed.beat && placed.beat <= to) found.push_back({line.id, placed});
        }
    }
    return found;
}

} // namespace tactus::arrows
