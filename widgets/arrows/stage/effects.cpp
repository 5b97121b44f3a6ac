#include "editor-core/runtime/draws.h"
#include "widgets/arrows/markers.h"
#include "widgets/arrows/stage/stage.h"

namespace tactus::arrows {
namespace {

constexpr QRgb critColour = 0xffffd75e;

/// One effect as it stands. It starts fast and slows, and fades throughout.
class EffectPainter {
public:
    EffectPainter(const Stage& stage, const Effect& effect, Seconds now)
        : m_stage(stage), m_effect(effect),
          m_left(std::clamp(1 - (now - effect.time) / Effect::life, 0.0, 1.0)),
          m_spread(1 - m_left * m_left * m_left) {}

    void paint() const {
        const QRgb tint = colourOf(m_effect.side);
        switch (m_effect.kind) {
        case Effect::Kind::Catch:
            flash(0.9, tint);
            sparks(7, 140, 1.3, tint);
            return ripple(0.7, tint);
        case Effect::Kind::Crit:
            flash(1.4, critColour);
            sparks(11, 200, 2, critColour);
            ripple(1.1, stageWhite);
            return caption("CRIT", critColour);
        case Effect::Kind::Pass: flash(0.9, colour::loop); return ripple(1.3, colour::loop);
        case Effect::Kind::Miss:
            flash(1.3, dangerColour);
            sparks(8, 360, 1.2, dangerColour);
            return caption("MISS", dangerColour);
        case Effect::Kind::Damage:
            flash(1.8, dangerColour);
            sparks(14, 360, 2.2, dangerColour);
            return ripple(1.6, stageWhite);
        case Effect::Kind::Burst: flash(1.4, colour::loop); return sparks(14, 360, 1.8, colour::loop);
        }
    }

private:
    void flash(double radius, QRgb tint) const {
        m_stage.glow(m_effect.place, radius, tint, m_left * m_left);
    }

    void ripple(double radius, QRgb tint) const {
        m_stage.arc(m_effect.place, 0.2 + radius * m_spread, 0, 360, 0.1 * m_left,
                    translucent(tint, m_left * m_left));
    }

    /// In a fan towards the effect's side.
    void sparks(int count, double fan, double reach, QRgb tint) const {
        Draws draws(3, m_effect.time.value);
        for (int i = 0; i < count; ++i) {
            const Point way = heading(angleOf(m_effect.side) + fan * ((i + draws.unit()) / count - 0.5));
            const Point head = m_effect.place + way * (0.2 + reach * draws.between(0.5, 1) * m_spread);
            m_stage.line(head - way * (0.35 * m_left), head, 0.07 * m_left, translucent(tint, m_left),
                         Qt::FlatCap);
        }
    }

    /// Between two lanes, where it hides no arrow.
    void caption(const char* text, QRgb tint) const {
        m_stage.word(text, heading(angleOf(m_effect.side) + 35) * (1.9 + 0.5 * m_spread), 0.4, tint,
                     std::min(1.0, 2 * m_left));
    }

    const Stage& m_stage;
    const Effect& m_effect;
    double m_left;
    double m_spread;
};

void paintPain(const Stage& stage, double pain) {
    constexpr int bands = 10;
    const int width = std::max(1, qRound(stage.unit() * 0.07));
    for (int i = 0; i < bands; ++i) {
        const int inset = i * width;
        stage.canvas().outline(stage.canvas().bounds().adjusted(inset, inset, -inset, -inset),
                               translucent(dangerColour, 0.6 * pain * std::pow(1 - double(i) / bands, 2)),
                               width);
    }
}

} // namespace

double painOf(const Scene& scene) {
    for (const Effect& effect : scene.effects | std::views::reverse) {
        if (effect.kind == Effect::Kind::Miss || effect.kind == Effect::Kind::Damage)
            return std::clamp(1 - (scene.time - effect.time) / Effect::life, 0.0, 1.0);
    }
    return 0;
}

void paintEffects(const Stage& stage, const Scene& scene) {
    constexpr std::size_t mostShown = 6;
    for (const Effect& effect : std::span(scene.effects).last(std::min(mostShown, scene.effects.size())))
        EffectPainter(stage, effect, scene.time).paint();
    if (const double pain = painOf(scene); pain > 0) paintPain(stage, pain);
}

} // namespace tactus::arrows
