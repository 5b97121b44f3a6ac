#include "editor-core/catch/falling.h"

#include "editor-core/catch/conversion/scatter.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// Gives the objects of a time their final x.
class Dropper {
public:
    Dropper(const ObjectTable& objects, bool isHardRock) : m_objects(objects), m_isHardRock(isHardRock) {}

    std::vector<Falling> drop(double from, double to, const Selection& ignored) {
        std::vector<Falling> falling;
        falling.reserve(m_objects.roughCount(from, to));
        m_objects.visit(
            from, to, [&](LineId id, const MapObject& object, const Walk& before, const Walk& after) {
                if (ignored.contains(id)) return;
                const auto add = [&](double time, float x, FallingType type, std::size_t index) {
                    falling.push_back({time, std::clamp(x, 0.0f, fieldWidth), type, Movement::None, 0, id,
                                       std::uint32_t(index), before.objects, after.combo});
                };
                if (!object.body)
                    return add(object.time, fruitX(object, before, after), FallingType::Fruit, 0);
                const std::vector<Nested>& all = object.body->nested;
                for (auto nested = std::ranges::lower_bound(all, from, {}, &Nested::time);
                     nested != all.end() && nested->time <= to; ++nested)
                    add(nested->time, nestedX(*nested, drawsOf(before)), nested->type, nested - all.begin());
            });
        if (!std::ranges::is_sorted(falling, {}, &Falling::mapTime))
            std::ranges::stable_sort(falling, {}, &Falling::mapTime);
        return falling;
    }

private:
    std::uint64_t drawsOf(const Walk& walk) const {
        return walk.draws + (m_isHardRock ? walk.hardRockDraws() : 0);
    }

    float nestedX(const Nested& nested, std::uint64_t firstDraw) {
        const std::uint64_t draw = firstDraw + nested.drawsBefore;
        if (nested.type == FallingType::Banana) return float(m_scatter.unit(draw) * fieldWidth);
        if (nested.type != FallingType::Tiny) return nested.x;
        return nested.x + std::clamp(m_scatter.tinyOffset(draw), -nested.x, fieldWidth - nested.x);
    }

    float fruitX(const MapObject& fruit, const Walk& before, const Walk& after) {
        if (!m_isHardRock) return fruit.x;
        if (after.jitters == before.jitters) return fruit.x + (after.lead.hardRockX - fruit.x);
        const bool goesRight = coin(before.jitters);
        const double gap = std::trunc(fruit.time - before.lead.hardRockTime);
        const auto by = float(std::min(20.0, std::trunc(m_scatter.unit(drawsOf(after) - 1) * (gap / 4))));
        const bool fits = goesRight ? fruit.x + by <= fieldWidth : fruit.x - by >= 0;
        return goesRight == fits ? fruit.x + by : fruit.x - by;
    }

    /// One draw holds the coins of 32 jitters, and is made at the first of them.
    bool coin(std::uint32_t jitter) {
        const std::uint32_t first = jitter - jitter % 32;
        if (std::exchange(m_firstCoin, first) != first)
            m_coins = m_scatter.draw(drawsOf(m_objects.walkBeforeJitter(first)));
        return ((m_coins >> (jitter % 32)) & 1) != 0;
    }

    const ObjectTable& m_objects;
    bool m_isHardRock;
    Scatter m_scatter;
    std::optional<std::uint32_t> m_firstCoin;
    std::uint32_t m_coins = 0;
};

/// The falling objects from some way before a time, with their movements.
struct Run {
    std::vector<Falling> falling;
    /// At the last fruit or droplet.
    std::optional<Route> route;
    /// It began early enough for all from the wanted time on to be as in the whole map.
    bool isSettled = false;
};

