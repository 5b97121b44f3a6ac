#include "editor-core/arrows/level.h"

#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/timing/grid.h"

#include <cmath>

namespace tactus::arrows {

Level::Level(Document source) : Chart(std::move(source)) {
    Level::readCompanions();
    IndexChange arriving;
    arriving.events.reserve(document().size());
    for (const Line& line : document().lines()) learn(line, arriving);
    finishChange({}, std::move(arriving));
}

Result<std::unique_ptr<Level>> Level::read(Document document) {
    auto level = std::make_unique<Level>(std::move(document));
    const auto isTempoLine = [](const Line& line) {
        return parseLine(line.text()).flaw == Flaw::BadHeaderValue;
    };
    if (level->events().empty() && !level->header().writtenBpm &&
        std::ranges::none_of(level->document().lines(), isTempoLine))
        return failure("{}", notALevel);
    return level;
}

std::unique_ptr<Level> Level::blank(std::string_view songName) {
    auto level = std::make_unique<Level>(
        *Document::fromBytes("# Saved by Tactus\n# BPM: 120\n# OFFSET: 0\n# DIRECTIONS: 4\n\n"));
    if (!songName.empty()) level->apply(level->setSongName(songName).patch);
    return level;
}

void Level::recompile(const std::vector<Line>& removed, const std::vector<Line>& inserted) {
    IndexChange leaving;
    IndexChange arriving;
    for (const Line& line : removed) {
        tally(line, -1, leaving);
        m_lines.set(line.id, {});
    }
    for (const Line& line : inserted) learn(line, arriving);
    finishChange(std::move(leaving), std::move(arriving));
}

void Level::learn(const Line& line, IndexChange& arriving) {
    const LevelLine parsed = parseLine(line.text());
    m_lines.set(line.id, {parsed.event, parsed.role, parsed.flaw});
    tally(line, 1, arriving);
    if (parsed.event.speed > 0) m_slowestSpeed = std::min(m_slowestSpeed, parsed.event.speed);
    m_mostBlockBeats = std::max(m_mostBlockBeats, parsed.event.isCourse() ? courses::beatsOf(parsed.event)
                                                                          : parsed.event.length);
}

void Level::tally(const Line& line, int sign, IndexChange& change) {
    const auto& [event, role, flaw] = m_lines[line.id];
    if (flaw != Flaw::None) m_flawCount += sign;
    if (role == LineRole::Header) {
        if (sign > 0)
            m_headerLines[line.place] = line.id;
        else
            m_headerLines.erase(line.place);
    }
    if (role != LineRole::Event) return;
    m_counts[std::size_t(event.kind)] += sign;
    if (isDiagonal(event.direction)) m_diagonalCount += sign;
    change.events.push_back({event.beat, line.place, line.id});
    if (event.kind != EventKind::Arrow) change.blocks.push_back(change.events.back());
    if (event.isCourse()) change.courses.push_back(change.events.back());
}

void Level::finishChange(IndexChange leaving, IndexChange arriving) {
    m_events.update(std::move(leaving.events), std::move(arriving.events));
    m_blocks.update(std::move(leaving.blocks), std::move(arriving.blocks));
    m_courses.update(std::move(leaving.courses), std::move(arriving.courses));
    m_header = readHeader(document(), m_headerLines);
    m_tempo = TempoMap({{.start = m_header.gridStart, .beatLength = beatLength()}});
}

Seconds Level::longestBlock() const {
    return std::max(
        {m_challengeTable->longest(), courses::shortest, beatLength() * std::max(m_mostBlockBeats, 1)});
}

Beat Level::gridBeatOf(double writtenBeat) const {
    return settled({writtenBeat - writtenBeatAt(m_header.gridStart)});
}

double Level::writtenBeatOf(Beat beat) const {
    return settled(beat).value + writtenBeatAt(m_header.gridStart);
}

const Challenge* Level::challengeOf(const Event& event) const {
    if (event.isCourse()) return event.challenge;
    return event.challenge != nullptr ? &m_challengeTable->rowFor(*event.challenge) : nullptr;
}

Beats Level::lengthOf(const Event& event) const {
    if (event.kind == EventKind::Arrow) return catchesOf(event.type).last();
    if (event.kind == EventKind::Pattern) return {double(std::max(event.length, 0))};
    if (event.isCourse() && durationOf(event) == timeOf(courses::beatsOf(event)))
        return {double(courses::beatsOf(event))};
    return {event.challenge != nullptr ? durationOf(event) / beatLength() : 1};
}

Seconds Level::durationOf(const Event& event) const {
    if (event.isCourse())
        return std::clamp(timeOf(courses::beatsOf(event)), courses::shortest, courses::longest);
    return event.challenge != nullptr ? challengeOf(event)->length : timeOf(lengthOf(event).count);
}

BeatSpan Level::spanOf(LineId id) const {
    const Beat start = gridBeatOf(event(id).beat);
    return {start, start + lengthOf(event(id))};
}

std::vector<LineId> Level::eventsIn(TimeSpan span) const {
    std::vector<LineId> ids;
    for (const TimedLine& line :
         between(m_events, writtenBeatAt(span.start - instant), writtenBeatAt(span.end + instant)))
        ids.push_back(line.id);
    return ids;
}

std::size_t Level::countBefore(Seconds time) const {
    return m_events.indexOf(m_events.lowerBound({writtenBeatAt(time)}));
}

std::optional<TimeSpan> Level::extent() const {
    if (m_events.empty()) return std::nullopt;
    return TimeSpan{timeOf(m_events.front().time), timeOf(m_events.back().time)};
}

} // namespace tactus::arrows
