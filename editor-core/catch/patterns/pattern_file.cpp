#include "editor-core/catch/patterns/pattern.h"
#include "editor-core/document/text.h"
#include "editor-core/library/yaml_reading.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace tactus::osu {
namespace {

constexpr int patternVersion = 1;
constexpr int patternBeatDecimals = 9;
constexpr int mostSkippedColours = 7;
constexpr int colourSkipShift = 4;

/// A misspelt key, or a decimal comma, would otherwise be passed over in silence.
void allowOnlyKeys(const YAML::Node& map, std::string_view what, std::vector<std::string_view> keys) {
    if (!map.IsMap()) refuseAt(map, fmt::format("{} must be keys with values", what));
    for (const auto& entry : map) {
        const std::string key = entry.first.Scalar();
        if (std::erase_if(keys, [&](std::string_view known) { return equalsIgnoringCase(key, known); }) == 0)
            refuseAt(entry.first, fmt::format("{} is no key of {}, or comes twice", excerpt(key), what));
    }
}

int countOrZero(const YAML::Node& map, std::string_view key, int most) {
    return findEntry(map, key) ? wholeNumberOf(map, key, 0, most) : 0;
}

bool flagOrFalse(const YAML::Node& map, std::string_view key) {
    const std::optional<YAML::Node> node = findEntry(map, key);
    bool isOn = false;
    if (node && !YAML::convert<bool>::decode(*node, isOn))
        refuseAt(*node, fmt::format("{} is {}, not true or false", key, excerpt(node->Scalar())));
    return isOn;
}

/// Text that goes into a cell of a map's line, in parts that each pass `isSound`.
std::string soundCellOf(const YAML::Node& map, std::string_view key, bool (*isSound)(std::string_view)) {
    const std::optional<YAML::Node> node = findEntry(map, key);
    if (!node) return {};
    std::string text = node->Scalar();
    bool fits = node->IsScalar() && text.size() < 10 * mostSpans && text.find("//") == std::string::npos &&
                std::ranges::none_of(text, [](unsigned char c) { return c < ' ' || c == ','; });
    for (CellReader parts(text, '|'); fits && parts.hasMore();) fits = isSound(parts.next());
    if (!fits) refuseAt(*node, fmt::format("{} is {}, which a map cannot hold", key, excerpt(text)));
    return text;
}

bool isSampleText(std::string_view text) {
    return parseHitSample(text).has_value();
}

Drawing readDrawnPoints(const YAML::Node& stream, std::size_t& pointsLeft) {
    Drawing drawing{.isCurve = flagOrFalse(stream, "curve")};
    if (flagOrFalse(stream, "derandomised")) drawing.scatter.emplace();
    const YAML::Node points = entryOf(stream, "points");
    if (!points.IsSequence() || points.size() < 2)
        refuseAt(stream, "a stream needs a list of two points or more");
    if (points.size() > pointsLeft)
        refuseAt(points, fmt::format("its streams have more than {} points", mostPatternPoints));
    pointsLeft -= points.size();
    for (const YAML::Node& point : points) {
        allowOnlyKeys(point, "a point", {"at", "x"});
        const Knot knot{numberOf(point, "at", 0, 1), numberOf(point, "x", 0, fieldWidth)};
        if (!drawing.knots.empty() && knot.progress <= drawing.knots.back().progress)
            refuseAt(point, "a point must come later than the one before");
        drawing.knots.push_back(knot);
    }
    if (drawing.knots.front().progress != 0 || drawing.knots.back().progress != 1)
        refuseAt(points, "a stream's points must run from 0 to 1");
    return drawing;
}

PatternObject readPatternObject(const YAML::Node& node, std::size_t& pointsLeft) {
    PatternObject object;
    std::vector<std::string_view> keys{"beat", "combo", "skip", "sound", "sample"};
    if (findEntry(node, "stream")) {
        object.kind = ObjectKind::Stream;
        keys.insert(keys.end(),
                    {"stream", "repeats", "curve", "derandomised", "edge_sounds", "edge_sets", "points"});
        allowOnlyKeys(node, "a stream", keys);
        object.length = numberOf(node, "stream", 0.001, mostPatternBeats);
        object.spans = 1 + countOrZero(node, "repeats", int(mostPatternObjects));
        object.drawing = readDrawnPoints(node, pointsLeft);
        object.edgeSounds = soundCellOf(node, "edge_sounds",
                                        [](std::string_view bits) { return gameInteger(bits).has_value(); });
        object.edgeSets = soundCellOf(node, "edge_sets", isSampleText);
    } else if (findEntry(node, "shower")) {
        object.kind = ObjectKind::Shower;
        keys.emplace_back("shower");
        allowOnlyKeys(node, "a shower", keys);
        object.length = numberOf(node, "shower", 0, mostPatternBeats);
    } else {
        keys.emplace_back("x");
        allowOnlyKeys(node, "a fruit", keys);
        object.x = numberOf(node, "x", 0, fieldWidth);
    }
    object.beat = numberOf(node, "beat", 0, mostPatternBeats);
    object.comboBits = (flagOrFalse(node, "combo") ? typeBit::newCombo : 0) |
                       countOrZero(node, "skip", mostSkippedColours) << colourSkipShift;
    object.hitSound = countOrZero(node, "sound", 15);
    object.sample = soundCellOf(node, "sample", isSampleText);
    return object;
}

Pattern readWholePattern(const YAML::Node& root) {
    if (!findEntry(root, "catch_pattern")) refuseAt(YAML::Node(), "it is not a Tactus pattern for catch");
    if (wholeNumberOf(root, "catch_pattern", 1, 1'000'000) > patternVersion)
        refuseAt(entryOf(root, "catch_pattern"), "it needs a newer Tactus");
    allowOnlyKeys(root, "a pattern", {"catch_pattern", "bpm", "beats", "objects"});
    Pattern pattern{numberOf(root, "bpm", 1, 10'000), numberOf(root, "beats", 0.001, mostPatternBeats)};

    const YAML::Node objects = entryOf(root, "objects");
    if (!objects.IsSequence() || objects.size() == 0 || objects.size() > mostPatternObjects)
        refuseAt(objects, fmt::format("objects must be a list of 1 to {}", mostPatternObjects));
    std::size_t pointsLeft = mostPatternPoints;
    double streamBeats = 0;
    for (const YAML::Node& node : objects) {
        streamBeats += pattern.objects.emplace_back(readPatternObject(node, pointsLeft)).length;
        if (streamBeats > mostPatternBeats)
            refuseAt(node, fmt::format("its streams and showers last more than {} beats", mostPatternBeats));
    }
    std::ranges::stable_sort(pattern.objects, {}, &PatternObject::beat);
    const double first = pattern.objects.front().beat;
    for (PatternObject& object : pattern.objects) object.beat -= first;
    return pattern;
}

std::string quotedForYaml(const std::string& text) {
    YAML::Emitter emitter;
    emitter << YAML::DoubleQuoted << text;
    return emitter.c_str();
}

std::string patternObjectText(const PatternObject& object) {
    std::string text = "  - {beat: " + numberText(object.beat, patternBeatDecimals);
    const auto add = [&](bool isNeeded, std::string_view key, const auto& value) {
        if (isNeeded) text += fmt::format(", {}: {}", key, value);
    };
    const bool isStream = object.kind == ObjectKind::Stream;
    add(object.kind == ObjectKind::Fruit, "x", numberText(object.x, 2));
    add(object.kind != ObjectKind::Fruit, isStream ? "stream" : "shower",
        numberText(object.length, patternBeatDecimals));
    add(object.spans > 1, "repeats", object.spans - 1);
    add(object.drawing.isCurve, "curve", true);
    add(object.drawing.scatter.has_value(), "derandomised", true);
    add((object.comboBits & typeBit::newCombo) != 0, "combo", true);
    add((object.comboBits & typeBit::colourSkip) != 0, "skip", object.comboBits >> colourSkipShift);
    add(object.hitSound != 0, "sound", object.hitSound);
    add(!object.sample.empty(), "sample", quotedForYaml(object.sample));
    add(!object.edgeSounds.empty(), "edge_sounds", quotedForYaml(object.edgeSounds));
    add(!object.edgeSets.empty(), "edge_sets", quotedForYaml(object.edgeSets));
    std::vector<std::string> points;
    for (const auto& [progress, x] : asWritten(object.drawing).knots)
        points.push_back(
            fmt::format("{{at: {}, x: {}}}", numberText(progress, patternBeatDecimals), numberText(x, 2)));
    if (isStream) text += fmt::format(",\n     points: [{}]", fmt::join(points, ", "));
    return text + "}\n";
}

std::string writeCatchPattern(const LibraryPattern& kept) {
    const Pattern& pattern = *kept.as<Pattern>();
    std::string text = fmt::format("catch_pattern: {}\nbpm: {}\nbeats: {}\nobjects:\n", patternVersion,
                                   numberText(pattern.bpm), numberText(pattern.beats, patternBeatDecimals));
    for (const PatternObject& object : pattern.objects) text += patternObjectText(object);
    return text;
}

Result<LibraryPattern> readCatchPattern(std::string_view fileName, std::string_view bytes) {
    LibraryPattern kept;
    return readYaml(fileName, bytes, [&](const YAML::Node& root) { kept.hold(readWholePattern(root)); })
        .map([&] { return kept; });
}

std::vector<LibraryPattern> readCatchStarters() {
    std::vector<LibraryPattern> starters;
    for (const Member& file : starterFiles(patternFormat.extension))
        starters.push_back(readPatternFile(patternFormat, file.name, file.bytes).value());
    // A starter's first tag is its tier.
    constexpr std::array tiers{"cup", "salad", "platter", "rain", "overdose"};
    std::ranges::stable_sort(starters, {}, [&](const LibraryPattern& starter) {
        return std::ranges::find(tiers, starter.tags.front());
    });
    return starters;
}

} // namespace

const PatternFormat patternFormat{".catchpattern", readCatchPattern, writeCatchPattern};

std::span<const LibraryPattern> starterPatterns() {
    static const std::vector<LibraryPattern> starters = readCatchStarters();
    return starters;
}

} // namespace tactus::osu
