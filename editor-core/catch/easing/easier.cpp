#include "editor-core/catch/easing/easier.h"

#include "editor-core/catch/easing/manner.h"
#include "editor-core/catch/easing/sketch.h"
#include "editor-core/catch/files/mapset.h"
#include "editor-core/catch/stars.h"

namespace tactus::osu {

Result<std::unique_ptr<Map>> easierMap(const Map& source, Tier tier, std::string_view name) {
    if (!source.playsAsCatch()) return failure("A taiko or mania map has no fruit to make easier.");
    if (source.objects().counts().combo() == 0) return failure("The map has no fruit to make easier.");
    if (source.timing().reds().empty())
        return failure("The map has no red point, so its strong beats are not known.");
    return newDifficulty(source, name, Start::Empty).map([&](const std::unique_ptr<Map>& blank) {
        // The source's own choice of tier would outrank the new name.
        blank->apply(chooseTier(*blank, tierInName(name) == tier ? std::nullopt : std::optional(tier)).patch);
        constexpr double headroom = 0.05;
        const double starsBelow =
            std::min(limitsOf(tier).starsBelow - headroom, starRating(source) * mannerOf(tier).shareOfStars);
        return realise(*blank, sketchOf(source, tier), tier, starsBelow);
    });
}

} // namespace tactus::osu