Run runThrough(const Map& map, double from, double wanted, double to, const Selection& ignored,
               const Mods& mods) {
    // Where a walking catcher can be is soon forgotten, though never provably.
    constexpr std::size_t walkMemory = 24;
    const bool isFirst = from <= map.objects().earliest();
    const Playfield playfield = map.playfield(mods);
    Run run{.falling = Dropper(map.objects(), mods.hardRock).drop(from, to, ignored), .isSettled = isFirst};

    Falling* previous = nullptr;
    std::size_t passed = 0;
    double bpm = 0;
    double bpmEnd = -endOfTime;
    for (Falling& object : run.falling) {
        if (object.type == FallingType::Banana && run.route) run.route->forgetWalk();
        if (!givesCombo(object.type)) continue;
        if (object.mapTime >= bpmEnd) {
            bpm = map.timing().redAt(object.mapTime).bpm();
            bpmEnd = map.timing().nextRedTime(object.mapTime);
        }
        if (previous == nullptr) {
            run.route.emplace(playfield, object.mapTime, object.x, isFirst);
        } else {
            const Move move = run.route->advance(object.mapTime, object.x, bpm);
            previous->movement = move.movement;
            previous->slack = move.slack;
        }
        previous = &object;
        if (object.mapTime < wanted && ++passed >= walkMemory && run.route->isCertain()) run.isSettled = true;
    }
    return run;
}

Run settledRun(const Map& map, double wanted, double to, const Selection& ignored, const Mods& mods) {
    double lead = 2000;
    while (true) {
        Run run = runThrough(map, wanted - lead, wanted, to, ignored, mods);
        if (run.isSettled) return run;
        lead *= 4;
    }
}

/// A time by which some fruit or droplet after `time` has fallen, if any does.
double pastNextComboObject(const ObjectTable& objects, double time) {
    auto next = firstAfter(objects.order(), time);
    while (next != objects.order().end() && objects[next->id].kind == ObjectKind::Shower) ++next;
    double found = next == objects.order().end() ? endOfTime : next->time;
    objects.visit(time, time, [&](LineId, const MapObject& object, const Walk&, const Walk&) {
        if (object.kind != ObjectKind::Stream) return;
        const std::vector<Nested>& all = object.body->nested;
        const auto later = std::find_if(std::ranges::upper_bound(all, time, {}, &Nested::time), all.end(),
                                        [](const Nested& nested) { return givesCombo(nested.type); });
        if (later != all.end()) found = std::min(found, later->time);
    });
    return found == endOfTime ? time : found;
}

double seenX(double x, bool isMirrored) {
    return isMirrored ? fieldWidth - x : x;
}

void mirrorIfAsked(std::vector<Falling>& falling, const Mods& mods) {
    if (!mods.mirror) return;
    for (Falling& object : falling) object.x = fieldWidth - object.x;
}

} // namespace

std::vector<Falling> fallingIn(const Map& map, TimeSpan span, const Mods& mods) {
    if (!map.playsAsCatch()) return {};
    const double from = mapTime(span.start - instant);
    const double to = mapTime(span.end + instant);
    if (!(from <= to)) return {};
    std::vector<Falling> falling =
        settledRun(map, from, pastNextComboObject(map.objects(), to), {}, mods).falling;
    falling.erase(std::ranges::upper_bound(falling, to, {}, &Falling::mapTime), falling.end());
    falling.erase(falling.begin(), std::ranges::lower_bound(falling, from, {}, &Falling::mapTime));
    mirrorIfAsked(falling, mods);
    return falling;
}

std::vector<Falling> allFalling(const Map& map, const Mods& mods) {
    return fallingIn(map, {{-endOfTime}, {endOfTime}}, mods);
}

std::size_t roughCountIn(const Map& map, TimeSpan span) {
    return map.playsAsCatch() ? map.objects().roughCount(mapTime(span.start), mapTime(span.end)) : 0;
}

std::vector<Falling> outlineIn(const Map& map, TimeSpan span, std::size_t most, const Mods& mods) {
    std::vector<Falling> outline;
    if (!map.playsAsCatch() || most == 0) return outline;
    const TimeIndex& order = map.objects().order();
    // Slots lie on a fixed grid, so that the same objects stand for them while the view scrolls.
    const double slot = std::max(span.length().milliseconds() / double(most), 1.0);
    for (auto line = order.lowerBound({mapTime(span.start)});
         line != order.end() && line->time <= mapTime(span.end) && outline.size() < most;) {
        const MapObject& object = map.objects()[line->id];
        const bool isShower = object.kind == ObjectKind::Shower;
        outline.push_back({.mapTime = object.time,
                           .x = isShower ? fieldWidth / 2 : std::clamp(object.x, 0.0f, fieldWidth),
                           .type = isShower ? FallingType::Banana : FallingType::Fruit,
                           .owner = line->id});
        line = firstAfter(order, std::max(line->time, (std::floor(line->time / slot) + 1) * slot));
    }
    mirrorIfAsked(outline, mods);
    return outline;
}

