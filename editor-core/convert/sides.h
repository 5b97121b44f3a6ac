#pragma once

#include "editor-core/arrows/event.h"
#include "editor-core/convert/map_notes.h"

namespace tactus {

/// Gives each note that becomes an arrow the side that says what the note said in its own mode. It is
/// asked in time order.
class SideChooser {
public:
    SideChooser(const osu::Map& map, std::span<const osu::Note> notes);

    struct Choice {
        const osu::Note* note = nullptr;
        arrows::Direction side = arrows::Direction::Up;
    };

    /// Picks one of the notes of a moment. `passed` are those dropped since the last arrow.
    Choice choose(std::span<const osu::Note> chord, std::span<const osu::Note> passed);

private:
    arrows::Direction sideOfColumn(const osu::Note& note) const;
    Choice byColumn(std::span<const osu::Note> chord, std::span<const osu::Note> passed) const;
    arrows::Direction byColour(const osu::Note& note) const;
    arrows::Direction byAim(const osu::Note& note) const;
    arrows::Direction byCatcher(const osu::Note& note, std::span<const osu::Note> passed) const;

    osu::Mode m_mode;
    int m_keys;
    /// A catcher's move of at least so many px.
    double m_jump;
    osu::Note m_last{.time = -osu::endOfTime, .x = osu::fieldWidth / 2, .y = 192};
    arrows::Direction m_lastSide = arrows::Direction::Up;
    /// For each side, how many arrows there had been when it was last used.
    std::array<std::size_t, 8> m_usedAt{};
    std::size_t m_count = 0;
};

} // namespace tactus
