#include "editor-core/arrows/courses/course_checks.h"

#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/courses/course.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/arrows/courses/placing.h"
#include "editor-core/arrows/fixes.h"
#include "editor-core/arrows/patterns/blocks.h"
#include "editor-core/document/text.h"

namespace tactus::arrows::courses {
namespace {

void checkCourseLine(const Level& level, LineId id, std::vector<Problem>& problems) {
    const Event& event = level.event(id);
    const Seconds start = level.timeOf(event.beat);
    const auto warn = [&](std::string_view rule, std::string message) {
        problems.push_back({id, start, Severity::Warning, rule, std::move(message)});
    };
    warn("tactus-only",
         fmt::format("{} is a challenge of Tactus's own: the game does not know it, and skips it",
                     event.challenge->name));
    const Seconds written = level.timeOf(beatsOf(event));
    const Seconds length = level.durationOf(event);
    if (std::abs((written - length).value) > instant.value)
        warn("course-length", fmt::format("Its {} would last {} s, and a course lasts from {} to {} s: it is "
                                          "played for {} s",
                                          counted(beatsOf(event), "beat"), numberText(written.value, 2),
                                          shortest.value, longest.value, length.value));
    if (event.beat < 0) return;
    const std::optional<PlacedCourse> placed = courseIn(level, {start, start + instant * 3});
    if (!placed || placed->line != id)
        warn("overlapping-courses",
             fmt::format("The next course starts less than {} s later, so this one is not played",
                         shortest.value));
    else if (placed->spec.length < length)
        warn("overlapping-courses",
             fmt::format("The next course cuts it short, to {}",
                         numberText(placed->spec.length / level.beatLength(), 2) + " beats"));
}

void checkCovered(const Level& level, LineId id, std::vector<Problem>& problems) {
    const Event& event = level.event(id);
    std::optional<PlacedCourse> course = courseOver(level, event);
    if (!course) return;
    const bool isBlock = event.kind == EventKind::Pattern;
    if (isBlock && std::ranges::none_of(arrowsOf(level, event), [&](const Event& arrow) {
            return courseOver(level, arrow).has_value();
        }))
        return;
    const bool isWhollyInside = course->span.contains(level.timeOf(event.beat)) &&
                                course->span.contains(level.timeOf(event.beat) + level.durationOf(event));
    problems.push_back({id, level.timeOf(event.beat), Severity::Warning, "inside-course",
                        fmt::format("{} not played: {} (line {}) has the stage from beat {} to {}",
                                    isBlock ? "Arrows of this block are" : "It is", course->spec.game->name,
                                    level.document().lineNumber(course->line),
                                    numberText(level.tempo().beatAt(course->span.start).value, 3),
                                    numberText(level.tempo().beatAt(course->span.end).value, 3)),
                        !isBlock || isWhollyInside ? fixes::removeCovered(level, id) : nullptr});
}

void proveCourses(const Level& level, std::vector<Problem>& problems) {
    Seconds left{3600};
    for (const PlacedCourse& placed : coursesIn(level, {{}, endOfPlay})) {
        left = left - placed.spec.length;
        if (left < Seconds{}) {
            problems.push_back({placed.line, placed.span.start, Severity::Warning, "unproven",
                                "There is over an hour of courses: from here on, none is proven clearable"});
            return;
        }
        if (!courseFor(placed.spec)->isProven())
            problems.push_back({placed.line, placed.span.start, Severity::Error, "unclearable-course",
                                "No way through it unhurt was found: give it another seed or length"});
    }
}

} // namespace

void checkCourses(const Level& level, std::vector<Problem>& problems) {
    if (level.courses().empty()) return;
    for (const TimedLine& line : level.events()) {
        const Event& event = level.event(line.id);
        if (event.isCourse())
            checkCourseLine(level, line.id, problems);
        else if (!event.hasUnknownName())
            checkCovered(level, line.id, problems);
    }
    proveCourses(level, problems);
}

} // namespace tactus::arrows::courses
