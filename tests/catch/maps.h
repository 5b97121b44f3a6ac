#pragma once

#include "editor-core/catch/falling.h"
#include "editor-core/document/workspace.h"
#include "editor-core/editing/edits.h"

#include <catch2/catch.hpp>

namespace tactus::osu {

constexpr std::string_view steady120 = "0,500,4,1,0,100,1,0\n";

/// A catch map at CS 4 and AR 8, with the multiplier 1.4.
inline std::string mapText(std::string_view points, std::string_view objects = {},
                           std::string_view events = {}, std::string_view name = "Salad") {
    return fmt::format(
        "osu file format v14\n\n[General]\nAudioFilename: song.ogg\nMode: 2\n\n[Editor]\nGridSize: 16\n\n"
        "[Metadata]\nTitle:Song\nArtist:Band\nCreator:Me\nVersion:{}\nBeatmapID:7\n\n"
        "[Difficulty]\nCircleSize:4\nApproachRate:8\nSliderMultiplier:1.4\nSliderTickRate:1\n\n"
        "[Events]\n{}\n[TimingPoints]\n{}\n[HitObjects]\n{}",
        name, events, points, objects);
}

inline std::string fruitLines(std::initializer_list<std::pair<int, int>> timesAndXs) {
    std::string text;
    for (const auto& [time, x] : timesAndXs) text += fmt::format("{},192,{},1,0,0:0:0:0:\n", x, time);
    return text;
}

template <class T>
T must(Result<T> result) {
    if (!result) FAIL(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

inline std::unique_ptr<Map> readMap(std::string text) {
    return must(Map::fromBytes(std::move(text)));
}

inline PathPoint pointAt(double time, double x) {
    return {songTime(time), x};
}

inline std::vector<std::string> linesOf(const Map& map, LineRole role) {
    std::vector<std::string> lines;
    for (const Line& line : map.document().lines()) {
        if (map.roleOf(line.id) == role) lines.emplace_back(line.text());
    }
    return lines;
}

inline std::vector<double> startsIn(const Map& map) {
    std::vector<double> times;
    for (const TimedLine& line : map.objects().order()) times.push_back(line.time);
    return times;
}

inline std::vector<Falling> fallingOf(const Map& map, LineId owner) {
    std::vector<Falling> own =
        fallingIn(map, {songTime(map.objects()[owner].time), songTime(map.objects()[owner].endTime)});
    std::erase_if(own, [&](const Falling& object) { return object.owner != owner; });
    return own;
}

/// With line numbers for owners, so that two readings of one text compare equal.
inline std::vector<Falling> comparable(const Map& map, const Mods& mods = {}) {
    std::vector<Falling> all = allFalling(map, mods);
    for (Falling& object : all) object.owner = LineId(map.document().lineNumber(object.owner));
    return all;
}

inline bool showsWhatIsSaved(const Map& map, const Mods& mods = {}) {
    return comparable(map, mods) == comparable(*readMap(map.document().toBytes()), mods);
}

/// One map in a workspace.
class MapEditor {
public:
    explicit MapEditor(std::string text)
        : workspace(OpenFile{.chart = readMap(std::move(text)), .path = "map.osu"}) {}

    const Map& map() const { return dynamic_cast<const Map&>(workspace.chart()); }
    std::string text() const { return map().document().toBytes(); }
    std::vector<std::string> objects() const { return linesOf(map(), LineRole::Object); }
    std::vector<std::string> points() const { return linesOf(map(), LineRole::TimingPoint); }
    LineId object(int index) const { return std::next(map().objects().order().begin(), index)->id; }
    LineId point(int index) const { return std::next(map().timing().order().begin(), index)->id; }
    LineId selected() const { return *workspace.selection().begin(); }
    Selection all() const { return allEvents(map()); }

    void perform(Result<Edit> edit) { workspace.perform("Edit", must(std::move(edit))); }
    void set(std::string_view key, std::string_view value) {
        must(workspace.changeSetting("Set", key, value));
    }

    Workspace workspace;
};

using Lines = std::vector<std::string>;
using Times = std::vector<double>;

} // namespace tactus::osu
