#pragma once

#include "editor-core/document/result.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace tactus::cli {

enum class Status { Done = 0, FoundError = 1, Refused = 2 };

struct Options {
    std::vector<std::string> paths;
    std::string output;
    std::string to;
    std::string tier;
    std::optional<int> ease; // in percent
    std::string difficulty;
    std::string preset;
    std::vector<std::string> mods;
    std::uint64_t seed = 0;
    int runs = 1000;
    std::vector<double> skills{0.6};
    std::vector<std::string> modifiers;
    double spanFrom = 0; // in milliseconds
    double spanTo = std::numeric_limits<double>::infinity();
    bool forGame = false;
    bool replaces = false;
    bool json = false;
};

// Each prints its answer, or returns the cause of its refusal.
Result<Status> info(const Options& options);
Result<Status> objects(const Options& options);
Result<Status> convert(const Options& options);
Result<Status> check(const Options& options);
Result<Status> play(const Options& options);
Result<Status> simulateRuns(const Options& options);
Result<Status> timeSong(const Options& options);

} // namespace tactus::cli
