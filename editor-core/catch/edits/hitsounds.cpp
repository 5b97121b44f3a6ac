#include "editor-core/catch/edits/hitsounds.h"

#include "editor-core/catch/edits/drafts.h"
#include "editor-core/catch/edits/lines.h"
#include "editor-core/catch/edits/timing_edits.h"
#include "editor-core/catch/sounds.h"

#include <cmath>

namespace tactus::osu {
namespace {

enum class SamplePart { NormalSet, AdditionSet, Index, Volume };

int withBit(int bits, int bit, bool isOn) {
    return isOn ? bits | bit : bits & ~bit;
}

/// The cells after a stream's slides are optional, but none can be left out before another.
void fillStreamCells(Draft& stream, const Map& map, std::size_t upTo) {
    const ObjectLine line = map.objectLine(stream.id);
    const std::vector<Hitsound> edges = hitsoundsOf(line);
    if (stream.cells.size() <= cell::length)
        stream.cells.setNumber(cell::length, map.objects()[stream.id].body->plan.length, 12);
    for (std::size_t list = cell::edgeSounds; list <= std::min(upTo, cell::edgeSets); ++list) {
        Cells items(stream.cells[list], '|');
        for (std::size_t i = items.size(); i < edges.size(); ++i) {
            const HitSample& sample = edges[i].sample;
            items.set(i, list == cell::edgeSounds
                             ? std::to_string(line.hitSound)
                             : fmt::format("{}:{}", sample.normalSet, sample.additionSet));
        }
        stream.cells.set(list, items.text());
    }
}

/// Changes one item of a stream's list of edges, or all that are there.
void changeEdges(Draft& stream, std::size_t list, Edge edge,
                 const std::function<std::string(std::string_view)>& change) {
    Cells items(stream.cells[list], '|');
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (!edge || std::size_t(*edge) == i) items.set(i, change(items[i]));
    }
    if (items.size() > 0) stream.cells.set(list, items.text());
}

/// `first` is where the sample starts in the text.
std::string withSamplePart(std::string_view text, std::size_t first, SamplePart part, int value) {
    Cells parts(text, ':');
    const std::size_t index = first + std::size_t(part);
    if (gameInteger(parts[index]).value_or(0) == value) return std::string(text);
    if (parts.size() <= std::max(index, first + 1)) parts.resize(first + 5);
    for (std::size_t i = first; i < std::min(first + 4, parts.size()); ++i) {
        if (parts[i].empty()) parts.set(i, "0");
    }
    parts.setNumber(index, value);
    return parts.text();
}

/// The cell that holds an object's own sample, and where in that cell it starts.
std::pair<std::size_t, std::size_t> samplePlaceOf(const Draft& draft) {
    if (draft.kind == ObjectKind::Stream) return {cell::edgeSets + 1, 0};
    if (draft.kind == ObjectKind::Fruit) return {cell::hitSound + 1, 0};
    // A hold's end shares its cell with the sample.
    const bool isSpinner = (draft.type() & typeBit::spinner) != 0;
    return {cell::end + (isSpinner ? 1 : 0), isSpinner ? 0 : 1};
}

std::string withSample(std::string_view old, std::size_t first, const HitSample& sample) {
    std::string text = withSamplePart(old, first, SamplePart::NormalSet, sample.normalSet);
    text = withSamplePart(text, first, SamplePart::AdditionSet, sample.additionSet);
    text = withSamplePart(text, first, SamplePart::Index, sample.index);
    text = withSamplePart(text, first, SamplePart::Volume, sample.volume);
    Cells parts(text, ':');
    if (parts[first + 4] == sample.file) return text;
    for (std::size_t i = first; i < first + 4; ++i) {
        if (parts[i].empty()) parts.set(i, "0");
    }
    parts.set(first + 4, sample.file);
    return parts.text();
}

std::string withAdditions(std::string_view bits, int additions) {
    constexpr int all = int(Addition::Whistle) | int(Addition::Finish) | int(Addition::Clap);
    const int old = gameInteger(bits).value_or(0);
    return (old & all) == additions ? std::string(bits) : std::to_string((old & ~all) | additions);
}

void writeHitsounds(Draft& draft, const Map& map, const std::vector<Hitsound>& sounds) {
    if (draft.kind != ObjectKind::Stream) {
        const auto [index, first] = samplePlaceOf(draft);
        const std::string sample = withSample(draft.cells[index], first, sounds.front().sample);
        draft.cells.set(cell::hitSound, withAdditions(draft.cells[cell::hitSound], sounds.front().additions));
        if (sample != draft.cells[index]) draft.cells.set(index, sample);
        return;
    }
    const std::vector<Hitsound> old = hitsoundsOf(map.objectLine(draft.id));
    const bool keepsSamples = std::ranges::equal(old, sounds, {}, &Hitsound::sample, &Hitsound::sample);
    fillStreamCells(draft, map, keepsSamples ? cell::edgeSounds : cell::edgeSets);
    Cells bits(draft.cells[cell::edgeSounds], '|');
    Cells samples(draft.cells[cell::edgeSets], '|');
    for (std::size_t i = 0; i < sounds.size(); ++i) {
        bits.set(i, withAdditions(bits[i], sounds[i].additions));
        const HitSample& sample = sounds[i].sample;
        if (sample != old[i].sample)
            samples.set(i, withSample(fmt::format("{}:{}", sample.normalSet, sample.additionSet), 0, sample));
    }
    draft.cells.set(cell::edgeSounds, bits.text());
    if (!keepsSamples) draft.cells.set(cell::edgeSets, samples.text());
}

void setSamplePart(Draft& draft, const Map& map, SamplePart part, int value, Edge edge) {
    const bool isStream = draft.kind == ObjectKind::Stream;
    if (isStream && edge) fillStreamCells(draft, map, cell::edgeSets);
    if (!isStream || !edge) {
        const auto [index, first] = samplePlaceOf(draft);
        const std::string sample = withSamplePart(draft.cells[index], first, part, value);
        if (sample != draft.cells[index]) {
            if (isStream) fillStreamCells(draft, map, cell::edgeSets);
            draft.cells.set(index, sample);
        }
    }
    if (isStream)
        changeEdges(draft, cell::edgeSets, edge,
                    [&](std::string_view sets) { return withSamplePart(sets, 0, part, value); });
}

Edit setOnObjectsOrPoints(const Map& map, const Selection& objects, SamplePart part, int value, Edge edge) {
    Rehearsal rehearsal(map);
    std::vector<Interval> spans;
    rehearsal.apply(changeObjects(map, objects, [&](Draft& draft) {
        if (draft.kind != ObjectKind::Stream) return setSamplePart(draft, map, part, value, {});
        const StreamPlan& plan = map.objects()[draft.id].body->plan;
        if (edge.value_or(0) > plan.spans || (part == SamplePart::Volume && value == 0)) return;
        const auto timeOf = [&](int index) {
            return std::floor(plan.start + index * plan.spanTime() + 1e-6);
        };
        spans.push_back({timeOf(edge.value_or(0)), timeOf(edge.value_or(plan.spans)) + sampleLeniency + 1});
    }));
    rehearsal.apply(paintPoints(rehearsal.map(), std::move(spans), [&](TimingPoint& point) {
        (part == SamplePart::Volume ? point.volume : point.sampleIndex) = value;
    }));
    return rehearsal.finish();
}

} // namespace

