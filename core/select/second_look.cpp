#include "core/select/second_look.h"

#include "core/select/cold_start.h"
#include "core/select/keywords.h"

namespace gleaner {

std::vector<PoolRow> likelySupportedNow(const Round& round, const Target& target,
                                        std::span<const PoolRow> unsupported) {
    const TrainingSet others = round.training.without(twinsOf(round.pool, unsupported));
    const auto isInside = [&](const Example& example) { return target.covers(example.label); };
    std::optional<Committee> committee;
    if (std::ranges::any_of(others.examples(), isInside)) {
        const Presumed presumed = std::ranges::all_of(others.examples(), isInside) ? presumedOthers(round) : Presumed();
        committee = trainCommittee(round.withTraining(others), target, presumed);
    }
    const Keywords hasKeyword(target.keywords);
    // Odds of about one in eight are enough: a new target's few labels understate them, and a second look is cheap.
    constexpr float leastLogOdds = -2;
    std::vector<PoolRow> likely;
    std::ranges::copy_if(unsupported, std::back_inserter(likely), [&](PoolRow row) {
        const Words words = round.pool.sentence(row).words;
        return hasKeyword(words) || (committee && committee->score(words).logistic > leastLogOdds);
    });
    return likely;
}

std::vector<TwinKey> twinsOf(const Pool& pool, std::span<const PoolRow> rows) {
    std::vector<TwinKey> twins(rows.size());
    std::ranges::transform(rows, twins.begin(), [&](PoolRow row) { return pool.twin(row); });
    return twins;
}

} // namespace gleaner
