#include "app/editor/actions/action.h"
#include "app/editor/memory.h"
#include "editor-core/document/text.h"
#include "editor-core/playtest/review.h"
#include "widgets/editor/editor.h"
#include "widgets/play/note_steps.h"

#include <QClipboard>
#include <QDateTime>
#include <QGuiApplication>

namespace tactus {
namespace {

/// "Added 5 notes: 3 to Rain, 2 to Salad."
std::string newsOfReview(const std::vector<std::size_t>& counts, const std::vector<std::string>& titles,
                         const std::vector<std::string>& strangers) {
    std::size_t total = 0;
    std::vector<std::string> shares;
    for (std::size_t i = 0; i < counts.size(); ++i) {
        total += counts[i];
        if (counts[i] > 0 && !titles[i].empty())
            shares.push_back(fmt::format("{} to {}", counts[i], titles[i]));
    }
    if (total == 0) return "These notes are here already.";
    std::string news = fmt::format("Added {}{}{}.", counted(total, "note"), shares.empty() ? "" : ": ",
                                   fmt::join(shares, ", "));
    if (!strangers.empty())
        news += fmt::format(" The set has no {}, so those have no marks.", excerpt(strangers.front()));
    return news;
}

void pasteReview(Parts& parts) {
    Editor& editor = parts.editor;
    const Workspace& workspace = editor.workspace();
    Result<PastedReview> pasted = readReview(QGuiApplication::clipboard()->text().toStdString(), workspace);
    if (!pasted) {
        emit editor.said(QObject::tr("The clipboard holds no review: %1.").arg(qString(pasted.error())));
        return;
    }
    const QDateTime now = QDateTime::currentDateTime();
    const std::string name = now.toString("'Review of' d MMM, HH:mm").toStdString();
    std::vector<std::pair<std::filesystem::path, Review>> shares;
    std::vector<std::string> titles;
    for (std::size_t i = 0; i < workspace.files().size(); ++i) {
        if (pasted->notes[i].empty()) continue;
        const OpenFile& file = workspace.files()[i];
        const std::filesystem::path folder = playsFolderOf(file);
        if (folder.empty() && i != workspace.activeIndex()) {
            emit editor.said(QObject::tr("Save the set first, so that each difficulty can keep its notes."));
            return;
        }
        shares.emplace_back(folder, Review{now.toMSecsSinceEpoch(), name, std::move(pasted->notes[i])});
        titles.push_back(editor.view().titleOf(*file.chart));
    }
    editor.plays().addReview(std::move(shares), [&editor, titles, strangers = pasted->strangers](
                                                    const std::vector<std::size_t>& counts) {
        emit editor.said(qString(newsOfReview(counts, titles, strangers)));
    });
    parts.show(Panel::Plays);
}

/// That of the current note, or else the newest that is shown.
std::optional<std::int64_t> reviewInHand(const PlayLog& log) {
    if (const std::optional<NoteStop> stop = log.currentStop(); stop && log.notes()[stop->note].isOfReview)
        return log.notes()[stop->note].response.note.source;
    for (const Review& review : log.records().reviews | std::views::reverse) {
        if (log.isShown(review.tester)) return review.pastedAt;
    }
    return std::nullopt;
}

void copyReply(Parts& parts) {
    Editor& editor = parts.editor;
    std::vector<std::filesystem::path> others;
    for (const OpenFile& file : editor.workspace().files()) {
        if (&file != &editor.workspace().active()) others.push_back(playsFolderOf(file));
    }
    editor.plays().gather(
        others, [&editor, review = *reviewInHand(editor.plays())](const std::vector<Records>& charts) {
            QGuiApplication::clipboard()->setText(qString(replyTo(review, charts)));
            emit editor.said(QObject::tr("The reply is on the clipboard."));
        });
}

template <int way>
void stepToNote(Parts& parts) {
    parts.show(Panel::Plays);
    stepThroughNotes(parts.editor, way);
}

void tickOffAndGoOn(Parts& parts) {
    const PlayLog& log = parts.editor.plays();
    const std::optional<NoteStop> stop = log.currentStop();
    if (stop) tickOffNote(parts.editor, stop->note);
    if (!stop || log.notes()[stop->note].response.isDone) stepToNote<1>(parts);
}

void answerNote(Parts& parts) {
    if (!parts.editor.plays().currentStop()) stepThroughNotes(parts.editor, 1);
    parts.show(Panel::Answer);
}

bool hasNotes(const Editor& editor) {
    return !editor.plays().notes().empty();
}

} // namespace

std::span<const Action> reviewActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "review.paste",
         .menu = "Playtest",
         .text = "Paste a review",
         .keys = "Ctrl+Shift+V",
         .run = pasteReview,
         .icon = "clipboard-plus",
         .help = "Turns a reviewer's timestamped notes into marks",
         .startsGroup = true},
        {.id = "review.next",
         .menu = "Playtest",
         .text = "Next open note",
         .keys = "Alt+N",
         .run = stepToNote<1>,
         .enabled = hasNotes},
        {.id = "review.previous",
         .menu = "Playtest",
         .text = "Previous open note",
         .keys = "Alt+B",
         .run = stepToNote<-1>,
         .enabled = hasNotes},
        {.id = "review.tick",
         .menu = "Playtest",
         .text = "Tick the note off",
         .keys = "Alt+X",
         .run = tickOffAndGoOn,
         .enabled = hasNotes,
         .help = "And goes to the next. On a note that is done, opens it again"},
        {.id = "review.answer",
         .menu = "Playtest",
         .text = "Answer the note",
         .keys = "Alt+A",
         .run = answerNote,
         .enabled = hasNotes},
        {.id = "review.reply",
         .menu = "Playtest",
         .text = "Copy the reply",
         .run = copyReply,
         .enabled =
             [](const Editor& editor) {
                 return std::ranges::any_of(editor.plays().records().reviews, [&](const Review& review) {
                     return editor.plays().isShown(review.tester);
                 });
             },
         .icon = "reply-fill",
         .help = "The review's notes in all difficulties, each with your answer"},
    });
    return rows;
}

} // namespace tactus
