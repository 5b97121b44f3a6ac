#pragma once

#include "widgets/look/theme.h"

#include <QAbstractButton>

namespace tactus::runs {

/// A choice on a run's page. It is drawn in the page's units, and leaves every key to the page.
class RunTile : public QAbstractButton {
public:
    enum class Shape { Button, Row, Card };

    struct Face {
        Shape shape = Shape::Button;
        QString title;
        /// Of a button: the key that does the same. Of a card: its kind, above the picture.
        QString caption;
        QString text;
        /// A word of advice above the footer.
        QString note;
        /// A price or a factor.
        QString footer;
        bool hasCoin = false;
        std::string emblem;
        QRgb tint = colour::accent;
        /// It can be read, but not taken.
        bool isDimmed = false;
        /// Absent unless it is a switch.
        std::optional<bool> isOn;
    };

    RunTile(Face face, QSize designSize, QWidget& page);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    /// Its first click may have been on the page before, and must not buy a card on this one.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void paintRow(QPainter& painter, const QRect& inner) const;
    void paintCard(QPainter& painter, const QRect& inner) const;

    Face m_face;
    QSize m_designSize;
};

/// `flags` are `QPainter::drawText`'s. Unless they wrap it, it is cut to fit.
void drawWords(QPainter& painter, const QRect& place, const QString& words, int size, QRgb tint, int flags,
               bool isBold = false);

} // namespace tactus::runs
