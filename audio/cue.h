#pragma once

#include "audio/frames.h"
#include "audio/samples.h"

#include <memory>

namespace tactus::audio {

// Each has a volume of its own.
enum class Bus { Song, Hitsounds, Metronome };
constexpr std::size_t busCount = 3;

// A sample that starts when playback passes a frame of the song.
struct Cue {
    Frame frame = 0;
    std::shared_ptr<const Sample> sample;
    float gain = 1;
    Bus bus = Bus::Hitsounds;
};

// `start` is played and `end` is not.
struct Loop {
    Frame start = 0;
    Frame end = 0;

    bool operator==(const Loop&) const = default;
};

} // namespace tactus::audio
