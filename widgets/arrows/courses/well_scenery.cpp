#include "widgets/arrows/courses/well_scenery.h"

#include "editor-core/arrows/courses/well/well.h"
#include "widgets/arrows/courses/figures.h"
#include "widgets/arrows/courses/well_art.h"

#include <QSettings>

namespace tactus::arrows::courses::well {
namespace {

constexpr const char* paletteKey = "well/palette";

std::size_t& chosenPalette() {
    static std::size_t index = QSettings().value(paletteKey).toUInt() % palettes().size();
    return index;
}

class Descent {
public:
    explicit Descent(Screen& screen)
        : m_screen(screen), m_well(static_cast<const Well&>(screen.world())), m_view(screen.cellsInView()),
          m_time(std::max(0.0, screen.time())) {}

    void paint() {
        m_screen.paintBackdrop(farWallArt(), 0.5);
        m_screen.paintTiles([&](Cell cell, Tile tile) -> const QImage& { return artOf(cell, tile); });
        paintGoal();
        for (const Cave& cave : m_well.shaft().caves) {
            if (cave.floor() >= m_view.first.y && cave.room.first.y <= m_view.last.y + 2) paintCave(cave);
        }
        if (m_well.weapon().pierces) paintBeams();
        for (const Spawn& spawn : m_well.sleepers()) {
            if (spawn.cell.y > m_view.last.y + 2) break;
            paintEnemy(m_well.enemyFrom(spawn));
        }
        for (const Enemy& enemy : m_well.enemies()) paintEnemy(enemy);
        for (const Shot& shot : m_well.shots()) paintShot(shot);
        paintCues(m_screen);
        paintPlayer();
        paintGauge();
        print();
    }

private:
    const QImage& artOf(Cell cell, Tile tile) const {
        static const QImage nothing;
        if (tile.matter == Matter::Block) return blockArt();
        if (tile.matter != Matter::Rock) return nothing;
        const auto isOpen = [&](int right, int down) {
            return int(m_well.tiles.at({cell.x + right, cell.y + down}).matter != Matter::Rock);
        };
        return rockArt(isOpen(0, -1) | isOpen(1, 0) << 1 | isOpen(0, 1) << 2 | isOpen(-1, 0) << 3,
                       int(grainAt(cell.x, cell.y) * 4));
    }

    void write(std::string_view text, Point centre, QRgb paint = palePaint) {
        m_screen.put(lettering(text, paint), centre);
    }

    /// A chequered line across the shaft.
    void paintGoal() {
        const int row = m_well.shaft().start.y + 1 + m_well.shaft().goal;
        if (row < m_view.first.y - 1 || row > m_view.last.y + 1) return;
        for (int x = shaftLeft; x < shaftRight; ++x) {
            const QPoint corner = m_screen.pixelOf({double(x), double(row)});
            for (int i = 0; i < 8 && m_well.tiles.at({x, row}).matter == Matter::Air; ++i)
                m_screen.fill({corner + QPoint(i * 2, i % 2 * 2), QSize(2, 2)}, palePaint);
        }
        write("Goal", {shaftLeft - 0.8, row + 0.15});
    }

    void paintCave(const Cave& cave) {
        static constexpr std::array<std::string_view, 3> signs{"Weapon", "Gems", "Shop"};
        const auto [first, last] = cave.room;
        const double mouth = cave.side < 0 ? shaftLeft - 0.5 : shaftRight + 0.5;
        write(signs[std::size_t(cave.stock)], {mouth + cave.side * 0.7, first.y - 0.45});
        // A shimmer, which enemies do not pass.
        const QPoint top = m_screen.pixelOf({mouth - cave.side * 0.4, first.y + 1.0});
        for (int y = int(m_time * 12) % 4; y < 3 * tilePixels; y += 4)
            m_screen.fill({top + QPoint(0, y), QSize(1, 1)}, palePaint);
        if (cave.stock == Cave::Stock::Shop)
            m_screen.put(keeperArt(), {cave.side < 0 ? first.x + 0.7 : last.x + 0.3, cave.floor() - 0.5});
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) paintWare({x, y});
        }
    }

