#include "editor-core/arrows/game/body.h"

#include <algorithm>

namespace tactus::arrows {

double jumpHeight(Seconds held, Seconds elapsed) {
    const double pulled = std::max(0.0, (elapsed - held).value);
    return std::max(0.0, rules::jumpSpeed * elapsed.value - rules::pull * pulled * pulled / 2);
}

int laneAfter(int lane, int change, int laneCount, std::span<const int> closed) {
    for (int next = lane + change; change != 0 && std::abs(next) <= laneCount / 2; next += change) {
        if (std::ranges::count(closed, next) == 0) return next;
    }
    return std::clamp(lane, -laneCount / 2, laneCount / 2);
}

Point Body::placeAt(Seconds time) const {
    const auto offsetOf = [&](const Jump& jump) { return heading(jump.direction) * jump.heightAt(time); };
    if (m_jump) return m_airJump ? offsetOf(*m_jump) + offsetOf(*m_airJump) : offsetOf(*m_jump);
    if (!m_slide) return {};
    const double height = m_lane * rules::laneSpacing;
    const double left = std::max(0.0, 1 - (time - m_slide->start) / rules::laneSlide);
    return {0, height + (m_slide->from - height) * left * left};
}

void Body::steerBy(Steering steering, bool recentres, Seconds time) {
    const bool leavesLanes = m_steering.lanes > 0 && steering.mode == Steering::Mode::None;
    if (leavesLanes) {
        m_slide = {time, placeAt(time).y};
        m_lane = 0;
    } else if (recentres || steering.lanes != m_steering.lanes) {
        *this = {};
    } else if (steering.canJump()) {
        m_slide.reset();
    }
    m_steering = steering;
}

bool Body::isInAir(Seconds time) const {
    return (m_jump && m_jump->heightAt(time) > 0) || (m_airJump && m_airJump->heightAt(time) > 0);
}

void Body::jump(Direction direction, Seconds time) {
    if (!m_steering.canJump() || isInAir(time)) return;
    m_jump = {time, direction};
    m_airJump.reset();
}

bool Body::canJumpAgain(Seconds time) const {
    return m_steering.canJump() && isInAir(time) && !m_airJump;
}

void Body::releaseJump(Seconds time) {
    if (std::optional<Jump>& last = m_airJump ? m_airJump : m_jump)
        last->held = std::min(last->held, time - last->start);
}

void Body::changeLane(int change, Seconds time, std::span<const int> closed) {
    const int lane = laneAfter(m_lane, change, m_steering.lanes, closed);
    if (lane == m_lane) return;
    m_slide = {time, placeAt(time).y};
    m_lane = lane;
}

} // namespace tactus::arrows
