#pragma once

#include "widgets/timeline/spectrogram.h"
#include "widgets/timeline/tiles.h"

namespace tactus {

class Editor;

/// The song on the timeline: its waveform or spectrogram in the viewport's waveform band, and its onsets
/// between that and the field.
class SoundBand {
public:
    SoundBand(const Editor& editor, std::function<void()> repaint);

    /// Sets the viewport's waveform band and field, after its ruler.
    void layOut(Viewport& viewport) const;
    void paint(Canvas& canvas, const Viewport& viewport);
    /// They go over the grid.
    void paintOnsets(Canvas& canvas, const Viewport& viewport) const;
    /// For when the song's samples have changed.
    void forget();

private:
    const Editor& m_editor;
    Tiles m_waveformTiles;
    Tiles m_spectrumTiles;
    Spectrogram m_spectrogram;
};

} // namespace tactus
