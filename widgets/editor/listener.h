#pragma once

#include "audio/analysis/timing.h"
#include "editor-core/timing/tempo_map.h"
#include "widgets/editor/background_job.h"

namespace tactus {

/// Runs `findTiming` on a worker. Only the latest request is answered.
class Listener {
public:
    /// Gets nothing if the song fails to load.
    using Answer = std::function<void(std::optional<audio::Timing>)>;

    ~Listener() { m_stop.request_stop(); }

    void listen(std::shared_ptr<const audio::Song> song, audio::SongSpan span, Answer answer);
    void stop();
    bool isListening() const { return m_next || (m_job.isRunning() && !m_stop.stop_requested()); }

private:
    std::stop_source m_stop;
    std::function<void()> m_next;
    BackgroundJob m_job;
};

/// A section of a grid starts a bar, so where the tempo changes within one, another starts on the next
/// downbeat.
std::vector<TempoSection> gridOf(std::span<const audio::TempoSection> heard, int beatsPerBar);

} // namespace tactus
