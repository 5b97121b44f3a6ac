#include "editor-core/catch/conversion/body.h"

#include "editor-core/catch/conversion/playfield.h"

#include <algorithm>
#include <cmath>

namespace tactus::osu {
namespace {

/// Tiny droplets and bananas are at most this far apart, and more than half of it.
constexpr double widestSpacing = 100;

double halvedToSpacing(double gap) {
    while (gap > widestSpacing) gap /= 2;
    return gap;
}

void addTinyDroplets(const StreamEvent& from, const StreamEvent& to, std::vector<StreamEvent>& events) {
    const double gap = std::trunc(to.time) - std::trunc(from.time);
    if (gap <= widestSpacing) return;
    const double spacing = halvedToSpacing(gap);
    for (int i = 1; i * spacing < gap; ++i) {
        const double since = i * spacing;
        events.push_back({from.time + since, from.progress + since / gap * (to.progress - from.progress),
                          FallingType::Tiny});
    }
}

void addNested(Body& body, double time, float x, FallingType type) {
    constexpr std::array<std::uint32_t, 4> drawsByType{0, 1, 1, 4};
    body.nested.push_back({time, x, body.draws, type});
    body.draws += drawsByType[std::size_t(type)];
    ++body.counts.byType[std::size_t(type)];
}

} // namespace

std::string_view nameOf(FallingType type) {
    return std::array{"fruit", "droplet", "tiny", "banana"}[std::size_t(type)];
}

Pace paceOf(const Header& header, double beatLength, double speed) {
    const double slowness = double(std::clamp(float(100 / speed), 10.0f, 1000.0f)) / 100;
    const double velocity = 100 * header.difficulty.sliderMultiplier / (beatLength * slowness);
    const double tickDistance = velocity * beatLength / header.difficulty.tickRate;
    return {velocity, header.version < 8 ? tickDistance * (1 / speed) : tickDistance};
}

double StreamPlan::mostEvents() const {
    const double ticks = std::min(length, longestTickedSpan) / pace.tickDistance;
    return 1 + spans * (1 + ticks + spanTime() / (widestSpacing / 2));
}

void StreamPlan::listEvents(std::vector<StreamEvent>& events) const {
    StreamEvent previous{start};
    events.assign(1, previous);
    const auto reach = [&](const StreamEvent& event) {
        addTinyDroplets(std::exchange(previous, event), event, events);
    };
    const auto add = [&](const StreamEvent& event) {
        reach(event);
        events.push_back(event);
    };

    // Summed step by step, as the game does; the way back passes the same places.
    thread_local std::vector<double> ticks;
    ticks.clear();
    const double ticked = std::min(length, longestTickedSpan);
    const double stride = std::min(pace.tickDistance, ticked);
    double distance = stride;
    while (stride > 0 && distance < ticked - 10 * pace.velocity) {
        ticks.push_back(distance / ticked);
        distance += stride;
    }

    const double duration = spanTime();
    for (int span = 0; span < spans; ++span) {
        const double spanStart = start + span * duration;
        const bool isBack = span % 2 == 1;
        for (std::size_t i = 0; i < ticks.size(); ++i) {
            const double progress = ticks[isBack ? ticks.size() - 1 - i : i];
            add({spanStart + (isBack ? 1 - progress : progress) * duration, progress, FallingType::Droplet});
        }
        const bool isLast = span + 1 == spans;
        if (isLast && duration > 0) {
            // The old client's last tick makes nothing, but ends the tiny droplets early.
            const double time = std::max(start + spans * duration / 2, spanStart + duration - 36);
            const double share = (time - spanStart) / duration;
            reach({time, isBack ? 1 - share : share});
        }
        add({isLast ? start + spans * duration : spanStart + duration, isBack ? 0.0 : 1.0});
    }
    if (!std::ranges::is_sorted(events, {}, &StreamEvent::time))
        std::ranges::stable_sort(events, {}, &StreamEvent::time);
}

std::optional<Body> BodyMaker::stream(const ObjectLine& line, int version, Pace pace) {
    if (!m_path.readControlPoints(line, version)) return std::nullopt;
    Body body{.isCutShort = !m_path.flatten(line.length, m_budget)};
    body.plan = {line.time, pace, m_path.length(), m_path.length() <= 1e-7 ? 1 : line.spans};
    body.lastControlX = line.x + m_path.controlPoints().back().at.x;
    body.isCutShort = body.isCutShort || !(body.plan.mostEvents() <= double(m_budget.fallingObjects));
    if (body.isCutShort) {
        body.plan = {line.time, pace};
        m_events.assign(1, {line.time});
    } else {
        body.plan.listEvents(m_events);
    }
    m_budget.fallingObjects -= std::ssize(m_events);

    const float headX = std::clamp(line.x, 0.0f, fieldWidth);
    body.nested.reserve(m_events.size());
    for (const StreamEvent& event : m_events)
        addNested(body, event.time, headX + m_path.xAt(event.progress), event.type);
    return body;
}

Body BodyMaker::shower(double start, double end) {
    const auto spacing = float(halvedToSpacing(float(end - start)));
    if (spacing <= 0) return {};
    const double count = (std::trunc(end) - std::trunc(start)) / spacing + 1;
    if (2 * count > double(m_budget.fallingObjects)) return {.isCutShort = true};

    Body body;
    body.nested.reserve(std::size_t(count) + 1);
    // The 32-bit sum decides whether the last banana exists. Late in a map it can stand still, and the
    // game would never finish.
    auto time = float(std::trunc(start));
    while (time <= float(std::trunc(end))) {
        addNested(body, time, 0, FallingType::Banana);
        if (time + spacing == time) break;
        time += spacing;
    }
    m_budget.fallingObjects -= std::ssize(body.nested);
    return body;
}

} // namespace tactus::osu
