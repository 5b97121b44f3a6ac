#include "audio/analysis/tempo/features.h"

#include "audio/analysis/tempo/fft.h"

#include <numeric>

namespace tactus::audio::tempo {
namespace {

// Spectra are taken at a quarter of the song's rate. What lies above comes from an envelope.
constexpr int decimation = 4;
constexpr int spectrumRate = sampleRate / decimation;
constexpr int riseWindow = 384;
constexpr int chromaWindow = 2048;
constexpr int chunkFrames = 4 * sampleRate;
constexpr int marginFrames = sampleRate / 10;
constexpr int framesPerAttack = sampleRate / attackRate;

// In bins of 31.25 Hz. The band after the last edge is the envelope's.
constexpr std::array bandEdges{1, 3, 5, 7, 9, 12, 15, 19, 24, 30, 38, 48, 60, 75, 94, 117, 144, 192};
constexpr int bandCount = std::ssize(bandEdges);
constexpr std::array<int, RegisterCount + 1> firstBandOf{0, 2, 6, 16, bandCount};
using Bands = std::array<float, bandCount>;

// Compares the loudness just after each moment with that just before it.
Curve attacksIn(const Curve& energy) {
    constexpr float inaudible = 1e-9F;
    const Curve usual = movingMean(energy, attackRate / 20);
    Curve attacks(energy.size());
    float after = 0;
    for (int at = countOf(energy) - 1; at >= 0; --at)
        attacks[at] = after += (energy[at] + inaudible - after) * (1.0F / 3);
    float before = 0;
    for (int at = 0; at < countOf(energy); ++at) {
        attacks[at] = std::max(0.0F, std::sqrt(attacks[at]) - std::sqrt(before)) /
                      std::sqrt(0.1F * std::abs(usual[at]) + before + 100 * inaudible);
        before += (energy[at] + inaudible - before) * (1.0F / 7);
    }
    return attacks;
}

// Of the difference between neighbours, which is a high-pass filter with next to no delay.
template <int Length>
float slopeEnergy(const float* samples) {
    std::array<float, 4> sums{};
    for (int at = 0; at < Length; at += 4) {
        for (int lane = 0; lane < 4; ++lane) {
            const float slope = samples[at + lane] - samples[at + lane - 1];
            sums[lane] += slope * slope;
        }
    }
    return (sums[0] + sums[1] + sums[2] + sums[3]) / Length;
}

class Listener {
public:
    Listener() {
        for (int bin = 0; bin <= chromaWindow / 2; ++bin) {
            const double hertz = static_cast<double>(bin) * spectrumRate / chromaWindow;
            if (hertz > 80 && hertz < 2000)
                m_pitchClasses.emplace_back(bin, nearest(12 * std::log2(hertz / 55)) % 12);
        }
    }

    void hear(const Song& song, Frame from, int frames) {
        read(song, from);
        for (int at = marginFrames; at < marginFrames + frames; at += framesPerAttack) {
            m_highEnergy.push_back(m_chunkEnergy[at / framesPerAttack]);
            m_middleEnergy.push_back(slopeEnergy<framesPerAttack / decimation>(&m_slow[at / decimation]));
        }
        // A rise spans three steps, so it is taken ahead of the moment that it stands for.
        constexpr int hop = sampleRate / riseRate;
        std::array<Bands, 3> earlier{bandsAt(marginFrames - 2 * hop), bandsAt(marginFrames - hop),
                                     bandsAt(marginFrames)};
        for (int step = 0; step * hop < frames; ++step) {
            const Bands bands = bandsAt(marginFrames + (step + 1) * hop);
            addRise(earlier[step % 3], bands);
            earlier[step % 3] = bands;
        }
        for (int at = 0; at < frames; at += static_cast<int>(sampleRate / chromaRate))
            addChroma(marginFrames + at);
    }

    Features finish() {
        m_features.attack = attacksIn(m_middleEnergy);
        m_features.highAttack = attacksIn(m_highEnergy);
        std::ranges::transform(m_features.attack, m_features.highAttack, m_features.attack.begin(),
                               std::plus());
        return std::move(m_features);
    }

private:
    void read(const Song& song, Frame from) {
        song.read(from - marginFrames, m_stereo);
        std::ranges::transform(m_stereo, m_mono.begin(),
                               [](StereoFrame frame) { return (frame.left + frame.right) / 2; });
        for (int at = 1; at < countOf(m_slow); ++at) {
            const float* x = &m_mono[at * decimation];
            m_slow[at] = (4 * x[0] + 3 * (x[-1] + x[1]) + 2 * (x[-2] + x[2]) + x[-3] + x[3]) / 16;
        }
        for (int at = 1; at < countOf(m_chunkEnergy); ++at)
            m_chunkEnergy[at] = slopeEnergy<framesPerAttack>(&m_mono[at * framesPerAttack]);
    }

