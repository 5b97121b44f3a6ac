#pragma once

#include <chrono>

namespace tactus::audio {

inline double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

} // namespace tactus::audio
