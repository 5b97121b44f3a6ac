#include "widgets/arrows/courses/runner_scenery.h"

#include "editor-core/arrows/courses/runner/runner.h"
#include "widgets/arrows/courses/figures.h"

#include <QPainterPath>

namespace tactus::arrows::courses::runner {
namespace {

constexpr QRgb night = 0xff0d0820;
constexpr QRgb flameColour = 0xffff9a3c;
constexpr QRgb runeColour = 0xffffd166;
constexpr QRgb gemColour = 0xff3fd8f2;
constexpr int brazierSpacing = 19;
/// Below the path.
constexpr double lavaDepth = 3.2;

QImage farWall() {
    QImage art(96, 96, QImage::Format_RGB32);
    QPainter painter(&art);
    for (int i = 0; i < 36; ++i)
        painter.drawImage(i % 6 * tilePixels, i / 6 * tilePixels, brickArt(0xff453863, i));
    painter.fillRect(art.rect(), QColor::fromRgba(translucent(0xff30264c, 0.55)));
    return art;
}

/// Pillars and pointed arches, tall enough never to be seen repeating upwards.
QImage arcade() {
    constexpr int width = 144;
    constexpr int height = 1024;
    constexpr int spring = 36;
    QImage art(width, height, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&art);
    painter.fillRect(art.rect(), QBrush(brickArt(0xff6c5a84, 3)));
    QPainterPath opening({12, 400});
    opening.lineTo(12, spring + 26);
    opening.quadTo(16, spring - 26, width / 2.0, spring - 44);
    opening.quadTo(width - 16, spring - 26, width - 12, spring + 26);
    opening.lineTo(width - 12, 400);
    // The top of the picture is the middle of the view, so the arch is drawn at both ends.
    for (const int shift : {0, height}) {
        const QPainterPath shifted = opening.translated(0, shift);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        painter.strokePath(shifted, QPen(QColor(0xff2a1f42), 12));
        painter.strokePath(shifted, QPen(QColor(0xff85719c), 9));
        for (const int x : {-20, width - 20})
            painter.fillRect(x, shift + spring + 26, 40, 5, QColor(0xff9a86b0));
        painter.setCompositionMode(QPainter::CompositionMode_Clear);
        painter.fillPath(shifted, Qt::black);
    }
    return art;
}

const QImage& groundArt(bool isSurface, int variant) {
    constexpr int variantCount = 4;
    static const std::vector<QImage> all = [] {
        std::vector<QImage> arts;
        for (int i = 0; i < variantCount * 2; ++i) {
            QImage art = brickArt(0xffb4866e, i);
            QPainter painter(&art);
            if (i >= variantCount) {
                painter.fillRect(0, 0, tilePixels, 5, QColor(0xffe8cfae));
                painter.fillRect(0, 0, tilePixels, 1, QColor(0xfffff6e0));
                painter.fillRect(0, 5, tilePixels, 1, QColor(0xff4a3038));
                painter.fillRect(3 + 3 * i, 1, 1, 4, QColor(0xffb8987e));
            }
            painter.end();
            arts.push_back(art);
        }
        return arts;
    }();
    return all[int(isSurface) * variantCount + variant % variantCount];
}

class Vault {
public:
    explicit Vault(Screen& screen)
        : m_screen(screen), m_world(static_cast<const Runner&>(screen.world())), m_track(m_world.track()),
          m_view(screen.cellsInView()), m_torch(screen.player() + Point{0.5, -0.5}) {
        constexpr int glowReach = 8;
        m_hazards = {
            std::ranges::lower_bound(m_track.hazards, m_view.first.x - glowReach, {}, &Obstacle::column),
            std::ranges::upper_bound(m_track.hazards, m_view.last.x + glowReach, {}, &Obstacle::column)};
        for (int i = m_view.first.x / brazierSpacing; i <= m_view.last.x / brazierSpacing + 1; ++i) {
            const double x = i * brazierSpacing + 0.5;
            m_braziers.push_back({x, m_track.groundAt(x) - 6.0});
        }
    }

