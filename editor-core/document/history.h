#pragma once

#include "editor-core/document/selection.h"

#include <string>

namespace tactus {

/// A memento of one document. Restoring it leaves its opposite behind, so undo and redo are one act.
struct Change {
    std::size_t file = 0;
    Patch patch;
    /// Names the state that the patch leads to, to tell whether that state is the saved one.
    std::uint64_t revision = 0;
};

/// What one undo takes back.
struct Step {
    std::string name;
    std::vector<Change> changes;
    std::size_t file = 0;
    Selection selectionBefore;
    Selection selectionAfter;
};

/// The steps done, then those undone.
class History {
public:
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
