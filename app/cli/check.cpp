#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/level_reports.h"
#include "app/cli/output.h"
#include "app/songs/songs.h"
#include "audio/song_file.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/checking.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"
#include "editor-core/runs/run_checks.h"
#include "editor-core/runs/run_levels.h"

#include <QThreadPool>

#include <unistd.h>

#include <deque>
#include <future>
#include <set>

namespace tactus::cli {
namespace {

namespace fs = std::filesystem;

/// A chart, an archive or a run to check.
struct CheckTask {
    fs::path path;
    /// By a search, and not named by the user.
    bool wasFound = false;
    /// Holds the `Folder`, which the maps in it share.
    std::shared_ptr<const Memo> folder;
    /// Instead of all that: why a folder could not be searched.
    std::string refusal;
    std::shared_ptr<const arrows::PresetShelf> presets;
};

/// Hands over the charts in order of their paths, and holds only the names of the folders that it is in.
class ChartSearch {
public:
    explicit ChartSearch(std::function<void(CheckTask)> take) : m_take(std::move(take)) {}

    void search(const fs::path& path) {
        std::error_code error;
        fs::is_directory(path, error) ? searchFolder(path) : add(path, false);
    }

    /// The levels of the runs that were met, but for those that the searches of `paths` have covered.
    void addLevelsOfRuns(const std::vector<std::string>& paths) {
        std::set<std::string> added;
        for (const fs::path& run : std::exchange(m_runs, {})) {
            for (const runs::Leg& leg : runs::openPlan(run).value_or(runs::Plan{}).legs()) {
                const std::optional<fs::path> level = runs::levelPath(leg, run);
                const auto covers = [&](const fs::path& path) {
                    return isSameFile(*level, path) || liesIn(*level, path);
                };
                // The run's own check says which are missing, or are no levels.
                if (level && hasExtension(*level, ".txt") && std::ranges::none_of(paths, covers) &&
                    added.insert(keyOfPath(*level)).second)
                    add(*level, true);
            }
        }
    }

private:
    void searchFolder(const fs::path& folder) {
        std::vector<std::pair<std::string, bool>> namesAndIsFolder;
        std::error_code error;
        for (fs::directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
             !error && entry != end; entry.increment(error)) {
            std::error_code ignored;
            const bool isFolder = entry->is_directory(ignored) && !entry->is_symlink(ignored);
            if (isFolder || (entry->is_regular_file(ignored) &&
                             (isChartFile(entry->path()) || runs::looksLikeRun(entry->path()))))
                namesAndIsFolder.emplace_back(entry->path().filename().string(), isFolder);
        }
        if (error) m_take({.refusal = fmt::format("{}: {}", folder.string(), error.message())});
        std::ranges::sort(namesAndIsFolder);
        for (const auto& [name, isFolder] : namesAndIsFolder)
            isFolder ? searchFolder(folder / name) : add(folder / name, true);
    }

    void add(const fs::path& path, bool wasFound) {
        if (!m_memo || m_lastFolder != path.parent_path()) m_memo = std::make_shared<Memo>();
        m_lastFolder = path.parent_path();
        if (runs::isRunName(path)) m_runs.push_back(path);
        m_take({path, wasFound, m_memo});
    }

    std::function<void(CheckTask)> m_take;
    std::vector<fs::path> m_runs;
    fs::path m_lastFolder;
    std::shared_ptr<const Memo> m_memo;
};

struct CheckOutcome {
    /// Ready to print, one for each chart.
    std::vector<std::string> files;
    std::vector<std::string> notes;
    std::size_t errors = 0;
    std::size_t warnings = 0;
    bool isRefused = false;

