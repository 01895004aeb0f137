#pragma once

#include "core/learn/table.h"
#include "core/task/progress.h"

#include <functional>
#include <vector>

namespace gleaner {

/// Sparse rows, end to end. A feature may occur in a row more than once.
struct SparseRows {
    std::vector<std::uint32_t> features;
    std::vector<float> values;
    std::vector<std::size_t> starts{0};

    [[nodiscard]] std::size_t size() const { return starts.size() - 1; }
    [[nodiscard]] std::span<const std::uint32_t> featuresOf(std::size_t row) const {
        return std::span(features).subspan(starts[row], starts[row + 1] - starts[row]);
    }
    [[nodiscard]] std::span<const float> valuesOf(std::size_t row) const {
        return std::span(values).subspan(starts[row], starts[row + 1] - starts[row]);
    }
};

/// Several maximum-entropy classifiers on the same rows. Their weights share one table, with a row for each feature,
/// so that one sum over a text's features scores them all.
class MaxEnt {
public:
    /// One classifier: some neighbouring columns of the table.
    struct Head {
        Eigen::Index column = 0;
        Eigen::Index classes = 0;
    };
    /// The right class of a row for a head, or `unknownClass` to leave the row out there.
    using Truth = std::function<int(std::size_t row, std::size_t head)>;
    static constexpr int unknownClass = -1;

    MaxEnt() = default;
    /// Each head minimises ½|w|² − cost Σ log P(right class | row).
    MaxEnt(const SparseRows& data, std::uint32_t featureCount, std::span<const int> classesOfHeads, const Truth& truth,
           float cost, const Progress& progress);

    [[nodiscard]] std::span<const Head> heads() const { return m_heads; }
    [[nodiscard]] const Table& weights() const { return m_weights; }

    /// Turns a sum of weight rows into each head's probabilities.
    void toProbabilities(Eigen::Ref<Eigen::ArrayXf> scores) const;

private:
    std::vector<Head> m_heads;
    Table m_weights;
};

} // namespace gleaner
