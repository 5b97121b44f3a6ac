#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/playtest/records.h"
#include "tests/rush/plays.h"

namespace tactus::arrows {
namespace {

using Copies = std::map<std::string, int>;

/// The upgrades that have acted, with a star for a conversion.
std::string firedBy(const Kit& kit) {
    std::string all;
    for (const Firing& firing : kit.firings())
        all += (all.empty() ? "" : " ") + firing.upgrade->id + (firing.isConverted ? "*" : "");
    return all;
}

Kit afterHits(const Loadout& loadout, int hits) {
    Kit kit(loadout);
    kit.startLevel({});
    for (int i = 0; i < hits; ++i) kit.takeHit({double(i)});
    return kit;
}

Loadout afterLevel(const Loadout& loadout, int hits) {
    Kit kit = afterHits(loadout, hits);
    kit.endLevel({100});
    return kit.loadout();
}

/// One a second from 2 s on. A player who presses nothing catches those from above.
std::string arrowsFrom(std::string_view side, int count, int first = 0) {
    std::string text;
    for (int i = first; i < first + count; ++i)
        text += fmt::format("{},arrow,{},4,normalarrow\n", 4 + 2 * i, side);
    return text;
}

Rush playedWith(const Loadout& loadout, const std::string& events, const std::vector<Press>& presses = {},
                Seconds until = endOfPlay) {
    return played(levelWith(events), presses, until, {.loadout = loadout});
}

TEST_CASE("The table has the game's twelve upgrades and more of our own") {
    // The game's one discount is a card for each of two categories.
    CHECK(std::ranges::count(upgrades(), true, &Upgrade::isFromGame) == 13);
    CHECK(upgrades().size() > 16);
    for (const Upgrade& upgrade : upgrades()) {
        CAPTURE(upgrade.id);
        CHECK((!upgrade.label.empty() && !upgrade.text.empty() && upgrade.price > 0));
        if (upgrade.trigger == Trigger::AboutToHurt || upgrade.trigger == Trigger::AboutToDie)
            CHECK(upgrade.uses > 0);
        if (upgrade.gives.heal > 0 || (upgrade.lifetime == Lifetime::Temporary && upgrade.uses > 0))
            CHECK(upgrade.converts != Boon{});
    }
}

TEST_CASE("A temporary upgrade is gone after one level, and pays back what it did not use") {
    const Loadout left = afterLevel({.upgrades = {{"bubble", 3}}}, 1);
    CHECK(left == Loadout{.currency = 200});
    CHECK(afterLevel({.upgrades = {{"bubble", 3}}}, 4) == Loadout{.health = 9});
    CHECK(afterLevel({.upgrades = {{"second-chance", 1}}}, 0) == Loadout{.currency = 200});
    CHECK(afterLevel({.upgrades = {{"second-chance", 1}}}, 10) == Loadout{.health = 4});
    CHECK(afterLevel({.upgrades = {{"head-start", 1}}}, 3) == Loadout{.health = 9});
}

TEST_CASE("A renewing upgrade is capped in each level, and fresh in the next") {
    const Copies two{{"paid-block", 2}};
    const Loadout once = afterLevel({.currency = 550, .upgrades = two}, 3);
    CHECK(once == Loadout{.health = 9, .currency = 350, .upgrades = two});
    const Loadout twice = afterLevel(once, 3);
    CHECK(twice == Loadout{.health = 8, .currency = 150, .upgrades = two});
    CHECK(afterLevel(twice, 3) == Loadout{.health = 6, .currency = 50, .upgrades = two});
}

TEST_CASE("A permanent upgrade stays for the run, unless its uses are spent") {
    const Copies both{{"phoenix", 1}, {"long-shield", 2}};
    const Loadout unused = afterLevel({.health = 2, .upgrades = both}, 1);
    CHECK(unused.upgrades == both);
    CHECK(afterLevel(unused, 1) == Loadout{.health = 3, .upgrades = {{"long-shield", 2}}});
}

TEST_CASE("A hit is answered by guards, free blocks, paid blocks and then rescues") {
    const Loadout all{.health = 1,
                      .currency = 600,
                      .upgrades = {{"phoenix", 1},
                                   {"paid-rescue", 1},
                                   {"second-chance", 1},
                                   {"paid-block", 1},
                                   {"bubble", 1},
                                   {"head-start", 1}}};
    CHECK(firedBy(afterHits(all, 2)) == "head-start");
    CHECK(firedBy(afterHits(all, 4)) == "head-start bubble paid-block");
    const Kit last = afterHits(all, 12);
    CHECK(firedBy(last) == "head-start bubble paid-block second-chance paid-rescue phoenix");
    CHECK(last.currency() == 0);
    CHECK(last.health() == 1);
    CHECK(afterHits(all, 13).health() == 0);
    CHECK(afterHits({.health = 1, .currency = 499, .upgrades = {{"paid-rescue", 1}}}, 1).health() == 0);
}

TEST_CASE("The low-health heal acts once a level, under half, and never for the dead") {
    const Copies heal{{"low-health-heal", 1}};
    CHECK(firedBy(afterHits({.upgrades = heal}, 5)).empty());
    CHECK(afterHits({.upgrades = heal}, 6).health() == 5);
    CHECK(afterHits({.upgrades = heal}, 8).health() == 3);
    CHECK(afterHits(afterLevel({.upgrades = heal}, 8), 1).health() == 3);
    CHECK(afterHits({.health = 1, .upgrades = heal}, 1).health() == 0);
    CHECK(firedBy(afterHits({.upgrades = heal, .modifiers = {"open-wounds"}}, 8)) == "low-health-heal*");
}

TEST_CASE("A combo earns guards up to their cap, and currency beyond it") {
    const Rush play =
        playedWith({.upgrades = {{"combo-guard", 1}}}, arrowsFrom("up", 36) + arrowsFrom("down", 3, 36));
    CHECK(firedBy(play.kit()) == "combo-guard combo-guard combo-guard*");
    CHECK(play.kit().currency() == 50);
    CHECK(play.tally().missed == 3);
    CHECK(play.tally().damage == 1);
}

TEST_CASE("Healing converts at full health") {
    const auto refilled = [](const Loadout& loadout) {
        Kit kit(loadout);
        kit.take(*findUpgrade("refill"));
        return kit.loadout();
    };
    CHECK(refilled({.health = 3}) == Loadout{.health = 4, .charge = 10});
    CHECK(refilled({.charge = 10}) == Loadout{.charge = 10, .rerolls = 1});
    CHECK(refilled({.health = 3, .upgrades = {{"healing-bar", 1}}}).health == 5);
    CHECK(refilled({.upgrades = {{"healing-bar", 1}}}).currency == 50);
    CHECK(refilled({.upgrades = {{"reroll-bar", 1}}}).rerolls == 1);

    const Copies finish{{"clean-finish", 1}};
    CHECK(afterLevel({.health = 5, .upgrades = finish}, 0).health == 7);
    CHECK(afterLevel({.health = 5, .upgrades = finish}, 1).health == 4);
    CHECK(afterLevel({.upgrades = finish}, 0).currency == 150);
}

TEST_CASE("The ability's cost rises by half for each bar upgrade, and falls with savings") {
    CHECK(Kit({.upgrades = {{"healing-bar", 1}, {"reroll-bar", 1}, {"ability-shield", 1}}}).abilityCost() ==
          25);
    CHECK(Kit({.currency = 1499, .upgrades = {{"savings", 1}}}).abilityCost() == 8);
    CHECK(Kit({.currency = 99'999, .upgrades = {{"savings", 1}}}).abilityCost() == rules::leastAbilityCost);
}

TEST_CASE("Slow charge fills the bar by its copies, and a full bar answers once") {
    const std::string events = arrowsFrom("up", 60);
    CHECK(playedWith({.upgrades = {{"slow-charge", 1}}}, events, {}, {12.5}).charge() == 4);
    CHECK(playedWith({.upgrades = {{"slow-charge", 2}}}, events, {}, {12.5}).charge() == 8);
    const Loadout rerolling{.upgrades = {{"slow-charge", 3}, {"reroll-bar", 1}}};
    CHECK(playedWith(rerolling, events).kit().rerolls() == 1);
    CHECK(playedWith(rerolling, events, {{20, Button::Ability}}).kit().rerolls() == 2);
}

TEST_CASE("The ability needs a full bar, and destroys the arrows within reach") {
    const std::string events = arrowsFrom("down", 4);
    const std::vector<Press> press{{1.5, Button::Ability}};
    CHECK(verdicts(playedWith({.charge = 9}, events, press)) == "miss miss miss miss");
    const Rush play = playedWith({.charge = 10}, events, press);
    CHECK(verdicts(play) == "catch catch miss miss");
    CHECK(play.charge() == 0);
    CHECK(play.tally().maxCombo == 0);
    CHECK(playedWith({.charge = 10}, events, press, {1.6}).scene().arrows.empty());
}

TEST_CASE("Shields and immunity last longer with Long shield") {
    // It strikes 1.25 s after the press, and is too fast to have been in sight.
    const std::string late = "6,arrow,down,20,normalarrow\n";
    const std::vector<Press> press{{1.9, Button::Ability}};
    Loadout loadout{.charge = 15, .upgrades = {{"ability-shield", 1}}};
    CHECK(playedWith(loadout, late, press, {2.8}).scene().isShielded);
    CHECK(playedWith(loadout, late, press).tally().damage == 1);
    loadout.upgrades["long-shield"] = 1;
    CHECK(playedWith(loadout, late, press).tally().damage == 0);

    const std::string close = late + "7.5,arrow,down,20,normalarrow\n";
    CHECK(playedWith({}, close).tally().damage == 2);
    CHECK(playedWith(loadout, close).tally().damage == 1);
}

TEST_CASE("Crit shield and Backlash stop at their caps") {
    Kit kit({.upgrades = {{"crit-shield", 1}}});
    for (int i = 1; i <= 40; ++i) kit.catchArrow({double(i)}, i, i % 2 == 0, Mark::None);
    CHECK(kit.firings().size() == 4);
    CHECK(kit.shieldedUntil() == Seconds{25});
    CHECK(verdicts(playedWith({.upgrades = {{"backlash", 1}}}, arrowsFrom("down", 8))) ==
          "miss catch catch miss catch catch miss miss");
}

TEST_CASE("Marked arrows show their mark, and give what it stands for") {
    const std::string events = arrowsFrom("up", 200);
    const auto marked = [&](const Loadout& loadout, Mark mark) {
        Rush play(levelWith(events), {.loadout = loadout});
        int count = 0;
        for (int i = 0; i < 200; ++i) {
            play.advanceTo({1.9 + i});
            count += int(play.scene().arrows.at(0).mark == mark);
        }
        return count;
    };
    const Loadout gold{.upgrades = {{"gold-arrows", 2}}};
    CHECK(marked(gold, Mark::Gold) == Approx(60).margin(20));
    CHECK(playedWith(gold, events).kit().currency() == 40 * marked(gold, Mark::Gold));
    CHECK(playedWith({.health = 3, .upgrades = {{"heart-arrows", 1}}}, events).kit().health() == 5);
    CHECK(firedBy(playedWith({.health = 9, .upgrades = {{"heart-arrows", 1}}}, events).kit()) ==
          "heart-arrows heart-arrows*");
    const Rush bombed = playedWith({.upgrades = {{"bomb-arrows", 1}}}, events);
    CHECK(bombed.tally().caught == 200);
    CHECK(bombed.tally().maxCombo < 190);
}

TEST_CASE("A second jump in the air is paid for, once a jump") {
    const std::vector<Press> presses{
        {0.1, Button::Jump, 0.4}, {0.55, Button::Right}, {0.6, Button::Jump, 0.2}, {0.85, Button::Jump}};
    const auto jumped = [&](int currency) {
        return playedWith({.currency = currency, .upgrades = {{"paid-double-jump", 1}}},
                          "0,obstacle,0,0,wallhole", presses, {0.9});
    };
    CHECK(jumped(100).kit().currency() == 75);
    CHECK(jumped(100).scene().player.x > 1.5);
    CHECK(jumped(24).scene().player.x == Approx(0).margin(1e-9));
}

TEST_CASE("Each boss mechanic changes its challenges, and autoplay still clears them") {
    const auto [boss, challenge] =
        GENERATE(table<std::string, std::string>({{"swords", "doublerotatinglaser"},
                                                  {"swords", "wallhole"},
                                                  {"targets", "shrinkingrings"},
                                                  {"collapsing-lanes", "firewalls"},
                                                  {"collapsing-lanes", "arcaxe"}}));
    const Conditions conditions{.loadout = Loadout{.boss = boss}};
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(boss, challenge, seed);
        const auto level = levelWith("4,obstacle,0,0," + challenge, seed);
        CHECK(autoplayed(level, conditions).tally().damage == 0);
        Rush idle(level, {.noFail = true, .loadout = conditions.loadout});
        bool hasShown = false;
        for (double time = 2; time < 12; time += 0.25) {
            idle.advanceTo({time});
            const Scene scene = idle.scene();
            hasShown = hasShown || !scene.closedLanes.empty() ||
                       std::ranges::count(scene.hazards, boss == "swords" ? Look::Sword : Look::Target,
                                          &Hazard::look) > 0;
        }
        CHECK(hasShown);
    }
}

TEST_CASE("A lane closes every 3 s for 4 s, and moves skip it") {
    const Conditions conditions{.noFail = true, .loadout = Loadout{.boss = "collapsing-lanes"}};
    int skips = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto level = levelWith("0,obstacle,0,0,simplelanedodger", seed);
        const auto closedAt = [&](double time) {
            return played(level, {}, {time}, conditions).scene().closedLanes;
        };
        CHECK(closedAt(2.9).empty());
        CHECK(closedAt(6.5).size() == 2);
        CHECK(closedAt(7.1).size() == 1);
        const bool isSkipped = closedAt(3.1) == std::vector{1};
        skips += int(isSkipped);
        CHECK(played(level, {{4, Button::Up}}, {5}, conditions).scene().player.y == (isSkipped ? 2.5 : 1.25));
    }
    CHECK(skips > 0);
}

TEST_CASE("A play with a loadout replays from its record, in steps of any size") {
    Loadout loadout{.health = 6, .currency = 900, .modifiers = {"vampire", "haste"}, .boss = "targets"};
    for (const Upgrade& upgrade : upgrades()) {
        if (upgrade.lifetime != Lifetime::Instant) loadout.upgrades[upgrade.id] = upgrade.mostCopies;
    }
    const auto level =
        levelWith(arrowsFrom("up", 20) + arrowsFrom("left", 30, 20) + "30,obstacle,0,0,wallhole", 3);
    std::vector<Press> presses;
    presses.reserve(120);
    for (int i = 0; i < 120; ++i)
        presses.push_back(
            {i * 0.41, std::array{Button::Up, Button::Jump, Button::Ability, Button::Left}[i % 4], 0.2});
    const Rush first = played(level, presses, endOfPlay, {.loadout = loadout});
    CHECK(first.rate() == Approx(1.15));
    REQUIRE(first.kit().firings().size() > 10);

    const std::string json = toJson(replayOf(first, inputsOf(presses)));
    CHECK_THAT(json, Catch::Contains("\"format\":2"));
    const Replay replay = fromJson<Replay>(json).value();
    Rush again(level, replay.conditions);
    std::span<const Input> left = replay.inputs;
    for (double time = 0; time < 60; time += 0.013) left = playUpTo(again, left, {time});
    CHECK(again.tally() == first.tally());
    CHECK(again.kit().loadout() == first.kit().loadout());
    CHECK(firedBy(again.kit()) == firedBy(first.kit()));
    CHECK_THAT(toJson(Replay{}), Catch::Contains("\"format\":1") && !Catch::Contains("loadout"));
}

TEST_CASE("A loadout that makes no sense is refused") {
    const auto [loadout, cause] = GENERATE(table<Loadout, std::string>({
        {{.health = 0}, "health must be"},
        {{.currency = -1}, "currency must be"},
        {{.upgrades = {{"wings", 1}}}, "is no upgrade"},
        {{.upgrades = {{"bubble", 4}}}, "up to 3 times"},
        {{.upgrades = {{"refill", 1}}}, "cannot be held"},
        {{.modifiers = {"bubble"}}, "is no modifier"},
        {{.boss = "dragon"}, "is no boss mechanic"},
    }));
    const auto play = levelWith(arrowsFrom("up", 1))->play({.loadout = loadout});
    REQUIRE_FALSE(play);
    CHECK_THAT(play.error(), Catch::Contains(cause));
}

} // namespace
} // namespace tactus::arrows
