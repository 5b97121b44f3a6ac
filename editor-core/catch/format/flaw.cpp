#include "editor-core/catch/format/flaw.h"

#include "editor-core/document/text.h"

#include <fmt/format.h>

namespace tactus::osu {
namespace {

std::string_view causeOf(Flaw flaw) {
    switch (flaw) {
    case Flaw::None: break;
    case Flaw::MissingField: return "it has too few fields between commas";
    case Flaw::Position: return "its x or y is not a number within ±131072";
    case Flaw::Time: return "a time in it is not a number within ±2147483647";
    case Flaw::Type: return "its type is not a whole number that names a circle, slider, spinner or hold";
    case Flaw::HitSound: return "its hitsound is not a whole number";
    case Flaw::Path: return "its path is not a letter followed by x:y points within ±131072";
    case Flaw::Slides: return "its number of slides is not a whole number up to 9000";
    case Flaw::Length: return "its length is not a number within ±131072";
    case Flaw::Sample: return "its sample sets are not whole numbers in the form 0:0";
    case Flaw::BeatLength: return "its beat length is not a number within ±2147483647";
    case Flaw::Meter: return "its meter is not a whole number above 0";
    case Flaw::TimingField: return "its sample set, index, volume, colour or effects is not a whole number";
    case Flaw::Value: return "its value is not of the kind that this key takes";
    case Flaw::Colour: return "its colour is not three numbers from 0 to 255";
    case Flaw::Event: return "it is no kind of event that the game knows";
    case Flaw::SectionSpelling:
        return "a section's name must stand alone, from the first column, in the game's letter case";
    case Flaw::KeySpelling:
        return "a key must be in the game's letter case, in its own section, before a colon";
    case Flaw::DecimalComma: return "a comma in a number is a thousands mark, so 1,4 is 14";
    case Flaw::PaddedColour: return "a blank before the 1 in its seventh field makes it a green point";
    case Flaw::Stray: return "it looks like an object or a timing point, but is not in their section";
    case Flaw::VersionLine:
        return "the first line must be like \"osu file format v14\", with nothing around it";
    case Flaw::CutNumber: return "a decimal comma cuts one of its numbers into two fields";
    case Flaw::CurveLetter: return "a curve's letter must be a capital, or it is drawn as a Catmull curve";
    }
    return {};
}

} // namespace

std::string flawMessage(Flaw flaw, std::string_view line) {
    return fmt::format("the game {} {}: {}", isDropped(flaw) ? "drops" : "misreads", excerpt(line),
                       causeOf(flaw));
}

} // namespace tactus::osu
