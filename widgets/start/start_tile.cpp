#include "widgets/start/start_tile.h"

#include "widgets/look/theme.h"

#include <QPainter>

namespace tactus {

StartTile::StartTile(std::string_view iconName, QRgb tint, const QString& title) : m_tint(tint) {
    setText(title);
    setIcon(tactus::icon(iconName, tint));
    setFixedHeight(68);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

void StartTile::setDetail(const QString& detail) {
    m_detail = detail;
    setAccessibleDescription(detail);
    update();
}

void StartTile::setTargeted(bool isTargeted) {
    if (std::exchange(m_isTargeted, isTargeted) != isTargeted) update();
}

void StartTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = hasFocus() || m_isTargeted;
    QLinearGradient wash(0, 0, width(), 0);
    wash.setStops({{0, QColor(blended(colour::window, m_tint, isLit || underMouse() ? 0.34 : 0.2))},
                   {1, QColor(blended(colour::window, m_tint, isLit || underMouse() ? 0.16 : 0.07))}});
    painter.setBrush(wash);
    painter.setPen(QPen(QColor(blended(colour::window, m_tint, isLit ? 1 : 0.3)), isLit ? 2 : 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 10, 10);
    icon().paint(&painter, {18, height() / 2 - 15, 30, 30});

    constexpr int left = 64;
    QFont font = painter.font();
    font.setPixelSize(12);
    painter.setFont(font);
    painter.setPen(QColor(blended(colour::dimText, colour::text, 0.35)));
    painter.drawText(left, height() / 2 + 16,
                     painter.fontMetrics().elidedText(m_detail, Qt::ElideMiddle, width() - left - 12));
    font.setPixelSize(15);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(QColor(colour::text));
    painter.drawText(left, height() / 2 - 4, text());
}

} // namespace tactus
