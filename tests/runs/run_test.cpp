#include "editor-core/runs/best_list.h"
#include "tests/support/scratch.h"

#include <catch2/catch.hpp>

#include <set>

namespace tactus::runs {
namespace {

using namespace arrows;
using Phase = Run::Phase;

Run begunRun(std::uint64_t seed = 0, const std::vector<std::string>& modifiers = {}) {
    const Stage stage{
        .levels = {{"a.txt"}, {"b.txt", 300}}, .boss = PlannedLevel{"c.txt"}, .mechanic = "swords"};
    Run run({.stages = {stage}}, seed);
    REQUIRE(run.begin(modifiers));
    return run;
}

/// Cleared with that tally, and hurt by its damage.
void clearLevel(Run& run, const Tally& tally = {.missed = 3, .damage = 3}) {
    Loadout loadout = *run.conditions().loadout;
    loadout.health -= tally.damage;
    REQUIRE(run.finishLevel({true, tally, loadout}));
}

std::string paymentsOf(const Run& run) {
    std::string all;
    for (const Payment& payment : run.payments())
        all += fmt::format("{}: {}. ", payment.label, payment.currency);
    return all;
}

/// The first seed that offers it.
Run runOnRoute(std::string_view id, const Tally& tally) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Run run = begunRun(seed);
        clearLevel(run, tally);
        if (run.chooseRoute(std::ranges::find(run.routes(), id, &Route::id) - run.routes().begin()))
            return run;
    }
    throw std::logic_error("that route is never offered");
}

TEST_CASE("A run goes through its levels to the boss, and is won") {
    Run run = begunRun();
    for (const char* label : {"1-1", "1-2"}) {
        CHECK(run.leg().label == label);
        CHECK(run.conditions().loadout->boss.empty());
        CHECK_FALSE(run.chooseRoute(0));
        clearLevel(run, {.score = 100});
        CHECK(run.routes().size() == 3);
        CHECK_FALSE((run.buy(0) || run.reroll() || run.leaveShop() || run.chooseRoute(3) || run.begin()));
        REQUIRE((run.chooseRoute(0) && run.leaveShop()));
    }
    CHECK(run.conditions().loadout->boss == "swords");
    clearLevel(run, {.score = 100});
    CHECK(run.phase() == Phase::Won);
    CHECK(run.levelsCleared() == 3);
    CHECK(run.score() == 300);
}

TEST_CASE("Death ends a run, and takes every upgrade") {
    Run run = begunRun(0, {"haste"});
    run.finishLevel({false,
                     {.score = 1000},
                     {.health = 0,
                      .upgrades = {{"savings", 1}, {"paid-block", 1}, {"bubble", 1}},
                      .modifiers = {"haste"}}});
    CHECK(run.phase() == Phase::Dead);
    CHECK(run.kit().loadout().upgrades.empty());
    CHECK(run.kit().currency() == 0);
    CHECK(run.score() == 1300);
    CHECK_FALSE(run.finishLevel({true}));
}

TEST_CASE("A level pays its base and its bonuses") {
    Run run = begunRun();
    clearLevel(run, {.missed = 1, .damage = 1, .maxCombo = 9});
    CHECK(paymentsOf(run) == "Level cleared: 225. ");
    run.chooseRoute(0);
    run.leaveShop();
    run.finishLevel({true, {.maxCombo = 20}, run.kit().loadout(), 7});
    CHECK(paymentsOf(run) ==
          "Level cleared: 300. Best combo 20: 200. No damage: 1000. No misses: 1000. Gems 7: 70. ");
    CHECK(run.kit().currency() == 2795);
    CHECK(run.kit().rerolls() == 1);
}

TEST_CASE("Modifiers ease, change and harden a run") {
    CHECK(begunRun(0, {"thick-skin"}).kit().health() == 15);
    CHECK(begunRun(0, {"vampire", "thick-skin"}).kit().health() == 11);
    CHECK(begunRun(0, {"pocket-money", "pocket-money"}).kit().currency() == 1000);
    CHECK(priceOf(*findUpgrade("bubble"), begunRun(0, {"inflation"}).kit()) == 300);
    Run piecework = begunRun(0, {"piecework"});
    clearLevel(piecework);
    CHECK(piecework.kit().currency() == 113);
}

TEST_CASE("Routes give at once, or convert") {
    CHECK(runOnRoute("rest", {.missed = 4, .damage = 4}).kit().health() == 9);
    const Run rested = runOnRoute("rest", {.missed = 1});
    CHECK(rested.wasRouteConverted());
    CHECK(rested.kit().currency() == 225 + 1000 + 200);

    Run gift = runOnRoute("gift", {});
    const int before = gift.kit().currency();
    CHECK_FALSE(gift.canReroll());
    REQUIRE(gift.buy(1));
    CHECK(gift.phase() == Phase::Level);
    CHECK(gift.kit().currency() == before);
}

TEST_CASE("The shop sells each card once, rerolls for a reroll, and heals one who buys nothing") {
    Run hurt = runOnRoute("shop", {.missed = 3, .damage = 3});
    CHECK_FALSE(hurt.reroll());
    hurt.leaveShop();
    CHECK(hurt.kit().health() == 8);

    Run rich = runOnRoute("shop", {});
    const std::vector<Card> first(rich.cards().begin(), rich.cards().end());
    REQUIRE(rich.buy(0));
    CHECK(rich.kit().currency() == 2225 - first[0].price);
    CHECK_FALSE(rich.buy(0));
    CHECK_FALSE(rich.rewardsLeaving());
    REQUIRE(rich.reroll());
    CHECK_FALSE(std::ranges::equal(first, rich.cards(), {}, &Card::upgrade, &Card::upgrade));
    CHECK_FALSE(rich.reroll());
}

