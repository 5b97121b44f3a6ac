#pragma once

#include "editor-core/arrows/event.h"

// What a course's line may ask for.
namespace tactus::arrows::courses {

constexpr int usualBeats = 32;
constexpr int mostCourseBeats = 1024;
constexpr int usualDifficulty = 2;
constexpr int hardest = 5;
constexpr int mostSeed = 999'999'999;

/// Whatever its beats and the tempo.
constexpr Seconds shortest{4};
constexpr Seconds longest{300};

constexpr int beatsOf(const Event& course) {
    return course.length > 0 ? course.length : usualBeats;
}

constexpr int difficultyOf(const Event& course) {
    return course.difficulty > 0 ? course.difficulty : usualDifficulty;
}

} // namespace tactus::arrows::courses
