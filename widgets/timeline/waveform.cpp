#include "widgets/timeline/waveform.h"

#include "widgets/look/theme.h"

#include <QImage>

namespace tactus {
namespace {

/// A quiet song fills the band too, once its loudest moment is known.
float gainFor(const audio::Song& song) {
    if (song.state() != audio::Song::State::Ready) return 1;
    audio::Level whole;
    song.levels(0, double(song.length()), {&whole, 1});
    return 1 / std::max({whole.high, -whole.low, 0.1F});
}

} // namespace

void drawWaveform(QImage& image, const audio::Song& song, double firstFrame, double framesPerPixel) {
    const int length = image.width();
    const int thickness = image.height();
    // A pixel shows the sound around its own time, as a grid line is drawn on the nearest pixel.
    std::vector<audio::Level> levels(length);
    song.levels(firstFrame - framesPerPixel / 2, framesPerPixel, levels);

    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const auto acrossOf = [&, gain = gainFor(song)](float value) {
        return std::clamp(int(float(thickness) * (0.5F - 0.47F * gain * value)), 0, thickness - 1);
    };
    for (int along = 0; along < length; ++along) {
        const auto stroke = [&](float high, float low, QRgb shade) {
            for (int across = acrossOf(high); across <= acrossOf(low); ++across)
                pixels[across * length + along] = shade;
        };
        const audio::Level& level = levels[along];
        const double frame = firstFrame + along * framesPerPixel;
        if (frame < 0 || frame > double(song.length())) continue;
        stroke(level.high, level.low, colour::waveformPeak);
        stroke(std::min(level.rms, level.high), std::max(-level.rms, level.low), colour::waveformBody);
    }
}

} // namespace tactus