    void paintWare(Cell cell) {
        const int ware = m_well.tiles.at(cell).detail;
        if (ware == NoWare) return;
        m_screen.put(wareArt(ware), cell.centre() - Point{0, 0.15 * m_screen.pulse()});
        const Point above = cell.centre() - Point{0, 0.85};
        if (ware >= FirstWeapon) write(wellTable().weapons[ware - FirstWeapon].name, above);
        if (const int price = priceOf(ware); price > 0)
            write(fmt::format("{} gems", price), above, price > m_well.ledger().gems ? redPaint : palePaint);
    }

    void paintEnemy(const Enemy& enemy) {
        Point place = m_screen.between(enemy.before, enemy.centre);
        int frame = int(m_time * 5) % 2;
        double size = 1;
        if (enemy.species == Species::Urchin) {
            // It draws in its spines, and trembles, before it fires.
            const double volleys = m_well.volleysBy(m_time);
            frame = int(volleys - std::floor(volleys) > 0.7);
        } else if (enemy.species == Species::Lurker) {
            frame = int(enemy.mood != Enemy::Mood::Stalking);
        }
        if ((enemy.species == Species::Urchin && frame == 1) || enemy.mood == Enemy::Mood::Warning)
            place.x += int(m_time * 30) % 2 == 0 ? 0.06 : -0.06;
        for (int i = 2; enemy.health > 0 && enemy.mood == Enemy::Mood::Warning && i < 12; ++i)
            m_screen.fill({m_screen.pixelOf(place - Point{0, i * 0.4}), QSize(1, 3)}, redPaint);
        if (m_well.isFrozen(enemy)) {
            frame = flashFrame;
            size = 1.5;
        }
        const QImage& art = enemyArt(enemy.species, frame);
        const QImage turned = enemy.facing < 0 ? art.mirrored(true, false) : art;
        m_screen.put(size > 1 ? turned.scaled(turned.size() * size) : turned, place);
        if (enemy.health <= 0) return;
        if (enemy.shield > 0) paintShield(place, wellTable().of(enemy.species).isPale ? palePaint : redPaint);
        if (enemy.hasBlade)
            m_screen.put(bladeArt(int(m_time * 15)), place + m_well.bladeOffset(enemy, m_time));
    }

