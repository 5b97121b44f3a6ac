#include "editor-core/document/patch_builder.h"

#include <limits>

namespace tactus {

void PatchBuilder::remove(LineId id) {
    m_removed.push_back(m_document.line(id));
}

void PatchBuilder::replace(LineId id, std::string_view text) {
    const Line& line = m_document.line(id);
    if (line.text() == text) return;
    remove(id);
    m_placed.push_back(draft(id, line.place, text));
}

LineId PatchBuilder::insertAfter(Place anchor, std::string_view text) {
    const LineId id = std::exchange(m_nextId, LineId(std::uint32_t(m_nextId) + 1));
    m_arrivals.push_back(draft(id, anchor, text));
    return id;
}

void PatchBuilder::moveAfter(Place anchor, LineId id, std::string_view text) {
    remove(id);
    m_arrivals.push_back(draft(id, anchor, text));
}

PatchBuilder::Draft PatchBuilder::draft(LineId id, Place place, std::string_view text) {
    const std::size_t offset = m_bytes.size();
    m_bytes += text;
    std::replace_if(
        m_bytes.begin() + offset, m_bytes.end(), [](char c) { return c == '\n' || c == '\r'; }, ' ');
    m_bytes += m_document.contains(id) ? m_document.line(id).ending() : m_document.lineEnding();
    return {id, place, offset, m_bytes.size() - offset};
}

/// Adds an existing line to a run that needs its room, as this patch would otherwise leave it.
void PatchBuilder::pushAlong(const Line& line, std::vector<Draft>& run) {
    const auto edited = std::ranges::lower_bound(m_placed, line.id, {}, &Draft::id);
    if (edited != m_placed.end() && edited->id == line.id) {
        run.push_back(*edited);
        edited->size = 0;
    } else if (!std::ranges::binary_search(m_removed, line.id, {}, &Line::id)) {
        run.push_back(draft(line.id, 0, line.text()));
    }
}

void PatchBuilder::placeArrivals() {
    if (m_arrivals.empty()) return;
    std::ranges::stable_sort(m_arrivals, {}, &Draft::place);
    std::ranges::sort(m_placed, {}, &Draft::id);
    std::ranges::sort(m_removed, {}, &Line::id);

    std::vector<Draft> done;
    std::vector<Draft> run;
    std::vector<Line> pushed;
    for (auto arrival = m_arrivals.begin(); arrival != m_arrivals.end();) {
        const Place low = arrival->place;
        Place stride = 0;
        // Where a gap is used up, the lines after it spread out too. They are part of the patch,
        // so undo puts them back and older patches still fit.
        constexpr Place roomy = Place{1} << 16;
        for (auto next = m_document.order().lowerBound({low + 1}), first = next;; ++next) {
            const Place high =
                next == m_document.order().end() ? std::numeric_limits<Place>::max() : next->place;
            for (; arrival != m_arrivals.end() && arrival->place < high; ++arrival) run.push_back(*arrival);
            stride = std::min((high - low) / (run.size() + 1), Document::spacing);
            if (stride >= (next == first ? 1 : roomy)) break;
            const Line& line = m_document.line(next->id);
            pushAlong(line, run);
            if (!std::ranges::binary_search(m_removed, line.id, {}, &Line::id)) pushed.push_back(line);
        }
        Place place = low;
        for (Draft& line : run) line.place = place += stride;
        done.insert(done.end(), run.begin(), run.end());
        run.clear();
    }
    std::erase_if(m_placed, [](const Draft& line) { return line.size == 0; });
    m_placed.insert(m_placed.end(), done.begin(), done.end());
    m_removed.insert(m_removed.end(), pushed.begin(), pushed.end());
}

Patch PatchBuilder::build() {
    placeArrivals();
    m_bytes.shrink_to_fit();
    const auto bytes = std::make_shared<const std::string>(std::move(m_bytes));
    Patch patch{.removed = std::move(m_removed)};
    patch.inserted.reserve(m_placed.size());
    for (const Draft& line : m_placed)
        patch.inserted.push_back(
            {{bytes, bytes->data() + line.offset}, std::uint32_t(line.size), line.id, line.place});
    return patch;
}

} // namespace tactus
