#include "app/cli/input.h"

#include "app/cli/output.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/text.h"

namespace tactus::cli {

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
        return openChart(path).map([&](OpenFile file) {
            file.chart->setCircumstances({options.seed, {}, file.chart->circumstances().companions});
            return Workspace(std::move(file));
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
