#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/format/mending.h"
#include "editor-core/document/text.h"

// Mends what a spreadsheet, or typing by hand, does to a map.
namespace tactus::osu {
namespace {

std::string asComment(const Line& line) {
    return fmt::format("// {}", line.text());
}

/// The version and the sections, on which the meaning of all other lines depends.
Edit mendFrame(const Map& map) {
    PatchBuilder patch(map.document());
    bool hasVersion = false;
    for (const Line& line : map.document().lines()) {
        if (map.flawOf(line.id) == Flaw::VersionLine && !std::exchange(hasVersion, true))
            patch.moveAfter(0, line.id, fmt::format("{}{}", versionPrefix, *versionMeantBy(line.text())));
        if (map.flawOf(line.id) != Flaw::SectionSpelling) continue;
        const Section meant = *sectionMeantBy(line.text());
        patch.replace(line.id,
                      meant == Section::Other ? asComment(line) : fmt::format("[{}]", nameOf(meant)));
    }
    return {patch.build()};
}

bool isFromSpreadsheet(const Map& map) {
    return std::ranges::any_of(map.document().lines(), [&](const Line& line) {
        return map.flawOf(line.id) == Flaw::SectionSpelling &&
               line.text().find_first_of("\",;") != std::string_view::npos;
    });
}

/// The game takes a spreadsheet's padding for part of a title or a file's name.
Edit unwrapKeys(const Map& map) {
    PatchBuilder patch(map.document());
    for (const Line& line : map.document().lines()) {
        if (map.sectionAt(line.place) < Section::Events) patch.replace(line.id, unwrappedRow(line.text()));
    }
    return {patch.build()};
}

Edit mendLines(const Map& map) {
    PatchBuilder patch(map.document());
    for (const Line& line : map.document().lines()) {
        if (map.flawOf(line.id) == Flaw::None) continue;
        const auto mended = mendedLine(line.text(), map.sectionAt(line.place), map.header().version);
        patch.replace(line.id, mended ? *mended : asComment(line));
    }
    return {patch.build()};
}

/// osu!stable needs them in time order.
Edit sortPoints(const Map& map) {
    std::vector<TimedLine> byPlace(map.timing().order().begin(), map.timing().order().end());
    std::ranges::sort(byPlace, {}, &TimedLine::place);
    PatchBuilder patch(map.document());
    auto slot = byPlace.begin();
    for (const TimedLine& point : map.timing().order()) patch.replace(slot++->id, map.textOf(point.id));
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
    Rehearsal rehearsal(*this);
    rehearsal.apply(mendFrame(*this));
    if (isFromSpreadsheet(*this)) rehearsal.apply(unwrapKeys(rehearsal.map()));
    rehearsal.apply(mendLines(rehearsal.map()));
    rehearsal.apply(sortPoints(rehearsal.map()));
    return rehearsal.finish();
}

} // namespace tactus::osu
