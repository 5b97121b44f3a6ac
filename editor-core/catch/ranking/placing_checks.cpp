#include "editor-core/catch/edits/drafts.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/falling.h"
#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/document/text.h"

// When objects, timing points and breaks may come.
namespace tactus::osu {
namespace {

double tickOf(const TimingPoint& red, double time, int divisor) {
    const double step = red.beatLength() / divisor;
    return red.time + std::round((time - red.time) / step) * step;
}

/// From the nearest tick of any divisor that the game's editor has; above 0 if it is late.
double offGrid(const TimingTable& timing, double time) {
    const TimingPoint& red = timing.redAt(time);
    double least = time - timing.nextRedTime(time);
    for (const int divisor : {16, 12, 9, 7, 5}) {
        const double off = time - tickOf(red, time, divisor);
        if (std::abs(off) < std::abs(least)) least = off;
        if (std::abs(least) < 1) break;
    }
    return least;
}

bool isSnapped(const TimingTable& timing, double time) {
    return std::abs(offGrid(timing, time)) < sameMoment - 1e-6;
}

struct CloseTick {
    double time = 0;
    int divisor = 1;
};

/// Absent unless a common tick is so near that nothing else can have been meant.
std::optional<CloseTick> closeTick(const TimingTable& timing, double time) {
    constexpr double near = 8;
    if (timing.nextRedTime(time) - time <= near) return CloseTick{timing.nextRedTime(time)};
    for (const int divisor : {1, 2, 4, 3, 6, 8}) {
        const double tick = tickOf(timing.redAt(time), time, divisor);
        if (std::abs(tick - time) <= near) return CloseTick{tick, divisor};
    }
    return std::nullopt;
}

std::shared_ptr<const Fix> draftFix(std::string label, LineId id, std::function<void(Draft&)> change) {
    return mapFix(std::move(label), [id, change = std::move(change)](const Map& map) {
        return map.isEvent(id) ? changeObjects(map, {id}, change) : Edit{};
    });
}

class PlacingChecker {
public:
    PlacingChecker(const Map& map, ProblemList& problems)
        : m_map(map), m_timing(map.timing()), m_objects(map.objects()), m_problems(problems) {}

    void run() {
        if (m_map.header().mode != Mode::Mania) checkOverlaps();
        checkBreaks();
        if (m_timing.reds().empty()) return;
        checkPoints();
        checkKiai();
        for (const TimedLine& line : m_objects.order()) checkSnapping(line.id, m_objects[line.id]);
    }

private:
    void checkOverlaps() {
        LineId last = LineId::None;
        LineId longest = LineId::None;
        for (const TimedLine& line : m_objects.order()) {
            if (last != LineId::None && line.time - m_objects[last].time < sameMoment) {
                Problem& problem = m_problems.error(
                    line.id, "same-moment", "it starts with the object before; no two may be on one tick");
                if (m_map.playsAsCatch() && m_map.textOf(last) == m_map.textOf(line.id))
                    problem.fix = mapFix("Delete this copy", [id = line.id](const Map& map) {
                        return map.isEvent(id) ? map.remove({id}) : Edit{};
                    });
            } else if (const MapObject& earlier = m_objects[longest];
                       longest != LineId::None && line.time - earlier.endTime < sameMoment) {
                const double early = earlier.endTime - line.time;
                m_problems.error(
                    line.id, "overlap",
                    fmt::format("it starts {} the end of a {}; no two objects may be on one tick",
                                early < sameMoment ? "at" : fmt::format("{:.0f} ms before", early),
                                earlier.kind == ObjectKind::Shower ? "shower" : "stream"));
            }
            last = line.id;
            if (longest == LineId::None || m_objects[last].endTime > m_objects[longest].endTime)
                longest = last;
        }
    }

    Problem& reportUnsnapped(LineId id, std::string_view part, double time) {
        const std::optional<CloseTick> meant = closeTick(m_timing, time);
        const double off = meant ? time - meant->time : offGrid(m_timing, time);
        Problem& problem =
            m_problems.error(id, "unsnapped",
                             fmt::format("{} is {} ms {} {} tick; it must be less than 2 ms from one", part,
                                         numberText(std::abs(off), 1), off > 0 ? "after" : "before",
                                         meant ? fmt::format("a 1/{}", meant->divisor) : "the nearest"));
        problem.time = songTime(time);
        return problem;
    }

    /// `written` is where the object keeps that time.
    void snap(LineId id, std::string_view part, double time, double Draft::*written) {
        Problem& problem = reportUnsnapped(id, part, time);
        const std::optional<CloseTick> meant = closeTick(m_timing, time);
        if (!meant || !m_map.playsAsCatch()) return;
        problem.fix =
            draftFix("Move it to that tick", id,
                     [written, to = m_timing.wholeTime(meant->time)](Draft& draft) { draft.*written = to; });
    }

