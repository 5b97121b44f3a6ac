#include "editor-core/arrows/challenges.h"

#include "editor-core/arrows/challenges/rows.h"
#include "editor-core/arrows/courses/limits.h"
#include "editor-core/arrows/courses/world.h"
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

std::span<const Challenge> courseChallenges() {
    static const std::vector<Challenge> all = [] {
        std::vector<Challenge> rows;
        for (const courses::Game& game : courses::games()) {
            rows.push_back({.name = std::string(game.name),
                            .label = std::string(game.label),
                            .length = courses::shortest,
                            .certainty = Challenge::Certainty::Exact,
                            .course = &game});
        }
        return rows;
    }();
    return all;
}

const Challenge* findChallenge(std::string_view name) {
    for (const std::span<const Challenge> known : {challenges(), courseChallenges()}) {
        const auto found = std::ranges::find_if(
            known, [&](const Challenge& challenge) { return equalsIgnoringCase(challenge.name, name); });
        if (found != known.end()) return &*found;
    }
    return nullptr;
}

} // namespace tactus::arrows
