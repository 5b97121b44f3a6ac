#pragma once

#include "audio/mixer.h"
#include "audio/song.h"

#include <QDir>
#include <QTemporaryDir>

#include <sndfile.h>

#include <functional>

namespace tactus::audio::testing {

constexpr int wav16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int wav24 = SF_FORMAT_WAV | SF_FORMAT_PCM_24;
constexpr int wavFloat = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
constexpr int opus = SF_FORMAT_OGG | SF_FORMAT_OPUS;
constexpr int mp3 = SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III; // variable bit rate, with a LAME header

using Signal = std::function<float(Frame frame, int channel)>;

struct Recording {
    int format = wav16;
    int rate = sampleRate;
    int channels = 2;
    double seconds = 1;
    Signal signal;
};

// A smooth pulse, narrow enough to time and wide enough to survive any encoder.
Signal clickAt(Frame frame);
// Whole 16-bit values that differ from frame to frame, so a shifted copy never matches.
float noiseAt(Frame frame, int channel);

// A temporary folder whose name is not ASCII.
class SoundFolder {
public:
    std::filesystem::path pathOf(const std::string& name) const;
    std::filesystem::path record(const std::string& name, const Recording& recording) const;
    std::filesystem::path write(const std::string& name, const std::string& bytes) const;

private:
    QTemporaryDir m_folder{QDir::tempPath() + QString::fromUtf8("/曲 é-XXXXXX")};
};

std::string bytesOf(const std::filesystem::path& path);
std::shared_ptr<Song> loadWhole(const std::filesystem::path& path);
std::vector<StereoFrame> framesOf(const Song& song, Frame from, Frame count);
Frame loudestFrame(std::span<const StereoFrame> frames);
float largestDifference(std::span<const StereoFrame> first, std::span<const StereoFrame> second);

// In buffers of an awkward size, so that no edge falls on a round number.
std::vector<StereoFrame> render(Mixer& mixer, Frame count);

// Returns once another thread has made the condition true; the test's time limit is the only one.
void waitUntil(const std::function<bool()>& condition);

} // namespace tactus::audio::testing
