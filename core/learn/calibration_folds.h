#pragma once

#include "core/learn/training_set.h"

namespace gleaner {

/// The real training rows dealt into folds, evenly by intent. A large set needs only some of its folds to be held out.
/// Generated rows train for a fold unless they stem from it.
class CalibrationFolds {
public:
    /// Each fold's model also trains on so many `unlabelled` rows.
    CalibrationFolds(const TrainingSet& training, std::size_t unlabelled);

    /// Those worth holding out.
    [[nodiscard]] std::size_t count() const { return m_used; }
    [[nodiscard]] std::vector<std::uint32_t> rowsOf(std::size_t fold) const;
    [[nodiscard]] std::vector<std::uint32_t> rowsWithout(std::size_t fold) const;

private:
    const TrainingSet& m_training;
    std::vector<std::uint32_t> m_rows; ///< In the order of dealing.
    std::size_t m_folds = 1;
    std::size_t m_used = 0;
};

} // namespace gleaner
