#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/level_reports.h"
#include "app/cli/output.h"
#include "app/songs/songs.h"
#include "audio/song_file.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/text.h"

namespace tactus::cli {
namespace {

namespace fs = std::filesystem;

Result<std::vector<fs::path>> chartsBelow(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (isChartFile(entry->path()) && entry->is_regular_file(ignored)) paths.push_back(entry->path());
    }
    if (error) return failure("{}: {}", folder.string(), error.message());
    std::ranges::sort(paths);
    return paths;
}

class Report {
public:
    Report(bool asJson, std::shared_ptr<const arrows::PresetShelf> presets)
        : m_asJson(asJson), m_presets(std::move(presets)) {}

    void checkPath(const fs::path& path) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            checkFile(path, false);
            return;
        }
        const Result<std::vector<fs::path>> found = chartsBelow(path);
        if (!found) refuse(found.error());
        for (const fs::path& candidate : found.value_or(std::vector<fs::path>{})) checkFile(candidate, true);
    }

    Status finish() const {
        if (m_asJson)
            printJson({{"files", m_files}});
        else
            printLine(fmt::format("{}, {} in {}", counted(m_errors, "error"), counted(m_warnings, "warning"),
                                  counted(m_fileCount, "file")));
        if (m_refused) return Status::Refused;
        return m_errors > 0 ? Status::FoundError : Status::Done;
    }

private:
    void refuse(const std::string& cause) {
        printNote(cause);
        m_refused = true;
    }

    void checkFile(const fs::path& path, bool wasFound) {
        std::vector<std::string> unread;
        Result<Workspace> workspace =
            isMapset(path) ? openWorkspace(path, &unread)
                           : openChart(path).map([](OpenFile file) { return Workspace(std::move(file)); });
        for (const std::string& cause : unread) refuse(cause);
        // Not every .txt in a folder is a level.
        if (!workspace && !(wasFound && workspace.error().ends_with(arrows::notALevel)))
            refuse(workspace.error());
        for (std::size_t file = 0; workspace && file < workspace->files().size(); ++file) {
            workspace->activate(file);
            add(workspace->active(), problemsOf(*workspace));
        }
    }

    /// A set's difficulties come one after another, and share their song.
    std::optional<Seconds> lengthOf(const fs::path& song) {
        if (std::exchange(m_lastSong, song) == song) return m_lastSongLength;
        const auto length = audio::songLength(song);
        if (!length) printNote(length.error());
        return m_lastSongLength = length ? std::optional(Seconds{*length}) : std::nullopt;
    }

    std::vector<Problem> problemsOf(const Workspace& workspace) {
        const Chart& chart = workspace.chart();
        const bool isMap = mapIn(workspace.active()) != nullptr;
        const std::optional<fs::path> song =
            isMap ? workspace.findFile(chart.songName()) : findSong(workspace.active());
        std::vector<Problem> problems = chart.check({song ? lengthOf(*song) : std::nullopt, m_presets});
        if (!isMap) return problems;
        std::ranges::move(osu::checkFiles(workspace), std::back_inserter(problems));
        std::ranges::stable_sort(
            problems, {}, [&](const Problem& problem) { return chart.document().line(problem.line).place; });
        return problems;
    }

    void add(const OpenFile& file, const std::vector<Problem>& found) {
        Json problems = Json::array();
        for (const Problem& problem : found) {
            const bool isError = problem.severity == Severity::Error;
            ++(isError ? m_errors : m_warnings);
            const std::size_t line =
                std::max<std::size_t>(1, file.chart->document().lineNumber(problem.line));
            const std::string_view severity = isError ? "error" : "warning";
            if (m_asJson) {
                problems.push_back({{"line", line},
                                    {"time", problem.time ? Json(jsonTime(*problem.time)) : Json()},
                                    {"severity", severity},
                                    {"rule", problem.rule},
                                    {"message", problem.message}});
            } else {
                printLine(fmt::format("{}:{}: {}: {} [{}]", file.path.string(), line, severity,
                                      problem.message, problem.rule));
            }
        }
        ++m_fileCount;
        if (m_asJson) m_files.push_back({{"path", file.path.string()}, {"problems", std::move(problems)}});
    }

    bool m_asJson;
    std::shared_ptr<const arrows::PresetShelf> m_presets;
    Json m_files = Json::array();
    std::size_t m_fileCount = 0;
    std::size_t m_errors = 0;
    std::size_t m_warnings = 0;
    bool m_refused = false;
    fs::path m_lastSong;
    std::optional<Seconds> m_lastSongLength;
};

} // namespace

Result<Status> check(const Options& options) {
    const auto presets = presetsFor(options);
    if (!presets) return tl::unexpected(presets.error());
    Report report(options.json, *presets);
    for (const std::string& path : options.paths) report.checkPath(path);
    return report.finish();
}

} // namespace tactus::cli
