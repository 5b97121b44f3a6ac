#include "widgets/arrows/courses/climb_art.h"

#include "widgets/arrows/courses/figures.h"

namespace tactus::arrows::courses::climb {
namespace {

constexpr QRgb inkColour = 0xff1c1230;
constexpr QRgb lacquerColour = 0xffc8442e;
constexpr QRgb brassColour = 0xffffd166;

QImage drawnWith(QSize size, const std::function<void(QPainter&)>& paint) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(0);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    paint(painter);
    painter.end();
    return image;
}

QImage stoneArt(int sides, int variant) {
    QImage stone = brickArt(sides == 0 ? 0xffb8a090 : 0xffe6d2b4, variant);
    QPainter painter(&stone);
    painter.fillRect(stone.rect(), QColor::fromRgba(sides == 0 ? 0x70a88c84 : 0x70e6d2b4));
    const auto edge = [&](Art::Side side, const QRect& rim, QRgb tint) {
        if ((sides & side) != 0) painter.fillRect(rim, QColor(tint));
    };
    edge(Art::Left, {0, 0, 2, 16}, 0xfffff2d8);
    edge(Art::Right, {14, 0, 2, 16}, 0xfffff2d8);
    edge(Art::Bottom, {0, 13, 16, 3}, 0xff94786e);
    edge(Art::Bottom, {0, 15, 16, 1}, inkColour);
    for (int x = 0; x < tilePixels; x += 2) {
        const int depth = 3 + int(3 * grainAt(x, variant));
        edge(Art::Top, {x, 0, 2, depth + 1}, 0xff3c7a4c);
        edge(Art::Top, {x, 0, 2, depth}, 0xff6cbc58);
    }
    edge(Art::Top, {0, 0, 16, 1}, 0xffc4f088);
    painter.end();
    return stone;
}

QImage crateArt() {
    return drawnWith({tilePixels, tilePixels}, [](QPainter& painter) {
        painter.fillRect(0, 0, 16, 16, QColor(inkColour));
        painter.fillRect(1, 1, 14, 14, QColor(0xffffb454));
        painter.fillRect(3, 3, 10, 10, QColor(0xffa85a24));
        for (int i = 3; i < 12; ++i) {
            painter.fillRect(i, i, 2, 2, QColor(0xfff09a3c));
            painter.fillRect(14 - i, i, 2, 2, QColor(0xfff09a3c));
        }
    });
}

QImage wallArt() {
    return drawnWith({80, 112}, [](QPainter& painter) {
        painter.fillRect(0, 0, 80, 112, QColor(0xff1e4250));
        for (int x = 0; x < 80; x += 8) painter.fillRect(x, 0, 1, 112, QColor(0xff1a3a48));
        painter.fillRect(0, 94, 80, 18, QColor(0xff183442));
        for (const int y : {26, 92}) painter.fillRect(0, y, 80, 3, QColor(0xff2e2c42));
        painter.fillRect(0, 0, 6, 112, QColor(0xff4a2c3e));
        painter.fillRect(1, 0, 1, 112, QColor(0xff683846));
        const QPoint window(43, 60);
        for (const auto& [radius, tint] : {std::pair<int, QRgb>{17, 0xff142836}, {15, 0xff683846}}) {
            painter.setBrush(QColor(tint));
            painter.drawEllipse(window, radius, radius);
        }
        // The sky shows through, dimly, so that a window is not taken for a ledge.
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.setBrush(QColor::fromRgba(0x681e4250));
        painter.drawEllipse(window, 13, 13);
        for (const int offset : {-5, 4}) {
            painter.fillRect(window.x() + offset, window.y() - 13, 1, 26, QColor(0xff4a2c3e));
            painter.fillRect(window.x() - 13, window.y() + offset, 26, 1, QColor(0xff4a2c3e));
        }
    });
}

QImage roofArt() {
    return drawnWith({tilePixels, tilePixels}, [](QPainter& painter) {
        painter.fillRect(0, 5, 16, 11, QColor(inkColour));
        painter.fillRect(0, 6, 16, 2, QColor(0xffff8a5c));
        for (int x = 0; x < tilePixels; x += 4) {
            painter.fillRect(x, 9, 4, 5, QColor(0xff8a2a30));
            painter.fillRect(x, 9, 3, 6, QColor(lacquerColour));
            painter.fillRect(x, 9, 1, 5, QColor(0xffee6a44));
        }
    });
}

QImage bracketArt(int variant) {
    return drawnWith({tilePixels, 2 * tilePixels}, [&](QPainter& painter) {
        painter.fillRect(0, 0, 16, 3, QColor(0xff8a2a30));
        painter.fillRect(3, 3, 10, 3, QColor(0xff6a2434));
        painter.fillRect(6, 6, 4, 3, QColor(0xff4a1c34));
        for (int y = 0; y < variant * 14; y += 2)
            painter.fillRect(variant * 5 + y / 2 % 2 * 2, y, 3, 2,
                             QColor(y % 6 == 0 ? 0xff6cbc58 : 0xff3c7a4c));
    });
}

QImage glowArt() {
    return drawnWith({80, 80}, [](QPainter& painter) {
        painter.setBrush(QColor::fromRgba(0x10ffb060));
        for (int radius = 39; radius > 8; radius -= 7) painter.drawEllipse(QPoint(40, 40), radius, radius);
    });
}

QImage cloudsArt() {
    return drawnWith({560, 380}, [](QPainter& painter) {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        for (int cloud = 0; cloud < 8; ++cloud) {
            const QPoint foot(cloud * 173 % 430, 40 + cloud * 46);
            const int puffs = 4 + int(4 * grainAt(cloud, 0));
            painter.setClipRect(0, 0, 560, foot.y());
            for (const auto& [drop, tint] : {std::pair<int, QRgb>{0, 0x78fff0e8}, {4, 0x58ffc8d8}}) {
                painter.setBrush(QColor::fromRgba(tint));
                for (int i = 0; i < puffs; ++i) {
                    const int height = 6 + int(std::min(i, puffs - 1 - i) * 5 + 5 * grainAt(cloud, i + 1));
                    painter.drawEllipse(foot + QPoint(18 + i * 14, drop), 17, height);
                }
            }
        }
    });
}

QImage ridgeArt(int layer, QRgb tint) {
    constexpr int width = 512;
    return drawnWith({width, 200}, [&](QPainter& painter) {
        for (int x = 0; x < width; ++x) {
            const auto peaks = [&](int count) {
                return std::abs(std::remainder(double(x * count) / width + grainAt(layer, count), 1.0));
            };
            painter.fillRect(x, int(80 * peaks(3 + layer) + 40 * peaks(7) + 10 * peaks(23)), 1, 200,
                             QColor(tint));
        }
    });
}

Art makeArt() {
    const std::map<char, QRgb> colours{{'o', inkColour},  {'r', 0xffff6a3c}, {'y', brassColour},
                                       {'w', 0xfffff6d8}, {'d', 0xffc8862e}, {'l', lacquerColour}};
    Art made{.crate = crateArt(),
             .wall = wallArt(),
             .roof = roofArt(),
             .brackets = {bracketArt(0), bracketArt(1), bracketArt(2)},
             .lantern = pixelArt({"   d   ", "   d   ", "   d   ", "   d   ", "  ooo  ", " lrrrl ", "lrywyrl",
                                  "lrywyrl", "lryyyrl", " lrrrl ", "  ooo  ", "   d   "},
                                 colours),
             .glow = glowArt(),
             .bell =
                 pixelArt({"       dd       ", "       dd       ", "      oooo      ", "    ooyyyyoo    ",
                           "   oywwyyyydo   ", "   oywyyyyydo   ", "  oywyyyyyyddo  ", "  oddddddddddo  ",
                           "  oywyyyyyyddo  ", "  oywyyyyyyddo  ", " oywyyyyyyyyddo ", " oddddddddddddo ",
                           "oywwyyyyyyyyyddo", "oooooooooooooooo", "      oddo      ", "       oo       "},
                          colours)
                     .scaled(32, 32),
             .gem = gemArt(0xff3fd8f2),
             .chevron = pixelArt({"   yy   ", "  yyyy  ", " yy  yy ", "yy    yy"}, colours),
             .clouds = cloudsArt(),
             .ridges = {ridgeArt(0, 0xffb4608c), ridgeArt(1, 0xff6a3c7c)}};
    for (int i = 0; i < std::ssize(made.stones); ++i) made.stones[i] = stoneArt(i % 16, i);
    return made;
}

} // namespace

const Art& art() {
    static const Art all = makeArt();
    return all;
}

} // namespace tactus::arrows::courses::climb
