#include "editor-core/catch/edits/copier.h"

#include "editor-core/catch/edits/retime.h"
#include "editor-core/catch/edits/sound_points.h"
#include "editor-core/catch/edits/speed_points.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// Of several at one time, the one that counts. There must be a red point.
LineId nearestRed(const TimingTable& timing, double time) {
    const LineId before = timing.redLineAt(time);
    const double next = timing.nextRedTime(time);
    return next - time < std::abs(time - timing[before].time) ? timing.redLineAt(next) : before;
}

/// The sound and the kiai stay.
TimingPoint withGridOf(TimingPoint point, const TimingPoint& red) {
    const bool isKiai = point.isKiai();
    point = {red.time,          red.beatField, red.meter, point.sampleSet,
             point.sampleIndex, point.volume,  true,      red.effects};
    point.setKiai(isKiai);
    return point;
}

/// Corrects the red points that the source has too, within half a beat, and takes along what is on them.
Edit followCorrections(const Map& map, const TimingTable& source) {
    const TimingTable& timing = map.timing();
    std::map<LineId, TimingPoint> corrected;
    for (const TimedLine& line : timing.reds()) {
        const TimingPoint& own = timing[line.id];
        const TimingPoint& theirs = source[nearestRed(source, own.time)];
        const bool isTwin = nearestRed(timing, theirs.time) == line.id &&
                            std::abs(theirs.time - own.time) < own.beatLength() / 2;
        if (isTwin && (theirs.time != own.time || theirs.beatField != own.beatField))
            corrected[line.id] = withGridOf(own, theirs);
    }
    return corrected.empty() ? Edit{} : retime(map, corrected, Following::KeepBeats);
}

/// Nothing else moves, and each stream lasts as long as it did.
Edit replaceReds(const Map& map, const TimingTable& source) {
    const TimingTable& timing = map.timing();
    std::vector<TimedText> lines;
    std::set<LineId> kept;
    for (const TimedLine& line : source.reds()) {
        if (source.redLineAt(line.time) != line.id) continue;
        const auto there = between(timing.reds(), line.time, line.time);
        const LineId twin = there.empty() ? LineId::None : *kept.insert(there.front().id).first;
        TimingPoint red =
            withGridOf(there.empty() ? timing.stateAt(line.time) : timing[twin], source[line.id]);
        if (lines.empty() && there.empty()) red.setKiai(false);
        lines.push_back(pointText(map, red, twin));
    }
    std::vector<LineId> removed;
    for (const TimedLine& line : timing.reds()) {
        if (!kept.contains(line.id)) removed.push_back(line.id);
    }
    Rehearsal rehearsal(map);
    const Map& now = rehearsal.map();
    rehearsal.apply(writePoints(map, lines, removed));
    // A red point that has gone may also have changed the sound or started a kiai.
    rehearsal.apply(
        revoice(now, allMapTime, pointTimesIn(map, allMapTime), [&](TimingPoint& point, double time) {
            takeSamples(point, timing.stateAt(time));
            point.setKiai(timing.stateAt(time).isKiai());
        }));
    rehearsal.apply(restoreSpeeds(now, map, [&](double time) {
        return now.timing().redAt(time).beatLength() / timing.redAt(time).beatLength();
    }));
    return rehearsal.finish();
}

bool isOnATick(const TimingTable& timing, double time) {
    // A time near no tick comes back as it is, and so does one that is exactly on a tick.
    constexpr double nudge = 0.01;
    return timing.tickNear(time + nudge) != time + nudge;
}

