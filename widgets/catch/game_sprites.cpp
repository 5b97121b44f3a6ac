#include "widgets/catch/game_sprites.h"

#include <QPainterPath>

namespace tactus::osu {
namespace {

constexpr QRgb inkColour = 0xff1b1530;
constexpr QRgb leafColour = 0xff6fdc7c;

QPen roundPen(QRgb tint, double width) {
    return {QColor(tint), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPainterPath oval(QPointF centre, double width, double height) {
    QPainterPath path;
    path.addEllipse(centre, width, height);
    return path;
}

// What falls, in units of its radius.

void drawGlossy(QPainter& painter, const QPainterPath& shape, QRgb tint) {
    const QRectF box = shape.boundingRect();
    const QPointF lit = box.center() - QPointF(box.width(), box.height()) * 0.2;
    QRadialGradient skin(lit, box.height() * 0.8);
    skin.setStops({{0, QColor(blended(tint, 0xffffffff, 0.55))},
                   {0.4, QColor(tint)},
                   {1, QColor(blended(tint, inkColour, 0.4))}});
    painter.strokePath(shape, roundPen(blended(tint, 0xffffffff, 0.8), 0.12));
    painter.fillPath(shape, skin);
    if (shape.contains(lit))
        painter.fillPath(oval(lit, box.width() * 0.09, box.width() * 0.07), QColor(255, 255, 255, 200));
}

void drawLeaf(QPainter& painter, QPointF stalk) {
    QPainterPath leaf;
    leaf.quadTo({0.1, -0.42}, {0.55, -0.3});
    leaf.quadTo({0.42, 0.1}, {0, 0});
    painter.fillPath(leaf.translated(stalk), QColor(leafColour));
}

void drawGameFruit(QPainter& painter, std::uint32_t shape, QRgb tint) {
    QPainterPath outline;
    if (shape == 0) { // An apple.
        outline.moveTo(0, -0.58);
        outline.cubicTo({1.2, -1.25}, {1.1, 1.15}, {0, 0.84});
        outline.cubicTo({-1.1, 1.15}, {-1.2, -1.25}, {0, -0.58});
    } else if (shape == 1) { // Berries.
        for (const QPointF centre : {QPointF(0, 0.48), {-0.45, -0.22}, {0.45, -0.22}})
            drawGlossy(painter, oval(centre, 0.45, 0.45), tint);
    } else if (shape == 2) { // An orange.
        outline = oval({0, 0.05}, 0.88, 0.85);
    } else { // A strawberry.
        outline.moveTo(0, -0.68);
        outline.cubicTo({1.5, -0.95}, {0.6, 0.9}, {0, 0.93});
        outline.cubicTo({-0.6, 0.9}, {-1.5, -0.95}, {0, -0.68});
    }
    if (!outline.isEmpty()) drawGlossy(painter, outline, tint);
    if (shape == 3) {
        for (const QPointF seed :
             {QPointF(0.1, -0.2), {0.48, -0.15}, {-0.3, 0.2}, {0.25, 0.25}, {-0.02, 0.55}})
            painter.fillPath(oval(seed, 0.04, 0.07), QColor(blended(tint, 0xffffffff, 0.75)));
    }
    drawLeaf(painter, {0, -0.62});
}

void drawGameBanana(QPainter& painter, std::uint32_t angle) {
    QPainterPath crescent({-0.7, -0.6});
    crescent.cubicTo({-1.05, 0.6}, {0.3, 1.1}, {0.85, 0.35});
    crescent.cubicTo({0.1, 0.45}, {-0.45, 0.1}, {-0.7, -0.6});
    painter.rotate(angle * 50.0 - 60);
    drawGlossy(painter, crescent, 0xffffdc3a);
    painter.fillPath(oval({-0.7, -0.62}, 0.1, 0.12), QColor(0xff8a5a22));
}

void drawDroplet(QPainter& painter, QRgb tint) {
    QPainterPath drop({0, -1});
    drop.cubicTo({1.7, 1.55}, {-1.7, 1.55}, {0, -1});
    drawGlossy(painter, drop, tint);
}

void drawOwnFalling(QPainter& painter, FallingLook look, std::uint32_t variant) {
    painter.save();
    switch (look.type) {
    case FallingType::Fruit: drawGameFruit(painter, variant, look.tint); break;
    case FallingType::Droplet: drawDroplet(painter, look.tint); break;
    case FallingType::Tiny: drawGlossy(painter, oval({}, 1, 1), look.tint); break;
    case FallingType::Banana: drawGameBanana(painter, variant); break;
    }
    painter.restore();
}

void fillWithLight(QPainter& painter, QRgb tint, double core, double strength) {
    QRadialGradient light({}, 1);
    light.setStops({{core, QColor::fromRgba(translucent(tint, strength))},
                    {(1 + core) / 2, QColor::fromRgba(translucent(tint, strength * 0.3))},
                    {1, QColor::fromRgba(translucent(tint, 0))}});
    painter.fillRect(QRectF(-1, -1, 2, 2), light);
}

// The catcher is a fox that carries a plate. It is 1 high from the plate's top, and faces right.

constexpr QRgb furColour = 0xffb79cff;
constexpr QRgb darkFurColour = 0xff7a5fd0;
constexpr QRgb paleFurColour = 0xfff6f1ff;
constexpr QRgb scarfColour = 0xff3fe0c0;

void drawFace(QPainter& painter, CatcherLook::Mood mood) {
    using Mood = CatcherLook::Mood;
    for (const double x : {-0.03, 0.15}) {
        if (mood == Mood::Calm) {
            painter.fillPath(oval({x, 0.43}, 0.028, 0.042), QColor(inkColour));
            painter.fillPath(oval({x + 0.008, 0.413}, 0.011, 0.013), Qt::white);
            continue;
        }
        QPainterPath lid({x - 0.04, 0.44});
        lid.quadTo({x, mood == Mood::Eager ? 0.37 : 0.48}, {x + 0.04, 0.44});
        painter.strokePath(lid, roundPen(inkColour, 0.02));
    }
    painter.fillPath(oval({0.07, 0.5}, 0.022, 0.015), QColor(inkColour));
    QPainterPath mouth({0.03, mood == Mood::Sad ? 0.565 : 0.535});
    mouth.quadTo({0.07, mood == Mood::Sad ? 0.52 : 0.585}, {0.11, mouth.currentPosition().y()});
    painter.strokePath(mouth, roundPen(inkColour, 0.014));
    if (mood == Mood::Sad) painter.fillPath(oval({-0.07, 0.51}, 0.02, 0.03), QColor(0xff5ab8ff));
}

void drawFox(QPainter& painter, CatcherLook look) {
    const auto limb = [&](QPointF from, QPointF to) {
        painter.setPen(roundPen(darkFurColour, 0.085));
        painter.drawLine(from, to);
        painter.setPen(Qt::NoPen);
    };
    const bool isRunning = look.step != 0;
    const QPointF tip = isRunning ? QPointF(-0.6, 0.66 + 0.03 * look.step) : QPointF(-0.48, 0.52);
    QPainterPath tail({-0.1, 0.84});
    tail.quadTo({-0.52, 0.98}, tip);
    tail.quadTo({-0.24, 0.56}, {-0.1, 0.76});
    painter.fillPath(tail, QColor(furColour));
    painter.fillPath(tail & oval(tip, 0.14, 0.14), QColor(paleFurColour));

    const double spread = std::array{0.08, 0.2, 0.02}[look.step];
    limb({-0.06, 0.84}, {-spread, look.step == 1 ? 0.92 : 0.95});
    limb({0.06, 0.84}, {spread, 0.95});
    for (const double side : {-1, 1}) {
        limb({side * 0.12, 0.68}, {side * 0.33, 0.48});
        limb({side * 0.33, 0.48}, {side * 0.34, 0.14});
    }
    painter.fillPath(oval({0, 0.74}, 0.17, 0.16), QColor(furColour));
    painter.fillPath(oval({0.04, 0.77}, 0.1, 0.11), QColor(paleFurColour));

    painter.setBrush(QColor(scarfColour));
    painter.drawPolygon(isRunning ? QPolygonF({{-0.08, 0.6}, {-0.42, 0.5 + 0.03 * look.step}, {-0.36, 0.66}})
                                  : QPolygonF({{-0.08, 0.6}, {-0.24, 0.72}, {-0.12, 0.78}}));
    painter.drawEllipse(QPointF(0.01, 0.615), 0.17, 0.055);
    for (const double side : {-1, 1}) {
        painter.setBrush(QColor(furColour));
        painter.drawPolygon(QPolygonF({{side * 0.04, 0.3}, {side * 0.23, 0.15}, {side * 0.24, 0.4}}));
        painter.setBrush(QColor(0xffff9ec7));
        painter.drawPolygon(QPolygonF({{side * 0.11, 0.29}, {side * 0.205, 0.21}, {side * 0.21, 0.34}}));
    }
    const QPainterPath head = oval({0.02, 0.44}, 0.26, 0.18);
    painter.fillPath(head, QColor(furColour));
    painter.save();
    painter.setClipPath(head);
    painter.fillPath(oval({0.07, 0.57}, 0.22, 0.1), QColor(paleFurColour));
    painter.restore();
    drawFace(painter, look.mood);
}

/// From -1 to 1, and `depth` deep.
void drawDish(QPainter& painter, double depth) {
    QPainterPath dish({-0.99, 0});
    dish.cubicTo({-0.8, depth * 1.35}, {0.8, depth * 1.35}, {0.99, 0});
    QLinearGradient glaze(0, 0, 0, depth);
    glaze.setStops({{0, QColor(0xffa79fd0)}, {1, QColor(0xff5a5088)}});
    painter.fillPath(dish, glaze);
    // The part that catches.
    painter.fillRect(QRectF(-0.8, 0, 1.6, depth * 0.3), Qt::white);
}

} // namespace

QImage gameSprite(FallingLook look, std::uint32_t variant, int fruitSize) {
    const bool isBanana = look.type == FallingType::Banana;
    variant = isBanana || look.type == FallingType::Fruit ? variant % 4 : 0;
    if (isBanana) look.tint = bananaColour;
    const Skin& skin = currentSkin();
    const Skin::Shape shape = shapeInSkin(look);
    const Skin::Fruit* const skinned = skin.fruit(shape);
    const bool isOwn = skinned == nullptr || !skinned->body;
    constexpr std::array shares{1.0, 0.42, 0.16, 0.8};
    // What the game scales a skin's pictures by.
    constexpr std::array skinShares{1.0, 0.8, 0.4, 0.6};
    const double radius = std::max(1.5, fruitSize * shares[std::size_t(look.type)] / 2);
    const double skinRadius = fruitSize * skinShares[std::size_t(look.type)] / 2;
    const double reach = !look.isHyper ? 1.12 : look.type == FallingType::Fruit ? 1.5 : 2;
    const int side =
        (int(2 * std::max(radius * reach, skinned != nullptr ? skinRadius * skinned->reach() : 0)) + 4) | 1;
    const std::string name = fmt::format("game {} {} {:x} {} {} {} {} {}", int(look.type),
                                         isOwn ? variant : 0, look.tint, look.isHyper, look.isSelected,
                                         skin.serial, skinned != nullptr ? int(shape) : 0, fruitSize);
    return sprite(name, {side, side}, [&](QPainter& painter) {
        painter.scale(radius, radius);
        if (look.isHyper) {
            painter.save();
            painter.scale(reach, reach);
            fillWithLight(painter, skin.hyperFruit.value_or(hyperColour), 0.45, 1);
            painter.restore();
            drawHyperMark(painter, reach * 0.88);
        }
        if (isOwn) drawOwnFalling(painter, look, variant);
        if (skinned != nullptr) {
            painter.save();
            painter.scale(skinRadius / radius, skinRadius / radius);
            drawSkinned(painter, skinned->body, look.tint);
            drawSkinned(painter, skinned->overlay);
            painter.restore();
        }
        if (look.isSelected && givesCombo(look.type))
            painter.strokePath(oval({}, 1.08, 1.08), roundPen(colour::text, 2 / radius));
    });
}

QImage skinCatcherSprite(CatcherLook look, int width) {
    const Skin& skin = currentSkin();
    const Skin::Picture& wanted = skin.catchers[std::size_t(look.mood)];
    const Skin::Picture& picture = wanted ? wanted : skin.catchers.front();
    const double scale = width / Skin::catcherWidth;
    const std::string name = fmt::format("skin catcher {} {} {} {:x}", skin.serial, look.facesLeft,
                                         int(look.mood), look.silhouette);
    return sprite(name, (picture.size * scale).toSize(), [&](QPainter& painter) {
        painter.resetTransform();
        painter.drawImage(QPoint(), picture.drawn(scale, look.silhouette == 0 ? 0xffffffff : look.silhouette)
                                        .mirrored(look.facesLeft, false));
    });
}

QImage catcherSprite(CatcherLook look, int width, int height) {
    if (look.silhouette != 0) look.mood = {};
    const QSize size(std::max(width, int(height * 1.25)) | 1, height);
    const std::string name = fmt::format("catcher {} {} {} {:x} {}", look.facesLeft, look.step,
                                         int(look.mood), look.silhouette, width);
    return sprite(name, size, [&](QPainter& painter) {
        painter.translate(0, -height / 2.0);
        painter.save();
        painter.scale(look.facesLeft ? -height : height, height);
        drawFox(painter, look);
        painter.restore();
        painter.scale(width / 2.0, height);
        drawDish(painter, 0.17);
        if (look.silhouette == 0) return;
        painter.resetTransform();
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(QRect({}, size), QColor(look.silhouette));
    });
}

QImage glowSprite(QRgb tint, int size) {
    return sprite(fmt::format("glow {:x}", tint), {size, size}, [&](QPainter& painter) {
        painter.scale(size / 2.0, size / 2.0);
        fillWithLight(painter, tint, 0.1, 0.9);
    });
}

QImage beamSprite(QRgb tint, QSize size) {
    return sprite(fmt::format("beam {:x}", tint), size, [&](QPainter& painter) {
        painter.translate(0, size.height() / 2.0);
        painter.scale(size.width() / 2.0, size.height());
        fillWithLight(painter, tint, 0, 0.9);
        painter.scale(0.3, 0.7);
        fillWithLight(painter, 0xffffffff, 0, 0.9);
    });
}

QImage sparkSprite(QRgb tint, int size) {
    return sprite(fmt::format("spark {:x}", tint), {size, size}, [&](QPainter& painter) {
        painter.scale(size / 2.0, size / 2.0);
        QPainterPath star({0, -1});
        for (const QPointF point : {QPointF(1, 0), {0, 1}, {-1, 0}, {0, -1}}) star.quadTo({}, point);
        painter.fillPath(star, QColor(blended(tint, 0xffffffff, 0.5)));
    });
}

QImage missSprite(int size) {
    return sprite("missed fruit", {size, size}, [&](QPainter& painter) {
        painter.scale(size / 3.0, size / 3.0);
        for (const QPen& pen : {roundPen(inkColour, 0.9), roundPen(colour::error, 0.55)}) {
            painter.setPen(pen);
            painter.drawLines({QLineF(-1, -1, 1, 1), QLineF(-1, 1, 1, -1)});
        }
    });
}

} // namespace tactus::osu
