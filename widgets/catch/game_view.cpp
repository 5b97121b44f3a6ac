#include "widgets/catch/game_view.h"

#include "widgets/catch/field_scale.h"
#include "widgets/catch/game_sprites.h"

#include <numbers>

namespace tactus::osu {
namespace {

// In the playfield's px. Heights count up from the plate.
constexpr double shownWidth = fieldWidth + 110;
constexpr double roomUnderPlate = 105;
constexpr double tallestCatcher = 76;

constexpr QRgb skyColour = 0xff0c0a1c;
constexpr QRgb horizonColour = 0xff2c1f52;

/// From 0 to 1, and the same for an object in every frame.
double whimOf(std::uint32_t object, std::uint32_t which) {
    std::uint32_t bits = object * 0x9E37'79B1 + which * 0x85EB'CA6B;
    bits = (bits ^ (bits >> 15)) * 0x2C1B'3C6D;
    return (bits >> 8) / double(1 << 24);
}

/// Hidden fades an object out between these shares of its fall that are left.
double hiddenOpacity(double fallLeft) {
    return std::clamp((fallLeft - 0.44) / (0.6 - 0.44), 0.0, 1.0);
}

/// From the plate to the floor.
double catcherHeightOf(double width) {
    const Skin::Picture& skinned = currentSkin().catchers.front();
    if (!skinned) return std::clamp(width * 0.64, 44.0, tallestCatcher);
    return std::clamp((skinned.size.height() - Skin::catcherHeadroom) * width / Skin::catcherWidth, 44.0,
                      roomUnderPlate);
}

class GamePainter {
public:
    GamePainter(Canvas& canvas, const GameMoment& moment, const Selection& selection)
        : m_canvas(canvas), m_moment(moment), m_selection(selection), m_now(mapTime(moment.time)),
          m_playfield(moment.map.playfield(moment.mods)),
          m_perUnit(std::min(canvas.bounds().width() / shownWidth,
                             canvas.bounds().height() / (fallHeight + roomUnderPlate - 20))),
          m_fruitSize(pixels(m_playfield.fruitSize)),
          m_catcherHeight(catcherHeightOf(m_playfield.catcherWidth)),
          m_isKiai(moment.map.timing().stateAt(m_now).isKiai()) {}

    void paint(const QImage& background) {
        paintStage(background);
        if (!m_moment.map.playsAsCatch()) return;
        if (m_isKiai) paintKiai();

        const std::vector<Falling> near = fallingNear();
        const auto next = std::ranges::upper_bound(near, m_moment.time, {}, &Falling::time);
        // Past these, more would only hide each other.
        constexpr std::ptrdiff_t mostShown = 300;
        const std::span judged(next - std::min(next - near.begin(), mostShown), next);
        const std::span coming(next, next + std::min(near.end() - next, mostShown));
        paintCatcher(judged);
        for (const Falling& object : judged) paintJudged(object);
        paintPlate(judged, coming);
        for (const Falling& object : coming | std::views::reverse) paintComing(object);
    }

private:
    int pixels(double units) const { return std::max(1, qRound(units * m_perUnit)); }
    QPoint pointOf(double x, double height) const {
        return {m_canvas.bounds().center().x() + qRound((x - fieldWidth / 2) * m_perUnit),
                m_canvas.bounds().bottom() - qRound((roomUnderPlate + height) * m_perUnit)};
    }
    void draw(const QImage& image, QPoint point, double opacity, Qt::Alignment alignment = Qt::AlignCenter) {
        if (opacity <= 0) return;
        m_canvas.painter().setOpacity(opacity);
        m_canvas.draw(image, point, alignment);
        m_canvas.painter().setOpacity(1);
    }
    double catcherX(double time) const { return m_moment.catcher.at(time).x; }
    bool isCaught(const Falling& object) const {
        return m_moment.catcher.marginFor(object.mapTime, object.x) >= 0;
    }
    QRgb tintOf(const Falling& object) const {
        return object.type == FallingType::Banana ? bananaColour : comboColour(m_moment.map, object.combo);
    }
    QImage spriteOf(const Falling& object) const {
        return gameSprite({object.type, tintOf(object), object.isHyper(), m_selection.contains(object.owner),
                           object.ownerIndex},
                          object.ownerIndex + object.index, m_fruitSize);
    }
    static double whim(const Falling& object, std::uint32_t which) {
        return whimOf(object.ownerIndex * 64 + object.index, which);
    }

    std::vector<Falling> fallingNear() const {
        constexpr std::size_t crowd = 20'000;
        TimeSpan span{m_moment.time - plateMemory,
                      m_moment.time + std::max(m_playfield.fallTime * 1.4, Seconds{1})};
        if (roughCountIn(m_moment.map, span) > crowd)
            span = {m_moment.time - Seconds{0.2}, m_moment.time + m_playfield.fallTime};
        std::vector<Falling> near = fallingIn(m_moment.map, span, m_moment.mods);
        std::erase_if(near, [&](const Falling& object) { return !m_moment.due.contains(object.time()); });
        return near;
    }

