#include "editor-core/convert/map_notes.h"

#include "editor-core/catch/sounds.h"

namespace tactus::osu {
namespace {

bool isSpinner(const Map& map, LineId id) {
    return map.objects()[id].kind == ObjectKind::Shower && map.header().mode != Mode::Mania;
}

/// How far a slider's far end lies below its head. Catch has no use for it, so only its points tell.
float dropOfSlider(const ObjectLine& slider, int version) {
    Path path;
    return path.readControlPoints(slider, version) ? float(path.controlPoints().back().at.y) : 0;
}

void addStreamNotes(const Map& map, LineId id, const Body& body, std::vector<Note>& notes) {
    const ObjectLine line = map.objectLine(id);
    const std::vector<Hitsound> sounds = hitsoundsOf(line);
    const float drop = dropOfSlider(line, map.header().version);
    std::size_t edge = 0;
    for (const Nested& nested : body.nested) {
        if (!givesCombo(nested.type)) continue;
        const double spans = body.plan.spanTime() > 0 ? (nested.time - line.time) / body.plan.spanTime() : 0;
        Note note{.time = nested.time,
                  .endTime = nested.time,
                  .x = nested.x,
                  .y = line.y + drop * float(std::abs(std::remainder(spans, 2))),
                  .part = Note::Part::Tick,
                  .line = id};
        if (nested.type == FallingType::Fruit) {
            note.part = edge == 0 ? Note::Part::Start : Note::Part::Turn;
            note.additions = sounds[std::min(edge++, sounds.size() - 1)].additions;
        }
        notes.push_back(note);
    }
}

} // namespace

std::vector<Note> notesOf(const Map& map) {
    std::vector<Note> notes;
    for (const TimedLine& key : map.objects().order()) {
        if (isSpinner(map, key.id)) continue;
        if (const std::shared_ptr<const Body>& body = map.objects()[key.id].body) {
            addStreamNotes(map, key.id, *body, notes);
            continue;
        }
        const ObjectLine line = map.objectLine(key.id);
        const double end = line.kind == ObjectKind::Stream
                               ? line.time + line.spans * line.length / map.paceAt(line.time).velocity
                               : line.endTime;
        notes.push_back({line.time, std::max(line.time, end), line.x, line.y, line.hitSound, {}, key.id});
    }
    std::ranges::stable_sort(notes, {}, &Note::time);
    return notes;
}

std::vector<LineId> spinnersOf(const Map& map) {
    std::vector<LineId> spinners;
    for (const TimedLine& key : map.objects().order()) {
        if (isSpinner(map, key.id)) spinners.push_back(key.id);
    }
    return spinners;
}

} // namespace tactus::osu
