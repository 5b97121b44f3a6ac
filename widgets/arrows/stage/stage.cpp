#include "widgets/arrows/stage/stage.h"

#include <QPainterPath>

namespace tactus::arrows {

Stage::Stage(Canvas& canvas)
    : m_canvas(canvas), m_centre(QRectF(canvas.bounds()).center()),
      m_unit(std::min(canvas.bounds().width(), canvas.bounds().height()) / (2 * shownDistance)) {}

QImage Stage::sprite(const std::string& name, double radius,
                     const std::function<void(QPainter&)>& draw) const {
    const int side = 2 * int(radius * m_unit + 1);
    return tactus::sprite(fmt::format("{} {}", name, radius), {side, side}, [&](QPainter& painter) {
        painter.scale(m_unit, m_unit);
        draw(painter);
    });
}

void Stage::put(const QImage& image, Point place, double opacity) const {
    if (opacity <= 0) return;
    m_canvas.painter().setOpacity(opacity);
    m_canvas.draw(image, pixelOf(place).toPoint());
    m_canvas.painter().setOpacity(1);
}

void Stage::glow(Point place, double radius, QRgb tint, double opacity) const {
    // Few sizes, so few sprites.
    const double size = std::ceil(radius * 16) / 16;
    put(sprite(fmt::format("glow {}", tint), size,
               [&](QPainter& painter) { drawGlow(painter, size, tint, 1); }),
        place, opacity);
}

void Stage::line(Point from, Point to, double width, QRgb tint, Qt::PenCapStyle cap) const {
    QPainter& painter = m_canvas.painter();
    painter.setPen(QPen(QColor::fromRgba(tint), std::max(1.0, width * m_unit), Qt::SolidLine, cap));
    painter.drawLine(pixelOf(from), pixelOf(to));
}

void Stage::band(Point from, Point to, double width, QRgb tint) const {
    const Point aside = heading(angleOf(to - from) + 90) * (std::max(width, 1 / m_unit) / 2);
    const std::array corners{pixelOf(from - aside), pixelOf(from + aside), pixelOf(to + aside),
                             pixelOf(to - aside)};
    QPainter& painter = m_canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(tint));
    painter.drawConvexPolygon(corners.data(), int(corners.size()));
    painter.restore();
}

void Stage::arc(Point centre, double radius, double middle, double sweep, double width, QRgb tint) const {
    QPainter& painter = m_canvas.painter();
    painter.setPen(stagePen(tint, std::max(1.0, width * m_unit)));
    const QRectF circle(pixelOf(centre + Point{-radius, radius}), pixelOf(centre + Point{radius, -radius}));
    painter.drawArc(circle, qRound((90 - middle - sweep / 2) * 16), qRound(sweep * 16));
}

void Stage::word(const char* text, Point place, double height, QRgb tint, double opacity) const {
    const auto draw = [&](QPainter& painter) {
        constexpr int fontSize = 64;
        QFont font = m_canvas.font(TextStyle::Strong);
        font.setPixelSize(fontSize);
        QPainterPath path;
        path.addText(0, 0, font, text);
        path.translate(-path.boundingRect().center());
        painter.scale(height / fontSize, height / fontSize);
        painter.strokePath(path, stagePen(stageDark, 14));
        painter.fillPath(path, QColor(tint));
    };
    put(sprite(fmt::format("word {} {}", text, tint), height * (0.4 * double(std::strlen(text)) + 0.3), draw),
        place, opacity);
}

QPen stagePen(QRgb tint, double width) {
    return {QColor::fromRgba(tint), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawGlow(QPainter& painter, double radius, QRgb tint, double strength) {
    QRadialGradient light({}, radius);
    for (const double out : {0.0, 0.25, 0.5, 0.75, 1.0})
        light.setColorAt(out, QColor::fromRgba(translucent(tint, strength * std::pow(1 - out * out, 3))));
    painter.fillRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), light);
}

QPolygonF starOf(int corners, double outer, double inner) {
    QPolygonF star;
    for (int i = 0; i < corners; ++i) {
        const Point corner = heading(360.0 * i / corners) * (i % 2 == 0 ? outer : inner);
        star << QPointF(corner.x, -corner.y);
    }
    return star;
}

} // namespace tactus::arrows
