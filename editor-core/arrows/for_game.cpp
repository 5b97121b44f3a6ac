#include "editor-core/arrows/for_game.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/document/check_context.h"
#include "editor-core/document/files.h"
#include "editor-core/document/text.h"

#include <cmath>

namespace tactus::arrows {
namespace {

struct Layout {
    std::string songName;
    /// Added to each beat of the grid.
    Beats shift;
    /// Where the written beat `shift` is the grid's beat 0, for a song that was left alone.
    Seconds gridStart;
};

std::string gameHeader(const Level& level, const Layout& layout) {
    const Header& header = level.header();
    std::string text = headerText(HeaderKey::Bpm, numberText(header.bpm(), 9)) + '\n' +
                       headerText(HeaderKey::Offset, "0") + '\n' +
                       headerText(HeaderKey::Directions, std::to_string(header.directions)) + '\n';
    if (!layout.songName.empty()) text += headerText(HeaderKey::Song, layout.songName) + '\n';
    std::vector<Beat> bookmarks = header.bookmarks;
    if (layout.gridStart != Seconds{}) {
        text += headerText(HeaderKey::GridStart, numberText(layout.gridStart.value)) + '\n';
    } else {
        for (Beat& mark : bookmarks) mark = mark + layout.shift;
    }
    if (!bookmarks.empty()) text += headerText(HeaderKey::Bookmarks, bookmarksText(bookmarks)) + '\n';
    return text;
}

std::string gameText(const Level& level, const Layout& layout) {
    // A comment stays above the event that follows it, or at the top if it stood before all events.
    std::optional<std::string> opening;
    std::map<LineId, std::string> comments;
    std::string waiting;
    for (const Line& line : level.document().lines()) {
        const LineRole role = level.roleOf(line.id);
        if (role == LineRole::Comment || role == LineRole::Unreadable)
            waiting += tidyText(line.text()) + '\n';
        if (role != LineRole::Event) continue;
        if (!opening) opening = std::exchange(waiting, {});
        if (!waiting.empty()) comments[line.id] = std::exchange(waiting, {});
    }
    if (!opening) opening = std::exchange(waiting, {});

    std::string text = *opening + gameHeader(level, layout) + '\n';
    for (const TimedLine& line : level.events()) {
        if (const auto above = comments.find(line.id); above != comments.end()) text += above->second;
        LevelLine parsed = parseLine(level.document().line(line.id).text());
        parsed.event.beat = (level.gridBeatOf(line.time) + layout.shift).value;
        text += eventText(parsed.event, parsed.cells) + '\n';
    }
    return text + waiting;
}

/// The whole beats to put in front of the grid's beat 0, so that no event and no sound is cut off.
Beats leadingBeats(const Level& level, Seconds gridStart, Seconds silentLead) {
    double needed = (gridStart - silentLead - Seconds{0.001}) / level.beatLength();
    if (!level.events().empty())
        needed = std::max(needed, -level.gridBeatOf(level.events().front().time).value);
    return {std::max(0.0, std::ceil(needed))};
}

void noteWhatIsLeft(const Level& source, const std::string& text, Exported& exported) {
    const auto isUnreadable = [&](const Line& line) {
        return source.roleOf(line.id) == LineRole::Unreadable;
    };
    for (const Line& line : source.document().lines() | std::views::filter(isUnreadable)) {
        exported.notes.push_back(fmt::format("Line {} cannot be read, and was written as a comment: {}.",
                                             source.document().lineNumber(line.id), excerpt(line.text())));
    }
    if (!source.courses().empty()) {
        exported.notes.push_back(
            fmt::format("The game does not know the challenges of Tactus's own, and will skip {}, the first "
                        "on line {} ({}). It will play whatever they cover.",
                        counted(source.courses().size(), "course"),
                        source.document().lineNumber(source.courses().front().id),
                        source.event(source.courses().front().id).challenge->name));
    }
    const Result<Document> written = Document::fromBytes(text);
    if (!written) return;
    const auto errors = std::ranges::count(Level(*written).check({}), Severity::Error, &Problem::severity);
    if (errors > 0)
        exported.notes.push_back(
            fmt::format("The level still has {} that only its designer can mend.", counted(errors, "error")));
}

/// A new name, unless the level that this export replaces came with a song of an export's making.
std::filesystem::path pathForSong(const std::filesystem::path& level, const std::filesystem::path& source) {
    const std::filesystem::path usual = level.parent_path() / (level.stem().string() + " song.wav");
    const auto replaced = readFile(level, mostChartBytes).and_then(Document::fromBytes).and_then(Level::read);
    const std::filesystem::path earlier = level.parent_path() / (replaced ? (*replaced)->songName() : "");
    const bool isExported = hasExtension(earlier, ".wav") && earlier.parent_path() == usual.parent_path() &&
                            earlier.filename().string().starts_with(usual.stem().string());
    return isExported && !isSameFile(earlier, source) ? earlier : unusedPath(usual);
}

} // namespace

Result<Exported> exportForGame(const Level& level, const std::optional<ExportSong>& song,
                               const std::filesystem::path& path) {
    const Header& header = level.header();
    if (!header.writtenBpm)
        return failure("The level has no readable \"# BPM:\" line, and the game needs one.");

    Exported exported{.written = {path}};
    Layout layout{.songName = song ? nameFrom(path.parent_path(), song->path) : header.song};
    // It takes the place of an earlier export's song only once the level is written too.
    std::filesystem::path newSong;
    const Seconds gridStart = header.gridStart + header.ignoredOffset;
    if (gridStart != Seconds{} && !song) {
        layout.gridStart = gridStart;
        layout.shift = {level.writtenBeatAt(gridStart)};
        exported.notes.emplace_back(
            "The song was not found, so the offset is folded into the beats. That plays right "
            "with the untouched song.");
    } else if (gridStart != Seconds{}) {
        const Result<Seconds> silentLead = song->silentLead();
        if (!silentLead) return tl::unexpected(silentLead.error());
        layout.shift = leadingBeats(level, gridStart, *silentLead);
        const Seconds padding = level.beatLength() * layout.shift.count - gridStart;
        if (std::abs(padding.value) > instant.value) {
            exported.written.push_back(pathForSong(path, song->path));
            newSong = unusedPath(exported.written.back());
            if (const Result<> written = song->writeShifted(newSong, padding); !written)
                return tl::unexpected(written.error());
            layout.songName = exported.written.back().filename().string();
            exported.notes.push_back(fmt::format(
                "Give the game \"{}\" as its song: it is {} by {} ms to put the grid on whole beats.",
                layout.songName, padding.value > 0 ? "padded" : "trimmed",
                numberText(std::abs(padding.milliseconds()), 1)));
        }
        if (layout.shift != Beats{})
            exported.notes.push_back(fmt::format("Beat 0 is beat {} there.", numberText(layout.shift.count)));
    }

    const std::string text = gameText(level, layout);
    std::error_code error;
    if (const Result<> written = writeFile(path, text); !written) {
        if (!newSong.empty()) std::filesystem::remove(newSong, error);
        return tl::unexpected(written.error());
    }
    if (!newSong.empty()) std::filesystem::rename(newSong, exported.written.back(), error);
    if (error) return failure("{}: {}", exported.written.back().string(), error.message());
    noteWhatIsLeft(level, text, exported);
    return exported;
}

} // namespace tactus::arrows
