#include "editor-core/editing/edits.h"

#include "editor-core/timing/grid.h"

#include <cmath>

namespace tactus {
namespace {

// Wide enough for a file that stores whole milliseconds.
constexpr Seconds sameTick{0.001};

Selection eventsFrom(const Chart& chart, Beat from, Seconds before = allTime.end) {
    return Selection(chart.eventsIn({chart.tempo().secondsAt(from) - sameTick, before - sameTick}));
}

/// Moves every event and bookmark from `from` on.
void shiftFrom(Transaction& transaction, Beat from, Beats distance) {
    const Chart& chart = transaction.chart();
    transaction.apply(chart.move(
        eventsFrom(chart, from), [&](Beat start) { return start + distance; }, 0));

    std::vector<Beat> bookmarks = chart.bookmarks();
    std::erase_if(bookmarks, [&](Beat mark) { return from + distance <= mark && mark < from; });
    for (Beat& mark : bookmarks) {
        if (mark >= from) mark = mark + distance;
    }
    if (bookmarks != chart.bookmarks()) transaction.apply(chart.setBookmarks(std::move(bookmarks)));
}

BeatSpan coverOf(const Chart& chart, const Selection& events, Beat BeatSpan::*last) {
    const Beat first = chart.spanOf(*events.begin()).start;
    BeatSpan cover{first, first};
    for (const LineId event : events) {
        const BeatSpan span = chart.spanOf(event);
        cover = {std::min(cover.start, span.start), std::max(cover.end, span.*last)};
    }
    return cover;
}

} // namespace

Selection allEvents(const Chart& chart) {
    return Selection(chart.eventsIn(allTime));
}

BeatSpan startsOf(const Chart& chart, const Selection& events) {
    return coverOf(chart, events, &BeatSpan::start);
}

BeatSpan extentOf(const Chart& chart, const Selection& events) {
    return coverOf(chart, events, &BeatSpan::end);
}

std::optional<Seconds> lastEventEnd(const Chart& chart) {
    const std::optional<TimeSpan> extent = chart.extent();
    if (!extent) return std::nullopt;
    return chart.tempo().secondsAt(
        extentOf(chart, Selection(chart.eventsIn({extent->end, extent->end}))).end);
}

std::set<std::string> sampleFilesOf(const Chart& chart) {
    std::set<std::string> samples;
    for (Sound& sound : chart.soundsIn(allTime)) samples.insert(std::move(sound.sample));
    std::set<std::string> names;
    for (const std::string& sample : samples)
        std::ranges::move(chart.filesForSample(sample), std::inserter(names, names.end()));
    return names;
}

Seconds firstTick(const TempoMap& tempo, int divisor) {
    const Seconds nearest = snap(tempo, {}, divisor);
    return nearest + instant >= Seconds{} ? nearest : step(tempo, nearest, divisor, 1);
}

Edit moveBy(const Chart& chart, const Selection& events, Beats distance, int divisor, double across) {
    if (events.empty()) return {};
    if (distance.count < 0) {
        const Beats room = startsOf(chart, events).start - chart.tempo().beatAt(Seconds{} - instant);
        distance = std::max(distance, Beats{-std::max(0.0, std::floor(room.count * divisor) / divisor)});
    }
    return chart.move(
        events, [&](Beat start) { return start + distance; }, across);
}

Edit resnap(const Chart& chart, const Selection& events, int divisor) {
    const TempoMap& tempo = chart.tempo();
    const Seconds earliest = firstTick(tempo, divisor);
    const auto nearest = [&](Beat start) {
        return tempo.beatAt(std::max(earliest, snap(tempo, tempo.secondsAt(start), divisor)));
    };
    return chart.move(events, nearest, 0);
}

Result<Edit> duplicate(const Chart& chart, const Selection& events) {
    if (events.empty()) return Edit{};
    constexpr double slack = 0.01;
    const Beat first = startsOf(chart, events).start;
    double distance = 1;
    for (const LineId event : events) {
        const double end = (chart.spanOf(event).end - first).count;
        distance = std::max(distance, std::floor(chart.endsWithHit(event) ? end + slack : end - slack) + 1);
    }
    return chart.paste(chart.copy(events), first + Beats{distance});
}

void insertBeats(Transaction& transaction, BeatSpan span) {
    shiftFrom(transaction, span.start, span.length());
}

void removeBeats(Transaction& transaction, BeatSpan span) {
    const Chart& chart = transaction.chart();
    transaction.apply(
        chart.remove(eventsFrom(chart, span.start, chart.tempo().secondsAt(span.end) - instant)));
    shiftFrom(transaction, span.end, span.start - span.end);
}

Edit addBookmark(const Chart& chart, Beat at) {
    std::vector<Beat> bookmarks = chart.bookmarks();
    bookmarks.push_back(at);
    return chart.setBookmarks(std::move(bookmarks));
}

Edit removeNearestBookmark(const Chart& chart, Beat at) {
    std::vector<Beat> bookmarks = chart.bookmarks();
    if (bookmarks.empty()) return {};
    bookmarks.erase(
        std::ranges::min_element(bookmarks, {}, [&](Beat mark) { return std::abs((mark - at).count); }));
    return chart.setBookmarks(std::move(bookmarks));
}

} // namespace tactus
