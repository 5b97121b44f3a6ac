#include "editor-core/recovery/versions.h"

#include "editor-core/document/document.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

namespace tactus::recovery {

namespace fs = std::filesystem;
using std::chrono::milliseconds;

std::vector<Version> versionsOf(const fs::path& folder, const fs::path& file) {
    std::vector<Version> versions;
    for (const fs::path& copy : filesUnder(folder / keyOfPath(file))) {
        const std::optional<double> time = parseNumber(copy.stem().string());
        if (time && copy.extension() == file.extension())
            versions.push_back({copy, decltype(Version::replacedAt)(milliseconds(std::llround(*time)))});
    }
    std::ranges::sort(versions, std::greater(), &Version::replacedAt);
    return versions;
}

Result<> keepVersion(const fs::path& folder, const fs::path& file, std::string_view bytes) {
    const std::vector<Version> versions = versionsOf(folder, file);
    auto now = std::chrono::floor<milliseconds>(std::chrono::system_clock::now());
    if (!versions.empty()) {
        if (readFile(versions.front().copy, mostChartBytes) == bytes) return {};
        now = std::max(now, versions.front().replacedAt + milliseconds(1));
    }
    const fs::path own = folder / keyOfPath(file);
    std::error_code ignored;
    fs::create_directories(own, ignored);
    return writeFile(own / (std::to_string(now.time_since_epoch().count()) + file.extension().string()),
                     bytes)
        .map([&] {
            for (const Version& old : versions | std::views::drop(mostVersionsOfFile - 1))
                fs::remove(old.copy, ignored);
            deleteOldest(filesUnder(folder), mostVersionBytes);
        });
}

} // namespace tactus::recovery
