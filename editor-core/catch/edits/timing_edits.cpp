#include "editor-core/catch/edits/timing_edits.h"

#include "editor-core/catch/edits/field_rows.h"
#include "editor-core/catch/edits/speed_points.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::osu {
namespace {

using PointChange = std::function<void(TimingPoint&)>;

std::vector<LineId> pointsAmong(const Map& map, const Selection& lines) {
    std::vector<LineId> points;
    std::ranges::copy_if(lines, std::back_inserter(points),
                         [&](LineId id) { return map.roleOf(id) == LineRole::TimingPoint; });
    return points;
}

double firstTimeOf(const Map& map, const Selection& points) {
    double first = endOfTime;
    for (const LineId id : pointsAmong(map, points)) first = std::min(first, map.timing()[id].time);
    return first;
}

Result<PointChange> changeOfNumber(std::string_view label, std::string_view value, double least, double most,
                                   void (*set)(TimingPoint&, double)) {
    return typedNumber(label, value, least, most).map([=](double number) -> PointChange {
        return [=](TimingPoint& point) { set(point, number); };
    });
}

Result<PointChange> changeFor(std::string_view key, std::string_view value, double firstTime) {
    if (key == "time") {
        return typedNumber("The time", value, -1e7, 1e9).map([=](double time) -> PointChange {
            return [=](TimingPoint& point) {
                point.time = std::round((point.time + time - firstTime) * 1e6) / 1e6;
            };
        });
    }
    if (key == "bpm") {
        return changeOfNumber("The tempo", value, 60'000 / longestBeat, 60'000 / shortestBeat,
                              [](TimingPoint& point, double bpm) {
                                  if (point.isRed && std::abs(point.bpm() - bpm) > 1e-9)
                                      point.beatField = 60'000 / bpm;
                              });
    }
    if (key == "speed") {
        return changeOfNumber("The speed", value, leastSpeed, mostSpeed,
                              [](TimingPoint& point, double speed) {
                                  if (!point.isRed && !isSameSpeed(point.speed(), speed))
                                      point.setSpeed(speed);
                              });
    }
    if (key == "meter")
        return changeOfNumber("The meter", value, 1, 64,
                              [](TimingPoint& point, double meter) { point.meter = int(meter); });
    if (key == "sampleIndex")
        return changeOfNumber("The index", value, 0, 1e6,
                              [](TimingPoint& point, double index) { point.sampleIndex = int(index); });
    if (key == "volume")
        return changeOfNumber("The volume", value, 0, 100,
                              [](TimingPoint& point, double volume) { point.volume = int(volume); });
    if (key == "sampleSet")
        return chosenSampleSet(value).map(
            [](int set) -> PointChange { return [=](TimingPoint& point) { point.sampleSet = set; }; });
    if (key == "kiai") return [isOn = value == "1"](TimingPoint& point) { point.setKiai(isOn); };
    return failure("A timing point has no field {}.", excerpt(key));
}

Result<Edit> changePoints(const Map& map, const Selection& points, const PointChange& change,
                          Following following) {
    const TimingTable& timing = map.timing();
    std::map<LineId, TimingPoint> reds;
    std::map<LineId, TimingPoint> greens;
    bool changesGrid = false;
    for (const LineId id : pointsAmong(map, points)) {
        TimingPoint& point = (timing[id].isRed ? reds : greens)[id] = timing[id];
        change(point);
        changesGrid |=
            point.isRed && (point.time != timing[id].time || point.beatField != timing[id].beatField);
    }
    const TimingPoint* last = nullptr;
    for (const TimedLine& line : timing.reds()) {
        if (timing.redLineAt(line.time) != line.id) continue;
        const TimingPoint& red = reds.contains(line.id) ? reds[line.id] : timing[line.id];
        if (last != nullptr && red.time <= last->time)
            return failure("A red point cannot reach or pass another.");
        last = &red;
    }

    Rehearsal rehearsal(map);
    rehearsal.apply(retime(map, reds, changesGrid ? following : Following::KeepTimes));
    std::vector<TimedText> lines;
    for (const auto& [id, point] : greens) {
        // One that has followed its red point has had its change.
        if (rehearsal.map().roleOf(id) == LineRole::TimingPoint &&
            rehearsal.map().timing()[id].time == timing[id].time)
            lines.push_back(pointText(rehearsal.map(), point, id));
    }
    rehearsal.apply(writePoints(rehearsal.map(), lines));
    return rehearsal.finish();
}

/// Makes the edits of all open maps, and applies them only if none fails. The others get the red
/// points that stand where the chosen ones do.
Result<> inEveryMap(Transaction& transaction, const Selection& points,
                    const std::function<Result<Edit>(const Map&, const Selection&)>& edit) {
    const auto& active = dynamic_cast<const Map&>(transaction.chart());
    std::vector<Edit> edits;
    for (const OpenFile& file : transaction.workspace().files()) {
        const auto& map = dynamic_cast<const Map&>(*file.chart);
        std::vector<LineId> twins;
        for (const LineId id : pointsAmong(active, points)) {
            const TimingPoint& point = active.timing()[id];
            if (!point.isRed) continue;
            for (const TimedLine& twin : between(map.timing().reds(), point.time - 0.99, point.time + 0.99))
                twins.push_back(twin.id);
        }
        Result<Edit> made = edit(map, &map == &active ? points : Selection(std::move(twins)));
        if (!made) return tl::unexpected(made.error());
        edits.push_back(std::move(*made));
    }
    for (std::size_t file = 0; file < edits.size(); ++file) transaction.apply(file, std::move(edits[file]));
    return {};
}

bool isNeedless(const TimingTable& timing, double time) {
    return timing.setsSpeedAlone(time) && isSameSpeed(timing.speedAt(time), timing.stateUnder(time).speed());
}

std::vector<Interval> joinedSpans(std::vector<Interval> spans, double earliest) {
    std::ranges::sort(spans, {}, &Interval::from);
    std::vector<Interval> joined;
    for (const Interval& span : spans) {
        if (!joined.empty() && span.from <= joined.back().to)
            joined.back().to = std::max(joined.back().to, span.to);
        else if (std::max(span.from, earliest) < span.to)
            joined.push_back({std::max(span.from, earliest), span.to});
    }
    return joined;
}

} // namespace

