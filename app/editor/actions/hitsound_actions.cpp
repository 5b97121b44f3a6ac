#include "app/editor/actions/action.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/editor.h"

// Combos and hitsounds: of the selection while selecting, and otherwise of the next object placed.
namespace tactus {
namespace {

using osu::Addition;
using osu::SampleSet;

bool isForSelection(const Editor& editor) {
    return editor.tool().id() == "select" && hasSelection(editor);
}

/// A toolbar light is not worth reading a huge selection for.
bool isQuickToRead(const Editor& editor) {
    return editor.selection().size() <= 500;
}

/// Edits the selection and plays its first hit, or changes the style of the next object.
void changeSound(Editor& editor, std::string_view verb,
                 const std::function<Edit(const osu::Map&, osu::Edge)>& edit,
                 const std::function<void(osu::Style&)>& restyle) {
    osu::MapView& view = osu::mapViewOf(editor);
    if (isForSelection(editor)) editor.cancelGesture();
    if (!isForSelection(editor)) {
        restyle(view.style);
        emit editor.optionsChanged();
        return;
    }
    editSelection(editor, verb,
                  [&](const Selection&) { return edit(osu::mapOf(editor), view.pickedEdge()); });
    const BeatSpan span = editor.chart().spanOf(*editor.selection().begin());
    const auto& body = osu::mapOf(editor).objects()[*editor.selection().begin()].body;
    const double share = view.pickedEdge() ? double(*view.pickedEdge()) / body->plan.spans : 0;
    const TimeSpan times = editor.tempo().secondsOf(span);
    if (!editor.transport().isPlaying())
        editor.transport().soundPlacement(times.start + times.length() * share);
}

void toggleCombo(Parts& parts) {
    changeSound(
        parts.editor, "New combo on",
        [&](const osu::Map& map, osu::Edge) { return osu::toggleNewCombo(map, parts.editor.selection()); },
        [](osu::Style& style) { style.newCombo = !style.newCombo; });
}

bool showsCombo(const Editor& editor) {
    if (!isForSelection(editor)) return osu::mapViewOf(editor).style.newCombo;
    return isQuickToRead(editor) && osu::hasNewCombo(osu::mapOf(editor), editor.selection()).value_or(false);
}

template <Addition addition>
constexpr Action additionSwitch(std::string_view id, std::string_view text, std::string_view keys) {
    const auto toggle = [](Parts& parts) {
        changeSound(
            parts.editor, "Change the sound of",
            [&](const osu::Map& map, osu::Edge edge) {
                return osu::toggleAddition(map, parts.editor.selection(), addition, edge);
            },
            [](osu::Style& style) { style.additions ^= int(addition); });
    };
    const auto isOn = [](const Editor& editor) {
        const osu::MapView& view = osu::mapViewOf(editor);
        if (!isForSelection(editor)) return (view.style.additions & int(addition)) != 0;
        return isQuickToRead(editor) &&
               osu::hasAddition(osu::mapOf(editor), editor.selection(), addition, view.pickedEdge())
                   .value_or(false);
    };
    return {.id = id,
            .menu = "Sounds",
            .text = text,
            .keys = keys,
            .run = toggle,
            .checked = isOn,
            .icon = id.substr(id.find('.') + 1),
            .help = "On the selection or its picked edge; with a placing tool, on what comes next",
            .game = Game::Catch};
}

template <SampleSet set, bool isForAdditions>
constexpr Action sampleSet(std::string_view id, std::string_view text, std::string_view keys) {
    const auto choose = [](Parts& parts) {
        changeSound(
            parts.editor, "Change the sample set of",
            [&](const osu::Map& map, osu::Edge edge) {
                return (isForAdditions ? osu::setAdditionSet
                                       : osu::setNormalSet)(map, parts.editor.selection(), set, edge);
            },
            [](osu::Style& style) { (isForAdditions ? style.additionSet : style.normalSet) = set; });
    };
    const auto isNext = [](const Editor& editor) {
        const osu::Style& style = osu::mapViewOf(editor).style;
        return !isForSelection(editor) && (isForAdditions ? style.additionSet : style.normalSet) == set;
    };
    return {.id = id,
            .menu = "Sounds",
            .text = text,
            .keys = keys,
            .run = choose,
            .checked = isNext,
            .game = Game::Catch,
            .startsGroup = set == SampleSet::Auto};
}

} // namespace

std::span<const Action> hitsoundActions() {
    static constexpr auto rows = std::to_array<Action>({
        {.id = "sound.combo",
         .menu = "Sounds",
         .text = "New combo",
         .keys = "Q",
         .run = toggleCombo,
         .checked = showsCombo,
         .icon = "combo",
         .help = "On the selection; with a placing tool, on the next object",
         .game = Game::Catch},
        additionSwitch<Addition::Whistle>("sound.whistle", "Whistle", "W"),
        additionSwitch<Addition::Finish>("sound.finish", "Finish", "E"),
        additionSwitch<Addition::Clap>("sound.clap", "Clap", "R"),
        sampleSet<SampleSet::Auto, false>("sound.auto", "Sample set of the timing point", "Shift+Q"),
        sampleSet<SampleSet::Normal, false>("sound.normal", "Normal sample set", "Shift+W"),
        sampleSet<SampleSet::Soft, false>("sound.soft", "Soft sample set", "Shift+E"),
        sampleSet<SampleSet::Drum, false>("sound.drum", "Drum sample set", "Shift+R"),
        sampleSet<SampleSet::Auto, true>("sound.autoAdditions", "Additions in the same set", "Alt+Q"),
        sampleSet<SampleSet::Normal, true>("sound.normalAdditions", "Normal additions", "Alt+W"),
        sampleSet<SampleSet::Soft, true>("sound.softAdditions", "Soft additions", "Alt+E"),
        sampleSet<SampleSet::Drum, true>("sound.drumAdditions", "Drum additions", "Alt+R"),
    });
    return rows;
}

} // namespace tactus
