#pragma once

#include "tools/timing-trial/songs/kit.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace tactus::trial {

enum class Tempo { Steady, Steps, Drift };

struct GeneratedSong {
    Samples samples;
    std::vector<double> beats; // in seconds, from the first downbeat on
    int beatsPerBar = 4;
    std::string_view style;
};

// A tempo from 70 to 240 BPM, a style that is played at that tempo, its sounds and its form, all from
// the seed. Its length is drawn too, from one to two minutes, unless one is given.
GeneratedSong generateSong(std::uint64_t seed, Tempo tempo, double seconds = 0);

// As 16-bit WAV, or as MP3 if the path ends so; both channels alike. Another rate changes the speed.
void writeSong(const std::filesystem::path& path, std::span<const float> samples, int rate = 48000);

} // namespace tactus::trial
