#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "app/cli/level_reports.h"
#include "app/cli/map_reports.h"
#include "app/cli/run.h"
#include "editor-core/document/text.h"
#include "editor-core/runs/plan.h"
#include "editor-core/timing/grid.h"

// The commands that say what a chart holds.
namespace tactus::cli {
namespace {

using Describer = Result<> (*)(const Workspace&, const osu::Mods&, const Options&);

Result<Status> describe(const Options& options, Describer describer) {
    const Result<osu::Mods> mods = osu::parseMods(fmt::format("{}", fmt::join(options.mods, ",")));
    if (!mods) return tl::unexpected(mods.error());
    const Result<Workspace> workspace = openInput(options);
    if (!workspace) return tl::unexpected(workspace.error());
    return describer(*workspace, *mods, options).map([] { return Status::Done; });
}

void printObject(const Json& object) {
    std::string row = fmt::format("{}  line {:<6} {:<8}", clockText({object["time"].get<double>() / 1000}),
                                  object["line"].get<std::size_t>(), object["type"].get<std::string>());
    for (const auto& [key, value] : object.items()) {
        if (key == "time" || key == "line" || key == "type") continue;
        if (value.is_string()) row += " " + value.get<std::string>();
        if (value.is_number()) row += fmt::format(" {}={}", key, numberText(value.get<double>(), 3));
    }
    printLine(row);
}

/// A mapset's JSON is that of its active difficulty, with a list of them all.
void printMapsetInfo(const Workspace& workspace, const osu::Mods& mods, bool asJson) {
    Json all = Json::array();
    for (const OpenFile& file : workspace.files()) {
        all.push_back(Json{{"file", file.path.filename().string()}});
        all.back().update(mapInfo(file, mods));
        if (asJson) continue;
        if (all.size() > 1) printLine("");
        printSummary(all.back());
    }
    Json summary = all[workspace.activeIndex()];
    summary["difficulties"] = std::move(all);
    if (asJson) printJson(summary);
}

Result<> printInfo(const Workspace& workspace, const osu::Mods& mods, const Options& options) {
    const OpenFile& file = workspace.active();
    if (isMapset(options.paths.front()) && options.difficulty.empty()) {
        printMapsetInfo(workspace, mods, options.json);
        return {};
    }
    return (mapIn(file) != nullptr ? Result<Json>(tl::in_place, mapInfo(file, mods))
                                   : levelInfo(file, options.json))
        .map([&](const Json& summary) { options.json ? printJson(summary) : printSummary(summary); });
}

Result<> printObjects(const Workspace& workspace, const osu::Mods& mods, const Options& options) {
    const OpenFile& file = workspace.active();
    if (workspace.files().size() > 1 && options.difficulty.empty())
        printNote(fmt::format("listing {}; --difficulty picks another", file.path.filename().string()));
    if (mapIn(file) != nullptr) return printMapObjects(file, mods, options.json);
    if (!options.json) return listLevelObjects(file, printObject);
    // One by one, as a million of them would take a gigabyte.
    std::string opening = R"({"objects":[)";
    const char* separator = "";
    const auto print = [&](const Json& object) {
        fmt::print("{}{}{}", std::exchange(opening, {}), std::exchange(separator, ","), jsonText(object));
    };
    return listLevelObjects(file, print).map([&] { printLine(opening + "]}"); });
}

} // namespace

Result<Status> info(const Options& options) {
    return runs::isRunName(options.paths.front()) ? runInfo(options) : describe(options, printInfo);
}

Result<Status> objects(const Options& options) {
    return describe(options, printObjects);
}

} // namespace tactus::cli
