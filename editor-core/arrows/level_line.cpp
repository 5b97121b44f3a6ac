#include "editor-core/arrows/level_line.h"

#include "editor-core/arrows/cells.h"
#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/document/text.h"

#include <algorithm>
#include <cmath>

namespace tactus::arrows {
namespace {

using NumberReader = std::optional<double> (*)(std::string_view);

bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

bool isWhole(std::string_view text) {
    return isDigits(text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0));
}

EventKind kindNamed(std::string_view name) {
    const std::uint8_t index = indexOfName(kindNames, name);
    return index < kindNames.size() ? EventKind(index + 1) : EventKind::None;
}

PatternType patternTypeNamed(std::string_view name) {
    if (name.size() == 1 && name[0] >= '0' && name[0] <= '4') return PatternType(name[0] - '0');
    return PatternType(indexOfName(patternTypeNames, name));
}

/// The cell that holds a line's speed.
std::size_t speedCell(EventKind kind) {
    return kind == EventKind::Pattern ? 4 : 3;
}

/// Whether a decimal comma has cut the number in cell `index` in two.
bool isCutNumber(const Row& row, std::size_t index) {
    return isWhole(row[index]) && isDigits(row[index + 1]) && row[index].end() + 1 == row[index + 1].begin();
}

/// False if the length, the difficulty or the seed is not a whole number in its range. The nearest is taken.
bool readCourseFields(const Cells& cells, std::string_view seed, NumberReader number, Event& event) {
    bool isRight = true;
    const auto read = [&](std::string_view cell, int most) {
        const std::optional<double> value = cell.empty() ? 0 : number(cell);
        const double nearest = std::clamp<double>(std::round(value.value_or(0)), 0, most);
        isRight = isRight && value == nearest;
        return std::int32_t(nearest);
    };
    event.length = read(cells[2], courses::mostCourseBeats);
    event.difficulty = read(cells[3], courses::hardest);
    event.seed = read(seed, courses::mostSeed);
    return isRight;
}

/// Fills in all but the beat.
Flaw readFields(const Cells& cells, NumberReader number, Event& event) {
    if (event.kind == EventKind::Challenge) {
        event.challenge = findChallenge(cells[4]);
        return Flaw::None;
    }
    const std::optional<double> speed = number(cells[speedCell(event.kind)]);
    if (!speed) return Flaw::BadSpeed;
    event.speed = *speed;
    if (event.kind == EventKind::Arrow) {
        event.direction = Direction(indexOfName(directionNames, cells[2]));
        event.type = ArrowType(indexOfName(arrowTypeNames, cells[4]));
        return Flaw::None;
    }
    const std::optional<double> length = number(cells[3]);
    if (!length || *length != std::floor(*length) || std::abs(*length) > longestPattern)
        return Flaw::BadLength;
    event.length = std::int32_t(*length);
    event.patternType = patternTypeNamed(cells[2]);
    return Flaw::None;
}

LevelLine readEvent(const Row& row, NumberReader number) {
    LevelLine line{.role = LineRole::Unreadable, .cells = {row[0], row[1], row[2], row[3], row[4]}};
    Event event{.kind = kindNamed(row[1])};
    const bool isShortChallenge = event.kind == EventKind::Challenge && row.size() > 2 && row.size() < 5 &&
                                  !number(row[row.size() - 1]);
    if (isShortChallenge) line.cells = {row[0], row[1], "0", "0", row[row.size() - 1]};

    const std::optional<double> beat = number(row[0]);
    if (line.cells[4].empty() && row.size() < 5)
        line.flaw = Flaw::TooFewFields;
    else if (event.kind == EventKind::None)
        line.flaw = Flaw::UnknownKind;
    else if (!beat || std::abs(*beat) > mostBeats)
        line.flaw = Flaw::BadBeat;
    else
        line.flaw = readFields(line.cells, number, event);
    if (line.flaw != Flaw::None) return line;

    line.role = LineRole::Event;
    line.event = event;
    line.event.beat = *beat;
    if (event.isCourse() && !readCourseFields(line.cells, row[5], number, line.event))
        line.flaw = Flaw::CourseField;
    else if (isShortChallenge)
        line.flaw = Flaw::ShortChallenge;
    else if (event.kind == EventKind::Challenge && !number(row[3]))
        line.flaw = Flaw::UnusedField;
    else if (event.kind == EventKind::Pattern && !isWhole(row[3]))
        line.flaw = Flaw::LengthWithDecimals;
    return line;
}

/// Reads a line whose second cell, split some other way than the game's, names a kind of event.
std::optional<LevelLine> readLooseEvent(std::string_view text) {
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        Row row = Row::loosely(text, separator);
        if (separator == ',' && isCutNumber(row, 0)) row.joinWithNext(0);
        const EventKind kind = kindNamed(row[1]);
        if (kind == EventKind::None) continue;
        if (separator == ',' && row.size() > 5 && isCutNumber(row, speedCell(kind)))
            row.joinWithNext(speedCell(kind));

        LevelLine line = readEvent(row, parseTypedNumber);
        if (line.role != LineRole::Event) return line;
        const auto hasComma = [](std::string_view cell) { return cell.find(',') != std::string_view::npos; };
        if (separator != ',')
            line.flaw = Flaw::Separator;
        else if (text.find_first_of("\"'") != std::string_view::npos)
            line.flaw = Flaw::Quotes;
        else if (std::ranges::any_of(line.cells, hasComma))
            line.flaw = Flaw::DecimalComma;
        else if (line.flaw == Flaw::None)
            line.flaw = Flaw::EmptyCells;
        return line;
    }
    return std::nullopt;
}

