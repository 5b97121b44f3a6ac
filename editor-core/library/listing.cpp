#include "editor-core/library/listing.h"

#include "editor-core/arrows/level_line.h"
#include "editor-core/catch/format/header.h"
#include "editor-core/document/document.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <QString>

#include <array>
#include <fstream>
#include <map>
#include <set>

namespace tactus {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t usualHeadBytes = 2048;
constexpr std::size_t longestHeadBytes = 128 << 10;

/// Of the file's first bytes, so the last line may be cut short.
Result<Document> headOf(const fs::path& path, std::size_t size) {
    std::string bytes(size, '\0');
    bytes.resize(std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)).gcount());
    return Document::fromBytes(std::move(bytes));
}

std::string listedText(std::string_view text) {
    constexpr std::size_t longest = 300;
    return std::string(atMostBytes(text, longest));
}

struct MapHead {
    std::string file;
    std::uintmax_t size = 0;
    std::array<std::string, osu::keyCount> values;
    std::string background;
    bool isMap = false;
    bool isWhole = false;

    const std::string& operator[](osu::Key key) const { return values[std::size_t(key)]; }
    const std::string& either(osu::Key key, osu::Key other) const {
        return (*this)[(*this)[key].empty() ? other : key];
    }
    const std::string& title() const { return either(osu::Key::Title, osu::Key::TitleUnicode); }
    const std::string& artist() const { return either(osu::Key::Artist, osu::Key::ArtistUnicode); }

    ListedKind kind() const {
        constexpr std::array kinds{ListedKind::Standard, ListedKind::Taiko, ListedKind::Catch,
                                   ListedKind::Mania};
        return kinds[std::size_t(std::clamp(parseNumber((*this)[osu::Key::Mode]).value_or(0), 0.0, 3.0))];
    }
};

void readMapHead(const Document& document, MapHead& head) {
    using osu::Section;
    Section section = Section::General;
    for (const Line& line : document.lines()) {
        const std::string_view text = trimmed(line.text());
        if (const std::optional<osu::SectionLine> start = osu::parseSection(text)) {
            section = start->section;
            head.isMap = head.isMap || section != Section::General;
            head.isWhole = !head.title().empty() && section > Section::Events;
        } else if (section == Section::Events) {
            const osu::EventLine event = osu::parseEvent(text, 0);
            if (event.kind == osu::EventLine::Kind::Background) head.background = listedText(event.file);
            head.isWhole =
                !head.title().empty() && !head.background.empty() && line.place != document.lastPlace();
        } else if (section == Section::General || section == Section::Metadata) {
            constexpr std::size_t longestValue = 4000;
            if (const osu::KeyLine entry = osu::parseKey(text, section); entry.isRead())
                head.values[std::size_t(entry.key)] = atMostBytes(entry.value, longestValue);
        }
        if (head.isWhole) return;
    }
}

MapHead mapHeadOf(const fs::directory_entry& file) {
    std::error_code ignored;
    MapHead head{.file = file.path().filename().string(), .size = file.file_size(ignored)};
    for (std::size_t size = usualHeadBytes; size <= longestHeadBytes; size *= 8) {
        if (const Result<Document> document = headOf(file.path(), size)) readMapHead(*document, head);
        if (head.isWhole || head.size <= size) break;
    }
    return head;
}

ListedSet setOfMaps(const fs::path& folder, std::vector<MapHead> maps) {
    using osu::Key;
    std::ranges::sort(maps, {}, [](const MapHead& map) {
        return std::tuple(map.kind(), map.size, std::string_view(map.file));
    });
    const MapHead& first = maps.front();
    const std::string mapper = first[Key::Creator].empty() ? "" : "mapped by " + first[Key::Creator];
    const bool hasBoth = !first.artist().empty() && !mapper.empty();
    ListedSet set{
        .folder = folder.string(),
        .title = listedText(first.title().empty() ? fs::path(first.file).stem().string() : first.title()),
        .byline = listedText(first.artist() + (hasBoth ? "  ·  " : "") + mapper),
        .background = first.background};
    set.chiefWords =
        searchable(fmt::format("{} {} {} {} {}", set.title, first[Key::TitleUnicode], first[Key::Artist],
                               first[Key::ArtistUnicode], first[Key::Creator]));
    set.otherWords =
        searchable(fmt::format("{} {} {}", first[Key::Tags], first[Key::Source], folder.filename().string()));
    for (const MapHead& map : maps) {
        const std::string name = map[Key::Version].empty() ? "Unnamed" : listedText(map[Key::Version]);
        std::string words = fmt::format("{} {}", name, nameOf(map.kind()));
        for (const Key key : {Key::Creator, Key::Tags, Key::Source, Key::TitleUnicode, Key::ArtistUnicode}) {
            if (map[key] != first[key]) words += ' ' + map[key];
        }
        set.charts.push_back({map.file, name, map.kind(), searchable(words)});
    }
    return set;
}

