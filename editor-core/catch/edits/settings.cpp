#include "editor-core/catch/edits/field_rows.h"
#include "editor-core/catch/edits/solver.h"
#include "editor-core/catch/edits/speed_points.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/catch/ranking/tier.h"

#include <charconv>

// Song set-up: edits of a map as a whole.
namespace tactus::osu {
namespace {

struct TextSetting {
    const char* key;
    const char* label;
    Key written;
    const char* help = "";
};

constexpr std::array textSettings{
    TextSetting{"title", "Title", Key::Title, "In Latin letters"},
    TextSetting{"titleUnicode", "Original title", Key::TitleUnicode},
    TextSetting{"artist", "Artist", Key::Artist, "In Latin letters"},
    TextSetting{"artistUnicode", "Original artist", Key::ArtistUnicode},
    TextSetting{"creator", "Mapper", Key::Creator},
    TextSetting{"source", "Source", Key::Source},
    TextSetting{"tags", "Tags", Key::Tags, "Separated by spaces"},
    TextSetting{"version", "Difficulty name", Key::Version},
};

struct NumberSetting {
    const char* key;
    const char* label;
    Key written;
    double least;
    double most;
    double step;
    double (*valueIn)(const Difficulty&);
    const char* help = "";
};

constexpr std::array numberSettings{
    NumberSetting{"circleSize", "Circle size", Key::CircleSize, 0, 10, 0.1,
                  [](const Difficulty& d) -> double { return d.circleSize; },
                  "It moves every dash threshold"},
    NumberSetting{"approachRate", "Approach rate", Key::ApproachRate, 0, 10, 0.1,
                  [](const Difficulty& d) -> double { return d.approachRate; }},
    NumberSetting{"drainRate", "HP drain", Key::HPDrainRate, 0, 10, 0.1,
                  [](const Difficulty& d) -> double { return d.drainRate; }},
    NumberSetting{"overallDifficulty", "Overall difficulty", Key::OverallDifficulty, 0, 10, 0.1,
                  [](const Difficulty& d) -> double { return d.overall; }},
    NumberSetting{"sliderMultiplier", "Slider multiplier", Key::SliderMultiplier, 0.4, 3.6, 0.1,
                  [](const Difficulty& d) { return d.sliderMultiplier; },
                  "Streams keep their beats and shapes"},
    NumberSetting{"tickRate", "Tick rate", Key::SliderTickRate, 0.5, 8, 0.5,
                  [](const Difficulty& d) { return d.tickRate; }, "Droplets in a beat"},
};

/// Each stream's speed makes up for it; where no speed can, the stream is solved again.
Edit setMultiplier(const Map& map, double multiplier) {
    Rehearsal rehearsal(map);
    const Map& now = rehearsal.map();
    rehearsal.apply(writeKey(map, Key::SliderMultiplier, numberText(multiplier)));
    const double factor = map.header().difficulty.sliderMultiplier / now.header().difficulty.sliderMultiplier;
    rehearsal.apply(restoreSpeeds(now, map, factor));

    std::vector<Draft> drafts;
    for (const TimedLine& stream : map.objects().streams()) {
        const double wanted = map.timing().speedAt(stream.time) * factor;
        if (!map.playsAsCatch() || isSameSpeed(wanted, now.timing().speedAt(stream.time))) continue;
        Draft& draft = drafts.emplace_back(draftOf(map, stream.id));
        solve(draft, now, shapeOfDraft(draft, map));
    }
    rehearsal.apply(writeObjects(now, std::move(drafts)));
    return rehearsal.finish();
}

Edit setNumberSetting(const Map& map, const NumberSetting& setting, double value) {
    if (setting.written == Key::SliderMultiplier) return setMultiplier(map, value);
    if (setting.written != Key::OverallDifficulty || map.header().lineOf(Key::ApproachRate) != LineId::None)
        return writeKey(map, setting.written, numberText(value));
    // An approach rate that is not written would follow it.
    Rehearsal rehearsal(map);
    rehearsal.apply(writeKey(map, Key::OverallDifficulty, numberText(value)));
    rehearsal.apply(
        writeKey(rehearsal.map(), Key::ApproachRate, numberText(map.header().difficulty.approachRate, 4)));
    return rehearsal.finish();
}

Result<std::vector<Colour>> typedColours(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == ',' || c == '#' || c == ';'; }, ' ');
    std::vector<Colour> colours;
    for (CellReader words(text, ' '); words.hasMore();) {
        const std::string_view word = words.next();
        if (word.empty()) continue;
        unsigned rgb = 0;
        if (word.size() != 6 || std::from_chars(word.begin(), word.end(), rgb, 16).ptr != word.end())
            return failure("{} is not a colour such as #FFC000.", excerpt(word));
        colours.push_back({std::uint8_t(rgb >> 16), std::uint8_t(rgb >> 8), std::uint8_t(rgb)});
    }
    if (colours.size() > mostComboColours)
        return failure("A map can have {} combo colours at most.", mostComboColours);
    return colours;
}

