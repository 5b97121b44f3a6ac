#include "widgets/arrows/courses/climb_scenery.h"

#include "editor-core/arrows/courses/climb/climb.h"
#include "widgets/arrows/courses/climb_art.h"
#include "widgets/arrows/courses/figures.h"

namespace tactus::arrows::courses::climb {
namespace {

/// From the horizon at the ground to the zenith at the top. A view shows a stretch of it.
QRgb skyAt(double height) {
    constexpr std::array<QRgb, 7> stops{0xffffd890, 0xffff9e6c, 0xffe8688c, 0xff9450a8,
                                        0xff483c94, 0xff202260, 0xff10123a};
    const double along = std::clamp(height, 0.0, 0.999) * (stops.size() - 1);
    return blended(stops[int(along)], stops[int(along) + 1], along - int(along));
}

class BellTower {
public:
    explicit BellTower(Screen& screen)
        : m_screen(screen), m_world(static_cast<const Climber&>(screen.world())),
          m_view(screen.cellsInView()), m_base(m_world.rooms().front().cells) {
        // Roofs and vines reach a little beyond a room.
        for (const Room& room : m_world.rooms()) {
            if (room.cells.first.y <= m_view.last.y + 5 && room.cells.last.y >= m_view.first.y - 2)
                m_rooms.push_back(&room);
        }
    }

    void paint() {
        paintSky();
        for (const Room* room : m_rooms) paintOutside(*room);
        for (const Room* room : m_rooms) paintInside(*room);
        m_screen.paintTiles([&](Cell cell, Tile tile) -> const QImage& { return artOf(cell, tile); });
        paintMarks();
        paintClimber();
        paintCues(m_screen);
    }

private:
    QPoint cornerOf(Cell cell) const { return QPoint(cell.x, cell.y) * tilePixels - m_screen.origin(); }

    /// Under the first room, the tower's foot spreads.
    bool isStone(Cell cell) const {
        const int depth = cell.y - m_base.last.y;
        if (depth <= 0) return m_world.tiles.at(cell).matter == Matter::Rock;
        return cell.x >= m_base.first.x - (depth + 1) / 2 && cell.x <= m_base.last.x + (depth + 1) / 2;
    }

    bool isIndoors(Cell cell) const {
        return std::ranges::any_of(m_rooms, [&](const Room* room) {
            const auto [first, last] = room->cells;
            return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
        });
    }

    const QImage& artOf(Cell cell, Tile tile) const {
        static const QImage nothing;
        if (tile.matter == Matter::Spikes) return spikesArt();
        if (tile.matter == Matter::Block) return m_art.crate;
        if (!isStone(cell)) return nothing;
        const auto [x, y] = cell;
        const bool isCovered = isStone({x, y - 1}) || (y < m_base.last.y && !isIndoors({x, y - 1}));
        const int sides = (isCovered ? 0 : Art::Top) + (isStone({x + 1, y}) ? 0 : Art::Right) +
                          (isStone({x, y + 1}) ? 0 : Art::Bottom) + (isStone({x - 1, y}) ? 0 : Art::Left);
        return m_art.stones[sides + 16 * ((x + y + x / 3) & 1)];
    }

