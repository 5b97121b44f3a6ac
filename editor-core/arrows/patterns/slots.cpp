#include "editor-core/arrows/patterns/slots.h"

#include "editor-core/arrows/game/paddle.h"
#include "editor-core/arrows/game/rules.h"

namespace tactus::arrows {

Spacing::Spacing(const Level& level) {
    // No frame of the game comes between catches this close.
    constexpr Seconds sameFrame{0.001};
    const double reach = paddleReach(level.header().directions);
    for (std::size_t eighths = 0; eighths < m_least.size(); ++eighths) {
        // At best one edge of the turning paddle makes the first catch, and its other edge the second.
        const double leftToTurn = std::max(double(eighths) * 45 - reach, reach);
        m_least[eighths] =
            level.writtenBeatAt(std::max(sameFrame, Seconds{std::log(leftToTurn / reach) / rules::turnRate}));
    }
}

bool Spacing::collide(Direction one, Direction other, double beatsApart) const {
    const int eighths = std::abs(int(one) - int(other));
    return eighths != 0 && std::abs(beatsApart) <= m_least[std::size_t(std::min(eighths, 8 - eighths))];
}

std::vector<Slot> slotsOf(std::span<const Pattern> candidates, const Spacing& spacing) {
    std::map<std::pair<double, Direction>, Slot> byPlace;
    for (const Pattern& pattern : candidates) {
        const PatternArrow* previous = nullptr;
        for (const PatternArrow& arrow : pattern.arrows) {
            const auto [beat, direction] = arrow;
            Slot& slot = byPlace.try_emplace({beat, direction}, Slot{beat, direction}).first->second;
            slot.patterns.push_back(&pattern);
            if (previous != nullptr && spacing.collide(previous->direction, direction, beat - previous->beat))
                slot.torn.push_back(&pattern);
            previous = &arrow;
        }
    }
    std::vector<Slot> overlay;
    overlay.reserve(byPlace.size());
    for (auto& [place, slot] : byPlace) overlay.push_back(std::move(slot));
    return overlay;
}

} // namespace tactus::arrows
