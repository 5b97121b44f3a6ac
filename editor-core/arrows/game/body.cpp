#include "editor-core/arrows/game/body.h"

namespace tactus::arrows {

double jumpHeight(Seconds held, Seconds elapsed) {
    const double pulled = std::max(0.0, (elapsed - held).value);
    return std::max(0.0, rules::jumpSpeed * elapsed.value - rules::pull * pulled * pulled / 2);
}

Point Body::placeAt(Seconds time) const {
    if (m_jump) return heading(m_jump->direction) * jumpHeight(m_jump->held, time - m_jump->start);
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

void Body::jump(Direction direction, Seconds time) {
    const bool isInAir = m_jump && jumpHeight(m_jump->held, time - m_jump->start) > 0;
    if (m_steering.canJump() && !isInAir) m_jump = {time, direction};
}

void Body::releaseJump(Seconds time) {
    if (m_jump) m_jump->held = std::min(m_jump->held, time - m_jump->start);
}

void Body::changeLane(int change, Seconds time) {
    const int lane = laneAfter(m_lane, change, m_steering.lanes);
    if (lane == m_lane) return;
    m_slide = {time, placeAt(time).y};
    m_lane = lane;
}

} // namespace tactus::arrows
