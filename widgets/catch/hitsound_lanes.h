#pragma once

#include "editor-core/catch/map.h"
#include "widgets/timeline/tool.h"

namespace tactus::osu {

/// Beside the field: a lane each for whistles, finishes and claps, and one for the volume.
class HitsoundLanes {
public:
    static constexpr int laneWidth = 18;
    static constexpr int volumeWidth = 52;
    /// In logical pixels.
    static constexpr int width = 3 * laneWidth + volumeWidth;

    explicit HitsoundLanes(const Viewport& viewport) : m_viewport(viewport) {}

    /// From 0 for whistles.
    Band lane(int index) const;
    Band volume() const { return {lane(2).to, m_viewport.whole().to}; }
    int acrossOfVolume(int percent) const;
    /// In steps of 5.
    int volumeAt(int across) const;

    void paint(Canvas& canvas, const Map& map, Seconds playhead) const;

private:
    void paintVolume(Canvas& canvas, const Map& map) const;
    void paintHits(Canvas& canvas, const Map& map) const;

    Viewport m_viewport;
};

/// Paints or erases an addition, or draws a volume ramp.
std::unique_ptr<Gesture> pressHitsoundLanes(Editor& editor, const Pointer& press);

} // namespace tactus::osu
