#include "audio/analysis/spectrum.h"

#include "audio/analysis/tempo/fft.h"

#include <bit>
#include <numeric>

namespace tactus::audio {
namespace {

// Bass needs a long window to tell notes apart, and all else a short one to tell attacks apart.
struct Resolution {
    int firstBand;
    int endBand;
    int windowSize;
    int columnsHeld;
};
constexpr int longestWindow = 4096;
constexpr std::array resolutions{Resolution{0, 44, longestWindow, 4},
                                 Resolution{44, SpectrumBlock::bandCount, 1024, 1}};

// Where each band starts, and the last one ends, in bins.
std::vector<float> bandEdges(int windowSize) {
    std::vector<float> edges(SpectrumBlock::bandCount + 1);
    for (int band = 0; band < std::ssize(edges); ++band) {
        const double hertz =
            SpectrumBlock::lowestHertz * std::pow(SpectrumBlock::highestHertz / SpectrumBlock::lowestHertz,
                                                  double(band) / SpectrumBlock::bandCount);
        edges[band] = float(hertz * windowSize / sampleRate);
    }
    return edges;
}

float powerBetween(std::span<const float> bins, float from, float to) {
    const float width = to - from;
    if (width < 2) return tempo::valueAt(bins, std::midpoint(from, to)) * width;
    const auto inside =
        bins.subspan(std::size_t(std::ceil(from)), std::size_t(std::ceil(to) - std::ceil(from)));
    return std::reduce(inside.begin(), inside.end()) * width / float(inside.size());
}

std::uint8_t loudnessOf(float power) {
    constexpr float quietestDecibels = -82;
    constexpr float range = 60;
    const float decibels = 10 * std::log10(power + 1e-12F);
    return std::uint8_t(255 * std::clamp((decibels - quietestDecibels) / range, 0.0F, 1.0F));
}

} // namespace

SpectrumBlock::SpectrumBlock(const Song& song, std::int64_t index) {
    std::vector<StereoFrame> frames(length + longestWindow);
    song.read(index * length - longestWindow / 2, frames);
    std::vector<float> mono(frames.size());
    std::ranges::transform(frames, mono.begin(),
                           [](StereoFrame frame) { return (frame.left + frame.right) / 2; });

    std::vector<Column> columns(columnCount);
    for (const Resolution& resolution : resolutions) {
        tempo::PowerSpectrum spectrum(resolution.windowSize);
        const std::vector<float> edges = bandEdges(resolution.windowSize);
        for (int first = 0; first < columnCount; first += resolution.columnsHeld) {
            const auto bins =
                spectrum.around(&mono[longestWindow / 2 + first * hop + resolution.columnsHeld * hop / 2]);
            for (int band = resolution.firstBand; band < resolution.endBand; ++band) {
                const std::uint8_t loudness = loudnessOf(powerBetween(bins, edges[band], edges[band + 1]));
                for (Column& column : std::span(columns).subspan(first, resolution.columnsHeld))
                    column[band] = loudness;
            }
        }
    }

    m_levels.push_back(std::move(columns));
    while (m_levels.back().size() > 1) {
        const std::vector<Column>& finer = m_levels.back();
        std::vector<Column> coarser(finer.size() / 2);
        for (std::size_t i = 0; i < coarser.size(); ++i) {
            std::ranges::transform(finer[2 * i], finer[2 * i + 1], coarser[i].begin(),
                                   [](std::uint8_t a, std::uint8_t b) { return std::midpoint(a, b); });
        }
        m_levels.push_back(std::move(coarser));
    }
}

const SpectrumBlock::Column& SpectrumBlock::columnAt(Frame frame, double width) const {
    const auto level = std::bit_width(unsigned(std::clamp(width / hop, 1.0, double(columnCount)))) - 1;
    return m_levels[level][std::size_t(frame / hop) >> level];
}

} // namespace tactus::audio