ListedSet setOfOneFile(const fs::path& path, ListedKind kind, std::string_view name,
                       std::string_view byline) {
    const std::string title = path.stem().string();
    return {.folder = path.parent_path().string(),
            .title = title,
            .byline = listedText(byline),
            .charts = {{path.filename().string(), listedText(name), kind, searchable(nameOf(kind))}},
            .chiefWords = searchable(fmt::format("{} {}", title, byline)),
            .otherWords = searchable(path.parent_path().filename().string())};
}

/// Absent for a text file that is no level.
std::optional<ListedSet> setOfLevel(const fs::path& path) {
    using arrows::LineRole;
    const Result<Document> document = headOf(path, 2 * usualHeadBytes);
    if (!document) return std::nullopt;
    std::array<std::string_view, arrows::headerNames.size()> values;
    std::string comments;
    bool hasEvent = false;
    for (const Line& line : document->lines()) {
        const arrows::LevelLine read = arrows::parseLine(line.text());
        if (read.role == LineRole::Header) values[std::size_t(read.key)] = read.cells[0];
        if (read.role == LineRole::Comment) comments += fmt::format(" {}", line.text());
        hasEvent = read.role == LineRole::Event;
        if (hasEvent) break;
    }
    const std::optional<double> bpm = parseTypedNumber(values[std::size_t(arrows::HeaderKey::Bpm)]);
    if (!hasEvent && !bpm) return std::nullopt;
    const std::string_view song = values[std::size_t(arrows::HeaderKey::Song)];
    ListedSet set = setOfOneFile(path, ListedKind::Level, bpm ? numberText(*bpm, 2) + " BPM" : "No tempo",
                                 song.empty() ? path.parent_path().filename().string() : song);
    set.otherWords += searchable(comments);
    return set;
}

/// Returns the folders in it.
std::vector<fs::path> scanOneFolder(const fs::path& folder, const std::atomic<bool>& stop,
                                    const std::function<void(ListedSet)>& take) {
    std::vector<fs::path> inner;
    std::map<std::string, std::vector<MapHead>> songs;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end && !stop;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        if (const std::string name = path.filename().string(); name.starts_with('.') || isLitter(name))
            continue;
        std::error_code ignored;
        if (entry->is_directory(ignored)) inner.push_back(path);
        if (!entry->is_regular_file(ignored)) continue;
        if (hasExtension(path, ".osu")) {
            MapHead head = mapHeadOf(*entry);
            const std::string song =
                head.title().empty() ? head.file : searchable(head.title() + '\n' + head.artist());
            if (head.isMap) songs[song].push_back(std::move(head));
        } else if (hasExtension(path, ".osz")) {
            take(setOfOneFile(path, ListedKind::Archive, "Packed mapset", folder.filename().string()));
        } else if (auto level = hasExtension(path, ".txt") ? setOfLevel(path) : std::nullopt) {
            take(std::move(*level));
        }
    }
    if (stop) return {};
    for (auto& [song, maps] : songs) take(setOfMaps(folder, std::move(maps)));
    return inner;
}

} // namespace

std::string_view nameOf(ListedKind kind) {
    constexpr std::array names{"catch", "standard", "taiko", "mania", "level", "osz"};
    return names[std::size_t(kind)];
}

std::string searchable(std::string_view text) {
    QString letters =
        QString::fromUtf8(text.data(), std::ssize(text)).normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar letter) { return letter.unicode() >= 0x300 && letter.unicode() < 0x370; });
    return std::move(letters).toCaseFolded().toStdString();
}

void scanForSets(const std::vector<fs::path>& folders, const std::atomic<bool>& stop,
                 const std::function<void(ListedSet)>& take) {
    constexpr int deepest = 5;
    // Links may lead in a circle, and one chosen folder may lie in another.
    std::set<std::string> visited;
    std::vector<fs::path> level = folders;
    for (int depth = 0; depth <= deepest; ++depth) {
        for (const fs::path& folder : std::exchange(level, {})) {
            if (stop) return;
            std::error_code error;
            if (!visited.insert(fs::canonical(folder, error).string()).second || error) continue;
            std::ranges::move(scanOneFolder(folder, stop, take), std::back_inserter(level));
        }
    }
}

} // namespace tactus
