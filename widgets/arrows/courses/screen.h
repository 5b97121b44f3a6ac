#pragma once

#include "editor-core/arrows/courses/driver.h"
#include "widgets/look/canvas.h"

// Courses are pixel art: each is painted small, and then enlarged to the canvas.
namespace tactus::arrows::courses {

constexpr int tilePixels = 16;

/// The small picture of a world, around its camera.
class Screen {
public:
    /// It shows at least `leastTiles` of the world, and more where the canvas has another shape.
    Screen(QSize canvas, const Sight& sight, QSizeF leastTiles);

    const World& world() const { return *m_sight.world; }
    /// Seconds since the course began.
    double time() const { return m_sight.time.value; }
    double secondsSince(int tick) const { return time() - tick * tickLength; }
    /// 1 on a beat, and dying away until the next.
    double pulse() const;
    /// Between the last two ticks, so that it moves evenly at any frame rate.
    Point player() const { return between(world().playerBefore, world().player.centre); }
    Point between(Point before, Point now) const;

    QPainter& painter() { return m_painter; }
    /// For a last pass over its pixels.
    QImage& picture() { return m_picture; }
    QRect bounds() const { return m_picture.rect(); }
    /// The world's pixel in the top left corner.
    QPoint origin() const { return m_origin; }
    QPoint pixelOf(Point place) const;
    CellRange cellsInView() const;

    void fill(const QRect& rect, QRgb tint) { m_painter.fillRect(rect, QColor::fromRgba(tint)); }
    void put(const QImage& image, Point centre);
    /// `artOf` gives a null image for a tile that is not drawn.
    void paintTiles(const std::function<const QImage&(Cell, Tile)>& artOf);
    /// Repeats it all over, moving by that share of the camera's way.
    void paintBackdrop(const QImage& art, double parallax);

    /// Lights add up from `ambient`, until `applyLight` darkens by them all that has been painted.
    void beginLight(QRgb ambient);
    void addLight(Point place, double radius, QRgb tint);
    void applyLight();

    /// Enlarges it onto the whole canvas.
    void show(Canvas& canvas);

private:
    const Sight& m_sight;
    double m_zoom;
    QImage m_picture;
    QPainter m_painter;
    QPoint m_origin;
    QImage m_light;
    QPainter m_lightPainter;
};

/// A pixel for each character that has a colour; the others are clear. Keep it in a static.
QImage pixelArt(std::initializer_list<std::string_view> rows, const std::map<char, QRgb>& colours);

/// From 0 up to 1, and always the same for the same two numbers.
double grainAt(int a, int b);

/// How one game looks.
struct Scenery {
    std::string_view game;
    QSizeF leastTiles;
    /// It must cover the screen.
    void (*paint)(Screen&) = nullptr;
};

/// In sceneries.cpp.
const Scenery& sceneryOf(const Game& game);

} // namespace tactus::arrows::courses
