#include "editor-core/arrows/courses/well/well.h"
#include "tests/courses/worlds.h"

// The well's rules, each in a shaft made for it.
namespace tactus::arrows::courses::well {
namespace {

constexpr Keys firing = keyOf(Button::Shoot);
constexpr int column = 13;
enum Gun : std::uint8_t { MachineGun, Shotgun, Laser, Rifle };

/// The player falls from row 5, in the middle, with nothing under them down to `floor`.
Shaft bareShaft(std::vector<Spawn> spawns = {}, int floor = 600, Gun gun = MachineGun) {
    Shaft shaft{.tiles = TileMap(shaftRight + shaftLeft, floor + 9, {Matter::Rock}, {Matter::Rock}),
                .start = {column, 5},
                .goal = 100,
                .spawns = std::move(spawns)};
    shaft.tiles.fill({{shaftLeft, 0}, {shaftRight - 1, floor - 1}}, {});
    shaft.tiles.set(shaft.start, {Matter::Air, std::uint8_t(FirstWeapon + int(gun))});
    return shaft;
}

Well wellOf(Shaft shaft, double beatLength = 0.5) {
    Spec spec = specFor("well", 1, 1, 100);
    spec.beatLength = {beatLength};
    Well well(spec, std::move(shaft));
    well.step(0);
    return well;
}

/// It comes under the player as they fall from row 5 to it.
Spawn inTheWay(Species species, int row, bool hasShield = false) {
    return {.cell = {column, row}, .species = species, .hasShield = hasShield};
}

/// Keeps the player over the highest living enemy.
void dropOnto(Well& well, Keys keys, int ticks) {
    for (int i = 0; i < ticks; ++i) {
        const auto next =
            std::ranges::find_if(well.enemies(), [](const Enemy& one) { return one.health > 0; });
        if (next != well.enemies().end()) well.player.centre.x = next->centre.x;
        well.step(keys);
    }
}

Well afterStomping(int count) {
    std::vector<Spawn> spawns(count);
    for (int i = 0; i < count; ++i) spawns[i] = inTheWay(Species::Drifter, 8 + 2 * i);
    Well well = wellOf(bareShaft(spawns, 30));
    while (!well.player.isOnGround) dropOnto(well, 0, 1);
    return well;
}

TEST_CASE("Each weapon of the well fires by its row of the table") {
    const Gun gun = GENERATE(MachineGun, Shotgun, Laser, Rifle);
    const Weapon& weapon = wellTable().weapons[gun];
    Well well = wellOf(bareShaft({}, 600, gun));
    well.step(firing);
    CHECK(well.weapon().name == weapon.name);
    CHECK(well.energy() == 10 - weapon.cost);
    CHECK(well.player.velocity.y == -weapon.recoil);
    REQUIRE(std::ssize(well.shots()) == weapon.count);
    CHECK(angleOf(well.shots().back().velocity) - angleOf(well.shots().front().velocity) ==
          Approx(weapon.spread));

    Well single = well;
    double reach = 0;
    for (; !single.shots().empty(); single.step(0))
        reach = (single.shots().front().place - well.playerBefore).length();
    CHECK(reach == Approx(weapon.range).margin(1.5));

    hold(well, firing, weapon.ticks - 1);
    CHECK(well.energy() == 10 - weapon.cost);
    well.step(firing);
    CHECK(well.energy() == 10 - 2 * weapon.cost);
    hold(well, firing, 120);
    CHECK(well.energy() == 10 % weapon.cost);
}

TEST_CASE("The well's weapons differ as they should, and only the laser pierces") {
    const std::vector<Weapon>& all = wellTable().weapons;
    CHECK(std::tuple(all[Shotgun].cost, all[Shotgun].count, all[Laser].cost) == std::tuple(3, 8, 4));
    CHECK(all[Shotgun].range < all[MachineGun].range);
    CHECK(all[Rifle].range > all[MachineGun].range);
    CHECK(all[Rifle].cost == 2 * all[MachineGun].cost);
    CHECK(all[Rifle].damage == 2 * all[MachineGun].damage);
    for (const Gun gun : {MachineGun, Laser, Rifle}) {
        Well well =
            wellOf(bareShaft({inTheWay(Species::Urchin, 10), inTheWay(Species::Urchin, 12)}, 600, gun));
        well.step(firing);
        hold(well, 0, 9);
        CHECK(well.enemies()[0].health == 3 - all[gun].damage);
        CHECK(well.enemies()[1].health == (gun == Laser ? 3 - all[gun].damage : 3));
    }
}

TEST_CASE("In the well, Jump jumps from the ground and fires in the air, and landing gives the energy back") {
    Well well = wellOf(bareShaft({}, 6));
    hold(well, keyOf(Button::Jump), 12);
    CHECK(well.depth() < -1);
    CHECK(well.energy() == 10);
    well.step(0);
    hold(well, keyOf(Button::Jump), 13);
    CHECK(well.energy() == 7);
    hold(well, 0, 60);
    CHECK(well.energy() == 10);
}

TEST_CASE("A block in the well bears the player until it is shot") {
    Shaft shaft = bareShaft();
    shaft.tiles.set({column, 6}, {Matter::Block});
    Well well = wellOf(shaft);
    hold(well, 0, 30);
    CHECK(well.progress() == 0);
    well.step(firing);
    hold(well, 0, 60);
    CHECK(well.depth() > 3);
}

TEST_CASE("Pale enemies are stomped, and red ones must be shot") {
    const Species species =
        GENERATE(Species::Drifter, Species::Bat, Species::Crawler, Species::Urchin, Species::Lurker);
    const bool isPale = species == Species::Drifter || species == Species::Bat;
    Well shooter = wellOf(bareShaft({inTheWay(species, 9)}, 10));
    Well well = shooter;
    dropOnto(shooter, firing, 40);
    CHECK(shooter.combo() == 1);
    CHECK(shooter.ledger().damage == 0);

    well.player.centre.y = 8.3;
    while (well.combo() + well.ledger().damage == 0 && well.tick() < 90) dropOnto(well, 0, 1);
    CHECK(well.combo() == int(isPale));
    CHECK(well.ledger().damage == int(!isPale));
    CHECK(well.player.velocity.y < 0);
}

TEST_CASE("A stomp gives the energy back, and a pale enemy still harms from the side") {
    Well well = wellOf(bareShaft({inTheWay(Species::Drifter, 16)}));
    well.step(firing);
    while (well.combo() == 0 && well.tick() < 200) dropOnto(well, 0, 1);
    CHECK(std::pair(well.combo(), well.energy()) == std::pair(1, 10));

    Well beside = wellOf(bareShaft({{.cell = {column - 2, 5}}}, 6));
    hold(beside, 0, 70);
    CHECK(beside.ledger().damage == 1);
}

TEST_CASE("A combo lasts until the player lands, and gives gems, then energy, then health") {
    CHECK(afterStomping(2).ledger().gems == 2);
    CHECK(afterStomping(3).ledger().gems == 3 + 2);
    CHECK(afterStomping(4).fullEnergy() == 10);
    CHECK(afterStomping(5).fullEnergy() == 11);
    CHECK(afterStomping(6).ledger().healing == 0);
    CHECK(afterStomping(7).ledger().healing == 1);
    CHECK(afterStomping(7).combo() == 0);
}

TEST_CASE("A shop in the well sells health and energy, to a player with the gems") {
    Well well = wellOf(bareShaft({}, 6));
    const auto touch = [&](Ware ware) {
        well.tiles.set({column, 5}, {Matter::Air, ware});
        well.step(0);
        return well.tiles.at({column, 5}).detail == NoWare;
    };
    for (int i = 0; i < 11; ++i) touch(GemWare);
    CHECK(touch(HeartWare));
    CHECK(std::pair(well.ledger().healing, well.ledger().gems) == std::pair(1, 5));
    CHECK_FALSE(touch(HeartWare));
    CHECK(touch(BatteryWare));
    CHECK(std::tuple(well.fullEnergy(), well.ledger().healing, well.ledger().gems) == std::tuple(12, 1, 1));
}

TEST_CASE("Nothing harms the player in a cave") {
    const bool isInside = GENERATE(false, true);
    Shaft shaft = bareShaft({{.cell = {shaftLeft + 1, 6}, .species = Species::Bat, .hasBlade = true},
                             {.cell = {shaftLeft, 8}, .species = Species::Crawler}},
                            9);
    shaft.tiles.fill({{1, 5}, {shaftLeft, 8}}, {});
    Well well = wellOf(shaft);
    well.player.centre = {shaftLeft + (isInside ? -0.05 : 0.05), 8.55};
    hold(well, 0, 900);
    CHECK((well.ledger().damage == 0) == isInside);
}

TEST_CASE("Drifters turn at walls, crawlers at edges, and bats come once the player is near") {
    Shaft shaft = bareShaft(
        {inTheWay(Species::Drifter, 12), inTheWay(Species::Crawler, 14), inTheWay(Species::Bat, 17)});
    shaft.tiles.set({column, 7}, {Matter::Rock});
    shaft.tiles.fill({{column - 1, 15}, {column + 1, 15}}, {Matter::Rock});
    Well well = wellOf(shaft);
    std::array<double, 3> farthest{};
    for (int i = 0; i < 900; ++i) {
        well.step(0);
        for (std::size_t one = 0; one < farthest.size(); ++one)
            farthest[one] = std::max(farthest[one], column + 0.5 - well.enemies()[one].centre.x);
    }
    CHECK(farthest[0] == Approx(5.1).margin(0.1));
    CHECK(farthest[1] == Approx(1.1).margin(0.1));
    CHECK(well.enemies()[2].centre.y == Approx(17.6));
    well.player.centre = {shaftLeft + 0.5, 16};
    hold(well, 0, 20);
    CHECK(well.enemies()[2].centre.x < column);
}

TEST_CASE("An urchin fires spikes on every third beat, and they harm") {
    const double beatLength = GENERATE(0.5, 0.6);
    Well well = wellOf(bareShaft({{.cell = {column - 3, 4}, .species = Species::Urchin}}, 8), beatLength);
    std::vector<int> volleys;
    while (well.tick() < 250) {
        well.step(0);
        if (!well.shots().empty() && well.shots().back().firedAt == well.tick())
            volleys.push_back(well.tick());
    }
    REQUIRE(volleys.size() == 2);
    CHECK(volleys[0] == Approx(ticksIn(3 * beatLength)).margin(1));
    CHECK(volleys[1] == Approx(ticksIn(6 * beatLength)).margin(1));
    CHECK(well.ledger().damage > 0);
}

TEST_CASE("A lurker moves below the player, and warns before it attacks") {
    Well well = wellOf(bareShaft({{.cell = {column - 4, 3}, .species = Species::Lurker}}, 8));
    while (well.enemies()[0].mood == Enemy::Mood::Stalking && well.tick() < 300) well.step(0);
    const Point way = well.enemies()[0].centre - well.player.centre;
    CHECK(std::abs(way.x) < 0.5);
    CHECK(way.y > 2);
    Well dodger = well;
    hold(well, 0, 30);
    CHECK(well.ledger().damage == 0);
    hold(well, 0, 30);
    CHECK(well.ledger().damage == 1);
    hold(dodger, 0, 25);
    hold(dodger, keyOf(Button::Right), 35);
    CHECK(dodger.ledger().damage == 0);
}

TEST_CASE("A shield takes shots or a stomp until it breaks, and the laser passes it") {
    Well well = wellOf(bareShaft({inTheWay(Species::Drifter, 9, true)}));
    Well stomper = well;
    while (well.enemies()[0].shield > 0 && well.tick() < 90) dropOnto(well, firing, 1);
    CHECK(std::pair(well.enemies()[0].shield, well.enemies()[0].health) == std::pair(0, 2));
    CHECK(well.energy() <= 7);

    while (stomper.player.velocity.y >= 0 && stomper.tick() < 90) dropOnto(stomper, 0, 1);
    CHECK(std::pair(stomper.enemies()[0].shield, stomper.combo()) == std::pair(0, 0));
    dropOnto(stomper, 0, 60);
    CHECK(std::pair(stomper.combo(), stomper.ledger().damage) == std::pair(1, 0));

    Well laser = wellOf(bareShaft({inTheWay(Species::Drifter, 9, true)}, 600, Laser));
    dropOnto(laser, firing, 10);
    CHECK(laser.combo() == 1);
}

TEST_CASE("A blade circles its bearer in four beats, and harms beyond its body") {
    const bool hasBlade = GENERATE(false, true);
    Well well =
        wellOf(bareShaft({{.cell = {column, 4}, .species = Species::Urchin, .hasBlade = hasBlade}}, 6));
    const Enemy bearer = well.enemies()[0];
    CHECK((well.bladeOffset(bearer, 0.3) + well.bladeOffset(bearer, 1.3)).length() == Approx(0).margin(1e-9));
    hold(well, 0, 120);
    CHECK((well.ledger().damage > 0) == hasBlade);
}

TEST_CASE("A hit freezes an enemy for an instant") {
    Well well = wellOf(bareShaft({inTheWay(Species::Drifter, 10)}));
    well.step(firing);
    while (!well.isFrozen(well.enemies()[0]) && well.tick() < 30) well.step(0);
    const Point place = well.enemies()[0].centre;
    hold(well, 0, wellTable().freezeTicks - 1);
    CHECK(well.enemies()[0].centre == place);
    well.step(0);
    CHECK(well.enemies()[0].centre != place);
}

TEST_CASE("With depth, the well's enemies harden, and gravity and the top speed rise") {
    Well well = wellOf(bareShaft());
    const Enemy high = well.enemyFrom(inTheWay(Species::Crawler, 10));
    const Enemy low = well.enemyFrom(inTheWay(Species::Crawler, 400));
    CHECK(low.health == high.health + 3);
    CHECK(low.speed > high.speed * 1.4);
    const auto speedAfter = [&](int ticks, double row) {
        well.player.centre.y = row;
        well.player.velocity.y = 0;
        hold(well, 0, ticks);
        return well.player.velocity.y;
    };
    for (const int ticks : {5, 60}) {
        const double atTop = speedAfter(ticks, 10);
        CHECK(speedAfter(ticks, 400) > atTop * 1.3);
    }
}

TEST_CASE("The well goes on below the goal, and its bottom ends the course") {
    Shaft shaft = bareShaft({}, 200);
    shaft.tiles.fill({{shaftLeft, 0}, {shaftRight - 1, shaft.tiles.height() - 1}}, {});
    Well well = wellOf(shaft);
    while (well.progress() < 1.5) well.step(0);
    CHECK_FALSE(well.isOver());
    CHECK(well.ledger().score > 0);
    hold(well, 0, 600);
    CHECK(well.outcome() == Play::Outcome::Cleared);
    CHECK(well.ledger().gems == 5);
}

} // namespace
} // namespace tactus::arrows::courses::well
