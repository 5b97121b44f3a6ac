#include "editor-core/runs/best_list.h"

#include "editor-core/document/files.h"
#include "editor-core/document/stored_json.h"

namespace tactus::runs {

// NOLINTNEXTLINE(readability-identifier-naming)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BestRun, playedAt, levelsCleared, levelCount, score, seed, modifiers)

namespace {

constexpr int bestListFormat = 1;
constexpr std::size_t mostBestListBytes = 1 << 20;
constexpr std::string_view damagedList = "The best list is damaged";

bool isBetterRun(const BestRun& a, const BestRun& b) {
    return std::pair(a.levelsCleared, a.score) > std::pair(b.levelsCleared, b.score);
}

Result<std::vector<BestRun>> readBestRuns(const std::string& text) try {
    const auto json = parseStoredJson(text);
    if (json.at("format").get<int>() > bestListFormat) return failure("The best list is from a newer Tactus");
    return json.at("runs").get<std::vector<BestRun>>();
} catch (const std::exception&) {
    return failure("{}", damagedList);
}

} // namespace

BestRun bestRunOf(const Run& run, std::int64_t playedAt) {
    return {playedAt,    run.levelsCleared(), run.legs().size(),
            run.score(), run.seed(),          run.kit().loadout().modifiers};
}

BestList::BestList(const std::filesystem::path& folder, const std::filesystem::path& runFile)
    : m_path(folder / (keyOfPath(runFile) + ".json")) {}

Result<std::vector<BestRun>> BestList::load() const {
    std::error_code error;
    if (!std::filesystem::exists(m_path, error)) return {};
    return readFile(m_path, mostBestListBytes).and_then(readBestRuns);
}

Result<std::optional<std::size_t>> BestList::add(const BestRun& run) const {
    Result<std::vector<BestRun>> runs = load();
    if (!runs && runs.error() == damagedList) {
        runs =
            copyFile(m_path, unusedPath(std::filesystem::path(m_path).replace_extension(".damaged"))).map([] {
                return std::vector<BestRun>();
            });
    }
    if (!runs) return tl::unexpected(runs.error());
    const auto worse =
        std::ranges::find_if(*runs, [&](const BestRun& other) { return isBetterRun(run, other); });
    const std::size_t place = worse - runs->begin();
    if (place >= mostKept) return std::nullopt;
    runs->insert(worse, run);
    runs->resize(std::min(runs->size(), mostKept));

    std::error_code ignored;
    std::filesystem::create_directories(m_path.parent_path(), ignored);
    return writeFile(m_path, nlohmann::json{{"format", bestListFormat}, {"runs", *runs}}.dump()).map([&] {
        return std::optional(place);
    });
}

} // namespace tactus::runs
