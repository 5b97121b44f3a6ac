#pragma once

#include "audio/analysis/level.h"
#include "audio/frames.h"

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace tactus::audio {

class SongLoader;

// A song in memory at 48 kHz, usable while it still loads. Any thread may call any member.
class Song {
public:
    enum class State { Loading, Ready, Failed };

    // Returns at once. A worker calls `onProgress` now and then, and once when loading ends or
    // fails; never after the destructor has returned. It must not own or destroy the song.
    static std::shared_ptr<Song> open(std::filesystem::path path, std::function<void()> onProgress = {});

    Song(std::filesystem::path path, std::function<void()> onProgress);
    ~Song();

    const std::filesystem::path& path() const { return m_path; }
    State state() const;
    std::string error() const; // empty unless Failed
    Frame length() const;      // 0 until known
    double progress() const;   // from 0 to 1

    // Asks for the part from this frame on to be decoded next.
    void prioritise(Frame frame) const;

    // Gives silence outside the song and where it is not decoded yet. Never locks or allocates.
    void read(Frame from, std::span<StereoFrame> out) const noexcept;

    // One level for each column of a waveform; zero outside the song and where it is not decoded yet.
    void levels(double fromFrame, double framesPerColumn, std::span<Level> out) const;

private:
    std::filesystem::path m_path;
    std::unique_ptr<SongLoader> m_loader;
};

} // namespace tactus::audio