    void paintStage(const QImage& background) {
        const QRect bounds = m_canvas.bounds();
        const int floor = pointOf(0, 2 - m_catcherHeight).y();
        if (background.isNull()) {
            // Plain fills cost less than copying a picture, and nothing before the first frame.
            constexpr int bands = 54;
            for (int band = 0; band < bands; ++band) {
                const int top = floor * band / bands;
                m_canvas.fill({0, top, bounds.width(), floor * (band + 1) / bands - top},
                              blended(skyColour, horizonColour, std::pow(double(band) / bands, 1.5)));
            }
        } else {
            QRectF part({}, QSizeF(bounds.width(), floor).scaled(background.size(), Qt::KeepAspectRatio));
            part.moveCenter(QRectF(background.rect()).center());
            m_canvas.painter().drawImage(QRectF(0, 0, bounds.width(), floor), background, part);
        }
        m_canvas.fill({0, floor, bounds.width(), bounds.height() - floor}, skyColour);
        m_canvas.fill({pointOf(0, 0).x(), floor, pixels(fieldWidth), pixels(1.5)}, colour::waveformBody);
        for (const float wall : {0.0F, fieldWidth})
            m_canvas.fill({pointOf(wall, 0).x(), 0, pixels(0.5), floor}, translucent(colour::accent, 0.22));
    }

    /// Lights outside the walls that beat with the song, and sparks that rise from them.
    void paintKiai() {
        const double beat = m_moment.map.tempo().beatAt(m_moment.time).value;
        const double pulse = 1 - (beat - std::floor(beat));
        for (const int side : {-1, 1}) {
            const double x = fieldWidth / 2 + side * (fieldWidth / 2 + 34);
            draw(beamSprite(kiaiColour, {pixels(64), pixels(400)}), pointOf(x, 2 - m_catcherHeight),
                 0.3 + 0.5 * pulse * pulse, Qt::AlignBottom);
            for (std::uint32_t spark = 1; spark <= 12; ++spark) {
                const double flight = m_now / 1600 + whimOf(spark, 1 + side);
                const double risen = flight - std::floor(flight);
                draw(sparkSprite(kiaiColour, pixels(9 + spark % 3 * 4)),
                     pointOf(x + side * (whimOf(spark, 4 + side) * 130 - 20) * risen,
                             460 * risen - m_catcherHeight),
                     1 - risen);
            }
        }
    }

    void paintFigure(const Stride& stride, CatcherLook::Mood mood, QRgb silhouette, double opacity) {
        const CatcherLook look{stride.facing < 0, stride.direction == 0 ? 0 : 1 + int(stride.x / 36) % 2,
                               mood, silhouette};
        const double width = m_playfield.catcherWidth;
        if (currentSkin().catchers.front())
            draw(skinCatcherSprite(look, pixels(width)),
                 pointOf(stride.x, Skin::catcherHeadroom * width / Skin::catcherWidth), opacity,
                 Qt::AlignTop);
        else
            draw(catcherSprite(look, pixels(width), pixels(m_catcherHeight)), pointOf(stride.x, 0), opacity,
                 Qt::AlignTop);
    }

    void paintCatcher(std::span<const Falling> judged) {
        const QRgb hyper = currentSkin().hyperCatcher.value_or(hyperColour);
        // The trail's figures stand at fixed times, so they stay where they were left.
        constexpr double spacing = 24;
        constexpr int trailLength = 7;
        for (int i = trailLength - 1; i >= 0; --i) {
            const double time = (std::floor(m_now / spacing) - i) * spacing;
            const Stride then = m_moment.catcher.at(time);
            if (then.direction != 0 && (then.isDashing || then.isBoosted()))
                paintFigure(then, {}, then.isBoosted() ? hyper : colour::accent,
                            0.4 * (1 - (m_now - time) / (spacing * trailLength)));
        }

        using Mood = CatcherLook::Mood;
        Mood mood = m_isKiai ? Mood::Eager : Mood::Calm;
        const auto latestFirst = judged | std::views::reverse;
        const auto last = std::ranges::find_if(latestFirst, givesCombo, &Falling::type);
        if (last != latestFirst.end() && !isCaught(*last) && m_now - last->mapTime < 1500) mood = Mood::Sad;

        const Stride stride = m_moment.catcher.at(m_now);
        if (stride.isBoosted())
            draw(glowSprite(hyper, pixels(m_catcherHeight * 2.2)), pointOf(stride.x, -m_catcherHeight / 2),
                 1);
        paintFigure(stride, mood, 0, 1);
        if (stride.isBoosted()) paintFigure(stride, mood, hyper, 0.4);
    }

