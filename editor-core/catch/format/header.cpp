#include "editor-core/catch/format/header.h"

#include "editor-core/catch/format/object_line.h"
#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tactus::osu {
namespace {

using namespace std::string_view_literals;

constexpr std::array sectionNames{"General"sv,   "Editor"sv,       "Metadata"sv,     "Difficulty"sv,
                                  "Events"sv,    "TimingPoints"sv, "Colours"sv,      "HitObjects"sv,
                                  "Variables"sv, "Fonts"sv,        "CatchTheBeat"sv, "Mania"sv};
constexpr std::array sampleSetWords{"None"sv, "Normal"sv, "Soft"sv, "Drum"sv};

/// What a spreadsheet puts around a cell.
constexpr std::string_view cellMarks = " \t\",;";

enum class ValueType { Text, List, Integer, Decimal, Mode, SampleSet };

struct KeyRule {
    std::string_view name;
    Section section;
    ValueType type = ValueType::Text;
};

constexpr std::array<KeyRule, keyCount> keyRules{{
    {"AudioFilename", Section::General},
    {"AudioLeadIn", Section::General, ValueType::Integer},
    {"PreviewTime", Section::General, ValueType::Integer},
    {"Countdown", Section::General},
    {"SampleSet", Section::General, ValueType::SampleSet},
    {"SampleVolume", Section::General, ValueType::Integer},
    {"StackLeniency", Section::General, ValueType::Decimal},
    {"Mode", Section::General, ValueType::Mode},
    {"LetterboxInBreaks", Section::General, ValueType::Integer},
    {"Bookmarks", Section::Editor, ValueType::List},
    {"DistanceSpacing", Section::Editor, ValueType::Decimal},
    {"BeatDivisor", Section::Editor, ValueType::Integer},
    {"GridSize", Section::Editor, ValueType::Integer},
    {"Title", Section::Metadata},
    {"TitleUnicode", Section::Metadata},
    {"Artist", Section::Metadata},
    {"ArtistUnicode", Section::Metadata},
    {"Creator", Section::Metadata},
    {"Version", Section::Metadata},
    {"Source", Section::Metadata},
    {"Tags", Section::Metadata},
    {"BeatmapID", Section::Metadata, ValueType::Integer},
    {"BeatmapSetID", Section::Metadata, ValueType::Integer},
    {"HPDrainRate", Section::Difficulty, ValueType::Decimal},
    {"CircleSize", Section::Difficulty, ValueType::Decimal},
    {"OverallDifficulty", Section::Difficulty, ValueType::Decimal},
    {"ApproachRate", Section::Difficulty, ValueType::Decimal},
    {"SliderMultiplier", Section::Difficulty, ValueType::Decimal},
    {"SliderTickRate", Section::Difficulty, ValueType::Decimal},
}};

template <class Matches>
std::optional<Section> sectionNamed(Matches matches) {
    const auto found = std::ranges::find_if(sectionNames, matches);
    if (found == sectionNames.end()) return std::nullopt;
    return std::min(Section(found - sectionNames.begin()), Section::Other);
}

std::string_view stripped(std::string_view text, std::string_view marks) {
    text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
    return text.substr(0, text.find_last_not_of(marks) + 1);
}

std::optional<double> keyNumber(std::string_view value) {
    std::string digits(value);
    std::erase(digits, ',');
    return gameNumber(digits);
}

std::optional<int> sampleSetNumber(std::string_view value) {
    const auto word = std::ranges::find(sampleSetWords, value);
    return word == sampleSetWords.end() ? gameInteger(value) : int(word - sampleSetWords.begin());
}

Flaw flawOfValue(std::string_view value, ValueType type) {
    switch (type) {
    case ValueType::Text: return Flaw::None;
    case ValueType::List:
        return value.find_first_of(";\t") == std::string_view::npos ? Flaw::None : Flaw::Value;
    case ValueType::Integer: return gameInteger(value) ? Flaw::None : Flaw::Value;
    case ValueType::SampleSet: return sampleSetNumber(value) ? Flaw::None : Flaw::Value;
    case ValueType::Mode: return unsigned(gameInteger(value).value_or(-1)) <= 3 ? Flaw::None : Flaw::Value;
    case ValueType::Decimal: break;
    }
    if (!keyNumber(value)) return Flaw::Value;
    return value.find(',') == std::string_view::npos ? Flaw::None : Flaw::DecimalComma;
}

bool isVideoName(std::string_view file) {
    const std::string_view ending = file.substr(file.rfind('.') + 1);
    return std::ranges::any_of(std::array{"mp4", "mov", "avi", "flv", "mpg", "wmv", "m4v"},
                               [&](const char* video) { return equalsIgnoringCase(ending, video); });
}

} // namespace

