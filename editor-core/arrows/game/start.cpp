#include "editor-core/arrows/challenges/bosses.h"
#include "editor-core/arrows/courses/driver.h"
#include "editor-core/arrows/game/autoplay.h"
#include "editor-core/arrows/game/rush.h"
#include "editor-core/document/text.h"

namespace tactus::arrows {

Result<std::unique_ptr<Play>> Level::play(const Conditions& conditions) const {
    if (!conditions.mods.empty())
        return failure("Violet Rush has no mods, so {} cannot be used", excerpt(conditions.mods));
    if (const Result<> checked = checkLoadout(conditions.loadout.value_or(Loadout{})); !checked)
        return tl::unexpected(checked.error());
    return std::make_unique<Rush>(std::make_shared<const Level>(*this), conditions);
}

std::vector<Input> Level::autoplay(const Conditions& conditions) const {
    const auto staged = withBoss(borrowed(*this), conditions.loadout.value_or(Loadout{}).boss);
    const TimeSpan span{conditions.start, conditions.end.value_or(endOfPlay)};
    return courses::withRoutes(*this, span, inputsFor(perfectMoves(*staged, span, true)));
}

} // namespace tactus::arrows
