#pragma once

#include "editor-core/document/line.h"

#include <array>

namespace tactus {

/// A value for each line id. Copies share their pages until one is written, so a snapshot is cheap.
/// A copy may be read on any thread, but is made and destroyed on the thread that writes.
template <class T>
class IdTable {
public:
    /// A default value for an id that was never set.
    const T& operator[](LineId id) const {
        static const T unset{};
        const std::size_t page = std::size_t(id) / pageSize;
        return page < m_pages.size() && m_pages[page] ? (*m_pages[page])[std::size_t(id) % pageSize] : unset;
    }

    void set(LineId id, T value) {
        const std::size_t index = std::size_t(id) / pageSize;
        if (index >= m_pages.size()) m_pages.resize(index + 1);
        std::shared_ptr<Page>& page = m_pages[index];
        if (!page) page = std::make_shared<Page>();
        if (page.use_count() > 1) page = std::make_shared<Page>(*page);
        (*page)[std::size_t(id) % pageSize] = std::move(value);
    }

private:
    static constexpr std::size_t pageSize = 256;
    using Page = std::array<T, pageSize>;

    std::vector<std::shared_ptr<Page>> m_pages;
};

} // namespace tactus
