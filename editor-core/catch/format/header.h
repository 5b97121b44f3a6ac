#pragma once

#include "editor-core/catch/format/timing_line.h"
#include "editor-core/document/line.h"

#include <array>

// Sections, keys, colours and events: all that stands before the timing and the objects.
namespace tactus::osu {

/// In the order that the game writes them. `Other` is known to the game, and unused.
enum class Section : std::uint8_t {
    General,
    Editor,
    Metadata,
    Difficulty,
    Events,
    TimingPoints,
    Colours,
    HitObjects,
    Other
};

std::string_view nameOf(Section section);

constexpr std::string_view versionPrefix = "osu file format v";

/// The version that a line names, in any case and with any marks around it.
std::optional<int> versionMeantBy(std::string_view text);

struct SectionLine {
    Section section = Section::General;
    Flaw flaw = Flaw::None;
};

/// Absent for a line that starts no section. An unknown name starts [General], as in the game.
std::optional<SectionLine> parseSection(std::string_view text);
/// The section that a line in the wrong case, or with marks around it, was meant to start.
std::optional<Section> sectionMeantBy(std::string_view text);

enum class Key : std::uint8_t {
    AudioFilename,
    AudioLeadIn,
    PreviewTime,
    Countdown,
    SampleSet,
    SampleVolume,
    StackLeniency,
    Mode,
    LetterboxInBreaks,
    Bookmarks,
    DistanceSpacing,
    BeatDivisor,
    GridSize,
    Title,
    TitleUnicode,
    Artist,
    ArtistUnicode,
    Creator,
    Version,
    Source,
    Tags,
    BeatmapID,
    BeatmapSetID,
    HPDrainRate,
    CircleSize,
    OverallDifficulty,
    ApproachRate,
    SliderMultiplier,
    SliderTickRate,
    Unknown
};
constexpr std::size_t keyCount = std::size_t(Key::Unknown);

std::string_view nameOf(Key key);
Section sectionOf(Key key);
/// A whole line, spelled as osu!stable does.
std::string keyText(Key key, std::string_view value);

struct KeyLine {
    /// For a misspelt key, the one that was meant.
    Key key = Key::Unknown;
    Flaw flaw = Flaw::None;
    /// Points into the line.
    std::string_view value;

    bool isRead() const { return key != Key::Unknown && (flaw == Flaw::None || flaw == Flaw::DecimalComma); }
};

KeyLine parseKey(std::string_view text, Section section);

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    bool operator==(const Colour&) const = default;
};

constexpr std::size_t mostComboColours = 8;

struct ColourLine {
    Flaw flaw = Flaw::None;
    bool isCombo = false;
    Colour colour;
};

ColourLine parseColour(std::string_view text);

struct EventLine {
    enum class Kind { Other, Background, Video, Break, Sprite, Storyboard };

    Flaw flaw = Flaw::None;
    Kind kind = Kind::Other;
    /// Without quotes; points into the line.
    std::string_view file;
    double start = 0;
    double end = 0;
};

EventLine parseEvent(std::string_view text, double timeShift);

enum class Mode { Standard, Taiko, Catch, Mania };

/// Within the game's limits.
struct Difficulty {
    float drainRate = 5;
    float circleSize = 5;
    float overall = 5;
    float approachRate = 5;
    double sliderMultiplier = 1.4;
    double tickRate = 1;
};

/// The header as the game reads it.
struct Header {
    int version = 14;
    Mode mode = Mode::Standard;
    Difficulty difficulty;
    TimingDefaults timingDefaults;
    /// In map time.
    std::optional<double> previewTime;
    std::vector<double> bookmarks;

    std::string background;
    /// `None` where there is no background, or a sprite stands in for one.
    LineId backgroundLine = LineId::None;
    bool hasStoryboard = false;
    std::vector<Colour> colours;
    std::vector<LineId> colourLines;

    /// Of the last readable line with each key.
    std::array<std::string, keyCount> values;
    std::array<LineId, keyCount> lines{};

    const std::string& operator[](Key key) const { return values[std::size_t(key)]; }
    LineId lineOf(Key key) const { return lines[std::size_t(key)]; }
    /// For a combo's colour counter, from the map's colours or the game's.
    Colour comboColour(std::uint32_t counter) const;

    /// Takes in the lines in file order; `finish` then works out the numbers.
    void add(const Line& line, Section section);
    void finish();
};

} // namespace tactus::osu
