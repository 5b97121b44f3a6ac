#pragma once

#include <filesystem>

// What neither Qt nor the standard library offers. A system that is not POSIX needs its own system.cpp.
namespace tactus {

/// A file system that has no such thing as a sync is no error.
std::error_code syncDescriptor(int descriptor);
std::error_code syncPath(const std::filesystem::path& path);

} // namespace tactus
