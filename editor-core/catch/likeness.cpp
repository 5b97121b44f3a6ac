#include "editor-core/catch/likeness.h"

#include "editor-core/catch/sounds.h"

#include <cmath>

namespace tactus::osu {
namespace {

void mixInto(std::uint64_t& trait, std::uint64_t value) {
    constexpr std::uint64_t fnvPrime = 0x100000001b3;
    trait = (trait ^ (value + 1)) * fnvPrime;
}

/// To a whole px or ms. Halves and quarters are common, so the step lies where noise cannot tip them.
std::uint64_t coarsely(double value) {
    return std::uint64_t(std::llround(value + 0.137));
}

std::uint64_t shapeTrait(const MapObject& object) {
    std::uint64_t trait = coarsely(object.endTime - object.time);
    if (object.kind != ObjectKind::Stream || !object.body) return trait;
    for (const Nested& nested : object.body->nested) {
        mixInto(trait, std::uint64_t(nested.type));
        mixInto(trait, coarsely(nested.x - object.x));
    }
    return trait;
}

/// It leaves out the edges that sound as the one before, so that a repeat more is no other sound.
std::uint64_t soundTrait(const Map& map, LineId object) {
    std::uint64_t trait = 0;
    std::uint64_t last = 0;
    for (const Hit& hit : hitsOf(map, object)) {
        const HitSample sample = asPlayed(hit.sound.sample, map.timing(), hit.time);
        std::uint64_t sound = std::hash<std::string_view>()(sample.file);
        for (const int part :
             {hit.sound.additions, sample.normalSet, sample.additionSet, sample.index, sample.volume})
            mixInto(sound, std::uint64_t(part));
        if (std::exchange(last, sound) != sound) mixInto(trait, sound + std::uint64_t(hit.edge));
    }
    return trait;
}

} // namespace

Likenesses likenessesOfMap(const Map& map) {
    Likenesses all{.traitNames = {"shape", "sounds", "combo"}};
    if (!map.playsAsCatch()) return all;
    all.events.reserve(map.objects().order().size());
    for (const TimedLine& line : map.objects().order()) {
        const MapObject& object = map.objects()[line.id];
        all.events.push_back({.id = line.id,
                              .span = {songTime(object.time), songTime(object.endTime)},
                              .across = object.kind == ObjectKind::Shower ? fieldWidth / 2 : object.x,
                              .kind = int(object.kind),
                              .traits = {shapeTrait(object), soundTrait(map, line.id),
                                         object.hasNewCombo ? 1U + object.colourSkip : 0U}});
    }
    return all;
}

} // namespace tactus::osu
