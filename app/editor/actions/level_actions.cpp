#include "app/editor/actions/action.h"
#include "editor-core/arrows/event_edits.h"
#include "editor-core/editing/edits.h"
#include "widgets/arrows/level_view.h"
#include "widgets/editor/editor.h"

namespace tactus {
namespace {

using arrows::ArrowType;
using arrows::Direction;
using arrows::levelOf;

template <int lanes>
void rotateArrows(Parts& parts) {
    editSelection(parts.editor, "Rotate", [&](const Selection& events) {
        return arrows::rotate(levelOf(parts.editor), events, lanes);
    });
}

void flipArrows(Parts& parts) {
    editSelection(parts.editor, "Mirror",
                  [&](const Selection& events) { return arrows::flip(levelOf(parts.editor), events); });
}

template <int lanes>
void nudgeLanes(Parts& parts) {
    editSelection(parts.editor, "Move", [&](const Selection& events) {
        return moveBy(parts.editor.chart(), events, {}, 1, lanes);
    });
}

template <Selection (*alike)(const arrows::Level&, const Selection&)>
void selectAlike(Parts& parts) {
    parts.editor.cancelGesture();
    parts.editor.select(alike(levelOf(parts.editor), parts.editor.selection()));
}

/// Selects the arrows whose `member` is `value`.
template <auto member, auto value>
constexpr Action selectArrows(std::string_view id, std::string_view menu, std::string_view text) {
    const auto run = [](Parts& parts) {
        parts.editor.cancelGesture();
        parts.editor.select(arrows::eventsWhere(levelOf(parts.editor), [](const arrows::Event& event) {
            return event.kind == arrows::EventKind::Arrow && event.*member == value;
        }));
    };
    return {.id = id, .menu = menu, .text = text, .run = run, .game = Game::Arrows};
}

template <Direction side>
constexpr Action selectSide(std::string_view id, std::string_view text) {
    return selectArrows<&arrows::Event::direction, side>(id, "Select/By direction", text);
}

template <ArrowType type>
constexpr Action selectType(std::string_view id, std::string_view text) {
    return selectArrows<&arrows::Event::type, type>(id, "Select/By type", text);
}

} // namespace

std::span<const Action> levelActions() {
    constexpr Game game = Game::Arrows;
    static constexpr auto rows = std::to_array<Action>({
        {.id = "level.flip",
         .menu = "Edit",
         .text = "Mirror up and down",
         .keys = "Ctrl+J",
         .run = flipArrows,
         .enabled = hasSelection,
         .game = game},
        {.id = "level.rotateRight",
         .menu = "Edit",
         .text = "Rotate clockwise",
         .keys = "R Ctrl+.",
         .run = rotateArrows<1>,
         .enabled = hasSelection,
         .game = game},
        {.id = "level.rotateLeft",
         .menu = "Edit",
         .text = "Rotate anticlockwise",
         .keys = "Shift+R Ctrl+,",
         .run = rotateArrows<-1>,
         .enabled = hasSelection,
         .game = game},
        {.id = "level.laneUp",
         .menu = "Edit",
         .text = "Move a lane up",
         .keys = "Up Alt+Up",
         .run = nudgeLanes<-1>,
         .enabled = hasSelection,
         .game = game},
        {.id = "level.laneDown",
         .menu = "Edit",
         .text = "Move a lane down",
         .keys = "Down Alt+Down",
         .run = nudgeLanes<1>,
         .enabled = hasSelection,
         .game = game},

        {.id = "level.sameDirection",
         .menu = "Select",
         .text = "Select all of the same direction",
         .keys = "Shift+D",
         .run = selectAlike<arrows::sameDirection>,
         .enabled = hasSelection,
         .game = game,
         .startsGroup = true},
        {.id = "level.sameType",
         .menu = "Select",
         .text = "Select all of the same type",
         .keys = "Shift+T",
         .run = selectAlike<arrows::sameType>,
         .enabled = hasSelection,
         .game = game},
        selectSide<Direction::Up>("level.selectUp", "Select arrows from up"),
        selectSide<Direction::Right>("level.selectRight", "Select arrows from right"),
        selectSide<Direction::Down>("level.selectDown", "Select arrows from down"),
        selectSide<Direction::Left>("level.selectLeft", "Select arrows from left"),
        selectType<ArrowType::Normal>("level.selectNormal", "Select normal arrows"),
        selectType<ArrowType::Magic>("level.selectMagic", "Select magic arrows"),
        selectType<ArrowType::Delayed>("level.selectDelayed", "Select delayed arrows"),
        selectType<ArrowType::FastDurable>("level.selectFastDurable", "Select fast durable arrows"),
        selectType<ArrowType::SlowDurable>("level.selectSlowDurable", "Select slow durable arrows"),
        selectType<ArrowType::Disguised>("level.selectDisguised", "Select disguised arrows"),
        selectType<ArrowType::Inverse>("level.selectInverse", "Select inverse arrows"),

        {.id = "tool.arrow",
         .menu = "Tools",
         .text = "Arrow",
         .keys = "2",
         .run = [](Parts& parts) { parts.editor.chooseTool("arrow"); },
         .checked = [](const Editor& editor) { return editor.tool().id() == "arrow"; },
         .icon = "arrow-up-circle-fill",
         .help = "Places arrows by click, or with the direction keys at the playhead",
         .game = game},
        {.id = "tool.challenge",
         .menu = "Tools",
         .text = "Challenge",
         .keys = "3",
         .run = [](Parts& parts) { parts.editor.chooseTool("challenge"); },
         .checked = [](const Editor& editor) { return editor.tool().id() == "challenge"; },
         .icon = "lightning-charge-fill",
         .help = "Places challenges",
         .game = game},
        {.id = "tool.pattern",
         .menu = "Tools",
         .text = "Pattern",
         .keys = "4",
         .run = [](Parts& parts) { parts.editor.chooseTool("pattern"); },
         .checked = [](const Editor& editor) { return editor.tool().id() == "pattern"; },
         .icon = "grid-3x3-gap-fill",
         .help = "Places pattern blocks, which the game fills at random",
         .game = game},
        {.id = "level.gridStart",
         .menu = "Tools",
         .text = "Put beat 0 at the playhead",
         .keys = "Ctrl+P",
         .run = startGridAtPlayhead,
         .help = "Sets the offset; events follow the grid",
         .game = game,
         .startsGroup = true},
    });
    return rows;
}

} // namespace tactus
