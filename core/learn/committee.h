#pragma once

#include "core/learn/ngram_hash.h"
#include "core/model/batch.h"
#include "core/task/progress.h"

#include <Eigen/Core>

#include <vector>

namespace gleaner {

/// Three linear classifiers on word 1-, 2- and 3-grams, with logistic, squared and hinge loss.
///
/// Each minimises ½|w|² + C Σ loss(y w·x), with a constant feature for the bias. The three share one pass over the
/// data: a feature's weights lie side by side in one vector.
class Committee {
public:
    /// Logistic, squared, hinge, and an unused lane.
    using Weights = Eigen::Array4f;

    static constexpr float logisticCost = 10;
    static constexpr float squaredCost = 0.5;
    static constexpr float hingeCost = 1;

    Committee(const CorpusView& rows, const std::vector<bool>& positive, const Progress& progress);

    [[nodiscard]] CommitteeScores score(Words words) const;

    /// The same for some rows of a corpus, but faster, since their cache misses overlap.
    void scoreAll(const CorpusView& corpus, std::span<const std::uint32_t> rows,
                  std::vector<CommitteeScores>& scores) const;

    [[nodiscard]] NgramHash hash() const { return m_hash; }
    [[nodiscard]] const Weights& bias() const { return m_weights[biasFeature]; }
    [[nodiscard]] const Weights& weightsOfCell(std::uint32_t cell) const { return m_weights[m_featureOfCell[cell]]; }
    /// The cells that any training row touched. All others weigh nothing.
    [[nodiscard]] std::span<const std::uint32_t> usedCells() const { return m_usedCells; }

private:
    static constexpr std::uint32_t unseenFeature = 0;
    static constexpr std::uint32_t biasFeature = 1;
    struct Rows;

    Rows encode(const CorpusView& corpus);
    void train(const Rows& rows, const std::vector<bool>& positive, const Progress& progress);

    NgramHash m_hash;
    std::vector<std::uint32_t> m_featureOfCell;
    std::vector<std::uint32_t> m_usedCells;
    std::vector<Weights> m_weights;
};

} // namespace gleaner
