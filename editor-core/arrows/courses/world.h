#pragma once

#include "editor-core/arrows/courses/mover.h"
#include "editor-core/runtime/draws.h"
#include "editor-core/runtime/play.h"

// The seam between a course's game and all else. docs/courses.md says how to add one.
namespace tactus::arrows::courses {

/// The buttons that are down, a bit for each.
using Keys = std::uint8_t;

constexpr Keys keyOf(Button button) {
    return button <= Button::Shoot ? Keys(1U << unsigned(button)) : Keys(0);
}

/// What is held in each tick. Past its end, nothing is.
using Route = std::vector<Keys>;

struct Game;

/// All that a course is made from. Its times count from its start.
struct Spec {
    const Game* game = nullptr;
    /// From `shortest` to `longest`.
    Seconds length;
    int difficulty = 1;
    std::uint64_t seed = 0;
    /// The level's beats fall at `firstBeat`, and every `beatLength` after it. Any tempo may come.
    Seconds beatLength{0.5};
    Seconds firstBeat;

    bool operator==(const Spec&) const = default;
    int ticks() const { return int(length.value * ticksPerSecond + 1e-6); }
    /// The tick by which the goal must be reached. The game's ending follows.
    int deadline() const;
};

/// Something that has just happened, to be shown and heard.
struct Cue {
    enum class Kind : std::uint8_t {
        Jump,
        Land,
        Bounce,
        Break,
        Shot,
        Hit,
        Kill,
        Pass,
        Gem,
        Heal,
        Hurt,
        Goal
    };

    Kind kind = Kind::Jump;
    /// The world's, once the step that made it is done. 0 for none.
    int tick = 0;
    Point place;
};

/// Sums since the course began.
struct Ledger {
    int damage = 0;
    int healing = 0;
    int gems = 0;
    int score = 0;
    /// The times that it scored, which count towards the grade as catches do.
    int feats = 0;

    bool operator==(const Ledger&) const = default;
};

/// A course at one tick. A search copies it thousands of times, so a game keeps what never changes
/// behind a shared pointer. It knows nothing of the player's health.
class World {
public:
    virtual ~World() = default;
    virtual std::unique_ptr<World> copy() const = 0;

    void step(Keys held);

    /// From 0 to 1 or more, at which the goal is reached. A miss costs by how far it falls short, so a
    /// player who presses nothing must stay under a quarter.
    virtual double progress() const = 0;
    /// A few words beside the meter, such as "12 of 40 m".
    virtual std::string status() const = 0;

    const Spec& spec() const { return m_spec; }
    /// The steps taken.
    int tick() const { return m_tick; }
    Play::Outcome outcome() const { return m_outcome; }
    bool isOver() const { return m_outcome != Play::Outcome::Running; }
    /// The tick at which the outcome was, or will be, decided.
    int endTick() const { return m_endTick; }
    /// The health that missing the goal has cost, apart from the ledger's damage.
    int penalty() const { return m_penalty; }
    const Ledger& ledger() const { return m_ledger; }
    bool isImmune() const { return m_tick < m_immuneUntil; }
    Keys held() const { return m_held; }
    /// The latest, in no order.
    std::span<const Cue> cues() const { return m_cues; }

    TileMap tiles;
    Mover player;
    /// The middle of the view.
    Point camera;
    // Before the last step, for drawing between ticks.
    Point playerBefore;
    Point cameraBefore;

protected:
    explicit World(const Spec& spec) : m_spec(spec), m_endTick(spec.deadline()) {}
    World(const World&) = default;

    /// One tick, which `tick` already counts. It goes on through the ending, with no button held.
    virtual void advance() = 0;

    bool isHeld(Button button) const { return (m_held & keyOf(button)) != 0; }
    /// It went down in this tick.
    bool isPressed(Button button) const { return (m_pressed & keyOf(button)) != 0; }
    /// -1, 0 or 1, by left and right.
    int heldWay() const { return int(isHeld(Button::Right)) - int(isHeld(Button::Left)); }

    /// Costs one health, unless the player was just hurt or the course is over. True if it did.
    bool hurt();
    void heal(int health);
    void collect(int gems, Point place);
    /// For a shop inside the course. False if there are too few.
    bool spend(int gems);
    void award(int score);
    void cue(Cue::Kind kind, Point place);
    /// Decides the outcome by `progress` now, instead of at the deadline.
    void finish();
    /// One tick of the camera's way, most of which takes `1 / rate` seconds.
    void glideTo(Point target, double rate);

private:
    Spec m_spec;
    int m_tick = 0;
    int m_endTick;
    int m_immuneUntil = 0;
    int m_penalty = 0;
    Play::Outcome m_outcome = Play::Outcome::Running;
    Keys m_held = 0;
    Keys m_pressed = 0;
    Ledger m_ledger;
    std::array<Cue, 16> m_cues{};
    std::size_t m_cueCount = 0;
};

/// One kind of course.
struct Game {
    /// In a level's line.
    std::string_view name;
    std::string_view label;
    /// One short line, shown as it begins.
    std::string_view goal;
    std::vector<Controls::Use> uses;
    /// The last of its span, after the deadline. At least 1 s, and cut to a third of a short course.
    Seconds ending{1};
    /// After a mistimed key the player is still where the route expects, so a simulated player can go on
    /// along it.
    bool keepsPace = false;
    /// Nothing should need a key in the first second, while the stage changes. `attempt` counts from
    /// 0 the draws that `solve` could not clear, so that later ones can be made easier.
    std::unique_ptr<World> (*generate)(const Spec& spec, Draws& draws, int attempt) = nullptr;
    /// Keys that clear the world that `generate` made, unhurt. They are tried before they are believed.
    Route (*solve)(const World& start) = nullptr;
};

/// In games.cpp.
std::span<const Game> games();

} // namespace tactus::arrows::courses
