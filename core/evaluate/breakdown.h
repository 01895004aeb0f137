#pragma once

#include "core/evaluate/estimate.h"
#include "core/evaluate/results.h"
#include "core/evaluate/scores.h"

namespace gleaner {

/// Of the rows that belong elsewhere, those that the model took in.
struct FalseAccepts {
    double accepted = 0;
    double outside = 0;

    [[nodiscard]] std::optional<double> rate() const {
        return outside > 0 ? std::optional(accepted / outside) : std::nullopt;
    }
};

/// Where a model's errors lie.
struct Breakdown {
    struct OfDomain {
        Scores scores{};
        FalseAccepts falseAccepts{};
    };
    struct OfName {
        Matches matches{};
        std::int64_t examples = 0; ///< In the truth, without weights.
    };

    explicit Breakdown(const Results& results);

    Scores overall; ///< Of the rows that have a domain.
    std::int64_t outOfScopeRows = 0;
    FalseAccepts falseAccepts; ///< Of those.
    std::map<DomainId, OfDomain> domains;
    std::map<IntentId, OfName> intents;
    std::map<SlotId, OfName> slots;
    /// Rows by their true and predicted intent, without weights. `noId` is "out of scope".
    std::map<std::pair<IntentId, IntentId>, std::int64_t> confusion;
};

Estimate slotErrorRateOf(const Results& results);

} // namespace gleaner
