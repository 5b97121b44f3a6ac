#pragma once

#include "editor-core/arrows/courses/driver.h"
#include "widgets/look/canvas.h"

namespace tactus::arrows::courses {

/// How much of the stage it has taken, from 0 to 1: it opens from the middle, and closes again.
double openingOf(const Sight& sight);

/// The world with its title, meter and verdict, over as much of the canvas as it has taken.
void paintCourse(Canvas& canvas, const Sight& sight);

} // namespace tactus::arrows::courses
