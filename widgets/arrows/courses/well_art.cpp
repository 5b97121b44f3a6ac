#include "widgets/arrows/courses/well_art.h"

#include "editor-core/arrows/courses/well/inks.h"
#include "editor-core/arrows/courses/well/shaft.h"
#include "widgets/arrows/courses/screen.h"

namespace tactus::arrows::courses::well {
namespace {

/// With a dark outline, so that it stands out of the dither.
QImage inked(std::initializer_list<std::string_view> rows, bool isFlashing = false) {
    const QImage body = pixelArt(rows, {{'#', palePaint},
                                        {'r', isFlashing ? palePaint : redPaint},
                                        {'.', isFlashing ? redPaint : darkPaint}});
    const QImage shadow = pixelArt(rows, {{'#', darkPaint}, {'r', darkPaint}, {'.', darkPaint}});
    QImage art(body.size() + QSize(2, 2), QImage::Format_ARGB32_Premultiplied);
    art.fill(0);
    QPainter painter(&art);
    for (const QPoint corner : {QPoint(0, 1), QPoint(2, 1), QPoint(1, 0), QPoint(1, 2)})
        painter.drawImage(corner, shadow);
    painter.drawImage(1, 1, body);
    return art;
}

std::vector<QImage> enemyFrames() {
    std::vector<QImage> frames;
    const auto add = [&](std::initializer_list<std::string_view> first,
                         std::initializer_list<std::string_view> second) {
        frames.insert(frames.end(), {inked(first), inked(second), inked(first, true)});
    };
    add({"    ######    ", "  ##########  ", " ############ ", "##############", "#####..##..###",
         "#####..##..###", "##############", " ############ ", "  r  r  r  r  ", "  r  r  r  r  ",
         " r  r  r  r   ", " r     r      "},
        {"", "   ########   ", " ############ ", "##############", "#####..##..###", "#####..##..###",
         "##############", "##############", " r  r    r  r ", "  r  r  r  r  ", "  r  r  r  r  ",
         "     r     r  "});
    add({"   r   r   r   ", "   r   r   r   ", "  rrr rrr rrr  ", "r rrrrrrrrrrr r", "rrrrrrrrrrrrrrr",
         " rrrrrr.rrrr.r ", "rrrrrrr#.rr.#rr", "rrrrrrr##rr##rr", "rrrrrrrrrrrrrrr", " rrrrrrr....rr ",
         "  rr  rr   rr  ", " rr    rr   rr "},
        {"", "   r   r   r   ", "  rrr rrr rrr  ", "r rrrrrrrrrrr r", "rrrrrrrrrrrrrrr", " rrrrrr.rrrr.r ",
         "rrrrrrr#.rr.#rr", "rrrrrrr##rr##rr", "rrrrrrrrrrrrrrr", " rrrrrrr....rr ", "  rr  rr   rr  ",
         "   rrrr   rr   "});
    add({"#                #", "##    #    #    ##", "###   ######   ###", "#### ######## ####",
         "######..##..######", " #####r.##.r##### ", " # ############ # ", "      #.##.#      ",
         "       r  r       ", ""},
        {"", "      #    #      ", "      ######      ", "     ########     ", "  ####..##..####  ",
         " #####r.##.r##### ", "##################", "####  #.##.#  ####", "##     r  r     ##",
         "#                #"});
    add({"       rr       ", "  r    rr    r  ", "   r  rrrr  r   ", "    rrrrrrrr    ", "   rrr....rrr   ",
         "  rrr.####.rrr  ", "rrrr.##..##.rrrr", "rrrr.##..##.rrrr", "  rrr.####.rrr  ", "   rrr....rrr   ",
         "    rrrrrrrr    ", "   r  rrrr  r   ", "  r    rr    r  ", "       rr       "},
        {"", "       rr       ", "   r rrrrrr r   ", "    rrrrrrrr    ", "   rrrrrrrrrr   ",
         "  rrr......rrr  ", " rrr.##..##.rrr ", " rrr.##..##.rrr ", "  rrr......rrr  ", "   rrrrrrrrrr   ",
         "    rrrrrrrr    ", "   r rrrrrr r   ", "       rr       ", ""});
    add({"   rr    rr   ", "  rrr    rrr  ", " rrrrr  rrrrr ", " rrrr.rr.rrrr ", "rrrrrr..rrrrrr",
         "rr##rrrrrr##rr", "rr.##rrrr##.rr", "rrrrrrrrrrrrrr", " rrrrrrrrrrrr ", "  rrrrrrrrrr  ",
         "   rr rr rr   ", "   r  rr  r   ", "       r      "},
        {"rr          rr", "rrr        rrr", "rrrrr      rrr", "rrrr  r  r rrr", "rrrrr.r..r.rrr",
         "rrrrrrrrrrrrrr", "rr###rrrr###rr", "rr#.#rrrr#.#rr", " rrrrrrrrrrrr ", "  rrrrrrrrrr  ",
         "   rr rr rr   ", "    r rr r    ", "      r       "});
    return frames;
}

QImage rockTile(int open, int variant) {
    QImage art(tilePixels, tilePixels, QImage::Format_RGB32);
    constexpr int last = tilePixels - 1;
    for (int y = 0; y < tilePixels; ++y) {
        for (int x = 0; x < tilePixels; ++x) {
            const bool isMortar = (x + y / 8 * 8) % tilePixels >= last - 1 || y % 8 >= 6;
            // The lower bricks go on in the next tile, so they are all of one shade.
            QRgb paint = isMortar ? darkPaint : fading(y < 8 ? 62 + variant * 14 : 80);
            const std::array fromSide{y / 2, last - x, last - y, x};
            int fromEdge = tilePixels;
            for (int side = 0; side < 4; ++side) {
                if ((open >> side & 1) != 0) fromEdge = std::min(fromEdge, fromSide[side]);
            }
            if (fromEdge == 0) paint = palePaint;
            if (fromEdge == 1) paint = (open & 1) != 0 && y > 1 && y < 4 ? fading(150) : darkPaint;
            art.setPixel(x, y, paint);
        }
    }
    return art;
}

} // namespace

const QImage& enemyArt(Species species, int frame) {
    static const std::vector<QImage> frames = enemyFrames();
    return frames[int(species) * (flashFrame + 1) + frame];
}

const QImage& rockArt(int open, int variant) {
    constexpr int variantCount = 4;
    static const std::vector<QImage> all = [] {
        std::vector<QImage> arts(16 * variantCount);
        for (int i = 0; i < std::ssize(arts); ++i) arts[i] = rockTile(i / variantCount, i % variantCount);
        return arts;
    }();
    return all[open * variantCount + variant % variantCount];
}

const QImage& blockArt() {
    static const QImage art =
        inked({" ############ ", "#######.######", "##.....#....##", "##.####.###.##", "##.###.####.##",
               "##.###..###.##", "##.#####.##.##", "##.####.#..###", "###..#.####.##", "##.##.#####.##",
               "##.##.#####.##", "##....#.....##", "######.#######", " ############ "});
    return art;
}

const QImage& wareArt(int ware) {
    static const std::array arts{
        inked({"  #####  ", " #.#.#.# ", "#########", " #.###.# ", "  #.#.#  ", "   ###   ", "    #    "}),
        inked({" rrr   rrr ", "r##rr rrrrr", "r#rrrrrrrrr", "rrrrrrrrrrr", " rrrrrrrrr ", "  rrrrrrr  ",
               "   rrrrr   ", "    rrr    ", "     r     "}),
        inked({"   ###   ", "#########", "#.......#", "#....r..#", "#...rr..#", "#..rrrr.#", "#.rrrr..#",
               "#..rr...#", "#..r....#", "#.......#", "#########"}),
        inked({"  #         #  ", "###############", "##r#r#r########", "###########    ", "#### # ##      ",
               "#####  ##      ", "###            ", "###            "})};
    return arts[std::min<int>(ware, FirstWeapon) - GemWare];
}

const QImage& bladeArt(int frame) {
    static const std::array arts{inked({"    r    ", "    rr   ", "    rr   ", " rrrrr   ", "rrrr#rrrr",
                                        "   rrrrr ", "   rr    ", "   rr    ", "    r    "}),
                                 inked({"         ", " rr    r ", "  rr  rr ", "   rrrr  ", "   r#r   ",
                                        "  rrrr   ", " rr  rr  ", " r    rr ", "         "})};
    return arts[frame % 2];
}

const QImage& keeperArt() {
    static const QImage art =
        inked({"     ##     ", "    ####    ", "   #rrrr#   ", "############", "  ........  ", "  .##..##.  ",
               "  .##..##.  ", "  ........  ", "  ########  ", " ####..#### ", " ###.##.### ", "####.##.####",
               "#.###..###.#", "#.########.#", "  ########  ", " ########## "});
    return art;
}

const QImage& farWallArt() {
    static const QImage wall = [] {
        QImage art(96, 192, QImage::Format_RGB32);
        art.fill(darkPaint);
        QPainter painter(&art);
        for (int row = 0; row < 24; ++row) {
            for (int column = 0; column < 5; ++column) {
                if (grainAt(row, column) < 0.2)
                    painter.fillRect(column * 16 + row % 2 * 8, row * 8, 15, 6, QColor(fading(24)));
            }
        }
        return art;
    }();
    return wall;
}

QImage lettering(std::string_view text, QRgb paint) {
    constexpr std::string_view signs = "0123456789abcdefghijklmnopqrstuvwxyz+";
    // An octal digit for each row of three pixels.
    static constexpr std::array glyphs{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122,
                                       075757, 075717, 025755, 065656, 034443, 065556, 074647, 074644,
                                       034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
                                       025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552,
                                       055775, 055255, 055222, 071247, 002720};
    const QSize size(int(text.size()) * 4 + 2, 8);
    return sprite(fmt::format("well {} {}", text, paint), size, [&](QPainter& painter) {
        painter.resetTransform();
        painter.fillRect(0, 0, size.width() - 1, size.height() - 1, QColor(darkPaint));
        for (int i = 0; i < std::ssize(text); ++i) {
            const std::size_t sign = signs.find(QChar(text[i]).toLower().toLatin1());
            for (int bit = 0; sign != std::string_view::npos && bit < 15; ++bit) {
                if ((glyphs[sign] >> bit & 1) != 0)
                    painter.fillRect(i * 4 + 3 - bit % 3, 5 - bit / 3, 1, 1, QColor(paint));
            }
        }
    });
}

} // namespace tactus::arrows::courses::well
