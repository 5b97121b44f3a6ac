#include "app/editor/actions/action.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"
#include "widgets/editor/editor.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tactus {
namespace {

void revealSelection(Editor& editor) {
    if (hasSelection(editor) && !editor.transport().isPlaying())
        emit editor.wantsInView(editor.tempo().secondsAt(startsOf(editor.chart(), editor.selection()).start));
}

/// Holds the events when the clipboard's plain text is a timestamp, which is what other programs get.
constexpr auto eventsType = "application/x-tactus-events";

void copySelection(Parts& parts) {
    const Editor& editor = parts.editor;
    const std::string events = hasSelection(editor) ? editor.chart().copy(editor.selection()) : "";
    const std::string timestamp =
        editor.chart().timestampOf(editor.selection(), editor.transport().heardNow());
    if (events.empty() && timestamp.empty()) return;
    auto* data = new QMimeData;
    data->setText(qString(timestamp.empty() ? events : timestamp));
    if (!events.empty()) data->setData(eventsType, QByteArray::fromStdString(events));
    QGuiApplication::clipboard()->setMimeData(data);
}

void removeSelection(Editor& editor, std::string_view verb) {
    editSelection(editor, verb, [&](const Selection& events) { return editor.chart().remove(events); });
}

void cutSelection(Parts& parts) {
    parts.editor.cancelGesture();
    copySelection(parts);
    removeSelection(parts.editor, "Cut");
}

void pasteAtPlayhead(Parts& parts) {
    Editor& editor = parts.editor;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr) return;
    const std::string text =
        data->hasFormat(eventsType) ? data->data(eventsType).toStdString() : data->text().toStdString();
    editor.cancelGesture();
    if (const std::optional<Timestamp> timestamp = editor.chart().readTimestamp(text)) {
        editor.select(timestamp->events);
        editor.transport().seek(timestamp->time);
        return;
    }
    editor.edit("Paste", [&] { return editor.chart().paste(text, editor.snappedPlayhead()); });
}

void duplicateSelection(Parts& parts) {
    editSelection(parts.editor, "Duplicate",
                  [&](const Selection& events) { return duplicate(parts.editor.chart(), events); });
    revealSelection(parts.editor);
}

template <int ticks>
void nudgeInTime(Parts& parts) {
    const Editor& editor = parts.editor;
    editSelection(parts.editor, "Move", [&](const Selection& events) {
        return moveBy(editor.chart(), events, {double(ticks) / editor.divisor()}, editor.divisor());
    });
}

/// The loop, or with none the beat at the playhead.
template <void (*change)(Transaction&, BeatSpan)>
void changeBeats(Parts& parts, std::string_view verb) {
    Editor& editor = parts.editor;
    const Beat playhead = editor.snappedPlayhead();
    const BeatSpan span = editor.transport().loop().value_or(BeatSpan{playhead, playhead + Beats{1}});
    const std::string name =
        fmt::format("{} {} {} at beat {}", verb, fractionText(span.length()),
                    span.length() > Beats{1.001} ? "beats" : "beat", numberText(span.start.value, 3));
    editor.perform(name, [&](Transaction& transaction) { change(transaction, span); });
    emit editor.said(qString(name));
}

/// Esc takes back one thing at a time, the most fleeting first.
void backOut(Parts& parts) {
    Editor& editor = parts.editor;
    if (editor.gesture() != nullptr)
        editor.cancelGesture();
    else if (editor.tool().abandon())
        emit editor.optionsChanged();
    else if (editor.tool().id() != "select")
        editor.chooseTool("select");
    else
        editor.select({});
}

void selectEvents(Editor& editor, const Selection& events) {
    editor.cancelGesture();
    editor.select(events);
}

void selectInLoop(Parts& parts) {
    const TimeSpan loop = *parts.editor.transport().loopTimes();
    selectEvents(parts.editor,
                 Selection(parts.editor.chart().eventsIn({loop.start, loop.end - Seconds{0.002}})));
}

} // namespace