Edit addRedPoint(const Map& map, Seconds time, std::optional<double> bpm) {
    const TimingTable& timing = map.timing();
    const double at = timing.wholeTime(mapTime(time));
    const LineId present = timing.redLineAt(at);
    const bool isThere = present != LineId::None && std::abs(timing[present].time - at) < 1;
    TimingPoint red = isThere ? timing[present] : timing.stateAt(at).continuedAt(at);
    red.isRed = true;
    red.meter = timing[present].meter;
    red.beatField = bpm ? std::clamp(60'000 / *bpm, shortestBeat, longestBeat) : timing[present].beatLength();

    Rehearsal rehearsal(map);
    rehearsal.apply(writePoints(map, {pointText(map, red, isThere ? present : LineId::None)}));
    rehearsal.apply(restoreSpeeds(rehearsal.map(), map));
    return rehearsal.finish();
}

void addRedPoint(Transaction& transaction, Seconds time, std::optional<double> bpm) {
    inEveryMap(transaction, {},
               [&](const Map& map, const Selection&) { return addRedPoint(map, time, bpm); });
}

Result<Edit> addGreenPoint(const Map& map, Seconds time) {
    const TimingTable& timing = map.timing();
    const double at = timing.wholeTime(mapTime(time));
    if (timing.reds().empty() || at < timing.reds().front().time)
        return failure("A green point cannot come before the first red one.");
    if (timing.greenAt(at) != LineId::None) return Edit{};
    return writePoints(map, {pointText(map, timing.stateAt(at).continuedAt(at))});
}

Result<Edit> removePoints(const Map& map, const Selection& points) {
    if (!map.timing().reds().empty() && points.contains(map.timing().reds().front().id))
        return failure("The first red point cannot be deleted.");
    return writePoints(map, {}, pointsAmong(map, points));
}

Result<> removePoints(Transaction& transaction, const Selection& points) {
    return inEveryMap(transaction, points,
                      [](const Map& map, const Selection& own) { return removePoints(map, own); });
}

std::vector<Field> pointFields(const Map& map, const Selection& points) {
    Common<double> bpm, speed;
    Common<int> meter, sampleSet, index, volume;
    Common<bool> kiai;
    for (const LineId id : pointsAmong(map, points)) {
        const TimingPoint& point = map.timing()[id];
        point.isRed ? bpm.add(point.bpm()) : speed.add(point.speed());
        if (point.isRed) meter.add(point.meter);
        sampleSet.add(point.sampleSet);
        index.add(point.sampleIndex);
        volume.add(point.volume);
        kiai.add(point.isKiai());
    }
    if (!kiai.any()) return {};
    std::vector fields{numberRow("time", "Time", firstTimeOf(map, points), "ms", 1,
                                 "The map's own time of the first; the rest follow")};
    if (bpm.any()) {
        fields.push_back(numberRow("bpm", "Tempo", bpm.value(), "BPM"));
        fields.push_back(numberRow("meter", "Meter", meter.value(), "beats"));
    }
    if (speed.any())
        fields.push_back(
            numberRow("speed", "Stream speed", speed.value(), "×", 0.05, "A faster stream ends sooner"));
    fields.push_back(sampleSetRow("sampleSet", "Sample set", sampleSet));
    fields.push_back(
        numberRow("sampleIndex", "Sample index", index.value(), "", 1, "0 is the player's own sounds"));
    fields.push_back(numberRow("volume", "Volume", volume.value(), "%", 5));
    fields.push_back(flagRow("kiai", "Kiai", kiai.value()));
    return fields;
}

Result<Edit> setPointField(const Map& map, const Selection& points, std::string_view key,
                           std::string_view value, Following following) {
    return changeFor(key, value, firstTimeOf(map, points)).and_then([&](const PointChange& change) {
        return changePoints(map, points, change, following);
    });
}

Result<> setPointField(Transaction& transaction, const Selection& points, std::string_view key,
                       std::string_view value, Following following) {
    const auto& active = dynamic_cast<const Map&>(transaction.chart());
    const bool isShared = key == "time" || key == "bpm" || key == "meter";
    return changeFor(key, value, firstTimeOf(active, points)).and_then([&](const PointChange& change) {
        return inEveryMap(transaction, points, [&](const Map& map, const Selection& own) -> Result<Edit> {
            if (own.empty() || !(isShared || &map == &active)) return Edit{};
            return changePoints(map, own, change, following);
        });
    });
}

Result<Edit> Map::setSection(std::size_t section, Seconds start, double bpm) const {
    Rehearsal rehearsal(*this);
    if (m_timing.reds().empty()) rehearsal.apply(addRedPoint(*this, tempo().sections()[section].start));
    const TimingTable& timing = rehearsal.map().timing();
    const LineId red = timing.redLineAt(mapTime(tempo().sections()[section].start + instant));
    // By whole milliseconds, as the game's editor does, so that objects move exactly as far.
    const double shift = std::round(mapTime(start) - timing[red].time);
    const auto change = [&](const PointChange& setTempo) {
        return changePoints(
            rehearsal.map(), {red},
            [&](TimingPoint& point) {
                setTempo(point);
                point.time += shift;
            },
            Following::KeepBeats);
    };
    return changeFor("bpm", numberText(bpm, 12), 0).and_then(change).map([&](Edit edit) {
        rehearsal.apply(std::move(edit));
        return rehearsal.finish();
    });
}

Edit setKiai(const Map& map, TimeSpan span, bool isOn) {
    // An object that the old client rounded down must be inside the kiai that starts on its tick.
    const auto edgeAt = [&](Seconds time) {
        const double whole = map.timing().wholeTime(mapTime(time));
        const auto near = between(map.objects().order(), whole - 1, whole);
        return near.empty() || map.timing().nextRedTime(near.front().time) <= whole ? whole
                                                                                    : near.front().time;
    };
    return paintPoints(map, {{edgeAt(span.start), edgeAt(span.end)}},
                       [&](TimingPoint& point) { point.setKiai(isOn); });
}

Edit paintPoints(const Map& map, std::vector<Interval> spans, const PointChange& change) {
    const TimingTable& timing = map.timing();
    if (timing.reds().empty()) return {};
    spans = joinedSpans(std::move(spans), timing.reds().front().time);
    std::vector<TimedText> lines;
    const auto changed = [&](double time) {
        TimingPoint point = timing.stateAt(time);
        change(point);
        return point;
    };
    for (const Interval& span : spans) {
        double last = span.from;
        double time = span.from;
        while (time < span.to) {
            const LineId line = timing.lineAt(time);
            const TimingPoint point = changed(time);
            // The first red point cannot start a kiai.
            const bool isInPlace = point.time == time && line != timing.reds().front().id;
            if (!point.soundsLike(timing[line]))
                lines.push_back(isInPlace ? pointText(map, point, line)
                                          : pointText(map, point.continuedAt(time)));
            last = std::exchange(time, timing.nextTime(time));
        }
        if (time != span.to && !changed(last).soundsLike(timing.stateAt(last)))
            lines.push_back(pointText(map, timing.stateAt(last).continuedAt(span.to)));
    }

    Rehearsal rehearsal(map);
    rehearsal.apply(writePoints(map, lines));
    std::vector<LineId> needless;
    const TimingTable& painted = rehearsal.map().timing();
    for (const Interval& span : spans) {
        for (const TimedLine& line : between(timing.order(), span.from, span.to)) {
            if (painted.greenAt(line.time) == line.id && isNeedless(painted, line.time) &&
                !isNeedless(timing, line.time))
                needless.push_back(line.id);
        }
    }
    rehearsal.apply(writePoints(rehearsal.map(), {}, needless));
    return rehearsal.finish();
}

} // namespace tactus::osu
