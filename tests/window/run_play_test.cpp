#include "app/editor/memory.h"
#include "tests/window/run_driver.h"
#include "widgets/arrows/scene_painting.h"
#include "widgets/runs/balance_page.h"

#include <QComboBox>
#include <QSpinBox>

#include <SDL.h>

namespace tactus::runs {
namespace {

using Phase = Run::Phase;

std::vector<BestRun> bestOf(const std::filesystem::path& run) {
    return BestList(dataFolder("runs"), run).load().value();
}

TEST_CASE_METHOD(RunDriver,
                 "The demo run is played by keys through modifiers, rewards, shop, boss and death") {
    std::filesystem::remove_all(dataFolder("runs"));
    command("Open the demo run");
    press("Ctrl+Shift+F5");
    REQUIRE(run().phase() == Phase::Modifiers);
    pick("Thick skin");
    pick("Haste");
    pick("Haste");
    CHECK(says("75%"));
    pick("Start the run");
    CHECK(run().kit().health() == 15);

    press("Return");
    finishLevel(true);
    REQUIRE(run().phase() == Phase::Routes);
    CHECK((says("No damage") && says("+1,000")));
    pick("Shop");
    const int rerolls = run().kit().rerolls();
    press("R");
    CHECK(run().kit().rerolls() == rerolls - 1);
    const int currency = run().kit().currency();
    const Card card = run().cards()[1];
    press("Right Return");
    CHECK(run().cards()[1].isSold);
    CHECK(run().kit().currency() == currency - card.price);
    pick("Leave");

    const Loadout brought = run().kit().loadout();
    press("Return");
    CHECK(play().conditions().loadout == brought);
    finishLevel(true);
    press("Right Return");
    if (run().phase() == Phase::Shop) press("Return");
    REQUIRE(run().leg().isBoss);
    CHECK(says("Swords fly"));
    press("Return");
    CHECK(play().conditions().loadout->boss == "swords");
    finishLevel(true);
    pick("Shop");
    pick("Leave");

    CHECK(says("Stage 2: Dusk"));
    press("Return");
    for (finishLevel(false); !run().isOver(); finishLevel(false)) {
        pick("Shop");
        pick("Leave");
        press("Return");
    }
    REQUIRE(run().phase() == Phase::Dead);
    CHECK((says("Out of health") && says(" of 6 levels") && says("Your best run yet")));
    const std::vector<BestRun> best = bestOf(demoFolder() / "run.toml");
    REQUIRE(best.size() == 1);
    CHECK(best[0].score == run().score());
    CHECK(best[0].modifiers == std::vector<std::string>{"thick-skin"});
    press("Esc");
    CHECK(timeline().hasFocus());
    CHECK(log().records().replays.empty());
    CHECK_FALSE(window.isWindowModified());
}

TEST_CASE_METHOD(RunDriver, "Autoplay can win a run, which then stays out of the best list") {
    openRun();
    press("Ctrl+Shift+F5 Return");
    pick("Watch autoplay");
    CHECK(session()->isWatched());
    press("Esc");
    pick("Skip this level");
    for (int level = 1; level < 3; ++level) {
        pick("Shop");
        pick("Leave");
        pick("Skip it");
    }
    CHECK(run().phase() == Phase::Won);
    CHECK(says("not ranked"));
    CHECK(bestOf(folder.path("run.toml")).empty());
}

TEST_CASE_METHOD(RunDriver,
                 "No one key ends a run or retries its level, and it waits while a level is edited") {
    openRun();
    press("Ctrl+Shift+F5 Return Return");
    const PlaySession* const first = session();
    press("R F5 N Esc");
    REQUIRE(session() == first);
    CHECK(first->state() == PlaySession::State::Paused);
    press("Esc");
    CHECK(first->state() != PlaySession::State::Paused);
    finishLevel(true);

    press("Esc Esc");
    CHECK(says("Choose one reward"));
    press("Esc");
    pick("Back to the editor");
    CHECK(timeline().hasFocus());
    choose("Continue the run");
    pick("Shop");
    pick("Leave");
    press("Return Esc");
    SECTION("Giving up keeps the progress") {
        pick("Give up");
        CHECK(says("You gave up"));
        CHECK(bestOf(folder.path("run.toml")).at(0).levelsCleared == 1);
    }
    SECTION("Editing opens that level, whose unsaved edits are then played") {
        pick("Edit at this point");
        waitUntil([&] { return editor().workspace().active().path.filename() == "b.txt"; });
        press("2");
        click(at(4, Left));
        REQUIRE(window.isWindowModified());
        press("Ctrl+Shift+F5");
        CHECK(says("Practice"));
        press("Return");
        CHECK(eventsOf(rush().chart()).size() == 2);
    }
}

TEST_CASE_METHOD(RunDriver, "Each level of a run has its own song, whatever is open in the editor") {
    openRun();
    folder.writeClicks("a.wav", 2, {});
    open(
        "map.osu",
        "osu file format v14\n\n[General]\nMode: 2\n\n[TimingPoints]\n0,500,4,1,0,100,1,0\n\n[HitObjects]\n");
    press("Ctrl+Shift+F5 Return Return");
    CHECK(session()->setup().song.value()->path() == folder.path("a.wav"));
    hold(Qt::Key_D);
    CHECK(session()->isHeld(Button::Right));
    letGo(Qt::Key_D);
    finishLevel(true);
    pick("Shop");
    pick("Leave");
    CHECK(says("metronome plays."));
    std::filesystem::remove(folder.path("b.txt"));
    press("Esc Esc");
    CHECK(says("is not there"));
}

TEST_CASE_METHOD(RunDriver, "A gamepad works the pages of a run") {
    openRun();
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* pad = SDL_JoystickOpen(device);
    const auto tap = [&](int button, const std::function<bool()>& hasWorked) {
        SDL_JoystickSetVirtualButton(pad, button, 1);
        waitUntil(hasWorked);
        SDL_JoystickSetVirtualButton(pad, button, 0);
    };
    press("Ctrl+Shift+F5");
    tap(SDL_CONTROLLER_BUTTON_A, [&] { return run().phase() == Phase::Level; });
    tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT, [&] { return shownButton("Watch autoplay play it")->hasFocus(); });
    tap(SDL_CONTROLLER_BUTTON_A, [&] { return session() != nullptr; });
    tap(SDL_CONTROLLER_BUTTON_BACK, [&] { return shownButton("Give up the run") != nullptr; });
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(device);
}

TEST_CASE_METHOD(RunDriver, "A level is tested with the chosen loadout until that is turned off") {
    openEvents("8,arrow,up,6,normalarrow\n");
    command("Choose the playtest loadout");
    press("Ctrl+A 3");
    pick("Bubble");
    press("Tab Up");
    window.findChild<QWidget*>("loadout page")->findChild<QComboBox*>("boss")->setCurrentText("Targets");
    pick("Turn on and test");
    const Loadout chosen{.health = 3, .upgrades = {{"bubble", 2}}, .boss = "targets"};
    CHECK(play().conditions().loadout == chosen);
    CHECK(window.playMode().tags().contains("Playtest loadout"));
    press("Esc");
    CHECK(says("3 of 10 health, Bubble ×2"));

    clickBanner("loadout");
    press("F5");
    CHECK_FALSE(play().conditions().loadout);
    press("Esc");
    command("Use the playtest loadout");
    press("L Shift+F5");
    CHECK(play().conditions().loadout == chosen);
}

TEST_CASE("Marks, a shield and closed lanes each show on the stage") {
    const auto level = levelFrom(levelHead);
    arrows::Scene scene{.arrows = {{.direction = arrows::Direction::Up, .distance = 3}},
                        .steering = {.lanes = 5},
                        .isImmune = true};
    std::vector<QImage> seen;
    const auto looksNew = [&] {
        QImage image(640, 360, QImage::Format_RGB32);
        {
            Canvas canvas(image, 1);
            arrows::paintScene(canvas, *level, {}, scene);
        }
        seen.push_back(image);
        return std::ranges::count(seen, image) == 1;
    };
    for (const arrows::Mark mark :
         {arrows::Mark::None, arrows::Mark::Gold, arrows::Mark::Heart, arrows::Mark::Bomb}) {
        scene.arrows[0].mark = mark;
        CHECK(looksNew());
    }
    scene.isShielded = true;
    CHECK(looksNew());
    scene.closedLanes = {1};
    CHECK(looksNew());
}

TEST_CASE_METHOD(RunDriver, "The balance report gives the simulation's figures, and can be cancelled") {
    openRun();
    command("Balance report");
    auto& page = dynamic_cast<BalancePage&>(*window.findChild<QWidget*>("balance page"));
    CHECK(says("is a model"));
    waitUntil([&] { return !page.isSimulating(); });
    const Plan plan = openPlan(folder.path("run.toml")).value();
    const auto expected = simulate(plan, openLevels(plan, folder.path("run.toml")).value(), {}).value();
    REQUIRE(page.balances().size() == expected.size());
    CHECK(page.balances()[2].levels[2].currency == expected[2].levels[2].currency);
    CHECK(std::ranges::any_of(page.findChildren<QWidget*>(), [](const QWidget* plot) {
        return plot->accessibleName() == "Where runs end at skill 0.6" &&
               plot->accessibleDescription().endsWith("1-Boss 0%, Won 100%");
    }));
    CHECK(page.minimumSizeHint().width() <= 1366);

    page.findChild<QSpinBox*>("runs")->setValue(Trial::mostRuns);
    pick("Simulate");
    pick("Cancel");
    waitUntil([&] { return !page.isSimulating(); });
    CHECK(says("Cancelled"));
    CHECK(page.balances()[0].runs == Trial().runs);
    pick("Simulate");
    press("Esc");
    waitUntil([&] { return !page.isSimulating(); });
    CHECK(timeline().hasFocus());
}

} // namespace
} // namespace tactus::runs
