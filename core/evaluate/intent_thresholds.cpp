#include "core/evaluate/intent_thresholds.h"

#include "core/model/random.h"

#include <unordered_map>

namespace gleaner {

double IntentThresholds::of(IntentId guess) const {
    const auto found = own.find(guess);
    return found != own.end() ? found->second.cheapest.roundThreshold : shared;
}

IntentThresholds thresholdsByIntent(const Sweep& sweep, const CostModel& costs) {
    IntentThresholds thresholds{.shared = sweep.cheapest(costs).roundThreshold};
    std::unordered_map<IntentId, std::vector<Call>> groups;
    for (const Call& call : sweep.calls()) {
        groups[call.guess].push_back(call);
    }
    for (auto& [intent, calls] : groups) {
        const Sweep group(std::move(calls));
        if (const Cheapest cheapest = group.cheapest(costs); !cheapest.asGood.contains(thresholds.shared)) {
            thresholds.own[intent] = {cheapest, group.costsAt({&thresholds.shared, 1}, costs).front()};
        }
    }
    return thresholds;
}

HeldOutSaving heldOutSaving(const Sweep& sweep, const CostModel& costs, const Progress& progress) {
    constexpr std::uint64_t folds = 5;
    const std::span<const Call> calls = sweep.calls();
    double sharedCost = 0;
    SampledSum saving;
    for (std::uint64_t fold = 0; fold < folds; ++fold) {
        progress.checkCancelled();
        std::vector<Call> chosenOn;
        std::vector<Call> measuredOn;
        for (std::size_t row = 0; row < calls.size(); ++row) {
            (combine(folds, row) % folds == fold ? measuredOn : chosenOn).push_back(calls[row]);
        }
        const IntentThresholds thresholds = thresholdsByIntent(Sweep(std::move(chosenOn)), costs);
        for (const Call& call : measuredOn) {
            const double shared = costOf(call, thresholds.shared, costs);
            sharedCost += shared;
            saving.add(shared - costOf(call, thresholds.of(call.guess), costs));
        }
    }
    return {.sharedCost = sharedCost, .saving = saving.estimate(calls.size())};
}

} // namespace gleaner
