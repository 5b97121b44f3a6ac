#include "widgets/timeline/difference_marks.h"

#include "editor-core/document/text.h"
#include "widgets/editor/comparison.h"

namespace tactus {
namespace {

using DifferenceKind = Difference::Kind;

constexpr std::array<QRgb, 4> differenceTints{0xff5fe08a, 0xffff6b6b, 0xff5ab8ff, 0xffffc857};

QRgb tintOfDifference(DifferenceKind kind) {
    return differenceTints[std::size_t(kind)];
}

/// A plus, a cross, an arrowhead or a diamond, reaching to 1.
void drawDifferenceGlyph(QPainter& painter, DifferenceKind kind) {
    switch (kind) {
    case DifferenceKind::Added: painter.drawLines({QLineF(-1, 0, 1, 0), QLineF(0, -1, 0, 1)}); break;
    case DifferenceKind::Removed:
        painter.drawLines({QLineF(-0.8, -0.8, 0.8, 0.8), QLineF(-0.8, 0.8, 0.8, -0.8)});
        break;
    case DifferenceKind::Moved:
        painter.drawPolyline(QPolygonF({{-0.4, -0.85}, {0.55, 0}, {-0.4, 0.85}}));
        break;
    case DifferenceKind::Changed: painter.drawPolygon(QPolygonF({{0, -1}, {1, 0}, {0, 1}, {-1, 0}})); break;
    }
}

/// Dashed where the event no longer is.
QImage differenceRing(DifferenceKind kind, bool isGone, int size, double scale) {
    return sprite(fmt::format("difference ring {} {} {}", int(kind), isGone, scale), {size, size},
                  [&](QPainter& painter) {
                      const double width = 2 * scale;
                      painter.setPen(
                          QPen(QColor(tintOfDifference(kind)), width, isGone ? Qt::DotLine : Qt::SolidLine));
                      painter.setBrush(Qt::NoBrush);
                      painter.drawEllipse(QPointF(), (size - width) / 2 - 0.5, (size - width) / 2 - 0.5);
                  });
}

/// A tick at the field's edge for each pixel that has a difference, in a row for its kind.
void paintDifferenceTicks(Canvas& canvas, const Viewport& viewport, std::span<const Difference> near) {
    constexpr int mostPerPixel = 8;
    const int row = canvas.px(4);
    for (auto first = near.begin(); first != near.end();) {
        const int along = viewport.along(first->time());
        const auto next = std::partition_point(first, near.end(), [&](const Difference& other) {
            return viewport.along(other.time()) <= along;
        });
        for (const Difference& difference : std::span(first, next) | std::views::take(mostPerPixel)) {
            const int from = viewport.field.from + row * (1 + int(difference.kind));
            canvas.fill(viewport.rect(along - 1, along + 2, {from, from + row}),
                        tintOfDifference(difference.kind));
        }
        first = next;
    }
}

} // namespace

QImage differenceBadge(DifferenceKind kind, int size) {
    return sprite(fmt::format("difference badge {}", int(kind)), {size, size}, [&](QPainter& painter) {
        painter.scale(size * 0.3, size * 0.3);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(tintOfDifference(kind)));
        painter.drawEllipse(QPointF(), 1.62, 1.62);
        painter.setPen(QPen(QColor(colour::field), 0.42, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        drawDifferenceGlyph(painter, kind);
    });
}

std::string countText(const Differences& differences, DifferenceKind kind) {
    constexpr std::array names{"added", "removed", "moved", "changed"};
    return fmt::format("{} {}", differences.countOf(kind), names[std::size_t(kind)]);
}

void paintDifferences(Canvas& canvas, const Viewport& viewport, const Differences& differences, int eventSize,
                      const std::function<int(const Likeness&)>& acrossOf) {
    const int ring = (eventSize + canvas.px(8)) | 1;
    const TimeSpan visible = viewport.visible(ring);
    const auto firstFrom = [&](Seconds time) {
        return std::ranges::lower_bound(differences.events, time, {}, &Difference::time);
    };
    const std::span near(firstFrom(visible.start - Differences::furthestMove),
                         firstFrom(visible.end + Differences::furthestMove));
    constexpr std::size_t mostMarked = 300;
    if (near.size() > mostMarked) {
        paintDifferenceTicks(canvas, viewport, near);
        return;
    }

    const auto pointOf = [&](const Likeness& event) {
        return viewport.point(viewport.along(event.span.start), acrossOf(event));
    };
    const auto originFrom = [&](Seconds time) {
        return std::ranges::lower_bound(differences.origins, time, {},
                                        [](const Likeness& event) { return event.span.start; });
    };
    for (const Likeness& origin :
         std::span(originFrom(visible.start), originFrom(visible.end)) | std::views::take(mostMarked))
        canvas.draw(differenceRing(DifferenceKind::Moved, true, ring, canvas.scale()), pointOf(origin));
    QPainter& painter = canvas.painter();
    for (const auto& [kind, now, was] : near) {
        const QPoint here = pointOf(now);
        const bool isRemoved = kind == DifferenceKind::Removed;
        if (isRemoved && now.span.end > now.span.start) {
            const int across = acrossOf(now);
            canvas.fill(viewport.rect(viewport.along(now.span.start) + ring / 2, viewport.along(now.span.end),
                                      {across, across + canvas.px(2)}),
                        translucent(tintOfDifference(kind), 0.5));
        }
        if (kind == DifferenceKind::Moved) {
            const QLineF way(pointOf(was), here);
            const double inset = ring / 2.0 / std::max(way.length(), 1.0);
            painter.setPen(QPen(QColor(tintOfDifference(kind)), 0));
            if (inset < 0.5) painter.drawLine(way.pointAt(inset), way.pointAt(1 - inset));
        }
        canvas.draw(differenceRing(kind, isRemoved, ring, canvas.scale()), here);
        // What was removed has its badge on the other side, as something new may stand in its place.
        const int corner = ring * 3 / 8;
        canvas.draw(differenceBadge(kind, canvas.px(15)),
                    here + QPoint(isRemoved ? -corner : corner, -corner));
    }
}

void paintComparisonKey(Canvas& canvas, const Comparison& comparison, QPoint corner) {
    if (comparison.other() == nullptr || !(comparison.showsGhost() || comparison.showsMarks())) return;
    const Differences& differences = comparison.differences();
    const bool isSame = comparison.hasResult() && differences.events.empty();
    const QString name = QFontMetrics(canvas.font(TextStyle::Small))
                             .elidedText(qString(comparison.name()), Qt::ElideMiddle, canvas.px(200));
    std::vector<QImage> parts{canvas.label(fmt::format("{}: {}",
                                                       isSame                    ? "Same events"
                                                       : comparison.showsMarks() ? "Against"
                                                                                 : "Ghost",
                                                       name.toStdString()),
                                           ghostColour, TextStyle::Small)};
    for (std::size_t i = 0; i < differences.counts.size(); ++i) {
        if (differences.counts[i] == 0) continue;
        parts.push_back(differenceBadge(DifferenceKind(i), canvas.px(13)));
        parts.push_back(
            canvas.label(std::to_string(differences.counts[i]), differenceTints[i], TextStyle::Small));
    }
    const int gap = canvas.px(4);
    int width = gap;
    for (const QImage& part : parts) width += part.width() + gap;
    const QRect plate(corner.x() - width, corner.y(), width, canvas.px(19));
    canvas.fill(plate, translucent(colour::window, 0.92));
    QPoint pen(plate.left() + gap, plate.center().y());
    for (const QImage& part : parts) pen.rx() += canvas.draw(part, pen, Qt::AlignLeft).width() + gap;
}

} // namespace tactus
