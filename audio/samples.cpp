#include "audio/samples.h"

#include "audio/decoding/block_reader.h"

namespace tactus::audio {

Result<std::shared_ptr<const Sample>> loadSample(const std::filesystem::path& path) {
    constexpr double longestSeconds = 60;
    auto decoder = openDecoder(path);
    if (!decoder) return failure(decoder.error());
    if ((*decoder)->format().seconds() > longestSeconds)
        return failure(cannotRead(path, "a hitsound may last a minute at most"));

    BlockReader reader(std::move(*decoder));
    std::vector<StereoFrame> frames;
    for (int block = 0; block < reader.blockCount(); ++block) {
        const auto sound =
            reader.read(block).first(std::min(blockFrames, reader.length() - block * blockFrames));
        frames.insert(frames.end(), sound.begin(), sound.end());
    }
    return std::make_shared<const Sample>(Sample{std::move(frames)});
}

} // namespace tactus::audio
