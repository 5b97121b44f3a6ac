#include "editor-core/catch/format/object_line.h"

#include <algorithm>

namespace tactus::osu {
namespace {

std::optional<HitSample> parseSampleSets(CellReader& parts) {
    const std::optional<int> normalSet = gameInteger(parts.next());
    const std::optional<int> additionSet = gameInteger(parts.next());
    if (!normalSet || !additionSet) return std::nullopt;
    return HitSample{.normalSet = *normalSet, .additionSet = *additionSet};
}

Flaw readSample(ObjectLine& object, std::optional<HitSample> sample) {
    if (!sample) return Flaw::Sample;
    object.sample = *sample;
    return Flaw::None;
}

Flaw readStream(ObjectLine& object, CellReader& cells) {
    object.path = cells.next();
    if (!cells.hasMore()) return Flaw::MissingField;
    const std::optional<int> slides = gameInteger(cells.next());
    if (!slides || *slides > mostSpans) return Flaw::Slides;
    object.spans = std::max(*slides, 1);
    if (cells.hasMore()) {
        const std::optional<double> length = gameNumber(cells.next(), largestCoordinate);
        if (!length) return Flaw::Length;
        object.length = std::max(*length, 0.0);
    }
    object.edgeSounds = cells.next();
    object.edgeSets = cells.next();
    CellReader edges(object.edgeSets, '|');
    for (int edge = 0; edge <= object.spans && edges.hasMore(); ++edge) {
        if (!parseHitSample(edges.next())) return Flaw::Sample;
    }
    CellReader sample(cells.next(), ':');
    return sample.rest().empty() ? Flaw::None : readSample(object, parseSampleSets(sample));
}

Flaw readEnd(ObjectLine& object, std::string_view end, std::string_view sample, int version) {
    const std::optional<double> time = gameNumber(end);
    if (!time) return end.empty() ? Flaw::MissingField : Flaw::Time;
    object.endTime = std::max(object.time, *time + timeShiftOf(version));
    return readSample(object, parseHitSample(sample));
}

Flaw readObject(ObjectLine& object, std::string_view text, int version) {
    CellReader cells(withoutComment(text), ',');
    const std::optional<float> x = parseCoordinate(cells.next(), version);
    const std::optional<float> y = parseCoordinate(cells.next(), version);
    const std::optional<double> time = gameNumber(cells.next());
    const std::optional<int> type = gameInteger(cells.next());
    if (!cells.hasMore()) return Flaw::MissingField;
    const std::optional<int> hitSound = gameInteger(cells.next());
    if (!x || !y) return Flaw::Position;
    if (!time) return Flaw::Time;
    if (!type) return Flaw::Type;
    if (!hitSound) return Flaw::HitSound;
    object.x = *x;
    object.y = *y;
    object.endTime = object.time = *time + timeShiftOf(version);
    object.type = *type;
    object.hitSound = *hitSound;

    if ((*type & typeBit::circle) != 0) {
        object.kind = ObjectKind::Fruit;
        return readSample(object, parseHitSample(cells.next()));
    }
    if ((*type & typeBit::slider) != 0) {
        object.kind = ObjectKind::Stream;
        return readStream(object, cells);
    }
    object.kind = ObjectKind::Shower;
    CellReader hold(cells.next(), ':');
    if ((*type & typeBit::spinner) != 0) return readEnd(object, hold.rest(), cells.next(), version);
    if ((*type & typeBit::hold) == 0) return Flaw::Type;
    if (hold.rest().empty()) return Flaw::None;
    const std::string_view end = hold.next();
    return readEnd(object, end, hold.rest(), version);
}

} // namespace

std::optional<HitSample> parseHitSample(std::string_view text) {
    if (text.empty() || text == "0:0:0:0:" || text == "0:0") return HitSample{};
    CellReader parts(text, ':');
    std::optional<HitSample> sample = parseSampleSets(parts);
    if (!sample) return std::nullopt;
    for (int* const number : {&sample->index, &sample->volume}) {
        if (!parts.hasMore()) break;
        const std::optional<int> value = gameInteger(parts.next());
        if (!value) return std::nullopt;
        *number = std::max(*value, 0);
    }
    sample->file = parts.next();
    return sample;
}

Flaw misreadingOf(const ObjectLine& object) {
    if (object.path.find_first_of("blp") != std::string_view::npos) return Flaw::CurveLetter;
    // A list of edge sounds has two items or more, and each is a sum of 2, 4 and 8.
    const double lone = numberOrInfinity(object.edgeSounds, true);
    return std::isfinite(lone) && (lone > 14 || std::fmod(lone, 2) != 0) ? Flaw::CutNumber : Flaw::None;
}

ObjectLine parseObject(std::string_view text, int version) {
    ObjectLine object;
    object.flaw = readObject(object, text, version);
    return object;
}

} // namespace tactus::osu
