#include "editor-core/arrows/challenges/hazard.h"

#include <algorithm>

namespace tactus::arrows {

Gauge::Gauge(const Outline& outline) : m_outline(outline) {
    if (outline.halfLength > 0 || outline.ringRadius > 0) m_axis = heading(outline.angle);
    if (outline.ringRadius > 0) m_gapEdge = heading(outline.gap / 2);
}

double Gauge::distanceTo(Point point) const {
    const Point offset = point - m_outline.centre;
    const double along = dot(offset, m_axis);
    if (m_outline.ringRadius <= 0)
        return (offset - m_axis * std::clamp(along, -m_outline.halfLength, m_outline.halfLength)).length() -
               m_outline.radius;
    const Point folded{std::abs(offset.x * m_axis.y - offset.y * m_axis.x), along};
    const bool facesGap = folded.y * m_gapEdge.x > folded.x * m_gapEdge.y;
    return (facesGap ? (folded - m_gapEdge * m_outline.ringRadius).length()
                     : std::abs(offset.length() - m_outline.ringRadius)) -
           m_outline.radius;
}

Outline Hazard::outlineAt(Seconds time) const {
    const double t = std::max(0.0, (time - starts).value);
    Outline now = outline;
    now.centre = rotated(outline.centre + velocity * t + acceleration * (t * t / 2), orbit * t);
    now.angle += (orbit + spin) * t;
    now.ringRadius = std::max(0.0, now.ringRadius - closing * t);
    return now;
}

} // namespace tactus::arrows
