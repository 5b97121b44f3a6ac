#include "widgets/arrows/courses/mine_scenery.h"

#include "widgets/arrows/courses/figures.h"
#include "widgets/arrows/courses/mine_art.h"
#include "widgets/arrows/courses/mine_surface.h"

namespace tactus::arrows::courses::mine {
namespace {

constexpr QRgb warningColour = 0xffff3b30;
constexpr QRgb safeColour = 0xff7dffa8;
constexpr QRgb lampColour = 0xffffe9a0;

class Cutaway {
public:
    explicit Cutaway(Screen& screen)
        : m_screen(screen), m_mine(static_cast<const Mine&>(screen.world())), m_tiles(m_mine.tiles),
          m_view(screen.cellsInView()) {
        // A diamond's light reaches into the view from beyond it.
        constexpr int glowReach = 4;
        for (int y = std::max(groundRow, m_view.first.y - glowReach); y <= m_view.last.y + glowReach; ++y) {
            for (int x = 0; x < mineWidth; ++x) {
                const Tile tile = m_tiles.at({x, y});
                if (gemIn(tile) != Gem::None) m_gems.emplace_back(Cell{x, y}, gemIn(tile));
                if (tile.matter == Matter::Air && tile.detail != tunnel.detail) m_hollows.push_back({x, y});
            }
        }
    }

    void paint() {
        m_screen.paintBackdrop(grottoArt(), 0.6);
        m_screen.paintTiles([&](Cell cell, Tile tile) -> const QImage& { return artAt(cell, tile); });
        paintShoring();
        light();
        for (const Cell cell : m_hollows) paintHollow(cell);
        paintGoal();
        paintSurface(m_screen, m_mine);
        for (const auto& [cell, gem] : m_gems) paintGem(cell, gem);
        if (!m_mine.isOver() && m_mine.progress() < 1) paintPace();
        paintMiner();
        paintCues(m_screen);
        paintFinds();
    }

private:
    Look soilAt(Cell cell) const {
        if (cell.y >= m_mine.goalRow()) return Look::Deep;
        const double depth = cell.y - groundRow + 1.2 * std::sin(cell.x * 0.45);
        return Look(std::clamp(int(4 * depth / m_mine.goalDepth()), 0, 3));
    }

    const QImage& artAt(Cell cell, Tile tile) const {
        static const QImage nothing;
        const auto [x, y] = cell;
        if (y < groundRow) return nothing;
        if (!m_tiles.contains(cell)) return groundArt(Look::Wall, 0, 0);
        if (tile == tunnel)
            return tunnelArt(soilAt(cell),
                             m_tiles.at({x - 1, y}).isSolid() && m_tiles.at({x + 1, y}).isSolid());
        if (!tile.isSolid()) return nothing;
        const Tile kind = bare(tile);
        const bool isSoil = kind == soil;
        const auto edgeTo = [&](Cell other) {
            const Tile beside = m_tiles.at(other);
            return unsigned(isSoil ? !beside.isSolid() : bare(beside) != kind);
        };
        return groundArt(isSoil          ? soilAt(cell)
                         : kind == stone ? Look::Stone
                                         : Look::Granite,
                         edgeTo({x, y - 1}) | edgeTo({x + 1, y}) << 1 | edgeTo({x, y + 1}) << 2 |
                             edgeTo({x - 1, y}) << 3,
                         x * 5 + y * 7 + x * y / 3);
    }

    /// The posts along both sides, with the depth on them.
    void paintShoring() {
        constexpr int signSpacing = 5;
        for (const double x : {-0.2, mineWidth + 0.2}) {
            const QPoint top = m_screen.pixelOf({x, double(std::max(groundRow, m_view.first.y))});
            const int height = m_screen.bounds().height() + tilePixels;
            m_screen.fill({top.x() - 3, top.y(), 6, height}, darkTimberColour);
            m_screen.fill({top.x() - 2, top.y(), 3, height}, timberColour);
            for (int depth = std::max(1, (m_view.first.y - startCell.y) / signSpacing) * signSpacing;
                 startCell.y + depth <= m_view.last.y; depth += signSpacing) {
                const QPoint middle =
                    m_screen.pixelOf({x < 0 ? x - 0.4 : x + 0.4, startCell.y + depth + 0.5});
                m_screen.fill(Canvas::place({19, 11}, middle), darkTimberColour);
                m_screen.fill(Canvas::place({17, 9}, middle), timberColour);
                paintDigits(m_screen, std::to_string(depth), middle, 0xffffffff);
            }
        }
    }

