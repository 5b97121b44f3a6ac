#pragma once

#include "tests/window/driver.h"
#include "widgets/catch/map_view.h"

namespace tactus {

/// The window's driver, with a map's playfield.
class MapDriver : public Driver {
public:
    /// 120 BPM from map time 0, so a beat is 500 ms.
    static std::string mapText(const std::string& objects, const std::string& version = "Rain") {
        return "osu file format v14\n\n[General]\nAudioFilename: song.wav\nMode: "
               "2\n\n[Metadata]\nTitle:T\nArtist:A\nCreator:C\nVersion:" +
               version +
               "\n\n[Difficulty]\nCircleSize:4\nApproachRate:8\nSliderMultiplier:1.4\nSliderTickRate:1\n\n"
               "[TimingPoints]\n0,500,4,1,1,100,1,0\n\n[HitObjects]\n" +
               objects;
    }

    void openObjects(const std::string& objects) {
        folder.writeClicks("song.wav", 20, {});
        open("A - T (C) [Rain].osu", mapText(objects));
        showBeat(2);
    }

    const osu::Map& map() { return osu::mapOf(editor()); }
    osu::MapView& view() { return osu::mapViewOf(editor()); }
    std::string objects() { return text().substr(text().find('\n', text().find("[HitObjects]")) + 1); }
    QPoint at(double beat, double x) {
        return pointAt(beat, view().scaleOf(timeline().viewport()).across(x));
    }

    /// Shows about eight beats around that one.
    void showBeat(double beat) {
        settle();
        timeline().fit(editor().tempo().secondsOf({{beat - 4}, {beat + 4}}));
    }

    /// The map time and x of each fruit, or of each thing of another type.
    std::vector<std::pair<int, int>> falling(osu::FallingType type = osu::FallingType::Fruit) {
        std::vector<std::pair<int, int>> found;
        for (const osu::Falling& object : osu::allFalling(map())) {
            if (object.type == type) found.emplace_back(std::lround(object.mapTime), std::lround(object.x));
        }
        return found;
    }
};

} // namespace tactus
