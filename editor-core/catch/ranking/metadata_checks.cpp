#include "editor-core/catch/ranking/ranking.h"
#include "editor-core/document/text.h"

#include <QRegularExpression>

// Title, artist and tags.
namespace tactus::osu {
namespace {

QRegularExpression anyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

struct Marker {
    QRegularExpression pattern;
    QString spelling;
    bool isForArtist = false;
};

std::string withMarkersSpelled(const std::string& text, bool isArtist) {
    static const std::vector<Marker> markers = [] {
        std::vector<Marker> all{
            // Without its dot it may be a word of the title.
            {anyCase(R"(\b(feat|ft)\.\s*(?=\S)|(?<=\()(feat|ft)\s+)"), "feat. "},
            {anyCase(R"((?<=\s)(feat|ft)\s+(?=\S))"), "feat. ", true},
            {anyCase(R"((?<=\s)vs(\.\s*|\s+)(?=\S))"), "vs. "},
            {anyCase(R"(\(\s*c\.?v(\s*[.:：]+\s*|\s+))"), "(CV: "},
            {anyCase(R"(,(?=[^\s\d]))"), ", ", true},
        };
        const auto addVersion = [&](const QString& words, const QString& spelling) {
            all.push_back({anyCase(R"(([(\[~<-]\s*)?\b)" + words + R"(\b\.?(\s*[)\]~>-])?)"), spelling});
        };
        addVersion(R"(tv[ -]?(size|ver|version|edit))", "(TV Size)");
        for (const QString kind : {"Cut", "Short", "Game", "Movie", "Sped Up"})
            addVersion(kind + R"([ -](size|ver|version|edit))", '(' + kind + " Ver.)");
        return all;
    }();
    QString spelled = QString::fromStdString(text);
    bool isChanged = false;
    for (const Marker& marker : markers) {
        if (marker.isForArtist && !isArtist) continue;
        const QString before = spelled;
        isChanged = spelled.replace(marker.pattern, marker.spelling) != before || isChanged;
    }
    return isChanged ? spelled.toStdString() : text;
}

/// The setting is the whole set's, so that the difficulties still agree afterwards.
std::shared_ptr<const Fix> sharedFix(std::string label, const char* key, const std::string& value) {
    return std::make_shared<const Fix>(
        Fix{.label = std::move(label),
            .make = [=](const Chart& chart) { return chart.setSetting(key, value); },
            .setting = std::pair(key, value)});
}

/// False if it is too long.
bool checkTextLength(const Header& header, Key key, std::ptrdiff_t most, ProblemList& problems) {
    const auto length = std::ranges::count_if(header[key], [](char byte) { return (byte & 0xC0) != 0x80; });
    if (length > most)
        problems.error(header.lineOf(key), "long-metadata",
                       fmt::format("{} has {} characters, {} too many; it must have {} at most", nameOf(key),
                                   length, length - most, most));
    return length <= most;
}

void checkName(const Header& header, Key key, const char* setting, ProblemList& problems) {
    const std::string& text = header[key];
    const bool isRomanised = key == Key::Title || key == Key::Artist;
    if (isRomanised && text.empty())
        problems.error(header.lineOf(key), "no-metadata",
                       fmt::format("{} is empty; a set must have one", nameOf(key)));
    if (isRomanised && std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c > '~'; }))
        problems.error(
            header.lineOf(key), "not-romanised",
            fmt::format("{} is {}; it must be romanised, in plain ASCII", nameOf(key), excerpt(text)));
    if (!checkTextLength(header, key, 81, problems)) return;
    const std::string spelled = withMarkersSpelled(text, key == Key::Artist || key == Key::ArtistUnicode);
    if (spelled != text)
        problems
            .error(
                header.lineOf(key), "marker",
                fmt::format("{} has a marker in another spelling; it must read \"{}\"", nameOf(key), spelled))
            .fix = sharedFix("Spell it so in the whole set", setting, spelled);
}

/// "Ann" and "Bo" from "Ann & Bo's Rain".
QStringList guestsIn(const std::string& name) {
    static const QRegularExpression owned = anyCase(R"(^(.+)(['’]s|(?<=[sz])['’]) \S)");
    static const QRegularExpression between = anyCase(R"(\s*[&,+]\s*|\s+(x|and|vs\.?)\s+)");
    constexpr std::size_t longestName = 200;
    return owned.match(QString::fromStdString(name.substr(0, longestName)))
        .captured(1)
        .split(between, Qt::SkipEmptyParts);
}

void checkTags(const Header& header, ProblemList& problems) {
    static const QRegularExpression genre =
        anyCase(R"(video.?game|anime|rock|pop\b|novelty|hip.?hop|electronic|metal|classical|folk|jazz)");
    static const QRegularExpression language =
        anyCase("english|chinese|french|german|italian|japanese|korean|spanish|swedish|russian|polish|"
                "instrumental|portuguese|dutch|finnish|indonesian|thai|vietnamese|ukrainian|latin|conlang");
    const LineId line = header.lineOf(Key::Tags);
    checkTextLength(header, Key::Tags, 1000, problems);
    const QString tags = QString::fromStdString(header[Key::Tags]);
    const bool hasGenre = tags.contains(genre);
    const bool hasLanguage = tags.contains(language);
    // Other words may name a genre or a language too, so only their absence is certain.
    if (tags.isEmpty())
        problems.error(line, "tags", "there are no tags; they must name the song's genre and language");
    else if (!hasGenre || !hasLanguage)
        problems.warn(line, "tags",
                      fmt::format("the tags name no {} that osu! lists; they must name the song's",
                                  hasGenre      ? "language"
                                  : hasLanguage ? "genre"
                                                : "genre or language"));

    const QString named =
        QString::fromStdString(header[Key::Tags] + ' ' + header[Key::Creator]).replace('_', ' ');
    for (const QString& guest : guestsIn(header[Key::Version])) {
        if (named.contains(QString(guest).replace('_', ' '), Qt::CaseInsensitive)) continue;
        problems
            .error(line, "guest-tag",
                   fmt::format("the tags lack {}, whose difficulty this is; they must name guest mappers",
                               excerpt(guest.toStdString())))
            .fix = sharedFix("Add the name in the whole set", "tags", (tags + ' ' + guest).toStdString());
    }
}

} // namespace

void checkMetadata(const Header& header, ProblemList& problems) {
    checkName(header, Key::Title, "title", problems);
    checkName(header, Key::TitleUnicode, "titleUnicode", problems);
    checkName(header, Key::Artist, "artist", problems);
    checkName(header, Key::ArtistUnicode, "artistUnicode", problems);
    checkTags(header, problems);
}

} // namespace tactus::osu
