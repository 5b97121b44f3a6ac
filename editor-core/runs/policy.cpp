#include "editor-core/runs/policy.h"

#include <numeric>

namespace tactus::runs {
namespace {

using namespace arrows;

double woundsOf(const Kit& kit) {
    return 1 - kit.health() / double(kit.maxHealth());
}

bool toss(const Upgrade& upgrade, double chance, Draws& draws, std::vector<Decision>& decisions) {
    decisions.push_back({&upgrade, chance, draws.unit() < chance});
    return decisions.back().isTaken;
}

std::vector<std::size_t> placesUpTo(std::size_t count) {
    std::vector<std::size_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

double appealOf(const Route& route, const Kit& kit) {
    if (route.cards > 0 && !route.isFree) return 0.2 + std::min(4.0, kit.currency() / 400.0);
    if (route.gives.heal > 0 && kit.isOfUse(route.gives)) return 0.2 + 12 * woundsOf(kit) * woundsOf(kit);
    return route.isFree ? 1 : 0.5;
}

double chanceToBuy(const Run& run, std::size_t card) {
    if (!run.isUseful(card)) return 0.15;
    const Category category = run.cards()[card].upgrade->category;
    const bool protects = category == Category::Healing || category == Category::Defence;
    return protects ? 0.6 + 0.25 * woundsOf(run.kit()) : 0.45;
}

} // namespace

std::vector<std::string> pickModifiers(double skill, Draws& draws, std::vector<Decision>& decisions) {
    std::vector<std::string> picked;
    for (const Modifier& modifier : modifiers()) {
        const double liking = modifier.kind == Modifier::Kind::Change ? 0.5
                              : modifier.kind == Modifier::Kind::Ease ? 1 - skill
                                                                      : skill;
        if (toss(modifier, std::lerp(0.1, 0.4, liking), draws, decisions)) picked.push_back(modifier.id);
    }
    return picked;
}

void spendReward(Run& run, Draws& draws, std::vector<Decision>& decisions) {
    std::vector<std::size_t> routes = placesUpTo(run.routes().size());
    run.chooseRoute(drawFrom(
        routes, [&](std::size_t i) { return appealOf(*run.routes()[i], run.kit()); }, draws));
    constexpr int keptForRerolling = 500;
    while (run.phase() == Run::Phase::Shop) {
        for (std::vector<std::size_t> left = placesUpTo(run.cards().size()); !left.empty();) {
            const std::size_t card = drawFrom(
                left, [](std::size_t) { return 1.0; }, draws);
            if (run.canBuy(card) &&
                toss(*run.cards()[card].upgrade, chanceToBuy(run, card), draws, decisions))
                run.buy(card);
        }
        if (run.kit().currency() < keptForRerolling || !run.reroll()) run.leaveShop();
    }
}

} // namespace tactus::runs
