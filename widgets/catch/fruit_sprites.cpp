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
    painter.setBrush(QColor(currentSkin().hyperFruit.value_or(hyperColour)));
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
    const std::vector<QRgb>& ofSkin = currentSkin().comboColours;
    const QRgb tint = map.header().colours.empty() && !ofSkin.empty() ? ofSkin[combo.colour % ofSkin.size()]
                                                                      : qRgb(own.red, own.green, own.blue);
    // A map may well be black on its own bright background.
    constexpr int darkest = 70;
    return qGray(tint) < darkest ? blended(tint, colour::text, 0.3) : tint;
}

int sizeOf(FallingType type, int fruitSize) {
    constexpr std::array shares{1.0, 0.25, 0.125, 0.6};
    return std::max(3, int(fruitSize * shares[std::size_t(type)]));
}

Skin::Shape shapeInSkin(FallingLook look) {
    if (look.type == FallingType::Fruit) return Skin::Shape(look.ownerIndex % 4);
    return look.type == FallingType::Banana ? Skin::Shape::Bananas : Skin::Shape::Drop;
}

void drawSkinned(QPainter& painter, const Skin::Picture& picture, QRgb tint) {
    const double scale = 2 / Skin::fruitSize * painter.transform().m11();
    const QImage image = picture.drawn(scale, tint);
    const QPointF corner = painter.transform().map(QPointF()) - QPointF(image.width(), image.height()) / 2;
    painter.save();
    painter.resetTransform();
    painter.drawImage(corner.toPoint(), image);
    painter.restore();
}

QImage fallingSprite(FallingLook look, int fruitSize) {
    const int size = sizeOf(look.type, fruitSize);
    const bool isFruit = look.type == FallingType::Fruit;
    const double reach = look.isHyper ? (isFruit ? 1.24 : 1.8) : 1;
    // Droplets stay dots here, as they show a stream's path.
    const Skin::Shape shape = shapeInSkin(look);
    const Skin::Fruit* const skinned = shape == Skin::Shape::Drop ? nullptr : currentSkin().fruit(shape);
    const int side = (int(size * std::max(reach, skinned != nullptr ? skinned->reach() : 0)) + 8) | 1;
    const std::array name{'f',
                          char(look.type),
                          char(look.isHyper),
                          char(look.isSelected),
                          char(qRed(look.tint)),
                          char(qGreen(look.tint)),
                          char(qBlue(look.tint)),
                          char(size),
                          char(skinned != nullptr ? int(shape) : 0),
                          char(currentSkin().serial),
                          char(currentSkin().serial >> 8)};
    return sprite({name.data(), name.size()}, {side, side}, [&](QPainter& painter) {
        const double pixel = 2.0 / size;
        painter.scale(size / 2.0, size / 2.0);
        if (look.isHyper) drawHyperMark(painter, reach);
        if (skinned != nullptr && skinned->body) {
            drawSkinned(painter, skinned->body, isFruit ? look.tint : bananaColour);
        } else if (isFruit) {
            drawFruit(painter, look);
        } else if (look.type == FallingType::Banana) {
            drawBanana(painter);
        } else {
            painter.setBrush(QColor(look.tint));
            painter.drawEllipse(QPointF(), 1, 1);
        }
        if (skinned != nullptr) {
            drawSkinned(painter, skinned->overlay);
            // Darker in the middle, where the combo's number goes.
            QRadialGradient shade({}, 0.8);
            shade.setStops({{0.4, QColor::fromRgba(translucent(colour::field, 0.55))},
                            {1, QColor::fromRgba(translucent(colour::field, 0))}});
            painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            if (isFruit) painter.fillRect(QRectF(-1, -1, 2, 2), shade);
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        if (!look.isSelected || !givesCombo(look.type)) return;
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(colour::text), (isFruit ? 3 : 1.5) * pixel));
        painter.drawEllipse(QPointF(), 1 + 1.5 * pixel, 1 + 1.5 * pixel);
    });
}

} // namespace tactus::osu
