#pragma once

#include "editor-core/arrows/event.h"

#include <string>
#include <vector>

namespace tactus::arrows {

namespace courses {
struct Game;
}

/// What the buttons do besides facing.
struct Steering {
    enum class Mode : std::uint8_t { None, Jump, Shoot, Lanes };

    Mode mode = Mode::None;
    /// Odd in lanes, and else 0.
    int lanes = 0;

    bool operator==(const Steering&) const = default;
    bool canJump() const { return mode == Mode::Jump || mode == Mode::Shoot; }
};

enum class Mechanic : std::uint8_t {
    Beam,
    Rank,
    Wall,
    Corridor,
    Ring,
    Crossing,
    Spiral,
    Arm,
    Emitter,
    Target,
    Lane
};
enum class Look : std::uint8_t { Beam, Wall, Ring, Sword, Spike, Void, Fireball, Orb, Bone, Bomb, Target };

/// One mechanic of a challenge: a series of waves. docs/violet-rush.md says what each key does.
struct Part {
    std::string name;
    Mechanic mechanic = Mechanic::Beam;
    double count = 1;
    double first = 0;
    double every = 1.5;
    double quicken = 0;
    double warning = 0;
    double lasts = 0.3;
    double distance = 6;
    double gap = 2;
    double angle = 0;
    double spin = 0;
    double arc = 0;
    double curve = 0;
    double volley = 16;
    /// A wave draws one kind, and takes that entry of each of these three; a shorter list repeats.
    std::vector<Look> looks{Look::Fireball};
    std::vector<double> speeds{4};
    std::vector<double> sizes{0.45};
    std::vector<double> abreast{1};
    std::vector<Direction> sides{Direction::Left, Direction::Right};
};

struct Challenge {
    /// How well its length is known.
    enum class Certainty { Exact, Approximate, Unknown };

    std::string name;
    std::string label;
    /// A sentence for people; may be empty.
    std::string about;
    int stage = 1;
    /// Whatever the tempo. Where it is unknown, a stand-in for drawing.
    Seconds length{4};
    Certainty certainty = Certainty::Approximate;
    /// Without any, it is an empty span.
    Steering steering;
    std::vector<Part> parts;
    /// In lanes: so often one closes, for so long.
    Seconds closesEvery{3};
    Seconds closesFor;
    /// Its hazards are the game's own, so none is ever moved or dropped.
    bool isFaithful = false;
    /// The designer's table changes it.
    bool isOverridden = false;
    /// Null for the game's own. A course's length is in its line, and `Level::durationOf` has it.
    const courses::Game* course = nullptr;
};

/// Every challenge that the game knows, by stage, as built in. `Level::challengeOf` has a level's own.
std::span<const Challenge> challenges();

/// The challenges of Tactus's own, which the game does not know.
std::span<const Challenge> courseChallenges();

/// Among both kinds, in any letter case; null if there is none.
const Challenge* findChallenge(std::string_view name);

} // namespace tactus::arrows
