#include "core/agree/aggregate.h"
#include "core/agree/crowd_model.h"
#include "core/agree/early_stopping.h"

namespace gleaner {

std::vector<ItemOutcome> aggregateByWeight(const Votes& votes, std::optional<Threshold> threshold, Asking asking,
                                           Progress& progress) {
    const VotesByItem offered(votes);
    const std::vector<std::uint32_t> asked =
        asking == Asking::stopEarly ? askWhileInDoubt(offered, votes.known, progress) : std::vector<std::uint32_t>();
    const VotesByItem standing = offered.standing(asked);
    const auto guesses = CrowdModel(standing, votes.known, CrowdModel::Effort::full, progress).guesses();
    std::vector<ItemOutcome> outcomes(votes.items);
    for (std::uint32_t item = 0; item < votes.items; ++item) {
        const auto [label, confidence] = guesses[item];
        outcomes[item] = {.label = threshold && confidence < threshold->share() ? noLabel : label,
                          .confidence = confidence,
                          .votes = asked.empty() ? static_cast<std::uint32_t>(standing.of(item).size()) : asked[item]};
    }
    return outcomes;
}

} // namespace gleaner
