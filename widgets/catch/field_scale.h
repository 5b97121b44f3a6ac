#pragma once

#include "editor-core/catch/falling.h"
#include "widgets/timeline/viewport.h"

namespace tactus::osu {

/// An object falls this many of the playfield's px while it is in view.
constexpr double fallHeight = 440;

/// Between the playfield's x and the timeline's pixels.
class FieldScale {
public:
    FieldScale(const Viewport& viewport, const Playfield& playfield) {
        // Room for a fruit at either wall, and no larger than lets a phrase be seen.
        constexpr double margins = 110;
        constexpr double leastHeight = 600;
        m_perUnit = std::max(
            0.1, std::min(viewport.field.size() / (fieldWidth + margins), viewport.length() / leastHeight));
        m_left = viewport.field.middle() - int(m_perUnit * fieldWidth / 2);
        m_trueZoom = fallHeight * m_perUnit / playfield.fallTime.value;

        // True size, until the view is so far out that fruit would hide each other.
        constexpr double shrinksBelow = 0.3;
        const double share = std::min(1.0, viewport.pixelsPerSecond / (m_trueZoom * shrinksBelow));
        m_fruitSize = std::max(viewport.px(5), int(playfield.fruitSize * m_perUnit * share));
    }

    double perUnit() const { return m_perUnit; }
    int across(double x) const { return m_left + qRound(x * m_perUnit); }
    double xAt(int across) const { return (across - m_left) / m_perUnit; }
    Band between(double from, double to) const {
        return {across(std::clamp<double>(from, 0, fieldWidth)),
                across(std::clamp<double>(to, 0, fieldWidth)) + 1};
    }
    Band walls() const { return between(0, fieldWidth); }

    int fruitSize() const { return m_fruitSize; }
    /// The pixels a second at which the timeline looks as the game does.
    double trueZoom() const { return m_trueZoom; }

private:
    double m_perUnit;
    int m_left;
    double m_trueZoom;
    int m_fruitSize;
};

} // namespace tactus::osu
