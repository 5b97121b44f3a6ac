#include "tests/support/levels.h"
#include "tests/window/map_driver.h"
#include "widgets/catch/hitsound_lanes.h"
#include "widgets/editor/comparison.h"
#include "widgets/editor/difficulty_watcher.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTest>

namespace tactus {
namespace {

template <class Base>
class TogetherDriver : public Base {
public:
    using Counts = std::array<std::size_t, 4>;

    Comparison& comparison() { return this->editor().comparison(); }

    /// Added, removed, moved and changed.
    Counts counts() {
        this->waitUntil([&] { return comparison().isUpToDate(); });
        this->window.grab();
        return comparison().differences().counts;
    }

    /// Waits until the words beside the button say so, and clicks it.
    void accept(const QString& name, const QString& forecast) {
        const auto* words = this->window.template findChild<QLabel*>(name + "Forecast");
        const bool isSaid = QTest::qWaitFor([&] { return words->text().contains(forecast); }, 30'000);
        INFO(words->text().toStdString());
        REQUIRE(isSaid);
        QTest::mouseClick(this->window.template findChild<QPushButton*>(name), Qt::LeftButton);
        this->settle();
    }

    /// Right clicks, and takes the menu's entry.
    void chooseFromMenu(QWidget& widget, QPoint point, int entry) {
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget.mapToGlobal(point));
        QApplication::sendEvent(&widget, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        REQUIRE(menu != nullptr);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(entry)).center());
        this->settle();
    }
};

class SetDriver : public TogetherDriver<MapDriver> {
public:
    /// Opens Rain, which is the hardest although Salad has more objects.
    void openThree() {
        folder.write("A - T (C) [Cup].osu", mapText("250,192,1000,1,0\n260,192,2000,1,0\n", "Cup"));
        folder.write("A - T (C) [Salad].osu",
                     mapText("200,192,500,1,0\n260,192,1000,1,0\n200,192,1500,1,0\n260,192,2000,1,0\n"
                             "200,192,2500,1,0\n",
                             "Salad"));
        openObjects("0,192,1000,1,2\n500,192,1250,1,0\n0,192,1500,1,8\n500,192,2000,1,4\n");
        waitUntil([&] { return editor().difficulty().isUpToDate(); });
    }

    std::string title() { return view().titleOf(editor().chart()); }
    QTabBar& tabs() { return *window.findChild<QTabBar*>("difficulties"); }
    osu::HitsoundLanes lanes() { return osu::HitsoundLanes(timeline().viewport()); }
    QPoint inLane(double beat, int lane) { return pointAt(beat, lanes().lane(lane).middle()); }