bool isHeaderValue(HeaderKey key, std::string_view value) {
    const std::optional<double> number = parseTypedNumber(value);
    switch (key) {
    case HeaderKey::Bpm: return number && *number >= leastBpm && *number <= mostBpm;
    case HeaderKey::Offset:
    case HeaderKey::GridStart: return number && std::abs(*number) <= mostOffsetSeconds;
    case HeaderKey::Directions: return !value.empty();
    default: return true;
    }
}

/// A spreadsheet quotes a cell that holds its separator, and doubles nothing in these values.
std::string_view withoutQuotes(std::string_view text) {
    text = withoutEmptyCells(text);
    while (text.starts_with('"')) text = withoutEmptyCells(text.substr(1));
    while (text.ends_with('"')) text = withoutEmptyCells(text.substr(0, text.size() - 1));
    return text;
}

std::optional<LevelLine> readHeader(std::string_view text) {
    std::string_view rest = withoutQuotes(text);
    const bool isComment = rest.starts_with('#');
    rest.remove_prefix(std::min(rest.find_first_not_of("#\",; \t"), rest.size()));
    const auto* const name = std::ranges::find_if(
        headerNames, [&](std::string_view known) { return startsWithIgnoringCase(rest, known); });
    if (name == headerNames.end()) return std::nullopt;

    LevelLine line{.role = LineRole::Header, .key = HeaderKey(name - headerNames.begin())};
    rest.remove_prefix(name->size());
    const bool isTheGames = line.key <= HeaderKey::Directions;
    const bool hasGamePrefix =
        startsWithIgnoringCase(text, "# ") && startsWithIgnoringCase(text.substr(2), *name);
    // The game goes by the prefix alone, so "# BPM of the song: 90" sets the tempo.
    const std::size_t colon = rest.find(':');
    const bool hasColon = colon != std::string_view::npos &&
                          ((isTheGames && hasGamePrefix) || withoutQuotes(rest.substr(0, colon)).empty());
    const std::size_t start = hasColon ? colon + 1 : std::min(rest.find_first_not_of("= \t"), rest.size());
    line.cells[0] = withoutQuotes(rest.substr(start));
    // As in `"Heroes".ogg`.
    if (line.cells[0].find('"') != std::string_view::npos) line.cells[0] = trimmed(rest.substr(start));

    const bool isNumeric = line.key != HeaderKey::Song && line.key != HeaderKey::Bookmarks;
    if (!hasColon && !(isNumeric && parseTypedNumber(line.cells[0]))) return std::nullopt;
    if (!isComment && !isNumeric) return std::nullopt;
    if (!isHeaderValue(line.key, line.cells[0])) {
        line.role = LineRole::Unreadable;
        line.flaw = Flaw::BadHeaderValue;
    } else if (!text.starts_with('#')) {
        line.flaw = Flaw::HeaderSpelling;
    } else if (isTheGames) {
        const std::string_view gameValue = trimmed(text.substr(text.find(':') + 1));
        if (!hasGamePrefix || !hasColon || (line.key != HeaderKey::Directions && !parseNumber(gameValue)))
            line.flaw = Flaw::HeaderSpelling;
    }
    return line;
}

std::string_view knownOr(std::string_view name, bool isKnown, std::string_view written) {
    return isKnown ? name : written;
}

