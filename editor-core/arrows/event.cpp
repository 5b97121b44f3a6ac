#include "editor-core/arrows/event.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/document/text.h"

#include <algorithm>

namespace tactus::arrows {
namespace {

std::string_view nameAt(std::span<const std::string_view> names, std::size_t index) {
    return index < names.size() ? names[index] : "unknown";
}

} // namespace

std::uint8_t indexOfName(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find_if(
        names, [&](std::string_view known) { return known == name || equalsIgnoringCase(known, name); });
    return std::uint8_t(found - names.begin());
}

std::string_view nameOf(EventKind kind) {
    return nameAt(kindNames, std::size_t(kind) - 1);
}

std::string_view nameOf(Direction direction) {
    return nameAt(directionNames, std::size_t(direction));
}

std::string_view nameOf(ArrowType type) {
    return nameAt(arrowTypeNames, std::size_t(type));
}

std::string_view nameOf(PatternType type) {
    return nameAt(patternTypeNames, std::size_t(type));
}

std::string_view labelOf(ArrowType type) {
    static constexpr std::array<std::string_view, 7> labels{
        "Normal", "Magic", "Delayed", "Fast durable", "Slow durable", "Disguised", "Inverse"};
    return nameAt(labels, std::size_t(type));
}

bool Event::isCourse() const {
    return challenge != nullptr && challenge->course != nullptr;
}

bool Event::hasUnknownName() const {
    return direction == Direction::Unknown || type == ArrowType::Unknown ||
           patternType == PatternType::Unknown || (kind == EventKind::Challenge && challenge == nullptr);
}

} // namespace tactus::arrows
