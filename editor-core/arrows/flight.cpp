#include "editor-core/arrows/flight.h"

#include <algorithm>

namespace tactus::arrows {

TimeSpan flightOf(const Event& arrow, Seconds beatLength) {
    const Seconds due = beatLength * arrow.beat;
    return {std::max(Seconds{}, due - Seconds{flightDistance / arrow.speed}), due};
}

std::optional<double> distanceAt(const Event& arrow, Seconds beatLength, Seconds time) {
    constexpr double haltShort = 3;
    constexpr double bounceHeight = 3;
    const TimeSpan flight = flightOf(arrow, beatLength);
    const Catches catches = catchesOf(arrow.type);
    if (time < flight.start || time > flight.end + beatLength * catches.last().count + instant)
        return std::nullopt;

    if (arrow.type == ArrowType::Delayed) {
        const Seconds halts = flight.end - flight.length() * (haltShort / flightDistance);
        if (time > halts) time = std::max(halts, time - beatLength * catches.first.count);
    }
    if (time < flight.end)
        return rules::goalDistance + flightDistance * ((flight.end - time) / flight.length());
    if (!catches.second) return rules::goalDistance;
    const double u = std::min(1.0, (time - flight.end) / (beatLength * catches.second->count));
    return rules::goalDistance + bounceHeight * 4 * u * (1 - u);
}

ArrowType lookOf(const Event& arrow, double distance) {
    constexpr double disguisedShare = 0.75;
    const bool isHidden = arrow.type == ArrowType::Disguised &&
                          distance > rules::spawnDistance - disguisedShare * flightDistance;
    return isHidden ? ArrowType::Normal : arrow.type;
}

} // namespace tactus::arrows
