#pragma once

#include "widgets/look/theme.h"

#include <QImage>
#include <QPainter>

#include <functional>

class QWidget;

namespace tactus {

enum class TextStyle { Small, Normal, Strong, Large };

/// Paints a widget in whole device pixels, so lines and sprites are sharp at any scale factor.
class Canvas {
public:
    explicit Canvas(QWidget& widget);
    /// With a `size`, the image holds only the canvas's corner.
    Canvas(QImage& image, double scale, QSize size = {});

    QPainter& painter() { return m_painter; }
    QRect bounds() const { return {{}, m_size}; }
    double scale() const { return m_scale; }
    /// A length in the window's logical pixels, as device pixels.
    int px(double logical) const { return qRound(logical * m_scale); }

    void fill(const QRect& rect, QRgb colour) {
        if (rect.isValid()) m_painter.fillRect(rect, QColor::fromRgba(colour));
    }
    void outline(const QRect& rect, QRgb colour, int width = 1);
    /// The rectangle of that size whose part named by `alignment` lies on `point`.
    static QRect place(QSize size, QPoint point, Qt::Alignment alignment = Qt::AlignCenter);
    /// Returns where it lies.
    QRect draw(const QImage& image, QPoint point, Qt::Alignment alignment = Qt::AlignCenter);

    /// From the corner, for an image that covers all that is under it.
    void drawOpaque(const QImage& image);

    /// A line of text on a plate of its own.
    void drawNotice(std::string_view text, QPoint centre, QRgb tint = colour::dimText);

    QFont font(TextStyle style) const;
    /// One line of plain text, rendered once.
    QImage label(std::string_view text, QRgb colour, TextStyle style = TextStyle::Normal) const;

    /// The same in bold, at a size in device pixels.
    static QImage headline(std::string_view text, QRgb colour, int pixelSize);

private:
    QPainter m_painter;
    double m_scale;
    QSize m_size;
};

QSize deviceSize(const QWidget& widget);

/// An image drawn once for each name and size, antialiased, with the origin at its centre.
QImage sprite(std::string_view name, QSize size, const std::function<void(QPainter&)>& draw);

} // namespace tactus
