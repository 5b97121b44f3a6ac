#include "widgets/play/kit_hud.h"

#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/game/rush.h"
#include "widgets/arrows/stage/stage.h"
#include "widgets/runs/emblems.h"

namespace tactus {
namespace {

using arrows::Kit;

class KitHud {
public:
    KitHud(Canvas& canvas, const arrows::Rush& rush, QRect inner, double unit)
        : m_canvas(canvas), m_rush(rush), m_kit(rush.kit()), m_inner(inner), m_unit(unit) {}

    int paint(int top, const QImage& abilityKey) {
        paintAbility(top + units(14), abilityKey);
        paintCounts(top + units(42));
        paintUpgrades();
        if (!m_rush.courseDriver().sightAt(m_rush.now())) paintChargeRing();
        return paintBoss(top + units(54));
    }

private:
    int units(double count) const { return qRound(count * m_unit); }

    QImage text(const QString& words, QRgb tint, double size) const {
        return Canvas::headline(words.toStdString(), tint, std::max(m_canvas.px(10), units(size)));
    }

    /// `name` is asked for only when the picture is new.
    QImage emblem(const std::string& key, QRgb tint, int side,
                  const std::function<std::string()>& name) const {
        return sprite(fmt::format("emblem {} {}", key, tint), {side, side}, [&](QPainter& painter) {
            drawEmblem(painter, name(), tint, QRectF(-side / 2.0, -side / 2.0, side, side));
        });
    }

    double throb() const { return 0.5 + 0.5 * std::sin(m_rush.now().value * 9); }

    void paintAbility(int middle, const QImage& key) {
        const int cells = m_kit.abilityCost();
        const QRect bar(m_inner.left() + units(2), middle - units(5), units(256), units(10));
        const QRgb lit = blended(colour::accent, colour::text, m_kit.isAbilityReady() ? throb() : 0);
        for (int cell = 0; cell < cells; ++cell) {
            const int left = bar.width() * cell / cells;
            m_canvas.fill({bar.left() + left, bar.top(), bar.width() * (cell + 1) / cells - left - units(2),
                           bar.height()},
                          cell < m_kit.charge() ? lit : colour::border);
        }
        if (!m_kit.isAbilityReady()) return;
        const QRect cap = m_canvas.draw(key, {bar.right() + units(10), middle}, Qt::AlignLeft);
        m_canvas.draw(text(QObject::tr("Ability ready"), colour::text, 14), {cap.right() + units(8), middle},
                      Qt::AlignLeft);
    }

    /// The bar again, where the player's eyes are.
    void paintChargeRing() {
        if (m_kit.charge() == 0) return;
        const double sweep = 360.0 * m_kit.charge() / m_kit.abilityCost();
        m_canvas.painter().save();
        m_canvas.painter().setRenderHint(QPainter::Antialiasing);
        arrows::Stage(m_canvas).arc(
            {}, 0.66, sweep / 2, sweep, 0.06,
            translucent(colour::accent, m_kit.isAbilityReady() ? 0.6 + 0.4 * throb() : 0.4));
        m_canvas.painter().restore();
    }

    void paintCounts(int middle) {
        QPoint point(m_inner.left() + units(2), middle);
        const auto add = [&](const std::string& name, QRgb tint, const QString& words) {
            point.rx() +=
                m_canvas.draw(emblem(name, tint, units(18), [&] { return name; }), point, Qt::AlignLeft)
                    .width() +
                units(6);
            point.rx() += m_canvas.draw(text(words, tint, 17), point, Qt::AlignLeft).width() + units(16);
        };
        add("coin", currencyColour, figureText(m_kit.currency()));
        if (m_kit.rerolls() > 0) add("dice-5-fill", rerollColour, figureText(m_kit.rerolls()));
        if (m_kit.guards() > 0)
            add("shield-fill", shieldColour, QObject::tr("Guard ×%1").arg(m_kit.guards()));
        if (m_rush.now() < m_kit.shieldedUntil())
            add("card-long-shield", shieldColour,
                QObject::tr("Shield %1 s").arg((m_kit.shieldedUntil() - m_rush.now()).value, 0, 'f', 1));
    }

