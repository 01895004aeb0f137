#pragma once

#include "core/learn/table.h"

#include <span>
#include <vector>

namespace gleaner {

/// Tag 0 is outside any slot. The k-th slot begins with tag 2k + 1, and goes on with tag 2k + 2.
using CrfTag = std::int32_t;

/// The exponentials of the tag-to-tag weights. A slot can only go on after itself; a text starts as if after tag 0.
class Transitions {
public:
    Transitions() = default;
    explicit Transitions(Eigen::Index tags);

    static bool allows(CrfTag from, CrfTag to) { return to == 0 || to % 2 == 1 || from == to || from == to - 1; }

    /// Takes them from the first rows of `weights`.
    void set(const Table& weights);

    [[nodiscard]] Eigen::Index tags() const { return m_forward.rows(); }
    [[nodiscard]] Eigen::Index width() const { return m_forward.cols(); }
    [[nodiscard]] const Table& forward() const { return m_forward; }
    [[nodiscard]] const Table& backward() const { return m_backward; }

private:
    Table m_allowed;
    Table m_forward;
    Table m_backward;
};

/// The algorithms over all taggings of one text, where P(tags) ∝ exp Σ (score[t][tag t] + weight[tag t−1][tag t]).
/// It is scratch space, so one serves one thread: fill `scores`, then ask one question.
class Lattice {
public:
    /// A row for each token, with zeros in the columns past the last tag.
    float* scores(const Transitions& transitions, Eigen::Index length);

    /// The probability of the best tagging.
    double confidence(const Transitions& transitions);
    /// Viterbi. Also returns the probability.
    double bestPath(const Transitions& transitions, std::vector<CrfTag>& path);

    /// Forward-backward: the gradient of −log P(truth), which is the expected counts less the true ones.
    void findGradient(const Transitions& transitions, std::span<const CrfTag> truth);
    [[nodiscard]] const Table& scoreGradient() const { return m_marginals; }
    [[nodiscard]] const Table& transitionGradient() const { return m_pairs; }

private:
    double share(const Transitions& transitions, float* best);
    void runForward(const Transitions& transitions);

    Eigen::Index m_length = 0;
    Table m_potentials;
    Table m_forward;
    Table m_marginals;
    Table m_pairs;
    Table m_scratch;
};

} // namespace gleaner
