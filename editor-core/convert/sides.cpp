#include "editor-core/convert/sides.h"

#include "editor-core/catch/edits/style.h"

namespace tactus {

using arrows::Direction;

namespace {

/// In a map that is all jumps, the smallest third of them count as steps, so that all four sides are used.
double leastJumpOf(const osu::Map& map, std::span<const osu::Note> notes) {
    std::vector<double> moves{0};
    for (std::size_t i = 1; i < notes.size(); ++i) moves.push_back(std::abs(notes[i].x - notes[i - 1].x));
    const auto third = moves.begin() + std::ssize(moves) / 3;
    std::ranges::nth_element(moves, third);
    constexpr double alwaysJump = 120;
    return std::max<double>(map.playfield().catchWidth / 2, std::min(*third, alwaysJump));
}

} // namespace

SideChooser::SideChooser(const osu::Map& map, std::span<const osu::Note> notes)
    : m_mode(map.header().mode), m_keys(int(std::lround(map.header().difficulty.circleSize))),
      m_jump(leastJumpOf(map, notes)) {}

SideChooser::Choice SideChooser::choose(std::span<const osu::Note> chord, std::span<const osu::Note> passed) {
    Choice choice{&*std::ranges::min_element(chord, {}, &osu::Note::part)};
    switch (m_mode) {
    case osu::Mode::Mania: choice = byColumn(chord, passed); break;
    case osu::Mode::Taiko: choice.side = byColour(*choice.note); break;
    case osu::Mode::Standard: choice.side = byAim(*choice.note); break;
    case osu::Mode::Catch: choice.side = byCatcher(*choice.note, passed); break;
    }
    m_last = *choice.note;
    m_lastSide = choice.side;
    m_usedAt[std::size_t(choice.side)] = ++m_count;
    return choice;
}

Direction SideChooser::sideOfColumn(const osu::Note& note) const {
    using enum Direction;
    if (m_keys == 1) return m_lastSide == Left ? Right : Left;
    const int column = std::clamp(int(std::floor(double(note.x) * m_keys / osu::fieldWidth)), 0, m_keys - 1);
    if (m_keys == 2) return column == 0 ? Left : Right;
    // As on a dance pad.
    const int fromEdge = std::min(column, m_keys - 1 - column);
    const bool isOuter = 4 * fromEdge + 2 < m_keys;
    if (2 * column + 1 < m_keys) return isOuter ? Left : Down;
    return isOuter ? Right : Up;
}

SideChooser::Choice SideChooser::byColumn(std::span<const osu::Note> chord,
                                          std::span<const osu::Note> passed) const {
    const auto freshest = [&](std::span<const osu::Note> notes) {
        return &*std::ranges::min_element(
            notes, {}, [&](const osu::Note& note) { return m_usedAt[std::size_t(sideOfColumn(note))]; });
    };
    const osu::Note* const note = freshest(chord);
    // Every other note of a trill is in one column, and would be no trill.
    const bool losesTrill = sideOfColumn(*note) == m_lastSide && !passed.empty();
    return {note, sideOfColumn(losesTrill ? *freshest(passed) : *note)};
}

Direction SideChooser::byColour(const osu::Note& note) const {
    using enum Direction;
    const bool isRim = (note.additions & (int(osu::Addition::Whistle) | int(osu::Addition::Clap))) != 0;
    const Direction first = isRim ? Up : Left;
    const Direction second = isRim ? Down : Right;
    // A quick run of one colour stays on its side; otherwise the hands take turns.
    constexpr double quick = 240;
    if (note.time - m_last.time < quick && (m_lastSide == first || m_lastSide == second)) return m_lastSide;
    return m_usedAt[std::size_t(first)] <= m_usedAt[std::size_t(second)] ? first : second;
}

Direction SideChooser::byAim(const osu::Note& note) const {
    using enum Direction;
    constexpr double stacked = 16;
    const double across = note.x - m_last.x;
    const double down = note.y - m_last.y;
    if (std::hypot(across, down) < stacked) return m_lastSide;
    // The field is a third wider than it is high, and so are the jumps in it.
    if (std::abs(across) * 0.75 >= std::abs(down)) return across < 0 ? Left : Right;
    return down < 0 ? Up : Down;
}

Direction SideChooser::byCatcher(const osu::Note& note, std::span<const osu::Note> passed) const {
    using enum Direction;
    constexpr double still = 8;
    const double move = note.x - m_last.x;
    if (std::abs(move) >= m_jump) return move < 0 ? Left : Right;
    if (std::abs(move) > still) return move < 0 ? Down : Up;
    // Back where it was, after a wiggle that was too quick to keep.
    const bool wiggled = std::ranges::any_of(
        passed, [&](const osu::Note& other) { return std::abs(other.x - note.x) > still; });
    return wiggled ? arrows::turned(m_lastSide, 4) : m_lastSide;
}

} // namespace tactus
