#include "app/editor/memory.h"
#include "tests/window/run_driver.h"

#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace tactus::runs {
namespace {

class RunPanelDriver : public RunDriver {
public:
    QTreeWidget& tree() { return *window.findChild<QTreeWidget*>("run tree"); }

    /// As saved: "1-1 a.txt, 1-Boss b.txt".
    std::string savedOrder(const std::string& name = "run.toml") {
        std::vector<std::string> legs;
        for (const Leg& leg : openPlan(folder.path(name)).value().legs())
            legs.push_back(leg.label + ' ' + leg.file);
        return fmt::format("{}", fmt::join(legs, ", "));
    }

    void goTo(const QString& row) {
        press("Ctrl+Alt+R Home");
        for (int steps = 0; steps < 20 && !tree().currentItem()->text(0).contains(row); ++steps)
            press("Down");
        REQUIRE(tree().currentItem()->text(0).contains(row));
    }

    void add(const QString& what) {
        press("Ins");
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu != nullptr);
        menu->close();
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(what)) action->trigger();
        }
        settle();
    }

    QList<QTreeWidgetItem*> rowsWith(const QString& words) {
        waitUntil([&] { return window.runs().isChecked(); });
        return tree().findItems(words, Qt::MatchContains | Qt::MatchRecursive);
    }
};

TEST_CASE_METHOD(RunPanelDriver,
                 "A run opens beside its first level, and nothing of it shows before or after") {
    openEvents("");
    CHECK(window.findChild<QWidget*>("run panel") == nullptr);
    press("Ctrl+Shift+F5");
    CHECK(hasBanner("run.advice"));
    open("bad.toml", "health = 0\n");
    CHECK(says("bad.toml:1"));

    window.start().show();
    openRun();
    CHECK((isShown("run panel") && !isShown("start") && !hasBanner("file.open")));
    CHECK(window.width() == 1366);
    CHECK(editor().workspace().active().path.filename() == "a.txt");
    CHECK(recentFiles().at(0) == folder.path("run.toml"));
    goTo("boss.txt");
    press("Return");
    CHECK(editor().workspace().active().path.filename() == "boss.txt");
    CHECK(timeline().hasFocus());
    command("Close the run");
    CHECK_FALSE(isShown("run panel"));
    CHECK_THAT(folder.read("run.toml"), Catch::Contains("['a.txt', 'b.txt']"));
}

TEST_CASE_METHOD(RunPanelDriver, "Each edit of a run is saved at once, and undone apart from the level's") {
    openRun();
    press("2");
    click(at(4, Left));
    press("Ctrl+A");
    const std::string level = text();
    goTo("a.txt");
    press("Alt+Down");
    CHECK(savedOrder() == "1-1 b.txt, 1-2 a.txt, 1-Boss boss.txt");
    press("Ctrl+B");
    CHECK(savedOrder() == "1-1 b.txt, 1-2 boss.txt, 1-Boss a.txt");
    add("A stage");
    fill("stage name", "<b>Dusk</b>", "run panel");
    fill("stage mechanic", "Targets", "run panel");
    fill("stage pay", "300", "run panel");
    goTo("boss.txt");
    press("Alt+Down");
    add("The open level");
    goTo("b.txt");
    press("Del");
    CHECK(savedOrder() == "1-Boss a.txt, 2-1 boss.txt, 2-2 a.txt");
    const Stage stage = openPlan(folder.path("run.toml")).value().stages.at(1);
    CHECK((stage.name == "<b>Dusk</b>" && stage.mechanic == "targets" && stage.pay == 300));

    for (int step = 0; step < 12; ++step) press("Ctrl+Z");
    CHECK(savedOrder() == "1-1 a.txt, 1-2 b.txt, 1-Boss boss.txt");
    press("Ctrl+Shift+Z");
    CHECK(savedOrder() == "1-1 b.txt, 1-2 a.txt, 1-Boss boss.txt");
    CHECK_THAT(folder.read("run.toml"), Catch::Contains("# Mine\n[[stage]]"));
    CHECK(text() == level);
}

