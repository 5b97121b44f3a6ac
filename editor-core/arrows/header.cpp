#include "editor-core/arrows/header.h"

#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"

namespace tactus::arrows {
namespace {

void sortOnce(std::vector<Beat>& bookmarks) {
    for (Beat& mark : bookmarks) mark = settled(mark);
    std::ranges::sort(bookmarks);
    bookmarks.erase(std::unique(bookmarks.begin(), bookmarks.end()), bookmarks.end());
}

std::vector<Beat> readBookmarks(std::string_view text) {
    std::vector<Beat> bookmarks;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(" \t,;"), text.size());
        const std::optional<double> beat = parseNumber(text.substr(0, length));
        if (beat && std::abs(*beat) <= mostBeats) bookmarks.push_back({*beat});
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    sortOnce(bookmarks);
    return bookmarks;
}

void take(Header& header, HeaderKey key, std::string_view value) {
    switch (key) {
    case HeaderKey::Bpm: header.writtenBpm = parseTypedNumber(value); break;
    case HeaderKey::Offset: header.ignoredOffset = {*parseTypedNumber(value)}; break;
    case HeaderKey::Directions: header.directions = value.find('8') == std::string_view::npos ? 4 : 8; break;
    case HeaderKey::Song: header.song = value; break;
    case HeaderKey::GridStart: header.gridStart = {*parseTypedNumber(value)}; break;
    case HeaderKey::Bookmarks: header.bookmarks = readBookmarks(value); break;
    }
}

} // namespace

Header readHeader(const Document& document, const std::map<Place, LineId>& headerLines) {
    Header header;
    // The game stops looking at the first line that is no comment; after tidying, at the first event.
    std::optional<Place> firstText;
    Place firstEvent = document.lastPlace() + 1;
    for (const Line& line : document.lines()) {
        const std::string_view text = trimmed(line.text());
        if (text.empty()) continue;
        if (text.starts_with('#')) {
            if (!firstText) header.end = line.place;
            continue;
        }
        firstText = firstText.value_or(line.place);
        if (parseLine(text).role == LineRole::Event) firstEvent = line.place;
        if (firstEvent == line.place || headerLines.empty() || line.place > headerLines.rbegin()->first)
            break;
    }

    for (const auto& [place, id] : headerLines) {
        const LevelLine line = parseLine(document.line(id).text());
        LineId& giver = header.lines[std::size_t(line.key)];
        if (place > firstEvent && giver != LineId::None) continue;
        giver = id;
        take(header, line.key, line.cells[0]);
    }
    for (const HeaderKey key : {HeaderKey::Bpm, HeaderKey::Directions}) {
        const LineId id = header.lineOf(key);
        if (id != LineId::None && firstText && document.line(id).place > *firstText)
            header.stranded.push_back(id);
    }
    return header;
}

void writeHeader(PatchBuilder& patch, const Header& header, HeaderKey key, std::string_view value) {
    if (header.lineOf(key) != LineId::None) {
        patch.replace(header.lineOf(key), headerText(key, value));
        return;
    }
    // The game's own editor stops reading at DIRECTIONS, so the tempo goes above it.
    const Place directions = patch.document().line(header.lineOf(HeaderKey::Directions)).place;
    const bool goesAbove = key == HeaderKey::Bpm && directions != 0 && directions <= header.end;
    patch.insertAfter(goesAbove ? patch.document().placeBefore(directions) : header.end,
                      headerText(key, value));
}

std::string bookmarksText(std::vector<Beat> bookmarks) {
    sortOnce(bookmarks);
    std::string text;
    for (const Beat mark : bookmarks) text += (text.empty() ? "" : " ") + numberText(mark.value);
    return text;
}

} // namespace tactus::arrows
