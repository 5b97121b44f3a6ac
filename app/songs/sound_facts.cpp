#include "app/songs/songs.h"
#include "audio/decoding/decoder.h"

#include <taglib/mpegfile.h>
#include <taglib/vorbisfile.h>
#include <taglib/xingheader.h>

#include <fstream>

namespace tactus {
namespace {

std::optional<Seconds> impactOf(audio::Decoder& decoder) {
    constexpr audio::Frame mostFrames = 96'000;
    const audio::SourceFormat format = decoder.format();
    std::vector<float> samples(std::min(format.length, mostFrames) * format.channels);
    samples.resize(decoder.read(samples) * format.channels);
    float peak = 0;
    for (const float sample : samples) peak = std::max(peak, std::abs(sample));
    // What follows a long silence is late enough, and is not decoded to say how late.
    if (peak == 0 && format.length <= mostFrames) return std::nullopt;
    const auto loud =
        std::ranges::find_if(samples, [&](float sample) { return std::abs(sample) * 2 > peak; });
    const audio::Frame frame = (loud - samples.begin()) / format.channels;
    return Seconds{double(frame) / format.rate};
}

void readEncoding(const std::filesystem::path& path, SoundFacts& facts) {
    std::string start(8, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    const auto startsWith = [&](const char* mark) { return start.starts_with(mark); };
    if (startsWith("RIFF")) {
        facts.format = SoundFacts::Format::Wav;
    } else if (startsWith("OggS")) {
        const TagLib::Ogg::Vorbis::File file(path.c_str());
        if (!file.isValid() || file.audioProperties() == nullptr) return;
        facts.format = SoundFacts::Format::Vorbis;
        facts.kilobitsPerSecond = file.audioProperties()->bitrate();
    } else if (std::ranges::none_of(std::array{"fLaC", "FORM", "RIFX", "RF64", "riff"}, startsWith) &&
               !start.ends_with("ftyp")) {
        TagLib::MPEG::File file(path.c_str());
        const TagLib::MPEG::Properties* const properties = file.audioProperties();
        if (!file.isValid() || properties == nullptr || properties->layer() != 3) return;
        facts.format = SoundFacts::Format::Mp3;
        const TagLib::MPEG::XingHeader* const header = properties->xingHeader();
        // TagLib's own figure leaves the header's frame out of the time, or is that of the first frame alone.
        const double frameTime = (facts.sampleRate >= 32'000 ? 1152.0 : 576.0) / facts.sampleRate;
        const double bytesPerSecond = header != nullptr
                                          ? header->totalSize() / ((header->totalFrames() + 1.0) * frameTime)
                                          : double(file.lastFrameOffset() - file.firstFrameOffset()) /
                                                std::max(facts.length.value - frameTime, frameTime);
        facts.kilobitsPerSecond = int(std::lround(bytesPerSecond * 8 / 1000));
    }
}

} // namespace

Result<SoundFacts> readSoundFacts(const std::filesystem::path& path) {
    return audio::openDecoder(path).map([&](const std::unique_ptr<audio::Decoder>& decoder) {
        SoundFacts facts{.length = {decoder->format().seconds()},
                         .sampleRate = decoder->format().rate,
                         .impact = impactOf(*decoder)};
        readEncoding(path, facts);
        return facts;
    });
}

} // namespace tactus
