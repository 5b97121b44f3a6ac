#pragma once

#include "audio/cue.h"
#include "audio/song.h"

#include <optional>

namespace tactus::audio {

// What is played and how fast. It holds only a loop whose end is still ahead.
struct Course {
    std::shared_ptr<const Song> song;
    double rate = 1;
    std::optional<Loop> loop;

    bool operator==(const Course&) const = default;
    bool needsStretching() const { return song && rate != 1; }

    // Reads the song with its loop unrolled: frames past the loop's end are its later passes.
    void read(Frame from, std::span<StereoFrame> out) const noexcept;
};

} // namespace tactus::audio