    void paintSky() {
        const QRect bounds = m_screen.bounds();
        const double climbed = m_base.last.y * tilePixels - (m_screen.origin().y() + bounds.center().y());
        const double share = std::clamp(climbed / (m_base.last.y * tilePixels), 0.0, 1.0);
        constexpr int band = 6;
        for (int y = 0; y < bounds.height(); y += band)
            m_screen.fill({0, y, bounds.width(), band},
                          skyAt(0.55 * share + 0.5 * (1 - double(y) / bounds.height())));
        for (int i = 0; i < 70; ++i) {
            const double down = grainAt(i, 1);
            const double light = (share * 1.6 - down - 0.1) * (0.8 + 0.2 * std::sin(m_screen.time() * 4 + i));
            const int side = i % 9 == 0 ? 2 : 1;
            if (light > 0)
                m_screen.fill({int(grainAt(i, 0) * bounds.width()), int(down * bounds.height()), side, side},
                              translucent(0xfffff6e8, std::min(light, 1.0)));
        }
        QPainter& painter = m_screen.painter();
        painter.setPen(Qt::NoPen);
        const QPoint sun(bounds.width() / 7, int(bounds.height() * (0.5 + 1.2 * share)));
        for (const auto& [radius, tint] :
             {std::pair<int, QRgb>{46, 0x28fff0b0}, {36, 0x40fff0b0}, {27, 0xfffff4c8}}) {
            painter.setBrush(QColor::fromRgba(tint));
            painter.drawEllipse(sun, radius, radius);
        }
        // The land and the clouds fade into the night.
        painter.setOpacity(std::min(1.0, 1.3 - share));
        for (int layer = 0; layer < std::ssize(m_art.ridges); ++layer) {
            const QImage& ridge = m_art.ridges[layer];
            const int top = bounds.height() - 125 + 40 * layer + int(share * (90 + 30 * layer));
            const int shift = (m_screen.origin().x() + 4 * ridge.width()) * (layer + 1) / 12;
            for (int x = -shift % ridge.width(); x < bounds.width(); x += ridge.width())
                painter.drawImage(x, top, ridge);
        }
        m_screen.paintBackdrop(m_art.clouds, 0.35);
        painter.setOpacity(1);
    }

    /// The room above covers all of a roof but its eaves.
    void paintOutside(const Room& room) {
        const auto [first, last] = room.cells;
        const int tiers = room.design->part == Part::Summit ? 4 : 1;
        for (int tier = 0; tier < tiers; ++tier) {
            const QPoint corner = cornerOf({first.x, first.y - 1});
            const int inset = tier * (tier + 9) * 2 - 8;
            const int width = (last.x - first.x + 1) * tilePixels - 2 * inset;
            fillWith(m_art.roof, {corner + QPoint(inset, -10 * tier), QSize(width, tilePixels)});
        }
        for (int x = first.x; x <= last.x; ++x) {
            if (isIndoors({x, last.y + 1})) continue;
            m_screen.painter().drawImage(cornerOf({x, last.y + 1}),
                                         m_art.brackets[std::max(0, int(5 * grainAt(x, last.y)) - 2)]);
        }
    }

    /// Repeats it from the rectangle's bottom left corner, or from so far left of that.
    void fillWith(const QImage& pattern, const QRect& rect, int shift = 0) {
        m_screen.painter().setBrushOrigin(rect.left() - shift, rect.bottom() + 1);
        m_screen.painter().fillRect(rect & m_screen.bounds(), QBrush(pattern));
    }

    void paintInside(const Room& room) {
        const auto [first, last] = room.cells;
        const QRect inside(cornerOf({first.x + 1, first.y + 1}), cornerOf(last) - QPoint(1, 1));
        // The hatches are in the floor and the ceiling.
        m_screen.fill(inside.adjusted(0, inside.height(), 0, tilePixels), 0xff183442);
        // Bays stand evenly about the middle.
        const int bay = m_art.wall.width();
        fillWith(m_art.wall, inside, bay - (inside.width() + bay) / 2 % bay + 3);
        if (room.design->part == Part::Summit) {
            paintBell({(first.x + last.x + 1) / 2.0, first.y + 1.0});
            return;
        }
        for (int x = first.x + 3; x < last.x - 1; x += 5) {
            int y = first.y;
            while (y < last.y && isStone({x, y})) ++y;
            if (y == first.y || y == last.y) continue;
            m_screen.painter().setOpacity(0.65 + 0.35 * m_screen.pulse());
            m_screen.painter().setClipRect(inside);
            m_screen.put(m_art.glow, {x + 0.5, y + 0.5});
            m_screen.painter().setClipping(false);
            m_screen.painter().setOpacity(1);
            m_screen.put(m_art.lantern, {x + 0.5, y + 0.375});
        }
    }

