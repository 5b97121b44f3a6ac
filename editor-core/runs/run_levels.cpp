#include "editor-core/runs/run_levels.h"

#include "editor-core/convert/open.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

namespace tactus::runs {

using OpenedLevel = Result<std::shared_ptr<const arrows::Level>>;

std::optional<std::filesystem::path> levelPath(const Leg& leg, const std::filesystem::path& runFile) {
    return findNamedFile(runFile.parent_path(), leg.file);
}

OpenedLevel openLevel(const Leg& leg, const std::filesystem::path& runFile, const StandIn& standIn) {
    const std::optional<std::filesystem::path> path = levelPath(leg, runFile);
    if (!path) return failure("The level {} is not there", excerpt(leg.file));
    if (standIn.level && isSameFile(*path, standIn.path)) return standIn.level;
    if (hasExtension(*path, ".osu"))
        return failure("{} is a catch map, and a run takes levels", excerpt(path->filename().string()));
    return openChart(*path).map([](OpenFile file) {
        return std::dynamic_pointer_cast<const arrows::Level>(
            std::shared_ptr<const Chart>(std::move(file.chart)));
    });
}

std::vector<OpenedLevel> tryLevels(const Plan& plan, const std::filesystem::path& runFile,
                                   const StandIn& standIn) {
    std::vector<OpenedLevel> levels;
    std::map<std::string, std::size_t> firstUses;
    for (const Leg& leg : plan.legs()) {
        const std::optional<std::filesystem::path> path = levelPath(leg, runFile);
        const std::size_t first =
            path ? firstUses.emplace(keyOfPath(*path), levels.size()).first->second : levels.size();
        levels.push_back(first == levels.size() ? openLevel(leg, runFile, standIn) : levels[first]);
    }
    return levels;
}

Result<Levels> openLevels(const Plan& plan, const std::filesystem::path& runFile, const StandIn& standIn) {
    Levels levels;
    for (const OpenedLevel& level : tryLevels(plan, runFile, standIn)) {
        if (!level) {
            const std::size_t line = std::max<std::size_t>(plan.legs()[levels.size()].line, 1);
            return failure("{}:{}: {}", runFile.string(), line, level.error());
        }
        levels.push_back(*level);
    }
    if (levels.empty()) return failure("{}:1: The run has no levels", runFile.string());
    return levels;
}

std::shared_ptr<const arrows::Level> seeded(const arrows::Level& level, std::uint64_t seed) {
    auto copy = std::make_shared<arrows::Level>(level);
    copy->setCircumstances({.seed = seed, .companions = level.circumstances().companions});
    return copy;
}

} // namespace tactus::runs
