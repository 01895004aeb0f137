#pragma once

#include "core/evaluate/simulation_trials.h"

namespace gleaner::simulation {

/// Each arm's outcome over some of the plan's subjects, which count alike whatever their number of test rows.
std::vector<SimulationOutcome> outcomesOf(const Plan& plan, const Trials& trials,
                                          std::span<const std::uint32_t> subjects);

/// Until the curve first gets down to that SER. None if it starts there, or never does.
std::optional<double> labelsToReach(const SimulationOutcome& curve, double goal);
/// `baseline`'s last labels over those at which the line through `curve` first reaches its last SER.
std::optional<double> savingOf(const SimulationOutcome& curve, const SimulationOutcome& baseline);

} // namespace gleaner::simulation