    /// The light of a catch, which goes along with the plate, or the rest of a miss's fall.
    void paintJudged(const Falling& object) {
        constexpr double lasts = 450;
        const double age = (m_now - object.mapTime) / lasts;
        if (age >= 1) return;
        if (!isCaught(object)) {
            const double fallen = fallHeight * (m_now - object.mapTime) / m_playfield.fallTime.milliseconds();
            draw(spriteOf(object), pointOf(object.x, -fallen), 0.8 - 1.4 * age);
            if (givesCombo(object.type)) draw(missSprite(pixels(26)), pointOf(object.x, 0), 2 - 2 * age);
            return;
        }
        const double x = catcherX(m_now) + object.x - catcherX(object.mapTime);
        const double fade = (1 - age) * (1 - age);
        const double strength = std::array{1.0, 0.55, 0.25, 0.55}[std::size_t(object.type)];
        draw(beamSprite(tintOf(object), {pixels(64 * strength), pixels(190 * strength)}), pointOf(x, 0), fade,
             Qt::AlignBottom);
        for (std::uint32_t spark = 0; spark < std::uint32_t(6 * strength); ++spark) {
            const double angle = std::numbers::pi * (0.1 + 0.8 * whim(object, spark));
            const double flown = (1 - fade) * strength * (45 + 50 * whim(object, spark + 8));
            draw(sparkSprite(tintOf(object), pixels(12)),
                 pointOf(object.x + flown * std::cos(angle), flown * std::sin(angle)), 1 - age);
        }
    }

    /// Caught fruit pile up until their combo ends. They burst if its last is caught, and spill if not.
    void paintPlate(std::span<const Falling> judged, std::span<const Falling> coming) {
        std::vector<const Falling*> pile;
        for (std::size_t i = 0; i < judged.size(); ++i) {
            const Falling& object = judged[i];
            if ((object.type == FallingType::Fruit || object.type == FallingType::Banana) && isCaught(object))
                pile.push_back(&object);
            const Falling* next = i + 1 < judged.size() ? &judged[i + 1]
                                  : coming.empty()      ? nullptr
                                                        : coming.data();
            if (next != nullptr && next->combo.colour == object.combo.colour &&
                next->mapTime - object.mapTime < 1000)
                continue;
            paintPile(pile, &object);
            pile.clear();
        }
        paintPile(pile, nullptr);
    }

    void paintPile(std::span<const Falling* const> pile, const Falling* ending) {
        constexpr double flightTime = 750;
        constexpr std::size_t highest = 18;
        const double age = ending != nullptr ? (m_now - ending->mapTime) / flightTime : 0;
        if (age >= 1) return;
        const bool bursts = ending != nullptr && isCaught(*ending);
        const double plateX = catcherX(ending != nullptr ? ending->mapTime : m_now);
        const double size = m_playfield.fruitSize * 0.42;
        for (std::size_t i = pile.size() - std::min(pile.size(), highest); i < pile.size(); ++i) {
            const Falling& object = *pile[i];
            const double offset = (object.x - catcherX(object.mapTime)) * 0.4 +
                                  (whim(object, 20) - 0.5) * m_playfield.catchWidth * 0.55;
            const double rest = size * (0.4 + 0.07 * double(std::min(i, highest)) * (0.4 + whim(object, 21)));
            const double thrown = bursts ? (260 + 200 * whim(object, 22)) * age : 0;
            draw(gameSprite({.type = object.type, .tint = tintOf(object), .ownerIndex = object.ownerIndex},
                            object.ownerIndex + object.index, pixels(size)),
                 pointOf(plateX + offset * (1 + age * (bursts ? 7 : 1)), rest + thrown - 460 * age * age),
                 1 - age);
        }
    }

    void paintComing(const Falling& object) {
        const double left = (object.time() - m_moment.time) / m_playfield.fallTime;
        const double opacity = m_moment.mods.hidden ? hiddenOpacity(left) : 1;
        // It fades in, for a view so tall that it shows where objects appear.
        draw(spriteOf(object), pointOf(object.x, fallHeight * left),
             opacity * std::min(1.0, (1.05 - left) / 0.05));
    }

    Canvas& m_canvas;
    const GameMoment& m_moment;
    const Selection& m_selection;
    double m_now;
    Playfield m_playfield;
    double m_perUnit;
    int m_fruitSize;
    double m_catcherHeight;
    bool m_isKiai;
};

} // namespace

void paintGameView(Canvas& canvas, const GameMoment& moment, const QImage& background,
                   const Selection& selection) {
    GamePainter(canvas, moment, selection).paint(background);
}

QImage dimmedForGame(const QImage& picture) {
    if (picture.isNull()) return {};
    QImage dimmed(picture.size(), QImage::Format_RGB32);
    dimmed.fill(skyColour);
    QPainter painter(&dimmed);
    painter.setOpacity(0.22);
    painter.drawImage(QPoint(), picture);
    return dimmed;
}

} // namespace tactus::osu
