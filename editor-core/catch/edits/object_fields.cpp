#include "editor-core/catch/edits/object_fields.h"

#include "editor-core/catch/edits/field_rows.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/placing.h"
#include "editor-core/catch/edits/stream_drafts.h"
#include "editor-core/catch/sounds.h"

#include <cmath>

// The inspector's view of a map's objects.
namespace tactus::osu {
namespace {

struct AdditionRow {
    Addition addition;
    const char* key;
    const char* label;
};

constexpr std::array additionRows{AdditionRow{Addition::Whistle, "whistle", "Whistle"},
                                  AdditionRow{Addition::Finish, "finish", "Finish"},
                                  AdditionRow{Addition::Clap, "clap", "Clap"}};

double spanBeatsOf(const Map& map, const MapObject& object) {
    const double time = object.kind == ObjectKind::Stream
                            ? object.body->plan.spanTime()
                            : map.timing().tickNear(object.endTime) - map.timing().tickNear(object.time);
    return std::round(time / map.timing().redAt(object.time).beatLength() * 1e5) / 1e5;
}

std::string moveNote(const Move& move) {
    return fmt::format("{}, {} px {}", nameOf(move.movement), numberText(std::abs(move.slack), 1),
                       move.slack < 0 ? "beyond a dash" : "short of a hyperdash");
}

void addMovementRows(std::vector<Field>& fields, const Map& map, LineId id) {
    const MapObject& object = map.objects()[id];
    const PathPoint head{songTime(object.time), object.x};
    if (const std::optional<Reach> reach = reachAt(map, head.time, {id})) {
        fields.push_back(numberRow("spacing", "Spacing",
                                   std::round(spacingBetween(map, reach->from(), head) * 100) / 100, "×", 0.1,
                                   "The distance snap from the fruit or droplet before"));
        fields.push_back({"from", "From the last", Field::Type::Note, moveNote(reach->moveTo(head.x))});
    }
    const Seconds end = songTime(object.endTime);
    for (const Falling& last : fallingIn(map, {end, end}) | std::views::reverse) {
        if (last.owner != id || last.movement == Movement::None) continue;
        fields.push_back({"to", "To the next", Field::Type::Note, moveNote({last.movement, last.slack})});
        break;
    }
}

Edit setShowerAndSpanBeats(const Map& map, const Selection& objects, double beats) {
    Rehearsal rehearsal(map);
    rehearsal.apply(setSpanBeats(map, objects, {beats}));
    rehearsal.apply(changeObjects(rehearsal.map(), objects, [&](Draft& draft) {
        draft.endTime = map.wholeTimeOf(map.beatOf(draft.time) + Beats{beats});
    }));
    return rehearsal.finish();
}

/// The first object goes to the time, and the rest keep their distance in ms.
Edit setStartTime(const Map& map, const Selection& objects, double time) {
    const double shift = std::round(time) - map.objects()[map.inOrder(objects).front()].time;
    return changeObjects(map, objects, [&](Draft& draft) {
        draft.time = map.timing().wholeTime(draft.time + shift);
        draft.endTime = map.timing().wholeTime(draft.endTime + shift);
    });
}

Edit setHeadX(const Map& map, const Selection& objects, double x) {
    return changeObjects(map, objects, [&](Draft& draft) {
        const double shift = std::round(x) - map.objects()[draft.id].x;
        draft.mapX([&](double old) { return old + shift; }, map.header().version);
    });
}

Result<Edit> setSpacing(const Map& map, LineId id, double spacing) {
    const MapObject& object = map.objects()[id];
    const std::optional<Reach> reach = reachAt(map, songTime(object.time), {id});
    if (!reach) return failure("Nothing comes before it to keep a spacing from.");
    return setHeadX(map, {id}, xAtSpacing(map, reach->from(), {songTime(object.time), object.x}, spacing));
}

} // namespace

std::vector<Field> soundFields(const Map& map, const Selection& objects, Edge edge) {
    std::array<Common<bool>, additionRows.size()> additions;
    Common<int> normalSet, additionSet, index, volume;
    for (const LineId id : objects) {
        const MapObject& object = map.objects()[id];
        int number = edge.value_or(0);
        for (const Hitsound& sound : hitsoundsOf(map.objectLine(id), edge)) {
            for (std::size_t i = 0; i < additions.size(); ++i)
                additions[i].add((sound.additions & int(additionRows[i].addition)) != 0);
            normalSet.add(sound.sample.normalSet);
            additionSet.add(sound.sample.additionSet);
            const bool isStream = object.kind == ObjectKind::Stream;
            const HitSample shown = isStream ? asPlayed(sound.sample, map.timing(),
                                                        object.time + number++ * object.body->plan.spanTime())
                                             : sound.sample;
            index.add(shown.index);
            volume.add(shown.volume);
        }
    }
    std::vector<Field> fields;
    for (std::size_t i = 0; i < additions.size(); ++i)
        fields.push_back(flagRow(additionRows[i].key, additionRows[i].label, additions[i].value()));
    fields.push_back(sampleSetRow("sampleSet", "Sample set", normalSet));
    fields.push_back(sampleSetRow("additionSet", "Additions' set", additionSet));
    fields.push_back(numberRow("sampleIndex", "Sample index", index.value(), "", 1,
                               "Which of the map's own samples; on a fruit, 0 follows the timing point"));
    fields.push_back(
        numberRow("volume", "Volume", volume.value(), "%", 5,
                  "On a fruit, 0 follows the timing point. A stream's is set with green points"));
    return fields;
}

Result<Edit> setSoundField(const Map& map, const Selection& objects, Edge edge, std::string_view key,
                           std::string_view value) {
    for (const AdditionRow& row : additionRows) {
        if (key == row.key) return setAddition(map, objects, row.addition, value == "1", edge);
    }
    if (key == "sampleSet" || key == "additionSet") {
        const auto setter = key == "sampleSet" ? setNormalSet : setAdditionSet;
        return chosenSampleSet(value).map(
            [&](int set) { return setter(map, objects, SampleSet(set), edge); });
    }
    if (key == "sampleIndex")
        return typedNumber("The index", value, 0, 1e6).map([&](double index) {
            return setSampleIndex(map, objects, int(index), edge);
        });
    if (key == "volume")
        return typedNumber("The volume", value, 0, 100).map([&](double volume) {
            return setVolume(map, objects, int(volume), edge);
        });
    return failure("A map's objects have no field {}.", excerpt(key));
}

std::vector<Field> Map::fieldsOf(const Selection& events) const {
    if (events.empty() || !playsAsCatch()) return {};
    double first = endOfTime;
    Common<double> x, beats;
    Common<int> repeats, skip;
    Common<bool> isCurve, isDerandomised;
    for (const LineId id : events) {
        const MapObject& object = m_objects[id];
        first = std::min(first, object.time);
        skip.add(object.colourSkip);
        if (object.kind != ObjectKind::Shower) x.add(object.x);
        if (object.kind != ObjectKind::Fruit) beats.add(spanBeatsOf(*this, object));
        if (object.kind != ObjectKind::Stream) continue;
        const LineId comment = drawingLineOf(*this, id);
        const Drawing drawing =
            comment == LineId::None ? Drawing{} : parseDrawing(textOf(comment), 0)->drawing;
        repeats.add(object.body->plan.spans - 1);
        isCurve.add(drawing.isCurve);
        isDerandomised.add(drawing.scatter.has_value());
    }

    std::vector fields{
        numberRow("time", "Time", first, "ms", 1, "The map's own time of the first; the rest follow")};
    if (x.any()) fields.push_back(numberRow("x", "X", x.value(), "px"));
    if (x.any() && events.size() == 1) addMovementRows(fields, *this, *events.begin());
    if (beats.any())
        fields.push_back(numberRow("length", "Length", beats.value(), "beats", 0.25,
                                   "Of a shower, or of one span of a stream"));
    if (repeats.any()) {
        fields.push_back(numberRow("repeats", "Repeats", repeats.value()));
        fields.push_back(flagRow("curve", "Curve", isCurve.value(), "A smooth line through the points"));
        fields.push_back(flagRow("derandomised", "Derandomised", isDerandomised.value(),
                                 "The tiny droplets fall on the drawn line, without mods"));
    }
    fields.push_back(flagRow("newCombo", "New combo", hasNewCombo(*this, events)));
    fields.push_back(numberRow("colourSkip", "Colours to skip", skip.value()));
    std::ranges::move(soundFields(*this, events, {}), std::back_inserter(fields));
    return fields;
}

Result<Edit> Map::setField(const Selection& events, std::string_view key, std::string_view value) const {
    if (events.empty() || !playsAsCatch()) return Edit{};
    if (key == "time")
        return typedNumber("The time", value, -1e6, 1e9).map([&](double time) {
            return setStartTime(*this, events, time);
        });
    if (key == "x")
        return typedNumber("X", value, 0, fieldWidth).map([&](double x) {
            return setHeadX(*this, events, x);
        });
    if (key == "spacing")
        return typedNumber("The spacing", value, 0, 100).and_then([&](double spacing) {
            return setSpacing(*this, *events.begin(), spacing);
        });
    if (key == "length") {
        // Four decimals are shown, and 0.3333 means a third.
        return typedNumber("The length", value, 1.0 / 64, 1000).map([&](double beats) {
            const double tick = std::round(beats * 48) / 48;
            return setShowerAndSpanBeats(*this, events, std::abs(tick - beats) < 1e-3 ? tick : beats);
        });
    }
    if (key == "repeats")
        return typedNumber("The repeats", value, 0, mostSpans - 1).map([&](double count) {
            return setRepeats(*this, events, int(count));
        });
    if (key == "curve") return setCurved(*this, events, value == "1");
    if (key == "derandomised") return setDerandomised(*this, events, value == "1");
    if (key == "newCombo") return setNewCombo(*this, events, value == "1");
    if (key == "colourSkip")
        return typedNumber("The colours to skip", value, 0, 7).map([&](double skip) {
            return setColourSkip(*this, events, int(skip));
        });
    return setSoundField(*this, events, {}, key, value);
}

} // namespace tactus::osu
