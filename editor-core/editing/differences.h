#pragma once

#include "editor-core/document/chart.h"

#include <array>

// What tells one chart from another, of any game.
namespace tactus {

/// An event, reduced to what can be compared between files.
struct Likeness {
    LineId id = LineId::None;
    TimeSpan span;
    /// Along the timeline's other axis, in the game's unit.
    double across = 0;
    /// Events of two kinds are never taken for one.
    int kind = 0;
    /// Each is equal where that trait of two events is.
    std::array<std::uint64_t, 3> traits{};
};

struct Likenesses {
    std::vector<Likeness> events;
    std::array<std::string_view, 3> traitNames;
};

struct Difference {
    enum class Kind { Added, Removed, Moved, Changed };

    Kind kind = Kind::Added;
    /// In this chart and in the other. Of an event that only one has, both are that event.
    Likeness now;
    Likeness was;

    Seconds time() const { return now.span.start; }
};

struct Differences {
    /// Of two events that only look alike, further apart than this, one was removed and one added.
    static constexpr Seconds furthestMove{1};

    /// In time order.
    std::vector<Difference> events;
    /// Where the moved ones were, in time order.
    std::vector<Likeness> origins;
    std::array<std::size_t, 4> counts{};
    std::array<std::string_view, 3> traitNames;

    std::size_t countOf(Difference::Kind kind) const { return counts[std::size_t(kind)]; }
    /// "Moved 125 ms later; other sounds"
    std::string describe(const Difference& difference) const;
};

/// By times in the song, so the two may have different grids. With `sharesLines` they are two states of
/// one document, whose ids say which event is which.
Differences differencesOf(const Likenesses& own, const Likenesses& other, bool sharesLines = false);

/// The labels of the settings that differ, and of the timing and bookmarks if they do.
std::vector<std::string> differingSettings(const Chart& own, const Chart& other);

} // namespace tactus
