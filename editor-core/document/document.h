#pragma once

#include "editor-core/document/id_table.h"
#include "editor-core/document/result.h"
#include "editor-core/document/sorted_chunks.h"

#include <ranges>

namespace tactus {

constexpr std::size_t mostChartBytes = std::size_t{64} << 20;
constexpr std::size_t mostLines = 2'000'000;

/// A text file as its lines in order. It knows no format, and writes untouched lines back byte for
/// byte. A copy is a cheap snapshot.
class Document {
public:
    enum class Encoding { Plain, Utf8WithMark, Utf16LittleEndian, Utf16BigEndian };

    struct Slot {
        Place place = 0;
        LineId id = LineId::None;
        bool operator<(const Slot& other) const { return place < other.place; }
    };

    /// All that a document holds besides its lines.
    struct Form {
        Encoding encoding = Encoding::Plain;
        /// The line end that new lines get.
        std::string lineEnding = "\n";
        /// Every line is held with an end; a file that came without the last is saved without it.
        bool lacksLastEnding = false;
        LineId firstUnusedId{1};
    };

    /// How far apart lines start out.
    static constexpr Place spacing = Place{1} << 32;

    static Result<Document> fromBytes(std::string bytes);
    std::string toBytes() const;

    /// With no lines.
    explicit Document(Form form) : m_form(std::move(form)) {}
    Document() = default;

    const Form& form() const { return m_form; }
    Encoding encoding() const { return m_form.encoding; }
    std::string_view lineEnding() const { return m_form.lineEnding; }

    std::size_t size() const { return m_order.size(); }
    bool contains(LineId id) const { return m_lines[id].id != LineId::None; }
    const Line& line(LineId id) const { return m_lines[id]; }
    /// From 1; 0 for a line that is not there.
    std::size_t lineNumber(LineId id) const;

    const SortedChunks<Slot>& order() const { return m_order; }
    /// The lines in file order, or those from `place` on.
    auto lines(Place from = 0) const {
        return std::ranges::subrange(m_order.lowerBound({from}), m_order.end()) |
               std::views::transform([this](const Slot& slot) -> const Line& { return m_lines[slot.id]; });
    }
    /// The place of the last line before `place`; 0, which is before every line, if there is none.
    Place placeBefore(Place place) const;
    Place lastPlace() const { return m_order.empty() ? 0 : m_order.back().place; }
    LineId firstUnusedId() const { return m_form.firstUnusedId; }

    /// Returns the patch that undoes it.
    Patch apply(Patch patch);

private:
    IdTable<Line> m_lines;
    SortedChunks<Slot> m_order;
    Form m_form;
};

} // namespace tactus
