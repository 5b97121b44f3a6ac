#pragma once

#include "editor-core/arrows/game/rush.h"
#include "editor-core/runtime/draws.h"

// The simulated player inside a level. It is a model, fitted to nobody: docs/runs.md has its formulas.
namespace tactus::runs {

/// A level as a perfect player plays it, and how hard each of its moves is. Making one is costly, and
/// many threads may then play from it at once.
class Script {
public:
    /// `boss` is the mechanic of every play to come.
    Script(std::shared_ptr<const arrows::Level> level, const std::string& boss);

    /// Plays the whole level by inputs alone, with a skill from 0 to 1. They are added to `made`.
    arrows::Rush play(const Conditions& conditions, double skill, Draws& draws,
                      std::vector<Input>* made = nullptr) const;

private:
    /// The inputs of one moment.
    struct Gesture {
        enum class Kind : std::uint8_t { Turn, Dodge, Release, Route };

        Seconds time;
        std::vector<Input> inputs;
        Kind kind = Kind::Release;
        /// Since the catch before a turn, or the press before a dodge.
        Seconds room;
        /// Of a turn: when its arrow appears, and what density and the turn's size multiply errors by.
        Seconds seen;
        double strain = 1;
        /// Of a route that no slip could be made good on: how far along it this is, from 0 to 1. Its
        /// strain is from the course's difficulty.
        double share = 0;
    };

    void markRoutes();

    std::shared_ptr<const arrows::Level> m_level;
    std::vector<Gesture> m_gestures;
};

} // namespace tactus::runs