    template <class Read>
    std::vector<int> ofEachHit(Read read) {
        std::vector<int> values;
        for (const osu::Hit& hit : osu::hitsIn(map(), 0, 1e6)) values.push_back(read(hit));
        return values;
    }
    std::vector<int> additions() {
        return ofEachHit([](const osu::Hit& hit) { return hit.sound.additions; });
    }
    std::vector<int> volumes() {
        return ofEachHit(
            [&](const osu::Hit& hit) { return asPlayed(hit.sound.sample, map().timing(), hit.time).volume; });
    }
};

TEST_CASE_METHOD(SetDriver,
                 "Differences from the saved file follow edits, saves and tabs, and keys visit them") {
    openThree();
    press("Ctrl+Shift+L");
    CHECK(counts() == Counts{});
    drag(at(3, 0), at(3, 100));
    click(at(4, 500));
    press("Del 2");
    click(at(1, 256));
    press("1");
    CHECK(counts() == Counts{1, 1, 1, 0});

    press("Home");
    for (const auto& [key, beat] :
         {std::pair("Alt+.", 1), {"Alt+.", 3}, {"Alt+.", 4}, {"Alt+.", 1}, {"Alt+,", 4}}) {
        press(key);
        CHECK(playheadBeat() == Approx(beat));
        CHECK(editor().selection().size() == (beat == 4 ? 0 : 1));
    }
    press("Ctrl+Tab");
    CHECK(counts() == Counts{});
    press("Ctrl+Shift+Tab");
    CHECK(counts() == Counts{1, 1, 1, 0});
    press("Ctrl+S");
    CHECK(counts() == Counts{});
    press("Ctrl+Z");
    CHECK(counts() == Counts{0, 1, 0, 0});

    // Too far for a guess, but it is the same fruit.
    press("Ctrl+Y");
    drag(at(1, 256), at(5.5, 300));
    CHECK(counts() == Counts{0, 0, 1, 0});
    press("Ctrl+Shift+L");
    folder.write("A - T (C) [Rain].osu", mapText(""));
    press("Ctrl+Shift+L");
    CHECK(counts() == Counts{4, 0, 0, 0});
}

TEST_CASE_METHOD(TogetherDriver<LevelDriver>,
                 "A level is compared with an earlier step, and merged from a file") {
    openEvents("2,arrow,up,5,normalarrow\n4,arrow,up,5,normalarrow\n");
    drag(at(2, Up), at(2, Down));
    press("Ctrl+Shift+H");
    auto* history = window.findChild<QAbstractItemView*>("history");
    chooseFromMenu(*history->viewport(), history->visualRect(history->model()->index(0, 0)).center(), 0);
    CHECK(counts() == Counts{0, 0, 1, 0});
    CHECK(editor().workspace().history().doneCount() == 1);

    answer(QString::fromStdString(
        folder.write("guest.txt", levelHead + "3,arrow,left,5,normalarrow\n4,arrow,left,5,normalarrow\n")
            .string()));
    command("Compare with another file");
    CHECK(counts() == Counts{0, 0, 2, 0});
    transport().setLoop(BeatSpan{{0}, {4}});
    accept("merge", "replaces 1 event here with the other chart's 1");
    CHECK(events() == "3,arrow,left,5,normalarrow\n4,arrow,up,5,normalarrow\n");

    for (const std::string& bytes : {std::string("no chart"), MapDriver::mapText("")}) {
        comparison().compareWithFile(folder.write("other.osu", bytes));
        CHECK(counts() == Counts{});
        CHECK(comparison().source() == Comparison::Source::None);
    }
}

TEST_CASE_METHOD(SetDriver, "Tabs go by stars, any can be a ghost, and one can be deleted") {
    openThree();
    CHECK(tabs().tabText(0).startsWith("Cup"));
    CHECK(tabs().tabText(2).contains(QRegularExpression("^Rain +\\d\\.\\d\\d ★$")));
    press("Shift+G");
    CHECK(comparison().name() == "Cup");
    press("Ctrl+Tab");
    CHECK(title() == "Cup");
    CHECK(comparison().name() == "Rain");

    press("Ctrl+Shift+T");
    fill("otherChart", "Salad");
    transport().setLoop(BeatSpan{{3}, {6}});
    accept("merge", "replaces 1 event here with the other chart's 3");
    CHECK(falling().size() == 4);
    press("Ctrl+Z");
    waitUntil([&] { return editor().difficulty().isUpToDate(); });

    chooseFromMenu(tabs(), tabs().tabRect(1).center(), 1);
    CHECK(tabs().count() == 2);
    CHECK(comparison().other() != &editor().chart());
    CHECK(window.isWindowModified());
    press("Ctrl+S");
    CHECK_FALSE(std::filesystem::exists(folder.path("A - T (C) [Salad].osu")));
    press("Ctrl+Z");
    CHECK(title() == "Salad");
}

TEST_CASE_METHOD(SetDriver, "The copier says what it will do, and fills every difficulty in one step") {
    openThree();
    command("Copy hitsounds");
    accept("copyToSet",
           "Cup: new sounds on 2 of 2 hits; no hit for 1 addition.\nSalad: new sounds on 3 of 5 hits.");
    press("Ctrl+Tab");
    CHECK(additions() == std::vector{2, 4});
    press("Ctrl+Tab");
    CHECK(additions() == std::vector{0, 2, 8, 4, 0});
    press("Ctrl+Z");
    CHECK_FALSE(window.isWindowModified());

    fill("copyTo", "Cup");
    accept("copyToSet", "Cup: new sounds");
    CHECK(std::ranges::count_if(editor().workspace().files(), &OpenFile::isModified) == 1);
}

TEST_CASE_METHOD(SetDriver,
                 "Hitsounds are painted, erased, repeated and ramped in the lanes, with any tool") {
    openObjects("9,192,0,1,0\n9,192,500,2,0,L|149:192,2,140\n9,192,2000,1,0\n9,192,2500,1,0\n");
    press("2");
    click(inLane(2, 2));
    CHECK(additions() == std::vector{0, 0, 8, 0, 0, 0});
    drag(inLane(1, 0), inLane(4.2, 1));
    CHECK(additions() == std::vector{0, 2, 10, 2, 2, 0});
    drag(inLane(4, 0), inLane(3, 0));
    CHECK(additions() == std::vector{0, 2, 10, 0, 0, 0});
    dragThrough({inLane(1, 1), inLane(5, 1)});
    press("Esc");
    release();
    CHECK(editor().workspace().history().doneCount() == 3);

    press("1 Ctrl+A Ctrl+Alt+B");
    CHECK(additions() == std::vector{0, 2, 10, 0, 0, 2});
    click(at(0, 400));
    click(at(1, 9));
    press("Ctrl+Alt+C Ctrl+A Ctrl+Alt+V");
    CHECK(additions() == std::vector{2, 10, 0, 2, 10, 0});

    drag(pointAt(4, lanes().acrossOfVolume(80)), pointAt(1, lanes().acrossOfVolume(20)));
    CHECK(volumes() == std::vector{100, 20, 40, 60, 80, 100});
    transport().setLoop(BeatSpan{{2}, {5}});
    press("Ctrl+Z");
    drag(pointAt(2, lanes().acrossOfVolume(10)), pointAt(3, lanes().acrossOfVolume(10)));
    command("Ramp the volume");
    CHECK(volumes() == std::vector{100, 100, 10, 40, 70, 100});
}

} // namespace
} // namespace tactus
