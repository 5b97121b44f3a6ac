#include "editor-core/document/system.h"

#include <fcntl.h>
#include <unistd.h>

namespace tactus {

std::error_code syncDescriptor(int descriptor) {
    if (::fsync(descriptor) == 0 || errno == EINVAL || errno == ENOTSUP) return {};
    return {errno, std::generic_category()};
}

std::error_code syncPath(const std::filesystem::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // A folder may let files be written and yet not be opened.
    if (descriptor < 0)
        return errno == EACCES ? std::error_code() : std::error_code(errno, std::generic_category());
    const std::error_code error = syncDescriptor(descriptor);
    ::close(descriptor);
    return error;
}

} // namespace tactus
