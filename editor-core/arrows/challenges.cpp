#include "editor-core/arrows/challenges.h"

#include "editor-core/arrows/challenges/rows.h"
#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/text.h"

namespace tactus::arrows {

std::span<const Challenge> challenges() {
    static const std::vector<Challenge> builtIn = [] {
        std::vector<Challenge> rows;
        const std::vector<std::string> troubles =
            readRows("challenges.toml", builtInTable("challenges.toml"), rows);
        if (!troubles.empty()) throw std::logic_error(troubles.front());
        return rows;
    }();
    return builtIn;
}

const Challenge* findChallenge(std::string_view name) {
    const std::span<const Challenge> known = challenges();
    const auto found = std::ranges::find_if(
        known, [&](const Challenge& challenge) { return equalsIgnoringCase(challenge.name, name); });
    return found == known.end() ? nullptr : &*found;
}

} // namespace tactus::arrows
