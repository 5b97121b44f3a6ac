#pragma once

#include "editor-core/runs/best_list.h"
#include "widgets/runs/run_page.h"

// The parts of a run's pages that only tell.
namespace tactus::runs {

/// Along the top: health, the ability bar, currency and score. Along the bottom: what is held.
void addKitBoard(RunPage& page, const Run& run);
/// Every level in a row, with how far the run has come.
void addTrack(RunPage& page, const Run& run);
void addPayBoard(RunPage& page, QRect place, std::span<const Payment> payments);
/// `own` is the place to light up.
void addBestBoard(RunPage& page, QRect place, const Result<std::vector<BestRun>>& best,
                  std::optional<std::size_t> own);

/// "Won", or "3 of 6 levels".
QString progressText(const BestRun& run);

} // namespace tactus::runs
