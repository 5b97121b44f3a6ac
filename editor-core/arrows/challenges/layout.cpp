#include "editor-core/arrows/challenges/layout.h"

#include "editor-core/arrows/challenges/table.h"
#include "editor-core/arrows/challenges/waves.h"
#include "editor-core/arrows/game/rules.h"

#include <deque>
#include <mutex>

namespace tactus::arrows {
namespace {

/// A turn depends on no catch further away.
constexpr Seconds turnContext{1};

// Waves beyond what a bout may spend on searching are dropped, so no file can make a layout slow.
constexpr double effortAtOnce = 15'000;
constexpr double effortPerSecond = 3'000;
constexpr std::int64_t mostFaithfulEffort = 200'000;
constexpr std::size_t mostHazards = 1500;

Direction sideOf(const Hazard& target) {
    return Direction(std::lround(angleOf(target.outline.centre) / 45) & 7);
}

/// A target as the route meets it: gone once the shot has reached it.
Hazard asShot(Hazard hazard) {
    if (!hazard.shotAt) return hazard;
    const double distance = hazard.outlineAt(*hazard.shotAt).centre.length();
    hazard.ends = std::min(hazard.ends, *hazard.shotAt + Seconds{distance / rules::shotSpeed});
    return hazard;
}

std::vector<Move> routeWithShots(RouteSearch& search, std::span<const Hazard> hazards) {
    std::vector<Move> route = search.route();
    for (const Hazard& hazard : hazards) {
        if (hazard.shotAt) route.push_back({*hazard.shotAt, sideOf(hazard), Move::Kind::Shot});
    }
    std::ranges::stable_sort(route, {}, &Move::time);
    return route;
}

class Arranger {
public:
    Arranger(const Bout& bout, std::span<const Turn> turns, int directionCount)
        : m_bout(bout), m_directionCount(directionCount), m_search(bout, bout.span.start, turns) {
        m_layout.fates.resize(bout.challenges.size());
    }

    BoutLayout run(std::uint64_t seed) {
        std::vector<std::pair<Wave, std::size_t>> waves;
        for (std::size_t i = 0; i < m_bout.challenges.size(); ++i) {
            const PlacedChallenge& challenge = m_bout.challenges[i];
            for (const Wave& wave : wavesOf(*challenge.row, challenge.span.start, seed, challenge.beat)) {
                if (wave.start >= m_bout.span.start && wave.start < m_bout.span.end)
                    waves.emplace_back(wave, i);
            }
        }
        // The game's own come first, since the others must make room for them.
        std::ranges::stable_sort(waves, {}, [](const auto& wave) {
            return std::pair(!wave.first.row->isFaithful, wave.first.start);
        });
        for (const auto& [wave, challenge] : waves) {
            const std::optional<int> variant = place(wave, challenge);
            BoutLayout::Fate& fate = m_layout.fates[challenge];
            ++(!variant ? fate.dropped : *variant == 0 ? fate.kept : fate.moved);
        }
        std::ranges::stable_sort(m_layout.hazards, {}, &Hazard::appears);
        m_layout.route = routeWithShots(m_search, m_layout.hazards);
        return std::move(m_layout);
    }

private:
    bool mayTry(const Wave& wave) const {
        if (m_layout.hazards.size() >= mostHazards) return false;
        if (wave.row->isFaithful) return m_search.effort() < mostFaithfulEffort;
        return double(m_search.effort() - m_faithfulEffort) <
               effortAtOnce + effortPerSecond * (wave.start - m_bout.span.start).value;
    }

    /// Returns the variant that was kept.
    std::optional<int> place(const Wave& wave, std::size_t challenge) {
        std::vector<std::vector<Hazard>> refused;
        for (int variant = 0; variant < (wave.row->isFaithful ? 1 : variantCount) && mayTry(wave);
             ++variant) {
            std::vector<Hazard> hazards = hazardsOf(wave, variant);
            if (std::ranges::all_of(hazards, [](const Hazard& hazard) { return hazard.arms >= hazard.ends; }))
                break;
            if (std::ranges::any_of(hazards,
                                    [&](const Hazard& hazard) { return hazard.ends > m_bout.span.end; }))
                break;
            for (Hazard& hazard : hazards) {
                hazard.challenge = challenge;
                if (wave.part->mechanic == Mechanic::Target) hazard.shotAt = timeToShoot(hazard, variant);
            }
            if (std::ranges::count(refused, hazards) == 0 && accept(wave, hazards)) {
                m_layout.hazards.insert(m_layout.hazards.end(), hazards.begin(), hazards.end());
                return variant;
            }
            refused.push_back(std::move(hazards));
        }
        return std::nullopt;
    }

    bool accept(const Wave& wave, std::vector<Hazard> hazards) {
        std::ranges::transform(hazards, hazards.begin(), asShot);
        if (!wave.row->isFaithful) return m_search.admit(hazards);
        for (const Hazard& hazard : hazards) m_search.endure(hazard);
        m_faithfulEffort = m_search.effort();
        return true;
    }

