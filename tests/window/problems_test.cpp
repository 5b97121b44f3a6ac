#include "tests/window/map_driver.h"
#include "widgets/editor/problem_watcher.h"
#include "widgets/timeline/problem_layer.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPushButton>

namespace tactus {
namespace {

class ProblemsDriver : public MapDriver {
public:
    void openUnsnapped() {
        openObjects("100,192,1003,1,0\n100,192,2004,1,0\n100,192,3000,1,0\n");
        press("Ctrl+Shift+A");
    }

    QAbstractItemView& list() { return *window.findChild<QAbstractItemView*>("problems"); }

    std::vector<int> rowsWith(const QString& words) {
        settle();
        std::vector<int> rows;
        for (int row = 0; row < list().model()->rowCount(); ++row) {
            if (list().model()->index(row, 0).data(Qt::ToolTipRole).toString().contains(words))
                rows.push_back(row);
        }
        return rows;
    }

    void clickRow(int row) {
        const QModelIndex index = list().model()->index(row, 0);
        list().scrollTo(index);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualRect(index).center());
    }

    void push(const char* button) {
        QTest::mouseClick(window.findChild<QPushButton*>(button), Qt::LeftButton);
        settle();
    }

    void pick(const char* box, int index) { window.findChild<QComboBox*>(box)->setCurrentIndex(index); }
};

} // namespace

TEST_CASE_METHOD(ProblemsDriver, "A problem is fixed alone or with its whole rule, as one step") {
    openUnsnapped();
    const std::string before = text();
    clickRow(rowsWith("unsnapped").at(1));
    CHECK(editor().selection().size() == 1);
    push("fix");
    CHECK(objects() == "100,192,1003,1,0\n100,192,2000,1,0\n100,192,3000,1,0\n");
    press("Ctrl+Z");
    clickRow(rowsWith("unsnapped").at(0));
    push("fixAll");
    CHECK(rowsWith("unsnapped").empty());
    press("Ctrl+Z");
    CHECK(text() == before);
}

TEST_CASE_METHOD(ProblemsDriver,
                 "Keys step through problems and fix them, and their marks explain themselves") {
    openUnsnapped();
    const Viewport shown = timeline().viewport();
    const QPoint mark = shown.point(shown.along(osu::songTime(1003)), shown.waveform.to - shown.px(8));
    CHECK(problemsAt(shown, shown.waveform, mark, editor()).contains("3 ms after"));
    CHECK(problemsAt(shown, shown.waveform, mark + QPoint(0, shown.px(20)), editor()).isEmpty());
    transport().seek({});
    for (const auto& [key, time] :
         {std::pair("F12", 1003), {"F12", 2004}, {"F12", 1003}, {"Shift+F12", 2004}}) {
        press(key);
        CHECK(osu::mapTime(transport().position()) == Approx(time).margin(0.1));
    }
    press("Ctrl+F12");
    CHECK(rowsWith("unsnapped").size() == 1);
}

TEST_CASE_METHOD(ProblemsDriver, "A dismissal outlasts edits, retiming, renaming and reopening") {
    openUnsnapped();
    clickRow(rowsWith("unsnapped").at(1));
    push("dismiss");
    CHECK_FALSE(window.isWindowModified());
    REQUIRE(editor().changeSetting("offset", "40"));
    REQUIRE(editor().changeSetting("version", "Overdose"));
    press("Ctrl+S");
    const std::string saved = text();
    open("A - T (C) [Overdose].osu", saved);
    CHECK(rowsWith("unsnapped").size() == 1);
    clickRow(rowsWith("unsnapped").at(0));
    push("dismissRule");
    CHECK(editor().problems().findings().marks.empty());

    pick("problemFilter", 3);
    clickRow(rowsWith("unsnapped").at(0));
    push("bringBack");
    CHECK(rowsWith("unsnapped").size() == 1);
    push("bringAllBack");
    CHECK(editor().problems().findings().marks.size() == 2);
}

TEST_CASE_METHOD(ProblemsDriver, "The panel lists the whole set, and follows the set's folder") {
    folder.write("A - T (C) [Cup].osu", mapText("0,192,1000,1,0\n400,192,1125,1,0\n", "Cup"));
    openUnsnapped();
    CHECK(rowsWith("no hyperdashes").empty());
    pick("problemScope", 1);
    clickRow(rowsWith("no hyperdashes").at(0));
    CHECK(map().header()[osu::Key::Version] == "Cup");
    pick("problemFilter", 2);
    CHECK(rowsWith("no hyperdashes").empty());

    pick("problemFilter", 0);
    CHECK(rowsWith("no-background").empty());
    clickRow(list().model()->rowCount() - 1);
    CHECK(rowsWith("no-background").size() == 1);
    folder.write("old.png", "picture");
    waitUntil([&] { return rowsWith("old.png").size() == 1; });
}

TEST_CASE_METHOD(ProblemsDriver,
                 "Each difficulty that lacks a background is listed, until one is chosen for the set") {
    const std::string fruit = "0,192,1000,1,0\n";
    folder.write("A - T (C) [Cup].osu", mapText(fruit, "Cup"));
    folder.write("A - T (C) [Salad].osu", mapText(fruit, "Salad") + "[Events]\n0,0,\"own.png\",0,0\n");
    openUnsnapped();
    pick("problemScope", 1);
    settle();
    clickRow(list().model()->rowCount() - 1);
    CHECK(rowsWith("no-background").size() == 2);
    REQUIRE(editor().changeSetting("background", "bg.png"));
    std::multiset<std::string> names;
    for (const OpenFile& file : editor().workspace().files())
        names.insert(dynamic_cast<const osu::Map&>(*file.chart).backgroundName());
    CHECK(names == std::multiset<std::string>{"bg.png", "bg.png", "own.png"});
}

TEST_CASE_METHOD(LevelDriver, "A level's duplicate is fixed by a key") {
    openEvents("4,arrow,up,5,normalarrow\n4,arrow,up,5,normalarrow\n");
    settle();
    press("F12 Ctrl+F12");
    CHECK(events() == "4,arrow,up,5,normalarrow\n");
}

} // namespace tactus
