#include "editor-core/arrows/game/dues.h"

#include "editor-core/arrows/courses/placing.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/library.h"

namespace tactus::arrows {

void addDues(const Level& level, LineId line, std::vector<Due>& dues) {
    const auto add = [&](const Event& arrow) {
        if (arrow.beat < 0 || courses::courseOver(level, arrow)) return;
        const Catches catches = catchesOf(arrow.type);
        dues.push_back({level.timeOf(arrow.beat + catches.first.count), line, arrow});
        if (catches.second)
            dues.push_back({level.timeOf(arrow.beat + catches.second->count), line, arrow, true});
    };
    const Event& event = level.event(line);
    if (event.hasUnknownName() || event.speed <= 0 || event.beat < 0) return;
    if (event.kind == EventKind::Arrow) add(event);
    if (event.kind == EventKind::Pattern) std::ranges::for_each(arrowsOf(level, event), add);
}

Seconds earliestCatch(const Level& level) {
    return level.timeOf(level.patterns().overhang());
}

std::vector<Due> duesCarriedTo(const Level& level, Seconds time) {
    std::vector<Due> dues;
    const double beat = level.writtenBeatAt(time);
    for (const TimedLine& line : between(level.events(), beat - latestCatch.count, beat)) {
        if (line.time < beat && level.event(line.id).kind == EventKind::Arrow) addDues(level, line.id, dues);
    }
    for (const TimedLine& line : between(
             level.blocks(), level.writtenBeatAt(time - level.longestBlock() - earliestCatch(level)), beat)) {
        if (line.time < beat) addDues(level, line.id, dues);
    }
    return dues;
}

std::vector<Due> duesIn(const Level& level, TimeSpan span) {
    const TimeSpan wide{span.start - instant, span.end + instant};
    std::vector<Due> dues = duesCarriedTo(level, wide.start);
    for (const TimedLine& line : between(level.events(), level.writtenBeatAt(wide.start),
                                         level.writtenBeatAt(wide.end + earliestCatch(level))))
        addDues(level, line.id, dues);
    std::erase_if(dues, [&](const Due& due) { return !wide.contains(due.time); });
    // Ties keep one order wherever the span starts.
    std::ranges::stable_sort(dues, [&](const Due& a, const Due& b) {
        if (a.time != b.time) return a.time < b.time;
        return std::pair(a.arrow.beat, level.document().line(a.line).place) <
               std::pair(b.arrow.beat, level.document().line(b.line).place);
    });
    return dues;
}

} // namespace tactus::arrows
