#include "widgets/editor/problem_watcher.h"

#include "editor-core/catch/ranking/ranking.h"
#include "widgets/editor/editor.h"

#include <QGuiApplication>
#include <QWindow>

namespace tactus {
namespace {

Findings sortedOut(const Chart& chart, const CheckContext& context, const Dismissals& dismissals) {
    Findings findings;
    for (Problem& problem : chart.check(context)) {
        if (dismissals.covers(problem, chart.tempo())) {
            findings.dismissed.push_back(std::move(problem));
        } else if (osu::isLeftForLast(problem.rule)) {
            findings.leftForLast.push_back(std::move(problem));
        } else {
            if (problem.time)
                findings.marks.push_back({*problem.time, problem.severity, findings.problems.size()});
            if (problem.severity == Severity::Error) ++findings.errorCount;
            findings.problems.push_back(std::move(problem));
        }
    }
    std::ranges::stable_sort(findings.marks, {}, &Findings::Mark::time);
    return findings;
}

} // namespace

struct ProblemWatcher::Checked {
    std::vector<std::pair<std::size_t, Findings>> byFile;
    std::shared_ptr<const Folder> folder;
};

ProblemWatcher::ProblemWatcher(Editor& editor) : m_editor(editor) {
    const auto delay = [this](QTimer& timer, int milliseconds, void (ProblemWatcher::*act)()) {
        timer.setInterval(milliseconds);
        timer.setSingleShot(true);
        connect(&timer, &QTimer::timeout, this, act);
    };
    // Long enough for the edit to be painted first.
    delay(m_delay, 5, &ProblemWatcher::start);
    delay(m_othersDelay, 200, &ProblemWatcher::startOthers);
    // Long enough for a file to be copied in.
    delay(m_folderDelay, 200, &ProblemWatcher::lookAtFolderAgain);

    connect(&editor, &Editor::opened, this, [this] {
        m_watched.clear();
        m_isFolderStale = true;
    });
    connect(&editor, &Editor::switched, this, [this] {
        followFiles();
        emit changed();
    });
    connect(&editor, &Editor::chartChanged, this, [this] {
        // Its circumstances may have changed, which no revision shows.
        if (m_editor.workspace().activeIndex() < m_watched.size())
            m_watched[m_editor.workspace().activeIndex()].snapshot.reset();
        recheck();
    });
    connect(&editor, &Editor::historyChanged, this, [this] {
        if (followFiles()) recheck();
        if (m_editor.workspace().package() != nullptr && !m_editor.workspace().isModified())
            m_folderDelay.start();
    });
    connect(&editor.transport(), &Transport::songChanged, this, [this] {
        if (m_songLength != m_editor.transport().songLength()) recheck();
    });
    // A package announces no file that it adopts.
    connect(&editor, &Editor::settingChanged, this, [this](const QString& key) {
        if (key == "song" || key == "background") lookAtFolderAgain();
    });
    connect(&m_folderWatcher, &QFileSystemWatcher::directoryChanged, &m_folderDelay,
            qOverload<>(&QTimer::start));
    // A file that another program writes in place, or in a folder below, goes unannounced.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* active) {
        if (active != nullptr && m_folder && !m_folder->isArchive()) lookAtFolderAgain();
    });
}

void ProblemWatcher::setPresets(std::shared_ptr<const arrows::PresetShelf> presets) {
    m_presets = std::move(presets);
    recheck();
}

void ProblemWatcher::setSoundReader(SoundReader readSound) {
    m_readSound = readSound;
    lookAtFolderAgain();
}

void ProblemWatcher::setWatchesAll(bool watches) {
    m_watchesAll = watches;
    startOthers();
}

const Findings& ProblemWatcher::findings() const {
    return findingsOf(m_editor.workspace().activeIndex());
}

const Findings& ProblemWatcher::findingsOf(std::size_t file) const {
    static const Findings none;
    const std::vector<OpenFile>& files = m_editor.workspace().files();
    const bool isKnown =
        file < std::min(files.size(), m_watched.size()) && m_watched[file].chart == files[file].chart.get();
    return isKnown ? m_watched[file].findings : none;
}

bool ProblemWatcher::isUpToDate() const {
    return !m_isStale && !m_job.isRunning() && !(m_watchesAll && m_areOthersStale) &&
           !m_othersJob.isRunning();
}

bool ProblemWatcher::followFiles() {
    const std::vector<OpenFile>& files = m_editor.workspace().files();
    const bool areSame = std::ranges::equal(m_watched, files, {}, &Watched::chart,
                                            [](const OpenFile& file) { return file.chart.get(); });
    if (!areSame) {
        m_watched.clear();
        for (const OpenFile& file : files)
            m_watched.push_back(
                {.chart = file.chart.get(), .path = file.path, .dismissals = Dismissals(file.path)});
        recheck();
        emit changed();
    }
    bool isChanged = !areSame;
    for (std::size_t i = 0; i < files.size(); ++i) {
        Watched& watched = m_watched[i];
        const bool hasMoved = std::exchange(watched.path, files[i].path) != files[i].path;
        if (hasMoved && !watched.dismissals.empty()) watched.dismissals.save(watched.path);
        if (std::exchange(watched.revision, files[i].revision) == files[i].revision && !hasMoved) continue;
        watched.snapshot.reset();
        isChanged = true;
    }
    return isChanged;
}

