#include "widgets/runs/balance_plot.h"

#include "widgets/runs/emblems.h"
#include "widgets/runs/run_tile.h"

#include <QPainter>

namespace tactus::runs {
namespace {

/// The least of 1, 2, 4, 6, 8, 10, 20 and so on that is not under it.
double roundTop(double value) {
    const double power = std::pow(10, std::floor(std::log10(value)));
    return value <= power ? power : 2 * power * std::ceil(value / power / 2);
}

QString effectText(const UpgradeFigures& card) {
    if (!card.effect) return BalancePlot::tr("too few");
    return BalancePlot::tr("%1%2 ± %3")
        .arg(card.effect->change <= -0.0005 ? "−" : "+")
        .arg(100 * std::abs(card.effect->change), 0, 'f', 1)
        .arg(100 * card.effect->margin, 0, 'f', 1);
}

} // namespace

QRgb skillTint(double skill) {
    return QColor::fromHsvF(float(std::clamp((skill - 0.2) / 0.8, 0.0, 1.0) * 0.62), 0.55F, 1).rgb();
}

BalancePlot::BalancePlot(Kind kind) : m_kind(kind) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    showBalances({}, 0);
}

void BalancePlot::showBalances(std::vector<Balance> balances, std::size_t chosen) {
    m_balances = std::move(balances);
    m_chosen = chosen;
    const QString title = std::array{tr("Runs that clear each level, by skill"), tr("Where runs end"),
                                     tr("Mean currency"), tr("Upgrades")}[std::size_t(m_kind)];
    setAccessibleName(m_balances.empty() || m_kind == Kind::Survival
                          ? title
                          : tr("%1 at skill %2").arg(title).arg(m_balances[chosen].skill));
    setAccessibleDescription(m_balances.empty() ? "" : description());
    update();
}

std::vector<BalancePlot::Series> BalancePlot::series() const {
    const auto along = [](const Balance& balance, auto figure) {
        std::vector<double> values;
        std::ranges::transform(balance.levels, std::back_inserter(values), figure);
        return values;
    };
    const Balance& chosen = m_balances[m_chosen];
    if (m_kind == Kind::Currency) {
        // A mean over no runs is no figure.
        Series held{tr("Held as it begins"), currencyColour, along(chosen, &LevelFigures::currency)};
        Series paid{tr("Paid for it"), shieldColour, along(chosen, &LevelFigures::pay), true};
        held.values.resize(
            std::ranges::count_if(chosen.levels, [](const auto& level) { return level.reached > 0; }));
        paid.values.resize(
            std::ranges::count_if(chosen.levels, [](const auto& level) { return level.survival > 0; }));
        return {paid, held};
    }
    if (m_kind == Kind::Endings) {
        Series ends{{}, colour::error, along(chosen, [&](const LevelFigures& level) {
                        return level.deaths / double(chosen.runs);
                    })};
        ends.values.push_back(chosen.winRate());
        return {ends};
    }
    std::vector<Series> all;
    all.reserve(m_balances.size());
    for (const Balance& balance : m_balances)
        all.push_back({QString::number(balance.skill), skillTint(balance.skill),
                       along(balance, &LevelFigures::survival), &balance != &chosen});
    return all;
}

std::vector<UpgradeFigures> BalancePlot::cards() const {
    std::vector<UpgradeFigures> cards = m_balances[m_chosen].upgrades;
    std::ranges::copy(m_balances[m_chosen].modifiers, std::back_inserter(cards));
    std::ranges::stable_sort(cards, std::greater(), [](const UpgradeFigures& card) {
        return card.effect ? card.effect->change : -2;
    });
    return cards;
}

QString BalancePlot::placeText(std::size_t index) const {
    const std::vector<LevelFigures>& levels = m_balances[m_chosen].levels;
    return index < levels.size() ? qString(levels[index].leg.label) : tr("Won");
}

QString BalancePlot::valueText(double value) const {
    if (m_kind == Kind::Currency) return figureText(std::llround(value));
    // Only none and all read as 0% and 100%.
    const bool isNearEnd = (value > 0 && value < 0.01) || (value > 0.99 && value < 1);
    return tr("%1%").arg(100 * value, 0, 'f', isNearEnd ? 1 : 0);
}

