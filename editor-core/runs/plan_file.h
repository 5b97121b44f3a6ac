#pragma once

#include "editor-core/runs/plan.h"

#include <functional>

namespace tactus::runs {

/// A run that is open for editing: its history, and what its file was last known to hold.
class PlanFile {
public:
    static Result<PlanFile> open(const std::filesystem::path& path);

    const Plan& plan() const { return m_steps[m_shown]; }
    const std::filesystem::path& path() const { return m_path; }

    /// One step, unless it changes nothing. Refuses a plan that could not be read again.
    Result<> change(const Plan& plan);
    bool canUndo() const { return m_shown > 0; }
    bool canRedo() const { return m_shown + 1 < m_steps.size(); }
    void undo() { m_shown -= std::size_t(canUndo()); }
    void redo() { m_shown += std::size_t(canRedo()); }

    bool isModified() const { return planText(plan()) != m_savedText; }
    /// Whether another program has written the file since it was read or saved here.
    bool hasRival() const;
    /// Takes in what the file holds now, as a step.
    Result<> reload();
    /// It writes nothing if that would replace a rival.
    Result<> save();
    /// That is its home from then on. `rename` gives a level's name from there, for all of the history.
    Result<> saveAs(const std::filesystem::path& path,
                    const std::function<std::string(const std::string&)>& rename = std::identity());

private:
    explicit PlanFile(std::filesystem::path path) : m_path(std::move(path)) {}

    std::filesystem::path m_path;
    std::vector<Plan> m_steps;
    std::size_t m_shown = 0;
    std::string m_bytesOnDisk;
    /// The same in the fixed layout.
    std::string m_savedText;
};

} // namespace tactus::runs
