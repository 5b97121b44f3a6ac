#include "audio/decoding/formats.h"
#include "audio/decoding/mp4_header.h"
#include "audio/decoding/pcm.h"
#include "audio/m4a/module.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QTemporaryFile>

#include <unistd.h>

#include <algorithm>
#include <vector>

namespace tactus::audio {
namespace {

// Qt 6.4 prefers GStreamer, which decodes nothing without its plugins. This runs before main,
// because changing the environment is unsafe once other threads read it.
[[maybe_unused]] const bool mediaBackendIsChosen = qputenv("QT_MEDIA_BACKEND", "ffmpeg");

// Qt cannot seek in a file that it decodes, so the sound waits in a nameless temporary file.
class SpooledDecoder final : public Decoder {
public:
    SpooledDecoder(std::shared_ptr<const QTemporaryFile> spool, SourceFormat format)
        : m_spool(std::move(spool)), m_format(format) {}

    SourceFormat format() const override { return m_format; }

    Frame read(std::span<float> samples) override {
        const auto frameBytes = static_cast<Frame>(m_format.channels * sizeof(std::int16_t));
        std::vector<std::int16_t> pcm(samples.size());
        const auto bytes =
            pread(m_spool->handle(), pcm.data(), std::span(pcm).size_bytes(), m_next * frameBytes);
        std::ranges::transform(pcm, samples.begin(), fromPcm);
        const Frame count = std::max<Frame>(bytes, 0) / frameBytes;
        m_next += count;
        return count;
    }

    bool seek(Frame frame) override {
        m_next = frame;
        return true;
    }

    std::unique_ptr<Decoder> reopen() const override {
        return std::make_unique<SpooledDecoder>(m_spool, m_format);
    }

private:
    std::shared_ptr<const QTemporaryFile> m_spool;
    SourceFormat m_format;
    Frame m_next = 0;
};

Result<DecodeM4a*> loadM4aModule() {
    if (!QCoreApplication::instance()) return failure("M4A needs a running Qt application");
    QLibrary module(QCoreApplication::applicationDirPath() + "/../lib/tactus/libtactus-m4a.so");
    const QFunctionPointer function = module.resolve(decodeM4aSymbol);
    if (!function)
        return failure("the M4A decoder did not load (" + module.errorString().toStdString() + ")");
    return reinterpret_cast<DecodeM4a*>(function);
}

} // namespace

Result<std::unique_ptr<Decoder>> openM4a(const std::filesystem::path& path, const std::stop_token& stop) {
    const auto seconds = declaredMp4Seconds(path);
    if (!seconds) return failure("it is damaged: its header is missing");
    if (*seconds > longestSongSeconds) return failure("it is longer than three hours");
    const auto decode = loadM4aModule();
    if (!decode) return failure(decode.error());

    const auto spool = std::make_shared<QTemporaryFile>();
    bool isSpooled = spool->open();
    SourceFormat format;
    M4aJob job{.path = path, .stop = stop};
    job.onSound = [&](int rate, int channels, std::span<const float> samples) {
        if (format.length == 0) format = {rate, channels};
        std::vector<std::int16_t> pcm(samples.size());
        std::ranges::transform(samples, pcm.begin(), toPcm);
        const auto bytes = static_cast<qint64>(std::span(pcm).size_bytes());
        isSpooled = isSpooled && spool->write(reinterpret_cast<const char*>(pcm.data()), bytes) == bytes;
        format.length += std::ssize(samples) / format.channels;
        return isSpooled && !format.isTooLong();
    };
    (*decode)(job);

    if (!isSpooled || !spool->flush())
        return failure("the temporary folder cannot hold it (" + spool->errorString().toStdString() + ")");
    if (format.length == 0) return failure("it is damaged, or holds no sound that Qt can decode");
    return std::make_unique<SpooledDecoder>(spool, format);
}

} // namespace tactus::audio
