#include "editor-core/arrows/courses/search.h"

#include <deque>

namespace tactus::arrows::courses {
namespace {

class Beam {
public:
    Beam(const World& start, const Search& search) : m_search(search), m_tips{{start.copy()}} {}

    Route run() {
        constexpr int stretch = 2 * ticksPerSecond;
        constexpr int widening = 6;
        int setbacksLeft = 2 + m_tips.front().world->endTick() / (4 * stretch);
        int wideUntil = 0;
        // The tips at the start of the last two stretches.
        std::deque<std::vector<Tip>> earlier;
        while (!m_tips.front().world->isOver()) {
            if (earlier.empty() || tick() >= earlier.back().front().world->tick() + stretch)
                earlier.push_back(m_tips);
            if (earlier.size() > 2) earlier.pop_front();
            if (grow(m_search.width * (tick() < wideUntil ? widening : 1))) continue;
            if (tick() + stretch / 2 < wideUntil || setbacksLeft-- == 0) return {};
            wideUntil = tick() + stretch;
            m_tips = earlier.front();
            earlier.resize(1);
        }
        Route route;
        for (int link = m_tips.front().link; link >= 0; link = m_links[link].before)
            route.insert(route.end(), m_search.ticksPerMove, m_links[link].keys);
        std::ranges::reverse(route);
        return route;
    }

private:
    struct Link {
        int before = -1;
        Keys keys = 0;
    };

    struct Tip {
        std::shared_ptr<const World> world;
        int link = -1;
        Keys keys = 0;
        double worth = 0;
    };

    int tick() const { return m_tips.front().world->tick(); }

    /// False, with nothing changed, if no move is safe.
    bool grow(int width) {
        std::vector<Tip> tried;
        for (const Tip& tip : m_tips) {
            for (const Keys keys : m_search.moves) {
                std::unique_ptr<World> world = tip.world->copy();
                for (int i = 0; i < m_search.ticksPerMove; ++i) world->step(keys);
                if (world->ledger().damage > tip.world->ledger().damage || world->penalty() > 0) continue;
                const double worth = m_search.worth(*world);
                tried.push_back({std::move(world), tip.link, keys, worth});
            }
        }
        if (tried.empty()) return false;
        std::ranges::stable_sort(tried, std::greater(),
                                 [](const Tip& tip) { return std::pair(tip.world->isOver(), tip.worth); });
        m_tips.clear();
        std::vector<std::uint64_t> seen;
        for (Tip& tip : tried) {
            if (std::ssize(m_tips) == width) break;
            const std::uint64_t likeness = m_search.likeness(*tip.world);
            if (std::ranges::find(seen, likeness) != seen.end()) continue;
            seen.push_back(likeness);
            m_links.push_back({std::exchange(tip.link, int(m_links.size())), tip.keys});
            m_tips.push_back(std::move(tip));
        }
        return true;
    }

    const Search& m_search;
    /// The best is first.
    std::vector<Tip> m_tips;
    std::vector<Link> m_links;
};

} // namespace

std::uint64_t playerLikeness(const World& world) {
    const Mover& player = world.player;
    std::uint64_t likeness = world.held();
    for (const double part : {player.centre.x * 2, player.centre.y * 2, player.velocity.x / 4,
                              player.velocity.y / 4, double(player.facing)})
        likeness = likeness * 1'000'003 + std::uint64_t(std::llround(part));
    return likeness;
}

Route searchRoute(const World& start, const Search& search) {
    return Beam(start, search).run();
}

} // namespace tactus::arrows::courses
