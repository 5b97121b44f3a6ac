#include "widgets/runs/run_boards.h"

#include "widgets/runs/emblems.h"

#include <QDateTime>
#include <QPainter>

namespace tactus::runs {
namespace {

/// With many, only their pictures fit.
void addHeldRows(RunPage& page, std::span<const arrows::Kit::Held> held) {
    constexpr int width = 172;
    constexpr int inRow = 7;
    const int count = int(held.size());
    const bool hasNames = count <= 2 * inRow;
    for (int i = 0; i < count; ++i) {
        const arrows::Upgrade& upgrade = *held[i].upgrade;
        const QPoint corner = hasNames
                                  ? QPoint(640 - std::min(count, inRow) * width / 2 + i % inRow * width + 12,
                                           638 + i / inRow * 24)
                                  : QPoint(640 - count * 16 + i * 32, 648);
        page.addEmblem({corner, QSize(18, 18)}, emblemOf(upgrade.id), upgradeTint(upgrade));
        if (hasNames)
            page.addText({corner + QPoint(25, -2), QSize(width - 30, 22)}, heldText(upgrade, held[i].copies),
                         {.size = 13});
    }
}

} // namespace

void addKitBoard(RunPage& page, const Run& run) {
    const arrows::Kit& kit = run.kit();
    int left = 40;
    const auto add = [&](const char* emblem, QRgb tint, const QString& text, int width) {
        page.addEmblem({left, 23, 22, 22}, emblem, tint);
        page.addText({left + 30, 18, width - 34, 32}, text, {.size = 18, .tint = tint, .isBold = true});
        left += width;
    };
    add("heart-fill", healthColour, QObject::tr("Health %1/%2").arg(kit.health()).arg(kit.maxHealth()), 205);
    add("lightning-charge-fill", colour::accent,
        QObject::tr("Ability %1/%2").arg(kit.charge()).arg(kit.abilityCost()), 205);
    add("dice-5-fill", rerollColour, QObject::tr("Rerolls %1").arg(kit.rerolls()), 170);
    add("coin", currencyColour, figureText(kit.currency()), 180);
    page.addText({840, 18, 400, 32}, QObject::tr("Score %1").arg(figureText(run.score())),
                 {.size = 18, .alignment = Qt::AlignRight, .isBold = true});
    addHeldRows(page, kit.held());
}

void addTrack(RunPage& page, const Run& run) {
    page.addDrawing([run](QPainter& painter) {
        const std::span<const Leg> legs = run.legs();
        const double step = std::min(110.0, 1160.0 / double(legs.size()));
        const auto placeOf = [&](std::size_t leg) {
            return QPointF(640 + step * (double(leg) - double(legs.size() - 1) / 2), 86);
        };
        painter.setPen(QPen(QColor(colour::border), 4));
        painter.drawLine(placeOf(0), placeOf(legs.size() - 1));
        painter.setPen(QPen(QColor(colour::accent), 4));
        painter.drawLine(placeOf(0), placeOf(run.legIndex()));
        for (std::size_t leg = 0; leg < legs.size(); ++leg) {
            const bool isCleared = leg < run.levelsCleared();
            const bool isHere = leg == run.levelsCleared();
            const bool isFatal = isHere && run.phase() == Run::Phase::Dead;
            const double radius = std::min(step * 0.42, legs[leg].isBoss ? 17.0 : 12.0);
            const QRgb tint = isFatal     ? colour::error
                              : isCleared ? colour::accent
                              : isHere    ? colour::text
                                          : colour::dimText;
            painter.setPen(QPen(QColor(tint), isHere ? 3 : 1.5));
            painter.setBrush(QColor(isCleared || isFatal ? tint : colour::field));
            painter.drawEllipse(placeOf(leg), radius, radius);
            const QPointF half(radius * 0.6, radius * 0.6);
            if (isFatal || isCleared || legs[leg].isBoss)
                drawEmblem(painter,
                           isFatal            ? "x-lg"
                           : legs[leg].isBoss ? "fire"
                                              : "tick",
                           isCleared || isFatal ? colour::field : colour::error,
                           {placeOf(leg) - half, placeOf(leg) + half});
            if (step >= 52 || isHere)
                drawWords(painter, {placeOf(leg).toPoint() + QPoint(-40, 21), QSize(80, 18)},
                          qString(legs[leg].label), 13, tint, Qt::AlignHCenter, isHere);
        }
    });
}

void addPayBoard(RunPage& page, QRect place, std::span<const Payment> payments) {
    page.addPlate(place, currencyColour);
    QRect row(place.left() + 24, place.top() + 16, place.width() - 48, 34);
    page.addText(row, QObject::tr("Earned"), {.size = 21, .isBold = true});
    row.translate(0, 10);
    int total = 0;
    for (const Payment& payment : payments) {
        row.translate(0, 34);
        page.addText(row.adjusted(0, 0, -70, 0),
                     payment.rerolls > 0
                         ? QObject::tr("%1, and %2")
                               .arg(qString(payment.label), boonText({.rerolls = payment.rerolls}))
                         : qString(payment.label),
                     {.size = 15});
        page.addText(row, '+' + figureText(payment.currency),
                     {.tint = currencyColour, .alignment = Qt::AlignRight});
        total += payment.currency;
    }
    row.moveBottom(place.bottom() - 14);
    page.addDrawing([row](QPainter& painter) {
        painter.fillRect(row.left(), row.top() - 8, row.width(), 1, QColor(colour::border));
    });
    page.addText(row, QObject::tr("Total"), {.size = 18, .isBold = true});
    page.addText(row, '+' + figureText(total),
                 {.size = 22, .tint = currencyColour, .alignment = Qt::AlignRight, .isBold = true});
}

QString progressText(const BestRun& run) {
    return run.levelsCleared == run.levelCount
               ? QObject::tr("Won")
               : QObject::tr("%1 of %2 levels").arg(run.levelsCleared).arg(run.levelCount);
}

void addBestBoard(RunPage& page, QRect place, const Result<std::vector<BestRun>>& best,
                  std::optional<std::size_t> own) {
    page.addPlate(place);
    const QRect inner = place.adjusted(24, 14, -24, -14);
    page.addText({inner.topLeft(), QSize(inner.width(), 30)}, QObject::tr("Best runs"),
                 {.size = 21, .isBold = true});
    if (!best || best->empty())
        return page.addText(inner.adjusted(0, 44, 0, 0),
                            best ? QObject::tr("None yet.") : qString(best.error()),
                            {.tint = best ? colour::dimText : colour::error, .wraps = true});
    for (std::size_t rank = 0; rank < std::min(best->size(), BestList::mostKept); ++rank) {
        const BestRun& run = (*best)[rank];
        const QRect row(inner.left(), inner.top() + 38 + int(rank) * 27, inner.width(), 26);
        if (rank == own)
            page.addDrawing([row](QPainter& painter) {
                painter.fillRect(row.adjusted(-10, 0, 10, 0),
                                 QColor::fromRgba(translucent(colour::accent, 0.35)));
            });
        QStringList modifiers;
        for (const std::string& id : run.modifiers) {
            if (const arrows::Modifier* modifier = arrows::findModifier(id))
                modifiers << qString(modifier->label);
        }
        const auto cell = [&](int left, int width) {
            return QRect(row.left() + left, row.top(), width, row.height());
        };
        page.addText(cell(0, 24), QString::number(rank + 1),
                     {.size = 15, .tint = colour::dimText, .alignment = Qt::AlignRight});
        page.addText(cell(40, 150), progressText(run), {.size = 15, .isBold = true});
        page.addText(cell(190, 100), figureText(run.score), {.size = 15, .alignment = Qt::AlignRight});
        page.addText(cell(314, row.width() - 420), modifiers.join(", "),
                     {.size = 13, .tint = colour::dimText});
        page.addText(cell(row.width() - 100, 100),
                     QDateTime::fromMSecsSinceEpoch(run.playedAt).date().toString(Qt::ISODate),
                     {.size = 13, .tint = colour::dimText, .alignment = Qt::AlignRight});
    }
}

} // namespace tactus::runs
