#include "widgets/play/hud.h"

#include "widgets/play/kit_hud.h"
#include "widgets/runs/emblems.h"

#include <QLocale>
#include <QPainterPath>

namespace tactus {
namespace {

/// How long before and after a swap the controls are shown.
constexpr Seconds controlsLead{2.5};
constexpr Seconds controlsLinger{2};

/// Lengths are in 720ths of the screen's height.
class Hud {
public:
    Hud(Canvas& canvas, const PlaySession& session, const Bindings& bindings, const HudOptions& options)
        : m_canvas(canvas), m_session(session), m_play(session.play()), m_bindings(bindings),
          m_options(options),
          m_inner(canvas.bounds().adjusted(units(24), units(22), -units(24), -units(18))) {}

    void paint() {
        paintProgress();
        int top = m_play.tally().healthPoints > 0 ? paintHearts() : paintHealthBar();
        if (m_play.conditions().loadout && m_play.tally().healthPoints > 0)
            top = paintKit(m_canvas, m_play, m_inner, top, unit(), abilityKey());
        paintTags(top);
        paintScore();
        paintControls();
        paintCount();
        m_canvas.draw(text(m_options.keys, colour::dimText, 12), m_inner.bottomRight(),
                      Qt::AlignRight | Qt::AlignBottom);
    }

private:
    double unit() const {
        const QRect bounds = m_canvas.bounds();
        return std::min(bounds.height() / 720.0, bounds.width() / 1000.0);
    }
    int units(double count) const { return qRound(count * unit()); }

    QImage text(const QString& words, QRgb tint, double size) const {
        return m_canvas.headline(words.toStdString(), tint, std::max(m_canvas.px(10), units(size)));
    }

    /// Digit by digit, so that a number that keeps changing makes no new images.
    int paintNumber(const QString& number, QRgb tint, double size, QPoint topRight) {
        int height = 0;
        for (const QChar character : number | std::views::reverse) {
            const QRect drawn =
                m_canvas.draw(text(character, tint, size), topRight, Qt::AlignRight | Qt::AlignTop);
            topRight.rx() -= drawn.width() - 1;
            height = drawn.height();
        }
        return topRight.y() + height;
    }

    /// From 1 when the last judgement of such a kind was made, down to 0.
    double glowOf(bool isMishap, Seconds length) const {
        for (const Judgement& judgement : m_play.judgements() | std::views::reverse) {
            const double age = (m_play.now() - judgement.time) / length;
            if (age >= 1) break;
            if (judgement.isMishap() == isMishap && judgement.kind != Judgement::Kind::Extra)
                return 1 - std::max(age, 0.0);
        }
        return 0;
    }

    void paintProgress() {
        const Conditions& conditions = m_play.conditions();
        const Seconds end = conditions.end.value_or(m_play.chart().extent().value_or(TimeSpan{}).end);
        const QRect bounds = m_canvas.bounds();
        const auto xOf = [&](Seconds time) {
            const double share = (time - conditions.start) / std::max(end - conditions.start, instant);
            return int(bounds.width() * std::clamp(share, 0.0, 1.0));
        };
        m_canvas.fill({0, 0, bounds.width(), units(4)}, colour::raised);
        m_canvas.fill({0, 0, xOf(m_play.now()), units(4)}, colour::accent);
    }

    int paintHearts() {
        const Tally& tally = m_play.tally();
        constexpr int inRow = 20;
        const int side = units(24);
        const int left = qRound(tally.health * tally.healthPoints);
        for (int i = 0; i < tally.healthPoints; ++i) {
            const bool isFull = i < left;
            const QImage heart =
                sprite(isFull ? "heart" : "lost heart", {side, side}, [&](QPainter& painter) {
                    painter.scale(side / 2.3, side / 2.3);
                    QPainterPath shape({0, 0.95});
                    shape.cubicTo({-1.7, -0.2}, {-0.6, -1.4}, {0, -0.45});
                    shape.cubicTo({0.6, -1.4}, {1.7, -0.2}, {0, 0.95});
                    painter.setPen(QPen(QColor(isFull ? healthColour : colour::dimText), 0.12));
                    painter.setBrush(isFull ? QBrush(healthColour) : QBrush());
                    painter.drawPath(shape);
                });
            const int shake = i == left ? qRound(units(4) * std::sin(30 * glowOf(true, Seconds{0.4}))) : 0;
            m_canvas.draw(heart, m_inner.topLeft() + QPoint(i % inRow * units(26), i / inRow * side + shake),
                          Qt::AlignLeft | Qt::AlignTop);
        }
        return m_inner.top() + (tally.healthPoints + inRow - 1) / inRow * side;
    }

    int paintHealthBar() {
        const double health = m_play.tally().health;
        const QRect bar(m_inner.topLeft() + QPoint(0, units(4)), QSize(units(230), units(12)));
        m_canvas.fill(bar, colour::raised);
        m_canvas.fill({bar.topLeft(), QSize(int(bar.width() * health), bar.height())},
                      health < 0.3 ? healthColour
                                   : blended(colour::text, healthColour, glowOf(true, Seconds{0.4})));
        return bar.bottom();
    }

    void paintTags(int top) {
        for (const QString& tag : m_options.tags) {
            top = m_canvas
                      .draw(text(tag, colour::warning, 14), {m_inner.left(), top + units(7)},
                            Qt::AlignLeft | Qt::AlignTop)
                      .bottom();
        }
    }

