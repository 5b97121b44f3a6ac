#include "editor-core/catch/conversion/object_table.h"

#include "editor-core/catch/conversion/playfield.h"

#include <cmath>

namespace tactus::osu {
namespace {

constexpr std::size_t stretchSize = 160;

/// A banana's time is rounded, and can lie a little outside its shower.
std::pair<double, double> coverOf(const MapObject& object) {
    if (object.kind != ObjectKind::Shower || !object.body || object.body->nested.empty())
        return {object.time, object.endTime};
    return {std::min(object.time, object.body->nested.front().time),
            std::max(object.endTime, object.body->nested.back().time)};
}

void passUnderHardRock(Walk& walk, const MapObject& fruit) {
    const double gap = std::trunc(fruit.time - walk.lead.hardRockTime);
    float x = fruit.x;
    if (walk.lead.hardRockX != 0 && gap <= 1000) {
        const float distance = x - walk.lead.hardRockX;
        if (distance == 0) {
            ++walk.jitters;
            return;
        }
        const bool fits = distance > 0 ? x + distance < fieldWidth : x + distance > 0;
        if (std::abs(distance) < std::trunc(gap / 3) && fits) x += distance;
    }
    walk.lead.hardRockX = x;
    walk.lead.hardRockTime = fruit.time;
}

Walk joined(const Walk& before, const Walk& own) {
    const bool startsCombo = own.combo.colour > 0;
    return {
        own.lead,
        before.objects + own.objects,
        before.draws + own.draws,
        before.jitters + own.jitters,
        {before.combo.colour + own.combo.colour, own.combo.number + (startsCombo ? 0 : before.combo.number)}};
}

} // namespace

void ObjectTable::pass(Walk& walk, const MapObject& object) const {
    const auto breakEnd = std::ranges::lower_bound(m_breakEnds, walk.lead.time);
    const bool isAfterBreak = breakEnd != m_breakEnds.end() && *breakEnd < object.time;
    if (object.kind != ObjectKind::Shower && (object.hasNewCombo || walk.lead.opensCombo || isAfterBreak))
        walk.combo = {walk.combo.colour + 1 + object.colourSkip, 0};
    ++walk.combo.number;
    ++walk.objects;
    walk.lead.time = object.time;
    walk.lead.opensCombo = object.kind == ObjectKind::Shower;

    if (object.kind == ObjectKind::Fruit) passUnderHardRock(walk, object);
    if (!object.body) return;
    walk.draws += object.body->draws;
    if (object.kind != ObjectKind::Stream) return;
    walk.lead.hardRockX = object.body->lastControlX;
    walk.lead.hardRockTime = object.time;
}

void ObjectTable::visit(double from, double to, const Visitor& visitor) const {
    for (const Stretch& stretch : m_stretches) {
        if (stretch.latest < from || stretch.earliest > to) continue;
        Walk walk = stretch.before;
        auto line = m_order.lowerBound(stretch.first);
        for (std::size_t i = 0; i < stretch.own.objects; ++i, ++line) {
            const MapObject& object = m_objects[line->id];
            const Walk before = walk;
            pass(walk, object);
            const auto [earliest, latest] = coverOf(object);
            if (latest >= from && earliest <= to) visitor(line->id, object, before, walk);
        }
    }
}

std::size_t ObjectTable::roughCount(double from, double to) const {
    std::size_t count = 0;
    for (const Stretch& stretch : m_stretches) {
        if (stretch.latest >= from && stretch.earliest <= to) count += stretch.counts.total();
    }
    return count;
}

double ObjectTable::lastEndBefore(double time) const {
    if (m_stretches.empty()) return -endOfTime;
    const std::size_t index = stretchOf({time});
    double end = index > 0 ? m_stretches[index - 1].lastEnd : -endOfTime;
    for (auto line = m_order.lowerBound(m_stretches[index].first); line != m_order.end() && line->time < time;
         ++line)
        end = std::max(end, m_objects[line->id].endTime);
    return end;
}

Walk ObjectTable::walkBefore(const TimedLine& key) const {
    if (m_stretches.empty()) return {};
    const Stretch& stretch = m_stretches[stretchOf(key)];
    Walk walk = stretch.before;
    for (auto line = m_order.lowerBound(stretch.first); line != m_order.end() && *line < key; ++line)
        pass(walk, m_objects[line->id]);
    return walk;
}

Walk ObjectTable::walkBeforeJitter(std::uint32_t jitter) const {
    const Stretch& stretch = *std::prev(std::ranges::partition_point(
        m_stretches, [&](const Stretch& candidate) { return candidate.before.jitters <= jitter; }));
    Walk walk = stretch.before;
    for (auto line = m_order.lowerBound(stretch.first); line != m_order.end(); ++line) {
        const Walk before = walk;
        pass(walk, m_objects[line->id]);
        if (walk.jitters > jitter) return before;
    }
    return walk;
}

std::size_t ObjectTable::stretchOf(const TimedLine& key) const {
    const auto next = std::ranges::partition_point(
        m_stretches, [&](const Stretch& stretch) { return !(key < stretch.first); });
    return next == m_stretches.begin() ? 0 : next - m_stretches.begin() - 1;
}

void ObjectTable::markStale(const TimedLine& key) {
    if (m_stretches.empty()) m_stretches.emplace_back();
    m_stretches[stretchOf(key)].isStale = true;
}

void ObjectTable::remove(const Line& line) {
    const TimedLine key{m_objects[line.id].time, line.place, line.id};
    m_pendingOrder.removed.push_back(key);
    if (m_objects[line.id].kind == ObjectKind::Stream) m_pendingStreams.removed.push_back(key);
    replace(key, {});
}

void ObjectTable::insert(const Line& line, MapObject object) {
    const TimedLine key{object.time, line.place, line.id};
    m_pendingOrder.inserted.push_back(key);
    if (object.kind == ObjectKind::Stream) m_pendingStreams.inserted.push_back(key);
    replace(key, std::move(object));
}

void ObjectTable::replace(const TimedLine& key, MapObject object) {
    m_objects.set(key.id, std::move(object));
    markStale(key);
}

void ObjectTable::setBreakEnds(std::vector<double> ends) {
    std::vector<double> changed;
    std::ranges::set_symmetric_difference(m_breakEnds, ends, std::back_inserter(changed));
    for (const double end : changed) {
        const auto next = m_order.partitionPoint([&](const TimedLine& line) { return line.time <= end; });
        if (next != m_order.end()) markStale(*next);
    }
    m_breakEnds = std::move(ends);
}

ObjectTable::Stretch ObjectTable::summarise(TimeIndex::Iterator& next, std::size_t count,
                                            const Walk::Lead& lead) const {
    Stretch stretch{.first = *next, .own = {lead}, .isStale = false};
    for (; count > 0; --count, ++next) {
        const MapObject& object = m_objects[next->id];
        pass(stretch.own, object);
        stretch.counts += object.body ? object.body->counts : Counts{{1}};
        const auto [earliest, latest] = coverOf(object);
        stretch.earliest = std::min(stretch.earliest, earliest);
        stretch.latest = std::max(stretch.latest, latest);
        stretch.ownLastEnd = std::max(stretch.ownLastEnd, object.endTime);
    }
    return stretch;
}

void ObjectTable::finish() {
    m_pendingOrder.applyTo(m_order);
    m_pendingStreams.applyTo(m_streams);

    const std::vector<Stretch> old = std::exchange(m_stretches, {});
    m_stretches.reserve(old.size() + 1);
    m_counts = {};
    m_earliest = endOfTime;
    m_latest = -endOfTime;
    Walk walk;
    double lastEnd = -endOfTime;
    const auto append = [&](const Stretch& stretch) {
        m_stretches.push_back(stretch);
        m_stretches.back().before = std::exchange(walk, joined(walk, stretch.own));
        m_stretches.back().lastEnd = lastEnd = std::max(lastEnd, stretch.ownLastEnd);
        m_counts += stretch.counts;
        m_earliest = std::min(m_earliest, stretch.earliest);
        m_latest = std::max(m_latest, stretch.latest);
    };
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (!old[i].isStale && old[i].before.lead == walk.lead) {
            append(old[i]);
            continue;
        }
        auto next = i == 0 ? m_order.begin() : m_order.lowerBound(old[i].first);
        const auto end = i + 1 == old.size() ? m_order.end() : m_order.lowerBound(old[i + 1].first);
        for (std::size_t left = m_order.indexOf(end) - m_order.indexOf(next); left > 0;) {
            const std::size_t count = left < 2 * stretchSize ? left : stretchSize;
            append(summarise(next, count, walk.lead));
            left -= count;
        }
    }
}

} // namespace tactus::osu
