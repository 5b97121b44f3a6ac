#include "editor-core/document/time_index.h"

#include <limits>
#include <numeric>

namespace tactus {
namespace {

constexpr Place afterEquals = std::numeric_limits<Place>::max();

/// Finds the last line before a key that is not being rewritten. Asked in rising order, it passes
/// over each rewritten line once.
class FixedNeighbour {
public:
    FixedNeighbour(const TimeIndex& index, const std::vector<bool>& rewritten)
        : m_index(index), m_rewritten(rewritten), m_searchedTo(index.begin()) {}

    /// Its place, or 0 if there is none.
    Place before(const TimedLine& key) {
        if (m_searchedTo == m_index.end() || !(*m_searchedTo < key)) return m_found;
        const auto next = std::next(m_searchedTo);
        const auto end = next == m_index.end() || !(*next < key) ? next : m_index.lowerBound(key);
        for (auto line = end; line != m_searchedTo;) {
            if (m_rewritten[std::size_t((--line)->id)]) continue;
            m_found = line->place;
            break;
        }
        m_searchedTo = end;
        return m_found;
    }

private:
    const TimeIndex& m_index;
    const std::vector<bool>& m_rewritten;
    TimeIndex::Iterator m_searchedTo;
    Place m_found = 0;
};

template <class Key>
std::vector<std::size_t> orderBy(const std::vector<TimedText>& lines, Key key) {
    std::vector<std::size_t> order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    const auto isBefore = [&](std::size_t a, std::size_t b) { return key(lines[a]) < key(lines[b]); };
    if (!std::ranges::is_sorted(order, isBefore)) std::ranges::stable_sort(order, isBefore);
    return order;
}

TimedLine newKey(const TimedText& line) {
    return {line.time, line.was.id == LineId::None ? afterEquals : line.was.place};
}

} // namespace

std::ranges::subrange<TimeIndex::Iterator> between(const TimeIndex& index, double from, double to) {
    const auto first = index.lowerBound({from, 0});
    return {first, from <= to ? index.lowerBound({to, afterEquals}) : first};
}

std::vector<LineId> writeInTimeOrder(PatchBuilder& patch, const TimeIndex& index,
                                     const std::vector<TimedText>& lines, Place firstAnchor) {
    std::vector<bool> rewritten(std::size_t(patch.document().firstUnusedId()));
    for (const TimedText& line : lines) rewritten[std::size_t(line.was.id)] = true;
    if (!index.empty()) firstAnchor = patch.document().placeBefore(index.front().place);

    std::vector<Place> oldNeighbours(lines.size());
    FixedNeighbour oldNeighbour(index, rewritten);
    for (const std::size_t i : orderBy(lines, [](const TimedText& line) { return line.was; })) {
        if (lines[i].was.id != LineId::None) oldNeighbours[i] = oldNeighbour.before(lines[i].was);
    }

    std::vector<LineId> ids(lines.size());
    FixedNeighbour newNeighbour(index, rewritten);
    FixedNeighbour lastEqual(index, rewritten);
    const TimedLine* lastStayed = nullptr;
    Place lastStayedNeighbour = 0;
    for (const std::size_t i : orderBy(lines, newKey)) {
        const auto& [was, time, text] = lines[i];
        ids[i] = was.id;
        if (was.id != LineId::None && newNeighbour.before(newKey(lines[i])) == oldNeighbours[i] &&
            (lastStayed == nullptr || *lastStayed < was)) {
            patch.replace(was.id, text);
            lastStayed = &was;
            lastStayedNeighbour = oldNeighbours[i];
            continue;
        }
        const Place neighbour = lastEqual.before({time, afterEquals});
        Place anchor = neighbour == 0 ? firstAnchor : neighbour;
        if (lastStayed != nullptr && lastStayedNeighbour == neighbour) anchor = lastStayed->place;
        if (was.id == LineId::None)
            ids[i] = patch.insertAfter(anchor, text);
        else
            patch.moveAfter(anchor, was.id, text);
    }
    return ids;
}

} // namespace tactus
