#include "widgets/catch/route_painting.h"

#include "editor-core/document/text.h"
#include "widgets/catch/fruit_sprites.h"
#include "widgets/catch/map_painting.h"

namespace tactus::osu {
namespace {

void drawLeg(Canvas& canvas, QPointF from, QPointF to, Movement movement) {
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(QColor(colourOf(movement)), 0));
    // Hairlines side by side, which Qt draws many times faster than one wide line.
    const QPointF way = to - from;
    const QPointF aside = std::abs(way.x()) > std::abs(way.y()) ? QPointF(0, 1) : QPointF(1, 0);
    const int width = canvas.px(movement >= Movement::Dash ? 4 : movement == Movement::Walk ? 2 : 1);
    for (int i = 0; i < width; ++i)
        painter.drawLine(QLineF(from, to).translated(aside * (i - (width - 1) / 2.0)));

    const double length = std::hypot(way.x(), way.y());
    if (movement != Movement::Hyperdash || length < canvas.px(24)) return;
    const QPointF ahead = way * (canvas.px(8) / length);
    const QPointF across(ahead.y(), -ahead.x());
    const QPointF middle = (from + to) / 2;
    painter.setBrush(QColor(colourOf(movement)));
    painter.drawPolygon(QPolygonF({middle + ahead, middle - ahead + across, middle - ahead - across}));
    painter.setBrush(Qt::NoBrush);
}

std::string marginText(double margin) {
    if (margin < 0) return fmt::format("{} px short", std::ceil(-margin));
    return fmt::format("{} px spare", numberText(std::floor(margin * 10) / 10, 1));
}

} // namespace

void paintRoute(Canvas& canvas, const Viewport& viewport, const FieldScale& scale, const Autoplay& autoplay) {
    const double from = mapTime(viewport.visible().start);
    const double to = mapTime(viewport.visible().end);
    const std::span<const Stride> strides = autoplay.catcher.stridesIn(from, to);
    const auto pointOf = [&](const Stride& stride) {
        return viewport.point(viewport.along(songTime(stride.time)), scale.across(stride.x));
    };
    constexpr std::size_t mostStrides = 1500;
    if (strides.size() > mostStrides) return;
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < strides.size(); ++i) {
        Stride start = strides[i].at(std::max(from, strides[i].time));
        const Stride end = strides[i].at(i + 1 < strides.size() ? strides[i + 1].time : to);
        if (start.isBoosted() && !end.isBoosted()) {
            const Stride landing = start.at(start.arrivalAt(start.target));
            drawLeg(canvas, pointOf(start), pointOf(landing), Movement::Hyperdash);
            start = landing;
            start.boost = 1;
        }
        const Movement movement = start.direction == 0 ? Movement::Stand
                                  : start.isBoosted()  ? Movement::Hyperdash
                                  : start.isDashing    ? Movement::Dash
                                                       : Movement::Walk;
        drawLeg(canvas, pointOf(start), pointOf(end), movement);
    }
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
}

void paintTightSpots(Canvas& canvas, const Viewport& viewport, const FieldScale& scale,
                     const Autoplay& autoplay) {
    const TimeSpan visible = viewport.visible(canvas.px(10));
    const std::span inView(
        std::ranges::lower_bound(autoplay.tightSpots, mapTime(visible.start), {}, &TightSpot::time),
        std::ranges::upper_bound(autoplay.tightSpots, mapTime(visible.end), {}, &TightSpot::time));
    constexpr std::size_t mostLabels = 24;
    std::vector<TightSpot> tightest(std::min(inView.size(), mostLabels));
    std::ranges::partial_sort_copy(inView, tightest, {}, &TightSpot::margin, &TightSpot::margin);

    std::vector<QRect> taken;
    for (const TightSpot& spot : tightest) {
        const QRgb tint = spot.margin < 0 ? colour::error : colourOf(Movement::EdgeDash);
        const QImage label = canvas.label(marginText(spot.margin), tint, TextStyle::Strong);
        // On the side of the fruit that the route leaves free, unless the view ends there.
        const int reach = scale.fruitSize() / 2 + canvas.px(6) + label.width() / 2;
        const int side = autoplay.catcher.at(spot.time).x < spot.x ? 1 : -1;
        const int room = label.width() / 2 + canvas.px(2);
        const int across = std::max(viewport.field.from + room,
                                    std::min(scale.across(spot.x) + side * reach, viewport.field.to - room));
        const QPoint centre = viewport.point(viewport.along(songTime(spot.time)), across);
        const QRect area = Canvas::place(label.size(), centre);
        if (std::ranges::none_of(taken, [&](const QRect& other) { return other.intersects(area); }))
            taken.push_back(drawPlate(canvas, label, centre, Qt::AlignCenter));
    }
}

} // namespace tactus::osu
