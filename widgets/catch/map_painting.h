#pragma once

#include "widgets/catch/field_scale.h"
#include "widgets/look/canvas.h"

namespace tactus::osu {

/// Paints one frame of a map on the timeline.
class MapPainter {
public:
    MapPainter(Canvas& canvas, const Viewport& viewport, const Map& map, const Mods& mods)
        : m_canvas(canvas), m_viewport(viewport), m_map(map), m_mods(mods),
          m_scale(viewport, map.playfield(mods)) {}

    /// The walls, kiai, breaks, and lines of the x grid if its size is not 0.
    void paintField(int gridSize);
    /// With details, each movement is a line and a label in the colour of its class.
    void paintObjects(const Selection& selection, bool showsDetails);
    /// The map in outline, to lie under another, whose scale it takes.
    void paintAsGhost(const FieldScale& scale);
    /// Green points and the preview time, beside the field.
    void paintTiming();

private:
    struct MoveLabel {
        QImage image;
        QPoint centre;
    };

    QPoint pointOf(Seconds time, double x) const {
        return m_viewport.point(m_viewport.along(time), m_scale.across(x));
    }
    bool isTooCrowded(TimeSpan span) const;
    QPolygonF courseLine(LineId stream) const;
    void paintOutline(const Selection& selection);
    void paintBody(const PlacedObject& object, bool isSelected);
    void paintFalling(const Falling& falling, bool isSelected);
    /// Draws the lines, which lie under the fruit, and returns the labels, which lie over them.
    std::vector<MoveLabel> paintMovements(const std::vector<Falling>& falling);

    Canvas& m_canvas;
    const Viewport& m_viewport;
    const Map& m_map;
    Mods m_mods;
    FieldScale m_scale;
};

/// A label on a plate, so that it reads over anything.
QRect drawPlate(Canvas& canvas, const QImage& label, QPoint point, Qt::Alignment alignment);

/// Two hairlines side by side: Qt draws those many times faster than one wide line.
void drawThickLine(Canvas& canvas, const QPolygonF& points, QRgb tint);

/// "Dash · 12 px to a hyperdash", or in short "Dash 12".
std::string moveText(Move move, bool isShort);

/// Shows, on the line of `time`, how far the catcher stands, walks and dashes, and the move to `x`.
void paintReach(Canvas& canvas, const Viewport& viewport, const FieldScale& scale, const Reach& reach,
                Seconds time, double x);

} // namespace tactus::osu
