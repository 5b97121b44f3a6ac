#pragma once

#include "audio/result.h"

#include <filesystem>
#include <span>
#include <string_view>

// Work on a song's file that blocks until it is done. An M4A needs a QCoreApplication to exist.
namespace tactus::audio {

// In lower case, each with its dot.
std::span<const std::string_view> songExtensions();

// Judges by the extension alone, in any case.
bool isSongFile(const std::filesystem::path& path);

// In seconds.
Result<double> songLength(const std::filesystem::path& path);

// The seconds before the first sample that reaches -60 dBFS; the whole length if none does.
Result<double> silentLead(const std::filesystem::path& path);

// Writes a WAV copy at the song's own rate and channels, with silence added at the start
// (seconds > 0) or the start cut off (seconds < 0). On failure `to` is left as it was.
Result<void> writeShiftedWav(const std::filesystem::path& from, const std::filesystem::path& to,
                             double seconds);

// Writes an Ogg Vorbis copy of about 190 kbit/s, which osu! accepts for ranking: stereo at
// 48 kHz. On failure `to` is left as it was.
Result<void> writeOggVorbis(const std::filesystem::path& from, const std::filesystem::path& to);

} // namespace tactus::audio
