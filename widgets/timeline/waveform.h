#pragma once

#include "audio/song.h"

class QImage;

namespace tactus {

/// Draws the song over the whole image, with time to the right. The first column shows the sound around
/// `firstFrame`.
void drawWaveform(QImage& image, const audio::Song& song, double firstFrame, double framesPerPixel);

} // namespace tactus
