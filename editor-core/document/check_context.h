#pragma once

#include "editor-core/document/chart.h"
#include "editor-core/document/memo.h"

namespace tactus {

class Folder;
namespace arrows {
class PresetShelf;
}

/// A snapshot of a chart that is open, which counts in place of its file.
struct OpenChart {
    /// In its folder: now, and when it was last saved.
    std::string name;
    std::string savedName;
    std::unique_ptr<const Chart> chart;
    Memo memo;
};

/// What checks need to know from outside the file.
struct CheckContext {
    std::optional<Seconds> songLength;
    /// Without them, a level is held to no taste.
    std::shared_ptr<const arrows::PresetShelf> presets;
    /// Where a map lies. Without it, a map is checked only for what the game would drop or misplay, and
    /// not by the ranking criteria.
    std::shared_ptr<const Folder> folder;
    /// Those of that folder, the checked one among them.
    std::vector<std::shared_ptr<const OpenChart>> openCharts;
};

/// The edit that mends a problem.
struct Fix {
    std::string label;
    std::function<Result<Edit>(const Chart&)> make;
    /// A key and its value, if that is all that `make` sets. The charts that share the setting get it too.
    std::optional<std::pair<std::string, std::string>> setting;
};

} // namespace tactus
