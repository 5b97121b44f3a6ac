#pragma once

#include "editor-core/arrows/event.h"

#include <string>

namespace tactus::arrows {

constexpr double mostBeats = 1e7;
constexpr int longestPattern = 1024;

enum class LineRole : std::uint8_t { Blank, Comment, Header, Event, Unreadable };

/// Why the game would not read a line as it was meant.
enum class Flaw : std::uint8_t {
    None,
    // The meaning is plain all the same, and tidying writes it in the game's form.
    Separator,
    Quotes,
    DecimalComma,
    EmptyCells,
    ShortChallenge,
    UnusedField,
    LengthWithDecimals,
    HeaderSpelling,
    CourseField,
    // The line is unreadable.
    TooFewFields,
    UnknownKind,
    BadBeat,
    BadSpeed,
    BadLength,
    BadHeaderValue,
};

/// The first three are the game's. The game takes the others for comments.
enum class HeaderKey : std::uint8_t { Bpm, Offset, Directions, Song, GridStart, Bookmarks };
constexpr std::array<std::string_view, 6> headerNames{"BPM",  "OFFSET",     "DIRECTIONS",
                                                      "SONG", "GRID START", "BOOKMARKS"};

constexpr double leastBpm = 1;
constexpr double mostBpm = 10000;
constexpr double mostOffsetSeconds = 3 * 3600;

/// The five fields of an event, and of a header its value in the first.
using Cells = std::array<std::string_view, 5>;

/// One line of a level as Tactus reads it. Its cells point into the text that was read.
struct LevelLine {
    LineRole role = LineRole::Blank;
    Flaw flaw = Flaw::None;
    HeaderKey key = HeaderKey::Bpm;
    Event event;
    Cells cells;
};

LevelLine parseLine(std::string_view text);

/// An event in the game's form. An unknown name is taken from `cells`.
std::string eventText(const Event& event, const Cells& cells = {});

/// The line `text` changed to say `event`. If the game reads the line, only the fields that differ change.
std::string rewritten(std::string_view text, const Event& event);

std::string headerText(HeaderKey key, std::string_view value);

/// The line in the game's form; one that is unreadable becomes a comment.
std::string tidyText(std::string_view text);

} // namespace tactus::arrows
