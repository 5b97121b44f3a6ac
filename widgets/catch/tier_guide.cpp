#include "widgets/catch/tier_guide.h"

#include "editor-core/catch/ranking/guide.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/problem_commands.h"

namespace tactus::osu {
namespace {

QRgb breachColour(std::optional<Severity> breach) {
    return !breach ? colour::loop : breach == Severity::Error ? colour::error : colour::warning;
}

void paintGuideSpan(Canvas& canvas, const Viewport& viewport, int along, Band band,
                    std::optional<Severity> breach) {
    const int half = canvas.px(4);
    const QRect bar = viewport.rect(along - half, along + half + 1, band);
    if (breach == Severity::Error) {
        canvas.fill(bar, translucent(colour::field, 0.7));
        canvas.painter().fillRect(bar, QBrush(QColor(colour::error), Qt::BDiagPattern));
        return;
    }
    const int period = breach ? canvas.px(6) : band.size();
    for (int across = band.from; across < band.to; across += period)
        canvas.fill(viewport.rect(along - half - canvas.px(4), along - half - canvas.px(1),
                                  {across, std::min(band.to, across + (breach ? period / 2 : period))}),
                    breachColour(breach));
}

/// One line for what is wrong, and one for the rule.
void paintGuideReason(Canvas& canvas, const Viewport& viewport, QPoint top, const Problem& problem) {
    const std::string sentence = sentenceOf(problem);
    for (CellReader lines(sentence, ';'); lines.hasMore();) {
        const QImage label = canvas.label(lines.next(), breachColour(problem.severity), TextStyle::Small);
        const int room = label.width() / 2 + canvas.px(4);
        const QPoint at(std::max(viewport.field.from + room, std::min(top.x(), viewport.field.to - room)),
                        top.y());
        canvas.fill(Canvas::place(label.size(), at, Qt::AlignTop).adjusted(-canvas.px(3), 0, canvas.px(3), 0),
                    translucent(colour::field, 0.9));
        canvas.draw(label, at, Qt::AlignTop);
        top.ry() += label.height();
    }
}

} // namespace

void paintTierGuide(Canvas& canvas, const Viewport& viewport, const Editor& editor, const Reach& reach,
                    PathPoint point) {
    const Map& map = mapOf(editor);
    const MapView& view = mapViewOf(editor);
    // The criteria judge a map without mods.
    if (!hasTier(map) || view.mods != Mods{.hidden = view.mods.hidden}) return;
    const TierGuide guide(map, statedTier(map).value_or(tierOfStars(editor.difficulty().rating().value)),
                          reach);
    const FieldScale scale = view.scaleOf(viewport);
    const int along = viewport.along(point.time);
    for (const auto& [xs, breach] : guide.spans())
        paintGuideSpan(canvas, viewport, along, scale.between(xs.from - 0.5, xs.to + 0.5), breach);
    if (const std::optional<Problem> problem = guide.problemAt(point.x))
        paintGuideReason(canvas, viewport,
                         viewport.point(along - scale.fruitSize() / 2 - canvas.px(6), scale.across(point.x)),
                         *problem);
}

} // namespace tactus::osu
