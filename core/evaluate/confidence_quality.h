#pragma once

#include "core/evaluate/sweep.h"

namespace gleaner {

/// How far a model's confidence can be taken at its word, where it names an intent.
struct ConfidenceQuality {
    struct Bin {
        double confidence = 0; ///< The mean.
        double accuracy = 0;
        double share = 0; ///< Of the weight.
        std::int64_t rows = 0;
        Interval range{};
    };

    std::vector<Bin> bins{}; ///< The tenths that have rows.
    /// The expected calibration error: Σ share |accuracy − confidence|.
    std::optional<double> error{};
    double overconfidence = 0; ///< The same with its signs.
    /// The chance that a right answer is more confident than a wrong one. None without both.
    std::optional<double> auroc{};
};

ConfidenceQuality confidenceQualityOf(const Sweep& sweep);

} // namespace gleaner
