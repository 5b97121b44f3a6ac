#include "widgets/arrows/scene_painting.h"

#include "editor-core/arrows/challenges/bout.h"
#include "widgets/arrows/courses/course_painting.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/markers.h"
#include "widgets/arrows/stage/stage.h"

namespace tactus::arrows {
namespace {

void paintArrowsField(Canvas& canvas, const Level& level, const Selection& selection, const Scene& scene) {
    const double beat = level.tempo().beatAt(scene.time + instant).value;
    Stage stage(canvas);
    canvas.painter().save();
    paintBackdrop(stage, scene, level.laneCount(), beat);
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    stage.shake(heading(scene.time.value * 7000) * (0.1 * std::pow(painOf(scene), 3)));
    const std::vector<PlacedChallenge> running = challengesAt(level, scene.time);
    if (!running.empty() && running.back().row->parts.empty())
        canvas.drawNotice(running.back().row->label + ": not simulated", stage.pixelOf({0, -4}).toPoint(),
                          challengeColour);
    paintHazards(stage, scene);
    paintEffects(stage, scene);
    paintFlyingArrows(stage, scene, selection);
    paintPlayer(stage, scene, level.laneCount(), beat);
    canvas.painter().restore();
}

} // namespace

void paintScene(Canvas& canvas, const Level& level, const Selection& selection, const Scene& scene) {
    if (!scene.course || courses::openingOf(*scene.course) < 1)
        paintArrowsField(canvas, level, selection, scene);
    if (!scene.course) return;
    courses::paintCourse(canvas, *scene.course);
    // What is due just after it must be seen coming.
    canvas.painter().save();
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    paintFlyingArrows(Stage(canvas), scene, selection);
    canvas.painter().restore();
}

void paintRunningBlocks(Canvas& canvas, const Level& level, Seconds time) {
    constexpr int mostTitles = 3;
    const int margin = canvas.px(8);
    int row = 0;
    for (const TimedLine& line : blocksReaching(level, {time, time})) {
        const Event& block = level.event(line.id);
        const TimeSpan span = timesOf(level, block);
        if (time >= span.end || block.hasUnknownName()) continue;
        const bool isPattern = block.kind == EventKind::Pattern;
        const QRgb tint = isPattern ? patternColour : challengeColour;
        const QImage title =
            canvas.label((isPattern ? "Pattern: " : "") + blockTitle(level, block), tint, TextStyle::Strong);
        const QRect text =
            canvas.draw(title, {margin, margin + row * canvas.px(28)}, Qt::AlignLeft | Qt::AlignTop);
        const QRect bar(text.left(), text.bottom() + canvas.px(3), text.width(), canvas.px(3));
        canvas.fill(bar, colour::border);
        canvas.fill(
            {bar.topLeft(), QSize(int(bar.width() * ((time - span.start) / span.length())), bar.height())},
            tint);
        if (++row == mostTitles) return;
    }
}

} // namespace tactus::arrows
