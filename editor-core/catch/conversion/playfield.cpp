#include "editor-core/catch/conversion/playfield.h"

#include "editor-core/document/text.h"

#include <algorithm>

namespace tactus::osu {
namespace {

float withMods(float setting, float hardRockFactor, const Mods& mods) {
    if (mods.hardRock) return std::min(setting * hardRockFactor, 10.0f);
    return mods.easy ? setting * 0.5f : setting;
}

} // namespace

Result<Mods> parseMods(std::string_view list) {
    Mods mods;
    for (CellReader names(list, ','); names.hasMore();) {
        const std::string_view name = trimmed(names.next());
        const auto is = [&](std::string_view known) { return equalsIgnoringCase(name, known); };
        if (is("HR")) {
            mods.hardRock = true;
        } else if (is("EZ")) {
            mods.easy = true;
        } else if (is("MR")) {
            mods.mirror = true;
        } else if (is("HD")) {
            mods.hidden = true;
        } else if (is("DT") || is("HT")) {
            const double rate = is("DT") ? doubleTime : halfTime;
            if (mods.rate != 1 && mods.rate != rate) return failure("DT and HT do not go together");
            mods.rate = rate;
        } else if (!name.empty()) {
            return failure("{} is not one of the mods HR, EZ, HD, DT, HT and MR", excerpt(name));
        }
    }
    if (mods.hardRock && mods.easy) return failure("HR and EZ do not go together");
    return mods;
}

std::string listOf(const Mods& mods) {
    std::string list;
    for (const auto& [isOn, name] : {std::pair{mods.hardRock, "HR"},
                                     {mods.easy, "EZ"},
                                     {mods.hidden, "HD"},
                                     {mods.rate > 1, "DT"},
                                     {mods.rate < 1, "HT"},
                                     {mods.mirror, "MR"}}) {
        if (isOn) list += (list.empty() ? "" : ",") + std::string(name);
    }
    return list;
}

double difficultyRange(double setting, double lowest, double middle, double highest) {
    return middle + (setting < 5 ? middle - lowest : highest - middle) * (setting - 5) / 5;
}

Playfield::Playfield(const Difficulty& difficulty, const Mods& mods)
    : circleSize(withMods(difficulty.circleSize, 1.3f, mods)),
      approachRate(withMods(difficulty.approachRate, 1.4f, mods)),
      drainRate(withMods(difficulty.drainRate, 1.4f, mods)) {
    const auto scale = float(1 - double(0.7f) * ((double(circleSize) - 5) / 5));
    fruitSize = 64 * scale;
    catcherWidth = 106.75f * scale;
    catchWidth = catcherWidth * 0.8f;
    fallTime = {difficultyRange(approachRate, 1800, 1200, 450) / 1000};
}

} // namespace tactus::osu
