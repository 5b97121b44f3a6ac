#pragma once

#include "editor-core/document/chart.h"
#include "editor-core/runtime/loadout.h"

#include <span>

// What every game shares. A play is a pure function of its chart, its conditions and its inputs: it
// reads no clock, draws nothing, and does not care in how many steps it is brought to a time.
namespace tactus {

enum class Button : std::uint8_t { Up, Right, Down, Left, Jump, Shoot, Dash, Ability };
constexpr std::array<std::string_view, 8> buttonNames{"up",   "right", "down", "left",
                                                      "jump", "shoot", "dash", "ability"};

struct Input {
    /// The song's time, which is negative in a lead-in.
    Seconds time;
    Button button = Button::Up;
    bool isPressed = true;

    bool operator==(const Input&) const = default;
};

struct Conditions {
    /// What is due earlier is left out. Inputs may come earlier, in a lead-in.
    Seconds start;
    /// What is due later is left out, and the play is over here. Absent for the whole chart.
    std::optional<Seconds> end;
    /// As the game abbreviates them, with commas between.
    std::string mods;
    bool noFail = false;
    /// Absent for a plain play, which has no ability, currency or upgrades.
    std::optional<Loadout> loadout;

    bool operator==(const Conditions&) const = default;
};

struct Judgement {
    /// An extra, such as a banana or a target, is no part of the combo. Damage is from a hazard.
    enum class Kind : std::uint8_t { Catch, Crit, Extra, Miss, LostExtra, Damage };

    /// When the thing was due, or when the hazard struck.
    Seconds time;
    Kind kind = Kind::Catch;
    LineId line = LineId::None;

    bool operator==(const Judgement&) const = default;
    bool isMishap() const { return kind == Kind::Miss || kind == Kind::Damage; }
};

struct Tally {
    /// Arrows, or fruit and droplets.
    int caught = 0;
    int missed = 0;
    /// The health lost, in a game that counts it in points.
    int damage = 0;
    int combo = 0;
    int maxCombo = 0;
    std::int64_t score = 0;
    /// From 0 to 1.
    double health = 1;
    /// The points in full health; 0 in a game that does not count them.
    int healthPoints = 0;
    /// From 0 to 1, in a game that has it.
    std::optional<double> accuracy;

    bool operator==(const Tally&) const = default;
};

/// What the buttons do from some time on.
struct Controls {
    struct Use {
        std::vector<Button> buttons;
        std::string_view verb;

        bool operator==(const Use&) const = default;
    };

    Seconds since;
    /// Such as the challenge's name; may be empty.
    std::string title;
    std::vector<Use> uses;
};

/// For the results screen.
struct Summary {
    /// A letter or two.
    std::string grade;
    /// Labels and values.
    std::vector<std::pair<std::string, std::string>> figures;
};

class Play {
public:
    enum class Outcome : std::uint8_t { Running, Cleared, Failed };

    virtual ~Play() = default;

    /// Its own snapshot. Like any, it must be destroyed on the thread that edits the original.
    virtual const Chart& chart() const = 0;
    const Conditions& conditions() const { return m_conditions; }
    /// The song's seconds that pass in a real one.
    virtual double rate() const { return 1; }

    Seconds now() const { return m_now; }
    /// Settles all that is due up to and at `time`. Time never goes back.
    void advanceTo(Seconds time) {
        if (time <= m_now) return;
        step(time);
        m_now = time;
    }
    /// Advances to the input's time first. One that comes too late counts as now.
    void handle(const Input& input) {
        advanceTo(input.time);
        setButton(input.button, input.isPressed);
    }

    /// Once it is not running, nothing more is judged.
    Outcome outcome() const { return m_outcome; }
    const Tally& tally() const { return m_tally; }
    /// In the order that they were made.
    std::span<const Judgement> judgements() const { return m_judgements; }
    virtual Summary summary() const = 0;
    /// Those in force at the span's start, then each change up to its end.
    virtual std::vector<Controls> controlsIn(TimeSpan span) const = 0;

    /// No lead-in is longer.
    static constexpr Seconds longestLeadIn{10};

protected:
    explicit Play(Conditions conditions)
        : m_conditions(std::move(conditions)), m_now(m_conditions.start - longestLeadIn) {}
    Play(const Play&) = default;

    /// From `now`, which is still the old time.
    virtual void step(Seconds to) = 0;
    /// At `now`. It may repeat what is already so.
    virtual void setButton(Button button, bool isPressed) = 0;

    Tally m_tally;
    std::vector<Judgement> m_judgements;
    Outcome m_outcome = Outcome::Running;

private:
    Conditions m_conditions;
    Seconds m_now;
};

/// Hands over those of the inputs, which are in time order, that come up to `time`, and advances to
/// it. Returns the rest.
inline std::span<const Input> playUpTo(Play& play, std::span<const Input> inputs, Seconds time) {
    for (; !inputs.empty() && inputs.front().time <= time; inputs = inputs.subspan(1))
        play.handle(inputs.front());
    play.advanceTo(time);
    return inputs;
}

/// Later than any chart ends.
constexpr Seconds endOfPlay{1e9};

} // namespace tactus
