#pragma once

#include "editor-core/library/listing.h"

#include <map>

namespace tactus {

/// The sets that scans have found, by title. A new scan renews them as it goes, so the list never empties.
class Catalogue {
public:
    struct Match {
        /// Good until the catalogue next changes.
        const ListedSet* set = nullptr;
        /// The first that has all the words.
        std::size_t chart = 0;
    };

    void beginScan() { ++m_scan; }
    void add(ListedSet set);
    /// Drops the sets that this scan has not found.
    void endScan();

    std::size_t size() const { return m_entries.size(); }
    /// The sets with a chart that has every word. Those with all in title, artist or mapper come first.
    std::vector<Match> search(std::string_view query) const;

private:
    struct Entry {
        ListedSet set;
        int scan = 0;
    };

    std::map<std::string, Entry> m_entries;
    int m_scan = 0;
};

} // namespace tactus
