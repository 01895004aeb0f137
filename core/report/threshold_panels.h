#pragma once

#include "core/evaluate/measured.h"
#include "core/report/panel.h"
#include "core/task/progress.h"

namespace gleaner {

/// With all the digits that it takes.
QString asThreshold(double threshold);
/// "Errors cost more (5 and 1)".
QString titleOf(const CostModel& costs);

/// The paper's thresholds for its stacked bars.
constexpr std::array<double, 9> barThresholds{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9};

/// Correct, incorrect and unknown at each of those, for all rows or for those of one true intent.
Plot repliesPlot(const Sweep& sweep, std::optional<IntentId> intent);

/// The cost at each threshold, with the cheapest marked. It is quick enough to follow typing.
Panel costPanel(const Comparison& comparison, const CostModel& costs);

struct ThresholdChoices {
    CostModel costs{};
    std::vector<CostModel> others{};  ///< To list beside it.
    std::optional<IntentId> intent{}; ///< For the stacked bars.
};

/// Which confidence threshold do we ship?
Section thresholdSection(const Comparison& comparison, const ThresholdChoices& choices, const Progress& progress);

} // namespace gleaner
