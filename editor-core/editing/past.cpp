#include "editor-core/editing/past.h"

namespace tactus {
namespace {

struct WayThere {
    /// Of the active chart's lines, in the order to apply them.
    std::vector<const Change*> changes;
    /// False if the chart leaves the workspace after those.
    bool arrives = true;
};

WayThere wayToStep(const Workspace& workspace, std::size_t doneCount) {
    const History& history = workspace.history();
    WayThere way;
    std::size_t file = workspace.activeIndex();
    for (std::size_t done = history.doneCount(); done != doneCount;) {
        const Step& step = history.steps()[done > doneCount ? --done : done++];
        for (const Change& change : step.changes | std::views::reverse) {
            const bool rewrites = change.kind == Change::Kind::Lines || change.kind == Change::Kind::Whole;
            if (rewrites && change.file == file) way.changes.push_back(&change);
            if (change.kind != Change::Kind::Presence || change.file > file) continue;
            if (!change.absent && change.file == file) return {std::move(way.changes), false};
            change.absent ? ++file : --file;
        }
    }
    return way;
}

std::unique_ptr<Chart> chartAfter(const Workspace& workspace, std::span<const Change* const> changes) {
    std::unique_ptr<Chart> chart = workspace.chart().snapshot();
    for (const Change* change : changes) {
        if (change->kind == Change::Kind::Whole)
            chart = change->absent->chart->snapshot();
        else
            chart->apply(change->patch);
    }
    return chart;
}

} // namespace

std::unique_ptr<Chart> chartAtStep(const Workspace& workspace, std::size_t doneCount) {
    if (doneCount > workspace.history().steps().size()) return nullptr;
    const WayThere way = wayToStep(workspace, doneCount);
    return way.arrives ? chartAfter(workspace, way.changes) : nullptr;
}

std::unique_ptr<Chart> chartAsSaved(const Workspace& workspace) {
    const OpenFile& file = workspace.active();
    if (file.revision == file.savedRevision) return file.chart->snapshot();
    for (const std::size_t end : {std::size_t{0}, workspace.history().steps().size()}) {
        const std::vector<const Change*> changes = wayToStep(workspace, end).changes;
        const auto last = std::ranges::find(changes, file.savedRevision, &Change::revision);
        if (last != changes.end()) return chartAfter(workspace, {changes.begin(), std::next(last)});
    }
    return nullptr;
}

std::optional<std::filesystem::path> savedCopyOf(const Workspace& workspace) {
    const OpenFile& file = workspace.active();
    const std::filesystem::path path = file.savedPath.value_or(file.path);
    if (file.needsPath || path.empty()) return std::nullopt;
    return workspace.package() != nullptr ? workspace.package()->find(path.filename().string()) : path;
}

} // namespace tactus
