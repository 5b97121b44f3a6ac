#include "widgets/editor/listener.h"

namespace tactus {

void Listener::listen(std::shared_ptr<const audio::Song> song, audio::SongSpan span, Answer answer) {
    stop();
    if (m_job.isRunning()) {
        m_next = [this, song, span, answer] { listen(song, span, answer); };
        return;
    }
    m_stop = {};
    m_job.start([song = std::move(song), span,
                 token = m_stop.get_token()] { return audio::findTiming(*song, span, token); },
                [this, answer = std::move(answer)](std::optional<audio::Timing> heard) {
                    if (m_next)
                        std::exchange(m_next, {})();
                    else if (!m_stop.stop_requested())
                        answer(std::move(heard));
                });
}

void Listener::stop() {
    m_stop.request_stop();
    m_next = {};
}

std::vector<TempoSection> gridOf(std::span<const audio::TempoSection> heard, int beatsPerBar) {
    std::vector<TempoSection> grid;
    for (std::size_t i = 0; i < heard.size(); ++i) {
        TempoSection section{
            .start = {heard[i].time}, .beatLength = {60 / heard[i].bpm}, .meter = beatsPerBar};
        grid.push_back(section);
        if (heard[i].beatInBar == 0) continue;
        section.start = section.start + section.beatLength * (beatsPerBar - heard[i].beatInBar);
        // Where the next section comes within this bar or the next, that one sets the bars right.
        if (i + 1 == heard.size() ||
            (section.start + section.beatLength * beatsPerBar).value < heard[i + 1].time)
            grid.push_back(section);
    }
    return grid;
}

} // namespace tactus