    void paintScore() {
        const Tally& tally = m_play.tally();
        int top = paintNumber(QLocale(QLocale::English).toString(qlonglong(tally.score)), colour::text, 32,
                              m_inner.topRight() - QPoint(0, units(6)));
        if (tally.accuracy)
            top = paintNumber(QString::number(std::floor(*tally.accuracy * 10'000) / 100, 'f', 2) + '%',
                              colour::dimText, 18, {m_inner.right(), top});
        if (tally.combo < 2) return;
        const int hop = qRound(units(5) * glowOf(false, Seconds{0.15}));
        top = paintNumber(QString::number(tally.combo) + u'×', colour::accent, 44,
                          {m_inner.right(), top + units(10) - hop});
        m_canvas.draw(text(QObject::tr("COMBO"), colour::dimText, 12), {m_inner.right(), top + hop},
                      Qt::AlignRight | Qt::AlignTop);
    }

    QImage keycap(const QString& name, bool isHeld) const {
        const QImage label = text(name, isHeld ? colour::field : colour::text, 14);
        const QSize size(std::max(units(28), label.width() + units(14)), units(28));
        return sprite(fmt::format("keycap {} {}", name.toStdString(), isHeld), size, [&](QPainter& painter) {
            painter.setBrush(QColor(isHeld ? colour::accent : colour::raised));
            painter.setPen(QPen(QColor(colour::dimText), 1));
            painter.drawRoundedRect(QRectF(Canvas::place(size, {})).adjusted(1, 1, -1, -1), units(5),
                                    units(5));
            painter.drawImage(Canvas::place(label.size(), {}), label);
        });
    }

    QString keyOf(const Bindings::Row& row) const {
        const QString first = row.controls[m_options.usesGamepad ? Bindings::gamepadColumn : 0].name();
        return first.isEmpty() ? row.controls[1].name() : first;
    }

    QImage abilityKey() const {
        const auto row = std::ranges::find(m_bindings.rows(), Button::Ability, &Bindings::Row::button);
        return keycap(keyOf(*row), true);
    }

    /// The first keys of all its buttons, or with none the second: "W A S D".
    void paintUse(const Controls::Use& use, QPoint point) {
        for (const Bindings::Row& row : m_bindings.rows()) {
            if (std::ranges::find(use.buttons, row.button) == use.buttons.end()) continue;
            const QImage cap = keycap(keyOf(row), m_session.isHeld(row.button));
            point.rx() += m_canvas.draw(cap, point, Qt::AlignLeft).width() + units(3);
        }
        m_canvas.draw(text(qString(use.verb), colour::text, 16), point + QPoint(units(8), 0), Qt::AlignLeft);
    }

    /// Upwards from the point, which is left above them.
    void paintControls(const Controls& controls, const QString& title, QRgb tint, QPoint& point) {
        for (const Controls::Use& use : controls.uses | std::views::reverse) {
            paintUse(use, point);
            point.ry() -= units(34);
        }
        if (!title.isEmpty()) m_canvas.draw(text(title, tint, 20), point, Qt::AlignLeft);
        point.ry() -= units(title.isEmpty() ? 14 : 48);
    }

    /// The usual controls fade soon after they begin. A challenge's stay, and the next show ahead.
    void paintControls() {
        const Seconds now = std::max(m_play.now(), m_play.conditions().start);
        const std::vector<Controls> all = m_play.controlsIn({now, now + controlsLead * m_session.rate()});
        if (all.empty() || m_play.outcome() != Play::Outcome::Running) return;
        const Seconds age = m_play.now() - std::max(all[0].since, m_play.conditions().start);
        const bool stays = !all[0].title.empty() || m_session.isWatched() ||
                           m_session.state() != PlaySession::State::Playing;
        QPoint point(m_inner.left(), m_inner.bottom() - units(14));
        if (const double opacity = stays ? 1 : std::min(1.0, 4 * (1 - age / controlsLinger)); opacity > 0) {
            m_canvas.painter().setOpacity(opacity);
            paintControls(all[0], qString(all[0].title), colour::accent, point);
            m_canvas.painter().setOpacity(1);
        }
        if (all.size() < 2) return;
        const QString next = all[1].title.empty() ? QObject::tr("Usual keys") : qString(all[1].title);
        const double wait = std::ceil((all[1].since - m_play.now()).value / m_session.rate());
        paintControls(all[1], QObject::tr("%1 in %2").arg(next, QString::number(wait)), colour::warning,
                      point);
    }

    void paintCount() {
        const QPoint centre(m_inner.center().x(), m_inner.top() + m_inner.height() / 4);
        if (m_session.skipTarget() && m_session.countLeft() <= Seconds{})
            m_canvas.draw(text(QObject::tr("Tab skips to the first event"), colour::dimText, 18), centre);
        constexpr Seconds step{0.5};
        const double steps = m_session.countLeft() / step;
        if (steps <= 0 || m_session.isWatched() || m_session.state() == PlaySession::State::Paused) return;
        m_canvas.painter().setOpacity(steps > 3 ? 1 : 0.35 + 0.65 * (steps - std::floor(steps)));
        m_canvas.draw(
            text(steps > 3 ? QObject::tr("Ready") : QString::number(std::ceil(steps)), colour::text, 44),
            centre);
        m_canvas.painter().setOpacity(1);
    }

    Canvas& m_canvas;
    const PlaySession& m_session;
    const Play& m_play;
    const Bindings& m_bindings;
    const HudOptions& m_options;
    QRect m_inner;
};

} // namespace

void paintHud(Canvas& canvas, const PlaySession& session, const Bindings& bindings,
              const HudOptions& options) {
    Hud(canvas, session, bindings, options).paint();
}

} // namespace tactus
