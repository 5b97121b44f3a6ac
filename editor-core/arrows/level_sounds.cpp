#include "editor-core/arrows/courses/placing.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/patterns/blocks.h"

namespace tactus::arrows {

std::vector<Sound> Level::soundsIn(TimeSpan span) const {
    std::vector<Sound> sounds;
    const auto add = [&](double beat, Sound::Voice voice) {
        if (span.contains(timeOf(beat))) sounds.push_back({.time = timeOf(beat), .voice = voice});
    };
    const double first = writtenBeatAt(span.start - instant);
    const double last = writtenBeatAt(span.end + instant);
    for (const TimedLine& line : between(m_events, first - latestCatch.count, last)) {
        const Event& arrow = event(line.id);
        if (arrow.kind != EventKind::Arrow || arrow.hasUnknownName() || courses::courseOver(*this, arrow))
            continue;
        const Catches catches = catchesOf(arrow.type);
        add(arrow.beat + catches.first.count, Sound::Voice::Hit);
        if (catches.second) add(arrow.beat + catches.second->count, Sound::Voice::Accent);
    }
    for (const BlockArrow& picked : blockArrowsIn(*this, first, last)) {
        if (!courses::courseOver(*this, picked.arrow)) add(picked.arrow.beat, Sound::Voice::Hit);
    }
    return sounds;
}

} // namespace tactus::arrows
