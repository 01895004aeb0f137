#pragma once

#include "core/evaluate/sweep.h"
#include "core/task/progress.h"

namespace gleaner {

/// A threshold for each predicted intent, which is all that a bot knows when it decides.
struct IntentThresholds {
    struct Own {
        Cheapest cheapest{};
        double sharedCost = 0; ///< Of its calls at the shared threshold.
    };

    double shared = 0;
    /// Only those for which the shared one is clearly worse. With few rows, an intent's own would fit noise.
    std::map<IntentId, Own> own{};

    [[nodiscard]] double of(IntentId guess) const;
};

IntentThresholds thresholdsByIntent(const Sweep& sweep, const CostModel& costs);

/// Each row is costed with thresholds that were chosen on the other four fifths.
struct HeldOutSaving {
    double sharedCost = 0;
    Estimate saving{}; ///< Of thresholds by intent over one for all.
};

HeldOutSaving heldOutSaving(const Sweep& sweep, const CostModel& costs, const Progress& progress);

} // namespace gleaner
