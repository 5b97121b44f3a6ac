#include "editor-core/arrows/patterns/pattern_edits.h"

#include "editor-core/document/text.h"

namespace tactus::arrows {
namespace {

Result<Edit> addArrows(const Level& level, const std::vector<Event>& arrows) {
    if (arrows.empty()) return Edit{.selection = Selection{}};
    std::string text;
    for (const Event& arrow : arrows) text += eventText(arrow) + '\n';
    return level.paste(text, level.gridBeatOf(std::ranges::min(arrows, {}, &Event::beat).beat));
}

void fillBlock(const Event& block, const Pattern& pattern, std::vector<Event>& arrows) {
    const int period = pattern.shape.length;
    for (int start = 0; start < block.length && arrows.size() <= mostLines; start += period) {
        const double end = block.beat + std::min(start + period, block.length);
        for (const Event& arrow : arrowsOf(pattern, block.beat + start, block.speed)) {
            if (period == block.length || (block.beat + start <= arrow.beat && arrow.beat < end))
                arrows.push_back(arrow);
        }
    }
}

} // namespace

Result<Edit> stamp(const Level& level, const Pattern& pattern, Beat at, double speed) {
    if (pattern.arrows.empty()) return failure("{} has no arrows.", excerpt(pattern.name));
    return addArrows(level, arrowsOf(pattern, level.writtenBeatOf(at), speed));
}

Pattern flipped(Pattern pattern, bool isMirrored, bool isReversed) {
    if (pattern.arrows.empty()) return pattern;
    const double ends = pattern.arrows.front().beat + pattern.arrows.back().beat;
    for (auto& [beat, direction] : pattern.arrows) {
        if (isMirrored) direction = turned(direction, -2 * int(direction));
        if (isReversed) beat = ends - beat;
    }
    if (isReversed) std::ranges::reverse(pattern.arrows);
    return pattern;
}

std::vector<const Pattern*> byFit(std::vector<const Pattern*> patterns, Shape shape) {
    std::ranges::stable_sort(patterns, {}, [&](const Pattern* pattern) {
        const auto [type, length] = pattern->shape;
        return std::tuple(type != shape.type, std::abs(length - shape.length), -length);
    });
    return patterns;
}

Result<> bake(Transaction& transaction, const BakingChoice& choose) {
    const auto& level = static_cast<const Level&>(transaction.chart());
    std::vector<Event> arrows;
    std::vector<LineId> baked;
    for (const LineId id : transaction.selection()) {
        const Event& block = level.event(id);
        const Pattern* pattern = block.kind == EventKind::Pattern ? choose(block) : nullptr;
        if (pattern == nullptr) continue;
        fillBlock(block, *pattern, arrows);
        if (arrows.size() > mostLines) return failure("A level can have at most {} lines.", mostLines);
        baked.push_back(id);
    }
    return addArrows(level, arrows).map([&](Edit edit) {
        transaction.apply(std::move(edit));
        transaction.apply(level.remove(Selection(std::move(baked))));
    });
}

Result<Pattern> patternFrom(const Level& level, const Selection& events) {
    Pattern pattern;
    double start = mostBeats;
    double blocksEnd = -mostBeats;
    const auto add = [&](double written, Direction side) {
        pattern.arrows.push_back({level.gridBeatOf(written).value, side});
        start = std::min(start, std::floor(pattern.arrows.back().beat));
    };
    for (const LineId id : events) {
        const Event& event = level.event(id);
        if (event.kind == EventKind::Pattern) {
            for (const Event& arrow : arrowsOf(level, event)) add(arrow.beat, arrow.direction);
            start = std::min(start, std::floor(level.spanOf(id).start.value));
            blocksEnd = std::max(blocksEnd, level.spanOf(id).end.value);
        } else if (event.kind == EventKind::Arrow && !event.hasUnknownName() &&
                   event.type != ArrowType::Inverse) {
            const Catches catches = catchesOf(event.type);
            add(event.beat + catches.first.count, event.direction);
            if (catches.second) add(event.beat + catches.second->count, event.direction);
        }
        if (pattern.arrows.size() > mostPatternArrows)
            return failure("A pattern can have at most {} arrows.", mostPatternArrows);
    }
    if (pattern.arrows.empty()) return failure("Select the arrows that the pattern is to have.");

    const auto order = [](const PatternArrow& arrow) { return std::pair(arrow.beat, arrow.direction); };
    std::ranges::sort(pattern.arrows, {}, order);
    pattern.arrows.erase(std::ranges::unique(pattern.arrows).begin(), pattern.arrows.end());
    for (PatternArrow& arrow : pattern.arrows) arrow.beat -= start;

    // An arrow on the end beat would collide with a block that follows.
    const double length = std::max(std::floor(pattern.arrows.back().beat) + 1, std::ceil(blocksEnd - start));
    if (length > longestPattern) return failure("A pattern can last at most {} beats.", longestPattern);
    const double arrowsPerBeat = double(pattern.arrows.size()) / length;
    pattern.shape = {arrowsPerBeat <= 1.25 ? PatternType::Easy
                     : arrowsPerBeat <= 2  ? PatternType::Normal
                                           : PatternType::Hard,
                     int(length)};
    return pattern;
}

} // namespace tactus::arrows
