#pragma once

#include "editor-core/document/selection.h"

#include <filesystem>
#include <optional>
#include <string>

namespace tactus {

struct OpenFile;

/// A memento of one file. Restoring it leaves its opposite behind, so undo and redo are one act.
struct Change {
    enum class Kind { Lines, Name, Presence, Whole };

    std::size_t file = 0;
    Patch patch;
    /// Names the state that the patch leads to, to tell whether that state is the saved one.
    std::uint64_t revision = 0;
    Kind kind = Kind::Lines;
    /// The file's other name.
    std::filesystem::path path;
    /// An added or removed file, while it is out of the workspace. For `Whole`, it holds the other chart.
    std::shared_ptr<OpenFile> absent;
};

/// What one undo takes back.
struct Step {
    std::string name;
    std::vector<Change> changes;
    std::size_t file = 0;
    Selection selectionBefore;
    Selection selectionAfter;
    /// The file that undo shows, if that is another.
    std::optional<std::size_t> fileBefore;
};

/// The steps done, then those undone.
class History {
public:
    History() = default;
    History(std::vector<Step> steps, std::size_t doneCount)
        : m_steps(std::move(steps)), m_doneCount(doneCount) {}

    const std::vector<Step>& steps() const { return m_steps; }
    std::size_t doneCount() const { return m_doneCount; }
    bool canUndo() const { return m_doneCount > 0; }
    bool canRedo() const { return m_doneCount < m_steps.size(); }

    void push(Step step) {
        m_steps.resize(m_doneCount++);
        m_steps.push_back(std::move(step));
    }
    Step& stepBack() { return m_steps[--m_doneCount]; }
    Step& stepForward() { return m_steps[m_doneCount++]; }

private:
    std::vector<Step> m_steps;
    std::size_t m_doneCount = 0;
};

} // namespace tactus
