#pragma once

#include "audio/frames.h"
#include "audio/result.h"

#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>

namespace tactus::audio {

constexpr int longestSongSeconds = 3 * 60 * 60;

struct SourceFormat {
    int rate = 0;
    int channels = 0; // in the order that WAV gives them
    Frame length = 0; // at the source's own rate
    bool isDeeperThan16Bits = false;

    double seconds() const { return static_cast<double>(length) / rate; }
    bool isTooLong() const { return length > Frame{longestSongSeconds} * rate; }
};

// Reads one file at its own rate, with the encoder's delay removed where the file declares it.
class Decoder {
public:
    virtual ~Decoder() = default;

    virtual SourceFormat format() const = 0;
    // Interleaved. Returns the number of frames read, which falls short only at the end or at damage.
    virtual Frame read(std::span<float> samples) = 0;
    virtual bool seek(Frame frame) = 0;
    // A second reader of the same sound, for another thread; null if the file has gone.
    virtual std::unique_ptr<Decoder> reopen() const = 0;

protected:
    // Decodes and drops; returns whether there were that many frames.
    bool skip(Frame count);
};

// Chooses by the file's content, not its name. After a stop request the result is meaningless.
Result<std::unique_ptr<Decoder>> openDecoder(const std::filesystem::path& path,
                                             const std::stop_token& stop = {});

// The whole message for a cause such as "it is empty".
std::string cannotRead(const std::filesystem::path& path, std::string_view cause);

} // namespace tactus::audio
