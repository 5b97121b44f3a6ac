#include "widgets/arrows/courses/course_sounds.h"

#include "editor-core/arrows/game/rush.h"

namespace tactus::arrows::courses {
namespace {

std::optional<audio::BuiltInSample> sampleFor(Cue::Kind kind) {
    using enum Cue::Kind;
    using audio::BuiltInSample;
    switch (kind) {
    case Jump:
    case Hit: return BuiltInSample::Hit;
    case Bounce:
    case Kill: return BuiltInSample::Accent;
    case Break: return BuiltInSample::Clap;
    case Land:
    case Shot: return BuiltInSample::Tick;
    case Gem: return BuiltInSample::Crit;
    case Heal: return BuiltInSample::Whistle;
    case Goal: return BuiltInSample::Finish;
    case Pass:
    case Hurt: break;
    }
    return std::nullopt;
}

} // namespace

std::set<audio::BuiltInSample> soundsSince(const Play& play, Seconds since) {
    std::set<audio::BuiltInSample> samples;
    const auto* rush = dynamic_cast<const Rush*>(&play);
    const std::optional<Sight> sight =
        rush != nullptr ? rush->courseDriver().sightAt(play.now()) : std::nullopt;
    if (!sight) return samples;
    const double sounded = (sight->time - (play.now() - since)).value * ticksPerSecond;
    for (const Cue& cue : sight->world->cues()) {
        const std::optional<audio::BuiltInSample> sample = sampleFor(cue.kind);
        if (sample && cue.tick > std::max(sounded, 0.0)) samples.insert(*sample);
    }
    return samples;
}

} // namespace tactus::arrows::courses