std::string cellText(const Event& event, const Cells& cells, std::size_t index) {
    if (index == 0) return numberText(event.beat);
    if (index == 1) return std::string(nameOf(event.kind));
    if (event.isCourse() && index < 4) return std::to_string(index == 2 ? event.length : event.difficulty);
    if (event.kind == EventKind::Challenge)
        return std::string(index < 4 ? "0" : event.challenge != nullptr ? event.challenge->name : cells[4]);
    if (index == speedCell(event.kind)) return numberText(event.speed);
    if (event.kind == EventKind::Pattern) {
        if (index == 3) return std::to_string(event.length);
        return std::string(
            knownOr(nameOf(event.patternType), event.patternType != PatternType::Unknown, cells[2]));
    }
    if (index == 2)
        return std::string(knownOr(nameOf(event.direction), event.direction != Direction::Unknown, cells[2]));
    return std::string(knownOr(nameOf(event.type), event.type != ArrowType::Unknown, cells[4]));
}

bool cellDiffers(const Event& a, const Event& b, std::size_t index) {
    if (index == 0) return a.beat != b.beat;
    if (a.isCourse() && (index == 2 || index == 3))
        return index == 2 ? a.length != b.length : a.difficulty != b.difficulty;
    if (index == speedCell(a.kind)) return a.speed != b.speed;
    if (index == 2) return a.direction != b.direction || a.patternType != b.patternType;
    if (index == 3) return a.length != b.length;
    return index == 4 && (a.type != b.type || a.challenge != b.challenge);
}

} // namespace

LevelLine parseLine(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) return {};
    if (text.front() == '#') return readHeader(text).value_or(LevelLine{.role = LineRole::Comment});

    const Row row = Row::atCommas(text);
    const LevelLine strict = readEvent(row, parseNumber);
    const bool isPlain = strict.role == LineRole::Event && strict.flaw == Flaw::None &&
                         !(row.size() > 5 && isCutNumber(row, speedCell(strict.event.kind)));
    if (isPlain && !strict.event.hasUnknownName()) return strict;

    const std::string_view content = withoutEmptyCells(text);
    if (content.empty()) return {.flaw = Flaw::EmptyCells};
    if (auto header = readHeader(text)) return *header;
    if (withoutQuotes(content).starts_with('#')) return {.role = LineRole::Comment, .flaw = Flaw::Quotes};

    std::optional<LevelLine> loose = readLooseEvent(content);
    // A spreadsheet that took the whole line for one cell has quoted it.
    if (!loose && content.starts_with('"')) {
        loose = readLooseEvent(withoutQuotes(content));
        if (loose && loose->role == LineRole::Event) loose->flaw = Flaw::Quotes;
    }
    if (!loose || (isPlain && (loose->role != LineRole::Event || loose->event == strict.event)))
        return strict;
    return *loose;
}

std::string eventText(const Event& event, const Cells& cells) {
    std::string text = cellText(event, cells, 0);
    for (std::size_t i = 1; i < cells.size(); ++i) {
        std::string cell = cellText(event, cells, i);
        std::ranges::replace(cell, ',', ' ');
        text += ',';
        text += cell;
    }
    if (event.isCourse() && event.seed > 0) text += ',' + std::to_string(event.seed);
    return text;
}

std::string rewritten(std::string_view text, const Event& event) {
    const LevelLine line = parseLine(text);
    if (line.event == event) return std::string(text);
    if (line.flaw != Flaw::None || line.event.kind != event.kind ||
        line.event.isCourse() != event.isCourse() || line.event.seed != event.seed)
        return eventText(event, line.cells);
    std::string result(text);
    for (std::size_t i = line.cells.size(); i-- > 0;) {
        if (cellDiffers(line.event, event, i))
            result.replace(line.cells[i].data() - text.data(), line.cells[i].size(),
                           cellText(event, line.cells, i));
    }
    return result;
}

std::string headerText(HeaderKey key, std::string_view value) {
    return "# " + std::string(headerNames[std::size_t(key)]) + ": " + std::string(value);
}

std::string tidyText(std::string_view text) {
    const LevelLine line = parseLine(text);
    switch (line.role) {
    case LineRole::Blank: return {};
    case LineRole::Comment: return std::string(line.flaw == Flaw::None ? trimmed(text) : withoutQuotes(text));
    case LineRole::Event: return eventText(line.event, line.cells);
    // The words in front keep the game from taking it for a header.
    case LineRole::Unreadable: return "# Unread: " + std::string(trimmed(text));
    case LineRole::Header: break;
    }
    const std::optional<double> number = line.key == HeaderKey::Song || line.key == HeaderKey::Bookmarks
                                             ? std::nullopt
                                             : parseTypedNumber(line.cells[0]);
    return headerText(line.key, number ? numberText(*number, 9) : std::string(line.cells[0]));
}

} // namespace tactus::arrows
