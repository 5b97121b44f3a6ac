#pragma once

#include "widgets/timeline/chart_view.h"

namespace tactus {

/// The view for the game of the editor's chart.
std::unique_ptr<ChartView> makeView(Editor& editor);

} // namespace tactus
