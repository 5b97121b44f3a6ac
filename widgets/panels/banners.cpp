#include "widgets/panels/banners.h"

#include "widgets/look/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace tactus {
namespace {

QWidget* bannerWidget(const Banner& banner) {
    constexpr std::array<std::pair<QRgb, std::string_view>, 3> looks{
        {{colour::bookmark, "info-circle-fill"},
         {colour::warning, "exclamation-triangle-fill"},
         {colour::error, "x-octagon-fill"}}};
    const auto [tint, iconName] = looks[std::size_t(banner.tone)];

    auto* widget = new QWidget;
    QPalette palette = widget->palette();
    palette.setColor(QPalette::Window, blended(colour::window, tint, 0.16));
    widget->setPalette(palette);
    widget->setAutoFillBackground(true);

    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins(12, 3, 6, 3);
    auto* picture = new QLabel;
    picture->setPixmap(icon(iconName, tint).pixmap(15));
    row->addWidget(picture);
    QLabel* text = plainLabel(banner.text);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    text->setWordWrap(true);
    row->addWidget(text, 1);
    for (const Banner::Button& action : banner.buttons) {
        auto* button = new QPushButton(action.label);
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QPushButton::clicked, widget, action.run);
        row->addWidget(button);
    }
    auto* close = new QToolButton;
    close->setIcon(icon("x-lg", colour::dimText));
    close->setIconSize({12, 12});
    close->setAccessibleName(Banners::tr("Dismiss"));
    close->setToolTip(close->accessibleName());
    QObject::connect(close, &QToolButton::clicked, widget, &QWidget::hide);
    row->addWidget(close);
    return widget;
}

} // namespace

Banners::Banners() {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
}

void Banners::post(const QString& key, const Banner& banner) {
    if (onPosted) onPosted(key, banner);
    if (const auto posted = m_posted.find(key);
        posted != m_posted.end() && posted->second.text == banner.text)
        return;
    withdraw(key);
    QWidget* widget = bannerWidget(banner);
    widget->setObjectName("banner " + key);
    layout()->addWidget(widget);
    widget->show();
    m_posted[key] = {banner.text, widget};
}

void Banners::withdraw(const QString& key) {
    const auto posted = m_posted.extract(key);
    if (!posted) return;
    // Its own button may be what led here.
    QWidget* widget = posted.mapped().widget;
    widget->setObjectName("");
    widget->hide();
    widget->deleteLater();
}

void Banners::withdrawAll(const QString& keyPrefix) {
    for (auto posted = m_posted.lower_bound(keyPrefix);
         posted != m_posted.end() && posted->first.startsWith(keyPrefix);)
        withdraw(QString((posted++)->first));
}

} // namespace tactus
