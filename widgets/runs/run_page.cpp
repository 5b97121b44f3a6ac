#include "widgets/runs/run_page.h"

#include "widgets/arrows/stage/stage.h"
#include "widgets/runs/emblems.h"

#include <QLabel>

namespace tactus::runs {

RunPage::RunPage(const QString& name, QWidget& parent) : QWidget(&parent) {
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void RunPage::addText(QRect place, const QString& text, Style style) {
    QLabel* label = plainLabel(text, style.tint);
    label->setParent(this);
    label->setWordWrap(style.wraps);
    label->setAlignment(style.alignment | (style.wraps ? Qt::AlignTop : Qt::AlignVCenter));
    m_places[label] = place;
    m_texts.push_back({label, text.simplified(), style});
}

RunTile* RunPage::addTile(QRect place, RunTile::Face face, std::function<void()> choose) {
    auto* tile = new RunTile(std::move(face), place.size(), *this);
    connect(tile, &RunTile::clicked, this, std::move(choose));
    m_places[tile] = place;
    return m_tiles.emplace_back(tile);
}

void RunPage::addPlate(QRect place, QRgb tint) {
    addDrawing([=](QPainter& painter) {
        painter.setPen(QPen(QColor(blended(colour::field, tint, 0.3)), 1));
        painter.setBrush(QColor::fromRgba(translucent(colour::field, 0.8)));
        painter.drawRoundedRect(place.adjusted(2, 2, -2, -2), 12, 12);
    });
}

void RunPage::addEmblem(QRect place, std::string name, QRgb tint) {
    addDrawing(
        [place, tint, name = std::move(name)](QPainter& painter) { drawEmblem(painter, name, tint, place); });
}

bool RunPage::steer(QPoint way) {
    const auto from = m_places.find(focusWidget());
    RunTile* nearest = nullptr;
    int least = INT_MAX;
    for (RunTile* tile : m_tiles) {
        const QPoint step =
            m_places[tile].center() - (from == m_places.end() ? QPoint() : from->second.center());
        const int along = QPoint::dotProduct(step, way);
        const int aside = step.manhattanLength() - std::abs(along);
        const bool leavesRow = way.x() != 0 && aside > m_places[tile].height() / 2;
        const int cost = along + aside;
        if (along <= 0 || leavesRow || cost >= least) continue;
        least = cost;
        nearest = tile;
    }
    if (nearest != nullptr) nearest->setFocus(Qt::TabFocusReason);
    return nearest != nullptr;
}

QTransform RunPage::toWidget() const {
    const double scale =
        std::min(double(width()) / designSize.width(), double(height()) / designSize.height());
    const QSizeF spare = (size() - designSize * scale) / 2;
    return QTransform::fromTranslate(spare.width(), spare.height()).scale(scale, scale);
}

void RunPage::resizeEvent(QResizeEvent* /*event*/) {
    const QTransform transform = toWidget();
    for (const auto& [widget, place] : m_places) widget->setGeometry(transform.mapRect(place));
    for (const auto& [label, whole, style] : m_texts) {
        QFont font = label->font();
        font.setPixelSize(std::max(6, qRound(style.size * transform.m11())));
        font.setBold(style.isBold);
        label->setFont(font);
        label->setText(style.wraps ? whole
                                   : QFontMetrics(font).elidedText(whole, Qt::ElideRight, label->width()));
    }
}

void RunPage::paintEvent(QPaintEvent* /*event*/) {
    {
        Canvas canvas(*this);
        arrows::paintBackdrop(arrows::Stage(canvas), {}, 0, 0.9);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toWidget());
    for (const auto& draw : m_drawings) draw(painter);
}

} // namespace tactus::runs