Edge edgeOf(const Map& map, LineId stream, std::size_t index) {
    const MapObject& object = map.objects()[stream];
    if (object.kind != ObjectKind::Stream || !object.body || index >= object.body->nested.size()) return {};
    const std::span before = std::span(object.body->nested).first(index + 1);
    if (before.back().type != FallingType::Fruit) return {};
    return int(std::ranges::count(before, FallingType::Fruit, &Nested::type)) - 1;
}

std::optional<bool> hasNewCombo(const Map& map, const Selection& objects) {
    Common<bool> common;
    for (const LineId id : objects) common.add(map.objects()[id].hasNewCombo);
    return common.value();
}

Edit setNewCombo(const Map& map, const Selection& objects, bool isOn) {
    return changeObjects(map, objects, [&](Draft& draft) {
        draft.cells.setNumber(cell::type, withBit(draft.type(), typeBit::newCombo, isOn));
    });
}

Edit toggleNewCombo(const Map& map, const Selection& objects) {
    return setNewCombo(map, objects, hasNewCombo(map, objects) != true);
}

Edit setColourSkip(const Map& map, const Selection& objects, int skip) {
    return changeObjects(map, objects, [&](Draft& draft) {
        const int bits = std::clamp(skip, 0, 7) << 4 | (skip > 0 ? typeBit::newCombo : 0);
        draft.cells.setNumber(cell::type, (draft.type() & ~typeBit::colourSkip) | bits);
    });
}

