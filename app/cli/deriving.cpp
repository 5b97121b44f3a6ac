#include "app/cli/deriving.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/songs/songs.h"
#include "audio/song_file.h"
#include "editor-core/catch/files/export.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/files/names.h"
#include "editor-core/convert/conversion.h"

#include <QTemporaryDir>

namespace tactus::cli {
namespace {

namespace fs = std::filesystem;

bool readsMaps(const Options& options) {
    return isMapset(options.paths.front()) || hasExtension(options.paths.front(), ".osu");
}

bool writesMap(const Options& options) {
    return hasExtension(options.output, ".osu") || osu::isArchiveName(options.output);
}

Result<> checkDerivingCall(const Options& options) {
    const std::string& output = options.output;
    if (!writesMap(options) && (options.to == "catch" || !options.tier.empty()))
        return failure("{}: a catch map is written as an .osu", output);
    if (!hasExtension(output, ".txt") && (options.to == "arrows" || options.ease || !writesMap(options)))
        return failure("{}: a level is written as a .txt", output);
    if (readsMaps(options) && osu::isArchiveName(output))
        return failure("{}: an easier difficulty is written as an .osu, to go into its set", output);
    if (isSameFile(options.paths.front(), output))
        return failure("{}: that is the chart to be read; give the new one another name", output);
    return {};
}

/// The steps of one call: to the other game, and then to an easier chart.
Result<Conversion> derived(const OpenFile& file, const Options& options) {
    Conversion result;
    const Chart* chart = file.chart.get();
    if (const osu::Map* const map = mapIn(file); (map != nullptr) != writesMap(options)) {
        result = map != nullptr
                     ? levelFromMap(*map)
                     : mapFromLevel(dynamic_cast<const arrows::Level&>(*chart), file.path.stem().string());
        chart = result.chart.get();
    }
    if (options.tier.empty() && !options.ease) return result;
    const auto easier = [&] {
        if (options.ease)
            return easierLevelFrom(dynamic_cast<const arrows::Level&>(*chart), *options.ease / 100.0);
        const osu::Tier tier = *osu::tierInName(options.tier);
        return easierMapFrom(dynamic_cast<const osu::Map&>(*chart), tier, osu::nameOf(tier));
    };
    return easier().map([&](Conversion eased) {
        if (result.chart) eased.summary = result.summary + ' ' + eased.summary;
        eased.notes.insert(eased.notes.begin(), result.notes.begin(), result.notes.end());
        eased.dropped = std::move(result.dropped);
        return eased;
    });
}

/// Writes a conversion so that it finds its song. Of files that exist it replaces only the one named.
class DerivedWriter {
public:
    DerivedWriter(const Workspace& source, Conversion& conversion, const Options& options)
        : m_source(source), m_conversion(conversion), m_options(options), m_output(options.output),
          m_song(mapIn(source.active()) != nullptr ? source.findFile(source.chart().songName())
                                                   : findSong(source.active())) {}

    Result<std::vector<fs::path>> write() {
        std::error_code error;
        if (!fs::is_directory(fs::absolute(m_output).parent_path(), error))
            return failure("{}: there is no such folder", m_output.string());
        if (!m_song) nameMissingSong();
        return encodeSong()
            .and_then([&] { return osu::isArchiveName(m_output) ? writePacked() : writeLoose(); })
            .map([&] { return m_written; });
    }

private:
    void nameSong(std::string_view name) {
        m_conversion.chart->apply(m_conversion.chart->setSongName(name).patch);
    }

    void nameMissingSong() {
        std::string name = m_source.chart().songName();
        m_conversion.notes.push_back(name.empty() ? "The source names no song."
                                                  : fmt::format("The song {} was not found.", name));
        if (name.empty() || m_source.package() != nullptr) return;
        std::ranges::replace(name, '\\', '/');
        const fs::path expected = m_source.active().path.parent_path() / name;
        name = nameFrom(m_output.parent_path(), expected);
        nameSong(writesMap(m_options) && !staysInFolder(name) ? expected.filename().string() : name);
    }

    Result<> encodeSong() {
        if (!m_song || !writesMap(m_options) || readsMaps(m_options) || osu::isGameSong(*m_song) ||
            hasExtension(*m_song, ".wav"))
            return {};
        const fs::path ogg = m_scratch.path().toStdString() / m_song->filename().replace_extension(".ogg");
        return audio::writeOggVorbis(*std::exchange(m_song, ogg), ogg);
    }

