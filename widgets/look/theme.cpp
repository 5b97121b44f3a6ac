#include "widgets/look/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QScrollArea>
#include <QSvgRenderer>

namespace tactus {
namespace {

/// Renders when first shown, at the size shown, so icons are sharp at any scale and cost nothing at start.
class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QRgb tint) : m_name(std::move(name)), m_tint(tint) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_tint); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString tint =
            QColor(mode == QIcon::Disabled ? blended(colour::window, m_tint, 0.3) : m_tint).name();
        const QString key = m_name + tint + QString::number(size.width());
        QPixmap picture;
        if (QPixmapCache::find(key, &picture)) return picture;

        QFile file(":/icons/" + m_name + ".svg");
        file.open(QIODevice::ReadOnly);
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(file.readAll().replace("currentColor", tint.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
    QRgb m_tint;
};

constexpr QRgb checkedColour = blended(colour::window, colour::accent, 0.35);

QPalette darkPalette() {
    QPalette palette{QColor(colour::raised), QColor(colour::window)};
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colour::text);
        palette.setColor(QPalette::Disabled, role, blended(colour::window, colour::text, 0.35));
    }
    palette.setColor(QPalette::Base, colour::field);
    palette.setColor(QPalette::AlternateBase, colour::window);
    palette.setColor(QPalette::ToolTipBase, colour::raised);
    palette.setColor(QPalette::PlaceholderText, colour::dimText);
    palette.setColor(QPalette::Highlight, blended(colour::window, colour::accent, 0.55));
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

} // namespace

void applyTheme() {
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    const QString sheet = R"(
        QToolBar { border: none; border-bottom: 1px solid %1; padding: 3px 6px; spacing: 2px; background: %2; }
        QToolBar::separator { background: %1; width: 1px; margin: 5px 6px; }
        QToolButton { border: none; border-radius: 5px; padding: 5px; }
        QToolButton#playbackSpeed::menu-indicator { image: none; }
        QToolButton:hover, QToolButton:focus { background: %3; }
        QToolButton:checked, QToolButton:pressed { background: %4; }
        QTabWidget::pane { border: none; border-top: 1px solid %1; }
        QTabBar::tab { padding: 6px 5px; color: %5; border: none; border-bottom: 2px solid transparent; }
        QTabBar::tab:hover, QTabBar::tab:focus { background: %3; }
        QTabBar::tab:selected { color: %6; border-bottom-color: %7; }
        QCheckBox::indicator { width: 13px; height: 13px; border: 1px solid %5; border-radius: 3px; }
        QCheckBox::indicator:checked { background: %7; border-color: %7; image: url(:/icons/tick.svg); }
        QCheckBox::indicator:indeterminate { background: %1; border-style: dashed; }
        QRadioButton::indicator { width: 13px; height: 13px; border: 1px solid %5; border-radius: 7px; }
        QRadioButton::indicator:checked { background: %7; border-color: %7; }
        #card { background: %2; border: 1px solid %1; border-radius: 12px; }
        #card QPushButton { background: %3; border: 1px solid %3; border-radius: 6px; padding: 9px 14px;
                            text-align: left; outline: none; }
        #card QPushButton:hover, #card QPushButton[leads="true"] { background: %4; }
        #card QPushButton:focus { background: %4; border-color: %7; }
        #card QLineEdit { padding: 6px; }
        QSplitter::handle { background: %1; }
        QToolTip { color: %6; background: %3; border: 1px solid %1; padding: 4px; }
    )";
    const auto name = [](QRgb value) { return QColor(value).name(); };
    qApp->setStyleSheet(sheet.arg(name(colour::border), name(colour::window), name(colour::raised),
                                  name(checkedColour), name(colour::dimText), name(colour::text),
                                  name(colour::accent)));
}

QIcon icon(std::string_view name, QRgb colour) {
    return QIcon(new TintedIcon(qString(name), colour));
}

QLabel* plainLabel(const QString& text, QRgb colour) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

QLabel* headingLabel(const QString& text, int pixelSize, QRgb colour) {
    QLabel* label = plainLabel(text, colour);
    QFont font = label->font();
    font.setBold(true);
    if (pixelSize > 0) font.setPixelSize(pixelSize);
    label->setFont(font);
    return label;
}

void makeScrolling(QScrollArea& area, QWidget* body) {
    area.setWidget(body);
    area.setWidgetResizable(true);
    area.setFrameShape(QFrame::NoFrame);
    area.setFocusPolicy(Qt::NoFocus);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QString asRichText(const QString& plain) {
    return "<qt>" + plain.toHtmlEscaped() + "</qt>";
}

} // namespace tactus
