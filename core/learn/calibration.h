#pragma once

#include "core/learn/naive_bayes.h"

namespace gleaner {

/// Turns the confidences of an `IntentModel` with the same training into chances of being right. It learns how from
/// further models, each of which is tried on rows that it did not see.
class Calibration {
public:
    /// What speaks for or against a verdict, or the weight of each such sign.
    using Signs = Eigen::Matrix<double, 9, 1>;

    struct Chances {
        double ofVerdict = 0;
        double scaleOfOthers = 1; ///< Keeps them below the verdict, and the sum of all within 1.
    };

    Calibration(const TrainingSet& training, const Progress& progress);

    [[nodiscard]] Chances chances(const IntentModel& model, Words words, std::span<const float> confidences,
                                  std::vector<float>& scratch) const;

private:
    NaiveBayes m_bayes;
    Signs m_weights;
    double m_strangeMass = 0;
};

} // namespace gleaner
