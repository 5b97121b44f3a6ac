#include "editor-core/catch/patterns/stamping.h"

#include "editor-core/catch/edits/stream_drafts.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"

#include <fmt/ranges.h>

#include <cmath>

namespace tactus::osu {
namespace {

constexpr int patternComboMask = typeBit::newCombo | typeBit::colourSkip;

std::size_t sampleCellOfKind(ObjectKind kind) {
    return kind == ObjectKind::Fruit    ? cell::end
           : kind == ObjectKind::Shower ? cell::end + 1
                                        : cell::edgeSets + 1;
}

/// Each edge's part of a stream's list, as the game reads it; empty if there is no list.
std::string edgeListOf(const ObjectLine& line, std::string_view list, bool isOfSounds) {
    if (list.empty()) return {};
    Cells edges(list, '|');
    edges.resize(std::size_t(line.spans) + 1, isOfSounds ? std::to_string(line.hitSound) : "0:0");
    for (std::size_t i = 0; isOfSounds && i < edges.size(); ++i)
        edges.set(i, std::to_string(gameInteger(edges[i]).value_or(0)));
    return edges.text();
}

PatternObject patternObjectOf(const Map& map, LineId id, Beat origin) {
    const ObjectLine line = map.objectLine(id);
    const BeatSpan span = map.spanOf(id);
    PatternObject object{.kind = line.kind,
                         .beat = (span.start - origin).count,
                         .length = span.length().count,
                         .x = std::clamp(line.x, 0.0F, fieldWidth),
                         .comboBits = line.type & patternComboMask,
                         .hitSound = line.hitSound & 15};
    const auto& [normalSet, additionSet, index, volume, file] = line.sample;
    object.sample = fmt::format("{}:{}:{}:{}:{}", normalSet, additionSet, index, volume, file);
    if (object.sample == "0:0:0:0:") object.sample.clear();
    if (line.kind != ObjectKind::Stream) return object;

    // A stream of no length is one fruit to the player.
    if (object.length < 0.001) {
        object.kind = ObjectKind::Fruit;
        return object;
    }
    object.drawing = shapeOfDraft(draftOf(map, id), map).drawing;
    for (Knot& knot : object.drawing.knots) knot.x = std::clamp<double>(knot.x, 0, fieldWidth);
    object.spans = line.spans;
    object.edgeSounds = edgeListOf(line, line.edgeSounds, true);
    object.edgeSets = edgeListOf(line, line.edgeSets, false);
    return object;
}

Result<Draft> draftOfPatternObject(const Map& map, const PatternObject& object, Beat origin) {
    const BeatSpan beats{origin + Beats{object.beat}, origin + Beats{object.beat + object.length}};
    Draft draft = newDraft(object.kind, map.wholeTimeOf(beats.start),
                           object.kind == ObjectKind::Shower ? fieldWidth / 2 : object.x, {});
    draft.endTime = map.wholeTimeOf(beats.end);
    draft.cells.setNumber(cell::type, draft.type() | object.comboBits);
    draft.cells.setNumber(cell::hitSound, object.hitSound);
    if (!object.sample.empty()) draft.cells.set(sampleCellOfKind(object.kind), object.sample);
    if (object.kind != ObjectKind::Stream) return draft;

    // In seconds, so that it ends on its beat even across a change of tempo.
    const TimeSpan times = map.tempo().secondsOf(beats);
    StreamShape shape{{}, object.drawing.isCurve, object.drawing.scatter && object.spans == 1, object.spans};
    for (const auto& [progress, x] : object.drawing.knots)
        shape.points.push_back({times.start + times.length() * (progress / object.spans), x});
    return giveShape(draft, map, std::move(shape)).map([&] {
        draft.cells.set(cell::edgeSounds, object.edgeSounds);
        draft.cells.set(cell::edgeSets, object.edgeSets);
        // The game wants lists before a sample. These say what none would.
        const auto fillList = [&](std::size_t list, const std::string& each) {
            if (draft.cells[list].empty())
                draft.cells.set(list, fmt::format("{}", fmt::join(std::vector(object.spans + 1, each), "|")));
        };
        const HitSample sample = parseHitSample(object.sample).value_or(HitSample{});
        fillList(cell::edgeSounds, std::to_string(object.hitSound));
        fillList(cell::edgeSets, fmt::format("{}:{}", sample.normalSet, sample.additionSet));
        return draft;
    });
}

/// As the map's own Reverse does: new combos stay where they were in the phrase.
void reversePattern(Pattern& pattern) {
    const double last = lastBeatOf(pattern);
    std::vector<PatternObject>& objects = pattern.objects;
    for (std::size_t i = 0; i < objects.size() / 2; ++i)
        std::swap(objects[i].comboBits, objects[objects.size() - 1 - i].comboBits);
    std::ranges::reverse(objects);
    for (PatternObject& object : objects) {
        object.beat = last - object.beat - object.length;
        if (object.spans % 2 == 1) object.drawing = turnedRound(std::move(object.drawing));
        for (std::string* list : {&object.edgeSounds, &object.edgeSets}) {
            Cells edges(*list, '|');
            edges.reverse();
            *list = edges.text();
        }
    }
}

void placePattern(Pattern& pattern, const Stamping& stamping, double bpm) {
    const Interval extent = xExtentOf(pattern);
    const double middle = (extent.from + extent.to) / 2;
    const double width = std::max(extent.to - extent.from, 1.0);
    const double scale = std::min(stamping.keepsSpeeds ? pattern.bpm / bpm : 1, fieldWidth / width);
    const double factor = stamping.isMirrored ? -scale : scale;

    const double firstOffset = (firstXOf(pattern) - middle) * factor;
    const double room = std::max(0.0, fieldWidth - (extent.to - extent.from) * scale) / 2;
    const double wanted = stamping.x            ? *stamping.x - firstOffset
                          : stamping.isMirrored ? fieldWidth - middle
                                                : middle;
    const double centre = std::clamp(wanted, fieldWidth / 2 - room, fieldWidth / 2 + room);
    changeXs(pattern, [&](double x) { return centre + (x - middle) * factor; });
}

std::optional<Falling> firstCaughtAfter(const Map& map, const Falling& last, const Mods& mods) {
    const TimeIndex& order = map.objects().order();
    for (auto line = firstAfter(order, last.mapTime); line != order.end(); ++line) {
        if (map.objects()[line->id].kind == ObjectKind::Shower) continue;
        for (const Falling& next : fallingIn(map, {last.time(), songTime(line->time) + instant}, mods)) {
            if (givesCombo(next.type) && next.mapTime > last.mapTime) return next;
        }
    }
    return std::nullopt;
}

} // namespace

Result<Pattern> patternFrom(const Map& map, const Selection& objects) {
    if (objects.empty()) return failure("Select the objects that the pattern is to have.");
    if (objects.size() > mostPatternObjects)
        return failure("A pattern can have at most {} objects.", mostPatternObjects);
    const std::vector<LineId> ids = map.inOrder(objects);
    Pattern pattern{.bpm = map.timing().redAt(map.objects()[ids.front()].time).bpm()};
    const Beat origin = map.spanOf(ids.front()).start;
    for (const LineId id : ids) pattern.objects.push_back(patternObjectOf(map, id, origin));
    pattern.beats = std::floor(lastBeatOf(pattern) + 1e-3) + 1;
    if (pattern.beats > mostPatternBeats)
        return failure("A pattern can last at most {} beats.", mostPatternBeats);
    return pattern;
}

Result<Edit> stamp(const Map& map, Pattern pattern, const Stamping& stamping) {
    if (!map.playsAsCatch()) return failure("Patterns cannot be stamped into a taiko or mania map.");
    const double start = map.wholeTimeOf(stamping.at);
    const double end = map.wholeTimeOf(stamping.at + Beats{lastBeatOf(pattern)});
    constexpr double longestStamp = 3'600'000;
    if (end - start > longestStamp) return failure("At this tempo the pattern would last over an hour.");
    if (stamping.isReversed) reversePattern(pattern);
    placePattern(pattern, stamping, map.timing().redAt(start).bpm());

    std::vector<Draft> drafts;
    for (const PatternObject& object : pattern.objects) {
        Result<Draft> draft = draftOfPatternObject(map, object, stamping.at);
        if (!draft) return failure("{}", draft.error());
        drafts.push_back(std::move(*draft));
    }
    std::vector<LineId> replaced;
    for (const TimedLine& line : between(map.objects().order(), start - sameMoment, end + sameMoment))
        replaced.push_back(line.id);
    return writeObjects(map, std::move(drafts), replaced);
}

StampOutcome outcomeOf(const Map& map, Edit edit, const Mods& mods) {
    StampOutcome outcome{map, std::move(*edit.selection)};
    const Patch undoing = outcome.map.apply(std::move(edit.patch));
    std::vector<LineId> replaced;
    for (const Line& line : undoing.inserted) {
        if (map.isEvent(line.id) && !outcome.map.isEvent(line.id)) replaced.push_back(line.id);
    }
    outcome.replaced = Selection(std::move(replaced));

    const TimeSpan span = outcome.map.tempo().secondsOf(extentOf(outcome.map, outcome.objects));
    const Seconds slack{sameMoment / 1000};
    outcome.span = {span.start - slack, span.end + slack};
    for (const Falling& falling : fallingIn(outcome.map, outcome.span, mods)) {
        if (givesCombo(falling.type) && outcome.objects.contains(falling.owner))
            outcome.caught.push_back(falling);
    }
    for (const PlacedObject& object : objectsIn(outcome.map, {outcome.span.start, span.start}))
        outcome.overlaps |= !outcome.objects.contains(object.id);
    if (outcome.caught.empty()) return outcome;

    const Falling& first = outcome.caught.front();
    const Falling& last = outcome.caught.back();
    if (const std::optional<Reach> reach = reachAt(outcome.map, first.time(), {}, mods))
        outcome.before = {reach->from(), {first.time(), first.x}, reach->moveTo(first.x)};
    if (const std::optional<Falling> next = firstCaughtAfter(outcome.map, last, mods))
        outcome.after = {{last.time(), last.x}, {next->time(), next->x}, {last.movement, last.slack}};
    return outcome;
}

std::string movesText(const StampOutcome& outcome) {
    if (outcome.caught.empty()) return {};
    std::vector<std::string> parts;
    for (const Movement movement :
         {Movement::Stand, Movement::Walk, Movement::Dash, Movement::EdgeDash, Movement::Hyperdash}) {
        const auto count = std::ranges::count(outcome.caught.begin(), outcome.caught.end() - 1, movement,
                                              &Falling::movement);
        std::string name(nameOf(movement));
        name.front() = lowerCase(name.front());
        if (count > 1) name += name.ends_with("sh") ? "es" : "s";
        if (count > 0) parts.push_back(fmt::format("{} {}", count, name));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace tactus::osu