TEST_CASE_METHOD(RunPanelDriver, "A new run takes levels from files, and refuses more than a stage holds") {
    openEvents("2,arrow,up,6,normalarrow\n");
    answer(pathText(folder.path("new.toml")));
    command("New run");
    press("Ctrl+Shift+F5");
    CHECK(says("has no levels yet"));
    goTo("Stage 1");
    answer(pathText(folder.write("more/é.txt", levelHead)));
    add("Levels from files");
    CHECK(savedOrder("new.toml") == "1-1 more/é.txt");
    for (std::size_t count = 0; count < mostLevelsInStage; ++count) add("The open level");
    CHECK(says("beyond the limit"));
    CHECK(openPlan(folder.path("new.toml")).value().legs().size() == mostLevelsInStage);
}

TEST_CASE_METHOD(RunPanelDriver,
                 "A type used before its stage shows at its level, and follows unsaved edits") {
    openRun();
    folder.write("b.txt", levelHead + "2,arrow,up,6,normalarrow\n6,arrow,up,6,inversearrow\n");
    goTo("Stage 1");
    add("A stage");
    QMenu* types = window.findChild<QPushButton*>("stage introduces")->menu();
    types->actions().at(int(arrows::ArrowType::Inverse))->trigger();
    const QList<QTreeWidgetItem*> problems = rowsWith("stage 2 introduces it");
    REQUIRE(problems.size() == 1);
    CHECK(problems[0]->parent()->text(0).endsWith("b.txt"));
    CHECK(rowsWith("has no levels").at(0)->parent()->text(0) == "Stage 2");

    goTo("introduces it");
    press("Return");
    CHECK(playheadBeat() == Approx(6));
    press("Ctrl+A Del");
    CHECK(rowsWith("introduces it").isEmpty());
}

TEST_CASE_METHOD(RunPanelDriver,
                 "What another program writes to a run is taken in, and never overwritten unasked") {
    openRun();
    folder.write("run.toml", "title = '<i>Theirs</i>'\n[[stage]]\nlevels = ['a.txt', 'b.txt']\n");
    waitUntil([&] { return says("<i>Theirs</i>"); });
    goTo("a.txt");
    folder.write("run.toml", "half written = [");
    press("Del");
    CHECK(hasBanner("run.save"));
    CHECK(folder.read("run.toml") == "half written = [");
    answer("Cancel");
    CHECK_FALSE(window.close());

    settle();
    choose("Keep mine");
    CHECK(savedOrder() == "1-1 b.txt");
    CHECK_FALSE(hasBanner("run.save"));
}

TEST_CASE_METHOD(RunPanelDriver,
                 "An edit of the demo run goes to a copy, with its levels, song and the open level's edits") {
    const auto demoText = [] { return readFile(demoFolder() / "run.toml", mostChartBytes).value(); };
    const std::string before = demoText();
    command("Open the demo run");
    press("Ctrl+A Del");
    const std::string edited = text();
    goTo("dawn-2");
    answer(pathText(folder.path("mine.toml")));
    press("Del");
    waitUntil([&] { return std::filesystem::exists(folder.path("mine.toml")); });
    CHECK(demoText() == before);
    CHECK_THAT(savedOrder("mine.toml"),
               Catch::StartsWith("1-1 mine levels/dawn-1.txt, 1-Boss mine levels/dawn-boss.txt"));
    CHECK(folder.read("mine levels/dawn-1.txt") == edited);
    CHECK(std::filesystem::exists(folder.path("mine levels/song.ogg")));
    CHECK_FALSE(hasBanner("run.save"));

    press("Ctrl+Alt+R Ctrl+Z");
    CHECK(openLevels(openPlan(folder.path("mine.toml")).value(), folder.path("mine.toml")).value().size() ==
          6);
}

} // namespace
} // namespace tactus::runs
