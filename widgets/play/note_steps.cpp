#include "widgets/play/note_steps.h"

#include "editor-core/playtest/review.h"
#include "widgets/editor/editor.h"

namespace tactus {
namespace {

std::vector<NoteStop> noteStopsOf(const PlayLog& log) {
    std::vector<NoteStop> stops;
    for (std::size_t note = 0; note < log.notes().size() && log.notes()[note].stamps.empty(); ++note)
        stops.push_back({note});
    for (const PlayMark& mark : log.marks()) {
        if (mark.kind == PlayMark::Kind::Note) stops.push_back(mark.stop);
    }
    return stops;
}

} // namespace

void visitNote(Editor& editor, NoteStop stop) {
    editor.cancelGesture();
    editor.plays().setCurrentStop(stop);
    const LoggedNote& note = editor.plays().notes()[stop.note];
    if (note.stamps.empty()) return;
    const Stamp stamp = note.stamps[stop.stamp];
    if (note.isOfReview) editor.select(eventsOf(stamp, editor.chart()));
    editor.transport().seek(stamp.time);
    emit editor.stepped();
}

void stepThroughNotes(Editor& editor, int way) {
    const PlayLog& log = editor.plays();
    std::vector<NoteStop> stops = noteStopsOf(log);
    if (way < 0) std::ranges::reverse(stops);
    if (const auto current = std::ranges::find(stops, log.currentStop()); current != stops.end())
        std::ranges::rotate(stops, current + 1);
    const auto next =
        std::ranges::find_if(stops, [&](NoteStop stop) { return !log.notes()[stop.note].response.isDone; });
    if (next == stops.end())
        emit editor.said(QObject::tr("Every note here is done."));
    else
        visitNote(editor, *next);
}

void tickOffNote(Editor& editor, std::size_t note) {
    Response response = editor.plays().notes()[note].response;
    response.isDone = !response.isDone;
    editor.plays().respond(std::move(response));
}

} // namespace tactus
