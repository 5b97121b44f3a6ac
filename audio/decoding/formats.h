#pragma once

#include "audio/decoding/decoder.h"

// The decoders behind openDecoder. Their errors are bare causes, without the file's name.
namespace tactus::audio {

Result<std::unique_ptr<Decoder>> openWithSndfile(const std::filesystem::path& path,
                                                 const std::stop_token& stop);
Result<std::unique_ptr<Decoder>> openMp3(const std::filesystem::path& path, const std::stop_token& stop);
Result<std::unique_ptr<Decoder>> openM4a(const std::filesystem::path& path, const std::stop_token& stop);

} // namespace tactus::audio
