#include "app/cli/level_reports.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/arrows/patterns/library.h"
#include "editor-core/document/rating.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::cli {
namespace {

using namespace arrows;

Result<const Level*> playableLevel(const OpenFile& file) {
    const auto& level = dynamic_cast<const Level&>(*file.chart);
    constexpr int mostNotes = 10;
    int unreadable = 0;
    for (const Line& line : level.document().lines()) {
        const bool isUnreadable = level.roleOf(line.id) == LineRole::Unreadable;
        if (!(isUnreadable || level.event(line.id).hasUnknownName()) || ++unreadable > mostNotes) continue;
        printNote(fmt::format(
            "{}:{}: {} (see `check`): {}", file.path.string(), level.document().lineNumber(line.id),
            isUnreadable ? "left out, as it cannot be read" : "the game does not know a name here",
            excerpt(line.text())));
    }
    if (unreadable > mostNotes) printNote(fmt::format("and {} more", unreadable - mostNotes));
    std::ranges::for_each(level.patterns().troubles(), printNote);
    std::ranges::for_each(level.challengeTable().troubles(), printNote);
    if (!level.header().writtenBpm)
        return failure("{}: it has no readable \"# BPM:\" line, so its events have no times",
                       file.path.string());
    return &level;
}

struct ShownEvent {
    Seconds time;
    LineId id;
    Event event;
};

Json objectOf(const Level& level, const ShownEvent& shown) {
    const auto& [time, id, event] = shown;
    Json object{
        {"line", level.document().lineNumber(id)}, {"time", jsonTime(time)}, {"type", nameOf(event.kind)}};
    if (event.kind == EventKind::Challenge) {
        object["name"] = event.challenge->name;
        if (level.challengeOf(event)->certainty != Challenge::Certainty::Unknown)
            object["end"] = jsonTime(time + level.durationOf(event));
        return object;
    }
    if (event.kind == EventKind::Pattern) {
        object["name"] = nameOf(event.patternType);
        object["end"] = jsonTime(level.timeOf(event.beat + event.length));
        const Pick pick = pickOf(level, event);
        object["pattern"] = pick.pattern() != nullptr ? Json(pick.pattern()->name) : Json();
        object["candidates"] = pick.candidates.size();
        object["stand_in"] = pick.isStandIn;
    } else {
        object["direction"] = nameOf(event.direction);
        object["name"] = nameOf(event.type);
        if (const auto second = catchesOf(event.type).second)
            object["end"] = jsonTime(level.timeOf(event.beat + second->count));
    }
    object["speed"] = event.speed;
    return object;
}

/// One line of bars, from the song's start to the last event.
std::string strainBars(const Rating& rating) {
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    constexpr std::size_t widest = 64;
    const std::size_t width = std::min(widest, rating.strains.size());
    const float highest = rating.highestIn({rating.start, rating.end()});
    const Seconds each = (rating.end() - rating.start) * (1 / double(width));
    std::string line;
    for (std::size_t i = 0; i < width; ++i) {
        const Seconds start = rating.start + each * double(i);
        line +=
            bars.at(std::lround(rating.highestIn({start + instant, start + each - instant}) / highest * 7));
    }
    return line;
}

Json strainReport(const Rating& rating, bool asJson) {
    if (rating.strains.empty()) return {};
    const auto peak = std::ranges::max_element(rating.strains);
    const auto rounded = [](float strain) { return std::round(double(strain) * 1000) / 1000; };
    Json report{{"peak", rounded(*peak)},
                {"peak_time", jsonTime(rating.start + rating.step * double(peak - rating.strains.begin()))}};
    if (asJson) {
        report["step"] = jsonTime(rating.step);
        for (const float strain : rating.strains) report["values"].push_back(rounded(strain));
    } else {
        report["graph"] = strainBars(rating);
    }
    return report;
}

} // namespace

Result<Json> levelInfo(const OpenFile& file, bool asJson) {
    return playableLevel(file).map([&](const Level* level) {
        const Rating rating = level->rating({});
        const Header& header = level->header();
        const std::optional<TimeSpan> extent = level->extent();
        return Json{{"kind", "arrows"},
                    {"bpm", header.bpm()},
                    {"directions", header.directions},
                    {"song", header.song.empty() ? Json() : Json(header.song)},
                    {"grid_start", jsonTime(header.gridStart)},
                    {"first_event", extent ? Json(jsonTime(extent->start)) : Json()},
                    {"last_event", extent ? Json(jsonTime(extent->end)) : Json()},
                    {"counts",
                     {{"arrow", level->countOf(EventKind::Arrow)},
                      {"obstacle", level->countOf(EventKind::Challenge)},
                      {"pattern", level->countOf(EventKind::Pattern)}}},
                    {"difficulty", rating.value},
                    {"strain", strainReport(rating, asJson)}};
    });
}

Result<> listLevelObjects(const OpenFile& file, const std::function<void(const Json&)>& take) {
    return playableLevel(file).map([&](const Level* level) {
        std::vector<ShownEvent> shown;
        for (const TimedLine& line : level->events()) {
            const Event& event = level->event(line.id);
            // The game spawns an arrow with an unknown direction, but nothing for other unknown names.
            const bool spawns =
                event.kind == EventKind::Arrow ? event.type != ArrowType::Unknown : !event.hasUnknownName();
            if (spawns)
                shown.push_back(
                    {level->timeOf(event.beat + catchesOf(event.type).first.count), line.id, event});
            for (const Event& arrow : arrowsOf(*level, event))
                shown.push_back({level->timeOf(arrow.beat), line.id, arrow});
        }
        std::ranges::stable_sort(shown, {}, [](const auto& object) { return jsonTime(object.time); });
        for (const ShownEvent& object : shown) take(objectOf(*level, object));
    });
}

Result<std::shared_ptr<const PresetShelf>> presetsFor(const Options& options) {
    auto shelf = std::make_shared<PresetShelf>(userPresetFolder());
    std::ranges::for_each(shelf->troubles(), printNote);
    if (options.preset.empty()) return shelf;
    return shelf->impose(options.preset).map([&] { return shelf; });
}

} // namespace tactus::cli
