#pragma once

#include "editor-core/catch/map.h"
#include "editor-core/document/folder.h"

#include <set>

// Which files of a set are asked for, and by what.
namespace tactus::osu {

struct Storyboard {
    std::set<std::string> files;
    /// False if it names far more than a real one would, and the rest was passed over.
    bool isWhole = true;
    std::size_t namesRead = 0;

    /// Takes the files that a line of [Events] names: one, or each frame of an animation.
    void add(std::string_view event);
};

/// Of an .osb file.
const Result<Storyboard>& storyboardIn(const Folder& folder, const Folder::File& file);

/// Whether the game takes a file of that name from a map's folder in place of its skin's.
bool isSkinElement(const std::string& name);
/// Such as "soft-sliderslide2.wav", which any stream may play.
bool isStreamSample(const std::string& name);

/// The first of those names that is there; null if none is.
const Folder::File* firstFound(const Folder& folder, const std::vector<std::string>& names);
/// A storyboard may leave out a picture's ending.
const Folder::File* findEventFile(const Folder& folder, const std::string& name);

} // namespace tactus::osu
