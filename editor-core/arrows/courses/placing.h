#pragma once

#include "editor-core/arrows/courses/world.h"
#include "editor-core/arrows/level.h"

// Where a level's courses are played. Each has the stage to itself until its end or the next one's start.
namespace tactus::arrows::courses {

struct PlacedCourse {
    LineId line = LineId::None;
    TimeSpan span;
    Spec spec;

    /// When the world has taken so many steps.
    Seconds timeOf(double tick) const { return span.start + Seconds{tick * tickLength}; }
    /// The steps that it has taken by then.
    int ticksBy(Seconds time) const;
};

/// The first that reaches into the span; one that only touches it does not. A course that the next
/// leaves less than `shortest` is not played.
std::optional<PlacedCourse> courseIn(const Level& level, TimeSpan span);

/// The same for each, in time order.
std::vector<PlacedCourse> coursesIn(const Level& level, TimeSpan span);

/// An arrow or another challenge that a course would cover any part of is not played. This is that course.
std::optional<PlacedCourse> courseOver(const Level& level, const Event& event);

/// A level of nothing but ever harder rounds of one game, for longer than anyone can play.
std::unique_ptr<Level> endlessLevel(const Game& game, std::uint64_t seed);

} // namespace tactus::arrows::courses
