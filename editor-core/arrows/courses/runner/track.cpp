#include "editor-core/arrows/courses/runner/track.h"

#include "editor-core/arrows/courses/numbers.h"

#include <numeric>

namespace tactus::arrows::courses::runner {
namespace {

constexpr int highestGround = 7;
constexpr int lowestGround = 13;
constexpr int trackRows = 28;
/// Ground behind the start and past the end, for the widest view.
constexpr int apron = 48;
/// From where a jump on the beat leaves the ground to the hazard's edge.
constexpr double runUp = 1.5;
/// In tiles, a little more than a full jump.
constexpr int longestLeap = 7;

const Numbers& runnerNumbers() {
    static const Numbers numbers("runner");
    return numbers;
}

/// A slot is a beat on which a jump can be asked for.
class Layer {
public:
    Layer(const Spec& spec, Draws& draws) : m_spec(spec), m_draws(draws), m_stride(spec.beatLength) {
        while (m_stride > Seconds{1}) m_stride = m_stride * 0.5;
        while (m_stride < Seconds{0.35}) m_stride = m_stride * 2;
        m_tilesPerSlot = int(std::lround(number("speed") * m_stride.value));
        m_track.speed = m_tilesPerSlot / m_stride.value;
        m_firstJump =
            spec.firstBeat +
            m_stride * std::ceil((Seconds{runnerNumbers()["first_jump"]} - spec.firstBeat) / m_stride);
        const Seconds lastJump{spec.deadline() * tickLength - runnerNumbers()["last_jump"]};
        m_isTaken.resize(std::size_t(std::max(0.0, (lastJump - m_firstJump) / m_stride)) + 1);
        m_track.startX = apron - runUp - m_track.speed * m_firstJump.value;
        m_track.budget = int(std::ceil(number("budget") * m_stride.value * slotCount()));

        const double pace = m_track.speed / runnerNumbers()["usual_speed"];
        m_track.gait = usualGait();
        m_track.gait.gravity *= pace * pace;
        m_track.gait.jumpSpeed *= pace;
        m_track.gait.fastestFall *= pace;
    }

    Track lay() {
        layPaths();
        spendBudget();
        std::ranges::sort(m_track.hazards, {}, &Obstacle::column);
        std::ranges::sort(m_track.jumps);
        m_track.needed = int(std::ceil(double(m_track.hazards.size()) * runnerNumbers()["clean_share"]));
        return std::move(m_track);
    }

private:
    double number(const std::string& key) const { return runnerNumbers().at(key, m_spec.difficulty); }
    int slotCount() const { return int(m_isTaken.size()); }
    int columnOf(int slot) const { return apron + slot * m_tilesPerSlot; }
    int slotsFor(int tiles) const { return (tiles + m_tilesPerSlot - 1) / m_tilesPerSlot; }

    /// With those that the runner needs to land again.
    std::span<char> slotsFrom(int slot, int leap) {
        return std::span(m_isTaken).subspan(slot, std::min(slotsFor(leap + m_rest), slotCount() - slot));
    }

    void take(int slot, int leap, bool needsJump) {
        std::ranges::fill(slotsFrom(slot, leap), 1);
        if (needsJump) m_track.jumps.push_back(m_firstJump + m_stride * slot);
    }

    void layPaths() {
        // A step up stands up to two tiles past its beat, which the path after it must make up for.
        const int fewestSlots = slotsFor(int(number("shortest_path")) + 2);
        const int tallest = int(number("tallest_step"));
        Path path{.ground = (highestGround + lowestGround) / 2};
        for (int slot = 0; (slot += fewestSlots + m_draws.below(fewestSlots)) < slotCount();) {
            int rise = (1 + m_draws.below(tallest)) * (m_draws.below(2) == 0 ? 1 : -1);
            if (path.ground - rise < highestGround || path.ground - rise > lowestGround) rise = -rise;
            path.end = columnOf(slot) + (rise > 2 ? 2 : int(rise > 0));
            m_track.paths.push_back(path);
            path = {.start = path.end, .ground = path.ground - rise};
            take(slot, longestLeap, rise > 0);
        }
        path.end = int(m_track.xAt(m_spec.ticks())) + apron;
        m_track.paths.push_back(path);
    }

