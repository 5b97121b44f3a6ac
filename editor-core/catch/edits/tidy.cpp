#include "editor-core/catch/edits/lines.h"
#include "editor-core/document/text.h"

// Mends what a spreadsheet, or typing by hand, does to a map.
namespace tactus::osu {
namespace {

/// Commas between the fields, points in the numbers, no quotes or padding, and no empty fields at the end.
std::string withPlainFields(std::string_view line) {
    std::string text(withoutComment(line));
    std::erase(text, '"');
    text.erase(text.find_last_not_of(",;\t ") + 1);
    for (std::size_t at = text.find(", "); at != std::string::npos; at = text.find(", ", at))
        text.erase(at + 1, 1);
    if (text.find_first_of(";\t") == std::string::npos || std::ranges::count(text, ',') > 3) return text;
    std::ranges::replace(text, ',', '.');
    std::ranges::replace_if(
        text, [](char c) { return c == ';' || c == '\t'; }, ',');
    return text;
}

/// Absent where it is not clear what was meant.
std::optional<std::string> mendedText(const Map& map, const Line& line) {
    if (const std::optional<Section> meant = sectionMeantBy(line.text()); meant && meant != Section::Other)
        return fmt::format("[{}]", nameOf(*meant));
    const Section section = map.sectionAt(line.place);
    const std::string plain = withPlainFields(line.text());
    if (plain.empty()) return plain;
    const auto ifSound = [&](Flaw flaw) { return flaw == Flaw::None ? std::optional(plain) : std::nullopt; };
    if (section == Section::HitObjects) {
        const ObjectLine object = parseObject(plain, map.header().version);
        const bool hasBadPath =
            object.kind == ObjectKind::Stream && !Path().readControlPoints(object, map.header().version);
        return ifSound(hasBadPath ? Flaw::Path : object.flaw);
    }
    if (section == Section::TimingPoints) return ifSound(parseTimingPoint(plain, {}).flaw);
    if (section == Section::Colours) return ifSound(parseColour(plain).flaw);
    if (section == Section::Events) return ifSound(parseEvent(plain, 0).flaw);

    const KeyLine entry = parseKey(line.text(), section);
    if (entry.key == Key::Unknown || sectionOf(entry.key) != section) return std::nullopt;
    std::string text = keyText(entry.key, entry.value);
    if (parseKey(text, section).flaw != Flaw::None) {
        text.erase(text.find_last_not_of(",;\t ") + 1);
        std::ranges::replace(text, ',', '.');
    }
    return parseKey(text, section).flaw == Flaw::None ? std::optional(text) : std::nullopt;
}

Edit mendLines(const Map& map, bool isSectionsOnly) {
    PatchBuilder patch(map.document());
    for (const Line& line : map.document().lines()) {
        const Flaw flaw = map.flawOf(line.id);
        if (flaw == Flaw::None || (isSectionsOnly && flaw != Flaw::SectionSpelling)) continue;
        patch.replace(line.id, mendedText(map, line).value_or(fmt::format("// {}", line.text())));
    }
    return {patch.build()};
}

} // namespace

std::vector<Remedy> Map::remedies() const {
    if (m_flawCount == 0) return {};
    return {
        {"tidy",
         fmt::format("The game will drop or misread {} of this map. Tidying rewrites what is clear and keeps "
                     "the rest as comments.",
                     counted(m_flawCount, "line")),
         "Tidy the file"}};
}

Edit Map::mend(std::string_view remedy) const {
    if (remedy != "tidy") return {};
    // What a line means depends on its section.
    Rehearsal rehearsal(*this);
    rehearsal.apply(mendLines(*this, true));
    rehearsal.apply(mendLines(rehearsal.map(), false));
    return rehearsal.finish();
}

} // namespace tactus::osu
