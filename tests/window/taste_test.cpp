#include "editor-core/arrows/taste/preset_shelf.h"
#include "editor-core/editing/edits.h"
#include "tests/window/map_driver.h"
#include "widgets/editor/difficulty_watcher.h"
#include "widgets/editor/problem_watcher.h"

#include <QLabel>
#include <QPushButton>
#include <QTabBar>

#include <catch2/catch.hpp>

namespace tactus {
namespace {

class PresetDriver : public LevelDriver {
public:
    ~PresetDriver() { std::filesystem::remove_all(arrows::userPresetFolder()); }

    std::string warnings() {
        settle();
        std::string all;
        for (const Problem& problem : editor().problems().findings().problems) all += problem.message;
        return all;
    }
    void push(const QString& button) { window.findChild<QPushButton*>("preset " + button)->click(); }
};

TEST_CASE_METHOD(PresetDriver, "A designer changes a preset in the window, and the warnings follow") {
    openEvents("4,arrow,up,6,normalarrow\n4.5,arrow,down,6,normalarrow\n");
    CHECK(warnings().empty());
    command("Soft rules");
    fill("preset", "Gentle");
    CHECK_THAT(warnings(), Catch::Contains("150 ms less than the 400 ms of preset \"Gentle\""));
    fill("gap_180", "300");
    CHECK_THAT(warnings(), Catch::Contains("50 ms less than the 300 ms of preset \"My Gentle\""));
    fill("preset_name", "Stage 1");
    CHECK_THAT(text(), Catch::Contains("# PRESET: Stage 1\n"));
    const std::filesystem::path file = arrows::userPresetFolder() / "Stage 1.toml";
    CHECK(arrows::readPreset(file).value()[arrows::Limit::Gap180] == 300);

    fill("gap_180", "soon");
    CHECK(window.findChild<QLabel*>("preset trouble")->text().contains("soon"));
    answer(QString::fromStdString(folder.path("Shared.toml")));
    push("Export…");
    fill("gap_180", "off");
    CHECK(warnings().empty());
    answer(QString::fromStdString(folder.path("Shared.toml")));
    push("Import…");
    CHECK_THAT(warnings(), Catch::Contains("300 ms of preset \"Shared\""));
}

TEST_CASE_METHOD(LevelDriver, "Find similar selects every place, and steps through them across edits") {
    openEvents("4,arrow,up,6,normalarrow\n5,arrow,left,6,normalarrow\n8,arrow,down,6,normalarrow\n9,arrow,"
               "left,6,normalarrow\n"
               "12,arrow,up,6,normalarrow\n14,arrow,up,6,normalarrow\n15,arrow,right,6,normalarrow\n");
    editor().select(Selection(editor().chart().eventsIn({{4}, {4.5}})));
    press("Ctrl+F");
    CHECK(editor().selection().size() == 6);
    press("Ctrl+]");
    CHECK(playheadBeat() == Approx(14));
    CHECK(editor().selection().size() == 2);
    press("Del Ctrl+]");
    CHECK(playheadBeat() == Approx(4));
    press("Ctrl+[");
    CHECK(playheadBeat() == Approx(8));
}

TEST_CASE_METHOD(MapDriver, "The stars follow edits and mods, for every difficulty") {
    const std::string jumps = "0,192,1000,1,0\n400,192,1500,1,0\n0,192,2000,1,0\n";
    folder.write("A - T (C) [Cup].osu", mapText("0,192,1000,1,0\n100,192,2000,1,0\n", "Cup"));
    openObjects(jumps);
    const DifficultyWatcher& difficulty = editor().difficulty();
    const auto checkAll = [&](const std::string& mods) {
        settle();
        REQUIRE(editor().workspace().files().size() == 2);
        for (int i = 0; i < 2; ++i) {
            const double stars = editor().workspace().files()[i].chart->rating(mods).value;
            CHECK(difficulty.valueOf(i) == stars);
            CHECK(window.findChild<QTabBar*>("difficulties")
                      ->tabText(i)
                      .contains(QString::number(stars, 'f', 2)));
        }
    };
    checkAll("");
    const double before = difficulty.rating().value;
    editor().select({editor().chart().eventsIn(allTime).back()});
    press("Del");
    checkAll("");
    CHECK(difficulty.rating().value < before);
    command("Double Time");
    checkAll("DT");
    CHECK_THAT(difficulty.summary(), Catch::EndsWith("★ DT"));
}

} // namespace
} // namespace tactus
