#include "editor-core/recovery/journal.h"

#include "editor-core/catch/map.h"
#include "editor-core/convert/open.h"
#include "editor-core/editing/edits.h"
#include "editor-core/recovery/resume.h"
#include "tools/fuzz/targets.h"

// Checksums keep changed bytes from the journal's decoder. So the input is a script of work, one letter
// an act, and after a "!" the damage that is done to the journal of that work.
namespace tactus::fuzz {
namespace {

namespace fs = std::filesystem;

using State = std::map<fs::path, std::string>;

State stateOf(const Workspace& workspace) {
    State state;
    for (const OpenFile& file : workspace.files()) state[file.path] = file.chart->document().toBytes();
    return state;
}

void act(Workspace& workspace, unsigned char letter) {
    constexpr int actCount = 13;
    const int amount = letter / actCount;
    const Chart& chart = workspace.chart();
    const Selection all = allEvents(chart);
    const auto perform = [&](Result<Edit> edit) {
        if (edit) workspace.perform("Edit", std::move(*edit));
    };
    switch (letter % actCount) {
    case 0: return workspace.undo();
    case 1: return workspace.redo();
    case 2: return workspace.travelTo(std::size_t(amount));
    case 3: return perform(chart.paste("9,9,800,2,0,L|200:9,1,140\n", {double(amount)}));
    case 4: return perform(chart.mirror(all));
    case 5: return perform(chart.remove(all));
    case 6: return void(workspace.changeSetting("Name", "version", std::to_string(amount)));
    case 7: return void(workspace.changeSetting("Title", "title", std::to_string(amount)));
    case 8: return workspace.add("Add", chart.snapshot());
    case 9: return void(workspace.removeActive("Remove"));
    case 10: return workspace.activate(std::size_t(amount) % workspace.files().size());
    case 11: return void(workspace.save());
    default:
        std::map<std::size_t, std::unique_ptr<Chart>> charts;
        charts[workspace.activeIndex()] = workspace.files().front().chart->snapshot();
        workspace.replace("Reload", std::move(charts));
    }
}

/// The first two bytes say where; the rest are written there, or else the journal is cut there.
std::string damaged(std::string bytes, std::string_view damage) {
    if (damage.size() < 2) return bytes;
    const std::size_t at = bytes.size() * (std::uint8_t(damage[0]) << 8 | std::uint8_t(damage[1])) >> 16;
    return bytes.replace(at, damage.size() > 2 ? damage.size() - 2 : bytes.size(), damage.substr(2));
}

std::set<std::string> textsOf(const Workspace& workspace) {
    const State state = stateOf(workspace);
    const auto texts = state | std::views::values;
    return {texts.begin(), texts.end()};
}

} // namespace

void journal(const std::string& bytes) {
    constexpr std::size_t mostActs = 24;
    const std::size_t mark = std::min(bytes.find('!'), bytes.size());
    const std::string_view damage = std::string_view(bytes).substr(std::min(mark + 1, bytes.size()));
    const fs::path folder = scratchPath("work");
    fs::remove_all(folder);
    fs::create_directory(folder);

    const std::string first = "osu file format v14\n[General]\nMode: 2\n[Metadata]\nArtist:A\nTitle:B\n"
                              "Creator:C\nVersion:D\n[TimingPoints]\n0,400\n[HitObjects]\n9,9,400,1,0\n";
    Workspace workspace = *openWorkspace(scratchFile("work/A - B (C) [D].osu", first));
    std::vector<State> states{stateOf(workspace)};
    {
        recovery::Journal written(folder / "journals", nullptr, [](const std::string&) {});
        written.follow(workspace);
        for (const char letter : bytes.substr(0, std::min(mark, mostActs))) {
            act(workspace, letter);
            written.record(workspace);
            states.push_back(stateOf(workspace));
        }
    }
    for (const fs::path& path : filesUnder(folder / "journals")) {
        writeFile(path, damaged(*readFile(path, mostChartBytes), damage));
        Result<recovery::Resumed> back = recovery::adopt({path});
        const bool isWhole = damage.size() < 2;
        require(back || !isWhole, "a whole journal can be read");
        if (!back) continue;
        const State state = stateOf(back->workspace);
        require(isWhole ? state == states.back() : std::ranges::count(states, state) > 0,
                "a journal gives back a state that there was");
        back->workspace.travelTo(0);
        require(textsOf(back->workspace) == std::set{first}, "undoing all gives the first bytes");
    }
}

} // namespace tactus::fuzz
