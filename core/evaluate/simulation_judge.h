#pragma once

#include "core/evaluate/simulation_scenario.h"
#include "core/learn/crf.h"
#include "core/learn/maxent.h"

namespace gleaner::simulation {

/// The test rows for one target: up to 3,000 of its own, and as many others to count false accepts on.
struct Exam {
    Exam(const Material& material, const Target& target);

    std::vector<const Example*> rows;
    std::vector<std::vector<Token>> tokens;
    std::vector<float> references; ///< Each row's slots, with the intent as one.
    Corpus own;
    Corpus others;
};

/// The paper's model of one domain: a maximum-entropy classifier on words and word pairs, with a class for each intent
/// and one for all else, and a CRF. It is the same for every strategy, so only the choice of rows differs.
class Judge {
public:
    /// Trains on the scenario's first labels and on `picks`.
    Judge(const Scenario& scenario, std::span<const PoolRow> picks, const Progress& progress);

    /// Insertions, deletions and substitutions in each of the target's rows.
    [[nodiscard]] std::vector<float> errorsIn(const Exam& exam) const;
    [[nodiscard]] std::optional<double> falseAcceptsIn(const Exam& exam) const;

private:
    /// An index into `m_intents`, or their number for a text outside the target.
    [[nodiscard]] std::size_t classOf(Words words) const;

    DomainId m_domain;
    std::vector<IntentId> m_intents;
    KeyIndex<std::uint64_t> m_features;
    MaxEnt m_classifier;
    std::unique_ptr<Crf> m_tagger;
};

} // namespace gleaner::simulation