    /// Dim, but never too dark to plan a way by.
    void light() {
        const double gloom = std::clamp((m_mine.camera.y - groundRow) / 10, 0.0, 1.0);
        m_screen.beginLight(blended(0xffe8d8d0, 0xff8880a8, gloom));
        m_screen.addLight(m_screen.player() + Point{0, 1}, 7.5, 0xffffe8b8);
        for (const auto& [cell, gem] : m_gems) {
            if (gem == Gem::Diamond) m_screen.addLight(cell.centre() - Point{0, 0.5}, 4, 0xff90ffff);
        }
        m_screen.applyLight();
    }

    /// What grows there, and a warning wherever going in means a long fall.
    void paintHollow(Cell cell) {
        static const QImage chevron =
            pixelArt({"#     #", "##   ##", " ## ## ", "  ###  ", "   #   "}, {{'#', warningColour}});
        static const QImage tape = pixelArt({"oooooooooooooooo", "rrrrwwwwrrrrwwww", "rrrwwwwrrrrwwwwr",
                                             "rrwwwwrrrrwwwwrr", "rwwwwrrrrwwwwrrr", "oooooooooooooooo"},
                                            {{'o', inkColour}, {'r', warningColour}, {'w', 0xffffe8d8}});
        const auto [x, y] = cell;
        const Tile roof = m_tiles.at({x, y - 1});
        const int variant = int(grainAt(x, y) * 6);
        const auto hang = [&](const QImage& art, int row, Qt::Alignment side) {
            m_screen.painter().drawImage(
                Canvas::place(art.size(), m_screen.pixelOf({x + 0.5, double(row)}), side).topLeft(), art);
        };
        if (variant < 3 && m_tiles.at({x, y + 1}).isSolid() && m_tiles.at(cell) == hollow)
            hang(growthArt(false, variant), y + 1, Qt::AlignBottom);
        if (roof.matter == Matter::Block && isLongFall(m_tiles, y - 2, cell))
            hang(tape, y, Qt::AlignBottom);
        else if (variant >= 3 && roof.isSolid())
            hang(growthArt(true, variant), y, Qt::AlignTop);
        if (isLongFall(m_tiles, y, cell))
            m_screen.put(chevron, cell.centre() + Point{0, 0.15 * m_screen.pulse()});
    }

    void paintGoal() {
        const QPoint left = m_screen.pixelOf({0, double(m_mine.goalRow())});
        if (left.y() < -tilePixels || left.y() > m_screen.bounds().bottom() + tilePixels) return;
        constexpr int width = mineWidth * tilePixels;
        for (int reach = 4; reach <= 12; reach += 4)
            m_screen.fill({left.x(), left.y() - reach, width, 2 * reach},
                          translucent(safeColour, 0.07 + 0.05 * m_screen.pulse()));
        for (int i = 0; i < width / 2; ++i)
            m_screen.fill({left.x() + i / 2 * 4, left.y() - 4 + i % 2 * 4, 4, 4},
                          (i / 2 + i) % 2 == 0 ? safeColour : 0xff14483c);
    }

    void paintGem(Cell cell, Gem gem) {
        const Point place = cell.centre() - Point{0, gem == Gem::Diamond ? 0.2 * m_screen.pulse() : 0};
        m_screen.put(artOf(gem), place);
        const double glint = std::fmod(m_screen.time() * 0.7 + grainAt(cell.x, cell.y), 1.0) * 5;
        if (glint >= 1) return;
        const int arm = qRound((1 + int(gem)) * std::sin(glint * std::numbers::pi));
        const QPoint spot = m_screen.pixelOf(place) - QPoint(2, 2);
        m_screen.fill({spot.x() - arm, spot.y(), 2 * arm + 1, 1}, 0xffffffff);
        m_screen.fill({spot.x(), spot.y() - arm, 1, 2 * arm + 1}, 0xffffffff);
    }

