#include "editor-core/playtest/review_lines.h"

#include <QRegularExpression>

#include <cmath>

namespace tactus {
namespace {

QRegularExpression inAnyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// What comes along when a page of the website or a chat is copied.
bool isPageFurniture(const QString& text) {
    static const QRegularExpression furniture = inAnyCase(
        R"(^(?:[-=_*~`\s]*|reply|respond|permalink|(?:mark as )?resolved|pending|suggestion|problem|praise|report|\d{1,3})"
        R"(|(?:about )?(?:an?|\d+) \w+ ago|.{1,40} [\x{2014}\x{2013}-] (?:(?:today|yesterday) at|[\d/.-]{8,10},?) \d\d?:\d\d(?:\s?[ap]m)?)"
        R"(|[^\d\s].{0,39} \x{2014} \d\d?:\d\d(?:\s?[ap]m)?)$)");
    return furniture.match(text).hasMatch();
}

QString withoutLinksAndTags(QString text) {
    static const QRegularExpression box = inAnyCase(R"(\[box=([^\]]{1,80})\])");
    static const QRegularExpression tag = inAnyCase(
        R"(\[/?(?:[biu]|list|box|spoilerbox|notice|centre|colou?r|size|url|quote|heading)(?:=[^\]]{0,300})?\])");
    static const QRegularExpression stampLink =
        inAnyCase(R"(\[(\d+:\d\d[^\]]{0,300})\]\(<?osu://edit/[^()]{0,40}(?:\([^()]{0,300}\))?[^()]{0,9}\))");
    static const QRegularExpression link = inAnyCase(R"(<?osu://edit/([^\s>]*)>?)");
    text.replace(box, "# \\1").remove(tag).replace(stampLink, "\\1");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : link.globalMatch(text)) {
        plain += text.mid(done, match.capturedStart() - done) +
                 QString::fromUtf8(QByteArray::fromPercentEncoding(match.captured(1).toUtf8()));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

bool takeFromStart(QString& text, const QRegularExpression& start) {
    const qsizetype length = start.match(text).capturedLength();
    text.remove(0, length);
    return length > 0;
}

void findStamps(ReviewLine& line, Seconds latest) {
    static const QRegularExpression stamp =
        inAnyCase(R"((?<![\d:./=])(\d{1,3}):([0-5]\d)(?:([:.])(\d{1,3})|,(\d{3}))?(?![:.]?\d|\s?[ap]m\b))"
                  R"((?:[\s_+-]?\((\d[\d,| ]*)\))?)");
    static const QRegularExpression letter(R"([\p{L}^])");
    for (const QRegularExpressionMatch& match : stamp.globalMatch(line.text)) {
        // After a point the digits are a fraction, so 1:02.5 is not 1:02:005.
        const QString digits = match.captured(4) + match.captured(5);
        const int milliseconds = (match.captured(3) == "." ? digits.leftJustified(3, '0') : digits).toInt();
        const int minutes = match.captured(1).toInt();
        const int seconds = match.captured(2).toInt();
        const Seconds time{minutes * 60 + seconds + milliseconds / 1000.0};
        constexpr int mostMinutes = 600;
        if (minutes >= mostMinutes || (digits.isEmpty() && time > latest)) continue;
        if (line.stamps.empty()) line.lead = line.text.left(match.capturedStart());
        std::string text = fmt::format("{:02}:{:02}:{:03}", minutes, seconds, milliseconds);
        if (match.hasCaptured(6)) text += " (" + match.captured(6).remove(' ').toStdString() + ')';
        line.stamps.push_back({time, std::move(text)});
    }
    line.hasWords = line.text.contains(letter);
}

/// In lower case, and without the marks and words that only say that it is a heading.
QString bareTitle(const QString& text) {
    static const QRegularExpression marks(R"([#*_=~`\[\]<>:"\x{3010}\x{3011}]|^[\s-]+|[\s-]+$)");
    static const QRegularExpression filler(R"(^diff(?:iculty)? | diff(?:iculty)?$)");
    return text.toCaseFolded().replace(QChar(0x2019), '\'').replace(marks, " ").simplified().remove(filler);
}

QString withoutOwner(QString title) {
    static const QRegularExpression owner(R"(^.*(?:'s|s') )");
    return title.remove(owner);
}

std::optional<std::size_t> difficultyTitled(const QString& title, const QStringList& difficulties) {
    if (title.isEmpty()) return std::nullopt;
    std::vector<std::size_t> ofGuests;
    for (qsizetype i = 0; i < difficulties.size(); ++i) {
        const QString name = bareTitle(difficulties[i]);
        if (name == title) return i;
        if (withoutOwner(name) == title) ofGuests.push_back(i);
    }
    return ofGuests.size() == 1 ? std::optional(ofGuests.front()) : std::nullopt;
}

/// Also as "Rain (4.2 stars)", and as "Artist - Title [Rain]".
std::optional<std::size_t> difficultyNamedBy(const QString& text, const QStringList& difficulties) {
    static const QRegularExpression remark(R"(\s*(?:\([^()]*\)|[-,] .*|[\d.]+ ?(?:stars?|\x{2605})?)$)");
    static const QRegularExpression fileName(R"( - .*\[(.+)\](?:\.osu)?[*_ ]*$)");
    const QString title = bareTitle(text);
    const bool isMarked = title.size() != text.size();
    for (const QString& candidate : {title, bareTitle(fileName.match(text).captured(1)),
                                     isMarked ? QString(title).remove(remark) : QString()}) {
        if (const auto found = difficultyTitled(candidate, difficulties)) return found;
    }
    return std::nullopt;
}

} // namespace

ReviewLine readReviewLine(const QString& line, Seconds latest) {
    // A time of day before a name. Without brackets it could be a stamp, unless one follows.
    static const QRegularExpression chatClock = inAnyCase(
        R"(^(?:\[[\d/. ,-]{0,12}?\d\d?:\d\d(?::\d\d)?(?:\s?[ap]m)?\]\s*(?=<[^>]{1,32}>|\w[^:]{0,31}: ))"
        R"(|\d\d:\d\d(?::\d\d)?\s+(?=<[^>]{1,32}>|[^\s(:-][^:]{0,31}: .*\d:\d\d[:.]\d{3})))");
    static const QRegularExpression quote(R"(^(?:>\s*)+)");
    static const QRegularExpression bullet(
        R"(^(?:(?:[-*+]|\d{1,3}[.)])\s+(?:\[[ xX]\]\s*)?|(?:\[\*\]|[\x{2022}\x{25E6}\x{30FB}]|-(?=\d+:))\s*))");
    ReviewLine read{.text = withoutLinksAndTags(line).trimmed(),
                    .isIndented = !line.isEmpty() && line.front().isSpace()};
    if (isPageFurniture(read.text)) return {};
    takeFromStart(read.text, quote);
    read.isItem = takeFromStart(read.text, chatClock) || takeFromStart(read.text, bullet);
    findStamps(read, latest);
    return read;
}

std::optional<ReviewHeading> readReviewHeading(const QString& text, const QStringList& difficulties) {
    using Kind = ReviewHeading::Kind;
    static const QRegularExpression hashes(R"(^(#{1,6})\s)");
    static const QRegularExpression edges(R"(^[#*_=~`\s]+|[#*_=~`:\s]+$)");
    static const QRegularExpression wholeSet(
        R"(^(?:(?:general|overall)(?: \(all difficulties\))?|all diff(?:icultie)?s|(?:map)?set|spread|metadata)$)");
    static const QRegularExpression topic(
        R"(^(?:general \(this difficulty\)|timeline|timing|hitsound(?:s|ing)?|(?:problem|suggestion|issue|note)s|other|misc)$)");
    static const QRegularExpression tier(
        R"(^(?:light )?(?:cup|salad|platter|rain|overdose|deluge|easy|normal|hard|insane|expert|extra)$)");
    constexpr qsizetype longest = 200;
    if (text.size() > longest) return std::nullopt;

    ReviewHeading heading{.title = QString(text).remove(edges),
                          .depth = int(hashes.match(text).capturedLength(1))};
    const bool isBracketed =
        heading.title.startsWith('[') && heading.title.indexOf(']') == heading.title.size() - 1;
    if (isBracketed) heading.title = heading.title.mid(1).chopped(1).trimmed();
    const QString title = bareTitle(text);
    if (const std::optional<std::size_t> difficulty = difficultyNamedBy(text, difficulties)) {
        heading.kind = Kind::Difficulty;
        heading.difficulty = *difficulty;
    } else if (title.contains(wholeSet)) {
        heading.kind = Kind::WholeSet;
    } else if (title.contains(topic)) {
        heading.kind = Kind::Topic;
    } else if (!difficulties.isEmpty() && (isBracketed || withoutOwner(title).contains(tier))) {
        heading.kind = Kind::Stranger;
    } else if (heading.depth == 0 && !isBracketed) {
        return std::nullopt;
    }
    return heading;
}

} // namespace tactus
