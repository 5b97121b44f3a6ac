#include "editor-core/arrows/challenges/bosses.h"

#include "editor-core/arrows/challenges/rows.h"
#include "editor-core/arrows/table_entry.h"
#include "editor-core/document/text.h"
#include "editor-core/runtime/draws.h"

namespace tactus::arrows {
namespace {

/// No file can have it.
constexpr std::string_view bossMemberName = "/boss";

} // namespace

std::span<const Challenge> bosses() {
    static const std::vector<Challenge> builtIn = [] {
        std::vector<Challenge> rows;
        const std::vector<std::string> troubles = readRows("bosses.toml", builtInTable("bosses.toml"), rows);
        if (!troubles.empty()) throw std::logic_error(troubles.front());
        return rows;
    }();
    return builtIn;
}

const Challenge* findBoss(std::string_view name) {
    const std::span<const Challenge> known = bosses();
    const auto found = std::ranges::find_if(
        known, [&](const Challenge& boss) { return equalsIgnoringCase(boss.name, name); });
    return found == known.end() ? nullptr : &*found;
}

bool addsTo(const Challenge& boss, const Challenge& row) {
    return boss.steering.canJump() ? row.steering.canJump() : row.steering.lanes > 0;
}

bool showsIn(const Challenge& boss, const Level& level) {
    return std::ranges::any_of(level.blocks(), [&](const TimedLine& line) {
        const Challenge* row = level.challengeOf(level.event(line.id));
        return row != nullptr && addsTo(boss, *row);
    });
}

std::shared_ptr<const Level> withBoss(std::shared_ptr<const Level> level, const std::string& boss) {
    if (boss.empty()) return level;
    Circumstances circumstances = level->circumstances();
    Companions files = circumstances.companions ? *circumstances.companions : Companions{};
    const auto known = std::ranges::find(files, bossMemberName, &Member::name);
    if (known != files.end() && known->bytes == boss) return level;
    files.insert(files.begin(), {std::string(bossMemberName), boss});
    circumstances.companions = std::make_shared<const Companions>(std::move(files));
    auto staged = std::make_shared<Level>(*level);
    staged->setCircumstances(std::move(circumstances));
    return staged;
}

std::string addBossAmong(const Companions& files, std::vector<Challenge>& rows) {
    const auto file = std::ranges::find(files, bossMemberName, &Member::name);
    const Challenge* boss = file != files.end() ? findBoss(file->bytes) : nullptr;
    if (boss == nullptr) return {};
    for (Challenge& row : rows) {
        if (!addsTo(*boss, row)) continue;
        if (boss->steering.mode == Steering::Mode::Shoot) row.steering = boss->steering;
        if (boss->closesFor > Seconds{}) {
            row.closesEvery = boss->closesEvery;
            row.closesFor = boss->closesFor;
        }
        row.parts.insert(row.parts.end(), boss->parts.begin(), boss->parts.end());
    }
    return boss->name;
}

std::vector<int> closedLanes(const Bout& bout, Seconds time) {
    const PlacedChallenge* newest = nullptr;
    for (const PlacedChallenge& challenge : bout.challenges) {
        if (challenge.span.start <= time && time < challenge.span.end) newest = &challenge;
    }
    std::vector<int> closed;
    if (newest == nullptr || newest->row->closesFor == Seconds{}) return closed;
    const Challenge& row = *newest->row;
    const Seconds age = time - newest->span.start;
    for (int i = int(age / row.closesEvery); i > 0 && age < row.closesEvery * i + row.closesFor; --i)
        closed.push_back(Draws(bout.seed + i, newest->beat).below(row.steering.lanes) -
                         row.steering.lanes / 2);
    return closed;
}

} // namespace tactus::arrows