std::span<const Action> editActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "edit.undo",
         .menu = "Edit",
         .text = "Undo",
         .keys = "Ctrl+Z",
         .run = [](Parts& parts) { parts.editor.undo(); },
         .enabled =
             [](const Editor& editor) {
                 return editor.workspace().history().canUndo() || editor.gesture() != nullptr;
             },
         .icon = "arrow-counterclockwise"},
        {.id = "edit.redo",
         .menu = "Edit",
         .text = "Redo",
         .keys = "Ctrl+Y Ctrl+Shift+Z",
         .run = [](Parts& parts) { parts.editor.redo(); },
         .enabled = [](const Editor& editor) { return editor.workspace().history().canRedo(); },
         .icon = "arrow-clockwise"},
        {.id = "edit.cut",
         .menu = "Edit",
         .text = "Cut",
         .keys = "Ctrl+X",
         .run = cutSelection,
         .enabled = hasSelection,
         .startsGroup = true},
        {.id = "edit.copy",
         .menu = "Edit",
         .text = "Copy",
         .keys = "Ctrl+C",
         .run = copySelection,
         .help = "A level as its own text; in catch, other programs get the timestamp"},
        {.id = "edit.paste",
         .menu = "Edit",
         .text = "Paste",
         .keys = "Ctrl+V",
         .run = pasteAtPlayhead,
         .help = "The first event lands at the playhead. A timestamp goes to its place"},
        {.id = "edit.duplicate",
         .menu = "Edit",
         .text = "Duplicate",
         .keys = "Ctrl+D",
         .run = duplicateSelection,
         .enabled = hasSelection,
         .help = "Repeats the selection on the next free beat"},
        {.id = "edit.delete",
         .menu = "Edit",
         .text = "Delete",
         .keys = "Del Backspace",
         .run = [](Parts& parts) { removeSelection(parts.editor, "Delete"); },
         .enabled = hasSelection},
        {.id = "edit.insertBeats",
         .menu = "Edit",
         .text = "Insert beats",
         .keys = "Ins Ctrl+I",
         .catchKeys = "Ins",
         .run = [](Parts& parts) { changeBeats<insertBeats>(parts, "Insert"); },
         .help = "Opens the loop's span, or one beat at the playhead; all that follows moves later",
         .startsGroup = true},
        {.id = "edit.removeBeats",
         .menu = "Edit",
         .text = "Remove beats",
         .keys = "Ctrl+Del",
         .run = [](Parts& parts) { changeBeats<removeBeats>(parts, "Remove"); },
         .help = "Deletes the loop's span, or one beat at the playhead; all that follows moves earlier"},
        {.id = "edit.resnap",
         .menu = "Edit",
         .text = "Resnap",
         .keys = "Ctrl+Shift+R",
         .run =
             [](Parts& parts) {
                 editSelection(parts.editor, "Resnap", [&](const Selection& events) {
                     return resnap(parts.editor.chart(), events, parts.editor.divisor());
                 });
             },
         .enabled = hasSelection,
         .help = "Moves each selected event to its nearest tick",
         .startsGroup = true},
        {.id = "edit.earlier",
         .menu = "Edit",
         .text = "Move a tick earlier",
         .keys = "J Alt+Left",
         .catchKeys = "J",
         .run = nudgeInTime<-1>,
         .enabled = hasSelection},
        {.id = "edit.later",
         .menu = "Edit",
         .text = "Move a tick later",
         .keys = "K Alt+Right",
         .catchKeys = "K",
         .run = nudgeInTime<1>,
         .enabled = hasSelection},
        {.id = "edit.reverse",
         .menu = "Edit",
         .text = "Reverse",
         .keys = "Ctrl+G",
         .run =
             [](Parts& parts) {
                 editSelection(parts.editor, "Reverse",
                               [&](const Selection& events) { return parts.editor.chart().reverse(events); });
             },
         .enabled = hasSelection,
         .help = "Plays the selection backwards",
         .startsGroup = true},
        {.id = "edit.mirror",
         .menu = "Edit",
         .text = "Mirror left and right",
         .keys = "Ctrl+H",
         .run =
             [](Parts& parts) {
                 editSelection(parts.editor, "Mirror",
                               [&](const Selection& events) { return parts.editor.chart().mirror(events); });
             },
         .enabled = hasSelection},

        {.id = "select.all",
         .menu = "Select",
         .text = "Select all",
         .keys = "Ctrl+A",
         .run = [](Parts& parts) { selectEvents(parts.editor, allEvents(parts.editor.chart())); }},
        {.id = "select.none",
         .menu = "Select",
         .text = "Cancel or deselect",
         .keys = "Esc",
         .run = backOut,
         .help = "Gives up the drag, or else the tool, or else the selection"},
        {.id = "select.invert",
         .menu = "Select",
         .text = "Invert the selection",
         .keys = "Ctrl+Alt+A",
         .run =
             [](Parts& parts) {
                 selectEvents(parts.editor,
                              allEvents(parts.editor.chart()).toggled(parts.editor.selection()));
             }},
        {.id = "select.loop",
         .menu = "Select",
         .text = "Select what is in the loop",
         .keys = "Shift+L",
         .run = selectInLoop,
         .enabled = hasLoop},
        {.id = "select.inspect",
         .menu = "Select",
         .text = "Edit in the inspector",
         .keys = "F2",
         .run = [](Parts& parts) { parts.show(Panel::Selection); },
         .enabled = hasSelection},

        {.id = "tool.select",
         .menu = "Tools",
         .text = "Select",
         .keys = "1",
         .run = [](Parts& parts) { parts.editor.chooseTool("select"); },
         .checked = [](const Editor& editor) { return editor.tool().id() == "select"; },
         .icon = "cursor-fill",
         .help = "Selects and moves events"},
    });
    return rows;
}

} // namespace tactus
