#pragma once

#include <string>

namespace tactus::audio {

struct DeviceStatus {
    enum class State { Starting, Sounding, Silent };

    State state = State::Starting; // also before any device has been asked for
    std::string device;            // the one that sounds, or else the one asked for
    std::string cause;             // when Silent: why, as a sentence for the user

    bool operator==(const DeviceStatus&) const = default;
};

} // namespace tactus::audio