    /// A level may name a song anywhere, but a map only one in its own folder.
    Result<> bringSong() {
        const fs::path folder = m_output.parent_path();
        const std::string name = nameFrom(folder, *m_song);
        const bool isPassing =
            m_source.package() != nullptr || liesIn(*m_song, m_scratch.path().toStdString());
        if (!isPassing && (!writesMap(m_options) || staysInFolder(name))) {
            nameSong(name);
            return {};
        }
        const Result<std::string> bytes = readFile(*m_song, mostMemberBytes);
        if (!bytes) return tl::unexpected(bytes.error());
        std::error_code error;
        const auto holdsAnother = [&](const fs::path& path) {
            return fs::exists(fs::symlink_status(path, error)) && readFile(path, bytes->size()) != bytes;
        };
        const fs::path copy = unusedPath(folder / plainName(*m_song), holdsAnother);
        nameSong(copy.filename().string());
        if (fs::exists(copy, error)) return {};
        m_written.push_back(copy);
        return writeFile(copy, *bytes);
    }

    Result<> writeLoose() {
        if (Result<> brought = m_song ? bringSong() : Result<>(); !brought) return brought;
        const auto* const level = dynamic_cast<const arrows::Level*>(m_conversion.chart.get());
        if (level == nullptr || !m_options.forGame) {
            m_written.insert(m_written.begin(), m_output);
            return writeFile(m_output, m_conversion.chart->document().toBytes());
        }
        const std::optional<fs::path> song = findNamedFile(m_output.parent_path(), level->songName());
        return arrows::exportForGame(*level, songForExport(song), m_output)
            .map([&](const arrows::Exported& done) {
                m_written.insert(m_written.begin(), done.written.begin(), done.written.end());
                std::ranges::copy(done.notes, std::back_inserter(m_conversion.notes));
            });
    }

    Result<> writePacked() {
        osu::SetContents set;
        if (m_song) {
            nameSong(plainName(*m_song));
            set.members.push_back({.name = plainName(*m_song), .source = *m_song});
        }
        set.members.push_back({m_conversion.chart->fileName(), m_conversion.chart->document().toBytes()});
        m_written.push_back(m_output);
        return osu::writeArchive(set, m_output);
    }

    const Workspace& m_source;
    Conversion& m_conversion;
    const Options& m_options;
    fs::path m_output;
    std::optional<fs::path> m_song;
    QTemporaryDir m_scratch;
    std::vector<fs::path> m_written;
};

void printConversion(const Conversion& conversion, const std::vector<fs::path>& written,
                     const OpenFile& source, bool asJson) {
    if (!asJson) {
        for (const Loss& loss : conversion.dropped) printLine(lossText(loss, source.path.string()));
        printLine(conversion.summary);
        if (!conversion.dropped.empty()) printLine(lossSummary(conversion.dropped));
        std::ranges::for_each(conversion.notes, printLine);
        for (const fs::path& path : written) printLine("Wrote " + path.string());
        return;
    }
    Json answer{{"written", Json::array()},
                {"summary", conversion.summary},
                {"notes", conversion.notes},
                {"dropped", Json::array()}};
    for (const fs::path& path : written) answer["written"].push_back(path.string());
    for (const auto& [line, time, reason] : conversion.dropped)
        answer["dropped"].push_back({{"line", line}, {"time", jsonTime(time)}, {"reason", reason}});
    printJson(answer);
}

} // namespace

bool asksToDerive(const Options& options) {
    if (!options.tier.empty() || options.ease) return true;
    return readsMaps(options) ? options.to == "arrows" || hasExtension(options.output, ".txt")
                              : options.to == "catch" || writesMap(options);
}

Result<Status> derive(const Options& options) {
    const Result<Workspace> source =
        checkDerivingCall(options).and_then([&] { return openOneChart(options); });
    if (!source) return tl::unexpected(source.error());
    Result<Conversion> conversion = derived(source->active(), options);
    if (!conversion) return failure("{}: {}", options.paths.front(), conversion.error());
    return DerivedWriter(*source, *conversion, options)
        .write()
        .map([&](const std::vector<fs::path>& written) {
            printConversion(*conversion, written, source->active(), options.json);
            return Status::Done;
        });
}

} // namespace tactus::cli
