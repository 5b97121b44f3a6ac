#pragma once

#include "audio/frames.h"
#include "audio/result.h"

#include <filesystem>
#include <memory>
#include <vector>

namespace tactus::audio {

// A short sound at 48 kHz.
struct Sample {
    std::vector<StereoFrame> frames;
};

enum class BuiltInSample {
    Hit,
    Accent,
    Whistle,
    Finish,
    Clap,
    Tick,
    Crit,
    Miss,
    Hurt,
    MetronomeBeat,
    MetronomeBar
};

// Synthesised on first use, then shared.
std::shared_ptr<const Sample> builtInSample(BuiltInSample which);

// Takes any format that a song may have, up to a minute long. Blocks.
Result<std::shared_ptr<const Sample>> loadSample(const std::filesystem::path& path);

} // namespace tactus::audio
