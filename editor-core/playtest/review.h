#pragma once

#include "editor-core/document/workspace.h"
#include "editor-core/playtest/play_store.h"

// A reviewer's pasted text as notes, and the reply to them as text.
namespace tactus {

constexpr std::size_t mostReviewBytes = std::size_t{1} << 20;
constexpr std::size_t mostReviewStamps = 10'000;

struct PastedReview {
    /// For each file of the workspace. What names no difficulty goes to the active one.
    std::vector<std::vector<ReviewNote>> notes;
    /// Headings of difficulties that the set lacks. Their notes are kept as general ones.
    std::vector<std::string> strangers;
};

Result<PastedReview> readReview(std::string_view text, const Workspace& workspace);

/// The events that a stamp names, or else those at its very time.
Selection eventsOf(const Stamp& stamp, const Chart& chart);

/// Each note of that review, from all its charts and in its own order, quoted and answered in Markdown.
std::string replyTo(std::int64_t review, const std::vector<Records>& charts);

} // namespace tactus
