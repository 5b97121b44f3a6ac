#include "editor-core/arrows/flight.h"
#include "editor-core/arrows/game/autoplay.h"
#include "editor-core/arrows/game/rush.h"

namespace tactus::arrows {
namespace {

/// More than can be told apart; the nearest are kept.
constexpr std::size_t mostShown = 200;
/// One very slow arrow must not make each frame read the whole level.
constexpr int mostLookedAt = 4000;
constexpr Seconds trailLength{0.12};

void addArrow(Scene& scene, const Due& due, Seconds beatLength, Mark mark) {
    const Event& arrow = due.arrow;
    const TimeSpan flight = flightOf(arrow, beatLength);
    const double warningAge = 1 - (flight.start - scene.time) / rules::magicWarning;
    if (arrow.type == ArrowType::Magic && warningAge >= 0 && warningAge < 1 &&
        scene.warnings.size() < mostShown)
        scene.warnings.push_back({arrow.direction, warningAge});

    const std::optional<double> distance = distanceAt(arrow, beatLength, scene.time);
    if (!distance || (due.isSecond && scene.time < flight.end)) return;
    const Seconds before = std::max(scene.time - trailLength, due.isSecond ? flight.end : flight.start);
    scene.arrows.push_back({due.line, arrow.direction, due.isSecond ? arrow.type : lookOf(arrow, *distance),
                            *distance, *distanceAt(arrow, beatLength, before), due.isSecond, mark});
}

/// From here on, a perfect play comes to the same scene at `time` as one of the whole level.
Seconds replayStart(const Level& level, Seconds time) {
    constexpr Seconds settling{1};
    constexpr Seconds longestBounce{4};
    const Seconds recent = time - settling - std::min(longestBounce, level.timeOf(latestCatch.count));
    const std::optional<Bout> bout = boutFrom(level, recent);
    return bout ? std::min(recent, bout->span.start) : recent;
}

/// Of the last event before `time` that makes the player turn, who faces that way however long ago it was.
Seconds lastTurningEvent(const Level& level, Seconds time) {
    auto line = level.events().lowerBound({level.writtenBeatAt(time - instant)});
    for (int i = 0; i < mostLookedAt && line != level.events().begin(); ++i) {
        std::vector<Due> dues;
        addDues(level, (--line)->id, dues);
        const Challenge* challenge = level.challengeOf(level.event(line->id));
        if (challenge != nullptr ? !challenge->parts.empty() : !dues.empty() && dues.front().time < time)
            return level.timeOf(line->time);
    }
    return time;
}

} // namespace

Scene Rush::scene() const {
    Scene scene{.time = now(), .paddleAngle = m_paddle.angleAt(now()), .isImmune = now() < m_immuneUntil};
    std::ranges::copy_if(m_effects, std::back_inserter(scene.effects),
                         [&](const Effect& effect) { return now() - effect.time < Effect::life; });
    scene.isShielded = now() < m_kit.shieldedUntil();
    m_arena.addTo(scene);
    scene.course = m_courses.sightAt(now());
    if (m_outcome != Outcome::Running) return scene;

    const Seconds beatLength = m_level->beatLength();
    for (const auto& [time, flight] : m_flights | std::views::take(mostShown)) {
        const Due& due = flight.due;
        if (!flight.hasPassedGoal) {
            addArrow(scene, due, beatLength, markOf(due));
            continue;
        }
        const double distance = rules::goalDistance * (1 - (now() - due.time) / rules::goalToCentre);
        scene.arrows.push_back({due.line, due.arrow.direction, due.arrow.type, distance, rules::goalDistance,
                                due.isSecond, markOf(due)});
    }

    const double horizon = m_level->writtenBeatAt(now() + rules::magicWarning + earliestCatch(*m_level) +
                                                  Seconds{flightDistance / m_level->slowestSpeed()});
    std::vector<Due> dues;
    for (const TimedLine& line :
         std::ranges::subrange(m_unread, m_level->events().end()) | std::views::take(mostLookedAt)) {
        if (line.time > horizon || scene.arrows.size() >= mostShown) break;
        dues.clear();
        addDues(*m_level, line.id, dues);
        for (const Due& due : dues) {
            if (opensFlight(due)) addArrow(scene, due, beatLength, markOf(due));
        }
    }
    std::ranges::stable_sort(scene.arrows, {}, [](const FlyingArrow& arrow) {
        return std::pair(arrow.distance, arrow.direction);
    });
    return scene;
}

Scrubber::Scrubber(const Level& level) : m_level(level) {}

Scrubber::~Scrubber() = default;

Scene Scrubber::sceneAt(Seconds time) {
    if (!m_play || time < m_play->now() || time > m_plannedUntil) {
        // Planning further ahead pays only once time is seen to run forward.
        const bool runsForward = m_play && time > m_plannedUntil && time < m_plannedUntil + Seconds{0.5};
        m_plannedUntil = runsForward ? time + Seconds{3} : time;
        const Seconds start = replayStart(m_level, time);
        // An end that never comes keeps the play running past the level's own.
        m_play = std::make_unique<Rush>(borrowed(m_level),
                                        Conditions{.start = start, .end = endOfPlay, .noFail = true});
        constexpr Seconds foresight{0.5};
        m_inputs = inputsFor(
            perfectMoves(m_level, {lastTurningEvent(m_level, start), m_plannedUntil + foresight}, false));
        m_inputs = courses::withRoutes(m_level, {start, m_plannedUntil + foresight}, std::move(m_inputs));
        m_inputsLeft = m_inputs;
    }
    m_inputsLeft = playUpTo(*m_play, m_inputsLeft, time);
    return m_play->scene();
}

Scene sceneAt(const Level& level, Seconds time) {
    return Scrubber(level).sceneAt(time);
}

} // namespace tactus::arrows
