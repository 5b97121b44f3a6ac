#pragma once

#include "editor-core/catch/game/autoplay.h"
#include "widgets/editor/background_job.h"

#include <QTimer>

namespace tactus {
class Editor;
}

namespace tactus::osu {

/// Keeps the autoplay of the editor's map for the timeline and the preview. The whole map is played on
/// a worker once edits pause. Until then the span in view is played alone, so the route follows a drag;
/// a span too crowded for that keeps the last route.
class AutoplayWatcher {
public:
    explicit AutoplayWatcher(Editor& editor);

    /// One that holds for the span. It is valid until the next call.
    const Autoplay& around(TimeSpan span, const Mods& mods);
    bool isUpToDate() const { return m_whole && m_wholeVersion == m_version; }

private:
    void forget();
    void start();

    Editor& m_editor;
    Mods m_mods;
    /// Counts changes, to tell a stale result.
    std::uint64_t m_version = 0;
    std::uint64_t m_wholeVersion = 0;
    std::unique_ptr<Autoplay> m_whole;
    std::optional<Autoplay> m_part;
    QTimer m_delay;
    BackgroundJob m_job;
};

} // namespace tactus::osu
