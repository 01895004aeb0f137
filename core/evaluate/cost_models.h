#pragma once

#include "core/model/cost_model.h"

#include <QString>

namespace gleaner {

/// The three of Bapat et al.
std::vector<CostModel> presetCostModels();

/// That one, and then those of the others that differ from it.
std::vector<CostModel> withFirst(const CostModel& first, std::span<const CostModel> others);
/// The one to start from: the newest of a project's own, which follow the presets, or else the first of those.
CostModel usualCostModel(std::span<const CostModel> models);

/// From what a sale earns, and the share of its chance that a wrong answer and a clarifying question each lose.
constexpr Costs costsOfSale(double value, double lostIfIncorrect, double lostIfUnknown) {
    return {.incorrect = value * lostIfIncorrect, .unknown = value * lostIfUnknown};
}

constexpr double highestCost = 1e9;

/// Refuses a cost that is negative, too high or no number.
void requireSound(const CostModel& model);

} // namespace gleaner
