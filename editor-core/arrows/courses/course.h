#pragma once

#include "editor-core/arrows/courses/world.h"

namespace tactus::arrows::courses {

/// A generated world, and how a perfect player gets through it.
class Course {
public:
    /// Draws again until the route clears it, a few times at most.
    explicit Course(const Spec& spec);

    /// The route reaches the goal unhurt.
    bool isProven() const { return m_isProven; }
    /// The draws that it took.
    int attempts() const { return m_attempts; }
    Keys keysAt(int tick) const { return tick < std::ssize(m_route) ? m_route[tick] : Keys(0); }
    /// After so many ticks of the route. Its cost does not grow with them.
    std::unique_ptr<World> worldAt(int tick) const;

private:
    Route m_route;
    /// At even intervals along the route.
    std::vector<std::unique_ptr<const World>> m_stills;
    bool m_isProven = false;
    int m_attempts = 0;
};

/// The latest are remembered. Any thread may ask.
std::shared_ptr<const Course> courseFor(const Spec& spec);

} // namespace tactus::arrows::courses
