#include "widgets/arrows/courses/mine_art.h"

namespace tactus::arrows::courses::mine {
namespace {

constexpr QRgb sunlight = 0xfffff4dc;
constexpr std::array<QRgb, 8> lookColours{0xffc98a48, 0xffbf6a3e, 0xffa5504e, 0xff80487a,
                                          0xff3c7f74, 0xffa9aebd, 0xff5c5560, 0xff2c2238};

template <class Shader>
QImage tileFrom(const Shader& colourAt) {
    QImage art(tilePixels, tilePixels, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < tilePixels; ++y) {
        auto* line = reinterpret_cast<QRgb*>(art.scanLine(y));
        for (int x = 0; x < tilePixels; ++x) line[x] = colourAt(x, y);
    }
    return art;
}

/// Above 0 is lighter, and under 0 darker.
QRgb shaded(QRgb tint, double light) {
    return blended(tint, light > 0 ? sunlight : inkColour, std::abs(light));
}

/// Round stones that are lit from above, and go on in the next tile.
double cobbleLight(int x, int y) {
    constexpr std::array<Point, 4> middles{{{3, 3}, {11.5, 5}, {6, 11}, {14, 13}}};
    double nearest = tilePixels;
    double second = tilePixels;
    double height = 0;
    for (const Point middle : middles) {
        const Point way{std::remainder(x - middle.x, tilePixels), std::remainder(y - middle.y, tilePixels)};
        second = std::min(second, std::max(nearest, way.length()));
        if (way.length() >= nearest) continue;
        nearest = way.length();
        height = -way.y;
    }
    return second - nearest < 1 ? -0.45 : height > 1.5 ? 0.2 : height < -1.5 ? -0.16 : 0;
}

double textureLight(Look look, int x, int y, int variant) {
    if (look == Look::Stone) return cobbleLight(x, y);
    if (look == Look::Wall) return cobbleLight(x, y) / 3;
    if (look == Look::Granite) return (x + y) % 8 == 0 ? 0.4 : (x + y) % 8 < 4 ? -0.55 : 0;
    const double grain = grainAt(variant * 16 + x / 2, y);
    // Faint seams show where one tile ends.
    return grain > 0.96 ? 0.2 : grain < 0.07 ? -0.2 : x == 0 || y == 0 ? -0.07 : 0;
}

QImage withEdges(const QImage& texture, unsigned openSides) {
    const auto isOpen = [&](unsigned side) { return (openSides >> side & 1U) != 0; };
    return tileFrom([&](int x, int y) -> QRgb {
        constexpr int last = tilePixels - 1;
        const int top = isOpen(0) ? y : last;
        const int across = std::min(isOpen(1) ? last - x : last, isOpen(3) ? x : last);
        const int along = std::min(top, isOpen(2) ? last - y : last);
        const int inside = std::min({across, along, across + along - 2});
        const QRgb tint = reinterpret_cast<const QRgb*>(texture.constScanLine(y))[x];
        if (inside < 0) return inkColour;
        return inside > 2 ? tint : shaded(tint, inside == 0 ? -0.75 : top <= 2 ? 0.35 : -0.4 / inside);
    });
}

} // namespace

const QImage& groundArt(Look look, unsigned openSides, int variant) {
    constexpr int textureCount = 3;
    constexpr int edgeCount = 16;
    static const std::vector<QImage> all = [] {
        std::vector<QImage> arts;
        for (int i = 0; i < std::ssize(lookColours) * textureCount; ++i) {
            const QImage texture = tileFrom([&](int x, int y) {
                return shaded(lookColours[i / textureCount], textureLight(Look(i / textureCount), x, y, i));
            });
            for (unsigned sides = 0; sides < edgeCount; ++sides)
                arts.push_back(withEdges(texture, sides).convertToFormat(QImage::Format_RGB32));
        }
        return arts;
    }();
    return all[(int(look) * textureCount + variant % textureCount) * edgeCount + openSides];
}

const QImage& tunnelArt(Look look, bool hasProp) {
    static const std::vector<QImage> all = [] {
        std::vector<QImage> arts;
        for (const QRgb tint : lookColours) {
            for (const bool isPropped : {false, true}) {
                arts.push_back(tileFrom([&](int x, int y) {
                    if (isPropped && (y == 2 || y == 3)) return shaded(timberColour, y == 2 ? -0.3 : -0.5);
                    return shaded(tint, grainAt(x / 2, y) > 0.9 ? -0.62 : -0.72);
                }));
            }
        }
        return arts;
    }();
    return all[int(look) * 2 + int(hasProp)];
}

const QImage& grottoArt() {
    static const QImage art = [] {
        constexpr int side = 128;
        QImage image(side, side, QImage::Format_RGB32);
        for (int i = 0; i < side * side; ++i) {
            const double x = i % side * 2 * std::numbers::pi / side;
            const double y = std::floor(double(i) / side) * 2 * std::numbers::pi / side;
            const double pillar =
                std::sin(4 * x + std::sin(2 * y)) + 0.5 * std::sin(7 * x + 1) * std::sin(3 * y + x);
            image.setPixel(i % side, i / side,
                           pillar > 0.75  ? 0xff22506a
                           : pillar > 0.1 ? 0xff1a3c58
                                          : 0xff132a46);
        }
        return image;
    }();
    return art;
}

const QImage& growthArt(bool isHanging, int variant) {
    static const std::map<char, QRgb> colours{{'c', 0xff48e0c0}, {'w', 0xffd8fff0}, {'s', 0xff8fb8c0},
                                              {'p', 0xff9a7bff}, {'l', 0xff6f92ac}, {'d', 0xff456684}};
    static const std::array standing{
        pixelArt(
            {"  cccc      ", " cwccwc     ", "cccccccc    ", "   ss    cc ", "   ss   cwcc", "   ss    s  "},
            colours),
        pixelArt({"   pp  ", "  pwpp ", " pppppp", "   s   ", "   s   "}, colours),
        pixelArt({" c    c  ", " c  c c  ", "  c c c c", "  c cc c "}, colours)};
    static const std::array hanging{
        pixelArt({"llldd  lld", " lldd  ld ", " lld   ld ", " lld    d ", "  ld", "  ld", "  l", "  l"},
                 colours),
        pixelArt({"lldd", "lld", " ld", " ld", " l"}, colours),
        pixelArt({"c   c  c", "c   c  w", "c   c", "w   c", "    c", "    c", "    w"}, colours)};
    return (isHanging ? hanging : standing)[variant % 3];
}

const QImage& crackArt(double share) {
    constexpr int stages = 4;
    static const std::vector<QImage> all = [] {
        std::vector<QImage> arts;
        for (int stage = 1; stage <= stages; ++stage) {
            QImage art = tileFrom([](int, int) { return QRgb(0); });
            for (int arm = 0; arm < 5; ++arm) {
                Point tip{8, 8};
                for (int i = 0; i < 2 * stage - 1; ++i) {
                    tip = tip + heading(arm * 72 + 100 * grainAt(arm, i / 2));
                    art.setPixel(int(tip.x), int(tip.y), inkColour);
                }
            }
            arts.push_back(art);
        }
        return arts;
    }();
    return all[std::clamp(int(share * stages), 0, stages - 1)];
}

QRgb colourOf(Gem gem) {
    return gem == Gem::Amber ? 0xffffd23c : gem == Gem::Ruby ? 0xffff4f90 : 0xff7df3ff;
}

const QImage& artOf(Gem gem) {
    const auto facets = [](Gem kind) {
        const QRgb tint = colourOf(kind);
        return std::map<char, QRgb>{{'o', inkColour},
                                    {'w', 0xffffffff},
                                    {'l', blended(tint, 0xffffffff, 0.55)},
                                    {'c', tint},
                                    {'d', blended(tint, 0xff301050, 0.4)}};
    };
    static const std::array all{
        pixelArt({"  oooo  ", " olwlco ", "olllccco", "olccccdo", "occccddo", " odddoo ", "  ooo   "},
                 facets(Gem::Amber)),
        pixelArt({"    oo    ", "   owco   ", "  owlcco  ", " owllccco ", "owlllcccco", "occccddddo",
                  " occcdddo ", "  occddo  ", "   ocdo   ", "    oo    "},
                 facets(Gem::Ruby)),
        pixelArt({"   ooooooo   ", "  owwllccco  ", " owwlllcccdo ", "owwlllwlccddo", "occcccccddddo",
                  " ollcllccddo ", "  olcllcddo  ", "   olclcdo   ", "    olcdo    ", "     oco     ",
                  "      o      "},
                 facets(Gem::Diamond))};
    return all[int(gem) - 1];
}

void paintDigits(Screen& screen, std::string_view digits, QPoint centre, QRgb tint) {
    // An octal digit for each row of three pixels.
    constexpr std::array<unsigned, 11> glyphs{075557, 026227, 071747, 071717, 055711, 074717,
                                              074757, 071111, 075757, 075717, 002720};
    const int width = 4 * int(digits.size()) - 1;
    for (const int rim : {1, 0}) {
        QPoint corner = centre - QPoint(width / 2, 2);
        for (const char digit : digits) {
            const unsigned glyph = glyphs[digit == '+' ? 10 : digit - '0'];
            for (int i = 0; i < 15; ++i) {
                if ((glyph >> (14 - i) & 1U) != 0)
                    screen.fill(
                        QRect(corner + QPoint(i % 3, i / 3), QSize(1, 1)).adjusted(-rim, -rim, rim, rim),
                        rim > 0 ? inkColour : tint);
            }
            corner.rx() += 4;
        }
    }
}

} // namespace tactus::arrows::courses::mine
