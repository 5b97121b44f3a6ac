#pragma once

#include "editor-core/arrows/challenges/hazard.h"
#include "editor-core/arrows/courses/driver.h"
#include "editor-core/arrows/level.h"
#include "editor-core/arrows/upgrades/upgrade.h"
#include "editor-core/runtime/play.h"

// All that the game shows at one moment.
namespace tactus::arrows {

class Rush;

struct FlyingArrow {
    LineId line;
    Direction direction;
    /// What it is drawn as, which for a disguised arrow is at first not what it is.
    ArrowType look;
    double distance = 0;
    /// Where it was a moment ago.
    double trail = 0;
    /// It has been caught once and is on its bounce.
    bool isBouncing = false;
    Mark mark = Mark::None;

    bool operator==(const FlyingArrow&) const = default;
};

/// Something that has just happened.
struct Effect {
    /// A pass is an inverse arrow let through, and a burst is a target shot or an arrow destroyed.
    enum class Kind : std::uint8_t { Catch, Crit, Pass, Miss, Damage, Burst };
    static constexpr Seconds life{0.5};

    Kind kind = Kind::Catch;
    Seconds time;
    Point place;
    Direction side = Direction::Up;

    bool operator==(const Effect&) const = default;
};

/// Of a magic arrow.
struct Warning {
    Direction side;
    /// From 0 to 1.
    double age = 0;

    bool operator==(const Warning&) const = default;
};

struct FlyingShot {
    Point place;
    Direction direction;

    bool operator==(const FlyingShot&) const = default;
};

struct Scene {
    Seconds time;
    std::vector<FlyingArrow> arrows;
    std::vector<Warning> warnings;
    std::vector<Effect> effects;
    std::vector<Hazard> hazards;
    std::vector<FlyingShot> shots;
    Steering steering;
    Point player;
    double paddleAngle = 0;
    bool isImmune = false;
    /// By an upgrade, which also makes the player immune.
    bool isShielded = false;
    /// Counted up from the middle. Moves skip them.
    std::vector<int> closedLanes;
    /// While one has the stage.
    std::optional<courses::Sight> course;
};

/// What a perfect play of the whole level shows at `time`. It plays only the last moments, so it
/// scrubs either way at a cost that does not grow with the level.
Scene sceneAt(const Level& level, Seconds time);

/// Gives what `sceneAt` gives, and plays on from the last scene where time has gone a little forward.
/// The level must not change while it is in use.
class Scrubber {
public:
    explicit Scrubber(const Level& level);
    ~Scrubber();

    Scene sceneAt(Seconds time);

private:
    const Level& m_level;
    std::unique_ptr<Rush> m_play;
    std::vector<Input> m_inputs;
    std::span<const Input> m_inputsLeft;
    Seconds m_plannedUntil;
};

} // namespace tactus::arrows
