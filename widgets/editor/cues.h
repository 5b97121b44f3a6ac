#pragma once

#include "audio/cue.h"
#include "widgets/editor/sample_bank.h"

namespace tactus {

/// The hitsounds, and metronome clicks if wanted, of the given spans: sorted, and each once.
std::vector<audio::Cue> cuesFor(const Chart& chart, SampleBank& samples, std::span<const TimeSpan> spans,
                                bool metronome);

} // namespace tactus
