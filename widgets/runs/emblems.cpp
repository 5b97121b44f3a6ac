#include "widgets/runs/emblems.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/event.h"

#include <QFile>
#include <QLocale>
#include <QPainter>

namespace tactus {

QRgb upgradeTint(const arrows::Upgrade& upgrade) {
    if (const arrows::Modifier* modifier = arrows::findModifier(upgrade.id))
        return std::array{colour::loop, shieldColour, colour::error}[std::size_t(modifier->kind)];
    return std::array{healthColour, shieldColour, colour::accent, destroyColour,
                      currencyColour}[std::size_t(upgrade.category)];
}

std::string emblemOf(const std::string& id) {
    return QFile::exists(":/icons/card-" + qString(id) + ".svg") ? "card-" + id : "lightning-charge-fill";
}

void drawEmblem(QPainter& painter, std::string_view name, QRgb tint, const QRectF& place) {
    const QPixmap picture = icon(name, tint).pixmap(painter.deviceTransform().mapRect(place).size().toSize());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(place, picture, picture.rect());
}

QString figureText(std::int64_t number) {
    return QLocale(QLocale::English).toString(qlonglong(number));
}

QString boonText(const arrows::Boon& boon) {
    QStringList parts;
    if (boon.heal > 0) parts << QObject::tr("+%1 health").arg(boon.heal);
    if (boon.grow > 0) parts << QObject::tr("+%1 full health").arg(boon.grow);
    if (boon.revive > 0) parts << QObject::tr("saved");
    if (boon.charge > 0) parts << QObject::tr("+ charge");
    if (boon.currency > 0) parts << '+' + figureText(boon.currency);
    if (boon.rerolls > 0) parts << QObject::tr("+%1 reroll").arg(boon.rerolls);
    if (boon.guards > 0) parts << QObject::tr("+%1 guard").arg(boon.guards);
    if (boon.destroy > 0) parts << QObject::tr("destroys %1").arg(boon.destroy);
    if (boon.shield > 0) parts << QObject::tr("shield");
    return parts.join(", ");
}

QString heldText(const arrows::Upgrade& upgrade, int copies) {
    return qString(upgrade.label) + (copies > 1 ? QString(" ×%1").arg(copies) : "");
}

QString categoryText(arrows::Category category) {
    return std::array{QObject::tr("Healing"), QObject::tr("Defence"), QObject::tr("Ability"),
                      QObject::tr("Arrows"), QObject::tr("Money")}[std::size_t(category)];
}

QString lifetimeText(arrows::Lifetime lifetime) {
    return std::array{QObject::tr("At once"), QObject::tr("Next level only"),
                      QObject::tr("Renews each level"), QObject::tr("Permanent")}[std::size_t(lifetime)];
}

QString introducedText(const std::string& name) {
    if (const arrows::Challenge* challenge = arrows::findChallenge(name)) return qString(challenge->label);
    const auto type = std::ranges::find(arrows::arrowTypeNames, name) - arrows::arrowTypeNames.begin();
    return QObject::tr("%1 arrows").arg(qString(labelOf(arrows::ArrowType(type))));
}

} // namespace tactus
