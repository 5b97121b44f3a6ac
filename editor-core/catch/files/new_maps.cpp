#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/catch/ranking/tier.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <QRegularExpression>

#include <cmath>

// New mapsets, and new difficulties in one.
namespace tactus::osu {
namespace {

/// In osu!stable's order and spelling.
constexpr std::string_view blankMap = R"(osu file format v14

[General]
AudioFilename:
AudioLeadIn: 0
PreviewTime: -1
Countdown: 0
SampleSet: Normal
StackLeniency: 0.7
Mode: 2
LetterboxInBreaks: 0
WidescreenStoryboard: 0

[Editor]
DistanceSpacing: 1
BeatDivisor: 4
GridSize: 16
TimelineZoom: 1

[Metadata]
Title:
TitleUnicode:
Artist:
ArtistUnicode:
Creator:
Version:
Source:
Tags:
BeatmapID:0
BeatmapSetID:-1

[Difficulty]
HPDrainRate:5
CircleSize:4
OverallDifficulty:8
ApproachRate:8
SliderMultiplier:1.4
SliderTickRate:1

[Events]
//Background and Video events
//Break Periods
//Storyboard Layer 0 (Background)
//Storyboard Layer 1 (Fail)
//Storyboard Layer 2 (Pass)
//Storyboard Layer 3 (Foreground)
//Storyboard Layer 4 (Overlay)
//Storyboard Sound Samples

[TimingPoints]

[HitObjects]
)";

/// Accented letters lose their marks. Other scripts are the mapper's to romanise.
std::string inLatinLetters(const std::string& text) {
    static const QRegularExpression others("[^ -~]");
    return QString::fromStdString(text)
        .normalized(QString::NormalizationForm_KD)
        .remove(others)
        .simplified()
        .toStdString();
}

void setKey(Map& map, Key key, std::string_view value) {
    map.apply(writeKey(map, key, value).patch);
}

/// So that a Cup does not start out against its guidelines.
void suitSettingsToName(Map& map) {
    const std::optional<Tier> tier = tierInName(map.header()[Key::Version]);
    if (!tier) return;
    const TierLimits& limits = limitsOf(*tier);
    const Difficulty was = map.header().difficulty;
    setKey(map, Key::HPDrainRate, numberText(limits.drainRate.nearest(was.drainRate), 1));
    setKey(map, Key::CircleSize, numberText(limits.circleSize.nearest(was.circleSize), 1));
    for (const Key key : {Key::OverallDifficulty, Key::ApproachRate})
        setKey(map, key, numberText(limits.approachRate.nearest(was.approachRate), 1));
}

Edit emptied(const Map& map) {
    const TimingTable& timing = map.timing();
    PatchBuilder patch(map.document());
    for (const Line& line : map.document().lines()) {
        const LineRole role = map.roleOf(line.id);
        if (role == LineRole::Object || role == LineRole::Drawing || role == LineRole::Break)
            patch.remove(line.id);
        if (role != LineRole::TimingPoint || timing[line.id].isRed) continue;
        TimingPoint green = timing[line.id];
        green.setSpeed(1);
        if (timing.order().front().id != line.id && green.soundsLike(timing.stateUnder(green.time)))
            patch.remove(line.id);
        else
            patch.replace(line.id, pointText(map, green, line.id).text);
    }
    return {patch.build()};
}

} // namespace

bool isGameSong(const std::filesystem::path& song) {
    return hasExtension(song, ".mp3") || hasExtension(song, ".ogg");
}

std::unique_ptr<Map> firstDifficulty(const NewMapset& set, std::string_view songName) {
    const QByteArray text = QByteArray(blankMap.data(), std::ssize(blankMap)).replace('\n', "\r\n");
    std::unique_ptr<Map> map = *Map::fromBytes(text.toStdString());
    const auto setBothScripts = [&](Key latin, Key original, const std::string& value) {
        setKey(*map, latin, inLatinLetters(value).empty() ? "Unknown" : inLatinLetters(value));
        setKey(*map, original, trimmed(value).empty() ? "Unknown" : trimmed(value));
    };
    setKey(*map, Key::AudioFilename, songName);
    setBothScripts(Key::Title, Key::TitleUnicode,
                   trimmed(set.title).empty() ? set.song.stem().string() : set.title);
    setBothScripts(Key::Artist, Key::ArtistUnicode, set.artist);
    setKey(*map, Key::Creator, trimmed(set.creator));
    setKey(*map, Key::Version, trimmed(set.difficulty));
    const TimingPoint red{.time = std::round(mapTime(set.firstBeat)),
                          .beatField = std::clamp(60'000 / set.bpm, shortestBeat, longestBeat)};
    map->apply(writePoints(*map, {pointText(*map, red)}).patch);
    return map;
}

Result<Workspace> createMapset(const std::filesystem::path& parent, const NewMapset& set) {
    const bool isCopied = isGameSong(set.song);
    if (!isCopied && !set.writeOgg)
        return failure("{}: osu! takes a song as MP3 or Ogg Vorbis", set.song.string());
    const std::string songName = isCopied && hasExtension(set.song, ".mp3") ? "audio.mp3" : "audio.ogg";
    std::unique_ptr<Map> map = firstDifficulty(set, songName);
    suitSettingsToName(*map);

    std::error_code error;
    std::filesystem::path folder = parent / setName(map->header());
    for (int number = 2; std::filesystem::exists(folder, error); ++number)
        folder = parent / fmt::format("{} {}", setName(map->header()), number);
    if (std::filesystem::create_directories(folder, error); error)
        return failure("{}: {}", folder.string(), error.message());

    const std::filesystem::path path = folder / map->fileName();
    const Result<> written =
        (isCopied ? copyFile(set.song, folder / songName) : set.writeOgg(folder / songName)).and_then([&] {
            return writeFile(path, map->document().toBytes());
        });
    if (written) return Workspace(OpenFile{.chart = std::move(map), .path = path});
    std::filesystem::remove_all(folder, error);
    return tl::unexpected(written.error());
}

Result<std::unique_ptr<Map>> newDifficulty(const Map& source, std::string_view name, Start start) {
    if (start == Start::Copy && !source.playsAsCatch())
        return failure("A taiko or mania map cannot be copied as catch.");
    auto map = std::make_unique<Map>(source);
    if (start == Start::Empty) map->apply(emptied(*map).patch);
    // In mania that number is the keys.
    if (source.header().mode == Mode::Mania) setKey(*map, Key::CircleSize, "4");
    setKey(*map, Key::Mode, "2");
    setKey(*map, Key::Version, trimmed(name));
    map->apply(chooseTier(*map, std::nullopt).patch);
    if (start == Start::Empty) suitSettingsToName(*map);
    if (map->header().lineOf(Key::BeatmapID) != LineId::None) setKey(*map, Key::BeatmapID, "0");
    return map;
}

bool hasDifficulty(const Workspace& workspace, std::string_view name) {
    return std::ranges::any_of(workspace.files(), [&](const OpenFile& file) {
        return equalsIgnoringCase(dynamic_cast<const Map&>(*file.chart).header()[Key::Version],
                                  trimmed(name));
    });
}

Result<> addDifficulty(Workspace& workspace, std::string_view name, Start start) {
    if (trimmed(name).empty()) return failure("A difficulty needs a name.");
    if (hasDifficulty(workspace, name))
        return failure("The set already has a difficulty {}.", excerpt(trimmed(name)));
    return newDifficulty(dynamic_cast<const Map&>(workspace.chart()), name, start)
        .map([&](std::unique_ptr<Map> map) { workspace.add("Add difficulty", std::move(map)); });
}

} // namespace tactus::osu
