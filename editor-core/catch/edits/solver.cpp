#include "editor-core/catch/edits/solver.h"

#include "editor-core/catch/conversion/scatter.h"
#include "editor-core/catch/edits/speed_points.h"
#include "editor-core/document/text.h"

#include <QByteArray>

#include <cmath>

namespace tactus::osu {
namespace {

constexpr int fieldHeight = 384;
/// Whole px cost a little length, so a path needs some to spare.
constexpr double speedMargin = 1.05;

void addStraightened(const Drawing& drawing, Knot from, Knot to, int depth, std::vector<Knot>& knots) {
    const auto at = [&](double share) {
        const double progress = std::lerp(from.progress, to.progress, share);
        return Knot{progress, drawing.xAt(progress)};
    };
    const auto strays = [&](double share) {
        return std::abs(at(share).x - std::lerp(from.x, to.x, share)) > 0.3;
    };
    if (depth == 0 || !(strays(0.25) || strays(0.5) || strays(0.75))) return knots.push_back(to);
    addStraightened(drawing, from, at(0.5), depth - 1, knots);
    addStraightened(drawing, at(0.5), to, depth - 1, knots);
}

/// The farthest knot to which a straight piece from `from` passes all between within `tolerance` px.
/// The slopes that still serve every knot so far narrow as it goes.
std::size_t farthestInLine(const std::vector<Knot>& knots, std::size_t from, double tolerance) {
    std::size_t farthest = from + 1;
    double least = -endOfTime;
    double most = endOfTime;
    for (std::size_t i = from + 1; i < knots.size() && least <= most; ++i) {
        const auto slopeTo = [&](double x) {
            return (x - knots[from].x) / (knots[i].progress - knots[from].progress);
        };
        if (least <= slopeTo(knots[i].x) && slopeTo(knots[i].x) <= most) farthest = i;
        least = std::max(least, slopeTo(knots[i].x - tolerance));
        most = std::min(most, slopeTo(knots[i].x + tolerance));
    }
    return farthest;
}

/// Without the knots that whole px alone set off a straight piece.
std::vector<Knot> thinned(const std::vector<Knot>& knots) {
    std::vector<Knot> kept;
    for (std::size_t i = 0; i < knots.size(); i = farthestInLine(knots, i, 0.7)) kept.push_back(knots[i]);
    return kept;
}

/// Empty for a plan that is too large to list.
std::vector<StreamEvent> eventsOf(const StreamPlan& plan) {
    std::vector<StreamEvent> events;
    if (plan.mostEvents() <= double(mostFallingObjects)) plan.listEvents(events);
    return events;
}

/// A checksum of what falls where along the path.
int patternOf(const StreamPlan& plan) {
    std::string pattern;
    for (const StreamEvent& event : eventsOf(plan))
        fmt::format_to(std::back_inserter(pattern), "{}:{},", int(event.type),
                       std::lround(event.progress * 9973));
    return qChecksum(pattern);
}

/// Where a curved path matters: at what falls from its first span.
std::vector<double> progressesThatMatter(const Path& path, const StreamPlan& plan) {
    std::vector<double> progresses;
    if (path.isStraight()) {
        for (const double distance : path.distances()) progresses.push_back(distance / path.length());
    } else {
        for (const StreamEvent& event : eventsOf(plan)) progresses.push_back(event.progress);
    }
    return progresses;
}

/// In px for the whole span.
double steepest(const std::vector<Knot>& knots) {
    double slope = 0;
    for (std::size_t i = 1; i < knots.size(); ++i)
        slope = std::max(slope,
                         std::abs(knots[i].x - knots[i - 1].x) / (knots[i].progress - knots[i - 1].progress));
    return slope;
}

/// What a path follows, from all of a drawing down to what must be caught.
enum class Fidelity { Drawing, AllFalling, ComboObjects };

std::vector<Knot> knotsToFollow(const Drawing& drawing, const StreamPlan& plan, Fidelity fidelity) {
    if (fidelity == Fidelity::Drawing && !drawing.scatter) return straightened(drawing);
    std::vector<Knot> knots{drawing.knots.front()};
    Scatter scatter;
    std::uint64_t draw = drawing.scatter ? drawing.scatter->firstDraw : 0;
    for (const StreamEvent& event : eventsOf(plan)) {
        if (event.type == FallingType::Fruit) continue;
        const bool isTiny = event.type == FallingType::Tiny;
        const double offset = isTiny && drawing.scatter ? scatter.tinyOffset(draw) : 0;
        ++draw;
        if ((isTiny && fidelity == Fidelity::ComboObjects) || event.progress <= knots.back().progress)
            continue;
        knots.push_back({event.progress, drawing.xAt((event.time - plan.start) / plan.spanTime()) - offset});
    }
    knots.push_back(drawing.knots.back());
    return knots;
}

/// Lays straight pieces between whole px. Each makes up for the rounding of those before it.
class PathLayer {
public:
    PathLayer(int x, int y) : m_x(x), m_y(y) {}

