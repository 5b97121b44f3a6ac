#include "editor-core/arrows/level.h"
#include "editor-core/document/text.h"

// Edits of a level as a whole.
namespace tactus::arrows {
namespace {

/// Sets the tempo and the grid's start. Each event keeps its beat on the grid, and the start is
/// folded into the written beats, because the game counts beats from the start of the song.
void regrid(PatchBuilder& patch, const Level& level, double bpm, Seconds start) {
    const Header& header = level.header();
    const std::string bpmText = numberText(bpm, 9);
    const std::string startText = numberText(start.value);
    if (bpm != header.writtenBpm) writeHeader(patch, header, HeaderKey::Bpm, bpmText);
    if (start != header.gridStart) writeHeader(patch, header, HeaderKey::GridStart, startText);

    const double shift = *parseNumber(startText) / (60 / *parseNumber(bpmText));
    if (shift == level.writtenBeatAt(header.gridStart)) return;
    for (const TimedLine& line : level.events()) {
        Event event = level.event(line.id);
        event.beat = std::clamp(level.gridBeatOf(event.beat).value + shift, -mostBeats, mostBeats);
        patch.replace(line.id, rewritten(level.document().line(line.id).text(), event));
    }
}

void tidy(PatchBuilder& patch, const Level& level) {
    const Document& document = level.document();
    const auto lines = document.lines();
    const auto firstEvent =
        std::ranges::find_if(lines, [&](const Line& line) { return level.isEvent(line.id); });
    const Place eventsStart = firstEvent == lines.end() ? document.lastPlace() + 1 : (*firstEvent).place;
    for (const Line& line : lines) {
        const auto& stranded = level.header().stranded;
        if (line.place > eventsStart && std::ranges::find(stranded, line.id) != stranded.end())
            patch.moveAfter(level.header().end, line.id, tidyText(line.text()));
        else if (level.flawOf(line.id) != Flaw::None)
            patch.replace(line.id, tidyText(line.text()));
    }
}

} // namespace

Edit Level::setSongName(std::string_view name) const {
    PatchBuilder patch(document());
    writeHeader(patch, m_header, HeaderKey::Song, name);
    return {patch.build()};
}

Edit Level::setBookmarks(std::vector<Beat> bookmarks) const {
    PatchBuilder patch(document());
    if (!bookmarks.empty())
        writeHeader(patch, m_header, HeaderKey::Bookmarks, bookmarksText(std::move(bookmarks)));
    else if (m_header.lineOf(HeaderKey::Bookmarks) != LineId::None)
        patch.remove(m_header.lineOf(HeaderKey::Bookmarks));
    return {patch.build()};
}

Edit Level::setTempo(const TempoMap& tempo) const {
    const TempoSection& section = tempo.sections().front();
    const std::string bpmText = numberText(section.bpm(), 6);
    const double scale = *parseNumber(bpmText) / m_header.bpm();
    PatchBuilder patch(document());
    writeHeader(patch, m_header, HeaderKey::Bpm, bpmText);
    writeHeader(patch, m_header, HeaderKey::GridStart, numberText(section.start.value, 4));
    std::vector<Beat> marks = m_header.bookmarks;
    for (Beat& mark : marks) mark = tempo.beatAt(m_tempo.secondsAt(mark));
    if (!marks.empty()) writeHeader(patch, m_header, HeaderKey::Bookmarks, bookmarksText(std::move(marks)));
    if (scale == 1) return {patch.build()};
    for (const TimedLine& line : m_events) {
        Event moved = event(line.id);
        moved.beat = std::clamp(moved.beat * scale, -mostBeats, mostBeats);
        patch.replace(line.id, rewritten(document().line(line.id).text(), moved));
    }
    return {patch.build()};
}

Result<Edit> Level::setSection(std::size_t /*section*/, Seconds start, double bpm) const {
    if (bpm < leastBpm || bpm > mostBpm)
        return failure("The tempo must be from {} to {}.", leastBpm, mostBpm);
    if (std::abs(start.value) > mostOffsetSeconds)
        return failure("The grid cannot start so far from the song's start.");
    PatchBuilder patch(document());
    regrid(patch, *this, bpm, {std::round(start.value * 10'000) / 10'000});
    return Edit{patch.build()};
}

std::vector<Field> Level::settings() const {
    return {{.key = "bpm",
             .label = "Tempo",
             .value = numberText(m_header.bpm(), 9),
             .unit = "BPM",
             .help = "Events keep their beats"},
            {.key = "offset",
             .label = "Offset",
             .value = numberText(m_header.gridStart.milliseconds(), 3),
             .unit = "ms",
             .help = "Where beat 0 lies in the song. Events follow the grid, and the saved file is right in "
                     "the game"},
            {.key = "directions",
             .label = "Directions",
             .type = Field::Type::Choice,
             .value = std::to_string(m_header.directions),
             .choices = {"4", "8"}}};
}

Result<Edit> Level::setSetting(std::string_view key, std::string_view value) const {
    PatchBuilder patch(document());
    if (key == "bpm") {
        const Result<double> bpm = typedNumber("The tempo", value, 10, 1000);
        if (!bpm) return tl::unexpected(bpm.error());
        regrid(patch, *this, *bpm, m_header.gridStart);
    } else if (key == "offset") {
        const Result<double> offset = typedNumber("The offset", value, -600'000, 600'000);
        if (!offset) return tl::unexpected(offset.error());
        regrid(patch, *this, m_header.bpm(), {*offset / 1000});
    } else if (key == "directions" && (value == "4" || value == "8")) {
        writeHeader(patch, m_header, HeaderKey::Directions, value);
    } else {
        return failure("A level has no setting {} of {}.", excerpt(key), excerpt(value));
    }
    return Edit{patch.build()};
}

std::vector<Remedy> Level::remedies() const {
    std::vector<Remedy> found;
    if (!m_header.writtenBpm) {
        found.push_back(
            {"bpm", "This level gives no tempo, so the game will load none of it. It is shown at 120 BPM.",
             "Write 120 BPM"});
    }
    if (m_flawCount > 0 || !m_header.stranded.empty()) {
        found.push_back(
            {"tidy",
             fmt::format("The game will not read {} of this file as meant. Tidying rewrites what is clear "
                         "and keeps the rest as comments.",
                         counted(std::max(m_flawCount, m_header.stranded.size()), "line")),
             "Tidy the file"});
    }
    if (m_header.ignoredOffset != Seconds{}) {
        found.push_back(
            {"offset",
             fmt::format("The game ignores this level's OFFSET of {} ms, and so does what you hear now.",
                         numberText(m_header.ignoredOffset.milliseconds(), 3)),
             "Fold it into the beats"});
    }
    return found;
}

Edit Level::mend(std::string_view remedy) const {
    PatchBuilder patch(document());
    if (remedy == "bpm") regrid(patch, *this, m_header.bpm(), m_header.gridStart);
    if (remedy == "tidy") tidy(patch, *this);
    if (remedy == "offset") {
        const double start = (m_header.gridStart + m_header.ignoredOffset).value;
        writeHeader(patch, m_header, HeaderKey::Offset, "0");
        regrid(patch, *this, m_header.bpm(), {std::clamp(start, -mostOffsetSeconds, mostOffsetSeconds)});
    }
    return {patch.build()};
}

} // namespace tactus::arrows
