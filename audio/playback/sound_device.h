#pragma once

#include "audio/device_status.h"
#include "audio/playback/output.h"

#include <thread>

namespace tactus::audio {

// Keeps the chosen device fed from an output, and opens it again whenever it is lost.
// A thread of its own does all that may block.
class SoundDevice {
public:
    explicit SoundDevice(Output& output);
    // Waits only briefly for the device to close; the output is never touched afterwards.
    ~SoundDevice();

    void use(std::string name);
    DeviceStatus status() const;
    std::vector<std::string> names() const;
    int underruns() const;

private:
    struct Keeper;
    std::shared_ptr<Keeper> m_keeper; // shared with the thread, which a dead device may never let go
    std::thread m_thread;
};

} // namespace tactus::audio
