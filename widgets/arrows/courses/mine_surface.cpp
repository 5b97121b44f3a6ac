#include "widgets/arrows/courses/mine_surface.h"

#include "widgets/arrows/courses/mine_art.h"

namespace tactus::arrows::courses::mine {
namespace {

/// Its lengths are in pixels from the mouth of the shaft.
class Pithead {
public:
    Pithead(Screen& screen, const Mine& mine)
        : m_screen(screen), m_painter(screen.painter()), m_mine(mine),
          m_mouth(screen.pixelOf({startCell.centre().x, groundRow})),
          m_poured(mine.pouredBy(screen.time() * ticksPerSecond)) {}

    void paint() {
        if (m_mouth.y() < -4) return;
        m_painter.save();
        m_painter.translate(m_mouth);
        paintGrass();
        m_painter.setClipRect(QRect(-m_mouth, QSize(m_screen.bounds().width(), m_mouth.y())));
        paintSky();
        paintFences();
        paintTower();
        paintBucket();
        paintHaul();
        m_painter.restore();
    }

private:
    static constexpr QPoint bucketPivot{0, -42};

    void paintGrass() {
        const auto [first, last] = m_screen.cellsInView();
        for (int x = first.x; x <= last.x; ++x) {
            if (!m_mine.tiles.at({x, groundRow}).isSolid() || (x >= yard.first.x && x <= yard.last.x))
                continue;
            for (int i = 0; i < tilePixels; i += 2) {
                const int left = (x - startCell.x) * tilePixels - tilePixels / 2 + i;
                m_screen.fill({left, 0, 2, 3 + int(3 * grainAt(left, 1))}, 0xff3f9a4c);
                m_screen.fill({left, 0, 2, 2}, 0xff8fdc5c);
            }
        }
    }

    void paintSky() {
        constexpr int band = 10;
        const int left = -m_mouth.x();
        const int width = m_screen.bounds().width();
        for (int i = 0; i * band < m_mouth.y(); ++i)
            m_screen.fill({left, -(i + 1) * band, width, band},
                          i < 7 ? blended(0xffffd98a, 0xfff0808a, i / 7.0)
                                : blended(0xfff0808a, 0xff4a3c8c, std::min((i - 7) / 10.0, 1.0)));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(0xfffff4c8));
        m_painter.drawEllipse(QPoint(-104, -50), 19, 19);
        for (int i = 0; i < 6; ++i) {
            const int x = left - 60 + int(grainAt(i, 2) * 900 + m_screen.time() * (3 + i)) % (width + 60);
            m_screen.fill({x, -62 - 13 * i, 56, 3}, translucent(0xffffe8d8, 0.45));
            m_screen.fill({x + 10, -65 - 13 * i, 28, 3}, translucent(0xffffe8d8, 0.45));
        }
        for (const auto& [height, tint] : {std::pair<int, QRgb>{36, 0xffd0788c}, {17, 0xff8c5484}}) {
            for (int x = left / 2 * 2 - 2; x < left + width; x += 2) {
                const int top = qRound(height * (1 + 0.35 * std::sin(x / 41.0 + height) +
                                                 0.3 * std::abs(std::sin(x / 23.0 - height))));
                m_screen.fill({x, -top, 2, top}, tint);
            }
        }
    }

    /// They stand where the world ends.
    void paintFences() {
        constexpr int postWidth = 8;
        for (int x = mineWidth * tilePixels / 2; x < m_mouth.x() + postWidth; x += postWidth) {
            const int height = 58 + int(8 * grainAt(x, 3));
            for (const int left : {x, -x - postWidth}) {
                m_screen.fill({left, -height, postWidth, height}, 0xff3c2630);
                m_screen.fill({left + 1, -height - 2, postWidth - 2, height + 2}, darkTimberColour);
                for (const int y : {-46, -16}) m_screen.fill({left, y, postWidth, 3}, 0xff80542e);
            }
        }
    }

    void paintTower() {
        constexpr QPoint hub{0, -70};
        const std::array<QLine, 7> beams{{{-25, 0, -15, -62},
                                          {25, 0, 15, -62},
                                          {-20, -60, 20, -60},
                                          {-10, -60, 0, -70},
                                          {10, -60, 0, -70},
                                          {-46, 0, -17, -54},
                                          {-34, -22, -22, -22}}};
        for (const auto& [width, tint] : {std::pair<int, QRgb>{4, darkTimberColour}, {2, timberColour}}) {
            m_painter.setPen(QPen(QColor(tint), width));
            m_painter.drawLines(beams.data(), int(beams.size()));
        }
        m_painter.setPen(QColor(inkColour));
        m_painter.drawLine(hub, bucketPivot);
        for (int spoke = 0; spoke < 6; ++spoke) {
            const Point tip = heading(spoke * 60 + m_screen.time() * 90) * 10;
            m_painter.drawLine(hub, hub + QPoint(qRound(tip.x), qRound(tip.y)));
        }
        m_painter.setPen(QPen(QColor(inkColour), 2));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(hub, 10, 10);
    }

    void paintBucket() {
        static const QImage bucket =
            pixelArt({"oooooooooooooooooo", "olllllllllllllllmo", "oooooooooooooooooo", " olmmmmmmmmmmmddo ",
                      " olmmmmmmmmmmmddo ", " olmmmmmoommmmddo ", " olmmmmmoommmmddo ", " oddddddddddddddo ",
                      "  olmmmmmmmmmddo  ", "  olmmmmmmmmmddo  ", "  olmmmmmmmmmddo  ", "   oooooooooooo   "},
                     {{'o', inkColour}, {'l', 0xffd0d6e4}, {'m', 0xff8c94b0}, {'d', 0xff5a6084}});
        m_painter.save();
        m_painter.translate(bucketPivot);
        m_painter.rotate(100 * std::clamp(1 + m_poured * 4, 0.0, 1.0));
        m_painter.drawImage(-bucket.width() / 2, -bucket.height() / 2, bucket);
        m_painter.restore();
    }

    /// The gems fly out one by one and pile up, the best last. A haul too large for the yard is sampled.
    void paintHaul() {
        constexpr int mostShown = 45;
        constexpr double flight = 0.4;
        const int amber = m_mine.haulOf(Gem::Amber);
        const int rubies = m_mine.haulOf(Gem::Ruby);
        const int all = amber + rubies + m_mine.haulOf(Gem::Diamond);
        const int shown = std::min(all, mostShown);
        for (int i = 0, slope = 0, level = 0; i < shown; ++i) {
            const double flown = std::min((m_poured - double(i) / shown) / flight, 1.0);
            if (flown < 0) return;
            const int rank = i * all / shown;
            const QImage& art = artOf(rank < amber            ? Gem::Amber
                                      : rank < amber + rubies ? Gem::Ruby
                                                              : Gem::Diamond);
            const QPoint from = bucketPivot + QPoint(8, 0);
            const QPoint to(33 + 8 * slope - 4 * level, -4 - 6 * level);
            const QPoint place = from + (to - from) * flown - QPoint(0, qRound(64 * flown * (1 - flown)));
            m_painter.drawImage(Canvas::place(art.size(), place).topLeft(), art);
            if (level++ < slope) continue;
            ++slope;
            level = 0;
        }
    }

    Screen& m_screen;
    QPainter& m_painter;
    const Mine& m_mine;
    QPoint m_mouth;
    double m_poured;
};

} // namespace

void paintSurface(Screen& screen, const Mine& mine) {
    Pithead(screen, mine).paint();
}

} // namespace tactus::arrows::courses::mine
