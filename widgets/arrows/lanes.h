#pragma once

#include "editor-core/arrows/event_edits.h"
#include "widgets/timeline/viewport.h"

namespace tactus::arrows {

/// How a level divides the timeline's field: a lane for each direction, then pattern blocks, then challenges.
class Lanes {
public:
    Lanes(const Viewport& viewport, const Level& level) : m_count(level.laneCount()) {
        const Band field = viewport.field;
        const int blockRow = std::clamp(field.size() / 14, viewport.px(24), viewport.px(44));
        m_arrows = {field.from, field.to - 2 * blockRow};
        m_patterns = {m_arrows.to, m_arrows.to + blockRow};
        m_challenges = {m_patterns.to, field.to};

        // Markers shrink as the view zooms out, and are odd so that they centre on a grid line.
        const double byZoom = viewport.pixelsPerSecond * level.beatLength().value * 0.42;
        const int largest = std::clamp(m_arrows.size() / m_count / 2, viewport.px(13), viewport.px(34));
        m_markerSize = int(std::clamp<double>(byZoom, viewport.px(13), largest)) | 1;
    }

    int count() const { return m_count; }
    int markerSize() const { return m_markerSize; }
    Band arrows() const { return m_arrows; }
    Band patterns() const { return m_patterns; }
    Band challenges() const { return m_challenges; }

    Band lane(int index) const {
        return {m_arrows.from + m_arrows.size() * index / m_count,
                m_arrows.from + m_arrows.size() * (index + 1) / m_count};
    }
    /// The nearest lane.
    int laneAt(int across) const {
        return std::clamp((across - m_arrows.from) * m_count / std::max(1, m_arrows.size()), 0, m_count - 1);
    }

    /// An arrow from no known side has no lane, and is shown among the challenges.
    Band bandOf(const Event& event) const {
        if (event.kind == EventKind::Pattern) return m_patterns;
        if (event.kind == EventKind::Challenge || event.direction == Direction::Unknown) return m_challenges;
        return lane(laneOf(event.direction, m_count));
    }

private:
    int m_count;
    int m_markerSize;
    Band m_arrows;
    Band m_patterns;
    Band m_challenges;
};

} // namespace tactus::arrows
