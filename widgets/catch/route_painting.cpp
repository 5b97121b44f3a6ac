#include "widgets/catch/route_painting.h"

#include "editor-core/document/text.h"
#include "widgets/catch/fruit_sprites.h"
#include "widgets/catch/map_painting.h"

namespace tactus::osu {
namespace {

void drawLeg(Canvas& canvas, QPointF from, QPointF to, Movement movement) {
    const bool isDash = movement >= Movement::Dash;
    // Walking is white here, since a green line would be lost on green fruit.
    const QColor tint(isDash ? colourOf(movement) : colour::text);
    QPainter& painter = canvas.painter();
    painter.setPen(QPen(tint, 0));
    // Hairlines side by side, which Qt draws many times faster than one wide line.
    const QPointF way = to - from;
    const QPointF aside = std::abs(way.x()) > std::abs(way.y()) ? QPointF(0, 1) : QPointF(1, 0);
    const int width = canvas.px(isDash ? 5 : 2);
    const int first = -width / 2;
    for (int i = first; i < first + width; ++i) painter.drawLine(QLineF(from, to).translated(aside * i));

    const double length = std::hypot(way.x(), way.y());
    if (movement != Movement::Hyperdash || length < canvas.px(24)) return;
    const QPointF ahead = way * (canvas.px(8) / length);
    const QPointF across(ahead.y(), -ahead.x());
    const QPointF middle = (from + to) / 2;
    painter.setBrush(tint);
    painter.drawPolygon(QPolygonF({middle + ahead, middle - ahead + across, middle - ahead - across}));
    painter.setBrush(Qt::NoBrush);
}

std::string marginText(double margin) {
    if (margin < 0) return fmt::format("{} px short", std::ceil(-margin));
    return fmt::format("{} px spare", numberText(margin, margin < 5 ? 1 : 0));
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

void paintRouteKey(Canvas& canvas, const Viewport& viewport) {
    const QRect box(viewport.field.from + canvas.px(10), canvas.px(8), canvas.px(104), canvas.px(58));
    canvas.fill(box, translucent(colour::raised, 0.9));
    QPoint left = box.topLeft() + QPoint(canvas.px(8), canvas.px(12));
    for (const Movement movement : {Movement::Walk, Movement::Dash, Movement::Hyperdash}) {
        drawLeg(canvas, left, left + QPoint(canvas.px(28), 0), movement);
        canvas.draw(canvas.label(nameOf(movement), colour::text, TextStyle::Small),
                    left + QPoint(canvas.px(34), 0), Qt::AlignLeft);
        left.ry() += canvas.px(17);
    }
}

} // namespace tactus::osu
