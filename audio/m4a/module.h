#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <stop_token>

// What the M4A module and the library that loads it agree on.
namespace tactus::audio {

struct M4aJob {
    std::filesystem::path path;
    std::stop_token stop;
    // Returns whether to go on.
    std::function<bool(int rate, int channels, std::span<const float> interleaved)> onSound;
};

// Blocks until as much of the file as will decode has been handed over.
using DecodeM4a = void(M4aJob& job);
constexpr const char* decodeM4aSymbol = "tactusDecodeM4a";

} // namespace tactus::audio
