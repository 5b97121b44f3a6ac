#pragma once

#include <fmt/format.h>
#include <tl/expected.hpp>

#include <string>

namespace tactus {

/// A value, or the cause of its absence in words for the user.
template <class T = void>
using Result = tl::expected<T, std::string>;

template <class... Arguments>
tl::unexpected<std::string> failure(fmt::format_string<Arguments...> cause, Arguments&&... arguments) {
    return tl::unexpected(fmt::format(cause, std::forward<Arguments>(arguments)...));
}

} // namespace tactus
