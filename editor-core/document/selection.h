#pragma once

#include "editor-core/document/line.h"

#include <algorithm>

namespace tactus {

/// An immutable set of lines. Copies share it, so each undo step can keep one.
class Selection {
public:
    using Iterator = std::vector<LineId>::const_iterator;

    Selection() = default;
    Selection(std::initializer_list<LineId> ids) : Selection(std::vector(ids)) {}
    explicit Selection(std::vector<LineId> ids);

    bool operator==(const Selection& other) const { return m_ids == other.m_ids || ids() == other.ids(); }

    Iterator begin() const { return ids().begin(); }
    Iterator end() const { return ids().end(); }
    bool empty() const { return ids().empty(); }
    std::size_t size() const { return ids().size(); }
    bool contains(LineId id) const { return m_ids && std::ranges::binary_search(*m_ids, id); }

    Selection united(const Selection& other) const;
    /// Without the lines that `other` has too, and with those that only `other` has.
    Selection toggled(const Selection& other) const;

private:
    const std::vector<LineId>& ids() const {
        static const std::vector<LineId> none;
        return m_ids ? *m_ids : none;
    }

    std::shared_ptr<const std::vector<LineId>> m_ids;
};

} // namespace tactus
