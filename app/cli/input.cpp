#include "app/cli/input.h"

#include "app/cli/output.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/limits.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/text.h"

namespace tactus::cli {
namespace {

/// The window opens such a level so that it can be mended, but no answer about it would be true.
Result<> refuseAbsurdNumbers(const OpenFile& file) {
    const auto* const level = dynamic_cast<const arrows::Level*>(file.chart.get());
    if (level == nullptr) return {};
    for (const Line& line : level->document().lines()) {
        if (level->roleOf(line.id) != arrows::LineRole::Unreadable) continue;
        if (const std::optional<std::string> limit = arrows::brokenLimit(arrows::parseLine(line.text())))
            return failure("{}:{}: {} is past a limit: {}", file.path.string(),
                           level->document().lineNumber(line.id), excerpt(line.text()), *limit);
    }
    return {};
}

} // namespace

bool isMapset(const std::filesystem::path& path) {
    std::error_code error;
    return osu::isArchiveName(path) || std::filesystem::is_directory(path, error);
}

Result<Workspace> openInput(const Options& options) {
    const std::string& path = options.paths.front();
    if (!isMapset(path)) {
        if (!options.difficulty.empty()) return failure("{}: --difficulty is for mapsets", path);
        if (!options.mods.empty() && !hasExtension(path, ".osu"))
            return failure("{}: mods are for catch maps, not levels", path);
        return openChart(path).and_then([&](OpenFile file) {
            file.chart->setCircumstances({options.seed, {}, file.chart->circumstances().companions});
            const bool isPlainCopy =
                !options.output.empty() && !options.forGame && !hasExtension(options.output, ".osu");
            return (isPlainCopy ? Result<>() : refuseAbsurdNumbers(file)).map([&] {
                return Workspace(std::move(file));
            });
        });
    }
    std::vector<std::string> notes;
    Result<Workspace> workspace = openWorkspace(path, &notes);
    std::ranges::for_each(notes, printNote);
    if (!workspace || options.difficulty.empty()) return workspace;

    std::vector<std::string> names;
    for (const OpenFile& file : workspace->files()) {
        const std::string& name = mapIn(file)->header()[osu::Key::Version];
        if (equalsIgnoringCase(name, options.difficulty)) {
            workspace->activate(names.size());
            return workspace;
        }
        names.push_back(excerpt(name));
    }
    return failure("{}: it has no difficulty {}, only {}", path, excerpt(options.difficulty),
                   fmt::join(names, ", "));
}

Result<Workspace> openOneChart(const Options& options) {
    Result<Workspace> workspace = openInput(options);
    if (workspace && workspace->files().size() > 1 && options.difficulty.empty())
        return failure("{}: it has {} difficulties; name one with --difficulty", options.paths.front(),
                       workspace->files().size());
    return workspace;
}

} // namespace tactus::cli
