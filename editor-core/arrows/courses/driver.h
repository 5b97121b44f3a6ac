#pragma once

#include "editor-core/arrows/courses/course.h"
#include "editor-core/arrows/courses/placing.h"

// A level's courses as part of a play.
namespace tactus::arrows::courses {

/// A course as it is shown at one moment.
struct Sight {
    std::shared_ptr<const World> world;
    /// Since it began.
    Seconds time;
    /// Another ends as it begins, or begins as it ends, so the arrows' stage is not seen between.
    bool followsCourse = false;
    bool leadsToCourse = false;
};

/// Steps each course in its turn. In a play from the middle of one, the perfect player has it up to
/// the start, and nothing harms for a moment after.
class Driver {
public:
    /// What one tick adds to the play.
    struct Report {
        LineId line = LineId::None;
        Ledger gained;
        int penalty = 0;
        bool isCleared = false;
    };

    /// The level must outlive it.
    Driver(const Level& level, Seconds start);

    Seconds nextTime() const { return m_nextTime; }
    /// Does what is due at `nextTime`.
    Report advance();
    void setButton(Button button, bool isPressed);

    /// Of the last that has begun.
    Seconds end() const { return m_end; }
    /// Of all courses so far.
    const Ledger& total() const { return m_total; }
    int begun() const { return m_begun; }
    int cleared() const;
    std::optional<Sight> sightAt(Seconds time) const;

private:
    void awaitCourseAfter(Seconds time);
    Report step();

    const Level* m_level;
    Seconds m_start;
    Seconds m_nextTime;
    Seconds m_end;
    /// The one that runs, or else the next.
    std::optional<PlacedCourse> m_placed;
    std::shared_ptr<const Course> m_course;
    /// Null between courses. Sights and copies of the play share it, so it is copied before a step.
    std::shared_ptr<World> m_world;
    Keys m_held = 0;
    /// Since the last tick, so that the briefest tap counts.
    Keys m_tapped = 0;
    Ledger m_total;
    int m_begun = 0;
    int m_cleared = 0;
};

/// Puts the perfect player's keys for the courses in `span` in place of the other inputs there.
std::vector<Input> withRoutes(const Level& level, TimeSpan span, std::vector<Input> inputs);

/// Lays the courses' controls over the others, which are as `Play::controlsIn` gives them.
std::vector<Controls> withCourseControls(const Level& level, TimeSpan span, std::vector<Controls> all,
                                         Controls usual);

} // namespace tactus::arrows::courses
