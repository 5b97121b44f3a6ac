#include "editor-core/catch/edits/sound_lanes.h"

#include "editor-core/catch/edits/hitsounds.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/sound_points.h"

#include <cmath>

namespace tactus::osu {
namespace {

void giveAdditions(Hit& hit, Additions additions) {
    hit.sound.additions = additions.bits;
    hit.sound.sample.additionSet = additions.set;
}

/// In beats. A hit written just before its bar line is at 0.
double placeInBar(const TimingTable& timing, double time) {
    const double tick = timing.tickNear(time) + 1e-6;
    const TimingPoint& red = timing.redAt(tick);
    const double beats = (tick - red.time) / red.beatLength();
    return beats - std::floor(beats / red.meter) * red.meter;
}

/// The start of the first object after `time`, or the next edge of a stream that runs on.
double nextHitTime(const Map& map, double time) {
    const auto next = firstAfter(map.objects().order(), time);
    double first = next == map.objects().order().end() ? endOfTime : next->time;
    for (const Hit& hit : hitsIn(map, time, first)) {
        if (hit.time > time) first = std::min(first, hit.time);
    }
    return first;
}

} // namespace

Edit paintAddition(const Map& map, std::vector<Hit> hits, Addition addition, bool isOn) {
    for (Hit& hit : hits)
        hit.sound.additions = (hit.sound.additions & ~int(addition)) | (isOn ? int(addition) : 0);
    return setHitsounds(map, hits);
}

std::vector<Additions> additionsOf(const std::vector<Hit>& hits) {
    std::vector<Additions> additions(hits.size());
    std::ranges::transform(hits, additions.begin(), [](const Hit& hit) {
        return Additions{hit.sound.additions, hit.sound.sample.additionSet};
    });
    return additions;
}

Edit pasteAdditions(const Map& map, std::vector<Hit> hits, const std::vector<Additions>& additions) {
    for (std::size_t i = 0; i < hits.size(); ++i) giveAdditions(hits[i], additions[i % additions.size()]);
    return setHitsounds(map, hits);
}

Result<Edit> repeatFirstBar(const Map& map, Interval span) {
    const TimingTable& timing = map.timing();
    const TimingPoint& red = timing.redAt(span.from + sameMoment);
    const double barEnd = timing.tickNear(span.from) + red.beatLength() * red.meter - sameMoment;
    std::vector<Hit> later = hitsIn(map, barEnd, span.to + 1);
    if (later.empty()) return failure("There is nothing after the span's first bar.");
    std::map<double, Additions> pattern;
    for (const Hit& hit : hitsIn(map, span.from - sameMoment, barEnd))
        pattern[placeInBar(timing, hit.time)] = {hit.sound.additions, hit.sound.sample.additionSet};

    const double slack = sameMoment / red.beatLength();
    for (Hit& hit : later) {
        const double place = placeInBar(timing, hit.time);
        const auto model = pattern.lower_bound(place - slack);
        giveAdditions(hit,
                      model != pattern.end() && model->first <= place + slack ? model->second : Additions{});
    }
    return setHitsounds(map, later);
}

Result<Edit> rampVolume(const Map& map, Interval span, int firstPercent, int lastPercent) {
    std::vector<Hit> hits = hitsIn(map, span.from - sameMoment, span.to + 1);
    if (hits.empty()) return failure("There is nothing to hear in that span.");
    std::vector<double> times;
    for (Hit& hit : hits) {
        // A volume of its own would hide the point's.
        hit.sound.sample.volume = 0;
        times.push_back(std::floor(hit.time + 1e-6));
    }
    const double last = hits.back().time;
    const Interval voiced{times.front(), std::min(std::floor(nextHitTime(map, last) + 1e-6),
                                                  map.timing().nextTime(last + sampleLeniency))};
    Rehearsal rehearsal(map);
    rehearsal.apply(setHitsounds(map, hits));
    rehearsal.apply(revoice(rehearsal.map(), voiced, times, [&](TimingPoint& point, double time) {
        // A point between two hits keeps the volume of the first.
        const double served = *std::prev(std::ranges::upper_bound(times, time));
        const double share = std::clamp((served - span.from) / std::max(span.to - span.from, 1.0), 0.0, 1.0);
        point.volume = int(std::lround(std::lerp(firstPercent, lastPercent, share)));
    }));
    return rehearsal.finish();
}

} // namespace tactus::osu
