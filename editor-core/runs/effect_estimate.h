#pragma once

#include "editor-core/runs/balance.h"
#include "editor-core/runs/policy.h"

#include <cmath>

namespace tactus::runs {

/// Gathers a `WinEffect`, as the difference of two means weighted by inverse propensity.
class EffectEstimate {
public:
    /// A run's first decision about the card.
    void add(const Decision& decision, bool isWon) {
        Arm& arm = decision.isTaken ? m_took : m_passed;
        const double weight = 1 / (decision.isTaken ? decision.chance : 1 - decision.chance);
        ++arm.runs;
        arm.weight += weight;
        arm.squares += weight * weight;
        if (isWon) arm.wins += weight;
    }

    std::optional<WinEffect> result() const {
        constexpr int fewestRuns = 20;
        if (std::min(m_took.runs, m_passed.runs) < fewestRuns) return std::nullopt;
        return WinEffect{m_took.rate() - m_passed.rate(),
                         1.96 * std::sqrt(m_took.variance() + m_passed.variance())};
    }

private:
    struct Arm {
        int runs = 0;
        double weight = 0;
        double squares = 0;
        double wins = 0;

        double rate() const { return wins / weight; }
        /// With one more win and loss, as Agresti and Caffo add, so that all wins still leave a doubt.
        double variance() const {
            const double size = weight * weight / squares;
            const double share = (rate() * size + 1) / (size + 2);
            return share * (1 - share) / (size + 2);
        }
    };

    Arm m_took;
    Arm m_passed;
};

} // namespace tactus::runs
