#include "widgets/timeline/sound_band.h"

#include "widgets/editor/editor.h"
#include "widgets/editor/song_analysis.h"
#include "widgets/timeline/waveform.h"
#include "widgets/timing/grid_tool.h"

namespace tactus {

using Look = SongAnalysis::Look;

SoundBand::SoundBand(const Editor& editor, std::function<void()> repaint)
    : m_editor(editor), m_spectrogram([this, repaint = std::move(repaint)] {
          m_spectrumTiles.forget();
          repaint();
      }) {}

void SoundBand::layOut(Viewport& viewport) const {
    const SongAnalysis& analysis = m_editor.analysis();
    const int whole = viewport.whole().size();
    const int usual =
        std::clamp(whole / (viewport.isHorizontal() ? 5 : 9), viewport.px(56), viewport.px(190));
    const bool isTiming = isTimingByHand(m_editor);
    const double growth = isTiming || analysis.look() == Look::Both ? 1.8
                          : analysis.look() == Look::Spectrogram    ? 1.3
                                                                    : 1;
    viewport.waveform = {viewport.ruler.to, viewport.ruler.to + int(usual * growth)};
    viewport.field = {viewport.waveform.to + (isTiming || analysis.showsOnsets() ? 3 * viewport.px(11) : 0),
                      whole};
}

void SoundBand::forget() {
    m_waveformTiles.forget();
    m_spectrumTiles.forget();
}

void SoundBand::paint(Canvas& canvas, const Viewport& viewport) {
    const std::shared_ptr<const audio::Song> song = m_editor.transport().song();
    const Band whole = viewport.waveform;
    canvas.fill(viewport.rect(Band{song ? whole.to : whole.from, viewport.field.from}), colour::waveformBack);
    if (!song) return;
    const Look look = m_editor.analysis().look();
    const int split = whole.from + (look == Look::Waveform ? whole.size()
                                    : look == Look::Both   ? whole.size() / 3
                                                           : 0);
    const double framesPerPixel = audio::sampleRate / viewport.pixelsPerSecond;
    m_waveformTiles.paint(canvas, viewport, {whole.from, split}, [&](QImage& tile, std::int64_t first) {
        drawWaveform(tile, *song, double(first) * framesPerPixel, framesPerPixel);
    });
    if (look == Look::Waveform) return;
    m_spectrogram.prepare(song, viewport.visible(viewport.gutter));
    m_spectrumTiles.paint(canvas, viewport, {split, whole.to}, [&](QImage& tile, std::int64_t first) {
        m_spectrogram.draw(tile, double(first) * framesPerPixel, framesPerPixel);
    });
}

void SoundBand::paintOnsets(Canvas& canvas, const Viewport& viewport) const {
    const int thickness = (viewport.field.from - viewport.waveform.to) / 3;
    if (thickness == 0) return;
    struct Row {
        audio::Band band;
        QRgb tint;
        std::string_view name;
    };
    const SongAnalysis& analysis = m_editor.analysis();
    const TimeSpan visible = viewport.visible(1);
    const int width = std::max(1, canvas.px(1));
    int from = viewport.waveform.to;
    for (const Row& row : {Row{audio::Band::High, 0xff7fdcff, "H"}, Row{audio::Band::Middle, 0xffb6e36b, "M"},
                           Row{audio::Band::Low, 0xffffa45c, "L"}}) {
        const bool isUsed = analysis.snapsTo(row.band);
        std::span<const audio::Onset> onsets = analysis.onsetsIn(row.band, visible);
        while (!onsets.empty()) {
            // The strongest stands for all that would overlap it.
            const double cell = viewport.durationOf(4 * width).value;
            const auto next = std::ranges::upper_bound(onsets.subspan(1),
                                                       (std::floor(onsets.front().time / cell) + 1) * cell,
                                                       {}, &audio::Onset::time);
            const auto strongest =
                std::ranges::max_element(onsets.begin(), next, {}, &audio::Onset::strength);
            const double strength = std::min(1.0, 1.3 * strongest->strength);
            const int along = viewport.along({strongest->time});
            const int inset = int(thickness * (0.38 - 0.3 * strength));
            canvas.fill(
                viewport.rect(along - width, along + width + 1, {from + inset, from + thickness - inset}),
                blended(colour::waveformBack, row.tint, (isUsed ? 1 : 0.35) * (0.3 + 0.7 * strength)));
            onsets = {next, onsets.end()};
        }
        canvas.fill(
            viewport.rect(viewport.length() - canvas.px(15), viewport.length(), {from, from + thickness}),
            colour::waveformBack);
        canvas.draw(canvas.label(row.name, row.tint, TextStyle::Small),
                    viewport.point(viewport.length() - canvas.px(8), from + thickness / 2));
        from += thickness;
    }
}

} // namespace tactus
