#include "widgets/arrows/stamp_tool.h"

#include "editor-core/arrows/event_edits.h"
#include "editor-core/arrows/patterns/pattern_edits.h"
#include "editor-core/document/text.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/level_view.h"
#include "widgets/arrows/markers.h"
#include "widgets/arrows/pattern_shelves.h"
#include "widgets/editor/editor.h"
#include "widgets/patterns/stamp_tool.h"

namespace tactus::arrows {
namespace {

class LevelStampTool final : public StampTool {
public:
    explicit LevelStampTool(Editor& editor) : StampTool(editor), m_shelves(editor) {}

    PatternShelves& shelves() override { return m_shelves; }

    std::vector<Field> options() const override {
        std::vector<Field> fields = StampTool::options();
        fields.push_back({.key = "speed", .label = "Speed", .value = numberText(m_speed), .step = 0.5});
        return fields;
    }

    Result<> setOption(std::string_view key, std::string_view value) override {
        if (key != "speed") return StampTool::setOption(key, value);
        return typedNumber("The speed", value, leastTypedSpeed, mostTypedSpeed).map([&](double speed) {
            m_speed = speed;
        });
    }

private:
    Pattern inHand() const {
        return flipped(patternIn(m_shelves.inHand().pattern), isMirrored(), isReversed());
    }

    Beats lengthInHand() const override { return {double(inHand().shape.length)}; }

    Result<Edit> stampAt(Seconds time, const Pointer* /*pointer*/) const override {
        return stamp(levelOf(editor()), inHand(), editor().tempo().beatAt(time), m_speed);
    }

    void paintGhost(Canvas& canvas, const Pointer& pointer) const override {
        const Level& level = levelOf(editor());
        const Pattern pattern = inHand();
        const Lanes lanes(pointer.viewport, level);
        const TimeSpan span{pointer.snapped, pointer.snapped + level.beatLength() * pattern.shape.length};
        canvas.outline(pointer.viewport.rect(span, lanes.arrows()), patternColour, canvas.px(2));
        for (const Event& arrow : arrowsOf(pattern, level.writtenBeatAt(span.start), m_speed))
            paintArrow(canvas, pointer.viewport, lanes, level, arrow, false);
    }

    LevelShelves m_shelves;
    double m_speed = usualSpeed;
};

} // namespace

std::unique_ptr<Tool> makeStampTool(Editor& editor) {
    return std::make_unique<LevelStampTool>(editor);
}

} // namespace tactus::arrows
