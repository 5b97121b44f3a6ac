#pragma once

#include "editor-core/timing/units.h"

#include <QRect>

#include <algorithm>
#include <cmath>

namespace tactus {

/// A strip of the timeline, measured across it. `to` is not part of it.
struct Band {
    int from = 0;
    int to = 0;

    bool operator==(const Band&) const = default;
    int size() const { return to - from; }
    int middle() const { return (from + to) / 2; }
    bool contains(int across) const { return from <= across && across < to; }
};

/// Between song time and the timeline's device pixels. "Along" counts pixels in the direction of
/// time, rightward or upward; "across" counts them downward or rightward. It scrolls by whole
/// pixels, so grid, waveform and markers never shimmer against each other.
struct Viewport {
    Qt::Orientation orientation = Qt::Horizontal;
    QSize size;
    double scale = 1;
    double pixelsPerSecond = 1;
    /// The song's pixel that lies at along 0.
    std::int64_t origin = 0;
    /// Where the lanes' labels end and time begins.
    int gutter = 0;
    Band ruler;
    Band waveform;
    Band field;

    bool isHorizontal() const { return orientation == Qt::Horizontal; }
    int length() const { return isHorizontal() ? size.width() : size.height(); }
    Band whole() const { return {0, isHorizontal() ? size.height() : size.width()}; }
    int px(double logical) const { return qRound(logical * scale); }

    int along(Seconds time) const {
        // Far enough outside to be unseen, and near enough for QPainter's arithmetic.
        constexpr double outside = 16000;
        return int(std::clamp(std::floor(time.value * pixelsPerSecond + 0.5) - double(origin), -outside,
                              length() + outside));
    }
    Seconds timeAt(int along) const { return {double(origin + along) / pixelsPerSecond}; }
    Seconds durationOf(double pixels) const { return {pixels / pixelsPerSecond}; }
    TimeSpan visible(int margin = 0) const { return {timeAt(gutter - margin), timeAt(length() + margin)}; }

    int alongOf(QPoint point) const { return isHorizontal() ? point.x() : size.height() - 1 - point.y(); }
    int acrossOf(QPoint point) const { return isHorizontal() ? point.y() : point.x(); }
    QPoint point(int along, int across) const {
        return isHorizontal() ? QPoint(along, across) : QPoint(across, size.height() - 1 - along);
    }

    /// `to` is not part of it.
    QRect rect(int from, int to, Band band) const {
        return isHorizontal() ? QRect(from, band.from, to - from, band.size())
                              : QRect(band.from, size.height() - to, band.size(), to - from);
    }
    QRect rect(TimeSpan span, Band band) const { return rect(along(span.start), along(span.end), band); }
    QRect rect(Band band) const { return rect(0, length(), band); }
    /// One device pixel thick.
    QRect line(Seconds time, Band band) const { return rect(along(time), along(time) + 1, band); }
};

} // namespace tactus
