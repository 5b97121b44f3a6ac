#include "editor-core/document/selection.h"

namespace tactus {

Selection::Selection(std::vector<LineId> ids) {
    if (!std::ranges::is_sorted(ids)) std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    m_ids = std::make_shared<const std::vector<LineId>>(std::move(ids));
}

Selection Selection::united(const Selection& other) const {
    std::vector<LineId> result;
    std::ranges::set_union(ids(), other.ids(), std::back_inserter(result));
    return Selection(std::move(result));
}

Selection Selection::toggled(const Selection& other) const {
    std::vector<LineId> result;
    std::ranges::set_symmetric_difference(ids(), other.ids(), std::back_inserter(result));
    return Selection(std::move(result));
}

} // namespace tactus
