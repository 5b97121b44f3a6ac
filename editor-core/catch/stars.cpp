#include "editor-core/catch/stars.h"

#include "editor-core/catch/falling.h"
#include "editor-core/document/rating.h"

#include <cmath>

namespace tactus::osu {
namespace {

/// From one fruit or droplet to the next. Distances are scaled to a catcher of one size.
struct RatedStep {
    const Falling* from = nullptr;
    float moved = 0;
    float exact = 0;
    /// As the player lives them, in ms.
    double end = 0;
    double strainTime = 0;
};

std::vector<RatedStep> stepsBetween(const std::vector<Falling>& objects, const Playfield& playfield,
                                    double rate) {
    const float halfCatch =
        playfield.catchWidth * 0.5f * (1 - std::max(0.0f, playfield.circleSize - 5.5f) * 0.0625f);
    const float scale = 41 / halfCatch;
    std::vector<RatedStep> steps;
    steps.reserve(objects.size());
    float player = objects.front().x * scale;
    for (std::size_t i = 1; i < objects.size(); ++i) {
        const Falling& from = objects[i - 1];
        const float target = objects[i].x * scale;
        const float reached = std::clamp(player, target - 25, target + 25);
        const double gap = (objects[i].mapTime - from.mapTime) / rate;
        steps.push_back(
            {&from, reached - player, target - player, objects[i].mapTime / rate, std::max(40.0, gap)});
        player = from.isHyper() ? target : reached;
    }
    return steps;
}

bool goesSameWay(const RatedStep& a, const RatedStep& b) {
    return (a.moved > 0 && b.moved > 0) || (a.moved < 0 && b.moved < 0);
}

/// 0.7 for each of the ten steps before that ran on at the same speed.
double steadiness(const std::vector<RatedStep>& steps, std::size_t index) {
    const RatedStep& step = steps[index];
    double factor = 1;
    for (std::size_t back = 1; back <= std::min<std::size_t>(index, 10); ++back) {
        const RatedStep& earlier = steps[index - back];
        if (!goesSameWay(step, earlier)) break;
        const double ratio =
            std::abs(step.moved / step.strainTime) / std::abs(earlier.moved / earlier.strainTime);
        if (std::abs(ratio - 1) > 0.05) break;
        factor *= 0.7;
    }
    return factor;
}

/// To and fro within the catcher's width, which needs no moving.
bool isBuzz(const std::vector<RatedStep>& steps, std::size_t index) {
    const auto undoes = [&](std::size_t i) {
        return steps[i].exact == -steps[i - 1].exact && steps[i].strainTime == steps[i - 1].strainTime;
    };
    return index >= 2 && std::abs(steps[index].exact) <= 82 && undoes(index) && undoes(index - 1);
}

double strainOf(const std::vector<RatedStep>& steps, std::size_t index, double rate) {
    const RatedStep& step = steps[index];
    const float distance = std::abs(step.moved);
    if (distance == 0 || isBuzz(steps, index)) return 0;
    const double weightedTime = step.strainTime + 13 + 3 / rate;
    double value = std::pow(double(distance), 1.3) / 510;
    if (distance > 0.1) {
        if (index >= 1 && std::abs(steps[index - 1].moved) > 0.1 && !goesSameWay(step, steps[index - 1])) {
            const RatedStep& last = steps[index - 1];
            const double seconds = weightedTime / 1000;
            value += 21 / std::sqrt(last.strainTime + 16) * (std::min(50.0f, distance) / 50) *
                     std::max<double>(std::min(70.0f, std::abs(last.moved)) / 70, 0.38) *
                     std::max(1 - seconds * seconds * seconds, 0.0);
        }
        value += 12.5 * std::min(distance, 82.0f) / 246 / std::sqrt(weightedTime);
    }
    value *= steadiness(steps, index);
    if (!step.from->isHyper() && step.from->slack <= 20)
        value *= 1 + 5.7 * ((20 - step.from->slack) / 20) *
                         std::pow(std::min(step.strainTime * rate, 265.0) / 265, 1.5);
    return value / weightedTime;
}

/// The game's 4.59 is for the sum of the weighted peaks, whose weights add up to 1 / 0.06.
double starsOf(double meanPeak) {
    return 4.59 * std::sqrt(meanPeak / 0.06);
}

Rating starsAlong(const Map& map, const Mods& mods) {
    std::vector<Falling> objects = allFalling(map, mods);
    std::erase_if(objects, [](const Falling& object) { return !givesCombo(object.type); });
    if (objects.size() < 2) return {};
    const std::vector<RatedStep> steps = stepsBetween(objects, map.playfield(mods), mods.rate);
    StrainMeter meter;
    for (std::size_t i = 0; i < steps.size(); ++i) meter.add(steps[i].end, strainOf(steps, i, mods.rate));
    return meter.rating(starsOf, songTime(0), mods.rate);
}

} // namespace

double starRating(const Map& map, const Mods& mods) {
    return starsAlong(map, mods).value;
}

Rating Map::rating(std::string_view mods) const {
    return starsAlong(*this, parseMods(mods).value_or(Mods{}));
}

} // namespace tactus::osu
