#pragma once

#include "audio/frames.h"
#include "audio/result.h"

#include <span>
#include <vector>

namespace tactus::audio {

// Fills a device's buffers, on the audio thread.
class SoundSource {
public:
    virtual ~SoundSource() = default;
    virtual void fill(std::span<StereoFrame> out, double latency, bool followsUnderrun) noexcept = 0;
};

// PortAudio from probing the devices to closing one stream. It sees only the devices that were
// there when it was made. Any call, the destructor too, may block for good on a dead device.
class PortAudio {
public:
    PortAudio();
    ~PortAudio();
    PortAudio(const PortAudio&) = delete;

    std::vector<std::string> outputNames() const;

    // An empty name means the default. Returns the name of the device, or why there is no sound.
    Result<std::string> start(const std::string& name, SoundSource& source);

private:
    int m_initialiseError = 0;
    void* m_stream = nullptr;
    SoundSource* m_source = nullptr;
    double m_usualLatency = 0;
};

} // namespace tactus::audio