    void paint() {
        static const QImage wall = farWall();
        static const QImage arches = arcade();
        static const QImage nothing;
        m_screen.paintBackdrop(wall, 0.2);
        m_screen.paintBackdrop(arches, 0.5);
        m_screen.fill(m_screen.bounds(), translucent(night, 0.25));
        paintGate();
        std::ranges::for_each(m_braziers, [&](Point place) { paintBrazier(place); });
        std::ranges::for_each(m_hazards, [&](const Obstacle& hazard) { paintShaft(hazard); });
        m_screen.paintTiles([&](Cell cell, Tile tile) -> const QImage& {
            if (tile.matter == Matter::Spikes) return spikesArt();
            const bool isGround =
                m_world.tiles.at({cell.x, std::min(cell.y, m_world.tiles.height() - 1)}).isSolid();
            return isGround ? groundArt(cell.y == m_track.groundAt(cell.x),
                                        (cell.x * 7 + cell.y * 3 + cell.x / 3) & 3)
                            : nothing;
        });
        light();
        paintEdges();

        for (const Obstacle& hazard : m_hazards) paintGlowing(hazard);
        paintRunes();
        for (const Point place : m_braziers) paintFlame(place, 1.3);
        paintHero(m_screen, poseOf(m_world.player));
        m_screen.fill({m_screen.pixelOf(m_torch) + QPoint(-1, 0), QSize(2, 9)}, 0xff9a6238);
        paintFlame(m_torch, 1, -0.3);
        paintSparks();
        paintCues(m_screen);
    }

private:
    double gateX() const { return m_track.xAt(m_world.endTick()); }

    void light() {
        const double flicker = 0.25 * std::sin(m_screen.time() * 13) + 0.5 * m_screen.pulse();
        m_screen.beginLight(0xff3a3260);
        m_screen.addLight(m_torch + Point{2.5, 0}, (m_world.isImmune() ? 8.5 : 12) + flicker, 0xffffc878);
        for (const Point place : m_braziers) m_screen.addLight(place, 4 + flicker / 2, 0xffa86428);
        for (const auto& [column, ground, variant] : m_hazards) {
            const double x = column + variant.width / 2.0;
            if (variant.isPit)
                m_screen.addLight({x, ground + lavaDepth - 1}, 5, 0xffd85018);
            else
                m_screen.addLight({x, ground - 0.4}, 1.5 + variant.width / 2.0, 0xffc08888);
        }
        m_screen.addLight({gateX(), m_track.groundAt(gateX()) - 2.0}, 7, 0xff90c8c0);
        m_screen.applyLight();
    }

    void paintShaft(const Obstacle& hazard) {
        const QPoint corner = m_screen.pixelOf({double(hazard.column), double(hazard.ground)});
        for (int down = 0; hazard.variant.isPit && down < tilePixels; down += 4)
            m_screen.fill(
                {corner + QPoint(0, down), QSize(hazard.variant.width * tilePixels, 4 * tilePixels)},
                translucent(night, 0.45));
    }

    /// The path must be seen well beyond the torch's reach.
    void paintEdges() {
        for (int x = m_view.first.x; x <= m_view.last.x; ++x) {
            const int ground = m_track.groundAt(x);
            if (m_world.tiles.at({x, ground}).isSolid())
                m_screen.fill({m_screen.pixelOf({double(x), double(ground)}), QSize(tilePixels, 1)},
                              translucent(0xffffe8c8, 0.5));
        }
    }

    void paintGate() {
        const QPoint foot = m_screen.pixelOf({gateX(), double(m_track.groundAt(gateX()))});
        if (foot.x() > m_screen.bounds().right() + 40) return;
        QPainter& painter = m_screen.painter();
        painter.setPen(Qt::NoPen);
        for (const auto& [half, tint] : {std::pair<int, QRgb>{30, 0xff2a1f42},
                                         {28, 0xffe8cfae},
                                         {22, 0xff58d8c8},
                                         {18, 0xffa8f4e4},
                                         {12, 0xfff4fffa}}) {
            painter.setBrush(QColor(tint));
            painter.drawRoundedRect(QRect(foot - QPoint(half, 48 + half), QSize(2 * half, 48 + 2 * half)),
                                    half, half);
        }
    }

    void paintBrazier(Point place) {
        static const QImage bowl =
            pixelArt({"lllllllllllll", " ddddddddddd ", "  ddddddddd  ", "    ddddd    ", "      d      "},
                     {{'l', 0xffd8b890}, {'d', 0xff7a5a58}});
        const QPoint rim = m_screen.pixelOf(place);
        for (int y = rim.y() - 4; y > -4; y -= 4) m_screen.fill({rim.x(), y, 1, 3}, 0xffa890a0);
        m_screen.put(bowl, place + Point{0, 0.15});
    }

