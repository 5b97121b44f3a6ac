#include "app/cli/map_writing.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/files/export.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

namespace tactus::cli {
namespace {

namespace fs = std::filesystem;
using Paths = std::vector<fs::path>;

void tidyWithNotes(Workspace& workspace) {
    const osu::Map before = *mapIn(workspace.active());
    workspace.perform({}, before.mend("tidy"));
    constexpr std::size_t mostNotes = 10;
    std::size_t unread = 0;
    for (const Line& line : before.document().lines()) {
        const bool isCommentedOut = before.flawOf(line.id) != osu::Flaw::None &&
                                    workspace.chart().document().line(line.id).text().starts_with("//");
        if (isCommentedOut && ++unread <= mostNotes)
            printNote(fmt::format("{}:{}: it cannot be read, and was written as a comment: {}",
                                  workspace.active().path.string(), before.document().lineNumber(line.id),
                                  excerpt(line.text())));
    }
    if (unread > mostNotes) printNote(fmt::format("and {} more", unread - mostNotes));
}

/// `--to catch` makes an osu!standard map a catch one, and `--for-game` tidies its lines.
Result<> applyOptions(Workspace& workspace, const Options& options) {
    const osu::Map& map = *mapIn(workspace.active());
    if (options.to == "catch" && !map.playsAsCatch())
        return failure("{}: a taiko or mania map cannot be written as catch",
                       workspace.active().path.string());
    if (options.to == "catch" && map.header().mode != osu::Mode::Catch) {
        workspace.perform({}, osu::writeKey(map, osu::Key::Mode, "2"));
        if (!map.header()[osu::Key::BeatmapID].empty())
            workspace.perform({}, osu::writeKey(map, osu::Key::BeatmapID, "0"));
    }
    if (options.forGame) tidyWithNotes(workspace);
    return {};
}

Result<Paths> writeOneMap(const Options& options) {
    Result<Workspace> workspace = openOneChart(options);
    if (!workspace) return tl::unexpected(workspace.error());
    return applyOptions(*workspace, options)
        .and_then([&] { return writeFile(options.output, workspace->chart().document().toBytes()); })
        .map([&] { return Paths{options.output}; });
}

Result<osu::SetContents> contentsToWrite(const Options& options) {
    const fs::path input = options.paths.front();
    if (!options.difficulty.empty())
        return failure("--difficulty picks the map for an .osu; a mapset is written whole");
    if (isMapset(input) && options.to.empty() && !options.forGame) {
        // Whatever it holds is carried over unread.
        if (!fs::is_directory(input))
            return Archive::open(input).map(
                [](Archive archive) { return osu::SetContents{.archive = std::move(archive)}; });
        return osu::gatherFolder(input).and_then([&](osu::SetContents set) -> Result<osu::SetContents> {
            const auto isMap = [](const Member& member) { return hasExtension(member.name, ".osu"); };
            if (std::ranges::none_of(set.members, isMap))
                return failure("{}: there is no .osu file in it, so it is not a mapset", input.string());
            return set;
        });
    }
    Result<Workspace> workspace = openWorkspace(input);
    if (!workspace) return tl::unexpected(workspace.error());
    for (std::size_t file = 0; file < workspace->files().size(); ++file) {
        workspace->activate(file);
        if (const Result<> applied = applyOptions(*workspace, options); !applied)
            return tl::unexpected(applied.error());
    }
    return osu::gatherMapset(*workspace);
}

} // namespace

Result<Paths> convertMaps(const Options& options) {
    const fs::path output = options.output;
    std::error_code error;
    const bool isFolder =
        fs::is_directory(output, error) || !output.has_extension() ||
        (isMapset(options.paths.front()) && !isChartFile(output) && !hasExtension(output, ".zip"));
    if (!(isFolder || hasExtension(output, ".osu") || osu::isArchiveName(output)))
        return failure("{}: a map can be written only as an .osu, an .osz, a folder or a level's .txt",
                       options.output);
    if (!isFolder && hasExtension(output, ".osu")) return writeOneMap(options);
    const auto mayReplace = [&](const fs::path& file) -> Result<> {
        if (options.replaces || isSameFile(options.paths.front(), output)) return {};
        return failure(
            "{}: it is there already and differs, so nothing was written; --replace writes over it",
            file.string());
    };
    return contentsToWrite(options).and_then([&](const osu::SetContents& set) {
        if (!set.leftOut.empty()) printNote(leftOutText(set));
        return isFolder ? osu::writeFolder(set, output, mayReplace)
                        : osu::writeArchive(set, output).map([&] { return Paths{output}; });
    });
}

} // namespace tactus::cli
