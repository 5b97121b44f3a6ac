#pragma once

#include "editor-core/document/sorted_chunks.h"

namespace tactus::osu {

/// What leaves and enters a sorted set, gathered so that the set is updated once.
template <class T>
struct Turnover {
    std::vector<T> removed;
    std::vector<T> inserted;

    bool empty() const { return removed.empty() && inserted.empty(); }
    void applyTo(SortedChunks<T>& set) {
        set.update(std::exchange(removed, {}), std::exchange(inserted, {}));
    }
};

} // namespace tactus::osu
