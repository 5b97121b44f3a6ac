#pragma once

#include "editor-core/arrows/upgrades/upgrade.h"
#include "widgets/look/theme.h"

class QPainter;

// The colours, pictures and words for what a player holds, in play and between levels.
namespace tactus {

constexpr QRgb healthColour = 0xffff5d8f;
constexpr QRgb currencyColour = 0xffffd24a;
constexpr QRgb shieldColour = 0xff5cc8ff;
constexpr QRgb destroyColour = 0xffff9447;
constexpr QRgb rerollColour = colour::loop;

/// Of an upgrade or a modifier.
QRgb upgradeTint(const arrows::Upgrade& upgrade);
/// The icon of an upgrade, a modifier or a route: "card-" and its id, or a plain one if there is none.
std::string emblemOf(const std::string& id);
/// An icon that is sharp however the painter is scaled.
void drawEmblem(QPainter& painter, std::string_view name, QRgb tint, const QRectF& place);

/// "12,500"
QString figureText(std::int64_t number);
/// "+1 health, +50"
QString boonText(const arrows::Boon& boon);
/// "Bubble ×2"
QString heldText(const arrows::Upgrade& upgrade, int copies);
QString categoryText(arrows::Category category);
QString lifetimeText(arrows::Lifetime lifetime);
/// For people, of an arrow type or a challenge by its name in a level.
QString introducedText(const std::string& name);

} // namespace tactus
