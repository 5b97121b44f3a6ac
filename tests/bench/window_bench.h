#pragma once

#include "app/editor/main_window.h"
#include "tests/bench/table.h"

namespace tactus::bench {

/// The song is loaded, and the checks and the rating are of the chart as it is.
bool hasSettled(Editor& editor);

/// The real window at 1920x1080, with details on, and the measurements that every game shares.
class WindowBench {
public:
    WindowBench(const Table& table, std::string subject, const std::filesystem::path& chart);

    Editor& editor() { return m_window.editor(); }
    Timeline& timeline() { return m_window.timeline(); }
    std::string named(std::string_view what) const { return m_subject + ": " + std::string(what); }
    /// Waits for the song and the checks.
    void settle();

    /// Sixtieths of a second of playback from `start`, each repainting the whole window.
    void timeFrames(Seconds start);
    /// A move, an undo and a redo of events spread over the chart, and then of all of them.
    void timeEdits();
    /// Entering play mode there, its frames, and leaving it.
    void timePlay(Seconds start);
    /// Mouse moves between two points, with the button held from the first.
    void timeDrag(std::string_view what, QPoint from, QPoint to);

private:
    void trigger(const char* action);

    const Table& m_table;
    std::string m_subject;
    MainWindow m_window;
};

} // namespace tactus::bench