    /// In the colour of its bearer, which says whether it can be stomped.
    void paintShield(Point place, QRgb paint) {
        QPainter& painter = m_screen.painter();
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(paint), 2));
        painter.drawArc(QRect(m_screen.pixelOf(place) - QPoint(12, 12), QSize(24, 24)), 0, 180 * 16);
    }

    void paintShot(const Shot& shot) {
        const Point place = m_screen.between(shot.place - shot.velocity * tickLength, shot.place);
        const QPoint head = m_screen.pixelOf(place);
        if (shot.weapon == nullptr) {
            for (int i = 0; i < 3; ++i) {
                const int side = 2 + i;
                m_screen.fill(
                    Canvas::place({side, side}, m_screen.pixelOf(place - shot.velocity * (0.035 * i))),
                    redPaint);
            }
        } else if (!shot.weapon->pierces) {
            const int length = shot.weapon->count > 1 ? 3 : 7 * shot.weapon->damage;
            m_screen.fill({head.x() - 2, head.y() - length, 4, length}, palePaint);
            m_screen.fill({head.x() - 1, head.y() - length - 4, 2, 3}, palePaint);
        }
    }

    /// A shot that pierces is too fast to see, so its whole way glows for a moment.
    void paintBeams() {
        constexpr double glow = 0.25;
        for (const Cue& cue : m_well.cues()) {
            const double left = 1 - m_screen.secondsSince(cue.tick) / glow;
            if (cue.kind != Cue::Kind::Shot || left <= 0) continue;
            Cell end = cellAt(cue.place);
            while (end.y + 1 < cue.place.y + m_well.weapon().range &&
                   m_well.tiles.at(end).matter != Matter::Rock)
                ++end.y;
            const QPoint top = m_screen.pixelOf(cue.place);
            const int length = qRound(std::max(0.0, end.y - cue.place.y) * tilePixels);
            const int half = 1 + qRound(left * 3);
            m_screen.fill({top.x() - half - 1, top.y(), 2 * half + 2, length}, redPaint);
            m_screen.fill({top.x() - half + 1, top.y(), 2 * half - 2, length}, palePaint);
        }
    }

    void paintPlayer() {
        const Point place = m_screen.player();
        if (m_screen.secondsSince(m_well.firedAt()) < 0.05) {
            const QPoint feet = m_screen.pixelOf(place + Point{0, 0.5});
            for (int row = 0; row < 5; ++row)
                m_screen.fill({feet + QPoint(row - 5, row * 2), QSize(10 - row * 2, 2)}, palePaint);
        }
        paintHero(m_screen, poseOf(m_well.player));
        // Beside the player, since there is no time to look away.
        const int full = m_well.fullEnergy();
        if (m_well.energy() < full) {
            const QRect bar(m_screen.pixelOf(place) + QPoint(-12, 7 - full), QSize(2, full));
            m_screen.fill(bar.adjusted(-1, -1, 1, 1),
                          m_well.energy() < m_well.weapon().cost ? redPaint : darkPaint);
            m_screen.fill(bar.adjusted(0, full - m_well.energy(), 0, 0) & bar, palePaint);
        }
        if (m_well.combo() > 1) {
            const QImage count = lettering(std::to_string(m_well.combo()), palePaint);
            m_screen.put(count.scaled(count.size() * 2), place + Point{1, -0.6});
        }
        if (const double age = m_screen.secondsSince(m_well.notice().tick); age < 1)
            write(m_well.notice().text, place - Point{0, 1 + age * 0.6});
    }

    /// A cell for each shot that is left.
    void paintGauge() {
        const Weapon& gun = m_well.weapon();
        const QImage name = lettering(gun.name, palePaint);
        const int x = std::min(m_screen.pixelOf({shaftRight + 2.0, 0}).x(),
                               m_screen.bounds().right() - name.width() / 2 - 3);
        constexpr int unit = 5;
        const int shots = m_well.fullEnergy() / gun.cost;
        const int cell = gun.cost * unit;
        const QRect frame(x - 7, m_screen.bounds().height() * 5 / 6 - shots * cell - 5, 14, shots * cell + 5);
        m_screen.fill(frame.adjusted(-2, -2, 2, 2), darkPaint);
        m_screen.fill(frame, m_well.energy() < gun.cost ? redPaint : palePaint);
        m_screen.fill(frame.adjusted(1, 1, -1, -1), darkPaint);
        for (int i = 0; i < m_well.energy() / gun.cost; ++i)
            m_screen.fill({x - 4, frame.bottom() - 1 - (i + 1) * cell, 8, cell - 1}, palePaint);
        const QRect plate = Canvas::place(name.size(), {x, frame.bottom() + 8});
        m_screen.fill(plate.adjusted(-2, -2, 1, 1), darkPaint);
        m_screen.painter().drawImage(plate.topLeft(), name);
    }

    void print() {
        QImage& picture = m_screen.picture();
        const QPoint origin = m_screen.origin();
        const Point place = m_screen.player();
        const QPoint lamp = origin + m_screen.pixelOf({(place.x + m_well.camera.x) / 2, place.y + 2});
        const Inks& inks = palettes()[chosenPalette()];
        for (int y = 0; y < picture.height(); ++y)
            printRow({reinterpret_cast<QRgb*>(picture.scanLine(y)), std::size_t(picture.width())}, origin.x(),
                     origin.y() + y, {lamp.x(), lamp.y()}, inks);
    }

    Screen& m_screen;
    const Well& m_well;
    CellRange m_view;
    double m_time;
};

} // namespace

Scenery scenery() {
    return {"well", {20, 16}, [](Screen& screen) { Descent(screen).paint(); }};
}

const Inks& nextPalette() {
    chosenPalette() = (chosenPalette() + 1) % palettes().size();
    QSettings().setValue(paletteKey, int(chosenPalette()));
    return palettes()[chosenPalette()];
}

} // namespace tactus::arrows::courses::well
