#include "widgets/patterns/stamp_tool.h"

#include "editor-core/document/text.h"
#include "widgets/patterns/pattern_shelves.h"
#include "widgets/timeline/chart_view.h"
#include "widgets/timeline/edit_gesture.h"

#include <QKeyEvent>

namespace tactus {

StampTool& stampToolOf(const Editor& editor) {
    return static_cast<StampTool&>(**std::ranges::find(editor.view().tools(), "stamp", &Tool::id));
}

std::string StampTool::hint() const {
    return fmt::format(
        "Click to stamp {} · P stamps at the playhead · Ctrl+H mirrors, Ctrl+G reverses · right "
        "click deletes, or leaves the tool",
        excerpt(shelvesOf(editor()).inHand().pattern.name));
}

std::vector<Field> StampTool::options() const {
    const auto flag = [](const char* key, const char* label, bool isOn, const char* help) {
        return Field{
            .key = key, .label = label, .type = Field::Type::Flag, .value = isOn ? "1" : "0", .help = help};
    };
    return {flag("mirrored", "Mirror", m_isMirrored, "Stamps it left for right. Ctrl+H"),
            flag("reversed", "Reverse", m_isReversed, "Stamps it backwards. Ctrl+G")};
}

Result<> StampTool::setOption(std::string_view key, std::string_view value) {
    (key == "mirrored" ? m_isMirrored : m_isReversed) = value == "1";
    return {};
}

bool StampTool::takesKey(const QKeyEvent& key) const {
    return key.modifiers() == Qt::ControlModifier && (key.key() == Qt::Key_H || key.key() == Qt::Key_G);
}

void StampTool::pressKey(const QKeyEvent& key) {
    bool& flag = key.key() == Qt::Key_H ? m_isMirrored : m_isReversed;
    flag = !flag;
    emit editor().optionsChanged();
}

std::string StampTool::stepName() const {
    return "Stamp " + excerpt(shelvesOf(editor()).inHand().pattern.name);
}

void StampTool::stampAtPlayhead() {
    const Seconds start = editor().tappedTime();
    bool isStamped = false;
    editor().edit(stepName(), [&] {
        Result<Edit> edit = stampAt(start, nullptr);
        isStamped = edit.has_value();
        return edit;
    });
    const TempoMap& tempo = editor().tempo();
    if (isStamped && !editor().transport().isPlaying())
        editor().transport().seek(tempo.secondsAt(tempo.beatAt(start) + lengthInHand()));
}

std::unique_ptr<Gesture> StampTool::place(const Pointer& pointer) {
    return EditGesture::startAt(pointer, editor(), stepName(),
                                [this](const Pointer& at) { return stampAt(at.snapped, &at); });
}

} // namespace tactus
