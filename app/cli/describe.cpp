#include "app/cli/commands.h"
#include "app/cli/level_reports.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"

// The commands that say what a chart holds.
namespace tactus::cli {
namespace {

Result<OpenFile> openWithMods(const Options& options) {
    Result<OpenFile> file = openChart(options.paths.front());
    if (file && !options.mods.empty())
        return failure("{}: mods are for catch maps, not levels", options.paths.front());
    return file;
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

} // namespace

Result<Status> info(const Options& options) {
    return openWithMods(options).and_then(levelInfo).map([&](const Json& summary) {
        options.json ? printJson(summary) : printSummary(summary);
        return Status::Done;
    });
}

Result<Status> objects(const Options& options) {
    return openWithMods(options).and_then(levelObjects).map([&](Json list) {
        if (options.json) {
            Json answer;
            answer["objects"] = std::move(list);
            printJson(answer);
        } else {
            std::ranges::for_each(list, printObject);
        }
        return Status::Done;
    });
}

} // namespace tactus::cli
