#include "tests/catch/random_edits.h"

#include "editor-core/catch/edits/hitsounds.h"
#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/catch/edits/transforms.h"
#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"

namespace tactus::osu {
namespace {

Result<Edit> randomEdit(const Map& map, Seconds time, std::mt19937& random) {
    const auto upTo = [&](int most) { return int(random() % (most + 1)); };
    const Seconds later = step(map.tempo(), time, 4, 1 + upTo(15));
    const Selection near(map.eventsIn({time, later}));
    const auto nextOf = [&](const TimeIndex& index) {
        const auto next = firstAfter(index, mapTime(time));
        return next == index.end() ? LineId::None : next->id;
    };
    const LineId stream = nextOf(map.objects().streams());
    const Seconds inStream =
        songTime(std::midpoint(map.objects()[stream].time, map.objects()[stream].endTime));
    const Selection point{nextOf(map.timing().order())};
    const double x = upTo(512);
    const int small = upTo(3);
    switch (upTo(29)) {
    case 0: return placeShower(map, {time, later});
    case 1: return moveBy(map, near, {(upTo(32) - 16) / 4.0}, 4, x - 256);
    case 2: return map.remove(near);
    case 3: return map.mirror(near);
    case 4: return map.reverse(near);
    case 5: return duplicate(map, near);
    case 6: return scaleX(map, near, 0.5 + small / 3.0);
    case 7: return setRepeats(map, near, small);
    case 8: return setDerandomised(map, {stream}, true);
    case 9: return splitStream(map, stream, {inStream, inStream});
    case 10: return streamsToFruit(map, {stream}, small);
    case 11: return fruitToStream(map, near, small == 0);
    case 12: return insertPoint(map, stream, {inStream, x});
    case 13: return dragDroplet(map, stream, small, x);
    case 14: return toggleAddition(map, near, Addition::Clap, small == 0 ? Edge() : small - 1);
    case 15: return setVolume(map, near, 30 + small, small == 0 ? Edge() : small - 1);
    case 16: return setAdditionSet(map, near, SampleSet(small), small == 0 ? Edge() : small - 1);
    case 17: return toggleNewCombo(map, near);
    case 18: return setKiai(map, {time, later}, small > 0);
    case 19: return addRedPoint(map, time, small == 0 ? std::optional(100 + x / 4) : std::nullopt);
    case 20: return setPointField(map, point, small == 0 ? "bpm" : "speed", small == 0 ? "151.5" : "1.25");
    case 21: return removePoints(map, point);
    case 22: return map.setSetting("sliderMultiplier", std::to_string(1 + small / 2));
    case 23:
        return map.setSetting("offset", std::to_string(int(map.timing().redAt(-endOfTime).time) + small - 1));
    case 24: return addBookmark(map, map.tempo().beatAt(time));
    case 25:
    case 26: return drawStream(map, randomShape(map, time, random));
    default: return placeFruit(map, time, small == 0 ? 256 : x, {.newCombo = small == 1});
    }
}

} // namespace

StreamShape randomShape(const Map& map, Seconds start, std::mt19937& random) {
    StreamShape shape{.points = {{start, double(random() % 513)}}, .isCurve = random() % 2 == 0};
    // A curve is up to three times as steep as the line between its points.
    const double slope = steepestSlope(map, start) * (shape.isCurve ? 0.3 : 0.9) / double(1 + random() % 4);
    for (std::size_t left = 1 + random() % 4; left > 0; --left) {
        const auto [last, lastX] = shape.points.back();
        const Seconds time = step(map.tempo(), last, 4, 1 + int(random() % 6));
        const double reach = slope * (time - last).value;
        shape.points.push_back(
            {time, std::clamp(double(random() % 5121) / 10, lastX - reach, lastX + reach)});
    }
    shape.spans = random() % 5 == 0 ? 2 + int(random() % 2) : 1;
    return shape;
}

void editAtRandom(Workspace& workspace, Seconds length, std::mt19937& random) {
    const auto& map = dynamic_cast<const Map&>(workspace.chart());
    const Seconds time = snap(map.tempo(), length * (double(random() % 10'000) / 10'000), 4);
    if (Result<Edit> edit = randomEdit(map, time, random)) workspace.perform("Edit", std::move(*edit));
}

} // namespace tactus::osu
