#include "editor-core/catch/patterns/motifs.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tactus::osu {
namespace {

/// A motif's move, from -1 to 1 of its largest.
double shareOfMove(const Motif& motif, int move) {
    const int run = motif.run;
    const double way = move / run % 2 == 0 ? 1 : -1;
    const auto swing = [&](int step) { return std::sin(std::numbers::pi * (step + 0.5) / run); };
    switch (motif.kind) {
    case MotifKind::Stairs: return (move + 1) % run == 0 ? 1 : 0;
    case MotifKind::Wiggle: return move % 2 == 0 ? 1 : -1;
    case MotifKind::Zigzag: return way;
    case MotifKind::Wave: return way * swing(move % run) / swing(run / 2);
    case MotifKind::Climb: return move % 2 == 0 ? 1 : -0.5;
    case MotifKind::Saw: return move % (run + 1) == run ? -1 : 1.0 / run;
    }
    return 0;
}

/// For the move to each note; 0 for the first and for returns.
std::vector<double> sharesOfMoves(const Motif& motif, std::span<const MotifNote> notes) {
    const auto moves = double(std::ranges::count(notes.subspan(1), false, &MotifNote::isReturn));
    std::vector<double> shares(notes.size());
    double largest = 1e-9;
    int move = 0;
    for (std::size_t i = 1; i < notes.size(); ++i) {
        if (notes[i].isReturn) continue;
        shares[i] = shareOfMove(motif, move) * (1 + motif.growth * move / std::max(1.0, moves - 1));
        largest = std::max(largest, std::abs(shares[i]));
        ++move;
    }
    for (double& share : shares) share /= largest;
    return shares;
}

/// What a step does where the field has no more room for it.
enum class AtWall { GoesOn, Turns, Stops };

AtWall conductAtWall(const Motif& motif, std::span<const MotifNote> notes) {
    if (motif.kind == MotifKind::Stairs || motif.kind == MotifKind::Climb) return AtWall::Turns;
    // An even rhythm swings evenly, and is narrowed as a whole. Another drifts, and that would leave
    // nothing of its moves.
    constexpr double sameGap = 4;
    for (std::size_t i = 2; i < notes.size(); ++i) {
        if (std::abs(notes[i].time - 2 * notes[i - 1].time + notes[i - 2].time) > sameGap)
            return AtWall::Stops;
    }
    return AtWall::GoesOn;
}

/// From 0.
std::vector<double> takeSteps(std::span<const MotifNote> notes, const std::vector<double>& steps,
                              double scale, AtWall conduct) {
    std::vector<double> xs{0};
    Interval room{-widestMotif, widestMotif};
    const auto excess = [&](double x) { return std::abs(x - room.nearest(x)); };
    for (std::size_t i = 1; i < notes.size(); ++i) {
        if (conduct == AtWall::Turns &&
            excess(xs.back() - steps[i] * scale) < excess(xs.back() + steps[i] * scale))
            scale = -scale;
        const double wanted = notes[i].isReturn ? xs[i - 2] : xs.back() + steps[i] * scale;
        const double x = xs.emplace_back(conduct == AtWall::GoesOn ? wanted : room.nearest(wanted));
        room = {std::max(room.from, x - widestMotif), std::min(room.to, x + widestMotif)};
    }
    return xs;
}

/// About the field's middle, in whole px.
std::vector<double> fittedToField(std::vector<double> xs, std::optional<double> width = {}) {
    const auto [least, most] = std::ranges::minmax(xs);
    const double had = std::max(most - least, 1e-9);
    const double wanted = most == least ? 0 : std::min(width.value_or(had), widestMotif);
    const double left = std::round((fieldWidth - wanted) / 2);
    for (double& x : xs) x = left + std::round((x - least) * wanted / had);
    return xs;
}

/// Higher the more of the largest moves have the class. One that is harder spoils it.
int fitOfClass(const Motif& motif, std::span<const MotifNote> notes, const std::vector<double>& shares,
               const std::vector<double>& xs, Route route, double bpm) {
    int fit = 0;
    for (std::size_t i = 1; i < notes.size(); ++i) {
        const Movement movement = route.advance(notes[i].time, float(xs[i]), bpm).movement;
        const bool isUnwantedEdge = movement == Movement::EdgeDash && motif.movement == Movement::Hyperdash;
        if (movement > motif.movement) fit -= int(2 * notes.size());
        if (isUnwantedEdge) fit -= 1;
        if (movement == motif.movement && std::abs(shares[i]) > 0.9) fit += 2;
    }
    return fit;
}

} // namespace

std::vector<double> layOut(const Motif& motif, std::span<const MotifNote> notes, const Playfield& playfield,
                           double bpm) {
    const std::vector<double> shares = sharesOfMoves(motif, notes);
    // A share of how far the catcher gets in the time, so that uneven rhythms move evenly.
    std::vector<double> steps = shares;
    for (std::size_t i = 1; i < notes.size(); ++i) {
        const Zones zones = Route(playfield, notes[i - 1].time, 0, true).zonesAt(notes[i].time, bpm);
        const bool isOnFoot = motif.movement <= Movement::Walk;
        steps[i] *= std::min((isOnFoot ? zones.walk : zones.edgeDash).to, widestMotif);
    }
    if (motif.movement == Movement::None)
        return fittedToField(takeSteps(notes, steps, 1, AtWall::GoesOn), motif.width);

    // A move's class depends on those before it, so sizes are tried. The middle one of the best is
    // well clear of the classes on either side.
    const AtWall conduct = conductAtWall(motif, notes);
    std::vector<std::vector<double>> best;
    int bestFit = std::numeric_limits<int>::min();
    for (int percent = 10; percent <= 130; percent += 2) {
        std::vector<double> xs = fittedToField(takeSteps(notes, steps, percent / 100.0, conduct));
        const int fit =
            fitOfClass(motif, notes, shares, xs, {playfield, notes[0].time, float(xs[0]), true}, bpm);
        if (fit > bestFit) best.clear();
        bestFit = std::max(bestFit, fit);
        if (fit == bestFit) best.push_back(std::move(xs));
    }
    // Where no size has the class, the largest comes nearest.
    return bestFit == 0 ? best.back() : best[best.size() / 2];
}

} // namespace tactus::osu