    std::string follow(const std::vector<Knot>& knots, double length) {
        for (std::size_t i = 1; i < knots.size(); ++i)
            reach(knots[i - 1].progress * length, knots[i - 1].x, knots[i].progress * length, knots[i].x);
        if (m_travelled == 0) step(0, 1);
        return std::move(m_text);
    }

private:
    void reach(double fromDistance, double fromX, double distance, double x) {
        while (distance - m_travelled > 0.5) {
            const double left = distance - m_travelled;
            const double across = std::clamp(std::round(x) - m_x, -std::round(left), std::round(left));
            const double rise = std::sqrt(std::max(0.0, left * left - across * across));
            const int room = std::max(m_y, fieldHeight - m_y);
            if (rise <= room) {
                const auto miss = [&](double whole) { return std::abs(std::hypot(across, whole) - left); };
                return step(int(across),
                            int(miss(std::floor(rise)) <= miss(std::ceil(rise)) ? std::floor(rise)
                                                                                : std::ceil(rise)));
            }
            const double fold = m_travelled + left * room / rise;
            step(int(std::lround(std::lerp(fromX, x, (fold - fromDistance) / (distance - fromDistance)))) -
                     m_x,
                 room);
        }
    }

    void step(int across, int rise) {
        m_x += across;
        m_y += m_y < fieldHeight / 2 ? rise : -rise;
        m_travelled += std::hypot(across, rise);
        fmt::format_to(std::back_inserter(m_text), "|{}:{}", m_x, m_y);
    }

    int m_x;
    int m_y;
    double m_travelled = 0;
    std::string m_text = "L";
};

/// The speed already in force needs no point, unless it is far more than is needed.
double chooseSpeed(double needed, double inForce, double highest) {
    const double whole = std::max(1.0, std::ceil(needed));
    return inForce >= needed && inForce <= std::min(2 * whole, highest) ? inForce : std::min(whole, highest);
}

} // namespace

std::vector<Knot> straightened(const Drawing& drawing) {
    if (!drawing.isCurve) return drawing.knots;
    std::vector<Knot> knots{drawing.knots.front()};
    for (std::size_t i = 1; i < drawing.knots.size(); ++i)
        addStraightened(drawing, drawing.knots[i - 1], drawing.knots[i], 7, knots);
    return knots;
}

Drawing turnedRound(Drawing drawing) {
    std::ranges::reverse(drawing.knots);
    for (Knot& knot : drawing.knots) knot.progress = 1 - knot.progress;
    return drawing;
}

ScatterStamp scatterOf(const Map& map, LineId stream) {
    return {map.objects().walkBefore(map.keyOf(stream)).draws, patternOf(map.objects()[stream].body->plan)};
}

SpanShape shapeOfDraft(const Draft& draft, const Map& map) {
    const std::string text = draft.cells.text();
    const ObjectLine line = parseObject(text, map.header().version);
    Path path;
    Budget budget;
    path.readControlPoints(line, map.header().version);
    path.flatten(line.length, budget);
    const double beats = path.length() / (100 * map.header().difficulty.sliderMultiplier * draft.speed);
    if (draft.drawing) return {*draft.drawing, beats};

    const auto knotAt = [&](double progress) {
        return Knot{progress,
                    std::clamp(std::clamp(line.x, 0.0f, fieldWidth) + path.xAt(progress), 0.0f, fieldWidth)};
    };
    const Pace pace = paceOf(map.header(), map.timing().redAt(draft.time).beatLength(), draft.speed);
    std::vector<Knot> knots{knotAt(0)};
    for (const double progress : progressesThatMatter(path, {draft.time, pace, path.length()})) {
        if (progress > knots.back().progress + 1e-6 && progress < 1 - 1e-6) knots.push_back(knotAt(progress));
    }
    knots.push_back(knotAt(1));
    return {{thinned(knots)}, beats};
}

void solve(Draft& draft, const Map& map, SpanShape shape, std::optional<double> onlySpeed) {
    Drawing drawing = asWritten(std::move(shape.drawing));
    if (draft.spans() > 1) drawing.scatter.reset();
    if (drawing.scatter) {
        const Place place =
            draft.id == LineId::None ? map.document().lastPlace() + 1 : map.keyOf(draft.id).place;
        drawing.scatter->firstDraw = map.objects().walkBefore({draft.time, place}).draws;
    }

    const double unitLength = std::max(shape.beats * 100 * map.header().difficulty.sliderMultiplier, 1e-3);
    const double highest =
        std::clamp(std::floor(longestTickedSpan / unitLength * 10) / 10, leastSpeed, mostSpeed);
    const double inForce = speedWithoutOwnPoint(map.timing(), draft.time);
    const auto planAt = [&](double speed) {
        return StreamPlan{draft.time,
                          paceOf(map.header(), map.timing().redAt(draft.time).beatLength(), speed),
                          *parseNumber(numberText(std::min(unitLength * speed, largestCoordinate), 9))};
    };

    std::vector<Knot> knots;
    for (const Fidelity fidelity : {Fidelity::Drawing, Fidelity::AllFalling, Fidelity::ComboObjects}) {
        // In old versions the speed moves the droplets, so the knots are found again at the one chosen.
        const double needed = steepest(knotsToFollow(drawing, planAt(1), fidelity)) / unitLength;
        draft.speed = onlySpeed.value_or(chooseSpeed(needed * speedMargin, inForce, highest));
        knots = knotsToFollow(drawing, planAt(draft.speed), fidelity);
        if (steepest(knots) <= planAt(draft.speed).length) break;
    }

    const StreamPlan plan = planAt(draft.speed);
    if (drawing.scatter) drawing.scatter->pattern = patternOf(plan);
    const int x = int(std::lround(knots.front().x));
    const int y = int(std::clamp<double>(gameNumber(draft.cells[cell::y]).value_or(0), 0, fieldHeight));
    draft.cells.setNumber(cell::x, x);
    draft.cells.setNumber(cell::y, y);
    draft.cells.set(cell::path, PathLayer(x, y).follow(knots, plan.length));
    draft.cells.setNumber(cell::length, plan.length, 9);
    draft.drawing = std::move(drawing);
}

} // namespace tactus::osu
