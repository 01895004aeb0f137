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
    void setFrom(std::uint32_t tag, const Table& weights);

    [[nodiscard]] Eigen::Index tags() const { return m_forward.rows(); }
    [[nodiscard]] Eigen::Index width() const { return m_forward.cols(); }
    [[nodiscard]] const Table& forward() const { return m_forward; }

    void serialize(auto& archive) { archive(m_allowed, m_forward); }

private:
    Table m_allowed;
    Table m_forward;
};

/// The algorithms over all taggings of one text, where P(tags) ∝ exp Σ (score[t][tag t] + weight[tag t−1][tag t]).
/// It is scratch space, so one serves one thread: fill `scores`, then ask one question.
class Lattice {
public:
    /// A row for each token, with zeros in the columns past the last tag.
    float* scores(const Transitions& transitions, Eigen::Index length);

    /// The probability of the best tagging.
    double confidence(const Transitions& transitions);

    /// A row for each token, with the chance of each tag.
    const Table& marginals(const Transitions& transitions);

    struct Path {
        std::vector<CrfTag> tags;
        double probability = 0;
    };
    /// The `count` likeliest taggings, best first, or as many as there are.
    std::vector<Path> bestPaths(const Transitions& transitions, std::size_t count);

    /// Forward-backward: the gradient of −log P(truth), which is the expected counts less the true ones. To
    /// stay quick with hundreds of tags, it follows no path on from a wrong tag whose probability so far is negligible.
    void findGradient(const Transitions& transitions, std::span<const CrfTag> truth);
    [[nodiscard]] const Table& scoreGradient() const { return m_marginals; }
    /// The tags whose rows of the transition gradient are set. All others' would be zero.
    [[nodiscard]] std::span<const std::uint32_t> tagsLeft() const { return m_tagsLeft; }
    [[nodiscard]] const Table& transitionGradient() const { return m_pairs; }

private:
    double share(const Transitions& transitions, float* best);
    void runForward(const Transitions& transitions, std::span<const CrfTag> truth);
    void clearPairs(const Transitions& transitions);

    Eigen::Index m_length = 0;
    Table m_potentials;
    Table m_forward;
    Table m_marginals;
    Table m_pairs;
    Table m_scratch;
    // For each token, the tags that paths to it come from, with their forward probabilities.
    std::vector<std::uint32_t> m_sources;
    std::vector<float> m_sourceWeights;
    std::vector<std::size_t> m_sourceStarts;
    std::vector<std::uint32_t> m_tagsLeft;
    std::vector<bool> m_isLeft;
};

} // namespace gleaner