    /// From its foot, leaning by so much.
    void paintFlame(Point place, double size, double lean = 0) {
        const QPoint foot = m_screen.pixelOf(place);
        const int frame = int(m_screen.time() * 16);
        for (const auto& [share, tint] :
             {std::pair<double, QRgb>{1, 0xffff5a2a}, {0.72, flameColour}, {0.42, 0xfffff2b0}}) {
            const int height = qRound(size * share * (8 + 3 * grainAt(frame, int(size * 10))));
            for (int row = 0; row < height; ++row) {
                const double up = (row + 1.0) / height;
                const int half = qRound(size * share * 3.2 * std::sin(std::numbers::pi * std::pow(up, 0.55)));
                const int sway = qRound(row * lean + up * std::sin(frame + row * 0.7));
                m_screen.fill({foot.x() + sway - half, foot.y() - row, std::max(1, 2 * half), 1}, tint);
            }
        }
    }

    void paintSparks() {
        constexpr int count = 9;
        for (int i = 0; i < count; ++i) {
            const double cycle = m_screen.time() * 2.2 + double(i) / count;
            const double age = cycle - std::floor(cycle);
            const Point drift{-2.4 * age, -0.4 - age * 1.5 * grainAt(i, int(cycle))};
            m_screen.fill({m_screen.pixelOf(m_torch + drift), QSize(1, 1)},
                          translucent(runeColour, 1 - age * age));
        }
    }

    void paintGlowing(const Obstacle& hazard) {
        static const QImage gem = gemArt(gemColour);
        const auto& [column, ground, variant] = hazard;
        if (const Cell cell = hazard.gemCell(); m_world.tiles.at(cell).detail == gemDetail)
            m_screen.put(gem, cell.centre() + Point{0, -0.2 * m_screen.pulse()});
        if (!variant.isPit) return;
        const QPoint corner = m_screen.pixelOf({double(column), ground + lavaDepth});
        const int width = variant.width * tilePixels;
        for (int band = 1; band <= 6; ++band)
            m_screen.fill({corner - QPoint(0, band * 7), QSize(width, band * 7 + 4)},
                          translucent(0xffff5a2a, 0.07));
        for (int band = 0; band <= 6; ++band)
            m_screen.fill({corner + QPoint(0, 3 + band * 7), QSize(width, m_screen.bounds().height())},
                          blended(0xffd8381c, night, band * 0.13));
        for (int x = 0; x < width; x += 4) {
            const int wave = qRound(1.5 * std::sin(m_screen.time() * 5 + x * 0.3));
            m_screen.fill({corner + QPoint(x, wave), QSize(4, 8)}, flameColour);
            m_screen.fill({corner + QPoint(x, wave), QSize(4, 2)}, 0xfffff2b0);
            const double cycle = m_screen.time() * 0.6 + grainAt(column, x);
            const double age = cycle - std::floor(cycle);
            m_screen.fill({corner + QPoint(x + wave + 2, -qRound(age * 90)), QSize(1, 1)},
                          translucent(runeColour, 1 - age));
        }
    }

    /// Where the runner will be on each beat that asks for a jump.
    void paintRunes() {
        static const QImage rune =
            pixelArt({"   ##   ", "  ####  ", " ##  ## ", "##    ##"}, {{'#', runeColour}});
        const auto xOf = [&](Seconds time) { return m_track.xAt(time.value * ticksPerSecond); };
        for (auto jump = std::ranges::lower_bound(m_track.jumps, m_view.first.x - 1.0, {}, xOf);
             jump != m_track.jumps.end() && xOf(*jump) < m_view.last.x + 2; ++jump) {
            m_screen.painter().setOpacity(
                jump->value < m_screen.time() - 0.2 ? 0.3 : 0.65 + 0.35 * m_screen.pulse());
            m_screen.put(rune, {xOf(*jump), m_track.groundAt(xOf(*jump)) - 0.25 - 0.12 * m_screen.pulse()});
        }
        m_screen.painter().setOpacity(1);
    }

    Screen& m_screen;
    const Runner& m_world;
    const Track& m_track;
    CellRange m_view;
    Point m_torch;
    std::span<const Obstacle> m_hazards;
    std::vector<Point> m_braziers;
};

} // namespace

Scenery scenery() {
    return {"runner", {24, 13.5}, [](Screen& screen) { Vault(screen).paint(); }};
}

} // namespace tactus::arrows::courses::runner
