#include "editor-core/catch/files/names.h"
#include "editor-core/catch/ranking/media.h"
#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/catch/ranking/used_files.h"
#include "editor-core/document/text.h"

// The song, the pictures and all else in the set's folder.
namespace tactus::osu {
namespace {

/// "a" is, or "a", "b" and 7 more are
std::string namedFiles(const std::vector<std::string_view>& names) {
    constexpr std::size_t mostNamed = 6;
    std::vector<std::string> shown;
    for (const std::string_view name : names | std::views::take(mostNamed)) shown.push_back(excerpt(name));
    if (names.size() == 1) return shown.front() + " is";
    if (names.size() > mostNamed) shown.push_back(fmt::format("{} more", names.size() - mostNamed));
    return fmt::format("{} and {} are", fmt::join(shown.begin(), shown.end() - 1, ", "), shown.back());
}

class SetFileChecker {
public:
    SetFileChecker(const Map& map, const SetView& set, ProblemList& problems)
        : m_map(map), m_header(map.header()), m_set(set), m_folder(set.folder()), m_problems(problems) {}

    void run() {
        if (m_set.ownsFolder()) readStoryboards();
        checkSong();
        checkBackground();
        for (const Digest::Video& video : m_set.own().videos) checkVideo(video);
        if (m_set.isAtHome()) checkStoryboard();
        if (m_set.ownsFolder()) checkLeftovers();
    }

private:
    /// Null, with a report, if it is not there.
    const Folder::File* needed(LineId line, const std::string& name, std::string_view what) {
        if (name.empty() || !staysInFolder(name)) return nullptr;
        const Folder::File* const file = m_folder.find(name);
        if (file == nullptr)
            m_problems.add(m_set.certainty(), line, "missing-file",
                           fmt::format("the {} {} is not {}", what, excerpt(name),
                                       m_set.isAtHome() ? "in the set" : "beside the map"));
        return file;
    }

