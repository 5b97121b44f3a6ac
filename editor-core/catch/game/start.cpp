#include "editor-core/catch/game/autoplay.h"
#include "editor-core/catch/game/catch_play.h"

namespace tactus::osu {

Result<std::unique_ptr<Play>> Map::play(const Conditions& conditions) const {
    if (!playsAsCatch())
        return failure("This is an osu!{} map; only catch and osu!standard maps can be played",
                       header().mode == Mode::Taiko ? "taiko" : "mania");
    return parseMods(conditions.mods).map([&](const Mods& mods) -> std::unique_ptr<Play> {
        return std::make_unique<CatchPlay>(*this, conditions, mods);
    });
}

std::vector<Input> Map::autoplay(const Conditions& conditions) const {
    const Result<Mods> mods = parseMods(conditions.mods);
    return mods ? autoplayOf(*this, dueSpanOf(conditions), *mods).inputs : std::vector<Input>();
}

} // namespace tactus::osu
