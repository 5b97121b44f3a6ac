#pragma once

#include "editor-core/arrows/game/scene.h"
#include "widgets/look/canvas.h"

// The game's field, and the layers that are painted on it.
namespace tactus::arrows {

/// A canvas in the game's world units.
class Stage {
public:
    /// From the centre to the nearer edge. Arrows come in from beyond it.
    static constexpr double shownDistance = 6.5;

    explicit Stage(Canvas& canvas);

    Canvas& canvas() const { return m_canvas; }
    /// In pixels.
    double unit() const { return m_unit; }
    QPointF pixelOf(Point place) const { return m_centre + QPointF(place.x, -place.y) * m_unit; }
    /// Moves all that is painted from now on.
    void shake(Point offset) { m_centre = pixelOf(offset); }

    /// Drawn once, in world units with y down, within `radius` of its centre.
    QImage sprite(const std::string& name, double radius, const std::function<void(QPainter&)>& draw) const;
    void put(const QImage& image, Point place, double opacity = 1) const;

    /// A soft light.
    void glow(Point place, double radius, QRgb tint, double opacity = 1) const;
    void line(Point from, Point to, double width, QRgb tint, Qt::PenCapStyle cap = Qt::RoundCap) const;
    /// A line without smooth edges, which is many times quicker where it crosses the screen.
    void band(Point from, Point to, double width, QRgb tint) const;
    /// `sweep` degrees, around the angle `middle`.
    void arc(Point centre, double radius, double middle, double sweep, double width, QRgb tint) const;
    void word(const char* text, Point place, double height, QRgb tint, double opacity) const;

private:
    Canvas& m_canvas;
    QPointF m_centre;
    double m_unit;
};

constexpr QRgb stageWhite = 0xfff6f2ff;
constexpr QRgb stageDark = 0xff0b0818;
constexpr QRgb dangerColour = 0xffff4766;

/// For sprites.
QPen stagePen(QRgb tint, double width);
void drawGlow(QPainter& painter, double radius, QRgb tint, double strength);
/// Its corners alternate between the two radii.
QPolygonF starOf(int corners, double outer, double inner);

/// `beat` is on the grid, and sets the pulse.
void paintBackdrop(const Stage& stage, const Scene& scene, int directionCount, double beat);
void paintHazards(const Stage& stage, const Scene& scene);
void paintPlayer(const Stage& stage, const Scene& scene, int directionCount, double beat);
void paintFlyingArrows(const Stage& stage, const Scene& scene, const Selection& selection);
void paintEffects(const Stage& stage, const Scene& scene);

/// 1 on a beat, and dying away until the next.
double pulseAt(double beat);
/// From 1 as the player is hurt down to 0.
double painOf(const Scene& scene);

} // namespace tactus::arrows
