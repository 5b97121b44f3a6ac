#pragma once

#include "editor-core/runs/run.h"

// The user's best runs of one plan: by levels cleared, then by score, then the earlier.
namespace tactus::runs {

struct BestRun {
    /// Milliseconds since 1970.
    std::int64_t playedAt = 0;
    std::size_t levelsCleared = 0;
    /// Of the plan as it was then. The run was won if it cleared them all.
    std::size_t levelCount = 0;
    std::int64_t score = 0;
    std::uint64_t seed = 0;
    std::vector<std::string> modifiers;

    bool operator==(const BestRun&) const = default;
};

BestRun bestRunOf(const Run& run, std::int64_t playedAt);

class BestList {
public:
    static constexpr std::size_t mostKept = 10;

    /// It lies in `folder`, which is made when needed, under a name that stands for `runFile`.
    BestList(const std::filesystem::path& folder, const std::filesystem::path& runFile);

    /// Best first; empty if there is no file yet.
    Result<std::vector<BestRun>> load() const;
    /// Saves atomically, and returns the run's place from 0, if it made the list. A list from a newer
    /// Tactus is left alone, with a failure. A damaged one is kept beside the new one.
    Result<std::optional<std::size_t>> add(const BestRun& run) const;

    const std::filesystem::path& path() const { return m_path; }

private:
    std::filesystem::path m_path;
};

} // namespace tactus::runs
