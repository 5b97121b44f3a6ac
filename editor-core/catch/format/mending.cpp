#include "editor-core/catch/format/mending.h"

#include "editor-core/catch/conversion/path.h"
#include "editor-core/catch/format/object_line.h"
#include "editor-core/document/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tactus::osu {
namespace {

using LooseCells = std::vector<std::string>;

std::string_view withoutPadding(std::string_view row) {
    return trimmed(row.substr(0, row.find_last_not_of(",;\t ") + 1));
}

/// Quotes keep a separator in its cell, and a doubled one is text.
LooseCells splitRow(std::string_view row, std::string_view separators) {
    LooseCells cells(1);
    bool inQuotes = false;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (inQuotes && row.substr(i).starts_with("\"\""))
            cells.back() += row[++i];
        else if (row[i] == '"')
            inQuotes = !inQuotes;
        else if (!inQuotes && separators.find(row[i]) != std::string_view::npos)
            cells.emplace_back();
        else
            cells.back() += row[i];
    }
    while (!cells.empty() && trimmed(cells.back()).empty()) cells.pop_back();
    return cells;
}

std::string commaJoined(const LooseCells& cells) {
    return fmt::format("{}", fmt::join(cells, ","));
}

/// With a decimal point, and none in a whole number.
std::string plainNumber(std::string_view cell) {
    const std::optional<double> number = parseTypedNumber(cell);
    return number ? numberText(*number, 15) : std::string(trimmed(cell));
}

std::string capitalised(std::string word) {
    std::ranges::transform(word, word.begin(), lowerCase);
    if (!word.empty() && word[0] >= 'a' && word[0] <= 'z') word[0] += 'A' - 'a';
    return word;
}

LooseCells looseCellsOf(std::string_view row) {
    // A spreadsheet that took the whole line for one cell has quoted it.
    if (row.starts_with('"') && row.find('"', 1) == row.size() - 1) row = row.substr(1, row.size() - 2);
    const auto commas = std::ranges::count(row, ',');
    constexpr int mostDecimalCommas = 3;
    if (row.find_first_of(";\t") != std::string_view::npos && commas <= mostDecimalCommas)
        return splitRow(row, ";\t");
    LooseCells words = splitRow(row, " ");
    std::erase(words, "");
    LooseCells cells = splitRow(row, ",");
    return words.size() > cells.size() && row.find(", ") == std::string_view::npos ? words : cells;
}

/// "3,000" is three seconds in one country, and three milliseconds in another.
bool mayHaveThousandsMark(std::string_view time) {
    time = trimmed(time);
    const std::size_t mark = time.find_first_of(",.");
    return mark >= 1 && mark <= 3 && time.size() == mark + 4 && !time.starts_with('0');
}

std::string plainLine(LooseCells cells) {
    std::ranges::transform(cells, cells.begin(), plainNumber);
    return commaJoined(cells);
}

/// Takes the comma after that cell for a decimal one.
LooseCells rejoined(LooseCells cells, std::size_t index) {
    if (index + 1 >= cells.size()) return {};
    cells[index] += '.' + cells[index + 1];
    cells.erase(cells.begin() + index + 1);
    return cells;
}

std::optional<std::string> mendedObject(LooseCells cells, int version) {
    if (cells.size() <= cell::time || mayHaveThousandsMark(cells[cell::time])) return std::nullopt;
    if (cells.size() > cell::spans && cells[cell::path].find('|') != std::string::npos) {
        for (char& c : cells[cell::path]) c = c >= 'a' && c <= 'z' ? char(c - 'a' + 'A') : c;
    }
    for (const std::string& text : {plainLine(cells), plainLine(rejoined(cells, cell::length))}) {
        const ObjectLine object = parseObject(text, version);
        if (object.flaw == Flaw::None && misreadingOf(object) == Flaw::None &&
            (object.kind != ObjectKind::Stream || Path().readControlPoints(object, version)))
            return text;
    }
    return std::nullopt;
}

std::optional<std::string> mendedPoint(const LooseCells& cells) {
    if (mayHaveThousandsMark(cells[0])) return std::nullopt;
    const Flaw flaw = parseTimingPoint(plainLine(cells), {}).flaw;
    if (flaw == Flaw::None) return plainLine(cells);
    constexpr std::size_t fieldCount = 8;
    if (cells.size() <= fieldCount) return std::nullopt;

    // The time or the beat length has a decimal comma, or both: only a tempo that songs have tells which.
    std::vector<std::string> readings;
    for (const LooseCells& joined :
         {rejoined(cells, 0), rejoined(cells, 1), rejoined(rejoined(cells, 0), 1)}) {
        const TimingLine line = parseTimingPoint(plainLine(joined), {});
        const bool isLikely =
            !line.point.isRed || (line.point.beatField >= 60 && line.point.beatField <= 6000);
        if (joined.size() == fieldCount && line.flaw == Flaw::None && isLikely)
            readings.push_back(plainLine(joined));
    }
    return readings.size() == 1 ? std::optional(readings[0]) : std::nullopt;
}

std::optional<std::string> mendedKey(std::string_view line, Section section) {
    const std::string row = unwrappedRow(line);
    const KeyLine entry = parseKey(row, section);
    if (entry.key == Key::Unknown || sectionOf(entry.key) != section) return std::nullopt;
    const std::string bare = commaJoined(splitRow(entry.value, ";\t"));
    const bool isList = entry.key == Key::Bookmarks;
    for (const std::string& value :
         {std::string(entry.value), isList ? bare : plainNumber(bare), capitalised(bare)}) {
        std::string text = keyText(entry.key, value);
        if (parseKey(text, section).flaw == Flaw::None) return text;
    }
    return std::nullopt;
}

} // namespace

std::string unwrappedRow(std::string_view row) {
    row = withoutPadding(row);
    return row.starts_with('"') ? commaJoined(splitRow(row, ",;\t")) : std::string(row);
}

std::optional<std::string> mendedLine(std::string_view line, Section section, int version) {
    if (section < Section::Events) return mendedKey(line, section);
    LooseCells cells = looseCellsOf(withoutPadding(withoutComment(line)));
    if (cells.empty()) return "";
    if (section == Section::HitObjects) return mendedObject(std::move(cells), version);
    if (section == Section::TimingPoints) return mendedPoint(cells);
    if (section == Section::Events || startsWithIgnoringCase(cells[0], "Combo"))
        cells[0] = capitalised(cells[0]);
    const std::string text = plainLine(cells);
    const Flaw flaw = section == Section::Events ? parseEvent(text, 0).flaw : parseColour(text).flaw;
    return flaw == Flaw::None ? std::optional(text) : std::nullopt;
}

} // namespace tactus::osu
