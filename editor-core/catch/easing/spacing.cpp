#include "editor-core/catch/easing/manner.h"
#include "editor-core/catch/easing/sketch.h"
#include "editor-core/catch/ranking/moves.h"
#include "editor-core/editing/thinning.h"

#include <cmath>

// Where the figures of a sketch fall: the source's turns, in steps that the tier allows.
namespace tactus::osu {
namespace {

constexpr Interval usedField{24, fieldWidth - 24};

/// The strongest of the figures that the source reaches by at least that movement, so far apart.
std::vector<bool> stressedFigures(const std::vector<Figure>& figures, Movement movement, double every) {
    std::vector<Onset> onsets;
    onsets.reserve(figures.size());
    for (const Figure& figure : figures) onsets.push_back({songTime(figure.start()), figure.weight});
    return keepHeaviest(onsets, [&](std::size_t index, Seconds room) {
        return figures[index].approach >= movement && figures[index].faults == 0 &&
               room.milliseconds() > every;
    });
}

class Spacer {
public:
    Spacer(const Map& blank, Tier tier, double scale)
        : m_blank(blank), m_manner(mannerOf(tier)), m_playfield(blank.playfield()), m_scale(scale),
          m_judge(tier, m_playfield), m_route(m_playfield, -largestNumber, fieldWidth / 2, true) {}

    /// The catcher may be anywhere, so the middle is the fairest place to go on from.
    void passShower(double end) {
        m_route = Route(m_playfield, end, fieldWidth / 2, true);
        m_sourceX = fieldWidth / 2;
        m_judge.advance({});
    }

    void place(Figure& figure, Movement wanted) {
        m_calm = std::pow(0.5, std::max(figure.faults - 1, 0));
        const std::vector<Waypoint> source = figure.course;
        for (Waypoint& point : figure.course) {
            const bool isHead = &point == &figure.course.front();
            point.x = stepTo(point, isHead ? wanted : Movement::Walk, !isHead);
        }
        const double span = source.back().time - figure.start();
        for (int edge = 2; edge <= figure.spans; ++edge) {
            const std::size_t end = edge % 2 == 0 ? 0 : source.size() - 1;
            advance(figure.start() + edge * span, figure.course[end].x, true);
            m_sourceX = source[end].x;
        }
    }

private:
    /// The source's move, in px to the right, drawn towards where the source is.
    double wishFor(const Waypoint& point) const {
        double move = point.x - m_sourceX;
        // What is left of a zigzag may all lie on one side of it, and must not stand still.
        if (const double width = point.sweep.to - point.sweep.from; std::abs(move) < 0.5 * width) {
            const double middle = (point.sweep.from + point.sweep.to) / 2;
            move = std::copysign(0.6 * width, std::abs(move) > 0.25 * width ? move : middle - m_route.x());
        }
        if (move == 0) return 0;
        const double toSource = (point.x - m_route.x()) / move;
        return move * std::clamp((1 + toSource) / 2, 0.6, 1.4);
    }

    /// How far the zone reaches that way.
    double reachOf(Interval zone, double way) const {
        return way < 0 ? m_route.x() - zone.from : zone.to - m_route.x();
    }

    /// Small moves stay as they are and large ones come near the limit, so that their order is kept.
    double walkFor(double wish, double way, const Zones& zones, double gap, bool isInStream) const {
        const double margin = m_playfield.catchWidth * 0.2;
        const double limit =
            std::min(reachOf(zones.walk, way) - margin, isInStream ? m_manner.streamSpeed * gap : endOfTime) *
            m_scale * m_calm;
        return limit > 1 ? way * limit * std::tanh(std::abs(wish) / limit) : 0;
    }

    double stepTo(const Waypoint& point, Movement wanted, bool isInStream) {
        const double wish = wishFor(point);
        const double way = std::copysign(1.0, wish);
        const double gap = point.time - m_route.time();
        const Zones zones = m_route.zonesAt(point.time, bpmAt(point.time));

        // In falling order of liking. Against a wall, the other way will do.
        std::vector<double> steps;
        for (const double side : {way, -way}) {
            if (wanted == Movement::Hyperdash)
                steps.push_back(side * (reachOf(zones.edgeDash, side) * 1.08 + 8));
        }
        for (const double side : {way, -way}) {
            const double walk = reachOf(zones.walk, side);
            const double dash = reachOf(zones.dash, side);
            if (wanted >= Movement::Dash && (side == way || gap < 250))
                steps.push_back(side *
                                std::clamp(std::abs(wish), std::lerp(walk, std::max(walk, dash), 0.2),
                                           std::lerp(walk, std::max(walk, dash), 0.2 + 0.3 * m_scale)));
        }
        const double walk = walkFor(wish, way, zones, gap, isInStream);
        const double toWall = usedField.nearest(m_route.x() + walk) - m_route.x();
        if (std::abs(toWall) >= 0.5 * std::abs(walk)) steps.push_back(toWall);
        steps.insert(steps.end(), {walkFor(wish, -way, zones, gap, isInStream), toWall, toWall / 3});

        const auto found = std::ranges::find_if(steps, [&](double step) {
            const double x = std::round(m_route.x() + step);
            return usedField.contains(x) && m_judge.judge(legTo(point.time, x, isInStream)).empty();
        });
        const double x = std::round(m_route.x() + (found != steps.end() ? *found : 0));
        advance(point.time, x, isInStream);
        m_sourceX = point.x;
        return x;
    }

    double bpmAt(double time) const { return m_blank.timing().redAt(time).bpm(); }

    Leg legTo(double time, double x, bool isInStream) const {
        return {m_route.moveTo(time, float(x), bpmAt(time)), std::round(time - m_route.time()), m_route.x(),
                x, isInStream};
    }

    void advance(double time, double x, bool isInStream) {
        m_judge.advance(legTo(time, x, isInStream));
        m_route.advance(time, float(x), bpmAt(time));
    }

    const Map& m_blank;
    const Manner& m_manner;
    Playfield m_playfield;
    double m_scale;
    MoveJudge m_judge;
    Route m_route;
    double m_sourceX = fieldWidth / 2;
    /// Of the figure in hand.
    double m_calm = 1;
};

} // namespace

std::vector<Figure> spacedOut(const Sketch& sketch, const Map& blank, Tier tier, double scale) {
    std::vector<Figure> figures = sketch.figures;
    const Manner& manner = mannerOf(tier);
    // Gentler means fewer dashes too, and in the end none.
    const double rarer = scale > 0.5 ? 1 / (scale * scale) : endOfTime;
    const std::vector<bool> dashes = stressedFigures(figures, Movement::Dash, manner.dashEvery * rarer);
    const std::vector<bool> hypers =
        stressedFigures(figures, Movement::Hyperdash, manner.hyperdashEvery * rarer);

    Spacer spacer(blank, tier, scale);
    auto shower = sketch.showers.begin();
    for (std::size_t i = 0; i < figures.size(); ++i) {
        Movement wanted = hypers[i] ? Movement::Hyperdash : dashes[i] ? Movement::Dash : Movement::Walk;
        for (; shower != sketch.showers.end() && shower->span.from < figures[i].start(); ++shower) {
            spacer.passShower(shower->span.to);
            wanted = Movement::Walk;
        }
        spacer.place(figures[i], wanted);
    }
    return figures;
}

} // namespace tactus::osu
