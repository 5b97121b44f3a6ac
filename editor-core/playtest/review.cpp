#include "editor-core/playtest/review.h"

#include "editor-core/catch/map.h"
#include "editor-core/document/text.h"
#include "editor-core/playtest/review_lines.h"

#include <QRegularExpression>

namespace tactus {
namespace {

constexpr std::size_t mostReviewLines = 20'000;

class ReviewReader {
public:
    explicit ReviewReader(const Workspace& workspace)
        : m_workspace(workspace), m_file(workspace.activeIndex()) {
        for (const OpenFile& file : workspace.files()) {
            if (const auto* map = dynamic_cast<const osu::Map*>(file.chart.get()))
                m_difficulties << QString::fromStdString(map->header()[osu::Key::Version]);
            m_latest = std::max(m_latest, file.chart->extent().value_or(TimeSpan{}).end + Seconds{60});
        }
    }

    void add(const QString& text) {
        const ReviewLine line = readReviewLine(text, m_latest);
        const bool followsGap = std::exchange(m_followsGap, line.text.isEmpty());
        if (line.text.isEmpty()) return;
        if (const auto heading =
                line.stamps.empty() ? readReviewHeading(line.text, m_difficulties) : std::nullopt)
            return enter(*heading);
        // The website puts a note's time on a line of its own above it.
        if (m_isInNote && !m_drafts.back().hasWords && !line.stamps.empty() &&
            m_drafts.back().note.text ==
                line.stamps.front().text.substr(0, line.stamps.front().text.find(' '))) {
            m_drafts.pop_back();
            m_isInNote = false;
        }
        if (!continues(line, followsGap)) begin(line);
        Draft& draft = m_drafts.back();
        draft.note.text += (draft.note.text.empty() ? "" : "\n") + line.text.toStdString();
        draft.hasWords = draft.hasWords || line.hasWords;
        m_stampCount += line.stamps.size();
        if (!draft.isForStranger)
            draft.note.stamps.insert(draft.note.stamps.end(), line.stamps.begin(), line.stamps.end());
    }

    Result<PastedReview> finish() {
        if (m_stampCount > mostReviewStamps)
            return failure("it has more than the limit of {} timestamps", mostReviewStamps);
        if (m_drafts.empty()) return failure("there are no notes in it");
        m_review.notes.resize(m_workspace.files().size());
        for (Draft& draft : m_drafts) {
            std::set<std::string> seen;
            std::erase_if(draft.note.stamps,
                          [&](const Stamp& stamp) { return !seen.insert(stamp.text).second; });
            for (Stamp& stamp : draft.note.stamps) {
                // Only the time, as finding the objects may take a walk through the whole map.
                if (const auto place =
                        m_workspace.chart().readTimestamp(stamp.text.substr(0, stamp.text.find(' '))))
                    stamp.time = place->time;
            }
            m_review.notes[draft.file].push_back(std::move(draft.note));
        }
        return std::move(m_review);
    }

private:
    struct Draft {
        ReviewNote note;
        std::size_t file = 0;
        bool isForStranger = false;
        bool hasWords = false;
    };

    void enter(const ReviewHeading& heading) {
        using Kind = ReviewHeading::Kind;
        m_isInNote = false;
        const std::string title = heading.title.toStdString();
        const bool isWithinDifficulty = !m_section.empty() && m_depth > 0 && heading.depth > m_depth;
        if (heading.kind == Kind::Topic || (heading.kind == Kind::WholeSet && isWithinDifficulty)) {
            m_heading = m_section.empty() ? title : m_section + ": " + title;
            return;
        }
        m_heading = title;
        m_section = heading.kind == Kind::WholeSet ? "" : title;
        m_depth = heading.depth;
        m_file = heading.kind == Kind::Difficulty ? heading.difficulty : m_workspace.activeIndex();
        m_isForStranger = heading.kind == Kind::Stranger;
    }

    bool continues(const ReviewLine& line, bool followsGap) const {
        if (!m_isInNote) return false;
        if (!line.stamps.empty())
            return line.isIndented && !line.isItem && line.lead.size() > 2 && !m_beganIndented;
        if (!m_drafts.back().hasWords && !line.isItem) return true;
        return (line.isIndented && !m_beganIndented) || (!followsGap && !line.isItem);
    }