void ProblemWatcher::changeDismissals(const std::function<void(std::size_t, Dismissals&)>& change) {
    for (std::size_t file = 0; file < m_watched.size(); ++file) {
        change(file, m_watched[file].dismissals);
        m_watched[file].dismissals.save(m_watched[file].path);
    }
    recheck();
}

void ProblemWatcher::dismiss(std::size_t file, const Problem& problem) {
    changeDismissals([&](std::size_t each, Dismissals& dismissals) {
        if (each == file || !problem.time) dismissals.add(problem, m_watched[each].chart->tempo());
    });
}

void ProblemWatcher::dismissRule(std::string_view rule) {
    changeDismissals([&](std::size_t, Dismissals& dismissals) { dismissals.addRule(rule); });
}

void ProblemWatcher::bringBack(std::size_t file, const Problem& problem) {
    changeDismissals([&](std::size_t each, Dismissals& dismissals) {
        // Without its time, it is covered only by what was dismissed in all.
        Problem sought = problem;
        if (each != file) sought.time.reset();
        dismissals.remove(sought, m_watched[each].chart->tempo());
    });
}

void ProblemWatcher::bringAllBack() {
    changeDismissals([](std::size_t, Dismissals& dismissals) { dismissals.clear(); });
}

void ProblemWatcher::recheck() {
    m_songLength = m_editor.transport().songLength();
    m_isStale = m_areOthersStale = true;
    if (!m_delay.isActive()) m_delay.start();
}

void ProblemWatcher::lookAtFolderAgain() {
    m_isFolderStale = true;
    // A save changes which files the open charts stand for.
    for (Watched& watched : m_watched) watched.snapshot.reset();
    recheck();
}

std::function<ProblemWatcher::Checked()> ProblemWatcher::checkOf(const std::vector<std::size_t>& files) {
    const Workspace& workspace = m_editor.workspace();
    const std::filesystem::path home = workspace.active().path.parent_path();
    CheckContext context{.songLength = m_songLength, .presets = m_presets};
    for (std::size_t i = 0; i < m_watched.size(); ++i) {
        if (!m_watched[i].snapshot) m_watched[i].snapshot = snapshotOf(workspace.files()[i]);
        if (m_watched[i].path.parent_path() == home) context.openCharts.push_back(m_watched[i].snapshot);
    }

    std::function<std::shared_ptr<const Folder>()> folder = [] { return nullptr; };
    // Only charts that their game names come in sets.
    if (m_readSound != nullptr && !workspace.chart().fileName().empty()) {
        if (std::exchange(m_folderPath, home) != home) {
            m_isFolderStale = true;
            for (const QString& watched : m_folderWatcher.directories()) m_folderWatcher.removePath(watched);
            if (workspace.package() == nullptr) m_folderWatcher.addPath(QString::fromStdString(home / "."));
        }
        folder = m_isFolderStale ? folderMaker(workspace, m_readSound, m_folder)
                                 : [known = m_folder] { return known; };
    }
    m_isFolderStale = false;

    std::vector<std::pair<std::size_t, Watched>> wanted;
    wanted.reserve(files.size());
    for (const std::size_t file : files) {
        const Watched& watched = m_watched[file];
        wanted.emplace_back(file, Watched{.revision = watched.revision,
                                          .snapshot = watched.snapshot,
                                          .dismissals = watched.dismissals});
    }
    return [wanted, context, folder] {
        Checked checked{.folder = folder()};
        CheckContext whole = context;
        whole.folder = checked.folder;
        for (const auto& [file, watched] : wanted) {
            checked.byFile.emplace_back(file, sortedOut(*watched.snapshot->chart, whole, watched.dismissals));
            checked.byFile.back().second.revision = watched.revision;
        }
        return checked;
    };
}

void ProblemWatcher::take(Checked checked) {
    for (auto& [file, findings] : std::exchange(checked.byFile, {}))
        m_watched[file].findings = std::move(findings);
    emit changed();
}

void ProblemWatcher::start() {
    if (m_job.isRunning() || !m_isStale) return;
    followFiles();
    m_isStale = false;
    m_job.start(checkOf({m_editor.workspace().activeIndex()}), [this](Checked checked) {
        m_folder = checked.folder;
        if (m_isStale) {
            m_delay.start();
            return;
        }
        m_othersDelay.start();
        take(std::move(checked));
    });
}

void ProblemWatcher::startOthers() {
    if (!m_watchesAll || !m_areOthersStale || m_isStale || m_job.isRunning() || m_othersJob.isRunning())
        return;
    m_areOthersStale = false;
    std::vector<std::size_t> others;
    for (std::size_t file = 0; file < m_watched.size(); ++file) {
        if (file != m_editor.workspace().activeIndex() && m_watched[file].path.parent_path() == m_folderPath)
            others.push_back(file);
    }
    m_othersJob.start(checkOf(others), [this](Checked checked) {
        m_areOthersStale ? m_othersDelay.start() : take(std::move(checked));
    });
}

} // namespace tactus
