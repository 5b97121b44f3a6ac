#include "audio/decoding/formats.h"

#include <mpg123.h>

#include <cstdio>
#include <vector>

namespace tactus::audio {
namespace {

class Mp3Decoder final : public Decoder {
public:
    Mp3Decoder(std::filesystem::path path, std::stop_token stop)
        : m_path(std::move(path)), m_stop(std::move(stop)) {}

    bool open() {
        constexpr long growingIndex = -4096;
        m_handle.reset(mpg123_new(nullptr, nullptr));
        m_file.reset(std::fopen(m_path.c_str(), "rbe"));
        mpg123_handle* handle = m_handle.get();
        if (!m_file || !handle) return false;

        mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_GAPLESS | MPG123_SKIP_ID3V2, 0);
        mpg123_param(handle, MPG123_PREFRAMES, framesBeforeSeek, 0);
        mpg123_param(handle, MPG123_INDEX_SIZE, growingIndex, 0);
        mpg123_param(handle, MPG123_RESYNC_LIMIT, 1 << 20, 0); // reads on past a damaged stretch
        mpg123_format_none(handle);
        mpg123_format2(handle, 0, MPG123_MONO | MPG123_STEREO, MPG123_ENC_FLOAT_32);
        mpg123_replace_reader_handle(handle, readBytes, seekBytes, nullptr);

        long rate = 0;
        int channels = 0;
        if (mpg123_open_handle(handle, this) != MPG123_OK) return false;
        if (mpg123_getformat(handle, &rate, &channels, nullptr) != MPG123_OK) return false;
        if (m_format.rate == 0) m_format = {static_cast<int>(rate), channels};
        if (channels != m_format.channels) return false; // the file has been replaced
        // Files joined end to end keep the format of the first.
        mpg123_format_none(handle);
        return mpg123_format(handle, rate, m_format.channels, MPG123_ENC_FLOAT_32) == MPG123_OK;
    }

    // Only a pass over every frame gives the length of a variable bit rate, or of a file cut short.
    bool measure() {
        off_t* offsets = nullptr;
        std::size_t count = 0;
        if (mpg123_scan(m_handle.get()) != MPG123_OK) return false;
        if (mpg123_index(m_handle.get(), &offsets, &m_indexStep, &count) != MPG123_OK) return false;
        m_index.assign(offsets, offsets + count);
        m_format.length = mpg123_length(m_handle.get());
        // If the header's count was wrong, the scan has made this handle keep the encoder's delay.
        return isFilledWithFrames() && open();
    }

    SourceFormat format() const override { return m_format; }

    Frame read(std::span<float> samples) override {
        auto room = std::as_writable_bytes(samples);
        for (int outcome = MPG123_OK;
             !room.empty() && (outcome == MPG123_OK || outcome == MPG123_NEW_FORMAT);) {
            std::size_t done = 0;
            outcome = mpg123_read(m_handle.get(), room.data(), room.size(), &done);
            room = room.subspan(done);
        }
        return static_cast<Frame>(samples.size() - room.size() / sizeof(float)) / m_format.channels;
    }

    // The synthesis rounds in a cycle of frames from where it starts, so only a fresh start on that
    // cycle gives the very samples of a straight decode.
    bool seek(Frame frame) override {
        constexpr off_t cycle = 8;
        if (!open()) return false;
        mpg123_handle* handle = m_handle.get();
        mpg123_set_index(handle, m_index.data(), m_indexStep, m_index.size());
        const off_t decodedOnOpening = mpg123_tellframe(handle);
        const off_t landing = (frame / mpg123_spf(handle) - 1) / cycle * cycle + decodedOnOpening;
        if (landing > framesBeforeSeek + cycle && mpg123_seek_frame(handle, landing, SEEK_SET) < 0)
            return false;
        return skip(frame - mpg123_tell(handle));
    }

    std::unique_ptr<Decoder> reopen() const override {
        auto other = std::make_unique<Mp3Decoder>(m_path, m_stop);
        other->m_format = m_format;
        other->m_index = m_index;
        other->m_indexStep = m_indexStep;
        return other->open() ? std::move(other) : nullptr;
    }

private:
    static constexpr long framesBeforeSeek = 32; // refills the bit reservoir even at the lowest bit rates

    // Other data has bytes here and there that look like MP3 frames, but is not filled with them.
    bool isFilledWithFrames() const {
        constexpr int fewestFrames = 3;
        constexpr off_t largestFrameBytes = 3500;
        return m_index.size() >= fewestFrames &&
               m_index.back() - m_index.front() <= largestFrameBytes * m_indexStep * std::ssize(m_index);
    }

    // Our own reading lets a stop request end the scan of a long file.
    static mpg123_ssize_t readBytes(void* self, void* bytes, std::size_t count) {
        const auto& decoder = *static_cast<Mp3Decoder*>(self);
        if (decoder.m_stop.stop_requested()) return 0;
        return static_cast<mpg123_ssize_t>(std::fread(bytes, 1, count, decoder.m_file.get()));
    }

    static off_t seekBytes(void* self, off_t offset, int whence) {
        std::FILE* file = static_cast<Mp3Decoder*>(self)->m_file.get();
        return fseeko(file, offset, whence) == 0 ? ftello(file) : -1;
    }

    std::filesystem::path m_path;
    std::stop_token m_stop;
    SourceFormat m_format;
    std::vector<off_t> m_index; // where the frames lie in the file
    off_t m_indexStep = 1;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> m_file{nullptr, std::fclose};
    std::unique_ptr<mpg123_handle, void (*)(mpg123_handle*)> m_handle{nullptr, mpg123_delete};
};

} // namespace

Result<std::unique_ptr<Decoder>> openMp3(const std::filesystem::path& path, const std::stop_token& stop) {
    auto decoder = std::make_unique<Mp3Decoder>(path, stop);
    if (!decoder->open() || !decoder->measure())
        return failure("it is not WAV, FLAC, Ogg, Opus, MP3 or M4A sound");
    return decoder;
}

} // namespace tactus::audio
