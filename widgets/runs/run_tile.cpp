#include "widgets/runs/run_tile.h"

#include "widgets/runs/emblems.h"

#include <QKeyEvent>
#include <QPainter>

namespace tactus::runs {

void drawWords(QPainter& painter, const QRect& place, const QString& words, int size, QRgb tint, int flags,
               bool isBold) {
    QFont font = painter.font();
    font.setPixelSize(size);
    font.setBold(isBold);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(tint));
    const bool wraps = (flags & Qt::TextWordWrap) != 0;
    painter.drawText(place, wraps ? flags : flags | Qt::TextSingleLine,
                     wraps ? words : painter.fontMetrics().elidedText(words, Qt::ElideRight, place.width()));
}

RunTile::RunTile(Face face, QSize designSize, QWidget& page)
    : QAbstractButton(&page), m_face(std::move(face)), m_designSize(designSize) {
    setText(QString(m_face.title).replace("&", "&&"));
    setAccessibleName(m_face.title);
    QStringList about{m_face.caption, m_face.text, m_face.footer, m_face.note};
    about.removeAll("");
    setAccessibleDescription(about.join(". "));
    setCheckable(m_face.isOn.has_value());
    setChecked(m_face.isOn.value_or(false));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMouseTracking(true);
}

void RunTile::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

void RunTile::keyReleaseEvent(QKeyEvent* event) {
    event->ignore();
}

void RunTile::mouseMoveEvent(QMouseEvent* event) {
    setFocus(Qt::MouseFocusReason);
    QAbstractButton::mouseMoveEvent(event);
}

void RunTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(double(width()) / m_designSize.width(), double(height()) / m_designSize.height());
    const QRect whole({}, m_designSize);
    const QRgb tint = m_face.isDimmed ? colour::dimText : m_face.tint;
    const double light = 0.14 + (hasFocus() ? 0.2 : 0) + (isChecked() ? 0.18 : 0);
    QLinearGradient wash(0, 0, 0, whole.height());
    wash.setStops(
        {{0, QColor(blended(colour::field, tint, light * 1.2))},
         {1, QColor(blended(colour::field, tint, light * (m_face.shape == Shape::Card ? 0.25 : 0.8)))}});
    painter.setBrush(wash);
    painter.setPen(hasFocus() ? QPen(QColor(colour::text), 3)
                              : QPen(QColor(blended(colour::field, tint, isChecked() ? 1 : 0.45)), 1.5));
    painter.drawRoundedRect(whole.adjusted(2, 2, -2, -2), 12, 12);

    const QRect inner = whole.adjusted(18, 12, -18, -12);
    if (m_face.shape == Shape::Row) return paintRow(painter, inner);
    if (m_face.shape == Shape::Card) return paintCard(painter, inner);
    drawWords(painter, inner, m_face.caption, 13, colour::dimText, Qt::AlignRight | Qt::AlignVCenter);
    drawWords(painter, whole.adjusted(18, 0, -18, 0), m_face.title, 16,
              m_face.isDimmed ? colour::dimText : colour::text,
              m_face.caption.isEmpty() ? int(Qt::AlignCenter) : int(Qt::AlignVCenter), true);
}

void RunTile::paintRow(QPainter& painter, const QRect& inner) const {
    drawEmblem(painter, isChecked() ? "check-circle-fill" : m_face.emblem,
               isChecked() ? colour::text : m_face.tint,
               QRect(inner.left(), inner.center().y() - 18, 38, 38));
    const QRect words = inner.adjusted(54, 2, 0, 0);
    drawWords(painter, words, m_face.title, 18, colour::text, Qt::AlignTop, true);
    drawWords(painter, words.adjusted(0, 3, 0, 0), m_face.footer, 13,
              isChecked() ? colour::text : m_face.tint, Qt::AlignRight, true);
    drawWords(painter, words.adjusted(0, 27, 0, 6), m_face.text, 14, colour::text, Qt::TextWordWrap);
}

void RunTile::paintCard(QPainter& painter, const QRect& inner) const {
    constexpr int wrapped = int(Qt::AlignHCenter) | Qt::TextWordWrap;
    const auto from = [&](int top) { return inner.adjusted(-6, top, 6, 0); };
    painter.setOpacity(m_face.isDimmed ? 0.55 : 1);
    drawWords(painter, from(4), m_face.caption, 13, m_face.tint, Qt::AlignHCenter, true);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromRgba(translucent(m_face.tint, 0.18)));
    const QPointF middle(QRectF(inner).center().x(), inner.top() + 76);
    painter.drawEllipse(middle, 44, 44);
    drawEmblem(painter, m_face.emblem, m_face.tint, {middle - QPointF(25, 25), QSizeF(50, 50)});
    drawWords(painter, from(128), m_face.title, 21, colour::text, Qt::AlignHCenter, true);
    drawWords(painter, from(162), m_face.text, 16, colour::text, wrapped);
    painter.setOpacity(1);
    drawWords(painter, from(inner.height() - (m_face.footer.isEmpty() ? 24 : 52)), m_face.note, 13,
              colour::warning, Qt::AlignHCenter);
    const int coin = m_face.hasCoin ? 28 : 0;
    const QRgb ink = !m_face.hasCoin ? colour::text : m_face.isDimmed ? colour::error : currencyColour;
    const QRect footer = from(inner.height() - 32);
    drawWords(painter, footer.adjusted(coin, 0, 0, 0), m_face.footer, 22, ink, Qt::AlignCenter, true);
    const double left = middle.x() - (painter.fontMetrics().horizontalAdvance(m_face.footer) + coin) / 2.0;
    if (m_face.hasCoin) drawEmblem(painter, "coin", ink, {left, footer.center().y() - 10.0, 21, 21});
}

} // namespace tactus::runs
