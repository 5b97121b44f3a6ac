#pragma once

#include <cstdint>
#include <string>

namespace tactus::osu {

/// Why the game drops a line, or reads it otherwise than it was meant.
enum class Flaw : std::uint8_t {
    None,
    // The line is dropped.
    MissingField,
    Position,
    Time,
    Type,
    HitSound,
    Path,
    Slides,
    Length,
    Sample,
    BeatLength,
    Meter,
    TimingField,
    Value,
    Colour,
    Event,
    // The line is passed over or misread without a word.
    SectionSpelling,
    KeySpelling,
    DecimalComma,
    PaddedColour,
    Stray,
    VersionLine,
    CutNumber,
    CurveLetter,
};

constexpr bool isDropped(Flaw flaw) {
    return flaw != Flaw::None && flaw < Flaw::SectionSpelling;
}

/// What the game does with the line, and why.
std::string flawMessage(Flaw flaw, std::string_view line);

} // namespace tactus::osu