Copy copyTiming(const Map& target, const Map& source, const CopyOptions& options) {
    if (source.timing().reds().empty()) return {.summary = "left alone, as the source has no red point"};
    Rehearsal rehearsal(target);
    const Map& now = rehearsal.map();
    if (options.keepsBeats) rehearsal.apply(followCorrections(now, source.timing()));
    rehearsal.apply(replaceReds(now, source.timing()));
    if (options.kiai) {
        rehearsal.apply(
            revoice(now, allMapTime, pointTimesIn(source, allMapTime), [&](TimingPoint& point, double time) {
                point.setKiai(source.timing().stateAt(time).isKiai());
            }));
    }
    Copy copy{rehearsal.finish()};
    if (copy.edit.patch.empty()) return {.summary = "nothing to change"};

    std::size_t moved = 0;
    std::size_t stranded = 0;
    for (const TimedLine& line : target.objects().order()) {
        const double time = now.objects()[line.id].time;
        if (time != line.time) ++moved;
        if (isOnATick(target.timing(), line.time) && !isOnATick(now.timing(), time)) ++stranded;
    }
    copy.summary = pointChangesOf(target, now, copy.edit.patch);
    if (moved > 0) copy.summary += fmt::format("; {} moved", counted(moved, "object"));
    if (stranded > 0) copy.summary += fmt::format("; {} left off the grid", counted(stranded, "object"));
    return copy;
}

Copy copyMetadata(const Map& target, const Map& source, const CopyOptions& options) {
    Rehearsal rehearsal(target);
    const Map& now = rehearsal.map();
    std::vector<std::string> parts;
    const auto apply = [&](const std::string& label, Result<Edit> edit) {
        if (!edit) parts.push_back(fmt::format("not {} ({})", label, edit.error()));
        if (!edit || edit->patch.empty()) return;
        parts.push_back(label);
        rehearsal.apply(std::move(*edit));
    };
    std::set<std::string_view> keys{"title",   "titleUnicode", "artist", "artistUnicode",
                                    "creator", "source",       "tags"};
    if (options.colours) keys.insert("colours");
    if (options.background) keys.insert("background");
    if (options.previewTime) keys.insert("previewTime");
    const std::vector<Field> own = target.settings();
    for (const Field& field : source.settings()) {
        if (keys.contains(field.key) && std::ranges::find(own, field.key, &Field::key)->value != field.value)
            apply(field.label, now.setSetting(field.key, field.value.value_or("")));
    }
    // A guest's file that was never uploaded must not take the set's id away.
    if (const std::string& id = source.header()[Key::BeatmapSetID]; gameInteger(id).value_or(0) > 0)
        apply("Set ID", writeKey(now, Key::BeatmapSetID, id));
    if (options.bookmarks) apply("Bookmarks", writeBookmarks(now, source.header().bookmarks));
    return {rehearsal.finish(),
            parts.empty() ? "nothing to change" : fmt::format("{}", fmt::join(parts, ", "))};
}

} // namespace

Copy copyInto(const Map& target, const Map& source, const CopyOptions& options) {
    if (options.part == CopiedPart::Hitsounds) return copyHitsounds(target, source, options.clearsOthers);
    return (options.part == CopiedPart::Timing ? copyTiming : copyMetadata)(target, source, options);
}

std::string pointChangesOf(const Map& before, const Map& after, const Patch& patch) {
    const auto isPoint = [](const Map& map, LineId id) { return map.roleOf(id) == LineRole::TimingPoint; };
    std::size_t added = 0, changed = 0, removed = 0;
    for (const Line& line : patch.inserted) {
        if (isPoint(after, line.id) && before.textOf(line.id) != line.text())
            ++(isPoint(before, line.id) ? changed : added);
    }
    for (const Line& line : patch.removed) {
        if (isPoint(before, line.id) && !isPoint(after, line.id)) ++removed;
    }
    std::string text;
    for (const auto& [count, verb] :
         {std::pair(added, "added"), {changed, "changed"}, {removed, "removed"}}) {
        if (count == 0) continue;
        text += text.empty() ? fmt::format("{} {}", counted(count, "timing point"), verb)
                             : fmt::format(", {} {}", count, verb);
    }
    return text;
}

} // namespace tactus::osu
