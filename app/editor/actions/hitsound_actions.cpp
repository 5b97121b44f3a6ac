#include "app/editor/actions/action.h"
#include "editor-core/document/text.h"
#include "widgets/catch/map_view.h"
#include "widgets/editor/working_span.h"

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

osu::Interval workingTimes(const Editor& editor) {
    const TimeSpan span = *workingSpan(editor);
    return {osu::mapTime(span.start), osu::mapTime(span.end)};
}

/// Of the selected objects, or else of the loop; none without either.
std::vector<osu::Hit> chosenHits(const Editor& editor) {
    const osu::Map& map = osu::mapOf(editor);
    if (!hasSelection(editor) && hasLoop(editor))
        return osu::hitsIn(map, workingTimes(editor).from - osu::sameMoment, workingTimes(editor).to);
    std::vector<osu::Hit> hits;
    for (const LineId id : map.inOrder(editor.selection()))
        std::ranges::copy(osu::hitsOf(map, id), std::back_inserter(hits));
    return hits;
}

void copyChosenAdditions(Parts& parts) {
    std::vector<osu::Additions>& copied = osu::mapViewOf(parts.editor).copiedAdditions;
    copied = osu::additionsOf(chosenHits(parts.editor));
    emit parts.editor.said(
        qString(fmt::format("Copied the additions of {}.", counted(copied.size(), "hit"))));
}

void pasteCopiedAdditions(Parts& parts) {
    Editor& editor = parts.editor;
    editor.edit("Paste additions", [&] {
        const osu::Map& map = osu::mapOf(editor);
        const std::vector<osu::Additions>& copied = osu::mapViewOf(editor).copiedAdditions;
        if (hasSelection(editor)) return osu::pasteAdditions(map, chosenHits(editor), copied);
        const double playhead = osu::mapTime(editor.snapped(editor.transport().heardNow()));
        std::vector<osu::Hit> hits = osu::hitsIn(map, playhead - osu::sameMoment, osu::endOfTime);
        hits.resize(std::min(hits.size(), copied.size()));
        return osu::pasteAdditions(map, std::move(hits), copied);
    });
}

void rampOverWorkingSpan(Parts& parts) {
    Editor& editor = parts.editor;
    editor.edit("Ramp the volume", [&]() -> Result<Edit> {
        const osu::Map& map = osu::mapOf(editor);
        const osu::Interval span = workingTimes(editor);
        const int first = map.timing().stateAt(span.from + osu::sampleLeniency).volume;
        const int last = map.timing().stateAt(span.to + osu::sampleLeniency).volume;
        if (first == last)
            return failure("The volume is {}% at both ends. Change one, or drag along the volume lane.",
                           first);
        return osu::rampVolume(map, span, first, last);
    });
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
        {.id = "sound.copyAdditions",
         .menu = "Sounds",
         .text = "Copy additions",
         .keys = "Ctrl+Alt+C",
         .run = copyChosenAdditions,
         .enabled = hasWorkingSpan,
         .help = "Of the selection's hits, or else the loop's",
         .game = Game::Catch,
         .startsGroup = true},
        {.id = "sound.pasteAdditions",
         .menu = "Sounds",
         .text = "Paste additions",
         .keys = "Ctrl+Alt+V",
         .run = pasteCopiedAdditions,
         .enabled = [](const Editor& editor) { return !osu::mapViewOf(editor).copiedAdditions.empty(); },
         .help = "Hit by hit: over and over along the selection, or else once from the playhead",
         .game = Game::Catch},
        {.id = "sound.repeatBar",
         .menu = "Sounds",
         .text = "Repeat the first bar's additions",
         .keys = "Ctrl+Alt+B",
         .run =
             [](Parts& parts) {
                 parts.editor.edit("Repeat a bar's additions", [&] {
                     return osu::repeatFirstBar(osu::mapOf(parts.editor), workingTimes(parts.editor));
                 });
             },
         .enabled = hasWorkingSpan,
         .help = "Over the loop, or else the selection's span",
         .game = Game::Catch},
        {.id = "sound.ramp",
         .menu = "Sounds",
         .text = "Ramp the volume",
         .run = rampOverWorkingSpan,
         .enabled = hasWorkingSpan,
         .help = "Over the loop or the selection's span, from the volume at its start to that at its end",
         .game = Game::Catch},
    });
    return rows;
}

} // namespace tactus
