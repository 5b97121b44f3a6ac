#include "editor-core/catch/edits/copier.h"
#include "editor-core/catch/edits/hitsounds.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/sound_points.h"
#include "editor-core/catch/sounds.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::osu {
namespace {

std::span<const Hit> hitsNear(const std::vector<Hit>& hits, double time) {
    constexpr double reach = sameMoment + 1e-3;
    return {std::ranges::lower_bound(hits, time - reach, {}, &Hit::time),
            std::ranges::upper_bound(hits, time + reach, {}, &Hit::time)};
}

/// The nearest, with the additions of them all.
Hit joinedHit(std::span<const Hit> stack, double time) {
    Hit joined = std::ranges::min(stack, {}, [&](const Hit& hit) { return std::abs(hit.time - time); });
    for (const Hit& hit : stack) {
        const HitSample& sample = hit.sound.sample;
        if (joined.sound.additions == 0 && hit.sound.additions != 0)
            joined.sound.sample.additionSet = sample.additionSet != 0 ? sample.additionSet : sample.normalSet;
        if (joined.sound.sample.file.empty()) joined.sound.sample.file = sample.file;
        joined.sound.additions |= hit.sound.additions;
    }
    return joined;
}

std::size_t countOtherSounds(const Map& before, const Map& after) {
    const std::vector<Hit> old = hitsIn(before, -endOfTime, endOfTime);
    const std::vector<Hit> fresh = hitsIn(after, -endOfTime, endOfTime);
    std::size_t count = 0;
    for (std::size_t i = 0; i < std::min(old.size(), fresh.size()); ++i) {
        if (old[i].sound.additions != fresh[i].sound.additions ||
            asPlayed(old[i].sound.sample, before.timing(), old[i].time) !=
                asPlayed(fresh[i].sound.sample, after.timing(), fresh[i].time))
            ++count;
    }
    return count;
}

/// The source's points, but for a moment after each time in `exceptions`.
Edit takeSamplePoints(const Map& map, const Map& source, const std::map<double, HitSample>& exceptions) {
    constexpr double moment = sampleLeniency + 1;
    std::vector<double> times = pointTimesIn(source, allMapTime);
    for (const auto& [time, sample] : exceptions) times.insert(times.end(), {time, time + moment});
    return revoice(map, allMapTime, std::move(times), [&](TimingPoint& point, double time) {
        takeSamples(point, source.timing().stateAt(time));
        const auto next = exceptions.upper_bound(time);
        if (next == exceptions.begin() || time >= std::prev(next)->first + moment) return;
        const HitSample& sample = std::prev(next)->second;
        takeSamples(point,
                    {.sampleSet = sample.normalSet, .sampleIndex = sample.index, .volume = sample.volume});
    });
}

} // namespace

Copy copyHitsounds(const Map& target, const Map& source, bool clearsOthers) {
    if (!target.playsAsCatch()) return {.summary = "left alone, as its notes cannot be edited"};
    const std::vector<Hit> theirs = hitsIn(source, -endOfTime, endOfTime);
    if (theirs.empty()) return {.summary = "left alone, as the source has no objects"};
    std::vector<Hit> hits = hitsIn(target, -endOfTime, endOfTime);
    std::map<double, HitSample> exceptions;
    std::size_t cleared = 0;
    std::size_t lostFiles = 0;
    for (Hit& hit : hits) {
        const std::span<const Hit> stack = hitsNear(theirs, hit.time);
        if (stack.empty()) {
            if (clearsOthers && std::exchange(hit.sound, {}) != Hitsound{}) ++cleared;
            continue;
        }
        const Hit model = joinedHit(stack, hit.time);
        hit.sound = model.sound;
        HitSample& own = hit.sound.sample;
        // For the old client a stream's edge holds only its sets, so points must give the rest.
        if (target.objects()[hit.owner].kind == ObjectKind::Stream) {
            if (!own.file.empty()) ++lostFiles;
            own = {own.normalSet, own.additionSet};
        }
        HitSample wanted = asPlayed(model.sound.sample, source.timing(), model.time);
        wanted.file = own.file;
        if (asPlayed(own, source.timing(), hit.time) != wanted)
            exceptions[std::floor(hit.time + 1e-6)] = wanted;
    }
    Rehearsal rehearsal(target);
    rehearsal.apply(setHitsounds(target, hits));
    rehearsal.apply(takeSamplePoints(rehearsal.map(), source, exceptions));
    Edit edit = rehearsal.finish();

    std::vector<std::string> parts;
    if (const std::size_t changed = countOtherSounds(target, rehearsal.map()); changed > 0)
        parts.push_back(fmt::format("new sounds on {} of {}", changed, counted(hits.size(), "hit")));
    if (cleared > 0) parts.push_back(fmt::format("{} cleared", counted(cleared, "unmatched hit")));
    if (std::string points = pointChangesOf(target, rehearsal.map(), edit.patch); !points.empty())
        parts.push_back(std::move(points));
    if (parts.empty())
        parts.emplace_back(edit.patch.empty() ? "nothing to change" : "the same sounds, written anew");
    const auto unheard = std::ranges::count_if(
        theirs, [&](const Hit& hit) { return hit.sound.additions != 0 && hitsNear(hits, hit.time).empty(); });
    if (unheard > 0) parts.push_back(fmt::format("no hit for {}", counted(unheard, "addition")));
    if (lostFiles > 0)
        parts.push_back(fmt::format("{} cannot go on stream edges", counted(lostFiles, "sample file")));
    return {std::move(edit), fmt::format("{}", fmt::join(parts, "; "))};
}

} // namespace tactus::osu
