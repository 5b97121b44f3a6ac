#pragma once

#include "editor-core/catch/map.h"

// Copies what a set shares from one difficulty to another.
namespace tactus::osu {

enum class CopiedPart { Hitsounds, Timing, Metadata };

struct CopyOptions {
    CopiedPart part = CopiedPart::Hitsounds;
    // Of hitsounds.
    /// A hit that the source has no hit for loses its own sounds.
    bool clearsOthers = true;
    // Of timing.
    /// What stands under a red point that moves a little, or gets another tempo, keeps its beat.
    bool keepsBeats = true;
    bool kiai = false;
    // Of metadata.
    bool colours = false;
    bool background = false;
    bool previewTime = true;
    bool bookmarks = false;
};

struct Copy {
    Edit edit;
    /// What the edit does, and what it cannot, for the user to read first.
    std::string summary;
};

Copy copyInto(const Map& target, const Map& source, const CopyOptions& options);

// Its parts.
/// The source may be of any mode, and may stack several objects on one moment.
Copy copyHitsounds(const Map& target, const Map& source, bool clearsOthers);
/// "2 points added, 1 changed"; empty if the edit leaves the timing points alone.
std::string pointChangesOf(const Map& before, const Map& after, const Patch& patch);

} // namespace tactus::osu
