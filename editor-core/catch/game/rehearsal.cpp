#include "editor-core/catch/game/rehearsal.h"

#include <cmath>

namespace tactus::osu {
namespace {

struct Meal {
    double time = 0;
    /// The ms that health has drained since the one before.
    float hunger = 0;
    FallingType type = FallingType::Fruit;
};

/// In time order. Places play no part, so this is much cheaper than dropping the objects.
std::vector<Meal> mealsOf(const Map& map, const std::stop_token& stop) {
    std::vector<Meal> meals;
    meals.reserve(map.objects().counts().total());
    for (const TimedLine& line : map.objects().order()) {
        if (stop.stop_requested()) return {};
        const MapObject& object = map.objects()[line.id];
        if (!object.body) {
            meals.push_back({object.time});
            continue;
        }
        for (const Nested& nested : object.body->nested) meals.push_back({nested.time, 0, nested.type});
    }
    if (!std::ranges::is_sorted(meals, {}, &Meal::time)) std::ranges::stable_sort(meals, {}, &Meal::time);
    const Rests rests(map);
    for (std::size_t i = 1; i < meals.size() && !stop.stop_requested(); ++i) {
        if (!rests.liesBetween(meals[i - 1].time, meals[i].time))
            meals[i].hunger = float(meals[i].time - meals[i - 1].time);
    }
    return meals;
}

/// Makes it kinder and returns true, if a perfect play fares too badly under it.
bool soften(Calibration& calibration, const std::vector<Meal>& meals, double drainRate,
            const std::stop_token& stop) {
    const double lowestEver = difficultyRange(drainRate, 0.975, 0.8, 0.3);
    double health = 1;
    double gained = 0;
    for (const Meal& meal : meals) {
        if (stop.stop_requested()) return false;
        const double loss = calibration.drain * meal.hunger;
        if (health - loss <= lowestEver) {
            calibration.drain *= 0.96;
            return true;
        }
        const double gain = calibration.healthFactor * healthFor(meal.type);
        health = std::min(1.0, health - loss + gain);
        gained += gain - loss;
    }
    if (health < difficultyRange(drainRate, 0.99, 0.9, 0.4))
        calibration.drain *= 0.94;
    else if (gained / double(meals.size()) < difficultyRange(drainRate, 0.04, 0.02, 0))
        calibration.drain *= 0.96;
    else
        return false;
    calibration.healthFactor *= 1.01;
    return true;
}

} // namespace

double comboPointsFor(FallingType type, int combo) {
    static const double most = std::log2(200.0) / 2;
    const double factor = combo >= 200 ? most : std::max(0.5, std::log2(combo) / 2);
    return (type == FallingType::Fruit ? 300 : 100) * factor;
}

Rests::Rests(const Map& map) : m_ends(map.breaks().size()) {
    std::ranges::transform(map.breaks(), m_ends.begin(), &Break::end);
    std::ranges::sort(m_ends);
}

bool Rests::liesBetween(double earlier, double later) const {
    const auto end = std::ranges::upper_bound(m_ends, earlier);
    return end != m_ends.end() && *end <= later;
}

Calibration rehearse(const Map& map, const Mods& mods, const std::stop_token& stop) {
    const std::vector<Meal> meals = mealsOf(map, stop);
    Calibration calibration;
    int combo = 0;
    for (const Meal& meal : meals) {
        if (givesCombo(meal.type)) calibration.fullComboPoints += comboPointsFor(meal.type, ++combo);
    }
    const double drainRate = map.playfield(mods).drainRate;
    while (!meals.empty() && soften(calibration, meals, drainRate, stop)) {
    }
    return calibration;
}

} // namespace tactus::osu
