#include "widgets/arrows/courses/screen.h"

#include "widgets/arrows/stage/stage.h"

namespace tactus::arrows::courses {
namespace {

/// Whole where there is room, so that all pixels are alike.
double zoomFor(QSize canvas, QSizeF leastTiles) {
    const double zoom =
        std::min(canvas.width() / leastTiles.width(), canvas.height() / leastTiles.height()) / tilePixels;
    return zoom >= 2 ? std::floor(zoom) : std::max(zoom, 0.25);
}

QPoint worldPixelOf(Point place) {
    return {qRound(place.x * tilePixels), qRound(place.y * tilePixels)};
}

} // namespace

Screen::Screen(QSize canvas, const Sight& sight, QSizeF leastTiles)
    : m_sight(sight), m_zoom(zoomFor(canvas, leastTiles)),
      m_picture(qCeil(canvas.width() / m_zoom), qCeil(canvas.height() / m_zoom), QImage::Format_RGB32),
      m_painter(&m_picture),
      m_origin(worldPixelOf(between(world().cameraBefore, world().camera)) - bounds().center()) {
    constexpr double shakeLength = 0.3;
    for (const Cue& cue : world().cues()) {
        const double left = 1 - secondsSince(cue.tick) / shakeLength;
        if (cue.kind == Cue::Kind::Hurt && left > 0)
            m_origin += worldPixelOf(heading(time() * 7000) * (left / 4));
    }
}

double Screen::pulse() const {
    return pulseAt((m_sight.time - world().spec().firstBeat + instant) / world().spec().beatLength);
}

Point Screen::between(Point before, Point now) const {
    return before + (now - before) * std::clamp(secondsSince(world().tick()) / tickLength, 0.0, 1.0);
}

QPoint Screen::pixelOf(Point place) const {
    return worldPixelOf(place) - m_origin;
}

CellRange Screen::cellsInView() const {
    const auto cellOf = [&](QPoint pixel) {
        return cellAt(Point{double(pixel.x() + m_origin.x()), double(pixel.y() + m_origin.y())} *
                      (1.0 / tilePixels));
    };
    return {cellOf({}), cellOf(bounds().bottomRight())};
}

void Screen::put(const QImage& image, Point centre) {
    m_painter.drawImage(Canvas::place(image.size(), pixelOf(centre)).topLeft(), image);
}

void Screen::paintTiles(const std::function<const QImage&(Cell, Tile)>& artOf) {
    const auto [first, last] = cellsInView();
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const QImage& art = artOf({x, y}, world().tiles.at({x, y}));
            if (!art.isNull()) m_painter.drawImage(QPoint(x, y) * tilePixels - m_origin, art);
        }
    }
}

void Screen::paintBackdrop(const QImage& art, double parallax) {
    const QPoint corner = (m_origin + bounds().center()) * parallax - bounds().center();
    const auto firstOf = [](int offset, int period) { return -((offset % period + period) % period); };
    for (int y = firstOf(corner.y(), art.height()); y < m_picture.height(); y += art.height()) {
        for (int x = firstOf(corner.x(), art.width()); x < m_picture.width(); x += art.width())
            m_painter.drawImage(x, y, art);
    }
}

void Screen::beginLight(QRgb ambient) {
    m_light = QImage(m_picture.size(), QImage::Format_RGB32);
    m_light.fill(ambient);
    m_lightPainter.begin(&m_light);
    m_lightPainter.setCompositionMode(QPainter::CompositionMode_Screen);
}

void Screen::addLight(Point place, double radius, QRgb tint) {
    // In steps, so that a flickering light makes few images.
    const int reach = 4 * std::max(1, qRound(radius * tilePixels / 4));
    const QImage light =
        sprite(fmt::format("course light {}", tint), QSize(reach, reach) * 2, [&](QPainter& painter) {
            constexpr int rings = 10;
            painter.setRenderHint(QPainter::Antialiasing, false);
            for (int ring = 1; ring <= rings; ++ring) {
                const double size = reach * (1 - (ring - 1.0) / (rings + 3));
                painter.setBrush(QColor(blended(0xff000000, tint, std::pow(double(ring) / rings, 1.3))));
                painter.drawEllipse(QPointF(), size, size);
            }
        });
    m_lightPainter.drawImage(Canvas::place(light.size(), pixelOf(place)).topLeft(), light);
}

void Screen::applyLight() {
    m_lightPainter.end();
    m_painter.setCompositionMode(QPainter::CompositionMode_Multiply);
    m_painter.drawImage(0, 0, m_light);
    m_painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

void Screen::show(Canvas& canvas) {
    m_painter.end();
    canvas.painter().setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 2);
    canvas.painter().drawImage(QRectF({}, QSizeF(m_picture.size()) * m_zoom), m_picture);
    canvas.painter().setRenderHint(QPainter::SmoothPixmapTransform, false);
}

QImage pixelArt(std::initializer_list<std::string_view> rows, const std::map<char, QRgb>& colours) {
    QImage art(int(std::ranges::max(rows, {}, &std::string_view::size).size()), int(rows.size()),
               QImage::Format_ARGB32_Premultiplied);
    art.fill(0);
    int y = 0;
    for (const std::string_view row : rows) {
        for (int x = 0; x < std::ssize(row); ++x) {
            if (colours.contains(row[x])) art.setPixel(x, y, qPremultiply(colours.at(row[x])));
        }
        ++y;
    }
    return art;
}

double grainAt(int a, int b) {
    return Draws(std::uint64_t(a), b).unit();
}

} // namespace tactus::arrows::courses
