#pragma once

#include "core/learn/maxent.h"

namespace gleaner {

/// How much of a row belongs to a class.
struct ClassShare {
    std::uint32_t ofClass = 0;
    float share = 1;
};

/// A row as a classifier is taught it.
struct TaughtRow {
    std::uint32_t row = 0;
    std::vector<ClassShare> shares{};
    bool isGuessed = false;
};

/// Trains one linear classifier over all classes by dual coordinate ascent. It minimises ½|w|² + Σ cost × loss, with
/// the sparsemax loss (Martins and Astudillo 2016): a smooth hinge, which is zero once the right class leads by 1.
/// The weights are Σ dual × row, so a row's own part in its scores is known, and its class may change between steps.
class MarginAscent {
public:
    /// `data` must outlive it.
    MarginAscent(const SparseRows& data, std::uint32_t featureCount, std::size_t classes);

    /// The row's scores without its own part in the weights. They last until the next call.
    Eigen::Ref<const Eigen::ArrayXf> scoresWithout(std::uint32_t row);
    /// Gives the row its best part, as the others stand. Returns whether that moved the weights.
    bool step(const TaughtRow& taught, float cost);
    /// For a row whose turn comes soon.
    void prefetch(std::uint32_t row) const;

    [[nodiscard]] const Table& weights() const& { return m_weights; }
    [[nodiscard]] Table weights() && { return std::move(m_weights); }

private:
    const SparseRows& m_data;
    Eigen::Index m_classes;
    Table m_weights;
    Table m_duals;
    float m_squaredNorm = 0; // Of the row that was scored last.
    Eigen::ArrayXf m_scores;
    Eigen::ArrayXf m_change;
};

} // namespace gleaner