    bool tryToPlace(const Variant& variant, int slot) {
        const int leap = std::min(variant.width + 4, longestLeap);
        if (std::ranges::count(slotsFrom(slot, leap), 1) > 0) return false;
        const int column = columnOf(slot);
        const Path& path = *std::ranges::upper_bound(m_track.paths, column, {}, &Path::end);
        if (column - path.start < variant.margin || path.end - column - variant.width < variant.margin)
            return false;
        m_track.hazards.push_back({column, path.ground, variant});
        take(slot, leap, true);
        return true;
    }

    void spendBudget() {
        std::vector<int> order(m_isTaken.size());
        std::iota(order.begin(), order.end(), 0);
        for (int i = slotCount() - 1; i > 0; --i) std::swap(order[i], order[m_draws.below(i + 1)]);

        // A slot that a variant did not fit never will, so each goes through them once.
        struct Offer {
            const Variant* variant;
            int tried = 0;
        };
        std::vector<Offer> offers;
        const int dearest = int(number("dearest"));
        for (const Variant& variant : variants()) {
            if (variant.cost <= dearest) offers.push_back({&variant});
        }
        const int picks = int(number("picks"));
        for (int left = m_track.budget; !offers.empty();) {
            const auto draw = [&] { return offers.begin() + m_draws.below(int(offers.size())); };
            auto offer = draw();
            for (int i = 1; i < picks; ++i) {
                if (const auto other = draw(); other->variant->cost > offer->variant->cost) offer = other;
            }
            bool isPlaced = false;
            while (!isPlaced && offer->variant->cost <= left && offer->tried < slotCount())
                isPlaced = tryToPlace(*offer->variant, order[offer->tried++]);
            if (isPlaced)
                left -= offer->variant->cost;
            else
                offers.erase(offer);
        }
    }

    const Spec& m_spec;
    Draws& m_draws;
    /// Between slots: a beat, or at an extreme tempo several or a part of one.
    Seconds m_stride;
    Seconds m_firstJump;
    int m_tilesPerSlot = 0;
    int m_rest = int(number("rest"));
    std::vector<char> m_isTaken;
    Track m_track;
};

} // namespace

std::span<const Variant> variants() {
    static const std::vector<Variant> all = [](const Numbers& numbers) {
        std::vector<Variant> read;
        for (int i = 0; i < numbers.count("variants"); ++i) {
            const std::string row = fmt::format("variants[{}].", i);
            read.push_back({numbers.text(row + "kind") == "pit", int(numbers[row + "width"]),
                            int(numbers[row + "margin"]), int(numbers[row + "cost"]),
                            numbers[row + "gem"] > 0});
        }
        return read;
    }(runnerNumbers());
    return all;
}

int Track::groundAt(double x) const {
    return std::ranges::upper_bound(paths.begin(), paths.end() - 1, int(x), {}, &Path::end)->ground;
}

Track layTrack(const Spec& spec, Draws& draws) {
    return Layer(spec, draws).lay();
}

TileMap tilesOf(const Track& track) {
    TileMap tiles(track.paths.back().end, trackRows, {}, {});
    for (const Path& path : track.paths)
        tiles.fill({{path.start, path.ground}, {path.end - 1, trackRows - 1}}, {Matter::Rock});
    for (const Obstacle& hazard : track.hazards) {
        const auto& [column, ground, variant] = hazard;
        const int last = column + variant.width - 1;
        if (variant.isPit)
            tiles.fill({{column, ground}, {last, trackRows - 1}}, {});
        else
            tiles.fill({{column, ground - 1}, {last, ground - 1}}, {Matter::Spikes});
        if (variant.hasGem) tiles.set(hazard.gemCell(), {Matter::Air, gemDetail});
    }
    return tiles;
}

} // namespace tactus::arrows::courses::runner
