#pragma once

#include "core/evaluate/breakdown.h"
#include "core/evaluate/confidence_quality.h"

namespace gleaner {

/// A model's outcomes, with all that follows from them whatever the costs.
struct Measured {
    explicit Measured(Results outcomes)
        : results(std::move(outcomes)), breakdown(results), slotErrorRate(slotErrorRateOf(results)),
          sweep(results.calls()), confidence(confidenceQualityOf(sweep)) {}

    Results results;
    Breakdown breakdown;
    Estimate slotErrorRate;
    Sweep sweep;
    ConfidenceQuality confidence;
};

/// The model in question, and perhaps Gleaner's own beside it.
using Comparison = std::vector<std::shared_ptr<const Measured>>;

inline Comparison comparisonOf(std::vector<Results> models) {
    Comparison comparison;
    for (Results& results : models) {
        comparison.push_back(std::make_shared<const Measured>(std::move(results)));
    }
    return comparison;
}

} // namespace gleaner