    void begin(const ReviewLine& line) {
        Draft draft{{.number = m_drafts.size(), .heading = m_heading}, m_file, m_isForStranger};
        // As in "[Rain] 00:12:345 - ", which counts for this note alone.
        if (const auto own = readReviewHeading(line.lead.trimmed(), m_difficulties);
            own && own->kind == ReviewHeading::Kind::Difficulty)
            draft = {{.number = m_drafts.size(), .heading = own->title.toStdString()}, own->difficulty};
        if (draft.isForStranger && (m_review.strangers.empty() || m_review.strangers.back() != m_section))
            m_review.strangers.push_back(m_section);
        m_drafts.push_back(std::move(draft));
        m_isInNote = true;
        m_beganIndented = line.isIndented;
    }

    const Workspace& m_workspace;
    QStringList m_difficulties;
    Seconds m_latest{600};
    PastedReview m_review;
    std::vector<Draft> m_drafts;
    std::size_t m_stampCount = 0;

    // Where the headings have led.
    std::size_t m_file;
    bool m_isForStranger = false;
    std::string m_section;
    std::string m_heading;
    int m_depth = 0;

    bool m_isInNote = false;
    bool m_beganIndented = false;
    bool m_followsGap = false;
};

std::string answerText(const Response& response) {
    if (response.reply.empty()) return response.isDone ? "Done." : "Still open.";
    return response.reply;
}

} // namespace

Result<PastedReview> readReview(std::string_view text, const Workspace& workspace) {
    if (text.size() > mostReviewBytes)
        return failure("it is longer than the limit of {} MB", mostReviewBytes >> 20);
    static const QRegularExpression lineEnd(R"(\r\n|[\r\n\x{2028}\x{2029}])");
    static const QRegularExpression invisible(R"([\x{FEFF}\x{200B}\x{200E}\x{200F}\x{0}])");
    const QStringList lines = QString::fromUtf8(text.data(), std::ssize(text))
                                  .remove(invisible)
                                  .replace(QChar::Nbsp, ' ')
                                  .split(lineEnd);
    if (std::size_t(lines.size()) > mostReviewLines)
        return failure("it has more than the limit of {} lines", mostReviewLines);
    ReviewReader reader(workspace);
    for (qsizetype i = 0; i < lines.size(); ++i) {
        constexpr qsizetype longestLine = 10'000;
        if (lines[i].size() > longestLine)
            return failure("line {} is longer than the limit of {} characters", i + 1, longestLine);
        reader.add(lines[i]);
    }
    return reader.finish();
}

Selection eventsOf(const Stamp& stamp, const Chart& chart) {
    if (stamp.text.empty()) return {};
    // Once the named objects are gone, the next with their numbers may lie anywhere.
    constexpr Seconds farthest{1};
    Selection named = chart.readTimestamp(stamp.text).value_or(Timestamp{}).events;
    const auto isNear = [&](LineId event) {
        return chart.tempo().secondsAt(chart.spanOf(event).start) < stamp.time + farthest;
    };
    if (std::ranges::any_of(named, isNear)) return named;
    constexpr Seconds rounding{0.002};
    return Selection(chart.eventsIn({stamp.time - rounding, stamp.time + rounding}));
}

std::string replyTo(std::int64_t review, const std::vector<Records>& charts) {
    std::map<std::size_t, std::pair<const ReviewNote*, Response>> byNumber;
    for (const Records& records : charts) {
        const auto part = std::ranges::find(records.reviews, review, &Review::pastedAt);
        if (part == records.reviews.end()) continue;
        for (const ReviewNote& note : part->notes)
            byNumber[note.number] = {&note, records.responseTo({review, note.number})};
    }
    std::string reply;
    std::string_view heading;
    for (const auto& [note, response] : byNumber | std::views::values) {
        if (std::exchange(heading, note->heading) != note->heading)
            reply += fmt::format("## {}\n\n", heading.empty() ? "General" : heading);
        reply += fmt::format("> {}\n\n{}\n\n",
                             QString::fromStdString(note->text).replace('\n', "\n> ").toStdString(),
                             answerText(response));
    }
    return std::string(trimmed(reply));
}

} // namespace tactus