TEST_CASE("Cards weigh what the game's formulas say") {
    const auto weight = [](const char* id, const Loadout& loadout) {
        return weightOf(*findUpgrade(id), Kit(loadout));
    };
    CHECK(weight("refill", {}) == 1);
    CHECK(weight("refill", {.health = 4}) == Approx(1.9));
    CHECK(weight("savings", {.currency = 1499}) == 1.5);
    CHECK(weight("savings", {.currency = 9000}) == 2.5);
    CHECK(weight("reroll-bar", {}) == 1.5);
    CHECK(weight("reroll-bar", {.rerolls = 3}) == 1);
    CHECK(weight("long-shield", {.upgrades = {{"bubble", 2}, {"savings", 1}}}) == 2);
    CHECK(weight("bubble", {.upgrades = {{"bubble", 3}}}) == 0);

    const Kit thrifty({.upgrades = {{"defence-discount", 1}}});
    CHECK(priceOf(*findUpgrade("bubble"), thrifty) == 100);
    CHECK(priceOf(*findUpgrade("refill"), thrifty) == 250);

    const Kit dying({.health = 1, .currency = 2000});
    std::map<std::string, double> firsts;
    Draws draws(1, 0);
    for (int i = 0; i < 10'000; ++i) ++firsts[drawCards(dying, {3}, draws).front().upgrade->id];
    CHECK(firsts["refill"] / firsts["bubble"] == Approx(2.35).epsilon(0.2));
}

TEST_CASE("What is useful depends on the player's state") {
    const auto helps = [](const char* id, const Loadout& loadout, bool isLast = false) {
        return isUseful({findUpgrade(id), 100}, Kit(loadout), isLast);
    };
    CHECK(helps("refill", {.currency = 100}));
    CHECK_FALSE(helps("refill", {.currency = 99}));
    CHECK_FALSE(helps("refill", {.charge = 10, .currency = 100}));
    CHECK_FALSE(helps("healing-bar", {.currency = 100, .modifiers = {"open-wounds"}}));
    CHECK(helps("paid-rescue", {.currency = 600}));
    CHECK_FALSE(helps("paid-rescue", {.currency = 599}));
    CHECK(helps("healing-discount", {.currency = 100}));
    CHECK_FALSE(helps("healing-discount", {.currency = 100}, true));
}

TEST_CASE("In 10,000 seeded shops none lacks a useful card") {
    int bargains = 0;
    for (std::uint64_t seed = 0; seed < 10'000; ++seed) {
        Draws draws(seed, 0);
        Loadout loadout{.health = 1 + draws.below(10),
                        .charge = 10 * draws.below(4),
                        .currency = draws.below(4) * draws.below(1000)};
        const double wealth = draws.between(0, 1.2);
        for (const Upgrade& upgrade : upgrades()) {
            if (upgrade.lifetime != Lifetime::Instant && draws.unit() < wealth)
                loadout.upgrades[upgrade.id] = upgrade.mostCopies;
        }
        for (const Modifier& modifier : modifiers()) {
            if (draws.below(3) == 0) loadout.modifiers.push_back(modifier.id);
        }
        const Kit kit(loadout);
        const Shelf shelf{3, false, seed % 4 == 0};
        const std::vector<Card> cards = drawCards(kit, shelf, draws);
        CAPTURE(seed);
        REQUIRE(
            std::ranges::any_of(cards, [&](const Card& card) { return isUseful(card, kit, shelf.isLast); }));
        std::set<const Upgrade*> seen;
        for (const Card& card : cards) {
            REQUIRE(
                (seen.insert(card.upgrade).second && kit.copiesOf(*card.upgrade) < card.upgrade->mostCopies));
            REQUIRE(card.price <= priceOf(*card.upgrade, kit));
            bargains += int(card.isBargain);
        }
    }
    CHECK(bargains > 0);
}

TEST_CASE("The best list puts progress before score, and keeps ten") {
    const Scratch folder;
    const BestList list(folder.path("best"), folder.path("run.toml"));
    CHECK(list.load().value().empty());
    CHECK(list.add({.levelsCleared = 1, .score = 9000}).value() == 0U);
    CHECK(list.add({.levelsCleared = 2, .score = 10, .modifiers = {"haste"}}).value() == 0U);
    CHECK(list.add({.levelsCleared = 1, .score = 9000}).value() == 2U);
    for (int i = 0; i < 9; ++i) REQUIRE(list.add({.score = i}));
    CHECK_FALSE(list.add({}).value());
    CHECK(list.load()->size() == 10);
    CHECK(list.load()->front() == BestRun{.levelsCleared = 2, .score = 10, .modifiers = {"haste"}});
    CHECK(BestList(folder.path("best"), folder.path("other.toml")).load().value().empty());

    SECTION("and never overwrites a newer or a damaged one") {
        REQUIRE(writeFile(list.path(), R"({"format":2})"));
        CHECK_FALSE(list.add({}));
        CHECK(readFile(list.path(), 99).value() == R"({"format":2})");
        REQUIRE(writeFile(list.path(), "{broken"));
        CHECK(list.add({}).value() == 0U);
        CHECK(readFile(std::filesystem::path(list.path()).replace_extension(".damaged"), 99).value() ==
              "{broken");
    }
}

} // namespace
} // namespace tactus::runs