    // The root of each band's amplitude: it follows loudness, and needs no reference level.
    Bands bandsAt(int frame) {
        const std::span<const float> power = m_riseSpectrum.around(&m_slow[frame / decimation]);
        Bands bands{};
        for (int band = 0; band + 1 < bandCount; ++band)
            bands[band] = std::reduce(&power[bandEdges[band]], &power[bandEdges[band + 1]]);
        constexpr int reach = 10;
        for (int step = -reach; step < reach; ++step) {
            bands.back() += m_chunkEnergy[frame / framesPerAttack + step] *
                            (reach - std::abs(static_cast<float>(step) + 0.5F)) / (4 * reach * reach);
        }
        for (float& band : bands) band = std::sqrt(std::sqrt(band));
        return bands;
    }

    void addRise(const Bands& before, const Bands& now) {
        Bands rises{};
        for (int band = 0; band < bandCount; ++band) rises[band] = std::max(0.0F, now[band] - before[band]);
        for (int part = 0; part < RegisterCount; ++part) {
            const auto mean = [&](const Bands& bands) {
                return std::reduce(bands.begin() + firstBandOf[part], bands.begin() + firstBandOf[part + 1]) /
                       static_cast<float>(firstBandOf[part + 1] - firstBandOf[part]);
            };
            m_features.rise[part].push_back(mean(rises));
            m_features.loudness[part].push_back(mean(now));
        }
        // A mean of roots is large only where nearly all bands rise, as they do for a snare but not a note.
        float roots = 0;
        for (int band = firstBandOf[Body]; band < firstBandOf[Air]; ++band) roots += std::sqrt(rises[band]);
        roots /= firstBandOf[Air] - firstBandOf[Body];
        m_features.noiseRise.push_back(roots * roots);
    }

    void addChroma(int frame) {
        const std::span<const float> power = m_chromaSpectrum.around(&m_slow[frame / decimation]);
        Chroma& chroma = m_features.chroma.emplace_back();
        for (const auto& [bin, pitchClass] : m_pitchClasses) {
            // Only peaks that stand clear are notes.
            if (power[bin] > std::max(power[bin - 1], 2 * (power[bin - 3] + power[bin + 3])) &&
                power[bin] >= power[bin + 1])
                chroma[pitchClass] += std::sqrt(power[bin]);
        }
    }

    std::vector<StereoFrame> m_stereo = std::vector<StereoFrame>(chunkFrames + 2 * marginFrames);
    Curve m_mono = Curve(m_stereo.size());
    Curve m_slow = Curve(m_stereo.size() / decimation);
    Curve m_chunkEnergy = Curve(m_stereo.size() / framesPerAttack);
    PowerSpectrum m_riseSpectrum{riseWindow};
    PowerSpectrum m_chromaSpectrum{chromaWindow};
    std::vector<std::pair<int, int>> m_pitchClasses; // by bin
    Curve m_middleEnergy;
    Curve m_highEnergy;
    Features m_features;
};

} // namespace

std::optional<Features> listen(const Song& song, Frame from, Frame to, const std::stop_token& stop) {
    Listener listener;
    for (Frame at = from; at < to; at += chunkFrames) {
        if (stop.stop_requested()) return std::nullopt;
        listener.hear(song, at, static_cast<int>(std::min<Frame>(chunkFrames, to - at)));
    }
    Features features = listener.finish();
    features.isFromStart = from == 0;
    return features;
}

Curve contrastOf(std::span<const float> rise, std::span<const float> loudness) {
    Curve contrast = movingMean(rise, riseRate / 6);
    Curve power(rise.size());
    for (int at = 0; at < countOf(rise); ++at) {
        contrast[at] = rise[at] - contrast[at];
        power[at] = contrast[at] * contrast[at];
    }
    // The floors keep the flutter of a held note, and the hiss between sounds, from passing for onsets.
    const auto faint = static_cast<float>(0.05 * meanOf(power) + 1e-7);
    const Curve usual = movingMean(power, 2 * riseRate);
    const Curve level = movingMean(loudness, riseRate / 2);
    for (int at = 0; at < countOf(rise); ++at)
        contrast[at] /= std::sqrt(usual[at] + faint + 0.001F * level[at] * level[at]);
    return contrast;
}

Curve onsetCurve(const Features& features) {
    constexpr std::array<float, RegisterCount> shares{0.25F, 0.3F, 0.45F, 0.3F};
    Curve onsets(features.noiseRise.size());
    for (int part = 0; part < RegisterCount; ++part) {
        const Curve contrast = contrastOf(features.rise[part], features.loudness[part]);
        for (int at = 0; at < countOf(onsets); ++at) onsets[at] += shares[part] * contrast[at];
    }
    return onsets;
}

} // namespace tactus::audio::tempo
