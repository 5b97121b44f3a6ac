#pragma once

#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "editor-core/runtime/play.h"
#include "tests/catch/maps.h"

// What tests of conversions and of easier charts both ask.
namespace tactus {

inline Tally perfectTally(const Chart& chart) {
    const Conditions conditions{.start = std::min(Seconds{}, chart.extent().value_or(TimeSpan{}).start),
                                .noFail = true};
    const std::unique_ptr<Play> play = osu::must(chart.play(conditions));
    playUpTo(*play, chart.autoplay(conditions), endOfPlay);
    return play->tally();
}

inline std::vector<std::string> errorsAmong(const std::vector<Problem>& problems) {
    std::vector<std::string> messages;
    for (const Problem& problem : problems) {
        if (problem.severity == Severity::Error)
            messages.push_back(
                fmt::format("{} at {}", problem.message, problem.time.value_or(Seconds{}).value));
    }
    return messages;
}

/// By name.
inline std::set<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                               std::string_view extension) {
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        if (hasExtension(entry.path(), extension)) paths.insert(entry.path());
    }
    return paths;
}

} // namespace tactus
