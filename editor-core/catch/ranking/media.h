#pragma once

#include "editor-core/document/result.h"

#include <filesystem>

// What the headers of pictures and videos say. The command line loads no library that reads them.
namespace tactus::osu {

struct PictureFacts {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// A PNG, JPEG, BMP or GIF, by its content.
Result<PictureFacts> readPicture(const std::filesystem::path& path);

struct VideoFacts {
    /// 0 where the header does not say.
    PictureFacts size;
    /// As the container names it.
    std::string codec;
    bool isH264 = false;
    bool hasSound = false;
};

/// An MP4, MOV, AVI or FLV, by its content.
Result<VideoFacts> readVideo(const std::filesystem::path& path);

} // namespace tactus::osu