    /// Of a chart's problems or a run's, with a way to the number of each one's line.
    void add(const fs::path& path, const auto& found, const auto& lineOf, bool asJson) {
        std::string text;
        Json problems = Json::array();
        for (const auto& problem : found) {
            const bool isError = problem.severity == Severity::Error;
            ++(isError ? errors : warnings);
            const std::size_t line = std::max<std::size_t>(1, lineOf(problem));
            const std::string_view severity = isError ? "error" : "warning";
            if (asJson)
                problems.push_back({{"line", line},
                                    {"time", problem.time ? Json(jsonTime(*problem.time)) : Json()},
                                    {"severity", severity},
                                    {"rule", problem.rule},
                                    {"message", problem.message}});
            else
                text += printableLine(fmt::format("{}:{}: {}: {} [{}]", path.string(), line, severity,
                                                  problem.message, problem.rule));
        }
        files.push_back(asJson ? jsonText({{"path", path.string()}, {"problems", std::move(problems)}})
                               : text);
    }
};

CheckOutcome carryOut(const CheckTask& task, bool asJson) {
    if (!task.refusal.empty()) return {.notes = {task.refusal}, .isRefused = true};
    CheckOutcome outcome;
    if (runs::isRunName(task.path)) {
        const Result<runs::Plan> plan = runs::openPlan(task.path);
        if (!plan) return {.notes = {plan.error()}, .isRefused = true};
        outcome.add(task.path, runs::checkPlan(*plan, task.path), std::mem_fn(&runs::RunProblem::line),
                    asJson);
        return outcome;
    }
    const Result<Workspace> workspace =
        isMapset(task.path)
            ? openWorkspace(task.path, &outcome.notes)
            : openChart(task.path).map([](OpenFile file) { return Workspace(std::move(file)); });
    // Not every .txt in a folder is a level.
    if (!workspace && !(task.wasFound && workspace.error().ends_with(arrows::notALevel)))
        outcome.notes.push_back(workspace.error());
    outcome.isRefused = !outcome.notes.empty();
    if (!workspace) return outcome;

    CheckContext context{.presets = task.presets};
    if (mapIn(workspace->active()) != nullptr) {
        const auto makeFolder = folderMaker(*workspace, readSoundFacts);
        context.folder = workspace->package() != nullptr ? makeFolder() : task.folder->get(makeFolder);
    } else if (const std::optional<fs::path> song = findSong(workspace->active())) {
        if (const auto length = audio::songLength(*song))
            context.songLength = Seconds{*length};
        else
            outcome.notes.push_back(length.error());
    }
    for (const OpenFile& file : workspace->files()) context.openCharts.push_back(snapshotOf(file));
    for (std::size_t i = 0; i < context.openCharts.size(); ++i) {
        const Chart& chart = *context.openCharts[i]->chart;
        const auto lineOf = [&](const Problem& problem) { return chart.document().lineNumber(problem.line); };
        outcome.add(workspace->files()[i].path, chart.check(context), lineOf, asJson);
    }
    return outcome;
}

/// Checks on all cores, and prints in the order of the tasks.
class CheckReport {
public:
    /// With a `total` of tasks, it shows its progress.
    CheckReport(bool asJson, std::size_t total) : m_asJson(asJson), m_total(total) {
        if (asJson) fmt::print("{{\"files\":[");
    }

    void add(CheckTask task) {
        const auto work = std::make_shared<std::packaged_task<CheckOutcome()>>(
            [task = std::move(task), asJson = m_asJson] { return carryOut(task, asJson); });
        m_pending.push_back(work->get_future());
        m_pool.start([work] { (*work)(); });
        // Far enough ahead that a large map does not leave the other cores idle.
        while (std::ssize(m_pending) > std::ptrdiff_t{8} * m_pool.maxThreadCount()) printNext();
    }

    Status finish() {
        while (!m_pending.empty()) printNext();
        showProgress("");
        printLine(m_asJson ? "]}"
                           : fmt::format("{}, {} in {}", counted(m_errors, "error"),
                                         counted(m_warnings, "warning"), counted(m_fileCount, "file")));
        if (m_isRefused) return Status::Refused;
        return m_errors > 0 ? Status::FoundError : Status::Done;
    }

private:
    void printNext() {
        const CheckOutcome outcome = m_pending.front().get();
        m_pending.pop_front();
        showProgress("");
        std::ranges::for_each(outcome.notes, printNote);
        for (const std::string& file : outcome.files)
            fmt::print("{}{}", m_fileCount++ > 0 && m_asJson ? "," : "", file);
        if (std::fflush(stdout) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot write the answer");
        m_errors += outcome.errors;
        m_warnings += outcome.warnings;
        m_isRefused = m_isRefused || outcome.isRefused;
        showProgress(fmt::format("Checked {} of {}", ++m_done, m_total));
    }

    void showProgress(std::string_view text) const {
        if (m_total > 1) fmt::print(stderr, "\r\x1b[K{}", text);
    }

    bool m_asJson;
    std::size_t m_total;
    std::size_t m_done = 0;
    std::size_t m_fileCount = 0;
    std::size_t m_errors = 0;
    std::size_t m_warnings = 0;
    bool m_isRefused = false;
    std::deque<std::future<CheckOutcome>> m_pending;
    QThreadPool m_pool;
};

} // namespace

Result<Status> check(const Options& options) {
    const auto presets = presetsFor(options);
    if (!presets) return tl::unexpected(presets.error());
    const auto search = [&](std::function<void(CheckTask)> take) {
        ChartSearch charts(std::move(take));
        for (const std::string& path : options.paths) charts.search(path);
        charts.addLevelsOfRuns(options.paths);
    };
    std::size_t total = 0;
    // JSON is one long line, which progress on the same terminal would wipe.
    if (isatty(STDERR_FILENO) != 0 && !(options.json && isatty(STDOUT_FILENO) != 0))
        search([&](const CheckTask&) { ++total; });
    CheckReport report(options.json, total);
    search([&](CheckTask task) {
        task.presets = *presets;
        report.add(std::move(task));
    });
    return report.finish();
}

} // namespace tactus::cli
