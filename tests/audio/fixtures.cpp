#include "tests/audio/fixtures.h"

#include <catch2/catch.hpp>
#include <sndfile.hh>

#include <fstream>
#include <thread>

namespace tactus::audio::testing {

Signal clickAt(Frame frame) {
    return [frame](Frame at, int) {
        return 0.8F * std::exp(-std::pow(static_cast<float>(at - frame) / 4, 2.0F));
    };
}

float noiseAt(Frame frame, int channel) {
    auto bits = static_cast<std::uint64_t>(frame * 8 + channel + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 31) * 0xbf58476d1ce4e5b9;
    return static_cast<float>(static_cast<int>(bits >> 50) - 8192) / 32768;
}

std::filesystem::path SoundFolder::pathOf(const std::string& name) const {
    return std::filesystem::path(QFile::encodeName(m_folder.path()).toStdString()) / name;
}

std::filesystem::path SoundFolder::record(const std::string& name, const Recording& recording) const {
    auto path = pathOf(name);
    SndfileHandle file(path.c_str(), SFM_WRITE, recording.format, recording.channels, recording.rate);
    REQUIRE(file.error() == SF_ERR_NO_ERROR);
    file.command(SFC_SET_CLIPPING, nullptr, SF_TRUE);
    const Frame length = std::llround(recording.seconds * recording.rate);
    std::vector<float> samples;
    for (Frame frame = 0; frame < length; ++frame) {
        for (int channel = 0; channel < recording.channels; ++channel)
            samples.push_back(recording.signal(frame, channel));
        if (frame % 4096 != 0 && frame + 1 != length) continue;
        file.write(samples.data(), std::ssize(samples));
        samples.clear();
    }
    return path;
}

std::filesystem::path SoundFolder::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(pathOf(name), std::ios::binary) << bytes;
    return pathOf(name);
}

std::string bytesOf(const std::filesystem::path& path) {
    std::string bytes(file_size(path), '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

std::shared_ptr<Song> loadWhole(const std::filesystem::path& path) {
    auto song = Song::open(path);
    waitUntil([&] { return song->state() != Song::State::Loading; });
    REQUIRE(song->error().empty());
    return song;
}

std::vector<StereoFrame> framesOf(const Song& song, Frame from, Frame count) {
    std::vector<StereoFrame> frames(count);
    song.read(from, frames);
    return frames;
}

Frame loudestFrame(std::span<const StereoFrame> frames) {
    return std::ranges::max_element(frames, {}, &StereoFrame::left) - frames.begin();
}

float largestDifference(std::span<const StereoFrame> first, std::span<const StereoFrame> second) {
    REQUIRE(first.size() == second.size());
    float largest = 0;
    for (std::size_t frame = 0; frame < first.size(); ++frame)
        largest = std::max({largest, std::abs(first[frame].left - second[frame].left),
                            std::abs(first[frame].right - second[frame].right)});
    return largest;
}

std::vector<StereoFrame> render(Mixer& mixer, Frame count) {
    constexpr Frame buffer = 701;
    std::vector<StereoFrame> frames(count);
    for (Frame done = 0; done < count; done += buffer)
        mixer.render(std::span(frames).subspan(done, std::min(buffer, count - done)));
    return frames;
}

void waitUntil(const std::function<bool()>& condition) {
    while (!condition()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

} // namespace tactus::audio::testing
