#include "editor-core/arrows/flight.h"

#include <cmath>

namespace tactus::arrows {
namespace {

constexpr double flightDistance = spawnDistance - goalDistance;
constexpr double haltDistance = goalDistance + 3;
constexpr double bounceHeight = 3;
constexpr double disguisedShare = 0.75;
constexpr Seconds goalToPlayer{0.2};
constexpr Seconds warningLead{1};
constexpr Seconds catchFlash{0.25};
/// The paddle closes 1 - e^(-rate * t) of a turn.
constexpr double turnRate = 30;
/// More than can be told apart; the nearest are kept.
constexpr std::size_t mostShown = 200;

/// An arrow too early for its speed appears at the song's start, and flies faster.
TimeSpan flightOf(const Event& arrow, Seconds beatLength) {
    const Seconds due = beatLength * arrow.beat;
    return {std::max(Seconds{}, due - Seconds{flightDistance / arrow.speed}), due};
}

bool flies(const Event& event) {
    return event.kind == EventKind::Arrow && !event.hasUnknownName() && event.speed > 0 && event.beat >= 0;
}

struct Due {
    Seconds time;
    Direction facing;
};

/// The side to face for an arrow: its own, or away from an inverse one.
Direction facingFor(const Event& arrow) {
    return arrow.type == ArrowType::Inverse ? turned(arrow.direction, 4) : arrow.direction;
}

/// The catches nearest to `time`, in order: at least two before it and one after, where they exist.
std::vector<Due> catchesAround(const Level& level, Seconds time) {
    std::vector<Due> dues;
    const auto add = [&](const TimedLine& line) {
        const Event& arrow = level.event(line.id);
        if (!flies(arrow)) return;
        const Catches catches = catchesOf(arrow.type);
        dues.push_back({level.timeOf(arrow.beat + catches.first.count), facingFor(arrow)});
        if (catches.second)
            dues.push_back({level.timeOf(arrow.beat + catches.second->count), facingFor(arrow)});
    };
    const double now = level.writtenBeatAt(time);
    const auto near = between(level.events(), now - latestCatch.count, now + latestCatch.count);
    std::ranges::for_each(near, add);
    const std::size_t nearCount = dues.size();
    for (auto line = near.begin(); line != level.events().begin() && dues.size() < nearCount + 4;)
        add(*--line);
    std::ranges::stable_sort(dues, {}, &Due::time);
    return dues;
}

/// The player turns to each catch a little ahead of it, and never before the one before is made.
double paddleAngleAt(const Level& level, Seconds time) {
    constexpr Seconds turnLead{0.2};
    constexpr Seconds lookBack{0.5};
    double angle = 0;
    double target = 0;
    Seconds turnedAt = time - lookBack;
    const auto advanceTo = [&](Seconds moment) {
        angle = target + (angle - target) * std::exp(-turnRate * (moment - turnedAt).value);
        turnedAt = moment;
    };
    std::optional<Seconds> lastCatch;
    for (const Due& due : catchesAround(level, time)) {
        const Seconds turn = std::max(due.time - turnLead, lastCatch.value_or(due.time - turnLead));
        if (turn > time) break;
        lastCatch = due.time;
        if (turn > turnedAt) advanceTo(turn);
        const double side = int(due.facing) * 45.0;
        // A half turn always goes clockwise, so that rounding never picks the way.
        target += std::remainder(side - target - 1, 360) + 1;
        if (turn <= time - lookBack) angle = target;
    }
    advanceTo(time);
    return std::fmod(std::fmod(angle, 360) + 360, 360);
}

void addFlashes(const Level& level, const Event& arrow, Seconds time, Scene& scene) {
    const auto flash = [&](std::vector<Flash>& flashes, Seconds start, Seconds length) {
        const double age = (time + instant - start) / length;
        if (age >= 0 && age < 1 && flashes.size() < mostShown) flashes.push_back({arrow.direction, age});
    };
    const Catches catches = catchesOf(arrow.type);
    if (arrow.type != ArrowType::Inverse)
        flash(scene.catches, level.timeOf(arrow.beat + catches.first.count), catchFlash);
    if (catches.second) flash(scene.catches, level.timeOf(arrow.beat + catches.second->count), catchFlash);
    if (arrow.type == ArrowType::Magic)
        flash(scene.warnings, flightOf(arrow, level.beatLength()).start - warningLead, warningLead);
}

} // namespace

std::optional<double> distanceAt(const Event& arrow, Seconds beatLength, Seconds time) {
    const TimeSpan flight = flightOf(arrow, beatLength);
    const Catches catches = catchesOf(arrow.type);
    const Seconds gone = flight.end + beatLength * catches.last().count +
                         (arrow.type == ArrowType::Inverse ? goalToPlayer : Seconds{});
    if (time < flight.start || time > gone + instant) return std::nullopt;

    if (arrow.type == ArrowType::Delayed) {
        const Seconds halts =
            flight.start + flight.length() * ((spawnDistance - haltDistance) / flightDistance);
        if (time > halts) time = std::max(halts, time - beatLength * catches.first.count);
    }
    if (time < flight.end) return goalDistance + flightDistance * ((flight.end - time) / flight.length());
    if (catches.second) {
        const double u = std::min(1.0, (time - flight.end) / (beatLength * catches.second->count));
        return goalDistance + bounceHeight * 4 * u * (1 - u);
    }
    if (arrow.type == ArrowType::Inverse)
        return goalDistance * std::max(0.0, 1 - (time - flight.end) / goalToPlayer);
    return goalDistance;
}

Scene sceneAt(const Level& level, Seconds time) {
    Scene scene{.paddleAngle = paddleAngleAt(level, time)};
    const double now = level.writtenBeatAt(time);
    const double first = level.writtenBeatAt(time - catchFlash) - latestCatch.count;
    const double last =
        level.writtenBeatAt(time + warningLead + Seconds{flightDistance / level.slowestSpeed()});
    for (const TimedLine& line : between(level.events(), first, last)) {
        const Event& arrow = level.event(line.id);
        if (!flies(arrow)) continue;
        addFlashes(level, arrow, time, scene);
        const std::optional<double> distance = distanceAt(arrow, level.beatLength(), time);
        if (!distance) continue;
        const bool isBouncing = catchesOf(arrow.type).second && now > arrow.beat;
        const bool isHidden = arrow.type == ArrowType::Disguised && !isBouncing &&
                              *distance > spawnDistance - disguisedShare * flightDistance;
        scene.arrows.push_back(
            {line.id, arrow.direction, isHidden ? ArrowType::Normal : arrow.type, *distance, isBouncing});
        if (scene.arrows.size() == mostShown) break;
    }
    for (const TimedLine& line :
         between(level.blocks(), level.writtenBeatAt(time - level.longestBlock()), now)) {
        const Event& block = level.event(line.id);
        const double progress = (now - block.beat) / level.lengthOf(block).count;
        if (progress < 1 && !block.hasUnknownName()) scene.blocks.push_back({line.id, progress});
    }
    return scene;
}

} // namespace tactus::arrows
