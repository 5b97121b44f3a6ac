#include "editor-core/arrows/challenges.h"
#include "editor-core/arrows/event_edits.h"
#include "editor-core/document/text.h"
#include "editor-core/editing/edits.h"
#include "editor-core/timing/grid.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

#include <random>

namespace tactus::arrows {
namespace {

class RandomDesigner {
public:
    RandomDesigner(Workspace& workspace, unsigned seed) : m_workspace(workspace), m_random(seed) {}

    void editOnce() {
        std::vector<LineId> picked;
        const int oneIn = 1 + below(8);
        std::ranges::copy_if(allEvents(level()), std::back_inserter(picked),
                             [&](LineId) { return below(oneIn) == 0; });
        m_workspace.select(Selection(picked));

        Transaction transaction(m_workspace);
        const Beat at = anyBeat();
        if (const int choice = below(12); choice == 0)
            insertBeats(transaction, {at, at + Beats{1.0 + below(3)}});
        else if (choice == 1)
            removeBeats(transaction, {at, at + Beats{1.0 + below(3)}});
        else if (Result<Edit> edit = anyEdit(m_workspace.selection()))
            transaction.apply(std::move(*edit));
        if (below(10) > 0) transaction.commit("Edit");
    }

    int below(int limit) { return int(m_random() % unsigned(limit)); }

private:
    const Level& level() const { return static_cast<const Level&>(m_workspace.chart()); }
    int anyDivisor() { return snapDivisors[below(snapDivisors.size())]; }
    Beat anyBeat() { return {below(32) + 1.0 / anyDivisor()}; }

    Event anyEvent() {
        const double speed = 3 + below(15) / 2.0;
        if (below(6) == 0) return {.challenge = &challenges()[below(32)], .kind = EventKind::Challenge};
        if (below(6) == 0)
            return {.speed = speed,
                    .length = 1 + below(8),
                    .kind = EventKind::Pattern,
                    .patternType = PatternType(below(5))};
        return {.speed = speed,
                .kind = EventKind::Arrow,
                .direction = Direction(below(8)),
                .type = ArrowType(below(7))};
    }

    Result<Edit> setAnyField(const Selection& events) {
        const std::vector<Field> fields = level().fieldsOf(events);
        if (fields.empty()) return Edit{};
        const Field& field = fields[below(int(fields.size()))];
        return level().setField(events, field.key,
                                field.choices.empty() ? numberText(below(40) / 2.0)
                                                      : field.choices[below(int(field.choices.size()))]);
    }

    Result<Edit> anyEdit(const Selection& events) {
        const bool isSmall = level().events().size() < 200;
        switch (below(20)) {
        case 0: return moveBy(level(), events, anyBeat() - Beat{16}, 4, below(5) - 2);
        case 1: return moveBy(level(), events, {(below(3) - 1.0) / anyDivisor()}, 4);
        case 2: return level().remove(events);
        case 3: return level().mirror(events);
        case 4: return level().reverse(events);
        case 5: return rotate(level(), events, below(3) - 1);
        case 6: return resnap(level(), events, anyDivisor());
        case 7: return isSmall ? duplicate(level(), events) : level().remove(events);
        case 8: return isSmall ? level().paste(level().copy(events), anyBeat()) : flip(level(), events);
        case 9: return setAnyField(events);
        case 10: return level().setSetting("bpm", numberText(60 + below(20000) / 100.0));
        case 11: return level().setSetting("offset", numberText(below(20000) / 10.0 - 500));
        case 12: return level().setSetting("directions", below(2) == 0 ? "4" : "8");
        case 13:
            return below(2) == 0 ? addBookmark(level(), anyBeat())
                                 : removeNearestBookmark(level(), anyBeat());
        case 14: return level().setSongName(fmt::format("song\n{}.ogg", below(9)));
        case 15: return level().mend(below(2) == 0 ? "tidy" : "offset");
        default: return place(level(), anyEvent(), anyBeat());
        }
    }

    Workspace& m_workspace;
    std::mt19937 m_random;
};

void requireReadsBack(const Level& level) {
    const auto reread = levelFrom(level.document().toBytes());
    REQUIRE(eventsOf(*reread) == eventsOf(level));
    REQUIRE(reread->tempo() == level.tempo());
    REQUIRE(reread->bookmarks() == level.bookmarks());
    REQUIRE(reread->songName() == level.songName());
    REQUIRE(reread->laneCount() == level.laneCount());
    REQUIRE(reread->blocks().size() == level.blocks().size());
    REQUIRE(reread->remedies() == level.remedies());
}

TEST_CASE("Random edits always read back, undo to the first bytes and redo to the last") {
    const unsigned seed = GENERATE(range(0U, 120U));
    const std::array<std::string, 3> starts{
        levelHead,
        "\xEF\xBB\xBF# Saved by Level Editor\r\n# BPM: 90\r\n# OFFSET: "
        "0.1\r\n\r\n\r\n4,arrow,up,6.5,normalarrow\r\n# drop\r\n"
        "8.50, Arrow ,LEFT,5,delayedarrow,x\r\n10,pattern,easy,2,6\r\n34,obstacle,0,0,simplelanedodger",
        "Title\r9;arrow;down;5,5;normalarrow\n# BPM: "
        "101\n2,5,arrow,up,5,oddarrow\r\nbroken,line\n4,obstacle,wallhole\n"};
    const std::string& first = starts[seed % starts.size()];
    const bool startsSorted = seed % starts.size() < 2;
    CAPTURE(seed);

    Workspace workspace = workspaceFrom(first);
    const auto& level = static_cast<const Level&>(workspace.chart());
    RandomDesigner designer(workspace, seed);
    std::vector<std::string> states{first};
    for (int i = 0; i < 150; ++i) {
        designer.editOnce();
        if (const std::size_t done = workspace.history().doneCount(); done == states.size())
            states.push_back(level.document().toBytes());
        if (designer.below(10) == 0 && states.size() > 1) {
            workspace.undo();
            states.pop_back();
        }
        REQUIRE(level.document().toBytes() == states.back());
        requireReadsBack(level);
        if (startsSorted) REQUIRE(std::ranges::is_sorted(level.events(), {}, &TimedLine::place));
    }
    REQUIRE(states.size() > 40);
    for (std::size_t done = states.size() - 1; done > 0; --done) {
        workspace.undo();
        REQUIRE(level.document().toBytes() == states[done - 1]);
    }
    CHECK_FALSE(workspace.isModified());
    for (std::size_t done = 1; done < states.size(); ++done) workspace.redo();
    CHECK(level.document().toBytes() == states.back());
    requireReadsBack(level);
}

} // namespace
} // namespace tactus::arrows
