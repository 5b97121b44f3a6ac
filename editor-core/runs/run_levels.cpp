#include "editor-core/runs/run_levels.h"

#include "editor-core/convert/open.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

namespace tactus::runs {

Result<OpenFile> openLevel(const Leg& leg, const std::filesystem::path& runFile) {
    const std::optional<std::filesystem::path> path = findNamedFile(runFile.parent_path(), leg.file);
    if (!path) return failure("The level {} is not there", excerpt(leg.file));
    if (hasExtension(*path, ".osu"))
        return failure("{} is a catch map, and a run takes levels", excerpt(leg.file));
    return openChart(*path);
}

Result<Levels> openLevels(const Plan& plan, const std::filesystem::path& runFile) {
    Levels levels;
    std::map<std::string, Levels::value_type> known;
    for (const Leg& leg : plan.legs()) {
        auto& level = known[leg.file];
        if (!level) {
            Result<OpenFile> file = openLevel(leg, runFile);
            if (!file)
                return failure("{}:{}: {}", runFile.string(), std::max<std::size_t>(leg.line, 1),
                               file.error());
            level = std::make_shared<const arrows::Level>(dynamic_cast<const arrows::Level&>(*file->chart));
        }
        levels.push_back(level);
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