    /// Two lanterns are let down so as to reach the goal at the deadline. Under them there is time for gems.
    void paintPace() {
        const auto lanternOf = [](QRgb tint) {
            return pixelArt({"   ooo   ", "  ommmo  ", " ommmmmo ", "ooooooooo", "occwwwcco", "occwwwcco",
                             "occwwwcco", "occcwccco", "occccccco", "ooooooooo", " ommmmmo ", "  ooooo  "},
                            {{'o', inkColour}, {'m', 0xff8c94b0}, {'c', tint}, {'w', 0xffffffff}});
        };
        static const std::array lanterns{lanternOf(safeColour), lanternOf(warningColour)};
        const double depth = m_mine.paceDepth(m_screen.time() * ticksPerSecond);
        const bool isLate = depth > m_mine.depth() + 1;
        const QRgb tint = isLate ? warningColour : safeColour;
        const QPoint left = m_screen.pixelOf({0, startCell.centre().y + depth});
        const int y = std::clamp(left.y(), 8, std::max(8, m_screen.bounds().bottom() - 8));
        const int ropeTop = std::max(0, m_screen.pixelOf({0, groundRow - 3}).y());
        constexpr int width = mineWidth * tilePixels;
        for (int x = 2; y == left.y() && depth > 0.5 && x < width; x += 8)
            m_screen.fill({left.x() + x, y, 4, 1}, translucent(tint, isLate ? 0.9 : 0.55));
        for (const int x : {left.x() - 4, left.x() + width + 3}) {
            m_screen.fill({x, ropeTop, 1, y - ropeTop}, 0xffe8d8b0);
            m_screen.painter().drawImage(x - 4, y - 6, lanterns[int(isLate)]);
        }
    }

    void paintMiner() {
        static const QImage helmet = pixelArt(
            {"   oooooo    ", "  oyllyyyooo ", " oyyyyyyyowwo", " oyyyyyyyowwo", "odddddddddoo "},
            {{'o', inkColour}, {'y', 0xffffc428}, {'l', lampColour}, {'d', 0xffd08a18}, {'w', 0xffffffff}});
        const int facing = m_mine.player.facing;
        double angle = 35.0 * facing;
        if (const std::optional<Mine::Dig>& dig = m_mine.dig()) {
            const bool isDown = dig->cell.y > m_mine.player.centre.y;
            angle = facing * ((isDown ? 165 : 105) - 90 * std::abs(std::cos(dig->ticks * 0.35)));
            if (dig->creaks)
                m_screen.fill(Canvas::place({tilePixels, tilePixels}, m_screen.pixelOf(dig->cell.centre())),
                              translucent(warningColour, 0.6));
            if (dig->needed > 0) m_screen.put(crackArt(double(dig->ticks) / dig->needed), dig->cell.centre());
        }
        paintHero(m_screen, poseOf(m_mine.player));
        m_screen.put(facing < 0 ? helmet.mirrored(true, false) : helmet, m_screen.player() - Point{0, 0.43});
        paintPick(m_screen.player() + Point{0.3 * facing, 0.15}, angle);
    }

    void paintPick(Point hand, double angle) {
        const auto at = [&](double turn, double reach) {
            const Point way = heading(angle + turn) * reach;
            return m_screen.pixelOf(hand + Point{way.x, -way.y});
        };
        QPainter& painter = m_screen.painter();
        painter.setPen(QColor(0xffe8b878));
        painter.drawLine(at(0, 0), at(0, 0.55));
        painter.setPen(QPen(QColor(0xffe4ecf8), 1.6));
        const std::array head{at(-34, 0.5), at(0, 0.57), at(34, 0.5)};
        painter.drawPolyline(head.data(), int(head.size()));
    }

    void paintFinds() {
        constexpr double life = 0.7;
        for (const auto& [gem, cell, tick] : m_mine.finds()) {
            const double age = m_screen.secondsSince(tick);
            if (gem == Gem::None || age > life) continue;
            paintBurst(m_screen, {colourOf(gem), 4 * rules().worthOf(gem), 8, life, 14}, cell.centre(), age,
                       tick);
            paintDigits(m_screen, "+" + std::to_string(rules().worthOf(gem)),
                        m_screen.pixelOf(cell.centre() - Point{0, 0.7 + 1.5 * age}), colourOf(gem));
        }
    }

    Screen& m_screen;
    const Mine& m_mine;
    const TileMap& m_tiles;
    CellRange m_view;
    std::vector<std::pair<Cell, Gem>> m_gems;
    std::vector<Cell> m_hollows;
};

} // namespace

Scenery scenery() {
    return {"mine", {mineWidth + 3, 15}, [](Screen& screen) { Cutaway(screen).paint(); }};
}

} // namespace tactus::arrows::courses::mine