std::string_view nameOf(Section section) {
    return sectionNames[std::size_t(section)];
}

std::optional<int> versionMeantBy(std::string_view text) {
    text = stripped(text, cellMarks);
    if (!startsWithIgnoringCase(text, versionPrefix)) return std::nullopt;
    text.remove_prefix(versionPrefix.size());
    return gameInteger(text.substr(0, text.find_first_of("\t\",;")));
}

std::optional<SectionLine> parseSection(std::string_view text) {
    if (!text.starts_with('[')) return std::nullopt;
    text = withoutComment(text);
    if (!text.ends_with(']')) return std::nullopt;
    const auto known =
        sectionNamed([&](std::string_view name) { return name == text.substr(1, text.size() - 2); });
    if (known) return SectionLine{*known};
    return SectionLine{Section::General, sectionMeantBy(text) ? Flaw::SectionSpelling : Flaw::None};
}

std::optional<Section> sectionMeantBy(std::string_view text) {
    text = stripped(trimmed(withoutComment(text)), cellMarks);
    if (!text.starts_with('[') || !text.ends_with(']')) return std::nullopt;
    text = stripped(text, "[] ");
    return sectionNamed([&](std::string_view name) { return equalsIgnoringCase(name, text); });
}

std::string_view nameOf(Key key) {
    return keyRules[std::size_t(key)].name;
}

Section sectionOf(Key key) {
    return keyRules[std::size_t(key)].section;
}

std::string keyText(Key key, std::string_view value) {
    return fmt::format("{}:{}{}", nameOf(key), sectionOf(key) <= Section::Editor ? " " : "", value);
}

KeyLine parseKey(std::string_view text, Section section) {
    if (section != Section::Metadata) text = withoutComment(text);
    text = trimmed(text);
    std::size_t mark = text.find_first_of(":=");
    if (mark == std::string_view::npos) mark = std::min(text.find_first_of(" \t,;"), text.size());
    const std::string_view name = trimmed(text.substr(0, mark));
    const std::string_view value = trimmed(text.substr(std::min(mark + 1, text.size())));
    const auto rule = std::ranges::find_if(keyRules, [&](const KeyRule& known) {
        return equalsIgnoringCase(known.name, stripped(name, cellMarks));
    });
    if (rule == keyRules.end()) return {};
    const bool isExact =
        rule->name == name && rule->section == section && (mark == text.size() || text[mark] == ':');
    return {Key(rule - keyRules.begin()), isExact ? flawOfValue(value, rule->type) : Flaw::KeySpelling,
            value};
}

ColourLine parseColour(std::string_view text) {
    CellReader halves(withoutComment(text), ':');
    const std::string_view name = trimmed(halves.next());
    CellReader numbers(halves.rest(), ',');
    ColourLine line;
    for (std::uint8_t* const channel : {&line.colour.red, &line.colour.green, &line.colour.blue}) {
        const int value = gameInteger(numbers.next()).value_or(-1);
        if (value < 0 || value > 255) return {Flaw::Colour};
        *channel = std::uint8_t(value);
    }
    numbers.next();
    if (numbers.hasMore()) return {Flaw::Colour};
    if (startsWithIgnoringCase(name, "Combo") && !name.starts_with("Combo")) return {Flaw::KeySpelling};
    const int number = name.starts_with("Combo") ? gameInteger(name.substr(5)).value_or(0) : 0;
    line.isCombo = number >= 1 && number <= int(mostComboColours);
    return line;
}

