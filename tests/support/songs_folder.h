#pragma once

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <fstream>

namespace tactus {

struct MapAbout {
    std::string title = "T";
    std::string version = "Rain";
    int mode = 2;
    std::string artist = "A";
    std::string creator = "C";
    std::string tags;
    /// As lines of the map.
    std::string objects;
};

/// At 120 BPM from map time 0.
inline std::string mapAbout(const MapAbout& map) {
    return fmt::format(
        "osu file format v14\n\n[General]\nAudioFilename: song.wav\nMode: {}\n\n[Editor]\nBookmarks: 1\n\n"
        "[Metadata]\nTitle:{}\nArtist:{}\nCreator:{}\nVersion:{}\nTags:{}\n\n[Difficulty]\nCircleSize:5\n"
        "ApproachRate:8\n\n[Events]\n0,0,\"bg.jpg\",0,0\n\n[TimingPoints]\n0,500,4,1,1,100,1,0\n\n["
        "HitObjects]\n{}",
        map.mode, map.title, map.artist, map.creator, map.version, map.tags, map.objects);
}

/// Sets of four difficulties, as osu! keeps them. Set 7 has the title "Song 7" after two words.
inline void writeSongsFolder(const std::filesystem::path& folder, int sets) {
    constexpr std::array words{"Amber",  "Night", "River", "Signal",  "Paper", "Comet",
                               "Winter", "Glass", "Echo",  "Orchard", "Neon"};
    constexpr std::array versions{"Cup", "Salad", "Platter", "Rain"};
    for (int set = 0; set < sets; ++set) {
        MapAbout map{.title = fmt::format("{} {} Song {}", words[set % 11], words[set / 11 % 11], set),
                     .artist = fmt::format("The {}s", words[set / 7 % 11]),
                     .creator = fmt::format("Mapper{}", set % 300)};
        for (int tag = 0; tag < 30; ++tag) map.tags += fmt::format("tag{} ", (set * 31 + tag * 977) % 4000);
        const std::filesystem::path home = folder / fmt::format("{} {} - {}", set, map.artist, map.title);
        std::filesystem::create_directories(home);
        for (const char* const version : versions) {
            for (int i = 0; i < 50; ++i) map.objects += fmt::format("256,192,{},1,0\n", map.objects.size());
            map.version = version;
            std::ofstream(home / fmt::format("{} [{}].osu", map.title, version)) << mapAbout(map);
        }
    }
}

} // namespace tactus
