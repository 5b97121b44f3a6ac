#pragma once

#include "editor-core/convert/open.h"
#include "editor-core/document/checking.h"
#include "tests/catch/maps.h"
#include "tests/support/scratch.h"

#include <fstream>

// A set that keeps every ranking criterion, and ways to change it.
namespace tactus::osu {

using SetFiles = std::map<std::string, std::string>;
using SetChange = std::function<void(SetFiles&)>;

/// These tests' sound files are descriptions: format, seconds, Hz, kbps, and the ms until it strikes.
inline Result<SoundFacts> readDescribedSound(const std::filesystem::path& path) {
    std::string format;
    double impact = 0;
    SoundFacts facts;
    if (!(std::ifstream(path) >> format >> facts.length.value >> facts.sampleRate >>
          facts.kilobitsPerSecond >> impact))
        return failure("it is no sound");
    facts.format = format == "mp3"   ? SoundFacts::Format::Mp3
                   : format == "ogg" ? SoundFacts::Format::Vorbis
                                     : SoundFacts::Format::Wav;
    if (impact >= 0) facts.impact = Seconds{impact / 1000};
    return facts;
}

inline std::string bigEndian(std::size_t value, int bytes) {
    std::string text;
    while (bytes-- > 0) text += char(value >> (8 * bytes));
    return text;
}

inline std::string pngOf(int width, int height, std::size_t bytes = 24) {
    return "\x89PNG............" + bigEndian(width, 4) + bigEndian(height, 4) + std::string(bytes - 24, '.');
}

inline std::string jpegOf(int width, int height) {
    return "\xFF\xD8\xFF\xE0" + bigEndian(4, 2) + "..\xFF\xC2..." + bigEndian(height, 2) +
           bigEndian(width, 2);
}

inline std::string mp4Of(const std::string& codec, int width, int height, bool hasSound = false) {
    const auto box = [](const char* name, const std::string& content) {
        return bigEndian(content.size() + 8, 4) + name + content;
    };
    const auto track = [&](const std::string& kind, const std::string& rest) {
        return box("trak", box("mdia", box("hdlr", "........" + kind) + rest));
    };
    const std::string entry =
        "............" + codec + std::string(24, '.') + bigEndian(width, 2) + bigEndian(height, 2);
    return box("ftyp", "isom") + box("mdat", "pictures") +
           box("moov", track("vide", box("minf", box("stbl", box("stsd", entry)))) +
                           (hasSound ? track("soun", "") : ""));
}

/// With 40 s of drain time.
inline std::string rankableMap(std::string_view name, double level) {
    return fmt::format(
        "osu file format v14\n\n[General]\nAudioFilename: song.ogg\nPreviewTime: 1000\nCountdown: 0\nMode: "
        "2\n"
        "LetterboxInBreaks: 0\n\n[Metadata]\nTitle:Song\nArtist:Band\nCreator:Me\nVersion:{0}\nSource:Film\n"
        "Tags:english "
        "rock\nBeatmapSetID:5\n\n[Difficulty]\nHPDrainRate:{1}\nCircleSize:2\nOverallDifficulty:6\n"
        "ApproachRate:6\nSliderMultiplier:1\nSliderTickRate:1\n\n[Events]\n0,0,\"bg.png\",0,0\n\n"
        "[TimingPoints]\n0,500,4,2,1,50,1,0\n\n[Colours]\nCombo1 : 200,0,0\nCombo2 : 0,200,0\n\n"
        "[HitObjects]\n256,192,1000,5,0\n256,192,40000,5,8\n256,192,41000,1,0\n",
        name, level);
}

inline SetFiles rankableSet() {
    return {{"a.osu", rankableMap("Salad", 3)},
            {"b.osu", rankableMap("Cup", 3)},
            {"song.ogg", "ogg 42 44100 192 0"},
            {"bg.png", pngOf(1920, 1080)}};
}

inline SetChange swapping(const std::string& from, const std::string& to,
                          const std::vector<std::string>& names = {"a.osu"}) {
    return [=](SetFiles& files) {
        for (const std::string& name : names) files[name].replace(files[name].find(from), from.size(), to);
    };
}
inline SetChange swappingInBoth(const std::string& from, const std::string& to) {
    return swapping(from, to, {"a.osu", "b.osu"});
}
inline SetChange withLines(const std::string& before, const std::string& lines) {
    return swapping(before, lines + '\n' + before);
}
inline SetChange withObjects(const std::string& lines) {
    return withLines("256,192,40000", lines);
}
inline SetChange withPoints(const std::string& lines) {
    return withLines("\n[Colours]", lines);
}
inline SetChange withEvents(const std::string& lines) {
    return withLines("\n[TimingPoints]", lines);
}
inline SetChange withFile(const std::string& name, const std::string& bytes) {
    return [=](SetFiles& files) { files[name] = bytes; };
}
inline SetChange withoutFile(const std::string& name) {
    return [=](SetFiles& files) { files.erase(name); };
}
inline SetChange both(const SetChange& first, const SetChange& second) {
    return [=](SetFiles& files) {
        first(files);
        second(files);
    };
}
inline SetChange withVideo(const std::string& bytes) {
    return both(withEvents("Video,0,\"v.mp4\""), withFile("v.mp4", bytes));
}
inline SetChange aloneAs(const std::string& name, int drain) {
    return both(both(withoutFile("b.osu"), swapping("Salad", name)),
                swapping(",41000,", fmt::format(",{},", 1000 + drain)));
}
inline void unchanged(SetFiles&) {}

class SetOnDisk {
public:
    explicit SetOnDisk(const SetChange& change) {
        SetFiles files = rankableSet();
        change(files);
        for (const auto& [name, bytes] : files) scratch.write("set/" + name, bytes);
    }

    Workspace open(const std::string& name = "set/a.osu") const {
        return must(openWorkspace(scratch.path(name)));
    }

    Scratch scratch;
};

inline std::vector<Problem> rankingProblems(const Workspace& workspace, std::string_view rule = {}) {
    CheckContext context{.folder = folderMaker(workspace, readDescribedSound)()};
    for (const OpenFile& file : workspace.files()) context.openCharts.push_back(snapshotOf(file));
    std::vector<Problem> problems = context.openCharts[workspace.activeIndex()]->chart->check(context);
    std::erase_if(problems, [&](const Problem& problem) { return !rule.empty() && problem.rule != rule; });
    return problems;
}

inline Lines messagesOf(const std::vector<Problem>& problems) {
    Lines messages;
    for (const Problem& problem : problems) messages.push_back(problem.message);
    return messages;
}

} // namespace tactus::osu
