#pragma once

#include "core/evaluate/labelled_corpus.h"
#include "core/evaluate/sweep.h"
#include "core/task/progress.h"

namespace gleaner {

/// How Gleaner's intent model does with more and more training rows, after Bapat et al.
struct LearningCurve {
    static constexpr int usualRepeats = 5;

    struct Step {
        std::int64_t size = 0;
        std::int64_t perIntent = 0;       ///< An intent with fewer rows gives all it has.
        std::vector<double> accuracies{}; ///< Of each repeat, at threshold 0.
        Sweep sweep{};                    ///< Of all repeats, with weights that make it their mean.

        [[nodiscard]] double accuracy() const;
    };

    Schema schema{};
    std::int64_t testRows = 0;
    bool heldOutOwnRows = false;   ///< The corpus had no test rows.
    std::int64_t balancedUpTo = 0; ///< The size after which some intent runs out.
    std::vector<Step> steps{};
};

/// Trains on sets that are balanced by intent and double in size, and last on all rows. Without test rows it holds out
/// a tenth, balanced by intent. `testWeights` is empty, or has one for each test row.
LearningCurve learningCurveOf(const LabelledCorpus& corpus, std::span<const double> testWeights, int repeats,
                              Progress& progress);

} // namespace gleaner
