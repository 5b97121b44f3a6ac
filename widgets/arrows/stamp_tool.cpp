#include "widgets/arrows/stamp_tool.h"

#include "editor-core/arrows/patterns/pattern_edits.h"
#include "editor-core/document/text.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/markers.h"
#include "widgets/timeline/edit_gesture.h"

namespace tactus::arrows {
namespace {

const Pattern& patternInHand(const Editor& editor) {
    return shelvesOf(editor).inHand().pattern;
}

} // namespace

std::string StampTool::hint() const {
    return fmt::format(
        "Click to stamp {} · P stamps at the playhead · right click deletes, or leaves the tool",
        excerpt(patternInHand(editor()).name));
}

std::vector<Field> StampTool::options() const {
    return {{.key = "speed", .label = "Stamp at speed", .value = numberText(m_speed), .step = 0.5}};
}

Result<> StampTool::setOption(std::string_view /*key*/, std::string_view value) {
    return typedNumber("The speed", value, leastTypedSpeed, mostTypedSpeed).map([&](double speed) {
        m_speed = speed;
    });
}

std::string StampTool::stepName() const {
    return "Stamp " + excerpt(patternInHand(editor()).name);
}

Result<Edit> StampTool::stampAt(Seconds time) const {
    return stamp(levelOf(editor()), patternInHand(editor()), editor().tempo().beatAt(time), m_speed);
}

void StampTool::stampAtPlayhead() {
    const Seconds start = editor().tappedTime();
    editor().edit(stepName(), [&] { return stampAt(start); });
    if (!editor().transport().isPlaying())
        editor().transport().seek(start +
                                  levelOf(editor()).beatLength() * patternInHand(editor()).shape.length);
}

std::unique_ptr<Gesture> StampTool::place(const Pointer& pointer) {
    return EditGesture::startAt(pointer, editor(), stepName(),
                                [this](const Pointer& at) { return stampAt(at.snapped); });
}

void StampTool::paintGhost(Canvas& canvas, const Pointer& pointer) const {
    const Level& level = levelOf(editor());
    const Pattern& pattern = patternInHand(editor());
    const Lanes lanes(pointer.viewport, level);
    const TimeSpan span{pointer.snapped, pointer.snapped + level.beatLength() * pattern.shape.length};
    canvas.outline(pointer.viewport.rect(span, lanes.arrows()), patternColour, canvas.px(2));
    for (const Event& arrow : arrowsOf(pattern, level.writtenBeatAt(span.start), m_speed))
        paintArrow(canvas, pointer.viewport, lanes, level, arrow, false);
}

} // namespace tactus::arrows