std::vector<PlacedObject> objectsIn(const Map& map, TimeSpan span) {
    std::vector<PlacedObject> found;
    if (!map.playsAsCatch()) return found;
    map.objects().visit(
        mapTime(span.start - instant), mapTime(span.end + instant),
        [&](LineId id, const MapObject& object, const Walk&, const Walk& after) {
            found.push_back(
                {id, object.kind, {songTime(object.time), songTime(object.endTime)}, object.x, after.combo});
        });
    return found;
}

Combo comboOf(const Map& map, LineId object) {
    TimedLine justAfter = map.keyOf(object);
    ++justAfter.place;
    return map.objects().walkBefore(justAfter).combo;
}

std::vector<PathPoint> courseOf(const Map& map, LineId stream, TimeSpan span, const Mods& mods) {
    std::vector<PathPoint> course;
    const MapObject& object = map.objects()[stream];
    if (object.kind != ObjectKind::Stream || !object.body || object.body->plan.length <= 0) return course;
    const StreamPlan& plan = object.body->plan;
    const ObjectLine line = map.objectLine(stream);
    Path path;
    Budget budget;
    path.readControlPoints(line, map.header().version);
    path.flatten(line.length, budget);

    const std::size_t count = path.vertices().size();
    const double headX = std::clamp(line.x, 0.0f, fieldWidth);
    constexpr std::size_t mostPoints = 100'000;
    for (int pass = 0; pass < plan.spans && course.size() < mostPoints; ++pass) {
        const double start = plan.start + pass * plan.spanTime();
        if (songTime(start) > span.end || songTime(start + plan.spanTime()) < span.start) continue;
        for (std::size_t step = course.empty() ? 0 : 1; step < count; ++step) {
            const std::size_t i = pass % 2 == 0 ? step : count - 1 - step;
            const double travelled = pass % 2 == 0 ? path.distances()[i] : plan.length - path.distances()[i];
            const double x = std::clamp<double>(headX + path.vertices()[i].x, 0, fieldWidth);
            course.push_back({songTime(start + travelled / plan.pace.velocity), seenX(x, mods.mirror)});
        }
    }
    return course;
}

std::vector<TimeSpan> kiaiIn(const Map& map, TimeSpan span) {
    const TimingTable& timing = map.timing();
    std::vector<TimeSpan> spans;
    const auto setsKiai = [&](const TimedLine& line) { return timing[line.id].isKiai(); };
    auto line = firstAfter(timing.order(), mapTime(span.start));
    while (line != timing.order().begin() && timing.stateAt(std::prev(line)->time).isKiai()) --line;
    for (bool isOn = false; line != timing.order().end() && (isOn || songTime(line->time) <= span.end);
         ++line) {
        if (setsKiai(*line) == isOn || timing.lineAt(line->time) != line->id) continue;
        isOn = !isOn;
        if (isOn)
            spans.push_back({songTime(line->time), {endOfTime}});
        else
            spans.back().end = songTime(line->time);
    }
    return spans;
}

PathPoint Reach::from() const {
    return {songTime(route.time()), seenX(route.x(), isMirrored)};
}

Zones Reach::zones() const {
    Zones zones = route.zonesAt(mapTime, bpm);
    if (!isMirrored) return zones;
    for (Interval* const zone : {&zones.stand, &zones.walk, &zones.dash, &zones.edgeDash})
        *zone = {fieldWidth - zone->to, fieldWidth - zone->from};
    return zones;
}

Move Reach::moveTo(double x) const {
    return route.moveTo(mapTime, float(seenX(x, isMirrored)), bpm);
}

std::optional<Reach> reachAt(const Map& map, Seconds time, const Selection& ignored, const Mods& mods) {
    if (!map.playsAsCatch()) return std::nullopt;
    const double at = map.timing().wholeTime(mapTime(time));
    // What starts within the last 2 ms would be replaced.
    const std::optional<Route> route = settledRun(map, at, at - sameMoment - 1e-6, ignored, mods).route;
    if (!route) return std::nullopt;
    return Reach{*route, at, map.timing().redAt(at).bpm(), mods.mirror};
}

} // namespace tactus::osu
