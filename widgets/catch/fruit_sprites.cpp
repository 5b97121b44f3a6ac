#include "widgets/catch/fruit_sprites.h"

#include <QPainterPath>

namespace tactus::osu {
namespace {

// All in units of the object's radius.

/// A ring that lets what lies under it show, so that close fruit can be told apart.
void drawFruit(QPainter& painter, FallingLook look) {
    QRadialGradient pulp({}, 1);
    pulp.setColorAt(0, QColor::fromRgba(translucent(blended(colour::field, look.tint, 0.55), 0.85)));
    pulp.setColorAt(1, QColor::fromRgba(translucent(look.tint, 0.35)));
    painter.setBrush(pulp);
    painter.setPen(QPen(QColor(look.tint), 0.1));
    painter.drawEllipse(QPointF(), 0.95, 0.95);
}

void drawBanana(QPainter& painter) {
    QPainterPath crescent({-0.75, -0.55});
    crescent.cubicTo({-1, 0.7}, {0.4, 1.1}, {0.85, 0.35});
    crescent.cubicTo({0.1, 0.55}, {-0.5, 0.2}, {-0.75, -0.55});
    painter.fillPath(crescent, QColor(bananaColour));
}

} // namespace

void drawHyperMark(QPainter& painter, double reach) {
    constexpr int spikes = 12;
    painter.save();
    painter.setBrush(QColor(hyperColour));
    for (int i = 0; i < spikes; ++i) {
        painter.drawPolygon(QPolygonF({{-0.26, -0.94}, {0, -reach}, {0.26, -0.94}}));
        painter.rotate(360.0 / spikes);
    }
    painter.restore();
}

QRgb colourOf(Movement movement) {
    switch (movement) {
    case Movement::None:
    case Movement::Stand: return 0xffa9b1c6;
    case Movement::Walk: return 0xff62d98b;
    case Movement::Dash: return 0xffffd24d;
    case Movement::EdgeDash: return 0xffff9440;
    case Movement::Hyperdash: break;
    }
    return 0xffff5c5c;
}

QRgb comboColour(const Map& map, Combo combo) {
    const Colour own = map.header().comboColour(combo.colour);
    const QRgb tint = qRgb(own.red, own.green, own.blue);
    // A map may well be black on its own bright background.
    constexpr int darkest = 70;
    return qGray(tint) < darkest ? blended(tint, colour::text, 0.3) : tint;
}

int sizeOf(FallingType type, int fruitSize) {
    constexpr std::array shares{1.0, 0.25, 0.125, 0.6};
    return std::max(3, int(fruitSize * shares[std::size_t(type)]));
}

QImage fallingSprite(FallingLook look, int fruitSize) {
    const int size = sizeOf(look.type, fruitSize);
    const bool isFruit = look.type == FallingType::Fruit;
    const double reach = look.isHyper ? (isFruit ? 1.24 : 1.8) : 1;
    const int side = (int(size * reach) + 8) | 1;
    const std::array name{'f',
                          char(look.type),
                          char(look.isHyper),
                          char(look.isSelected),
                          char(qRed(look.tint)),
                          char(qGreen(look.tint)),
                          char(qBlue(look.tint)),
                          char(size)};
    return sprite({name.data(), name.size()}, {side, side}, [&](QPainter& painter) {
        const double pixel = 2.0 / size;
        painter.scale(size / 2.0, size / 2.0);
        if (look.isHyper) drawHyperMark(painter, reach);
        if (isFruit) {
            drawFruit(painter, look);
        } else if (look.type == FallingType::Banana) {
            drawBanana(painter);
        } else {
            painter.setBrush(QColor(look.tint));
            painter.drawEllipse(QPointF(), 1, 1);
        }
        if (!look.isSelected || !givesCombo(look.type)) return;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(colour::text), (isFruit ? 3 : 1.5) * pixel));
        painter.drawEllipse(QPointF(), 1 + 1.5 * pixel, 1 + 1.5 * pixel);
    });
}

} // namespace tactus::osu