    /// Absent if there is no chance, and the target must be dodged.
    std::optional<Seconds> timeToShoot(const Hazard& target, int variant) const {
        constexpr Seconds aiming{1.2};
        constexpr Seconds betweenShots = rules::reload * 2;
        constexpr double nearest = 1.5;
        const Direction side = sideOf(target);
        if (isDiagonal(side) && m_directionCount == 4) return std::nullopt;
        std::vector<Seconds> otherShots;
        for (const Hazard& other : m_layout.hazards) {
            if (other.look != Look::Target) continue;
            // One could take the shot that is meant for the other.
            if (sideOf(other) == side && asShot(other).ends > target.appears) return std::nullopt;
            if (other.shotAt) otherShots.push_back(*other.shotAt);
        }
        for (Seconds time = target.appears + aiming + Seconds{0.4} * (variant % 3);
             time + rules::shotLife < target.ends &&
             target.outlineAt(time).centre.length() > nearest + target.outline.radius;
             time = time + RouteSearch::stepLength) {
            const auto isTooClose = [&](Seconds other) {
                return std::abs((other - time).value) < betweenShots.value;
            };
            if (m_bout.steeringAt(time).mode == Steering::Mode::Shoot && m_search.isFreeToFace(side, time) &&
                target.outlineAt(time).centre.length() < rules::shotSpeed * rules::shotLife.value &&
                std::ranges::none_of(otherShots, isTooClose))
                return time;
        }
        return std::nullopt;
    }

    const Bout& m_bout;
    int m_directionCount;
    RouteSearch m_search;
    BoutLayout m_layout;
    std::int64_t m_faithfulEffort = 0;
};

/// All that a layout depends on.
struct LayoutKey {
    TimeSpan span;
    std::uint64_t seed = 0;
    std::size_t table = 0;
    int directionCount = 0;
    /// The beat, the start and the row's index.
    std::vector<std::tuple<double, Seconds, std::ptrdiff_t>> challenges;
    std::vector<Turn> turns;

    bool operator==(const LayoutKey&) const = default;
};

class LayoutMemory {
public:
    std::shared_ptr<const BoutLayout> find(const LayoutKey& key) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find(m_entries, key, &Entry::first);
        if (found == m_entries.end()) return nullptr;
        std::rotate(m_entries.begin(), found, found + 1);
        return m_entries.front().second;
    }

    void keep(LayoutKey key, std::shared_ptr<const BoutLayout> layout) {
        constexpr std::size_t mostKept = 64;
        const std::scoped_lock lock(m_mutex);
        if (m_entries.size() == mostKept) m_entries.pop_back();
        m_entries.emplace_front(std::move(key), std::move(layout));
    }

private:
    using Entry = std::pair<LayoutKey, std::shared_ptr<const BoutLayout>>;

    std::mutex m_mutex;
    /// The one used last is first.
    std::deque<Entry> m_entries;
};

} // namespace

std::shared_ptr<const BoutLayout> layoutOf(const Level& level, const Bout& bout) {
    static LayoutMemory memory;
    const ChallengeTable& table = level.challengeTable();
    LayoutKey key{bout.span, level.circumstances().seed, table.fingerprint(), level.laneCount()};
    for (const PlacedChallenge& challenge : bout.challenges)
        key.challenges.emplace_back(challenge.beat, challenge.span.start,
                                    challenge.row - table.rows().data());
    key.turns = turnsFor(duesIn(level, {bout.span.start - turnContext, bout.span.end + turnContext}),
                         key.directionCount);
    if (std::shared_ptr<const BoutLayout> known = memory.find(key)) return known;

    auto layout =
        std::make_shared<const BoutLayout>(Arranger(bout, key.turns, key.directionCount).run(key.seed));
    memory.keep(std::move(key), layout);
    return layout;
}

std::vector<Hazard> hazardsFrom(const BoutLayout& layout, Seconds start) {
    // With the second before the start, this is longer than any jump.
    constexpr Seconds grace{0.4};
    std::vector<Hazard> hazards;
    for (Hazard hazard : layout.hazards) {
        if (hazard.shotAt && *hazard.shotAt < start) continue;
        hazard.arms = std::max(hazard.arms, start + grace);
        hazards.push_back(hazard);
    }
    return hazards;
}

std::vector<Move> routeFrom(const Level& level, const Bout& bout, Seconds start) {
    const double stepsPast =
        std::ceil(std::max(0.0, (start - Seconds{1} - bout.span.start) / RouteSearch::stepLength));
    const std::vector<Turn> turns =
        turnsFor(duesIn(level, {start, bout.span.end + turnContext}), level.laneCount());
    const std::vector<Hazard> hazards = hazardsFrom(*layoutOf(level, bout), start);
    RouteSearch search(bout, bout.span.start + RouteSearch::stepLength * stepsPast, turns);
    for (const Hazard& hazard : hazards) search.endure(asShot(hazard));
    return routeWithShots(search, hazards);
}

} // namespace tactus::arrows
