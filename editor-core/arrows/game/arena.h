#pragma once

#include "editor-core/arrows/challenges/layout.h"
#include "editor-core/arrows/game/body.h"
#include "editor-core/arrows/game/scene.h"
#include "editor-core/runtime/play.h"

namespace tactus::arrows {

/// The challenges' side of a play: the player's body, the hazards and the shots, one bout at a time.
class Arena {
public:
    /// A hazard has struck the player, or a shot a target.
    struct Contact {
        Effect effect;
        LineId line = LineId::None;
    };

    /// The level must outlive it.
    Arena(const Level& level, Seconds start);

    /// Of the next change of controls or test for contact.
    Seconds nextTime() const;
    /// Does what is due at `nextTime`.
    std::vector<Contact> advance(bool isImmune);
    void setButton(Button button, bool isPressed, Direction facing, Seconds time);

    Body& body() { return m_body; }

    void addTo(Scene& scene) const;

private:
    struct Shot {
        Seconds fired;
        Point from;
        Direction direction;

        Point placeAt(Seconds time) const {
            return from + heading(direction) * (rules::shotSpeed * (time - fired).value);
        }
    };

    Seconds nextChange() const;
    Seconds nextTick() const;
    void enterBout();
    std::vector<Contact> tick(Seconds time, bool isImmune);

    const Level* m_level;
    Seconds m_start;
    /// The one that runs, or else the next.
    std::optional<Bout> m_bout;
    /// How many of its stretches have begun.
    std::size_t m_begun = 0;
    /// Those that are not yet gone, in the order that they appear.
    std::vector<Hazard> m_hazards;
    /// Ticks count from the start of the song, so they fall alike in every play.
    std::int64_t m_tick = 0;

    Body m_body;
    std::vector<Shot> m_shots;
    Seconds m_reloaded{-endOfPlay.value};
};

} // namespace tactus::arrows
