#include "editor-core/catch/edits/guests.h"

#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/solver.h"
#include "editor-core/catch/edits/sound_points.h"
#include "editor-core/catch/sounds.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// From the first start to the last end.
Interval timeTakenBy(const Map& map, const Selection& objects) {
    Interval taken{endOfTime, -endOfTime};
    for (const LineId id : objects)
        taken = {std::min(taken.from, map.objects()[id].time), std::max(taken.to, map.objects()[id].endTime)};
    return taken;
}

} // namespace

Draft guestDraft(const Map& host, const Map& guest, LineId object, double time, double stretch) {
    Draft draft = draftOf(guest, object);
    draft.id = LineId::None;
    const bool isLazerGuest = guest.header().version >= firstLazerVersion;
    const bool readsAlike = isLazerGuest == (host.header().version >= firstLazerVersion);
    if (draft.kind == ObjectKind::Stream) {
        // The path stays where another speed makes up for the other multiplier.
        const double speed = draft.speed * guest.header().difficulty.sliderMultiplier /
                             host.header().difficulty.sliderMultiplier / stretch;
        const bool keepsPath = readsAlike && speed >= leastSpeed && speed <= mostSpeed;
        SpanShape shape = keepsPath ? SpanShape{} : shapeOfDraft(draft, guest);
        shape.beats *= stretch;
        draft.time = time;
        draft.speed = speed;
        if (!keepsPath) solve(draft, host, shape);
    }
    draft.time = time;
    if (isLazerGuest && !readsAlike) {
        for (const std::size_t axis : {cell::x, cell::y})
            draft.cells.setNumber(axis, std::round(*gameNumber(draft.cells[axis])));
    }
    return draft;
}

Result<Merge> mergeOfMaps(const Map& host, const Map& guest, TimeSpan span) {
    if (!host.playsAsCatch() || !guest.playsAsCatch())
        return failure("Objects cannot be merged into or from a taiko or mania map.");
    Merge merge = mergeOfStarts(host, guest, span);
    if (merge.incoming.empty()) return merge;

    const Interval taken = timeTakenBy(guest, merge.incoming);
    std::vector<LineId> inTheWay;
    host.objects().visit(taken.from - sameMoment, taken.to + sameMoment,
                         [&](LineId id, const MapObject&, const Walk&, const Walk&) {
                             if (!merge.replaced.contains(id)) inTheWay.push_back(id);
                         });
    if (!inTheWay.empty())
        merge.cautions.push_back(fmt::format("That includes {} outside the span that they would run into.",
                                             counted(inTheWay.size(), "object")));
    merge.replaced = merge.replaced.united(Selection(std::move(inTheWay)));

    const Difficulty& own = host.header().difficulty;
    if (guest.header().difficulty.tickRate != own.tickRate)
        merge.cautions.emplace_back("Its tick rate differs, so streams will drop other droplets.");
    if (guest.header().difficulty.circleSize != own.circleSize)
        merge.cautions.emplace_back("Its circle size differs, so dashes may change.");
    return merge;
}

Edit takeFromGuest(const Map& host, const Map& guest, const Merge& merge) {
    std::vector<Draft> drafts;
    for (const LineId id : guest.inOrder(merge.incoming)) {
        const double time = guest.objects()[id].time;
        const double stretch =
            guest.timing().redAt(time).beatLength() / host.timing().redAt(time).beatLength();
        drafts.push_back(guestDraft(host, guest, id, time, stretch));
    }
    Rehearsal rehearsal(host);
    const Map& merged = rehearsal.map();
    rehearsal.apply(writeObjects(host, std::move(drafts), {merge.replaced.begin(), merge.replaced.end()}));

    // The guest's sound holds from the span's start to its end, but for the host's own hits.
    const Interval taken = timeTakenBy(guest, merge.incoming);
    const auto next = firstAfter(merged.objects().order(), taken.to);
    const double lastHeard = std::floor(taken.to) + sampleLeniency + 1;
    const double start =
        std::max(std::round(mapTime(merge.span.start)),
                 std::floor(merged.objects().lastEndBefore(taken.from)) + sampleLeniency + 1);
    const double end =
        std::max(std::round(host.timing().tickNear(mapTime(merge.span.end) + sameMoment)), lastHeard);
    const Interval span{std::min(start, taken.from),
                        next == merged.objects().order().end() ? end : std::min(end, next->time)};
    rehearsal.apply(revoice(merged, span, pointTimesIn(guest, span), [&](TimingPoint& point, double time) {
        const TimingPoint theirs = guest.timing().stateAt(time);
        takeSamples(point, theirs);
        point.setKiai(theirs.isKiai());
    }));
    return rehearsal.finish();
}

} // namespace tactus::osu