Edit setColours(const Map& map, const std::vector<Colour>& colours) {
    const Header& header = map.header();
    PatchBuilder patch(map.document());
    std::optional<Place> anchor;
    if (!header.colourLines.empty()) anchor = map.document().line(header.colourLines.back()).place;
    for (std::size_t i = 0; i < colours.size(); ++i) {
        const auto [red, green, blue] = colours[i];
        const std::string text = fmt::format("Combo{} : {},{},{}", i + 1, red, green, blue);
        if (!anchor) anchor = sectionEnd(patch, map, Section::Colours);
        if (i >= header.colours.size())
            patch.insertAfter(*anchor, text);
        else if (colours[i] != header.colours[i])
            patch.replace(header.colourLines[i], text);
    }
    for (std::size_t i = colours.size(); i < header.colourLines.size(); ++i)
        patch.remove(header.colourLines[i]);
    return {patch.build()};
}

Result<> checkFileName(std::string_view name, std::string_view forbidden) {
    if (!staysInFolder(name)) return failure("{} is not in the map's folder.", excerpt(name));
    if (name.find_first_of(forbidden) != std::string_view::npos || name.find("//") != std::string_view::npos)
        return failure("The game cannot read the name {}.", excerpt(name));
    return {};
}

Edit setBackground(const Map& map, std::string_view name) {
    PatchBuilder patch(map.document());
    const LineId line = map.header().backgroundLine;
    Cells cells(line == LineId::None ? "0,0,,0,0" : map.textOf(line));
    cells.set(2, fmt::format("\"{}\"", name));
    if (name == map.header().background) return {};
    if (line != LineId::None && name.empty()) {
        patch.remove(line);
    } else if (line != LineId::None) {
        patch.replace(line, cells.text());
    } else if (!name.empty()) {
        Place anchor = sectionEnd(patch, map, Section::Events);
        const auto events = std::ranges::find(map.sections(), Section::Events, &Map::SectionStart::section);
        if (events != map.sections().end()) {
            const auto after = map.document().lines(events->place + 1);
            const bool isLabelled = !after.empty() && after.front().text().starts_with("//Background");
            anchor = isLabelled ? after.front().place : events->place;
        }
        patch.insertAfter(anchor, cells.text());
    }
    return {patch.build()};
}

/// "bpm" is that of the red points up to the first change of tempo; "offset" moves all of them, and so the
/// whole map.
Result<Edit> setGrid(const Map& map, std::string_view key, std::string_view value) {
    Rehearsal rehearsal(map);
    const TimingTable& timing = rehearsal.map().timing();
    if (timing.reds().empty()) rehearsal.apply(addRedPoint(map, songTime(0)));
    std::vector<LineId> reds;
    for (const TimedLine& red : timing.reds()) {
        if (key == "bpm" && timing[red.id].beatLength() != timing.redAt(-endOfTime).beatLength()) break;
        reds.push_back(red.id);
    }
    return setPointField(rehearsal.map(), Selection(std::move(reds)), key == "offset" ? "time" : key, value)
        .map([&](Edit edit) {
            rehearsal.apply(std::move(edit));
            return rehearsal.finish();
        });
}

} // namespace

Edit Map::setSongName(std::string_view name) const {
    return writeKey(*this, Key::AudioFilename, name);
}

Edit Map::setBookmarks(std::vector<Beat> bookmarks) const {
    // Those that stay keep their own ms.
    std::map<Beat, double> written;
    for (const double time : header().bookmarks) written[beatOf(time)] = time;
    std::vector<double> times(bookmarks.size());
    std::ranges::transform(bookmarks, times.begin(), [&](Beat beat) {
        const Beat meant = beatOf(wholeTimeOf(beat));
        return written.contains(meant) ? written[meant] : wholeTimeOf(beat);
    });
    return writeBookmarks(*this, std::move(times));
}

