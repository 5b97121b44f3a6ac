#include "audio/decoding/formats.h"

#include <sndfile.hh>

#include <algorithm>
#include <array>
#include <mutex>
#include <vector>

namespace tactus::audio {
namespace {

Result<SndfileHandle> openSndfileHandle(const std::filesystem::path& path) {
    static std::mutex opening; // libsndfile keeps the outcome of an open in global variables
    const std::scoped_lock lock(opening);
    SndfileHandle file(path.c_str());
    if (file.error() != SF_ERR_NO_ERROR)
        return failure(std::string("it is damaged or of an unknown kind (") + file.strError() + ")");
    return file;
}

// For each channel in WAV's order, its place in an Ogg frame. Empty where the orders agree.
std::vector<int> oggChannelOrder(int channels) {
    switch (channels) {
    case 3: return {0, 2, 1};
    case 5: return {0, 2, 1, 3, 4};
    case 6: return {0, 2, 1, 5, 3, 4};
    case 7: return {0, 2, 1, 6, 5, 3, 4};
    case 8: return {0, 2, 1, 7, 5, 6, 3, 4};
    default: return {};
    }
}

class SndfileDecoder final : public Decoder {
public:
    SndfileDecoder(std::filesystem::path path, const SndfileHandle& file, Frame length)
        : m_path(std::move(path)), m_file(file), m_length(length) {
        if ((m_file.format() & SF_FORMAT_TYPEMASK) == SF_FORMAT_OGG)
            m_order = oggChannelOrder(m_file.channels());
    }

    SourceFormat format() const override {
        constexpr std::array deep{SF_FORMAT_PCM_24, SF_FORMAT_PCM_32, SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE};
        return {m_file.samplerate(), m_file.channels(), m_length, std::ranges::count(deep, encoding()) > 0};
    }

    Frame read(std::span<float> samples) override {
        const Frame count = m_file.readf(samples.data(), std::ssize(samples) / m_file.channels());
        if (!m_order.empty()) reorder(samples.first(count * m_order.size()));
        return count;
    }

    bool seek(Frame frame) override {
        // A fresh handle, since a FLAC one stays broken once it has met damage.
        const auto file = openSndfileHandle(m_path);
        if (file && file->channels() == m_file.channels()) m_file = *file;
        const Frame landing = std::max<Frame>(0, landingFor(frame));
        return m_file.seek(landing, SEEK_SET) == landing && skip(frame - landing);
    }

    std::unique_ptr<Decoder> reopen() const override {
        const auto file = openSndfileHandle(m_path);
        if (!file || file->channels() != m_file.channels()) return nullptr;
        return std::make_unique<SndfileDecoder>(m_path, *file, m_length);
    }

private:
    int encoding() const { return m_file.format() & SF_FORMAT_SUBMASK; }

    // Where to seek so that decoding on from there gives the samples of a straight decode.
    Frame landingFor(Frame frame) const {
        constexpr Frame longestOggPage = 255 * 2048;
        // libsndfile lands in the wrong place within a Vorbis file's last page.
        if (encoding() == SF_FORMAT_VORBIS) return std::min(frame, m_length - longestOggPage);
        // Opus takes far longer to settle than libsndfile allows it.
        if (encoding() == SF_FORMAT_OPUS) return frame - m_file.samplerate();
        return frame;
    }

    void reorder(std::span<float> samples) const {
        std::array<float, 8> frame{};
        for (; !samples.empty(); samples = samples.subspan(m_order.size())) {
            std::ranges::copy(samples.first(m_order.size()), frame.begin());
            std::ranges::transform(m_order, samples.begin(), [&](int place) { return frame[place]; });
        }
    }

    std::filesystem::path m_path;
    SndfileHandle m_file;
    Frame m_length;
    std::vector<int> m_order;
};

// A file that was cut short, or written to a pipe, has no true length in its header.
bool hasDeclaredLength(const std::filesystem::path& path) {
    auto file = openSndfileHandle(path);
    if (!file || file->frames() == SF_COUNT_MAX) return false;
    if ((file->format() & SF_FORMAT_TYPEMASK) != SF_FORMAT_FLAC) return true; // measured, not declared
    std::vector<float> lastFrame(file->channels());
    return file->seek(file->frames() - 1, SEEK_SET) >= 0 && file->readf(lastFrame.data(), 1) == 1;
}

Frame countByDecoding(const std::filesystem::path& path, const std::stop_token& stop) {
    constexpr Frame step = 4096;
    auto file = openSndfileHandle(path);
    if (!file) return 0;
    SourceFormat counted{file->samplerate(), file->channels()};
    std::vector<float> samples(step * counted.channels);
    for (Frame count = step; count == step && !counted.isTooLong() && !stop.stop_requested();) {
        count = file->readf(samples.data(), step);
        counted.length += count;
    }
    return counted.length;
}

} // namespace

Result<std::unique_ptr<Decoder>> openWithSndfile(const std::filesystem::path& path,
                                                 const std::stop_token& stop) {
    const auto file = openSndfileHandle(path);
    if (!file) return failure(file.error());
    // An MP3 inside a WAV: libsndfile would cut a variable bit rate short.
    if ((file->format() & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III) return openMp3(path, stop);
    const Frame length = hasDeclaredLength(path) ? file->frames() : countByDecoding(path, stop);
    return std::make_unique<SndfileDecoder>(path, *file, length);
}

} // namespace tactus::audio