EventLine parseEvent(std::string_view text, double timeShift) {
    using Kind = EventLine::Kind;
    if (text.starts_with(' ') || text.starts_with('_')) return {};
    CellReader cells(withoutComment(text), ',');
    const std::string_view type = trimmed(cells.next());
    const std::string_view second = cells.next();
    const bool isWhole = cells.hasMore();
    const std::string_view third = cells.next();
    const auto is = [&](std::string_view number, std::string_view word) {
        return type == number || type == word;
    };
    const auto naming = [&](Kind kind, std::string_view file) {
        return isWhole ? EventLine{.kind = kind, .file = stripped(file, "\"")}
                       : EventLine{Flaw::MissingField};
    };

    if (is("0", "Background")) return naming(Kind::Background, third);
    if (is("1", "Video"))
        return naming(isVideoName(stripped(third, "\"")) ? Kind::Video : Kind::Background, third);
    if (is("4", "Sprite")) return naming(Kind::Sprite, cells.next());
    if (is("5", "Sample") || is("6", "Animation")) return naming(Kind::Storyboard, cells.next());
    if (!is("2", "Break")) return {gameInteger(type) || type == "Colour" ? Flaw::None : Flaw::Event};
    const std::optional<double> start = gameNumber(second);
    const std::optional<double> end = gameNumber(third);
    if (!start || !end) return {isWhole ? Flaw::Time : Flaw::MissingField};
    return {.kind = Kind::Break, .start = *start + timeShift, .end = std::max(*start, *end) + timeShift};
}

Colour Header::comboColour(std::uint32_t counter) const {
    constexpr std::array<Colour, 4> fallback{{{255, 192, 0}, {0, 202, 0}, {18, 124, 255}, {242, 24, 57}}};
    return colours.empty() ? fallback[counter % fallback.size()] : colours[counter % colours.size()];
}

void Header::add(const Line& line, Section section) {
    if (section == Section::Colours) {
        colours.push_back(parseColour(line.text()).colour);
        colourLines.push_back(line.id);
    } else if (section == Section::Events) {
        const EventLine event = parseEvent(line.text(), 0);
        if (event.kind == EventLine::Kind::Background)
            backgroundLine = line.id;
        else
            hasStoryboard = true;
        if (backgroundLine == line.id || (event.kind == EventLine::Kind::Sprite && background.empty()))
            background = event.file;
    } else {
        const KeyLine entry = parseKey(line.text(), section);
        values[std::size_t(entry.key)] = entry.value;
        lines[std::size_t(entry.key)] = line.id;
    }
}

void Header::finish() {
    const auto number = [&](Key key, double fallback, double least, double most) {
        return std::clamp(keyNumber((*this)[key]).value_or(fallback), least, most);
    };
    mode = Mode(number(Key::Mode, 0, 0, 3));
    difficulty.drainRate = float(number(Key::HPDrainRate, 5, 0, 10));
    difficulty.circleSize =
        float(mode == Mode::Mania ? number(Key::CircleSize, 5, 1, 18) : number(Key::CircleSize, 5, 0, 10));
    difficulty.overall = float(number(Key::OverallDifficulty, 5, 0, 10));
    difficulty.approachRate = float(number(Key::ApproachRate, difficulty.overall, 0, 10));
    difficulty.sliderMultiplier = number(Key::SliderMultiplier, 1.4, 0.4, 3.6);
    difficulty.tickRate = number(Key::SliderTickRate, 1, 0.5, 8);
    timingDefaults = {timeShiftOf(version), sampleSetNumber((*this)[Key::SampleSet]).value_or(1),
                      gameInteger((*this)[Key::SampleVolume]).value_or(100)};

    if (const int preview = gameInteger((*this)[Key::PreviewTime]).value_or(-1); preview != -1)
        previewTime = preview + timeShiftOf(version);
    for (CellReader marks((*this)[Key::Bookmarks], ','); marks.hasMore();) {
        if (const std::optional<int> mark = gameInteger(marks.next())) bookmarks.push_back(*mark);
    }
    std::ranges::sort(bookmarks);
}

} // namespace tactus::osu
