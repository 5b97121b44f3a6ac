#include "audio/decoding/mp4_header.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/taste/preset.h"
#include "editor-core/catch/map.h"
#include "editor-core/catch/ranking/media.h"
#include "editor-core/convert/open.h"
#include "editor-core/document/archive.h"
#include "editor-core/playtest/play_store.h"
#include "editor-core/playtest/playtest.h"
#include "editor-core/runs/plan.h"
#include "tools/fuzz/targets.h"

#include <sstream>

namespace tactus::fuzz {
namespace {

template <class Record>
Result<Record> readAndWrite(const std::string& bytes) {
    Result<Record> read = fromJson<Record>(bytes);
    require(!read || fromJson<Record>(toJson(*read)) == read, "a written record reads back");
    return read;
}

void watch(const Replay& replay, Chart& chart) {
    chart.setCircumstances({replay.seed, replay.picks});
    if (const auto play = chart.play(replay.conditions)) playUpTo(**play, replay.inputs, replay.reached);
    for (const Mishap& mishap : replay.mishaps) eventOf(mishap, chart);
}

} // namespace

void mediaHeader(const std::string& bytes) {
    const std::filesystem::path path = scratchFile("media", bytes);
    require(audio::declaredMp4Seconds(path).value_or(0) >= 0, "a length is not negative");
    osu::readPicture(path);
    osu::readVideo(path);
}

void run(const std::string& bytes) {
    const Result<runs::Plan> read = runs::readPlan("run.toml", bytes);
    if (!read) return;
    read->legs();
    const Result<runs::Plan> again = runs::readPlan("run.toml", planText(*read));
    require(again.has_value(), "a written run reads back");
    // The comment of an empty key moves to the next, so the order of lines may change.
    const auto linesOf = [](const runs::Plan& plan) {
        std::multiset<std::string> lines;
        std::istringstream text(planText(plan));
        for (std::string line; std::getline(text >> std::ws, line);) lines.insert(line);
        return lines;
    };
    require(linesOf(*again) == linesOf(*read), "a written run keeps its values and comments");
}

void preset(const std::string& bytes) {
    const Result<arrows::Preset> read = arrows::readPreset(scratchFile("a.toml", bytes));
    require(!read || arrows::readPreset(scratchFile("a.toml", presetText(*read))) == read,
            "a written preset reads back");
}

void record(const std::string& bytes) {
    readAndWrite<Brief>(bytes);
    readAndWrite<Feedback>(bytes);
    fromJson<Review>(bytes);
    const Result<Replay> replay = readAndWrite<Replay>(bytes);
    if (!replay) return;
    watch(*replay, **Document::fromBytes("# BPM: 120\n2,arrow,left,5,fastdurablearrow\n4,pattern,easy,2,6\n"
                                         "8,obstacle,0,0,horizontalbeam\n")
                         .and_then(arrows::Level::read));
    watch(*replay, **osu::Map::fromBytes("[TimingPoints]\n0,400\n[HitObjects]\n9,9,800,1,0\n"
                                         "500,9,900,2,0,L|200:9,1,140\n0,0,2000,8,0,2500\n"));
}

void archive(const std::string& bytes) {
    const Result<Archive> read = Archive::fromBytes(bytes);
    if (!read || std::ranges::any_of(read->entries(), [](const auto& entry) { return entry.size > 1 << 20; }))
        return;
    if (const Result<Archive> changed = read->with({{"new.txt", "new"}}, {}))
        require(changed->bytesOf("new.txt") == "new", "a member that was packed reads back");
    for (const char* const name : {"a.osz", "a.tactus-playtest"}) {
        const Result<Workspace> workspace = openWorkspace(scratchFile(name, bytes));
        if (workspace) exercise(*workspace->chart().snapshot());
    }
    PlayStore(scratchPath("plays")).addResults(scratchPath("a.osz"));
    std::filesystem::remove_all(scratchPath("plays"));
}

} // namespace tactus::fuzz
