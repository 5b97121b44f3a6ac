#pragma once

#include "audio/samples.h"
#include "editor-core/runtime/play.h"

#include <set>

namespace tactus::arrows::courses {

/// What has happened in a course after `since`, apart from damage, which is a judgement. Empty for a
/// play that is in none.
std::set<audio::BuiltInSample> soundsSince(const Play& play, Seconds since);

} // namespace tactus::arrows::courses
