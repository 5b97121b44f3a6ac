#pragma once

#include <QIcon>
#include <QRgb>

#include <string_view>

class QLabel;
class QScrollArea;

namespace tactus {

namespace colour {
constexpr QRgb window = 0xff1d1c26;
constexpr QRgb raised = 0xff2b2a38;
constexpr QRgb border = 0xff383648;
constexpr QRgb field = 0xff14131b;
constexpr QRgb waveformBack = 0xff101017;
constexpr QRgb waveformPeak = 0xff3c3866;
constexpr QRgb waveformBody = 0xff6a62ad;
constexpr QRgb text = 0xffe8e6f2;
constexpr QRgb dimText = 0xff9d9ab4;
constexpr QRgb accent = 0xffa98bff;
constexpr QRgb playhead = 0xffffffff;
constexpr QRgb selection = 0xffeeaa00;
constexpr QRgb loop = 0xff43d9a3;
constexpr QRgb bookmark = 0xff4da3ff;
constexpr QRgb error = 0xffff6b6b;
constexpr QRgb warning = 0xffffc857;
} // namespace colour

/// `over` at the given strength on `under`, as one opaque colour.
constexpr QRgb blended(QRgb under, QRgb over, double strength) {
    const auto mix = [&](int a, int b) { return int(a + (b - a) * strength); };
    return qRgb(mix(qRed(under), qRed(over)), mix(qGreen(under), qGreen(over)),
                mix(qBlue(under), qBlue(over)));
}

constexpr QRgb translucent(QRgb colour, double opacity) {
    return qRgba(qRed(colour), qGreen(colour), qBlue(colour), int(opacity * 255));
}

void applyTheme();

/// From resources/icons.
QIcon icon(std::string_view name, QRgb colour = colour::text);

inline QString qString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// A wrapping label whose text is never taken for markup.
QLabel* plainLabel(const QString& text = {}, QRgb colour = colour::text);

/// The same in bold; 0 for the usual size.
QLabel* headingLabel(const QString& text, int pixelSize = 0, QRgb colour = colour::text);

/// Makes a panel's body scroll up and down, and never sideways.
void makeScrolling(QScrollArea& area, QWidget* body);

/// For places, such as tooltips, where Qt guesses whether text is markup.
QString asRichText(const QString& plain);

} // namespace tactus
