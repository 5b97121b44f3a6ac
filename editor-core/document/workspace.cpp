#include "editor-core/document/workspace.h"

#include "editor-core/document/text.h"

namespace tactus {
namespace {

Selection survivors(const Chart& chart, const Selection& selection) {
    const auto isEvent = [&](LineId id) { return chart.isEvent(id); };
    if (std::ranges::all_of(selection, isEvent)) return selection;
    std::vector<LineId> left;
    std::ranges::copy_if(selection, std::back_inserter(left), isEvent);
    return Selection(std::move(left));
}

/// Also with the number that tells two of one name apart.
bool bearsName(const std::filesystem::path& path, const std::filesystem::path& name) {
    return startsWithIgnoringCase(path.stem().string(), name.stem().string());
}

} // namespace

void Workspace::perform(std::string name, Edit edit) {
    Transaction transaction(*this);
    transaction.apply(std::move(edit));
    transaction.commit(std::move(name));
}

Result<> Workspace::changeSetting(std::string name, std::string_view key, std::string_view value) {
    Transaction transaction(*this);
    const auto countNamesakes = [this] {
        return std::ranges::count_if(m_files, [own = chart().fileName()](const OpenFile& file) {
            return equalsIgnoringCase(file.chart->fileName(), own);
        });
    };
    const auto namesakesBefore = countNamesakes();
    if (Result<> applied = transaction.applySetting(key, value); !applied) return applied;
    if (countNamesakes() > namesakesBefore) return failure("Another difficulty has that name");
    transaction.commit(std::move(name));
    return {};
}

void Workspace::add(std::string name, std::unique_ptr<Chart> chart) {
    const std::filesystem::path path = freePath(active().path.parent_path() / chart->fileName(), nullptr);
    auto file = std::make_shared<OpenFile>(OpenFile{.chart = std::move(chart),
                                                    .path = path,
                                                    .needsPath = active().needsPath,
                                                    .savedPath = std::filesystem::path()});
    Step step{.name = std::move(name),
              .file = m_files.size(),
              .selectionBefore = selection(),
              .fileBefore = m_active};
    step.changes.push_back(
        {.file = m_files.size(), .kind = Change::Kind::Presence, .absent = std::move(file)});
    restore(step);
    push(std::move(step));
}

Result<> Workspace::removeActive(std::string name) {
    if (m_files.size() == 1) return failure("A set's last difficulty cannot be deleted.");
    Step step{.name = std::move(name),
              .changes = {{.file = m_active, .kind = Change::Kind::Presence}},
              .file = std::min(m_active, m_files.size() - 2),
              .selectionBefore = selection(),
              .fileBefore = m_active};
    restore(step);
    step.selectionAfter = selection();
    push(std::move(step));
    return {};
}

void Workspace::replace(std::string name, std::map<std::size_t, std::unique_ptr<Chart>> charts) {
    if (charts.empty()) return;
    Step step{.name = std::move(name), .file = m_active, .selectionBefore = selection()};
    for (auto& [file, chart] : std::exchange(charts, {})) {
        step.changes.push_back({.file = file,
                                .revision = ++m_lastRevision,
                                .kind = Change::Kind::Whole,
                                .absent = std::make_shared<OpenFile>(OpenFile{.chart = std::move(chart)})});
    }
    restore(step);
    step.selectionAfter = selection();
    push(std::move(step));
}

void Workspace::push(Step step) {
    m_history.push(std::move(step));
    if (onStep) onStep(*this, undoneFormOf(m_history.steps().back()));
}

/// What undoing the latest step would make of it.
Step Workspace::undoneFormOf(Step step) const {
    std::ranges::reverse(step.changes);
    std::map<std::size_t, std::uint64_t> revisions;
    for (Change& change : step.changes) {
        if (change.kind == Change::Kind::Presence && change.absent) {
            change.absent = nullptr;
            continue;
        }
        const OpenFile& file = m_files[change.file];
        if (change.kind == Change::Kind::Name) {
            change.path = file.path.filename();
            continue;
        }
        std::swap(change.patch.removed, change.patch.inserted);
        std::swap(change.revision, revisions.try_emplace(change.file, file.revision).first->second);
        if (change.kind != Change::Kind::Lines)
            change.absent = std::make_shared<OpenFile>(OpenFile{
                .chart = file.chart->snapshot(), .path = file.path, .savedPath = std::filesystem::path()});
    }
    return step;
}

void Workspace::replay(std::size_t doneCount, std::vector<Step> steps) {
    m_isReplaying = true;
    travelTo(doneCount);
    for (Step& step : steps) {
        for (const Change& change : step.changes) m_lastRevision = std::max(m_lastRevision, change.revision);
        restore(step);
        select(step.selectionAfter);
        push(std::move(step));
    }
    m_isReplaying = false;
}

void Workspace::restore(Change& change) {
    if (change.kind == Change::Kind::Presence) {
        const auto place = m_files.begin() + std::ptrdiff_t(change.file);
        if (change.absent) {
            OpenFile file = std::move(*std::exchange(change.absent, nullptr));
            if (!m_ownPaths.contains(*file.savedPath)) file.savedPath->clear();
            file.path = freePath(file.path, nullptr);
            m_files.insert(place, std::move(file));
        } else {
            change.absent = std::make_shared<OpenFile>(std::move(*place));
            m_files.erase(place);
        }
        return;
    }
    OpenFile& file = m_files[change.file];
    if (change.kind == Change::Kind::Name) {
        // Only the name changes, as the file may since have been saved to another folder.
        const std::filesystem::path name = std::exchange(change.path, file.path.filename());
        file.path = freePath(file.path.parent_path() / name, &file);
        return;
    }
    if (change.kind == Change::Kind::Whole) {
        change.absent->chart->setCircumstances(file.chart->circumstances());
        std::swap(change.absent->chart, file.chart);
        file.selection = {};
    } else {
        change.patch = file.chart->apply(std::move(change.patch));
    }
    std::swap(change.revision, file.revision);
    file.selection = survivors(*file.chart, file.selection);
}

void Workspace::restore(Step& step) {
    // Last first, and then left in the order that the way back needs.
    std::ranges::reverse(step.changes);
    for (Change& change : step.changes) restore(change);
    m_active = step.file;
}

void Workspace::undo() {
    if (!m_history.canUndo()) return;
    Step& step = m_history.stepBack();
    restore(step);
    m_active = step.fileBefore.value_or(step.file);
    select(step.selectionBefore);
}

void Workspace::redo() {
    if (!m_history.canRedo()) return;
    Step& step = m_history.stepForward();
    restore(step);
    select(step.selectionAfter);
}

void Workspace::travelTo(std::size_t doneCount) {
    while (m_history.doneCount() > doneCount) undo();
    while (m_history.doneCount() < doneCount && m_history.canRedo()) redo();
}

bool Workspace::travelToSaved() {
    const std::size_t start = m_history.doneCount();
    while (isModified() && m_history.canUndo()) undo();
    while (isModified() && m_history.canRedo()) redo();
    if (!isModified()) return true;
    travelTo(start);
    return false;
}

Transaction::Transaction(Workspace& workspace)
    : m_workspace(workspace), m_selectionBefore(workspace.selection()) {}

void Transaction::apply(std::size_t file, Edit edit) {
    if (!edit.patch.empty()) {
        if (!m_before.contains(file)) m_before[file] = m_workspace.m_files[file].chart->snapshot();
        m_changes.push_back({file, std::move(edit.patch), ++m_workspace.m_lastRevision});
        m_workspace.restore(m_changes.back());
    }
    if (edit.selection) m_workspace.m_files[file].selection = std::move(*edit.selection);
}

Result<> Transaction::applySetting(std::string_view key, std::string_view value) {
    std::map<std::size_t, Edit> edits;
    for (std::size_t file = 0; file < m_workspace.files().size(); ++file) {
        const Chart& open = *m_workspace.files()[file].chart;
        Result<Edit> edit =
            &open == &chart() ? open.setSetting(key, value) : open.followSetting(chart(), key, value);
        if (!edit) return tl::unexpected(edit.error());
        edits[file] = std::move(*edit);
    }
    for (auto& [file, edit] : edits) apply(file, std::move(edit));
    return {};
}

void Transaction::followUp(std::size_t file, const Chart& before) {
    constexpr int mostRounds = 8;
    std::size_t seen = 0;
    for (int round = 0; round < mostRounds && seen < m_changes.size(); ++round) {
        std::vector<LineId> changed;
        for (; seen < m_changes.size(); ++seen) {
            if (m_changes[seen].file != file) continue;
            for (const Line& line : m_changes[seen].patch.removed) changed.push_back(line.id);
            for (const Line& line : m_changes[seen].patch.inserted) changed.push_back(line.id);
        }
        if (!changed.empty())
            apply(file, m_workspace.m_files[file].chart->followUp(before, Selection(std::move(changed))));
    }
}

void Transaction::followName(std::size_t file, const Chart& before) {
    const OpenFile& open = m_workspace.m_files[file];
    const std::string name = open.chart->fileName();
    if (name == before.fileName() || !bearsName(open.path, before.fileName())) return;
    m_changes.push_back({.file = file, .kind = Change::Kind::Name, .path = name});
    m_workspace.restore(m_changes.back());
}

void Transaction::rollBack() {
    if (m_changes.empty()) return;
    for (; !m_changes.empty(); m_changes.pop_back()) m_workspace.restore(m_changes.back());
    m_workspace.select(m_selectionBefore);
}

void Transaction::commit(std::string name) {
    if (m_changes.empty()) return;
    for (const auto& [file, before] : m_before) {
        followUp(file, *before);
        followName(file, *before);
    }
    m_before.clear();
    m_workspace.push({.name = std::move(name),
                      .changes = std::exchange(m_changes, {}),
                      .file = m_workspace.activeIndex(),
                      .selectionBefore = m_selectionBefore,
                      .selectionAfter = selection()});
}

} // namespace tactus
