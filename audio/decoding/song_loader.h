#pragma once

#include "audio/analysis/level_pyramid.h"
#include "audio/decoding/block_reader.h"
#include "audio/song.h"

#include <atomic>
#include <chrono>
#include <thread>

namespace tactus::audio {

// Never changes once made.
struct SongBlock {
    explicit SongBlock(std::span<const StereoFrame> sound);
    SongBlock(const SongBlock&) = delete;

    std::vector<PcmFrame> frames;
    LevelPyramid pyramid;
};

// Fills a song's blocks on two threads, and owns them.
class SongLoader {
public:
    SongLoader(const std::filesystem::path& path, std::function<void()> onProgress);

    Song::State state() const { return m_state; }
    std::string error() const { return m_state == Song::State::Failed ? m_error : std::string(); }
    Frame length() const { return m_length; }
    double progress() const;
    void prioritise(Frame frame) { m_wanted = frame; }

    // The block around a frame; null outside the song and until it is decoded.
    const SongBlock* blockAt(Frame frame) const noexcept;

private:
    struct Slot {
        std::unique_ptr<const SongBlock> block;
        std::atomic<bool> isFilled = false;
    };

    Result<void> load(const std::filesystem::path& path, const std::stop_token& stop);
    void fill(int block, BlockReader& reader);
    void reportNowAndThen();

    std::function<void()> m_onProgress;
    std::chrono::steady_clock::time_point m_nextReport;

    std::string m_error;       // written before m_state says Failed
    std::vector<Slot> m_slots; // sized before m_length is set
    std::atomic<Song::State> m_state = Song::State::Loading;
    std::atomic<Frame> m_length = 0;
    std::atomic<Frame> m_wanted = 0;
    std::atomic<int> m_filledCount = 0;
    std::jthread m_worker; // last, so that it stops before the rest is destroyed
};

} // namespace tactus::audio
