#pragma once

#include "core/learn/intent_ranker.h"
#include "core/learn/scope.h"

namespace gleaner {

/// Turns the confidences of an `IntentRanker` with all the labels into chances of being right. It learns how from
/// further rankers, each of which is tried on rows that it did not see.
class Calibration {
public:
    /// What speaks for or against a verdict, or the weight of each such sign.
    using Signs = Eigen::Matrix<double, 10, 1>;

    struct Chances {
        double ofVerdict = 0;
        double scaleOfOthers = 1; ///< Keeps them below the verdict, and the sum of all within 1.
    };

    Calibration(const TrainingSet& training, const IntentMaterial& material, const Progress& progress);

    [[nodiscard]] Chances chances(const IntentRanker& ranker, const IntentRanker::Opinion& opinion,
                                  std::size_t tokens) const;

    Calibration() = default; ///< To be read from an archive.
    void serialize(auto& archive) { archive(m_weights, m_scope); }

private:
    Signs m_weights;
    Scope m_scope;
};

} // namespace gleaner
