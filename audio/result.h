#pragma once

#include <tl/expected.hpp>

#include <string>

namespace tactus::audio {

// An error is a sentence for the user that names the file and the cause.
template <typename T>
using Result = tl::expected<T, std::string>;

inline tl::unexpected<std::string> failure(std::string message) {
    return tl::unexpected(std::move(message));
}

} // namespace tactus::audio