    void checkSong() {
        const LineId line = m_header.lineOf(Key::AudioFilename);
        const Folder::File* const file = needed(line, m_map.songName(), "song");
        if (file == nullptr) return;
        const Result<SoundFacts>& song = m_folder.soundOf(*file);
        if (!song) {
            m_problems.error(line, "unreadable-file", song.error());
            return;
        }
        const bool isMp3 = song->format == SoundFacts::Format::Mp3;
        const int rate = song->kilobitsPerSecond;
        const int most = isMp3 ? 192 : 208;
        if (!isMp3 && song->format != SoundFacts::Format::Vorbis)
            m_problems.error(
                line, "song-format",
                fmt::format("{} is neither MP3 nor Ogg Vorbis; a song must be", excerpt(file->name)));
        else if (rate > most)
            m_problems.error(line, "bit-rate",
                             fmt::format("the song has {} kbps, {} too many; {} must have {} at most", rate,
                                         rate - most, isMp3 ? "an MP3" : "an Ogg Vorbis", most));
        else if (rate > 0 && rate < 128)
            m_problems.warn(
                line, "bit-rate",
                fmt::format("the song has {} kbps; it must have 128 or more, if such a source exists", rate));
        if (song->sampleRate > 48'000)
            m_problems.error(
                line, "sample-rate",
                fmt::format("the song is sampled at {} Hz; it must be 48000 at most", song->sampleRate));
        checkEnding(song->length);
    }

    void checkEnding(Seconds length) {
        double mapped = 0;
        for (const Digest* const digest : m_set.all()) {
            if (!digest->storyboard.files.empty() || !digest->videos.empty()) return;
            mapped = std::max(mapped, digest->lastEnd);
        }
        const double share = 1 - mapped / length.milliseconds();
        if (mapped > 0 && m_storyboardFiles.empty() && share > 0.2 + 1e-9)
            m_problems.warn(
                m_header.lineOf(Key::AudioFilename), "unmapped-end",
                fmt::format("the last {}% of the song is not mapped; past 20%, the song should be cut",
                            numberText(share * 100, 1)));
    }

    void checkBackground() {
        constexpr double megabyte = 1 << 20;
        const LineId line = m_header.backgroundLine;
        if (line == LineId::None || m_header.background.empty()) {
            m_problems.error(line, "no-background", "there is no background; each difficulty must have one");
            return;
        }
        const Folder::File* const file = needed(line, m_header.background, "background");
        if (file == nullptr) return;
        if (double(file->size) > 2.5 * megabyte)
            m_problems.error(line, "picture-bytes",
                             fmt::format("the background is {} MB; it must be 2.5 at most",
                                         numberText(std::ceil(double(file->size) / megabyte * 100) / 100)));
        const Result<PictureFacts>& size = m_folder.factsOf(*file, readPicture);
        if (!size)
            m_problems.error(line, "unreadable-file",
                             fmt::format("the background {}: {}", excerpt(file->name), size.error()));
        else if (size->width < 160 || size->height < 120 || size->width > 2560 || size->height > 1440)
            m_problems.error(line, "picture-size",
                             fmt::format("the background is {}×{}; it must be from 160×120 to 2560×1440",
                                         size->width, size->height));
    }

    void checkVideo(const Digest::Video& video) {
        // The game plays on without it, and sets are downloaded so.
        const Folder::File* const file = m_folder.find(video.name);
        if (file == nullptr) {
            m_problems.warn(video.line, "missing-file",
                            fmt::format("the video {} is not in the set", excerpt(video.name)));
            return;
        }
        const Result<VideoFacts>& facts = m_folder.factsOf(*file, readVideo);
        if (!facts) {
            m_problems.warn(
                video.line, "video-format",
                fmt::format("the video cannot be checked, as {}; it must be H.264", facts.error()));
            return;
        }
        if (!facts->isH264)
            m_problems.error(video.line, "video-format",
                             fmt::format("the video is {}; it must be H.264", excerpt(facts->codec)));
        if (facts->size.width > 1280 || facts->size.height > 720)
            m_problems.error(video.line, "video-size",
                             fmt::format("the video is {}×{}; it must be 1280×720 at most", facts->size.width,
                                         facts->size.height));
        if (facts->hasSound)
            m_problems.error(video.line, "video-sound", "the video has an audio track; it must have none");
    }

    void readStoryboards() {
        for (const Folder::File& file : m_folder.files()) {
            if (!file.isAtTop() || !hasExtension(file.name, ".osb")) continue;
            if (const Result<Storyboard>& storyboard = storyboardIn(m_folder, file);
                storyboard && storyboard->isWhole)
                for (const std::string& name : storyboard->files) m_storyboardFiles.push_back(&name);
            else
                m_knowsAllUses = false;
        }
    }

    void checkStoryboard() {
        std::vector<std::string_view> missing;
        const auto check = [&](const std::string& name) {
            if (findEventFile(m_folder, name) == nullptr && !isSkinElement(name)) missing.push_back(name);
        };
        std::ranges::for_each(m_set.own().storyboard.files, check);
        for (const std::string* const name : m_storyboardFiles) check(*name);
        if (!missing.empty())
            m_problems.warn(LineId::None, "missing-file",
                            fmt::format("the storyboard's {} not in the set", namedFiles(missing)));
    }

    void checkLeftovers() {
        std::set<const Folder::File*> used;
        bool hasStreams = false;
        for (const std::string* const name : m_storyboardFiles) used.insert(findEventFile(m_folder, *name));
        for (const Digest* const digest : m_set.all()) {
            used.insert({m_folder.find(digest->header[Key::AudioFilename]),
                         m_folder.find(digest->header.background)});
            for (const Digest::Video& video : digest->videos) used.insert(m_folder.find(video.name));
            for (const std::string& name : digest->storyboard.files)
                used.insert(findEventFile(m_folder, name));
            for (const std::vector<std::string>& names : digest->samples)
                used.insert(firstFound(m_folder, names));
            m_knowsAllUses = m_knowsAllUses && digest->storyboard.isWhole;
            hasStreams = hasStreams || digest->hasStreams;
        }
        std::vector<std::string_view> empty;
        std::vector<std::string_view> unused;
        for (const Folder::File& file : m_folder.files()) {
            if (file.size == 0) empty.push_back(file.name);
            if (used.contains(&file) || isSkinElement(file.name) || (hasStreams && isStreamSample(file.name)))
                continue;
            const bool isChart =
                file.isAtTop() && (hasExtension(file.name, ".osu") || hasExtension(file.name, ".osb"));
            // An export leaves out the exports before it.
            if (!isChart && (m_folder.isArchive() || !isArchiveName(file.name))) unused.push_back(file.name);
        }
        if (!empty.empty())
            m_problems.error(LineId::None, "empty-file",
                             fmt::format("{} empty; a set must have no file of 0 bytes", namedFiles(empty)));
        if (!unused.empty() && m_knowsAllUses)
            m_problems.error(LineId::None, "unused-file",
                             fmt::format("{} not used; a set must have no unused file", namedFiles(unused)));
    }

    const Map& m_map;
    const Header& m_header;
    const SetView& m_set;
    const Folder& m_folder;
    ProblemList& m_problems;
    /// What the set's .osb names.
    std::vector<const std::string*> m_storyboardFiles;
    bool m_knowsAllUses = true;
};

} // namespace

void checkSetFiles(const Map& map, const SetView& set, ProblemList& problems) {
    SetFileChecker(map, set, problems).run();
}

} // namespace tactus::osu
