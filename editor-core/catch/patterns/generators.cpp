#include "editor-core/catch/patterns/generators.h"

#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/stream_drafts.h"
#include "editor-core/catch/edits/transforms.h"
#include "editor-core/document/text.h"
#include "editor-core/timing/grid.h"

#include <cmath>

namespace tactus::osu {
namespace {

constexpr int mostGenerated = 256;
constexpr std::string_view selectionRhythm = "Selection";
constexpr std::array<std::pair<Movement, std::string_view>, 4> motifSizes{{{Movement::Walk, "Walk"},
                                                                           {Movement::Dash, "Dash"},
                                                                           {Movement::Hyperdash, "Hyper"},
                                                                           {Movement::None, "By width"}}};

/// The moves in one span, if the motif only goes to and fro; otherwise all of them.
int movesInSpan(const Recipe& recipe) {
    const auto& [kind, run, movement, width, growth] = recipe.motif;
    const int moves = recipe.count - 1;
    const int leg = kind == MotifKind::Wiggle ? 1 : run;
    const bool swings = kind == MotifKind::Wiggle || kind == MotifKind::Zigzag || kind == MotifKind::Wave;
    return swings && growth == 0 && moves % leg == 0 ? leg : moves;
}

PatternObject streamThroughMotif(const Recipe& recipe, const std::vector<double>& xs) {
    const int moves = movesInSpan(recipe);
    PatternObject stream{.kind = ObjectKind::Stream,
                         .length = double(recipe.count - 1) / recipe.divisor,
                         .drawing = {.isCurve = recipe.motif.kind == MotifKind::Wave},
                         .spans = (recipe.count - 1) / moves};
    for (int i = 0; i <= moves; ++i) stream.drawing.knots.push_back({double(i) / moves, xs[std::size_t(i)]});
    return stream;
}

/// A fruit is one, and a stream one for each edge.
std::vector<MotifNote> motifNotesOf(const Map& map, const std::vector<LineId>& objects) {
    std::vector<MotifNote> notes;
    for (const LineId id : objects) {
        const MapObject& object = map.objects()[id];
        notes.push_back({object.time});
        for (int edge = 1; isStream(map, id) && edge <= object.body->plan.spans; ++edge) {
            notes.push_back({object.time + edge * object.body->plan.spanTime(), edge > 1});
            if (notes.size() > mostPatternPoints) return notes;
        }
    }
    return notes;
}

Motif playedAs(Motif motif, const Stamping& stamping) {
    if (stamping.isReversed) motif.growth = 1 / (1 + motif.growth) - 1;
    return motif;
}

} // namespace

std::vector<LibraryPattern> generators() {
    std::vector<LibraryPattern> all;
    const auto add = [&](const char* name, std::string_view tags, const Recipe& recipe) {
        all.emplace_back(LibraryPattern{name, tagsFrom(tags)}).hold(recipe);
    };
    add("Stairs", "steps", {{MotifKind::Stairs, 2}});
    add("Wiggle", "shake", {{MotifKind::Wiggle}, 9, 4});
    add("Zigzag", "jumps", {{MotifKind::Zigzag, 2, Movement::Dash}});
    add("Wave", "curve", {{MotifKind::Wave, 4}, 17, 4});
    add("Climb", "wiggle", {{MotifKind::Climb}});
    add("Saw", "flick", {{MotifKind::Saw, 3, Movement::Hyperdash}, 9});
    return all;
}

Pattern generate(const Map& map, const Recipe& recipe, Beat at) {
    Pattern pattern{.bpm = map.timing().redAt(map.wholeTimeOf(at)).bpm(),
                    .beats = double(recipe.count) / recipe.divisor};
    std::vector<MotifNote> notes;
    for (int i = 0; i < recipe.count; ++i) {
        pattern.objects.push_back({.beat = double(i) / recipe.divisor});
        notes.push_back({map.wholeTimeOf(at + Beats{pattern.objects.back().beat})});
    }
    const std::vector<double> xs = layOut(recipe.motif, notes, map.playfield(), pattern.bpm);
    for (std::size_t i = 0; i < xs.size(); ++i) pattern.objects[i].x = xs[i];
    if (recipe.isStream) pattern.objects = {streamThroughMotif(recipe, xs)};
    if (!pattern.objects.empty()) pattern.objects.front().comboBits = typeBit::newCombo;
    return pattern;
}

Result<Edit> shapeObjects(const Map& map, const Selection& objects, const Recipe& recipe,
                          const Stamping& stamping) {
    if (objects.size() > mostPatternObjects) return failure("Select at most {} objects.", mostPatternObjects);
    std::vector<LineId> ids = map.inOrder(objects);
    std::erase_if(ids, [&](LineId id) { return map.objects()[id].kind == ObjectKind::Shower; });
    const std::vector<MotifNote> notes = motifNotesOf(map, ids);
    if (notes.size() < 2) return failure("Select the fruit and streams to shape.");
    if (notes.size() > mostPatternPoints) return failure("Those streams have too many repeats.");

    std::vector<double> xs = layOut(playedAs(recipe.motif, stamping), notes, map.playfield(),
                                    map.timing().redAt(notes.front().time).bpm());
    if (stamping.isMirrored) std::ranges::for_each(xs, [](double& x) { x = fieldWidth - x; });
    const auto [least, most] = std::ranges::minmax(xs);
    const Interval was = xExtentOf(map, objects).value_or(Interval{0, fieldWidth});
    const double shift = std::clamp(std::round((was.from + was.to - least - most) / 2), wallMargin - least,
                                    fieldWidth - wallMargin - most);

    std::vector<Draft> drafts;
    auto x = xs.begin();
    for (const LineId id : ids) {
        Draft& draft = drafts.emplace_back(draftOf(map, id));
        if (draft.kind == ObjectKind::Fruit) {
            draft.cells.setNumber(cell::x, *x++ + shift);
            continue;
        }
        SpanShape shape = shapeOfDraft(draft, map);
        shape.drawing.knots = {{0, x[0] + shift}, {1, x[1] + shift}};
        if (shape.beats > 0) solve(draft, map, std::move(shape));
        x += 1 + map.objects()[id].body->plan.spans;
    }
    Rehearsal rehearsal(map);
    rehearsal.apply({writeObjects(map, std::move(drafts)).patch, objects});
    if (!recipe.isStream || ids.size() < 2) return rehearsal.finish();
    return fruitToStream(rehearsal.map(), objects, recipe.motif.kind == MotifKind::Wave).map([&](Edit edit) {
        rehearsal.apply(std::move(edit));
        return rehearsal.finish();
    });
}

std::vector<Field> optionsOf(const Recipe& recipe) {
    const Motif& motif = recipe.motif;
    std::vector<Field> fields;
    const auto number = [&](const char* key, const char* label, double value, double step, const char* help) {
        fields.push_back(
            {.key = key, .label = label, .value = numberText(value, 3), .step = step, .help = help});
    };

    Field rhythm{"rhythm",
                 "Rhythm",
                 Field::Type::Choice,
                 recipe.shapesSelection ? std::string(selectionRhythm) : fmt::format("1/{}", recipe.divisor),
                 {std::string(selectionRhythm)}};
    for (const int divisor : snapDivisors) rhythm.choices.push_back(fmt::format("1/{}", divisor));
    rhythm.help = "A fruit on each such tick, or the selected objects moved into the figure";
    fields.push_back(rhythm);
    if (!recipe.shapesSelection) {
        number("count", "Count", recipe.count, 1, "Fruit, or a stream's points");
        number("length", "Beats", double(recipe.count - 1) / recipe.divisor, 1.0 / recipe.divisor,
               "From the first to the last");
    }

    Field size{"moves", "Moves", Field::Type::Choice};
    for (const auto& [movement, name] : motifSizes) {
        size.choices.emplace_back(name);
        if (movement == motif.movement) size.value = name;
    }
    size.help = "The class of the largest moves, at this map's circle size and tempo";
    fields.push_back(size);
    if (motif.movement == Movement::None) number("across", "Width", motif.width, 8, "Of the whole, in px");
    number("growth", "Grow %", motif.growth * 100, 10,
           "100 doubles the moves by the end, and -50 halves them");
    if (motif.kind == MotifKind::Stairs)
        number("run", "Per step", motif.run, 1, "Fruit on each stair");
    else if (motif.kind != MotifKind::Wiggle && motif.kind != MotifKind::Climb)
        number("run", "Per turn", motif.run, 1, "Moves before it turns back");
    fields.push_back({"stream", "One stream", Field::Type::Flag, recipe.isStream ? "1" : "0"});
    return fields;
}

Result<Recipe> withOption(Recipe recipe, std::string_view key, std::string_view value) {
    Motif& motif = recipe.motif;
    const auto number = [&](std::string_view label, double least, double most, const auto& set) {
        return typedNumber(label, value, least, most).map([&](double typed) {
            set(typed);
            return recipe;
        });
    };
    if (key == "count")
        return number("The count", 2, mostGenerated, [&](double count) { recipe.count = int(count); });
    if (key == "length")
        return number("The length", 0, double(mostGenerated - 1) / recipe.divisor, [&](double beats) {
            recipe.count = std::max(2, int(std::lround(beats * recipe.divisor)) + 1);
        });
    if (key == "across") return number("The width", 0, widestMotif, [&](double px) { motif.width = px; });
    if (key == "growth")
        return number("The growth", -90, 900, [&](double percent) { motif.growth = percent / 100; });
    if (key == "run") return number("The number", 1, 64, [&](double run) { motif.run = int(run); });

    if (key == "stream") recipe.isStream = value == "1";
    if (key == "rhythm") recipe.shapesSelection = value == selectionRhythm;
    for (const int divisor : snapDivisors) {
        if (key == "rhythm" && value == fmt::format("1/{}", divisor)) recipe.divisor = divisor;
    }
    for (const auto& [movement, name] : motifSizes) {
        if (key == "moves" && value == name) motif.movement = movement;
    }
    return recipe;
}

} // namespace tactus::osu
