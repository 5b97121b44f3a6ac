#include "widgets/arrows/level_tools.h"

#include "editor-core/arrows/challenges.h"
#include "widgets/arrows/event_painting.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/key_places.h"
#include "widgets/timeline/edit_gesture.h"
#include "widgets/timeline/select_tool.h"

#include <QKeyEvent>

namespace tactus::arrows {
namespace {

/// A tool that places copies of one event. That event lives in a level of its own, so the toolbar
/// edits it with the inspector's fields and limits.
class BrushTool : public PlacingTool {
public:
    BrushTool(Editor& editor, const Event& brush) : PlacingTool(editor), m_palette(Level::blank("")) {
        Edit edit = arrows::place(*m_palette, brush, {});
        m_palette->apply(std::move(edit.patch));
        m_brush = *edit.selection;
    }

    std::vector<Field> options() const override {
        std::vector<Field> fields = m_palette->fieldsOf(m_brush);
        std::erase_if(fields, [](const Field& field) {
            return field.key == "beat" || field.key == "direction" || field.key == "difficulty" ||
                   field.key == "seed" || field.type == Field::Type::Note;
        });
        return fields;
    }

    Result<> setOption(std::string_view key, std::string_view value) override {
        return m_palette->setField(m_brush, key, value).map([&](Edit edit) {
            m_palette->apply(std::move(edit.patch));
        });
    }

protected:
    const Level& level() const { return levelOf(editor()); }
    Event brush() const { return m_palette->event(*m_brush.begin()); }
    Beat beatAt(const Pointer& pointer) const { return editor().tempo().beatAt(pointer.snapped); }

    Event brushAt(const Pointer& pointer) const {
        Event event = brush();
        event.beat = level().writtenBeatAt(pointer.snapped);
        const Lanes lanes(pointer.viewport, level());
        if (event.kind == EventKind::Arrow)
            event.direction = directionOfLane(lanes.laneAt(pointer.across()), lanes.count());
        return event;
    }

    std::unique_ptr<Gesture> place(const Pointer& pointer) override {
        const bool isArrow = brush().kind == EventKind::Arrow;
        return EditGesture::startAt(
            pointer, editor(), isArrow ? "Add arrow" : "Add challenge",
            [this](const Pointer& at) { return arrows::place(level(), brushAt(at), beatAt(at)); });
    }

    void paintGhost(Canvas& canvas, const Pointer& pointer) const override {
        const Viewport& viewport = pointer.viewport;
        const Lanes lanes(viewport, level());
        const Event event = brushAt(pointer);
        if (event.kind == EventKind::Arrow)
            paintArrow(canvas, viewport, lanes, level(), event, false);
        else
            paintBlock(canvas, viewport, lanes, level(), event, false, viewport.length());
    }

    /// Only events of the tool's own kind get in its way.
    bool isOnEvent(const Pointer& pointer) const override {
        return level().event(editor().view().eventAt(pointer)).kind == brush().kind;
    }

private:
    std::unique_ptr<Level> m_palette;
    Selection m_brush;
};

class ArrowTool final : public BrushTool {
public:
    explicit ArrowTool(Editor& editor) : BrushTool(editor, {.speed = usualSpeed, .kind = EventKind::Arrow}) {}

    std::string_view id() const override { return "arrow"; }

    std::string hint() const override {
        return fmt::format("Click a lane, or tap the arrow keys or WASD{}, also while playing · , and . step "
                           "· right click deletes",
                           level().header().directions == 8 ? " (Q E Z C for diagonals)" : "");
    }

    bool takesKey(const QKeyEvent& key) const override { return directionOf(key) != Direction::Unknown; }

    void pressKey(const QKeyEvent& key) override {
        const Seconds time = editor().tappedTime();
        Event arrow = brush();
        arrow.direction = directionOf(key);
        editor().transport().soundPlacement(time);
        editor().edit("Add arrow",
                      [&] { return arrows::place(level(), arrow, editor().tempo().beatAt(time)); });
    }

private:
    bool isOnEvent(const Pointer& pointer) const override {
        if (!Lanes(pointer.viewport, level()).arrows().contains(pointer.across())) return true;
        // A marker covers the ticks beside it when zoomed out, and a tail's end covers a free one.
        const LineId under = editor().view().eventAt(pointer);
        if (under == LineId::None) return false;
        const Seconds start = level().timeOf(level().event(under).beat);
        return std::abs((start - pointer.time).value) <=
               std::abs((pointer.snapped - pointer.time).value) + instant.value;
    }

