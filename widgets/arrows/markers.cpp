#include "widgets/arrows/markers.h"

#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace tactus::arrows {
namespace {

/// Corners alternate between the two radii.
QPainterPath starShape(int corners, double outer, double inner, double firstAngle = 0) {
    QPolygonF points;
    for (int i = 0; i < corners; ++i) {
        const double angle = firstAngle + 2 * std::numbers::pi * i / corners;
        points << QPointF(std::sin(angle), -std::cos(angle)) * (i % 2 == 0 ? outer : inner);
    }
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

/// About one unit in radius.
QPainterPath shapeOf(ArrowType type) {
    QPainterPath path;
    switch (type) {
    case ArrowType::Magic: return starShape(16, 1.15, 0.8);
    case ArrowType::FastDurable: return starShape(6, 1.08, 1.08);
    case ArrowType::SlowDurable: return starShape(8, 1.08, 1.08, std::numbers::pi / 8);
    case ArrowType::Disguised: return starShape(4, 1.2, 1.2);
    case ArrowType::Delayed: path.addRoundedRect(QRectF(-0.9, -0.9, 1.8, 1.8), 0.2, 0.2); break;
    default: path.addEllipse(QPointF(), 1, 1);
    }
    return path;
}

QPen roundPen(QRgb colour, double width) {
    return {QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawGlyph(QPainter& painter, Direction direction, QRgb colour) {
    painter.rotate(int(direction) * 45);
    painter.setPen(roundPen(colour, 0.22));
    painter.drawLine(QLineF(0, 0.5, 0, -0.48));
    painter.drawPolyline(QPolygonF({{-0.42, -0.08}, {0, -0.5}, {0.42, -0.08}}));
}

void drawQuestionMark(QPainter& painter) {
    QPainterPath hook({-0.3, -0.3});
    hook.cubicTo({-0.3, -0.75}, {0.75, -0.55}, {0.08, -0.05});
    hook.lineTo(0, 0.15);
    painter.strokePath(hook, roundPen(colour::field, 0.2));
    painter.setPen(roundPen(colour::field, 0.24));
    painter.drawPoint(QPointF(0, 0.52));
}

void drawMarker(QPainter& painter, MarkerLook look) {
    const bool isUnknown = look.direction == Direction::Unknown || look.type == ArrowType::Unknown;
    const QRgb tint = isUnknown ? colour::error : colourOf(look.direction);
    const QPainterPath shape = shapeOf(look.type);
    if (look.isSelected) painter.strokePath(shape, roundPen(colour::text, 0.72));
    painter.strokePath(shape, roundPen(colour::field, 0.24));

    const bool isDark = look.isHollow || look.type == ArrowType::Inverse;
    painter.fillPath(shape, QColor(isDark ? colour::field : tint));
    painter.save();
    painter.scale(0.9, 0.9);
    if (isDark) painter.strokePath(shape, roundPen(tint, look.isHollow ? 0.1 : 0.2));
    if (look.type == ArrowType::Inverse) painter.setPen(roundPen(tint, 0.14));
    if (look.type == ArrowType::Inverse) painter.drawLine(QLineF(-0.7, 0.7, 0.7, -0.7));
    painter.scale(0.93, 0.93);
    if (look.type == ArrowType::SlowDurable) painter.strokePath(shape, roundPen(colour::field, 0.09));
    painter.restore();

    if (isUnknown)
        drawQuestionMark(painter);
    else
        drawGlyph(painter, turned(look.direction, look.pointsInward ? 4 : 0), isDark ? tint : colour::field);
}

} // namespace

QRgb colourOf(Direction direction) {
    constexpr std::array<QRgb, 9> colours{0xffb794ff, 0xff8fb0ff, 0xff5ad1ff, 0xff5fe3c0,   0xff9be564,
                                          0xffffd75e, 0xffff8fb1, 0xffe98fff, colour::error};
    return colours[std::size_t(direction)];
}

QImage markerSprite(MarkerLook look, int size) {
    const std::array name{'m',
                          char(look.direction),
                          char(look.type),
                          char(look.isSelected),
                          char(look.isHollow),
                          char(look.pointsInward)};
    const int side = int(size * (look.isSelected ? 1.66 : 1.34)) | 1;
    return sprite({name.data(), name.size()}, {side, side}, [&](QPainter& painter) {
        painter.scale(size / 2.0, size / 2.0);
        drawMarker(painter, look);
    });
}

QImage ghostSprite(Direction direction, bool isSelected, int size) {
    const std::array name{'g', char(direction), char(isSelected)};
    return sprite({name.data(), name.size()}, {size + 2, size + 2}, [&](QPainter& painter) {
        painter.scale(size / 2.0, size / 2.0);
        const QRgb tint = blended(colour::field, colourOf(direction), isSelected ? 1 : 0.75);
        QPen rim(QColor(isSelected ? colour::text : tint), 0.12, Qt::SolidLine, Qt::FlatCap);
        rim.setDashPattern({2.5, 1.43});
        painter.setPen(rim);
        painter.setBrush(QColor(blended(colour::field, tint, 0.22)));
        painter.drawEllipse(QPointF(), 0.9, 0.9);
        painter.scale(0.9, 0.9);
        drawGlyph(painter, direction, tint);
    });
}

QImage directionSprite(Direction direction, int size) {
    const std::array name{'d', char(direction)};
    return sprite({name.data(), name.size()}, {size, size}, [&](QPainter& painter) {
        painter.scale(size * 0.75, size * 0.75);
        drawGlyph(painter, direction, colourOf(direction));
    });
}

} // namespace tactus::arrows
