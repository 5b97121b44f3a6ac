#include "editor-core/arrows/patterns/pattern.h"

#include "editor-core/arrows/level_line.h"
#include "editor-core/document/text.h"
#include "editor-core/library/yaml_reading.h"

#include <numbers>

namespace tactus::arrows {
namespace {

constexpr double eighthOfATurn = std::numbers::pi / 4;

PatternArrow readPatternArrow(const YAML::Node& node) {
    constexpr double longest = 1000;
    const double beat = numberOf(node, "beat", -longestPattern, longestPattern);
    const YAML::Node side = entryOf(node, "direction");
    const double x = numberOf(side, "x", -longest, longest);
    const double y = numberOf(side, "y", -longest, longest);
    if (x == 0 && y == 0) refuseAt(side, "the direction (0, 0) is no side");
    return {beat, turned(Direction::Up, int(std::lround(std::atan2(x, y) / eighthOfATurn)))};
}

std::string scriptGuidOf(const YAML::Node& behaviour) {
    const std::optional<YAML::Node> script = findEntry(behaviour, "m_Script");
    const std::optional<YAML::Node> entry = script ? findEntry(*script, "guid") : std::nullopt;
    std::string guid = entry ? entry->Scalar() : "";
    std::ranges::transform(guid, guid.begin(), lowerCase);
    return guid.size() == 32 && guid.find_first_not_of("0123456789abcdef") == std::string::npos ? guid : "";
}

Pattern readBehaviour(const YAML::Node& behaviour) {
    Pattern pattern{.scriptGuid = scriptGuidOf(behaviour)};
    pattern.shape.type = PatternType(wholeNumberOf(behaviour, "patternType", 0, int(PatternType::Climax)));
    pattern.shape.length = wholeNumberOf(behaviour, "lengthInBeats", 1, longestPattern);
    const YAML::Node list = entryOf(behaviour, "arrows");
    if (!list.IsSequence() && !list.IsNull()) refuseAt(list, "arrows is not a list");
    if (list.size() > mostPatternArrows)
        refuseAt(list, fmt::format("it has more than {} arrows", mostPatternArrows));
    for (const YAML::Node& arrow : list) pattern.arrows.push_back(readPatternArrow(arrow));
    std::ranges::stable_sort(pattern.arrows, {}, &PatternArrow::beat);
    return pattern;
}

} // namespace

std::string textOf(Shape shape) {
    return fmt::format("{}, {}", nameOf(shape.type), counted(std::size_t(std::max(shape.length, 0)), "beat"));
}

std::string labelOf(const Pattern& pattern) {
    constexpr std::string_view prefix = "ArrowPattern_";
    std::string label = pattern.name;
    if (label.starts_with(prefix) && label != prefix) label.erase(0, prefix.size());
    std::ranges::replace(label, '_', ' ');
    return label;
}

bool isAssetName(std::string_view fileName) {
    return fileName.size() > patternExtension.size() &&
           equalsIgnoringCase(fileName.substr(fileName.size() - patternExtension.size()), patternExtension);
}

bool looksLikePattern(std::string_view bytes) {
    std::string text = plainLines(bytes);
    std::ranges::transform(text, text.begin(), lowerCase);
    const auto has = [&](std::string_view sign) { return text.find(sign) != std::string::npos; };
    return has("::arrowpattern\n") || (has(" patterntype:") && has(" lengthinbeats:") && has(" arrows:"));
}

Result<Pattern> readPattern(std::string_view fileName, std::string_view bytes) {
    Pattern pattern;
    const auto read = [&](const YAML::Node& root) {
        const std::optional<YAML::Node> behaviour = findEntry(root, "MonoBehaviour");
        if (!behaviour) refuseAt(YAML::Node(), "it is not a Unity pattern, saved as text of at most 1 MB");
        pattern = readBehaviour(*behaviour);
        pattern.name = fileName.substr(0, fileName.rfind('.'));
    };
    return readYaml(fileName, bytes, read).map([&] { return std::move(pattern); });
}

std::string assetText(const Pattern& pattern) {
    YAML::Emitter name;
    name << pattern.name;
    const std::string script = pattern.scriptGuid.empty()
                                   ? "fileID: 0"
                                   : fmt::format("fileID: 11500000, guid: {}, type: 3", pattern.scriptGuid);
    std::string text = fmt::format(R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &11400000
MonoBehaviour:
  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {{fileID: 0}}
  m_PrefabInstance: {{fileID: 0}}
  m_PrefabAsset: {{fileID: 0}}
  m_GameObject: {{fileID: 0}}
  m_Enabled: 1
  m_EditorHideFlags: 0
  m_Script: {{{}}}
  m_Name: {}
  m_EditorClassIdentifier: Assembly-CSharp::ArrowPattern
  patternType: {}
  lengthInBeats: {}
  arrows:{}
)",
                                   script, name.c_str(), int(pattern.shape.type), pattern.shape.length,
                                   pattern.arrows.empty() ? " []" : "");
    for (const auto& [beat, direction] : pattern.arrows) {
        const double angle = int(direction) * eighthOfATurn;
        text += fmt::format("  - beat: {}\n    direction: {{x: {}, y: {}}}\n", numberText(beat),
                            numberText(std::sin(angle), 8), numberText(std::cos(angle), 8));
    }
    return text;
}

} // namespace tactus::arrows
