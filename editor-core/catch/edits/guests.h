#pragma once

#include "editor-core/catch/edits/drafts.h"
#include "editor-core/editing/merge.h"

// Objects that come from another map.
namespace tactus::osu {

/// A new object for `host` at that map time. A stream keeps its course, and its beats times `stretch`.
Draft guestDraft(const Map& host, const Map& guest, LineId object, double time, double stretch = 1);

/// It also replaces what the incoming objects would run into.
Result<Merge> mergeOfMaps(const Map& host, const Map& guest, TimeSpan span);
/// With the guest's samples, volume and kiai over the span. The new objects are selected.
Edit takeFromGuest(const Map& host, const Map& guest, const Merge& merge);

} // namespace tactus::osu