QString BalancePlot::description() const {
    QStringList lines;
    if (m_kind == Kind::Upgrades) {
        for (const UpgradeFigures& card : cards())
            lines << tr("%1: picked %2, effect on winning %3")
                         .arg(qString(card.upgrade->label), valueText(card.pickRate()), effectText(card));
        return lines.join('\n');
    }
    for (const Series& one : series()) {
        QStringList figures;
        for (std::size_t i = 0; i < one.values.size(); ++i)
            figures << placeText(i) + ' ' + valueText(one.values[i]);
        lines << (one.name.isEmpty() ? "" : one.name + ": ") + figures.join(", ");
    }
    return lines.join('\n');
}

void BalancePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colour::field));
    painter.drawRoundedRect(rect(), 10, 10);
    const QRect inner = rect().adjusted(14, 10, -14, -8);
    drawWords(painter, inner, accessibleName(), 14, colour::text, Qt::AlignTop, true);
    if (m_balances.empty()) return;
    m_kind == Kind::Upgrades ? paintCards(painter, inner) : paintSeries(painter, inner);
}

void BalancePlot::paintSeries(QPainter& painter, const QRect& inner) const {
    std::vector<Series> all = series();
    const bool isBars = m_kind == Kind::Endings;
    double most = m_kind == Kind::Survival ? 1 : m_kind == Kind::Currency ? 100 : 0.1;
    int legendEnd = inner.right();
    for (const Series& one : all | std::views::reverse) {
        for (const double value : one.values) most = std::max(most, value);
        if (isBars) continue;
        drawWords(painter, {inner.topLeft(), QPoint(legendEnd, inner.top() + 16)}, one.name, 12, one.tint,
                  Qt::AlignRight, !one.isFaint);
        legendEnd -= painter.fontMetrics().horizontalAdvance(one.name) + 18;
        painter.fillRect(legendEnd + 2, inner.top() + 6, 12, 3, QColor(one.tint));
        legendEnd -= 12;
    }

    const double top = roundTop(most);
    const QRectF field = inner.adjusted(52, 42, 0, -22);
    // With room for the win in every plot, so that levels line up.
    const std::size_t levels = m_balances[m_chosen].levels.size();
    const double step = field.width() / double(levels + 1);
    const auto pointOf = [&](std::size_t index, double value) {
        return QPointF(field.left() + step * (double(index) + 0.5),
                       field.bottom() - field.height() * value / top);
    };
    const auto label = [&](QPointF centre, const QString& text, QRgb tint, bool isBold = false) {
        const int width = fontMetrics().horizontalAdvance(text) + 8;
        painter.fillRect(QRectF(centre.x() - width / 2.0, centre.y() - 6, width, 13), QColor(colour::field));
        drawWords(painter, {centre.toPoint() - QPoint(40, 8), QSize(80, 16)}, text, 12, tint, Qt::AlignCenter,
                  isBold);
    };
    for (const double share : {0.0, 0.5, 1.0}) {
        const int y = qRound(pointOf(0, share * top).y());
        painter.fillRect(QRectF(field.left(), y, field.width(), 1), QColor(colour::border));
        drawWords(painter, {inner.left() - 8, y - 8, 54, 16}, valueText(share * top), 11, colour::dimText,
                  Qt::AlignRight);
    }
    const auto every = std::size_t(std::ceil(52 / step));
    for (std::size_t i = 0; i < levels + (isBars ? 1 : 0); ++i) {
        if (i == levels || (i % every == 0 && i + every <= levels))
            label(pointOf(i, 0) + QPointF(0, 13), placeText(i), colour::dimText);
    }

    std::ranges::stable_partition(all, &Series::isFaint);
    for (const Series& one : all) {
        QPolygonF line;
        for (std::size_t i = 0; i < one.values.size(); ++i) line << pointOf(i, one.values[i]);
        const QColor ink = QColor::fromRgba(translucent(one.tint, one.isFaint ? 0.7 : 1));
        painter.setPen(QPen(ink, one.isFaint ? 1.5 : 3));
        if (!isBars) painter.drawPolyline(line);
        painter.setPen(QPen(ink, std::min(step, one.isFaint ? 5.0 : 8.0), Qt::SolidLine, Qt::RoundCap));
        if (!isBars) painter.drawPoints(line);
        for (std::size_t i = 0; i < one.values.size(); ++i) {
            const QPointF point = line[qsizetype(i)];
            const QRgb tint = i == levels ? colour::loop : one.tint;
            if (isBars)
                painter.fillRect(
                    QRectF(point - QPointF(0.32 * step, 0), QPointF(point.x() + 0.32 * step, field.bottom())),
                    QColor(tint));
            if (!one.isFaint && (step >= 40 || i == levels))
                label(point - QPointF(0, 13), valueText(one.values[i]), tint, true);
        }
    }
}