std::vector<Field> Map::settings() const {
    std::vector<Field> fields;
    const auto addText = [&](const char* key, const char* label, const std::string& value, const char* help) {
        fields.push_back(
            {.key = key, .label = label, .type = Field::Type::Text, .value = value, .help = help});
    };
    const TimingPoint& first = m_timing.redAt(-endOfTime);
    fields.push_back(numberRow("bpm", "Tempo", first.bpm(), "BPM", 1,
                               "The first tempo. Objects keep their beats, in every difficulty"));
    fields.push_back(numberRow("offset", "Offset", first.time, "ms", 1,
                               "The first red point's time. The whole map follows, in every difficulty"));
    for (const TextSetting& setting : textSettings)
        addText(setting.key, setting.label, header()[setting.written], setting.help);
    if (playsAsCatch()) fields.push_back(tierField(*this));
    for (const NumberSetting& setting : numberSettings)
        fields.push_back(numberRow(setting.key, setting.label, setting.valueIn(header().difficulty), "",
                                   setting.step, setting.help));

    std::string colours;
    for (const auto [red, green, blue] : header().colours)
        colours += fmt::format("{}#{:02X}{:02X}{:02X}", colours.empty() ? "" : " ", red, green, blue);
    addText("colours", "Combo colours", colours, "Up to eight; none leaves them to the skin");
    fields.back().type = Field::Type::Colours;
    addText("background", "Background", header().background, "A picture in the map's folder");
    fields.back().type = Field::Type::Picture;
    fields.push_back(numberRow("previewTime", "Preview time", header().previewTime.value_or(-1), "ms", 100,
                               "-1 for none"));
    return fields;
}

Result<Edit> Map::followSetting(const Chart& source, std::string_view key, std::string_view value) const {
    if (key == "offset") {
        // Their first red points may differ, so they move as far, and not to the same time.
        const auto offsetOf = [](const Map& map) { return map.timing().redAt(-endOfTime).time; };
        const std::optional<double> offset = parseTypedNumber(value);
        if (!offset) return Edit{};
        return setSetting(key,
                          numberText(*offset - offsetOf(dynamic_cast<const Map&>(source)) + offsetOf(*this)));
    }
    // Unless this one has a picture of its own.
    if (key == "background" &&
        (backgroundName().empty() || backgroundName() == dynamic_cast<const Map&>(source).backgroundName()))
        return setSetting(key, value);
    const bool isMetadata =
        key != "version" &&
        std::ranges::any_of(textSettings, [&](const TextSetting& setting) { return key == setting.key; });
    return isMetadata || key == "bpm" || key == "previewTime" || key == "song" ? setSetting(key, value)
                                                                               : Edit{};
}

Result<Edit> Map::setSetting(std::string_view key, std::string_view value) const {
    value = trimmed(value);
    for (const TextSetting& setting : textSettings) {
        if (key == setting.key) return writeKey(*this, setting.written, value);
    }
    for (const NumberSetting& setting : numberSettings) {
        if (key != setting.key) continue;
        return typedNumber(setting.label, value, setting.least, setting.most).map([&](double number) {
            return setNumberSetting(*this, setting, number);
        });
    }
    if (key == "bpm" || key == "offset") return setGrid(*this, key, value);
    if (key == "tier") return setTierField(*this, value);
    if (key == "colours")
        return typedColours(std::string(value)).map([&](const std::vector<Colour>& colours) {
            return setColours(*this, colours);
        });
    if (key == "song") return checkFileName(value, "").map([&] { return setSongName(value); });
    if (key == "background")
        return checkFileName(value, ",\"").map([&] { return setBackground(*this, value); });
    if (key != "previewTime") return failure("A map has no setting {}.", excerpt(key));
    return typedNumber("The preview time", value, -1, 1e9).map([&](double time) {
        const double written = time < 0 ? -1 : std::max(0.0, time - timeShiftOf(header().version));
        return writeKey(*this, Key::PreviewTime, numberText(written, 0));
    });
}

} // namespace tactus::osu
