#include "editor-core/arrows/event_edits.h"
#include "editor-core/editing/edits.h"
#include "tests/support/levels.h"

#include <catch2/catch.hpp>

namespace tactus::arrows {
namespace {

/// "4 up" for a normal arrow at speed 5.
std::string arrowLines(std::initializer_list<std::string> arrows) {
    std::string text;
    for (std::string arrow : arrows)
        text += arrow.replace(arrow.find(' '), 1, ",arrow,") + ",5,normalarrow\n";
    return text;
}

class Editing {
public:
    void open(const std::string& events) { workspace = workspaceFrom(levelHead + events); }
    const Level& level() const { return static_cast<const Level&>(workspace.chart()); }
    void apply(Result<Edit> edit) { workspace.perform("Edit", std::move(edit.value())); }
    std::string text() const { return level().document().toBytes(); }
    std::string events() const { return text().substr(text().find("\n\n") + 2); }
    Selection all() const { return allEvents(level()); }
    Selection between(double first, double last) const {
        return Selection(level().eventsIn(level().tempo().secondsOf({{first}, {last}})));
    }

    Workspace workspace = workspaceFrom(levelHead);
};

constexpr Event upArrow{.speed = 5, .kind = EventKind::Arrow};

TEST_CASE_METHOD(Editing, "An edit rewrites only the fields that it changes") {
    open(" 4.0 , ARROW,Up, 5.50,NormalArrow, my note\n");
    apply(rotate(level(), all(), 1));
    CHECK(events() == " 4.0 , ARROW,right, 5.50,NormalArrow, my note\n");
    apply(moveBy(level(), all(), {0.25}, 4));
    CHECK(events() == " 4.25 , ARROW,right, 5.50,NormalArrow, my note\n");
}

TEST_CASE_METHOD(Editing, "A name that the game does not know survives an edit") {
    open("4,arrow,north,5,firearrow\n5;obstacle;Moat\n");
    apply(moveBy(level(), all(), {1}, 4));
    CHECK(events() == "5,arrow,north,5,firearrow\n6,obstacle,0,0,Moat\n");
}

TEST_CASE_METHOD(Editing, "Lines keep time order, and only those that pass a neighbour move") {
    open(arrowLines({"1 up", "2 down"}) + "# chorus\n" + arrowLines({"4 left", "5 right"}));
    SECTION("a new line goes after its equals") {
        apply(place(level(), upArrow, {4}));
        CHECK(events() ==
              arrowLines({"1 up", "2 down"}) + "# chorus\n" + arrowLines({"4 left", "4 up", "5 right"}));
    }
    SECTION("a line that passes no neighbour stays under its comment") {
        apply(moveBy(level(), between(4, 4), {-1.5}, 4));
        CHECK(events() ==
              arrowLines({"1 up", "2 down"}) + "# chorus\n" + arrowLines({"2.5 left", "5 right"}));
    }
    SECTION("a group moved back across others") {
        apply(moveBy(level(), between(4, 5), {-3.5}, 4));
        CHECK(events() == arrowLines({"0.5 left", "1 up", "1.5 right", "2 down"}) + "# chorus\n");
    }
    SECTION("moving everything moves no line") {
        apply(moveBy(level(), all(), {10}, 4));
        CHECK(events() ==
              arrowLines({"11 up", "12 down"}) + "# chorus\n" + arrowLines({"14 left", "15 right"}));
    }
}

TEST_CASE_METHOD(Editing, "A group stops whole at the song's start and at the outer lanes") {
    open(arrowLines({"1 right", "2 down"}));
    apply(moveBy(level(), all(), {-5}, 4, 3));
    CHECK(events() == arrowLines({"0 down", "1 left"}));
}

TEST_CASE_METHOD(Editing, "Placing on an arrow restyles it and never doubles it") {
    open(arrowLines({"4 up"}));
    apply(place(level(), upArrow, {4}));
    CHECK_FALSE(workspace.history().canUndo());
    apply(place(level(), {.speed = 8, .kind = EventKind::Arrow, .type = ArrowType::Magic}, {4}));
    CHECK(events() == "4,arrow,up,8,normalmagicarrow\n");
}

TEST_CASE_METHOD(Editing, "Arrows rotate and mirror") {
    open(arrowLines({"1 up", "2 right", "3 down-left"}));
    apply(level().mirror(all()));
    CHECK(events() == arrowLines({"1 up", "2 left", "3 down-right"}));
    apply(flip(level(), all()));
    CHECK(events() == arrowLines({"1 down", "2 left", "3 up-right"}));
    apply(rotate(level(), all(), 1));
    CHECK(events() == arrowLines({"1 left", "2 up", "3 down-right"}));
    apply(level().setSetting("directions", "8"));
    apply(rotate(level(), all(), -1));
    CHECK(events() == arrowLines({"1 down-left", "2 up-left", "3 right"}));
}

TEST_CASE_METHOD(Editing, "Reverse turns round what the player meets") {
    open("4,arrow,up,5,normalarrow\n5,arrow,left,5,fastdurablearrow\n8,arrow,down,5,delayedarrow\n");
    apply(level().reverse(all()));
    // Catches at 4, 5 and 7, 10 become 10, 9 and 7, 4.
    CHECK(events() ==
          "2,arrow,down,5,delayedarrow\n7,arrow,left,5,fastdurablearrow\n10,arrow,up,5,normalarrow\n");
}

TEST_CASE_METHOD(Editing, "Resnap moves each event to its nearest tick") {
    open(arrowLines({"1.3 up", "2.6 down"}));
    apply(resnap(level(), all(), 3));
    CHECK(events() == arrowLines({"1.333333 up", "2.666667 down"}));
}

TEST_CASE_METHOD(Editing, "Inserting and removing beats takes bookmarks along") {
    open(arrowLines({"1 up", "2 down", "3 left", "4 right"}));
    apply(level().setBookmarks({{1}, {2.5}, {4}}));
    Transaction transaction(workspace);
    removeBeats(transaction, {{2}, {4}});
    CHECK(events() == arrowLines({"1 up", "2 right"}));
    insertBeats(transaction, {{2}, {2.5}});
    CHECK(events() == arrowLines({"1 up", "2.5 right"}));
    CHECK_THAT(text(), Catch::Contains("# BOOKMARKS: 1 2.5\n"));
}

TEST_CASE_METHOD(Editing, "The clipboard holds the level's own text, and paste keeps the rhythm") {
    open(arrowLines({"1 up", "1.5 down"}));
    CHECK(level().copy(all()) == events());
    apply(level().paste("# BPM: 60\r\n" + level().copy(all()), {1.5}));
    CHECK(events() == arrowLines({"1 up", "1.5 down", "1.5 up", "2 down"}));
    CHECK(workspace.selection().size() == 2);
    CHECK_THAT(level().paste("hello", {}).error(), Catch::Contains("no level events"));
    CHECK_THAT(level().paste("1,arrow,up,5,normalarrow\n2,arrow,up\n", {}).error(),
               Catch::Contains("Line 2"));
}

TEST_CASE_METHOD(Editing, "A duplicate starts after the last catch, or right at a block's end") {
    open("0,arrow,up,5,fastdurablearrow\n8,pattern,easy,4,6\n");
    apply(duplicate(level(), between(0, 0)));
    apply(duplicate(level(), between(8, 8)));
    CHECK(events() == "0,arrow,up,5,fastdurablearrow\n3,arrow,up,5,fastdurablearrow\n8,pattern,easy,4,6\n12,"
                      "pattern,easy,4,6\n");
}

TEST_CASE_METHOD(Editing, "Two hundred duplicates do not drift from notes placed by hand") {
    const int divisor = GENERATE(4, 7);
    Editing byHand;
    for (Editing* editing : {static_cast<Editing*>(this), &byHand}) {
        editing->apply(editing->level().setSetting("bpm", "173"));
        editing->apply(editing->level().setSetting("offset", "123.4"));
    }
    for (int tick = 0; tick < 4; ++tick) apply(place(level(), upArrow, {double(tick) / divisor}));
    workspace.select(all());
    for (int copy = 0; copy < 200; ++copy) apply(duplicate(level(), workspace.selection()));
    for (int beat = 0; beat <= 200; ++beat) {
        for (int tick = 0; tick < 4; ++tick)
            byHand.apply(place(byHand.level(), upArrow, {beat + double(tick) / divisor}));
    }
    CHECK(text() == byHand.text());
}

TEST_CASE_METHOD(Editing, "An offset is folded into the written beats, and the grid keeps whole ones") {
    open(arrowLines({"4 up", "4.333333 down"}));
    const std::string before = events();
    apply(level().setSetting("offset", "125"));
    CHECK(text() ==
          "# BPM: 120\n# DIRECTIONS: 4\n# GRID START: 0.125\n\n" + arrowLines({"4.25 up", "4.583333 down"}));
    CHECK(levelFrom(text())->spanOf(LineId(5)).start == Beat{4});

    for (const char* bpm : {"133,33", "87.1", "60"}) apply(level().setSetting("bpm", bpm));
    CHECK(events() == arrowLines({"4.125 up", "4.458333 down"}));
    CHECK(level().extent()->start.value == Approx(4.125));
    apply(level().setSetting("offset", "0"));
    CHECK(events() == before);
}

TEST_CASE_METHOD(Editing, "One click folds in an OFFSET that the game would ignore") {
    workspace = workspaceFrom("# BPM: 120\n# OFFSET: 0.25\n\n" + arrowLines({"4 up"}));
    CHECK(level().soundsIn(allTime).at(0).time.value == Approx(2));
    apply(level().mend(level().remedies().at(0).key));
    CHECK(text() == "# BPM: 120\n# OFFSET: 0\n# GRID START: 0.25\n\n" + arrowLines({"4.5 up"}));
    CHECK(level().remedies().empty());
}

TEST_CASE_METHOD(Editing, "A missing tempo is written above DIRECTIONS") {
    workspace = workspaceFrom("# DIRECTIONS: 4\n" + arrowLines({"4 up"}));
    apply(level().setSetting("bpm", "90"));
    CHECK(text() == "# BPM: 90\n# DIRECTIONS: 4\n" + arrowLines({"4 up"}));
}

TEST_CASE_METHOD(Editing, "The inspector's fields edit the whole selection, and refuse nonsense") {
    open("1,arrow,up,5,normalarrow\n2,pattern,easy,2,6\n4,obstacle,0,0,wallhole\n");
    const auto valueOf = [&](std::string_view key) {
        const std::vector<Field> fields = level().fieldsOf(all());
        return fields.at(std::ranges::find(fields, key, &Field::key) - fields.begin()).value;
    };
    CHECK(valueOf("speed") == std::nullopt);
    for (const auto& [key, value] : {std::pair{"speed", "7,5"},
                                     {"beat", "3"},
                                     {"direction", "left"},
                                     {"type", "Inverse"},
                                     {"pattern", "hard"},
                                     {"length", "4"},
                                     {"challenge", "Black hole"}})
        apply(level().setField(all(), key, value));
    CHECK(events() == "3,arrow,left,7.5,inversearrow\n4,pattern,hard,4,7.5\n6,obstacle,0,0,blackhole\n");
    CHECK(valueOf("speed") == "7.5");
    for (const auto& [key, value] :
         {std::pair{"speed", "0"}, {"speed", "fast"}, {"length", "2.5"}, {"beat", "-1"}})
        CHECK_FALSE(level().setField(all(), key, value));
    CHECK_FALSE(level().setSetting("bpm", "0"));
}

TEST_CASE_METHOD(Editing,
                 "Undo restores the selection and the saved mark; a dropped transaction leaves no trace") {
    open(arrowLines({"1 up", "2 down"}));
    const std::string before = text();
    workspace.select(between(2, 2));
    {
        Transaction abandoned(workspace);
        abandoned.apply(level().remove(all()));
    }
    CHECK(text() == before);
    CHECK_FALSE(workspace.isModified());
    apply(level().remove(workspace.selection()));
    CHECK(workspace.selection().empty());
    CHECK(workspace.isModified());
    workspace.undo();
    CHECK(workspace.selection() == between(2, 2));
    CHECK_FALSE(workspace.isModified());
}

TEST_CASE_METHOD(Editing, "Events are selected by a selected one's direction or type") {
    open("1,arrow,up,5,normalarrow\n2,arrow,up,5,inversearrow\n3,arrow,left,5,normalarrow\n4,pattern,easy,2,"
         "6\n");
    CHECK(sameDirection(level(), between(1, 1)) == between(1, 2));
    CHECK(sameType(level(), between(1, 1)) == between(1, 1).united(between(3, 3)));
}

} // namespace
} // namespace tactus::arrows
