#include "editor-core/runs/plan_file.h"

#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/files.h"

namespace tactus::runs {

Result<PlanFile> PlanFile::open(const std::filesystem::path& path) {
    PlanFile file(path);
    return file.reload().map([&] { return std::move(file); });
}

Result<> PlanFile::change(const Plan& plan) {
    const std::string text = planText(plan);
    if (text == planText(this->plan())) return {};
    // As it reads back, so that its line numbers are right.
    return readPlan(m_path.filename().string(), text).map([&](Plan read) {
        m_steps.resize(++m_shown);
        m_steps.push_back(std::move(read));
    });
}

bool PlanFile::hasRival() const {
    std::error_code ignored;
    return std::filesystem::exists(m_path, ignored) &&
           readFile(m_path, arrows::mostTableBytes) != m_bytesOnDisk;
}

Result<> PlanFile::reload() {
    return readFile(m_path, arrows::mostTableBytes).and_then([&](const std::string& bytes) {
        return readPlan(m_path.string(), bytes).map([&](Plan read) {
            m_bytesOnDisk = bytes;
            m_savedText = planText(read);
            if (!m_steps.empty() && !isModified()) return;
            if (!m_steps.empty()) m_steps.resize(++m_shown);
            m_steps.push_back(std::move(read));
        });
    });
}

Result<> PlanFile::save() {
    if (hasRival()) return failure("another program has changed {}", m_path.filename().string());
    return saveAs(m_path);
}

Result<> PlanFile::saveAs(const std::filesystem::path& path,
                          const std::function<std::string(const std::string&)>& rename) {
    const auto renameIn = [&](Plan& plan) {
        for (Stage& stage : plan.stages) {
            for (PlannedLevel& level : stage.levels) level.file = rename(level.file);
            if (stage.boss) stage.boss->file = rename(stage.boss->file);
        }
    };
    Plan moved = plan();
    renameIn(moved);
    return savePlan(moved, path).map([&] {
        std::ranges::for_each(m_steps, renameIn);
        m_path = path;
        m_bytesOnDisk = m_savedText = planText(moved);
    });
}

} // namespace tactus::runs
