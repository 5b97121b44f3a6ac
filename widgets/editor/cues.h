#pragma once

#include "audio/cue.h"
#include "widgets/editor/sample_bank.h"

namespace tactus {

// The player is given only the cues near the playhead, so an edit costs the same in any chart.
// The window can stall for the difference of these before a hitsound goes missing.
constexpr Seconds cuesAhead{12};
constexpr Seconds cuesRenewedAfter{2};

/// After whatever `cues` holds.
void addMetronome(const TempoMap& tempo, TimeSpan span, std::vector<audio::Cue>& cues);

/// The hitsounds, and metronome clicks if wanted, of the given spans: sorted, and each once.
std::vector<audio::Cue> cuesFor(const Chart& chart, SampleBank& samples, std::span<const TimeSpan> spans,
                                bool metronome);

} // namespace tactus
