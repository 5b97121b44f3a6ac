#include "editor-core/catch/conversion/movement.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/solver.h"

#include <cmath>

// What any edit of a map can make necessary.
namespace tactus::osu {
namespace {

constexpr double restAfterObject = 200;
constexpr double shortestBreak = 650;
constexpr double shortestLeadIn = 450;

/// Opens, closes, splits and joins the breaks next to the objects whose times changed.
class BreakKeeper {
public:
    BreakKeeper(const Map& map, const Map& before)
        : m_map(map), m_before(before), m_order(map.objects().order()),
          m_leadIn(std::max(shortestLeadIn, std::round(map.playfield().fallTime.milliseconds()))) {}

    Edit follow(const Selection& changedLines) {
        for (const LineId id : changedLines) {
            // A retiming has moved the breaks itself, and an edit of a break is meant.
            const bool wasRed = m_before.roleOf(id) == LineRole::TimingPoint && m_before.timing()[id].isRed;
            const bool isBreak =
                m_before.roleOf(id) == LineRole::Break || m_map.roleOf(id) == LineRole::Break;
            if ((wasRed || isBreak) && m_before.textOf(id) != m_map.textOf(id)) return {};
            noteObject(m_before.objects()[id], m_map.objects()[id]);
        }
        std::ranges::sort(m_gapEnds);
        m_gapEnds.erase(std::unique(m_gapEnds.begin(), m_gapEnds.end()), m_gapEnds.end());
        std::vector<Break> fresh;
        for (const double end : m_gapEnds) {
            if (const std::optional<Break> pause = breakBefore(end)) fresh.push_back(*pause);
        }
        std::vector<LineId> removed;
        std::size_t reused = 0;
        for (const std::size_t index : m_affected) {
            const LineId line = m_map.breaks()[index].line;
            reused < fresh.size() ? void(fresh[reused++].line = line) : removed.push_back(line);
        }
        return writeBreaks(m_map, fresh, removed);
    }

private:
    void noteObject(const MapObject& was, const MapObject& now) {
        const bool isSame = (was.kind == ObjectKind::None) == (now.kind == ObjectKind::None) &&
                            was.time == now.time && std::abs(was.endTime - now.endTime) < 0.5;
        if (isSame) return;
        for (const MapObject* const object : {&was, &now}) {
            if (object->kind == ObjectKind::None) continue;
            auto next = m_order.lowerBound({object->time});
            for (; next != m_order.end() && next->time <= object->endTime; ++next)
                m_gapEnds.push_back(next->time);
            m_gapEnds.push_back(next == m_order.end() ? endOfTime : next->time);
        }
        if (now.kind != ObjectKind::None) affect({now.time, now.endTime});
    }

    /// Returns the breaks that overlap the span.
    std::span<const Break> affect(Interval span) {
        const std::vector<Break>& all = m_map.breaks();
        const auto first =
            std::ranges::partition_point(all, [&](const Break& pause) { return pause.end <= span.from; });
        auto last = first;
        for (; last != all.end() && last->start < span.to; ++last) m_affected.insert(last - all.begin());
        return {first, last};
    }

    bool hasRoom(double from, double to) const {
        return to - from >= restAfterObject + shortestBreak + m_leadIn;
    }

    /// The mapper has done without a break between these two before.
    bool wasLeftOpen(LineId last, LineId next) const {
        if (!m_before.isEvent(last) || !m_before.isEvent(next)) return false;
        const auto place = m_before.objects().order().lowerBound(m_before.keyOf(next));
        return place != m_before.objects().order().begin() && std::prev(place)->id == last &&
               hasRoom(m_before.objects()[last].endTime, place->time);
    }

    std::optional<Break> breakBefore(double end) {
        const auto next = m_order.lowerBound({end});
        const double lastStart = next == m_order.begin() ? -endOfTime : std::prev(next)->time;
        if (end - lastStart < shortestBreak) {
            affect({lastStart, end});
            return std::nullopt;
        }
        const double start = m_map.objects().lastEndBefore(end);
        const std::span<const Break> old = affect({start, end});
        if (std::isinf(start) || std::isinf(end)) return std::nullopt;
        if (old.empty() && wasLeftOpen(std::prev(next)->id, next->id)) return std::nullopt;

        Break pause{std::ceil(start - 1e-3) + restAfterObject, std::floor(end) - m_leadIn};
        if (!old.empty()) {
            // An edge whose object has not changed stays where the mapper has it.
            const ObjectTable& objects = m_before.objects();
            const auto wasNext = objects.order().lowerBound({old.back().end});
            if (objects.lastEndBefore(old.front().start) == start) pause.start = old.front().start;
            if (wasNext != objects.order().end() && wasNext->time == end) pause.end = old.back().end;
        }
        return pause.end - pause.start >= shortestBreak ? std::optional(pause) : std::nullopt;
    }

    const Map& m_map;
    const Map& m_before;
    const TimeIndex& m_order;
    double m_leadIn;
    /// The starts of the objects that end a gap to look at.
    std::vector<double> m_gapEnds;
    std::set<std::size_t> m_affected;
};

/// Solves again each derandomised stream that now takes other draws than it was bent against.
Edit followScatter(const Map& map) {
    std::vector<LineId> stale;
    for (const TimedLine& comment : map.derandomised()) {
        const std::optional<ScatterStamp> solvedFor =
            parseDrawing(map.textOf(comment.id), 0)->drawing.scatter;
        for (const TimedLine& stream : between(map.objects().streams(), comment.time, comment.time)) {
            if (scatterOf(map, stream.id) != solvedFor && drawingLineOf(map, stream.id) == comment.id)
                stale.push_back(stream.id);
        }
    }
    return changeObjects(map, Selection(std::move(stale)),
                         [&](Draft& draft) { solve(draft, map, shapeOfDraft(draft, map)); });
}

} // namespace

Edit Map::followUp(const Chart& before, const Selection& changedLines) const {
    if (!playsAsCatch()) return {};
    Edit breaks = BreakKeeper(*this, dynamic_cast<const Map&>(before)).follow(changedLines);
    return breaks.patch.empty() ? followScatter(*this) : breaks;
}

} // namespace tactus::osu