void BalancePlot::paintCards(QPainter& painter, const QRect& inner) const {
    const std::vector<UpgradeFigures> all = cards();
    double widest = 0.05;
    for (const UpgradeFigures& card : all) {
        if (card.effect) widest = std::max(widest, std::abs(card.effect->change) + card.effect->margin);
    }
    const int pickLeft = inner.left() + 150;
    const int pickWidth = (inner.width() - 290) * 3 / 10;
    const int effectLeft = pickLeft + pickWidth + 52;
    const int effectWidth = inner.right() - 92 - effectLeft;
    const auto xOf = [&](double change) { return effectLeft + effectWidth * (0.5 + change / widest / 2); };
    const int top = inner.top() + 44;
    const int bottom = inner.bottom() - 22;
    drawWords(painter, {pickLeft, top - 20, 200, 16}, tr("Picked"), 12, colour::dimText, Qt::AlignLeft);
    drawWords(painter, {effectLeft, top - 20, inner.right() - effectLeft, 16},
              tr("Effect on winning, in points"), 12, colour::dimText, Qt::AlignHCenter);
    drawWords(painter, inner, tr("Lines span 95%. A grey bar is within its margin, so it may be noise."), 12,
              colour::dimText, Qt::AlignBottom);
    painter.fillRect(QRectF(xOf(0), top, 1, bottom - top), QColor(colour::dimText));

    const double height = double(bottom - top) / double(all.size());
    for (double y = top + height / 2; const UpgradeFigures& card : all) {
        const auto write = [&](int left, int width, const QString& text, QRgb tint, int side) {
            drawWords(painter, {left, qRound(y) - 9, width, 18}, text, 12, tint, side | Qt::AlignVCenter);
        };
        const auto bar = [&](double from, double to, double thickness, QRgb tint) {
            painter.fillRect(QRectF(from, y - thickness / 2, to - from, thickness).normalized(),
                             QColor(tint));
        };
        drawEmblem(painter, emblemOf(card.upgrade->id), upgradeTint(*card.upgrade),
                   QRect(inner.left(), qRound(y) - 7, 14, 14));
        write(inner.left() + 21, 126, qString(card.upgrade->label), colour::text, Qt::AlignLeft);
        bar(pickLeft, pickLeft + pickWidth, height * 0.45, colour::raised);
        bar(pickLeft, pickLeft + pickWidth * card.pickRate(), height * 0.45, colour::accent);
        write(pickLeft + pickWidth, 42, card.offered > 0 ? valueText(card.pickRate()) : "–", colour::text,
              Qt::AlignRight);
        const bool isClear = card.effect && std::abs(card.effect->change) > card.effect->margin;
        const QRgb tint = !isClear ? colour::dimText : card.effect->change > 0 ? colour::loop : colour::error;
        if (card.effect) {
            bar(xOf(0), xOf(card.effect->change), height * 0.55,
                blended(colour::window, tint, isClear ? 0.8 : 0.45));
            bar(xOf(card.effect->change - card.effect->margin),
                xOf(card.effect->change + card.effect->margin), 1, colour::text);
        }
        write(inner.right() - 90, 90, effectText(card), tint, Qt::AlignRight);
        y += height;
    }
}

} // namespace tactus::runs
