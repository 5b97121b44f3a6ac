#include "app/cli/map_reports.h"

#include "app/cli/input.h"
#include "editor-core/catch/falling.h"
#include "editor-core/catch/stars.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"

#include <cmath>

namespace tactus::cli {
namespace {

void noteFlaws(const OpenFile& file) {
    const osu::Map& map = *mapIn(file);
    constexpr std::size_t mostNotes = 10;
    std::size_t noted = 0;
    for (const Line& line : map.document().lines()) {
        if (noted == std::min(mostNotes, map.flawCount())) break;
        const osu::Flaw flaw = map.flawOf(line.id);
        if (flaw == osu::Flaw::None) continue;
        printNote(fmt::format("{}:{}: {}", file.path.string(), map.document().lineNumber(line.id),
                              osu::flawMessage(flaw, line.text())));
        ++noted;
    }
    if (map.flawCount() > noted) printNote(fmt::format("and {} more (see `check`)", map.flawCount() - noted));
}

/// The tempo that lasts longest up to the last object's end, which is the one that the game shows.
double mainBpm(const osu::Map& map) {
    const osu::TimingTable& timing = map.timing();
    const double end = map.objects().order().empty() ? (timing.reds().empty() ? 0 : timing.reds().back().time)
                                                     : map.objects().latest();
    std::map<double, double> durations;
    double bpm = timing.redAt(-osu::endOfTime).bpm();
    double longest = 0;
    for (const TimedLine& red : timing.reds()) {
        if (red.time > end || timing.redLineAt(red.time) != red.id) continue;
        const double start = red.id == timing.reds().front().id ? 0 : red.time;
        double& duration = durations[std::round(timing[red.id].beatLength() * 1000)];
        duration += std::min(timing.nextRedTime(red.time), end) - start;
        if (duration <= longest) continue;
        longest = duration;
        bpm = timing[red.id].bpm();
    }
    return std::round(bpm * 1e6) / 1e6;
}

Json objectCounts(const osu::Map& map) {
    Json counts = Json::object();
    if (map.playsAsCatch()) {
        using enum osu::FallingType;
        for (const auto type : {Fruit, Droplet, Tiny, Banana})
            counts[std::string(nameOf(type))] = map.objects().counts()[type];
        return counts;
    }
    const auto isNote = [&](const TimedLine& line) {
        return map.objects()[line.id].kind == osu::ObjectKind::Fruit;
    };
    const std::size_t notes = std::ranges::count_if(map.objects().order(), isNote);
    return {{"note", notes}, {"long", map.objects().order().size() - notes}};
}

} // namespace

Json mapInfo(const OpenFile& file, const osu::Mods& mods) {
    noteFlaws(file);
    const osu::Map& map = *mapIn(file);
    const osu::Header& header = map.header();
    const auto textOf = [&](osu::Key key) { return header[key].empty() ? Json() : Json(header[key]); };
    Json summary{{"kind", std::array{"catch", "taiko", "catch", "mania"}[std::size_t(header.mode)]},
                 {"mode", int(header.mode)},
                 {"format_version", header.version},
                 {"artist", textOf(osu::Key::Artist)},
                 {"title", textOf(osu::Key::Title)},
                 {"difficulty", textOf(osu::Key::Version)},
                 {"song", textOf(osu::Key::AudioFilename)},
                 {"bpm", mainBpm(map)},
                 {"counts", objectCounts(map)}};
    if (!map.playsAsCatch()) return summary;
    summary["circle_size"] = std::round(map.playfield(mods).circleSize * 1e4) / 1e4;
    summary["approach_rate"] = std::round(map.playfield(mods).approachRate * 1e4) / 1e4;
    summary["max_combo"] = map.objects().counts().combo();
    summary["stars"] = osu::starRating(map, mods);
    return summary;
}

Result<> printMapObjects(const OpenFile& file, const osu::Mods& mods, bool asJson) {
    const osu::Map& map = *mapIn(file);
    if (!map.playsAsCatch())
        return failure("{}: it is a {} map, and only catch and osu!standard maps have falling objects",
                       file.path.string(), map.header().mode == osu::Mode::Taiko ? "taiko" : "mania");
    noteFlaws(file);
    const char* separator = "";
    if (asJson) fmt::print("{{\"objects\":[");
    for (const osu::Falling& object : osu::allFalling(map, mods)) {
        const std::size_t line = map.document().lineNumber(object.owner);
        if (asJson) {
            fmt::print(R"({}{{"line":{},"time":{},"type":"{}","x":{},"hyper":{}}})",
                       std::exchange(separator, ","), line, object.mapTime, nameOf(object.type), object.x,
                       object.isHyper());
        } else {
            fmt::print("{}  line {:<6} {:<8} x={}{}\n", clockText({object.mapTime / 1000}), line,
                       nameOf(object.type), numberText(object.x, 3), object.isHyper() ? " hyperdash" : "");
        }
    }
    if (asJson) fmt::print("]}}\n");
    return {};
}

} // namespace tactus::cli
