#pragma once

#include "editor-core/editing/edits.h"
#include "widgets/editor/editor.h"

namespace tactus {

inline bool hasWorkingSpan(const Editor& editor) {
    return editor.transport().loop() || !editor.selection().empty();
}

/// The loop, short of what stands on its end; without one, all that the selection covers.
inline std::optional<TimeSpan> workingSpan(const Editor& editor) {
    // Further than a written time strays from its tick.
    constexpr Seconds clearance{0.003};
    if (const std::optional<TimeSpan> loop = editor.transport().loopTimes())
        return TimeSpan{loop->start, std::max(loop->start, loop->end - clearance)};
    if (editor.selection().empty()) return std::nullopt;
    return editor.tempo().secondsOf(extentOf(editor.chart(), editor.selection()));
}

} // namespace tactus