    void checkSnapping(LineId id, const MapObject& object) {
        const bool startsOnTick = isSnapped(m_timing, object.time);
        if (!startsOnTick) snap(id, "it", object.time, &Draft::time);
        if (object.kind == ObjectKind::Shower && !isSnapped(m_timing, object.endTime))
            snap(id, "its end", object.endTime, &Draft::endTime);
        if (object.kind != ObjectKind::Stream || !object.body || !startsOnTick) return;

        const StreamPlan& plan = object.body->plan;
        const auto firstUnsnapped = [&](double spanTime) {
            int edge = 1;
            while (edge <= plan.spans && isSnapped(m_timing, object.time + edge * spanTime)) ++edge;
            return edge;
        };
        const int edge = firstUnsnapped(plan.spanTime());
        if (edge > plan.spans) return;
        const double time = object.time + edge * plan.spanTime();
        Problem& problem = reportUnsnapped(id, edge == plan.spans ? "its end" : "a repeat", time);
        const std::optional<CloseTick> meant = closeTick(m_timing, time);
        const double spanTime = meant ? (meant->time - m_timing.tickNear(object.time)) / edge : 0;
        if (spanTime > 0 && firstUnsnapped(spanTime) > plan.spans)
            problem.fix = draftFix("Fit its length to that tick", id,
                                   [length = spanTime * plan.pace.velocity](Draft& draft) {
                                       draft.cells.setNumber(cell::length, length);
                                   });
    }

    void checkPoints() {
        const TimedLine& firstRed = m_timing.reds().front();
        for (const TimedLine& line : m_timing.order()) {
            const bool isRed = m_timing[line.id].isRed;
            if ((isRed ? m_timing.redLineAt(line.time) : m_timing.lineAt(line.time)) != line.id)
                m_problems
                    .error(line.id, "point-overruled",
                           fmt::format("{} point at the same time overrules this one; there must be only one",
                                       isRed ? "an earlier red" : "a later green"))
                    .fix = removalFix("Delete this point", line.id);
            if (!isRed && line.time < firstRed.time)
                m_problems.error(
                    line.id, "green-before-red",
                    fmt::format("this green point comes {} ms before the first red one; none may, "
                                "as osu!stable misreads it",
                                numberText(firstRed.time - line.time, 1)));
        }
    }

    void checkKiai() {
        const LineId first = m_timing.reds().front().id;
        if (m_timing[first].isKiai())
            m_problems.error(first, "kiai-on-first-red", "the first red point starts kiai; a green one must")
                .fix = mapFix("Start kiai on a green point", [](const Map& map) {
                const LineId id = map.timing().redLineAt(-endOfTime);
                TimingPoint red = map.timing()[id];
                std::vector<TimedText> points;
                if (!red.isKiai()) return Edit{};
                if (map.timing().greenAt(red.time) == LineId::None)
                    points.push_back(pointText(map, red.continuedAt(red.time)));
                red.setKiai(false);
                points.push_back(pointText(map, red, id));
                return writePoints(map, points);
            });
        for (const TimeSpan kiai : kiaiIn(m_map, {{-endOfTime}, {endOfTime}})) {
            const double start = mapTime(kiai.start);
            if (!isSnapped(m_timing, start))
                m_problems.warn(
                    m_timing.lineAt(start + 1e-3), "unsnapped-kiai",
                    fmt::format("kiai starts {} ms from the nearest tick; it should start on a sound",
                                numberText(std::abs(offGrid(m_timing, start)), 1)));
        }
    }

    void checkBreaks() {
        constexpr double rest = 200, shortest = 650, leastLead = 450;
        // The game's editor cuts it to whole ms.
        const double lead =
            m_map.playsAsCatch() ? std::floor(m_map.playfield().fallTime.milliseconds() + 1e-6) : leastLead;
        for (const Break& pause : m_map.breaks()) {
            const auto next = firstAfter(m_objects.order(), pause.start);
            const double nextStart = next == m_objects.order().end() ? endOfTime : next->time;
            const double lastEnd = m_objects.lastEndBefore(std::nextafter(pause.start, endOfTime));
            // The game's editor cuts a stream's end to whole ms, from just below it where it is whole.
            const bool followsStream = next != m_objects.order().begin() &&
                                       m_objects[std::prev(next)->id].kind == ObjectKind::Stream;
            const double early = std::floor(lastEnd + rest - pause.start - (followsStream ? 0.01 : 0));
            const double late = std::floor(pause.end + lead - nextStart);
            std::string message;
            if (std::isinf(lastEnd) || std::isinf(nextStart))
                message = fmt::format("this break has no object {} it; it must lie between two",
                                      std::isinf(lastEnd) ? "before" : "after");
            else if (nextStart < pause.end)
                message = "an object starts during this break; none may";
            else if (pause.end - pause.start < shortest)
                message =
                    fmt::format("this break lasts {:.0f} ms; it must last 650", pause.end - pause.start);
            else if (early > 0)
                message = fmt::format(
                    "this break starts {} ms too early; it must wait 200 ms after an object", early);
            else if (late > 0)
                message = fmt::format(
                    "this break ends {} ms too late; it must end {:.0f} ms before the next object", late,
                    lead);
            else
                continue;
            const Break fitted{std::max(pause.start, std::ceil(lastEnd + rest)),
                               std::min(pause.end, std::floor(nextStart - lead)), pause.line};
            const bool fits = std::isfinite(nextStart - lastEnd) && fitted.end - fitted.start >= shortest;
            m_problems.error(pause.line, "break", std::move(message)).fix =
                !fits ? removalFix("Delete the break", pause.line)
                      : mapFix("Shorten the break", [fitted](const Map& map) {
                            return map.roleOf(fitted.line) == LineRole::Break ? writeBreaks(map, {fitted})
                                                                              : Edit{};
                        });
        }
    }

    const Map& m_map;
    const TimingTable& m_timing;
    const ObjectTable& m_objects;
    ProblemList& m_problems;
};

} // namespace

void checkPlacing(const Map& map, ProblemList& problems) {
    PlacingChecker(map, problems).run();
}

} // namespace tactus::osu
