#include "audio/song_file.h"

#include "audio/decoding/decoder.h"
#include "audio/decoding/pcm.h"
#include "audio/song.h"

#include <QFile>
#include <QSaveFile>

#include <fmt/core.h>
#include <sndfile.hh>

#include <algorithm>
#include <array>
#include <thread>
#include <vector>

namespace tactus::audio {
namespace {

constexpr Frame chunkFrames = 8192;

// Starts at the source's frame `-shift`. Dropping frames is exact in every format, as a seek is not.
bool copyShifted(Decoder& decoder, Frame shift, SndfileHandle& wav) {
    const SourceFormat format = decoder.format();
    std::vector<float> samples(chunkFrames * format.channels);
    for (Frame left = shift; left > 0; left -= chunkFrames) {
        const Frame count = std::min(left, chunkFrames);
        if (wav.writef(samples.data(), count) != count) return false;
    }
    for (Frame at = 0, count = 0; (count = decoder.read(samples)) > 0; at += count) {
        const Frame dropped = std::clamp<Frame>(-shift - at, 0, count);
        std::ranges::transform(samples, samples.begin(), tamed);
        if (wav.writef(samples.data() + dropped * format.channels, count - dropped) != count - dropped)
            return false;
    }
    return true;
}

Result<void> saveShifted(Decoder& decoder, const std::filesystem::path& to, double seconds) {
    constexpr Frame largestWavBytes = 0xffff'0000;
    const SourceFormat format = decoder.format();
    if (!(format.seconds() + seconds <= longestSongSeconds)) return failure("it would last over three hours");
    const Frame shift = std::llround(std::max(seconds, -format.seconds()) * format.rate);
    if (format.length + shift <= 0) return failure("the trim would leave nothing of the song");
    if ((format.length + shift) * format.channels * (format.isDeeperThan16Bits ? 3 : 2) > largestWavBytes)
        return failure("it would pass the 4 GB that a WAV can hold");

    QSaveFile file(QFile::decodeName(to.c_str()));
    if (!file.open(QIODevice::WriteOnly)) return failure(file.errorString().toStdString());
    { // libsndfile completes the header as it closes
        const int encoding = format.isDeeperThan16Bits ? SF_FORMAT_PCM_24 : SF_FORMAT_PCM_16;
        SndfileHandle wav(file.handle(), false, SFM_WRITE, SF_FORMAT_WAV | encoding, format.channels,
                          format.rate);
        if (wav.error() != SF_ERR_NO_ERROR) return failure(wav.strError());
        wav.command(SFC_SET_CLIPPING, nullptr, SF_TRUE); // also makes it scale as reading does
        if (!copyShifted(decoder, shift, wav)) return failure(wav.strError());
    }
    if (!file.commit()) return failure(file.errorString().toStdString());
    return {};
}

// From the song as it plays, which is already stereo at 48 kHz.
Result<void> saveVorbis(const Song& song, const std::filesystem::path& to) {
    QSaveFile file(QFile::decodeName(to.c_str()));
    if (!file.open(QIODevice::WriteOnly)) return failure(file.errorString().toStdString());
    { // libsndfile writes the last pages as it closes
        SndfileHandle ogg(file.handle(), false, SFM_WRITE, SF_FORMAT_OGG | SF_FORMAT_VORBIS, 2, sampleRate);
        if (ogg.error() != SF_ERR_NO_ERROR) return failure(ogg.strError());
        double quality = 0.6;
        ogg.command(SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
        std::vector<StereoFrame> frames(chunkFrames);
        for (Frame at = 0; at < song.length(); at += chunkFrames) {
            song.read(at, frames);
            const Frame count = std::min(chunkFrames, song.length() - at);
            if (ogg.writef(&frames.front().left, count) != count) return failure(ogg.strError());
        }
    }
    if (!file.commit()) return failure(file.errorString().toStdString());
    return {};
}

std::string cannotWrite(const std::filesystem::path& path, std::string cause) {
    if (cause.ends_with('.')) cause.pop_back();
    return fmt::format("Cannot write \"{}\": {}.", path.filename().string(), cause);
}

} // namespace

std::span<const std::string_view> songExtensions() {
    static constexpr std::array<std::string_view, 7> extensions{".wav",  ".flac", ".ogg", ".oga",
                                                                ".opus", ".mp3",  ".m4a"};
    return extensions;
}

bool isSongFile(const std::filesystem::path& path) {
    const std::string extension = QByteArray(path.extension().c_str()).toLower().toStdString();
    return std::ranges::count(songExtensions(), extension) > 0;
}

Result<double> songLength(const std::filesystem::path& path) {
    return openDecoder(path).map([](const auto& decoder) { return decoder->format().seconds(); });
}

Result<double> silentLead(const std::filesystem::path& path) {
    constexpr float faintest = 0.001F; // -60 dBFS
    const auto decoder = openDecoder(path);
    if (!decoder) return failure(decoder.error());
    const SourceFormat format = (*decoder)->format();

    std::vector<float> samples(chunkFrames * format.channels);
    Frame silent = 0;
    while (const Frame count = (*decoder)->read(samples)) {
        const auto chunk = std::span(samples).first(count * format.channels);
        const auto sound =
            std::ranges::find_if(chunk, [](float sample) { return std::abs(sample) >= faintest; });
        silent += (sound - chunk.begin()) / format.channels;
        if (sound != chunk.end()) break;
    }
    return static_cast<double>(silent) / format.rate;
}

Result<void> writeShiftedWav(const std::filesystem::path& from, const std::filesystem::path& to,
                             double seconds) {
    const auto decoder = openDecoder(from);
    if (!decoder) return failure(decoder.error());
    return saveShifted(**decoder, to, seconds).map_error([&](const std::string& cause) {
        return cannotWrite(to, cause);
    });
}

Result<void> writeOggVorbis(const std::filesystem::path& from, const std::filesystem::path& to) {
    const Song song(from, {});
    while (song.state() == Song::State::Loading) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    if (song.state() == Song::State::Failed) return failure(song.error());
    return saveVorbis(song, to).map_error([&](const std::string& cause) { return cannotWrite(to, cause); });
}

} // namespace tactus::audio