    int paintBoss(int top) {
        const arrows::Challenge* boss = arrows::findBoss(m_rush.conditions().loadout->boss);
        if (boss == nullptr) return top;
        top = m_canvas
                  .draw(text(QObject::tr("Boss: %1").arg(qString(boss->label)), arrows::dangerColour, 16),
                        {m_inner.left(), top + units(7)}, Qt::AlignLeft | Qt::AlignTop)
                  .bottom();
        if (m_rush.now() > m_rush.conditions().start + Seconds{2}) return top;
        return m_canvas
            .draw(text(qString(boss->about), colour::text, 13), {m_inner.left(), top + units(3)},
                  Qt::AlignLeft | Qt::AlignTop)
            .bottom();
    }

    /// Its last, if that is still to be shown.
    const arrows::Firing* freshFiring(const arrows::Upgrade* upgrade) const {
        for (const arrows::Firing& firing : m_kit.firings() | std::views::reverse) {
            if (m_rush.now() - firing.time >= shownFor) break;
            if (firing.upgrade == upgrade && firing.time <= m_rush.now()) return &firing;
        }
        return nullptr;
    }

    void paintUpgrade(const Kit::Held& held, QPoint right, int height) {
        const arrows::Upgrade& upgrade = *held.upgrade;
        const arrows::Firing* firing = freshFiring(&upgrade);
        const bool isSpent = upgrade.uses > 0 && held.usesLeft == 0 && firing == nullptr;
        const QRgb tint = isSpent ? colour::border : upgradeTint(upgrade);
        const QImage label =
            text(upgrade.uses > 0 ? QObject::tr("%1 · %2 left").arg(qString(upgrade.label)).arg(held.usesLeft)
                                  : heldText(upgrade, held.copies),
                 firing != nullptr ? colour::text
                 : isSpent         ? blended(colour::border, colour::dimText, 0.4)
                                   : colour::dimText,
                 13);
        const int side = height * 3 / 4;
        const QPoint labelEnd = right - QPoint(side + units(7), 0);
        if (firing != nullptr) {
            const double glow = 1 - (m_rush.now() - firing->time) / shownFor;
            const int left = labelEnd.x() - label.width() - units(8);
            m_canvas.fill({left, right.y() - height / 2, right.x() + units(8) - left, height},
                          translucent(tint, 0.6 * glow));
            QString given = boonText(firing->isConverted ? upgrade.converts : upgrade.gives);
            if (upgrade.trigger == arrows::Trigger::AboutToHurt && !firing->isConverted)
                given = QObject::tr("blocked");
            m_canvas.draw(text(given, tint, 16), {left - units(8), right.y()}, Qt::AlignRight);
        }
        m_canvas.draw(emblem(upgrade.id, tint, side, [&] { return emblemOf(upgrade.id); }), right,
                      Qt::AlignRight);
        m_canvas.draw(label, labelEnd, Qt::AlignRight);
    }

    /// Up from the corner, so that a few keep clear of the arrows from the right.
    void paintUpgrades() {
        const std::span<const Kit::Held> held = m_kit.held();
        if (held.empty()) return;
        const int height =
            std::clamp((m_inner.height() - units(170)) / int(held.size()), 4, std::max(4, units(24)));
        QPoint right(m_inner.right(), m_inner.bottom() - units(26) - height / 2);
        for (const Kit::Held& one : held | std::views::reverse) {
            paintUpgrade(one, right, height);
            right.ry() -= height;
        }
    }

    static constexpr Seconds shownFor{1.4};

    Canvas& m_canvas;
    const arrows::Rush& m_rush;
    const Kit& m_kit;
    QRect m_inner;
    double m_unit;
};

} // namespace

int paintKit(Canvas& canvas, const Play& play, QRect inner, int top, double unit, const QImage& abilityKey) {
    return KitHud(canvas, dynamic_cast<const arrows::Rush&>(play), inner, unit).paint(top, abilityKey);
}

} // namespace tactus
