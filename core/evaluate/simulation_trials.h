#pragma once

#include "core/evaluate/simulation_plan.h"

namespace gleaner::simulation {

/// One arm in one scenario.
struct Trial {
    // At the start, and after each round.
    std::vector<std::size_t> labels{0};
    std::vector<std::vector<float>> errors{}; ///< In each row of the exam.

    SimulationOutcome::Picks picks{};
    std::optional<double> falseAccepts{};
    bool lackedBoundary = false;
};

/// Every trial of a plan.
class Trials {
public:
    /// Runs them, on all threads.
    Trials(const Material& material, const Plan& plan, Progress& progress);

    [[nodiscard]] const Trial& at(std::size_t subject, std::size_t seed, std::size_t arm) const {
        return m_trials[(((subject * m_seeds) + seed) * m_arms) + arm];
    }

private:
    std::size_t m_seeds;
    std::size_t m_arms;
    std::vector<Trial> m_trials;
};

} // namespace gleaner::simulation