std::optional<bool> hasAddition(const Map& map, const Selection& objects, Addition addition, Edge edge) {
    Common<bool> common;
    for (const LineId id : objects) {
        for (const Hitsound& sound : hitsoundsOf(map.objectLine(id), edge))
            common.add((sound.additions & int(addition)) != 0);
    }
    return common.value();
}

Edit setAddition(const Map& map, const Selection& objects, Addition addition, bool isOn, Edge edge) {
    const auto changed = [&](std::string_view bits) {
        return std::to_string(withBit(gameInteger(bits).value_or(0), int(addition), isOn));
    };
    return changeObjects(map, objects, [&](Draft& draft) {
        const bool isStream = draft.kind == ObjectKind::Stream;
        if (isStream && edge) fillStreamCells(draft, map, cell::edgeSounds);
        if (isStream) changeEdges(draft, cell::edgeSounds, edge, changed);
        if (!isStream || !edge) draft.cells.set(cell::hitSound, changed(draft.cells[cell::hitSound]));
    });
}

Edit toggleAddition(const Map& map, const Selection& objects, Addition addition, Edge edge) {
    return setAddition(map, objects, addition, hasAddition(map, objects, addition, edge) != true, edge);
}

Edit setNormalSet(const Map& map, const Selection& objects, SampleSet set, Edge edge) {
    return changeObjects(map, objects, [&](Draft& draft) {
        setSamplePart(draft, map, SamplePart::NormalSet, int(set), edge);
    });
}

Edit setAdditionSet(const Map& map, const Selection& objects, SampleSet set, Edge edge) {
    return changeObjects(map, objects, [&](Draft& draft) {
        setSamplePart(draft, map, SamplePart::AdditionSet, int(set), edge);
    });
}

Edit setVolume(const Map& map, const Selection& objects, int percent, Edge edge) {
    return setOnObjectsOrPoints(map, objects, SamplePart::Volume, std::clamp(percent, 0, 100), edge);
}

Edit setSampleIndex(const Map& map, const Selection& objects, int index, Edge edge) {
    return setOnObjectsOrPoints(map, objects, SamplePart::Index, std::max(index, 0), edge);
}

Edit setHitsounds(const Map& map, const std::vector<Hit>& hits) {
    std::map<LineId, std::vector<Hitsound>> sounds;
    std::vector<LineId> changed;
    for (const Hit& hit : hits) {
        std::vector<Hitsound>& own = sounds[hit.owner];
        if (own.empty()) own = hitsoundsOf(map.objectLine(hit.owner));
        if (std::exchange(own[hit.edge], hit.sound) != hit.sound) changed.push_back(hit.owner);
    }
    return changeObjects(map, Selection(std::move(changed)),
                         [&](Draft& draft) { writeHitsounds(draft, map, sounds[draft.id]); });
}

} // namespace tactus::osu
