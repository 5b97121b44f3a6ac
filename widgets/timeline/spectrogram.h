#pragma once

#include "audio/analysis/spectrum.h"
#include "editor-core/timing/units.h"
#include "widgets/editor/background_job.h"

class QImage;

namespace tactus {

/// A song's spectrogram, worked out on a worker as far as it is looked at.
class Spectrogram {
public:
    explicit Spectrogram(std::function<void()> onProgress) : m_onProgress(std::move(onProgress)) {}

    /// Starts on what is missing in and around `span`. Call it again after each progress.
    void prepare(const std::shared_ptr<const audio::Song>& song, TimeSpan span);
    /// Like `drawWaveform`, with the high notes on top. What is missing stays as it is.
    void draw(QImage& image, double firstFrame, double framesPerPixel) const;

private:
    const audio::SpectrumBlock::Column* columnAt(double frame, double width) const;

    std::function<void()> m_onProgress;
    std::weak_ptr<const audio::Song> m_song;
    std::vector<std::optional<audio::SpectrumBlock>> m_blocks;
    BackgroundJob m_job;
};

} // namespace tactus
