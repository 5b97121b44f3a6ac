#include "widgets/catch/game_view.h"

#include "widgets/catch/field_scale.h"
#include "widgets/catch/fruit_sprites.h"

#include <QPainterPath>

namespace tactus::osu {
namespace {

// The game's screen in the playfield's px: objects enter 100 above its top, and are caught at 340.
constexpr double plateY = 340;
constexpr double shownWidth = fieldWidth + 100;
constexpr double shownHeight = 420;
constexpr Seconds restsOnPlate{0.2};

/// The catcher waits where it caught, and then goes straight to the next object.
double catcherX(const std::vector<Falling>& near, double lastCaughtX, Seconds time) {
    const Falling* last = nullptr;
    for (const Falling& next : near) {
        if (next.type == FallingType::Banana) continue;
        if (next.time() <= time) {
            last = &next;
            continue;
        }
        constexpr Seconds longestTrip{0.45};
        const Seconds start =
            std::max(next.time() - longestTrip, last != nullptr ? last->time() : Seconds{-1e9});
        return std::lerp(last != nullptr ? last->x : lastCaughtX, next.x,
                         std::max(0.0, (time - start) / (next.time() - start)));
    }
    return last != nullptr ? last->x : lastCaughtX;
}

QImage catcherSprite(const Playfield& playfield, double perUnit, bool isHyper) {
    const int width = int(playfield.catcherWidth * perUnit) | 1;
    return sprite(isHyper ? "catcher, hyper" : "catcher", {width, width / 2}, [&](QPainter& painter) {
        painter.translate(0, -width / 4.0);
        painter.scale(width / 2.0, width / 2.0);
        QPainterPath bowl({-0.98, 0.02});
        bowl.cubicTo({-0.8, 0.62}, {0.8, 0.62}, {0.98, 0.02});
        painter.fillPath(bowl, QColor(isHyper ? hyperColour : colour::accent));
        // The part that catches.
        painter.fillRect(QRectF(-0.8, 0, 1.6, 0.1), QColor(colour::text));
    });
}

QImage backdrop(QSize size, const QImage& background) {
    return sprite(fmt::format("backdrop {}", background.cacheKey()), size, [&](QPainter& painter) {
        const QRectF whole(QPointF(-size.width() / 2.0, -size.height() / 2.0), size);
        painter.fillRect(whole, QColor(0xff15122a));
        QRectF cover({}, background.size().scaled(size, Qt::KeepAspectRatioByExpanding));
        cover.moveCenter({});
        painter.setOpacity(0.25);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(cover, background);
    });
}

} // namespace

void paintGameView(Canvas& canvas, const Map& map, const Mods& mods, const Selection& selection,
                   const QImage& background, Seconds time) {
    const QRect bounds = canvas.bounds();
    canvas.drawOpaque(backdrop(bounds.size(), background));
    if (!map.playsAsCatch()) return;

    const Playfield playfield = map.playfield(mods);
    const double perUnit = std::min(bounds.width() / shownWidth, bounds.height() / shownHeight);
    const auto pointOf = [&](double x, double y) {
        return QPoint(bounds.center().x() + qRound((x - fieldWidth / 2) * perUnit),
                      bounds.bottom() - qRound((shownHeight - 25 - y) * perUnit));
    };
    const int fruitSize = int(playfield.fruitSize * perUnit);
    const QRgb edge = translucent(colour::text, 0.12);
    for (const float wall : {0.0F, fieldWidth})
        canvas.fill({pointOf(wall, 0).x(), 0, 1, bounds.height()}, edge);
    canvas.fill({pointOf(0, plateY), pointOf(fieldWidth, plateY)}, edge);

    const TimeSpan span{time - Seconds{0.5}, time + playfield.fallTime};
    std::vector<Falling> near = fallingIn(map, span, mods);
    const std::optional<Reach> before = reachAt(map, span.start, {}, mods);
    const double catcher = catcherX(near, before ? before->from().x : fieldWidth / 2, time);
    bool isHyper = false;
    for (const Falling& falling : near) {
        if (givesCombo(falling.type) && falling.time() <= time) isHyper = falling.isHyper();
    }
    canvas.draw(catcherSprite(playfield, perUnit, isHyper), pointOf(catcher, plateY), Qt::AlignTop);

    constexpr std::size_t mostShown = 600;
    near.resize(std::min(near.size(), mostShown));
    for (const Falling& falling : near | std::views::reverse) {
        const FallingLook look{falling.type, comboColour(map, falling.combo), falling.isHyper(),
                               selection.contains(falling.owner)};
        const Seconds ahead = falling.time() - time;
        if (ahead + instant >= Seconds{}) {
            canvas.draw(fallingSprite(look, fruitSize),
                        pointOf(falling.x, plateY - fallHeight * (ahead / playfield.fallTime)));
        } else if (falling.type == FallingType::Fruit && ahead + restsOnPlate > Seconds{}) {
            canvas.painter().setOpacity(1 + ahead / restsOnPlate);
            canvas.draw(fallingSprite(look, fruitSize / 2), pointOf(catcher, plateY), Qt::AlignBottom);
            canvas.painter().setOpacity(1);
        }
    }
}

} // namespace tactus::osu
