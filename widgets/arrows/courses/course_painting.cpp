#include "widgets/arrows/courses/course_painting.h"

#include "editor-core/document/text.h"
#include "widgets/arrows/courses/screen.h"
#include "widgets/arrows/stage/stage.h"

namespace tactus::arrows::courses {
namespace {

constexpr Seconds shutterTime{0.3};
constexpr QRgb goalColour = 0xff7dffa8;
constexpr QRgb meterColour = 0xffffd166;

Seconds timeLeft(const Sight& sight) {
    return sight.world->spec().length - sight.time;
}

double shutterOf(const Sight& sight) {
    const double open = std::clamp(std::min(sight.time, timeLeft(sight)) / shutterTime, 0.0, 1.0);
    return open * open * (3 - 2 * open);
}

/// Lengths are in 720ths of the screen's height, as in the HUD, whose corners it leaves free.
class Captions {
public:
    Captions(Canvas& canvas, const Sight& sight) : m_canvas(canvas), m_sight(sight), m_world(*sight.world) {}

    void paint() {
        const Spec& spec = m_world.spec();
        // A preview has little room, and names the course in its corner.
        const bool isSmall = m_canvas.bounds().width() < m_canvas.px(640);
        paintMeter(isSmall ? m_canvas.bounds().bottom() - m_canvas.px(34) : units(24));
        if (m_world.outcome() == Play::Outcome::Cleared)
            paintBanner("Cleared", m_world.ledger().gems > 0 ? counted(m_world.ledger().gems, "gem") : "",
                        goalColour, 1);
        else if (m_world.isOver())
            paintBanner("Goal missed", fmt::format("It costs {} health", m_world.penalty()), dangerColour, 1);
        else if (const double opacity = (1.7 - m_sight.time.value) * 4; opacity > 0 && !isSmall)
            paintBanner(spec.game->label, spec.game->goal, stageWhite, std::min(opacity, 1.0));
    }

private:
    int units(double count) const {
        return qRound(count *
                      std::min(m_canvas.bounds().height() / 720.0, m_canvas.bounds().width() / 1000.0));
    }

    QImage text(std::string_view words, QRgb tint, double size) const {
        return Canvas::headline(words, tint, std::max(m_canvas.px(10), units(size)));
    }

    /// The way to the goal, and under it the time that is left.
    void paintMeter(int top) {
        const int width = std::max(units(300), m_canvas.px(170));
        const QRect bar(m_canvas.bounds().center().x() - width / 2, top, width, std::max(4, units(9)));
        const QRect clock(bar.left(), bar.bottom() + 3, width, std::max(2, units(3)));
        std::string status = m_world.status();
        if (m_world.ledger().gems > 0) status += " · " + counted(m_world.ledger().gems, "gem");
        const QImage words = text(status, stageWhite, 15);
        const QRect place =
            Canvas::place(words.size(), {bar.center().x(), clock.bottom() + units(6)}, Qt::AlignTop);
        const int margin = std::max(3, units(8));
        m_canvas.fill((bar | place).adjusted(-margin, -margin, margin, margin / 2),
                      translucent(stageDark, 0.7));
        const auto fillShare = [&](const QRect& rect, double share, QRgb tint) {
            m_canvas.fill(rect, colour::border);
            m_canvas.fill({rect.topLeft(), QSize(int(width * std::clamp(share, 0.0, 1.0)), rect.height())},
                          tint);
        };
        const bool isReached = m_world.progress() >= 1;
        const double left =
            1 - double(std::min(m_world.tick(), m_world.endTick())) / m_world.spec().deadline();
        fillShare(bar, m_world.progress(), isReached ? goalColour : meterColour);
        fillShare(clock, left, left < 0.2 && !isReached ? dangerColour : stageWhite);
        m_canvas.draw(words, place.center());
    }

    void paintBanner(std::string_view title, std::string_view line, QRgb tint, double opacity) {
        const QImage heading = text(title, tint, 44);
        const QImage words = line.empty() ? QImage() : text(line, stageWhite, 19);
        const QPoint top(m_canvas.bounds().center().x(), m_canvas.bounds().height() / 7);
        const QSize size(std::max(heading.width(), words.width()) + units(56),
                         heading.height() + words.height() + units(20));
        m_canvas.painter().setOpacity(opacity);
        m_canvas.fill(Canvas::place(size, top, Qt::AlignTop), translucent(stageDark, 0.75));
        const QRect drawn = m_canvas.draw(heading, top + QPoint(0, units(7)), Qt::AlignTop);
        m_canvas.draw(words, {top.x(), drawn.bottom()}, Qt::AlignTop);
        m_canvas.painter().setOpacity(1);
    }

    Canvas& m_canvas;
    const Sight& m_sight;
    const World& m_world;
};

} // namespace

double openingOf(const Sight& sight) {
    const bool adjoins = sight.time < timeLeft(sight) ? sight.followsCourse : sight.leadsToCourse;
    return adjoins ? 1 : shutterOf(sight);
}

void paintCourse(Canvas& canvas, const Sight& sight) {
    const QRect bounds = canvas.bounds();
    const int shut = qRound(bounds.height() * (1 - shutterOf(sight)) / 2);
    const QRect open = bounds.adjusted(0, shut, 0, -shut);
    canvas.painter().save();
    if (shut > 0) {
        if (openingOf(sight) == 1) canvas.fill(bounds, stageDark);
        canvas.fill(open.adjusted(0, -canvas.px(2), 0, canvas.px(2)), meterColour);
        canvas.painter().setClipRect(open);
    }
    if (open.isValid()) {
        const Scenery& scenery = sceneryOf(*sight.world->spec().game);
        Screen screen(bounds.size(), sight, scenery.leastTiles);
        scenery.paint(screen);
        screen.show(canvas);
        Captions(canvas, sight).paint();
    }
    canvas.painter().restore();
}

} // namespace tactus::arrows::courses