    std::unique_ptr<Gesture> place(const Pointer& pointer) override {
        if (!editor().transport().isPlaying()) editor().transport().soundPlacement(pointer.snapped);
        return BrushTool::place(pointer);
    }

    Direction directionOf(const QKeyEvent& key) const {
        if ((key.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) return Direction::Unknown;
        const auto diagonal = [&](Direction side) {
            return level().header().directions == 8 ? side : Direction::Unknown;
        };
        switch (keyByPlace(key)) {
        case Qt::Key_Up:
        case Qt::Key_W: return Direction::Up;
        case Qt::Key_Right:
        case Qt::Key_D: return Direction::Right;
        case Qt::Key_Down:
        case Qt::Key_S: return Direction::Down;
        case Qt::Key_Left:
        case Qt::Key_A: return Direction::Left;
        case Qt::Key_Q: return diagonal(Direction::UpLeft);
        case Qt::Key_E: return diagonal(Direction::UpRight);
        case Qt::Key_Z: return diagonal(Direction::DownLeft);
        case Qt::Key_C: return diagonal(Direction::DownRight);
        default: return Direction::Unknown;
        }
    }
};

class ChallengeTool final : public BrushTool {
public:
    explicit ChallengeTool(Editor& editor)
        : BrushTool(editor, {.challenge = &challenges().front(), .kind = EventKind::Challenge}) {}

    std::string_view id() const override { return "challenge"; }
    std::string hint() const override {
        return "Click where the challenge starts · right click deletes, or leaves the tool";
    }
};

class PatternTool final : public BrushTool {
public:
    explicit PatternTool(Editor& editor)
        : BrushTool(editor, {.speed = usualSpeed, .length = 4, .kind = EventKind::Pattern}) {}

    std::string_view id() const override { return "pattern"; }
    std::string hint() const override {
        return "Click where the block starts, or drag out its length · right click deletes, or leaves the "
               "tool";
    }

private:
    std::unique_ptr<Gesture> place(const Pointer& pointer) override {
        return EditGesture::startAt(
            pointer, editor(), "Add pattern block", [this, start = beatAt(pointer)](const Pointer& at) {
                Event block = brush();
                const double dragged = std::round((editor().tempo().beatAt(at.time) - start).count);
                if (dragged >= 1 && beatAt(at) != start)
                    block.length = std::int32_t(std::min<double>(dragged, longestPattern));
                return arrows::place(level(), block, start);
            });
    }
};

class LevelSelectTool final : public SelectTool {
public:
    using SelectTool::SelectTool;

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        const LineId block = blockEndingAt(pointer);
        if (block == LineId::None) return SelectTool::press(pointer);
        editor().select({block});
        return std::make_unique<EditGesture>(
            editor(),
            levelOf(editor()).event(block).isCourse() ? "Resize a course" : "Resize a pattern block",
            [this, block](const Pointer& at) {
                const Level& level = levelOf(editor());
                const double beats =
                    std::round((editor().tempo().beatAt(at.time) - level.spanOf(block).start).count);
                return changeEvents(level, {block}, [&](Event& event) {
                    event.length = std::int32_t(std::clamp<double>(beats, 1, longestPattern));
                });
            });
    }

private:
    LineId blockEndingAt(const Pointer& pointer) const {
        const Level& level = levelOf(editor());
        const LineId under = editor().view().eventAt(pointer);
        const bool hasLength = level.event(under).kind == EventKind::Pattern || level.event(under).isCourse();
        if (pointer.modifiers != Qt::NoModifier || !hasLength) return LineId::None;
        const TimeSpan times = timesOf(level, level.event(under));
        // A short block keeps most of itself for moving.
        const Seconds handle =
            std::min(pointer.viewport.durationOf(pointer.viewport.px(10)), times.length() * 0.3);
        return pointer.time >= times.end - handle ? under : LineId::None;
    }
};

} // namespace

std::unique_ptr<Tool> makeLevelSelectTool(Editor& editor) {
    return std::make_unique<LevelSelectTool>(editor);
}

std::unique_ptr<Tool> makeArrowTool(Editor& editor) {
    return std::make_unique<ArrowTool>(editor);
}

std::unique_ptr<Tool> makeChallengeTool(Editor& editor) {
    return std::make_unique<ChallengeTool>(editor);
}

std::unique_ptr<Tool> makePatternTool(Editor& editor) {
    return std::make_unique<PatternTool>(editor);
}

} // namespace tactus::arrows
