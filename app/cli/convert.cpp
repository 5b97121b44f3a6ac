#include "app/cli/commands.h"
#include "app/cli/deriving.h"
#include "app/cli/input.h"
#include "app/cli/map_writing.h"
#include "app/cli/output.h"
#include "app/songs/songs.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

namespace tactus::cli {
namespace {

Result<arrows::Exported> writeLevel(const OpenFile& file, const Options& options) {
    const std::filesystem::path output = options.output;
    const bool keepsExtension =
        equalsIgnoringCase(output.extension().string(), file.path.extension().string());
    if (!(keepsExtension || equalsIgnoringCase(output.extension().string(), ".txt")))
        return failure("{}: a level can be written only as a .txt, or as a map's .osu or .osz",
                       options.output);
    if (options.forGame)
        return arrows::exportForGame(dynamic_cast<const arrows::Level&>(*file.chart),
                                     songForExport(findSong(file)), output);
    return writeFile(output, file.chart->document().toBytes()).map([&] {
        return arrows::Exported{.written = {output}};
    });
}

Result<arrows::Exported> writeChart(const Options& options) {
    if (isMapset(options.paths.front()) || hasExtension(options.paths.front(), ".osu"))
        return convertMaps(options).map(
            [](auto written) { return arrows::Exported{.written = std::move(written)}; });
    return openInput(options).and_then(
        [&](const Workspace& workspace) { return writeLevel(workspace.active(), options); });
}

} // namespace

Result<Status> convert(const Options& options) {
    if (asksToDerive(options)) return derive(options);
    const Result<arrows::Exported> exported = writeChart(options);
    if (!exported) return tl::unexpected(exported.error());

    std::ranges::for_each(exported->notes, printNote);
    Json written = Json::array();
    for (const std::filesystem::path& path : exported->written) {
        written.push_back(path.string());
        if (!options.json) printLine("Wrote " + path.string());
    }
    if (options.json) printJson({{"written", written}});
    return Status::Done;
}

} // namespace tactus::cli
