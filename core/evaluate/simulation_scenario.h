#pragma once

#include "core/evaluate/labelled_corpus.h"
#include "core/select/round.h"

/// The parts of a simulation.
namespace gleaner::simulation {

/// What all scenarios share: a corpus with its twins folded and its texts tokenised.
class Material {
public:
    /// Holds out a fifth if there are no test rows. No twin of a test row stays among the others.
    explicit Material(LabelledCorpus corpus);

    [[nodiscard]] const Schema& schema() const { return m_schema; }
    [[nodiscard]] std::span<const Example> training() const { return m_training->examples(); }
    /// The training rows again, at the same numbers.
    [[nodiscard]] const Pool& pool() const { return m_pool; }
    /// In a random order.
    [[nodiscard]] std::span<const Example> test() const { return m_test; }
    [[nodiscard]] bool has(TwinKey twin) const { return m_testTwins.contains(twin) || m_pool.find(twin) != notFound; }

private:
    Schema m_schema;
    std::shared_ptr<const TrainingSet> m_training;
    Pool m_pool;
    std::vector<Example> m_test;
    KeyIndex<TwinKey> m_testTwins;
};

/// One target is new. A few of its rows and a fifth of the others are labelled, and the rest is the pool. Both have
/// noise: the openings of other rows, cut off as a speech front end does.
class Scenario {
public:
    Scenario(const Material& material, Target target, std::size_t start, double noise, std::uint64_t seed);

    [[nodiscard]] const Target& target() const { return m_target; }
    [[nodiscard]] std::uint64_t seed() const { return m_seed; }
    /// Has the labelled rows too.
    [[nodiscard]] const Pool& pool() const { return m_pool; }
    [[nodiscard]] std::span<const PoolRow> labelled() const { return m_labelled; }

    /// What an annotator would say.
    [[nodiscard]] const Example& truth(PoolRow row) const;
    void reveal(PoolRow row, TrainingSet& training) const;

private:
    std::span<const Example> m_rows;
    std::vector<Example> m_fragments;
    Target m_target;
    std::uint64_t m_seed;
    Pool m_pool;
    std::vector<PoolRow> m_labelled;
};

} // namespace gleaner::simulation
