#include "widgets/look/canvas.h"

#include <QApplication>
#include <QCache>
#include <QThreadPool>
#include <QWidget>
#include <QtMath>

#include <fmt/format.h>

#if defined(__ELF__) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
// Qt 6.4 hands every translucent or antialiased shape over about 100 rows to the thread pool and
// waits, which makes a frame two to three times slower, and has no switch for it. It paints in place
// on a thread that the pool contains, and QtGui finds this definition before QtCore's.
bool QThreadPool::contains(
    const QThread* /*thread*/) const { // NOLINT(readability-convert-member-functions-to-static)
    return true;
}
#endif

namespace tactus {
namespace {

QImage cachedImage(const fmt::memory_buffer& key, const std::function<QImage()>& make) {
    constexpr qsizetype mostBytes = qsizetype{64} << 20; // A 4K backdrop alone takes half.
    static QCache<QByteArray, QImage> cache(mostBytes);
    if (const QImage* found = cache.object(QByteArray::fromRawData(key.data(), std::ssize(key))))
        return *found;
    QImage image = make();
    cache.insert(QByteArray(key.data(), std::ssize(key)), new QImage(image), image.sizeInBytes());
    return image;
}

template <class... Numbers>
fmt::memory_buffer keyOf(std::string_view name, Numbers... numbers) {
    fmt::memory_buffer key;
    key.append(name);
    const std::array<std::uint32_t, sizeof...(numbers)> words{std::uint32_t(numbers)...};
    key.append(std::string_view(reinterpret_cast<const char*>(words.data()), sizeof words));
    return key;
}

QImage clearImage(QSize size) {
    QImage image(size.expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QImage lineImage(std::string_view text, QRgb colour, const QFont& font) {
    const QFontMetrics metrics(font);
    const QString line = qString(text);
    QImage image = clearImage({metrics.horizontalAdvance(line) + 1, metrics.height()});
    QPainter painter(&image);
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(colour));
    painter.drawText(0, metrics.ascent(), line);
    return image;
}

} // namespace

Canvas::Canvas(QWidget& widget)
    : m_painter(&widget), m_scale(widget.devicePixelRatio()), m_size(deviceSize(widget)) {
    // At a fractional scale a widget may start between two pixels, as well as being stretched.
    const QTransform device = m_painter.deviceTransform();
    m_painter.setWorldTransform(QTransform::fromTranslate(qRound(device.dx()), qRound(device.dy())) *
                                device.inverted());
}

Canvas::Canvas(QImage& image, double scale, QSize size)
    : m_painter(&image), m_scale(scale), m_size(size.isValid() ? size : image.size()) {}

void Canvas::outline(const QRect& rect, QRgb colour, int width) {
    fill({rect.left(), rect.top(), rect.width(), width}, colour);
    fill({rect.left(), rect.bottom() + 1 - width, rect.width(), width}, colour);
    fill({rect.left(), rect.top() + width, width, rect.height() - 2 * width}, colour);
    fill({rect.right() + 1 - width, rect.top() + width, width, rect.height() - 2 * width}, colour);
}

QRect Canvas::place(QSize size, QPoint point, Qt::Alignment alignment) {
    if (!alignment.testFlag(Qt::AlignLeft))
        point.rx() -= alignment.testFlag(Qt::AlignRight) ? size.width() : size.width() / 2;
    if (!alignment.testFlag(Qt::AlignTop))
        point.ry() -= alignment.testFlag(Qt::AlignBottom) ? size.height() : size.height() / 2;
    return {point, size};
}

QRect Canvas::draw(const QImage& image, QPoint point, Qt::Alignment alignment) {
    const QRect rect = place(image.size(), point, alignment);
    m_painter.drawImage(rect.topLeft(), image);
    return rect;
}

void Canvas::drawOpaque(const QImage& image) {
    // Qt copies rows only for an image that has no alpha channel; any other it converts.
    m_painter.drawImage(QPoint(), QImage(image.constBits(), image.width(), image.height(),
                                         image.bytesPerLine(), QImage::Format_RGB32));
}

void Canvas::drawNotice(std::string_view text, QPoint centre, QRgb tint) {
    const QImage words = label(text, tint);
    fill(place(words.size() + QSize(px(24), px(14)), centre), colour::raised);
    draw(words, centre);
}

QFont Canvas::font(TextStyle style) const {
    constexpr std::array sizes{10, 12, 12, 16};
    QFont font = QApplication::font();
    font.setPixelSize(px(sizes[std::size_t(style)]));
    font.setBold(style >= TextStyle::Strong);
    return font;
}

QImage Canvas::label(std::string_view text, QRgb colour, TextStyle style) const {
    return cachedImage(keyOf(text, colour, style, px(100)),
                       [&] { return lineImage(text, colour, font(style)); });
}

QImage Canvas::headline(std::string_view text, QRgb colour, int pixelSize) {
    return cachedImage(keyOf(text, colour, -1, pixelSize), [&] {
        QFont font = QApplication::font();
        font.setPixelSize(pixelSize);
        font.setBold(true);
        return lineImage(text, colour, font);
    });
}

QSize deviceSize(const QWidget& widget) {
    const double scale = widget.devicePixelRatio();
    return {qCeil(widget.width() * scale), qCeil(widget.height() * scale)};
}

QImage sprite(std::string_view name, QSize size, const std::function<void(QPainter&)>& draw) {
    return cachedImage(keyOf(name, size.width(), size.height()), [&] {
        QImage image = clearImage(size);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.translate(size.width() / 2.0, size.height() / 2.0);
        draw(painter);
        return image;
    });
}

} // namespace tactus