    void paintBell(Point hook) {
        const bool isRung = m_world.outcome() == Play::Outcome::Cleared;
        const double age = m_screen.secondsSince(m_world.endTick());
        m_screen.put(m_art.glow, hook + Point{0, 1.5});
        QPainter& painter = m_screen.painter();
        painter.save();
        painter.translate(m_screen.pixelOf(hook));
        painter.rotate(isRung ? 30 * std::sin(age * 9) / (1 + age) : 0);
        painter.drawImage(-m_art.bell.width() / 2, 0, m_art.bell);
        if (isRung) {
            const double wave = std::fmod(age * 1.5, 1.0);
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QColor::fromRgba(translucent(0xffffd166, 1 - wave)));
            painter.drawEllipse(QPointF(0, 18), 20 + wave * 90, 20 + wave * 90);
        }
        painter.restore();
    }

    void paintMarks() {
        const double bob = -0.15 * m_screen.pulse();
        for (int y = m_view.first.y; y <= m_view.last.y; ++y) {
            for (int x = m_view.first.x; x <= m_view.last.x; ++x) {
                const Mark mark = markOf(m_world.tiles.at({x, y}));
                if (mark == Mark::None) continue;
                const Point centre = Cell{x, y}.centre();
                if (mark == Mark::Gem) {
                    m_screen.put(m_art.gem, centre + Point{0, bob});
                } else if (mark == Mark::Dive) {
                    const int drift = int((m_screen.time() * 2 + grainAt(x, y)) * 10) % 10;
                    m_screen.fill({cornerOf({x, y}) + QPoint(drift, 4 + x % 2 * 7), QSize(7, 1)}, 0x90c8f4ff);
                } else if (markOf(m_world.tiles.at({mark == Mark::JumpRight ? x - 1 : x + 1, y})) != mark) {
                    m_screen.put(m_art.chevron, centre + Point{0, 0.25 + bob});
                }
            }
        }
        // Up through each hatch.
        for (const Room* room : m_rooms) {
            if (room->cells.last.y == m_base.last.y) continue;
            const auto [first, last] = room->cells;
            const double x = (isStone({first.x + 1, last.y}) ? last.x - 2 : first.x + 2) + 0.5;
            m_screen.painter().setOpacity(0.3 + 0.4 * m_screen.pulse());
            for (const double y : {0.3, 0.7}) m_screen.put(m_art.chevron, {x, last.y + y + bob});
            m_screen.painter().setOpacity(1);
        }
    }

    void paintClimber() {
        const Mover& player = m_world.player;
        const Point place = m_screen.player();
        const State state = m_world.state();
        if (state == State::Rolling || state == State::Diving) {
            for (int i = 1; i <= 8; ++i) {
                const QPoint pixel = m_screen.pixelOf(place - player.velocity * (0.012 * i));
                m_screen.fill(Canvas::place(QSize(10 - i, 10 - i), pixel),
                              translucent(0xffc9adff, 0.5 - 0.05 * i));
            }
        } else if (state == State::Sliding) {
            const int puff = m_world.tick() / 10;
            paintBurst(m_screen, {0xfffff2d8, 5, 4, 0.17, -30}, place + Point{player.facing * 0.25, 0},
                       m_screen.secondsSince(puff * 10), puff);
        }
        m_screen.painter().save();
        if (state == State::Diving) {
            const QPoint pivot = m_screen.pixelOf(place);
            m_screen.painter().translate(pivot);
            m_screen.painter().rotate(90 * player.facing);
            m_screen.painter().translate(-pivot);
        }
        paintHero(m_screen, state == State::Rolling  ? Pose::Ball
                            : state == State::Diving ? Pose::Stand
                                                     : poseOf(player));
        m_screen.painter().restore();
    }

    Screen& m_screen;
    const Climber& m_world;
    const Art& m_art = art();
    CellRange m_view;
    CellRange m_base;
    /// Those in view.
    std::vector<const Room*> m_rooms;
};

} // namespace

Scenery scenery() {
    return {"climb", {26, 15}, [](Screen& screen) { BellTower(screen).paint(); }};
}

} // namespace tactus::arrows::courses::climb
