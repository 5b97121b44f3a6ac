#include "editor-core/arrows/likeness.h"

#include <bit>

namespace tactus::arrows {

Likenesses likenessesOfLevel(const Level& level) {
    Likenesses all{.traitNames = {"type", "speed", "length"}};
    all.events.reserve(level.events().size());
    for (const TimedLine& line : level.events()) {
        const Event& event = level.event(line.id);
        const std::uint64_t type = event.kind == EventKind::Arrow     ? std::uint64_t(event.type)
                                   : event.kind == EventKind::Pattern ? std::uint64_t(event.patternType)
                                                                      : std::uintptr_t(event.challenge);
        all.events.push_back(
            {.id = line.id,
             .span = {level.timeOf(event.beat), level.timeOf(event.beat + level.lengthOf(event).count)},
             .across = event.kind == EventKind::Arrow ? double(event.direction) : 0,
             .kind = int(event.kind),
             .traits = {type, std::bit_cast<std::uint64_t>(event.speed), std::uint64_t(event.length)}});
    }
    return all;
}

} // namespace tactus::arrows
