#include "editor-core/catch/easing/sketch.h"

#include "editor-core/catch/easing/manner.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/stream_drafts.h"
#include "editor-core/catch/game/corridor.h"
#include "editor-core/catch/stars.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "editor-core/editing/thinning.h"
#include "editor-core/timing/grid.h"

#include <set>

// From a sketch to the lines of a map.
namespace tactus::osu {
namespace {

void applyManner(Map& map, const Sketch& sketch, Tier tier) {
    const Manner& manner = mannerOf(tier);
    const Seconds end = songTime(sketch.figures.empty() ? 0 : sketch.figures.back().end());
    const double beat = map.tempo().longestSectionUntil(end).beatLength.milliseconds();
    // Just fast enough for the steepest stream, so that none needs a green point.
    const double multiplier = std::clamp(std::ceil(manner.streamSpeed * 1.1 * beat / 10) / 10, 0.4, 3.6);
    const double tickRate =
        std::clamp(std::floor(map.header().difficulty.tickRate), 1.0, manner.mostTickRate);
    // An easier difficulty never falls faster, or has a smaller catcher, than its source.
    const double approachRate = std::min<double>(manner.approachRate, map.header().difficulty.approachRate);
    const double circleSize = std::min<double>(manner.circleSize, map.header().difficulty.circleSize);
    for (const auto& [key, value] : {std::pair{Key::HPDrainRate, manner.drainRate},
                                     {Key::CircleSize, circleSize},
                                     {Key::OverallDifficulty, approachRate},
                                     {Key::ApproachRate, approachRate},
                                     {Key::SliderMultiplier, multiplier},
                                     {Key::SliderTickRate, tickRate}})
        map.apply(writeKey(map, key, numberText(value, 1)).patch);
}

/// Cuts each shower to the longest stretch of it that leaves the tier's gaps, on half beats.
void fitShowers(Sketch& sketch, const Map& blank, Tier tier) {
    const TierLimits& limits = limitsOf(tier);
    const auto tickFrom = [&](double time, int way) {
        return mapTime(step(blank.tempo(), songTime(time - way), 2, way));
    };
    std::vector<SketchedShower> fitted;
    for (SketchedShower shower : sketch.showers) {
        const Interval wanted = shower.span;
        shower.span = {};
        double taken = fitted.empty() ? -endOfTime : fitted.back().span.to;
        auto next = std::ranges::upper_bound(sketch.figures, wanted.from, {}, &Figure::start);
        for (; taken < wanted.to; ++next) {
            if (next != sketch.figures.begin()) taken = std::max(taken, std::prev(next)->end());
            const double from = taken + limits.gapBeforeShower + 1;
            const double to =
                next == sketch.figures.end() ? endOfTime : next->start() - limits.gapAfterShower - 1;
            const Interval room{wanted.from >= from ? wanted.from : tickFrom(from, 1),
                                wanted.to <= to ? wanted.to : tickFrom(to, -1)};
            if (room.to - room.from > shower.span.to - shower.span.from) shower.span = room;
            if (next == sketch.figures.end()) break;
        }
        constexpr double shortest = 200;
        if (shower.span.to - shower.span.from >= shortest) fitted.push_back(shower);
    }
    sketch.showers = std::move(fitted);
}

/// Joins the phrases that thinning has left too short, and splits long ones at their strongest beat.
void settleCombos(std::vector<Figure>& figures, const TempoMap& tempo, int mostFruit) {
    const auto strengthOf = [&](const Figure& figure) {
        return metricalWeight(tempo, songTime(figure.start())) + (figure.startsPhrase ? 2 : 0);
    };
    for (std::size_t first = 0; first < figures.size();) {
        figures[first].startsPhrase = true;
        std::size_t next = first + 1;
        std::size_t strongest = next;
        int fruit = int(figures[first].sounds.size());
        for (; next < figures.size(); ++next) {
            const bool isLongEnough = fruit * 3 > mostFruit;
            constexpr double longRest = 1500;
            if (figures[next].start() - figures[next - 1].end() > longRest) break;
            if (isLongEnough && figures[next].startsPhrase) break;
            if (!isLongEnough || strengthOf(figures[next]) >= strengthOf(figures[strongest]))
                strongest = next;
            fruit += int(figures[next].sounds.size());
            if (fruit <= mostFruit) continue;
            next = strongest;
            break;
        }
        while (++first < next) figures[first].startsPhrase = false;
    }
}

Draft soundingDraft(ObjectKind kind, double time, double x, const Hitsound& sound, bool startsCombo) {
    Draft draft = newDraft(kind, time, x, {.newCombo = startsCombo, .additions = sound.additions});
    const HitSample& sample = sound.sample;
    if (kind != ObjectKind::Stream)
        draft.cells.set(draft.cells.size() - 1,
                        fmt::format("{}:{}:{}:{}:{}", sample.normalSet, sample.additionSet, sample.index,
                                    sample.volume, sample.file));
    return draft;
}

Draft draftOfFigure(const Figure& figure, const Map& map) {
    const auto draftAs = [&](ObjectKind kind) {
        return soundingDraft(kind, figure.start(), figure.course.front().x, figure.sounds.front(),
                             figure.startsPhrase);
    };
    if (!figure.isStream()) return draftAs(ObjectKind::Fruit);
    StreamShape shape{.spans = figure.spans};
    for (const Waypoint& point : figure.course) shape.points.push_back({songTime(point.time), point.x});
    Draft draft = draftAs(ObjectKind::Stream);
    if (!giveShape(draft, map, std::move(shape))) return draftAs(ObjectKind::Fruit);
    std::vector<int> additions;
    std::vector<std::string> sets;
    for (const Hitsound& sound : figure.sounds) {
        additions.push_back(sound.additions);
        sets.push_back(fmt::format("{}:{}", sound.sample.normalSet, sound.sample.additionSet));
    }
    draft.cells.set(cell::edgeSounds, fmt::format("{}", fmt::join(additions, "|")));
    draft.cells.set(cell::edgeSets, fmt::format("{}", fmt::join(sets, "|")));
    return draft;
}

std::unique_ptr<Map> writtenOut(const Map& blank, const std::vector<Figure>& figures, const Sketch& sketch) {
    std::vector<Draft> drafts;
    drafts.reserve(figures.size() + sketch.showers.size());
    for (const Figure& figure : figures) drafts.push_back(draftOfFigure(figure, blank));
    for (const auto& [span, sound] : sketch.showers) {
        drafts.push_back(soundingDraft(ObjectKind::Shower, blank.timing().wholeTime(span.from),
                                       fieldWidth / 2, sound, true));
        drafts.back().endTime = blank.timing().wholeTime(span.to);
    }
    std::ranges::stable_sort(drafts, {}, &Draft::time);
    auto map = std::make_unique<Map>(blank);
    map->apply(writeObjects(blank, std::move(drafts)).patch);
    return map;
}

/// The editor's own breaks, less those in short rests that only thinning has opened.
void addBreaks(Map& map, const Map& blank, const std::vector<Break>& wanted) {
    map.apply(map.followUp(blank, allEvents(map)).patch);
    std::vector<LineId> needless;
    for (const Break& pause : map.breaks()) {
        constexpr double longBreak = 3000;
        const auto next = std::ranges::lower_bound(wanted, pause.end, {}, &Break::start);
        const bool isWanted = next != wanted.begin() && std::prev(next)->end > pause.start;
        if (!isWanted && pause.end - pause.start < longBreak) needless.push_back(pause.line);
    }
    map.apply(writeBreaks(map, {}, needless).patch);
}

/// Marks the figures on both sides of each fault. False if none of them can move any less.
bool blameFigures(std::vector<Figure>& figures, const Map& map, Tier tier) {
    std::vector<double> times;
    for (const Problem& problem : checkTier(map, tier)) {
        // The rhythm is settled, and no spacing would mend it.
        if (problem.time && problem.rule != "fine-rhythm") times.push_back(mapTime(*problem.time));
    }
    for (const Uncatchable& missed : uncatchableIn(map)) times.push_back(missed.drop.time);

    constexpr int mostFaults = 6;
    std::set<Figure*> blamed;
    for (const double time : times) {
        auto figure = std::ranges::upper_bound(figures, time + sameMoment, {}, &Figure::start);
        // The one before is blamed only once the figure's own calming has failed.
        for (bool goesOn = true; goesOn && figure != figures.begin();) {
            --figure;
            if (figure->faults < mostFaults) blamed.insert(&*figure);
            goesOn = figure->faults > 1 && figure->start() + sameMoment > time;
        }
    }
    for (Figure* const figure : blamed) ++figure->faults;
    return !blamed.empty();
}

} // namespace

std::unique_ptr<Map> realise(const Map& blank, Sketch sketch, Tier tier, double starsBelow) {
    Map empty(blank);
    applyManner(empty, sketch, tier);
    fitShowers(sketch, empty, tier);
    settleCombos(sketch.figures, empty.tempo(), limitsOf(tier).fruitInCombo);

    constexpr int mostTries = 24;
    constexpr double leastScale = 0.1;
    double scale = 1;
    std::unique_ptr<Map> map;
    for (int tries = 0; tries < mostTries; ++tries) {
        map = writtenOut(empty, spacedOut(sketch, empty, tier, scale), sketch);
        if (const double stars = starRating(*map); stars > starsBelow && scale > leastScale)
            scale *= std::clamp(starsBelow / stars, 0.6, 0.95);
        else if (!blameFigures(sketch.figures, *map, tier))
            break;
    }
    addBreaks(*map, empty, sketch.breaks);
    return map;
}

} // namespace tactus::osu
