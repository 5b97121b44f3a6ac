#include "editor-core/library/catalogue.h"

#include <algorithm>
#include <sstream>

namespace tactus {
namespace {

bool holdsWord(std::string_view words, std::string_view word) {
    return words.find(word) != std::string_view::npos;
}

std::vector<std::string> wordsOfQuery(std::string_view query) {
    std::istringstream stream(searchable(query));
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        // So that "Artist - Title (Mapper) [Rain]" finds its map.
        constexpr auto marks = "-[]()\",";
        word.erase(word.find_last_not_of(marks) + 1).erase(0, word.find_first_not_of(marks));
        if (!word.empty()) words.push_back(word);
    }
    return words;
}

} // namespace

void Catalogue::add(ListedSet set) {
    std::string key =
        searchable(set.title) + '\1' + set.byline + '\1' + set.folder + '/' + set.charts.front().file;
    m_entries.insert_or_assign(std::move(key), Entry{std::move(set), m_scan});
}

void Catalogue::endScan() {
    std::erase_if(m_entries, [this](const auto& entry) { return entry.second.scan != m_scan; });
}

std::vector<Catalogue::Match> Catalogue::search(std::string_view query) const {
    const std::vector<std::string> words = wordsOfQuery(query);
    std::vector<Match> chief;
    std::vector<Match> others;
    std::vector<std::string_view> left;
    for (const auto& [key, entry] : m_entries) {
        const ListedSet& set = entry.set;
        left.clear();
        for (const std::string& word : words) {
            if (!holdsWord(set.chiefWords, word)) left.emplace_back(word);
        }
        auto& rank = left.empty() ? chief : others;
        const auto hasWhatIsLeft = [&](const ListedChart& chart) {
            return std::ranges::all_of(left,
                                       [&](std::string_view word) { return holdsWord(chart.words, word); });
        };
        // A difficulty of that name is a better answer than a tag, which all of the set have.
        auto chart = std::ranges::find_if(set.charts, hasWhatIsLeft);
        if (chart == set.charts.end() &&
            std::erase_if(left, [&](std::string_view word) { return holdsWord(set.otherWords, word); }) > 0)
            chart = std::ranges::find_if(set.charts, hasWhatIsLeft);
        if (chart != set.charts.end()) rank.push_back({&set, std::size_t(chart - set.charts.begin())});
    }
    chief.insert(chief.end(), others.begin(), others.end());
    return chief;
}

} // namespace tactus
