#include "editor-core/arrows/patterns/project.h"

#include "editor-core/arrows/patterns/pattern.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <deque>
#include <fstream>
#include <set>
#include <utility>

namespace tactus::arrows {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t mostEntriesSearched = 300'000;
constexpr std::size_t mostPatternFiles = 2000;
constexpr std::size_t mostBytesOfAllPatterns = std::size_t{2} << 20;

std::optional<fs::path> subfolder(const fs::path& folder, std::initializer_list<const char*> spellings) {
    for (const char* name : spellings) {
        std::error_code error;
        if (fs::is_directory(folder / name, error)) return folder / name;
    }
    return std::nullopt;
}

/// Enough of a file to tell what it is: a project's other assets can be huge.
std::string headOf(const fs::path& file) {
    std::error_code error;
    if (!fs::is_regular_file(file, error)) return {};
    std::string head(2048, '\0');
    head.resize(
        std::size_t(std::ifstream(file, std::ios::binary).read(head.data(), std::ssize(head)).gcount()));
    return head;
}

std::set<std::string> guidsIn(std::string_view text, const QRegularExpression& reference) {
    std::set<std::string> guids;
    for (auto found = reference.globalMatch(QString::fromLatin1(text)); found.hasNext();)
        guids.insert(found.next().captured(1).toLower().toStdString());
    return guids;
}

class PatternSearch {
public:
    /// Nearest folders first, so that a search that is cut short has seen the likeliest.
    PatternSearch(const fs::path& root, bool goesDeep) {
        std::size_t entries = 0;
        for (std::deque<fs::path> folders{root}; !folders.empty(); folders.pop_front()) {
            std::error_code error;
            for (fs::directory_iterator entry(folders.front(), error), end; !error && entry != end;
                 entry.increment(error)) {
                if (++entries > mostEntriesSearched) {
                    note("Only the first {} files of the project were searched for patterns", entries - 1);
                    return;
                }
                const std::string name = entry->path().filename().string();
                std::error_code ignored;
                // Unity passes over these too.
                if (name.starts_with('.') || name.ends_with('~')) continue;
                if (isAssetName(name))
                    m_assets.insert(entry->path());
                else if (goesDeep && !entry->is_symlink(ignored) && entry->is_directory(ignored))
                    folders.push_back(entry->path());
            }
        }
    }

    /// Returns whether there is a database to go by.
    bool takeListed() {
        const auto database = std::ranges::find_if(m_assets, [](const fs::path& asset) {
            return equalsIgnoringCase(asset.stem().string(), "PatternDatabase");
        });
        if (database == m_assets.end()) return false;
        const std::string text = readFile(*database, mostPatternBytes).value_or("");
        if (text.find("MonoBehaviour:") == std::string::npos) {
            note("PatternDatabase.asset cannot be read as text, so every pattern of the project is used");
            return false;
        }

        constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
        const QRegularExpression assetReference(R"(fileID:\s*11400000,\s*guid:\s*([0-9a-f]{32}))", anyCase);
        const QRegularExpression ownGuid(R"(guid:\s*([0-9a-f]{32}))", anyCase);
        std::set<std::string> wanted = guidsIn(text, assetReference);
        for (const fs::path& asset : m_assets) {
            if (wanted.empty()) break;
            for (const std::string& guid : guidsIn(headOf(asset.string() + ".meta"), ownGuid)) {
                if (wanted.erase(guid) > 0) take(asset);
            }
        }
        if (!wanted.empty())
            note("PatternDatabase.asset lists {} that no .meta file names, such as guid {}",
                 counted(wanted.size(), "pattern"), *wanted.begin());
        return true;
    }

    void takeAll() {
        for (const fs::path& asset : m_assets) {
            if (looksLikePattern(headOf(asset))) take(asset);
        }
    }

    Companions& files() { return m_files; }
    const std::string& notes() const { return m_notes; }

private:
    template <class... Arguments>
    void note(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
        m_notes += fmt::format(text, std::forward<Arguments>(arguments)...) + '\n';
    }

    void take(const fs::path& asset) {
        if (m_files.size() >= mostPatternFiles || m_bytes > mostBytesOfAllPatterns) {
            if (!std::exchange(m_isFull, true)) note("Only the first {} patterns are used", m_files.size());
            return;
        }
        // One that cannot be had stays in, empty, for the checks to report.
        std::string bytes = readFile(asset, mostPatternBytes).value_or("");
        const std::string name = unusedPath(asset.filename(), [&](const fs::path& wanted) {
                                     return m_names.contains(wanted.stem().string());
                                 }).string();
        m_names.insert(fs::path(name).stem().string());
        m_bytes += bytes.size();
        m_files.push_back({name, std::move(bytes)});
    }

    std::set<fs::path> m_assets;
    Companions m_files;
    std::set<std::string> m_names;
    std::size_t m_bytes = 0;
    bool m_isFull = false;
    std::string m_notes;
};

fs::path folderAround(const fs::path& file) {
    std::error_code error;
    return fs::weakly_canonical(fs::absolute(file, error).parent_path(), error);
}

} // namespace

std::optional<fs::path> findAssetsFolder(const fs::path& file) {
    if (file.empty()) return std::nullopt;
    // A plug-in may have an Assets folder of its own, so one beside ProjectSettings comes first.
    std::optional<fs::path> nearest;
    for (fs::path folder = folderAround(file); folder.has_relative_path(); folder = folder.parent_path()) {
        std::optional<fs::path> assets = subfolder(folder, {"Assets"});
        if (assets && subfolder(folder, {"ProjectSettings"})) return assets;
        if (!nearest) nearest = assets;
    }
    return nearest;
}

Companions findPatternFiles(const fs::path& level) {
    if (level.empty()) return {};
    if (const std::optional<fs::path> assets = findAssetsFolder(level)) {
        PatternSearch search(*assets, true);
        const bool hasDatabase = search.takeListed();
        if (!hasDatabase) search.takeAll();
        if (hasDatabase || !search.files().empty()) {
            search.files().push_back({std::string(projectNoteName), search.notes()});
            return std::move(search.files());
        }
    }
    const std::optional<fs::path> beside = subfolder(folderAround(level), {"patterns", "Patterns"});
    return beside ? patternFilesIn(*beside) : Companions{};
}

Companions patternFilesIn(const fs::path& folder) {
    PatternSearch search(folder, false);
    search.takeAll();
    return std::move(search.files());
}

} // namespace tactus::arrows
