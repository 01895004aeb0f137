#pragma once

#include "core/evaluate/simulation_scenario.h"
#include "core/learn/crf.h"
#include "core/learn/plain_rows.h"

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

/// Labelled rows as the judge learns from them. A scenario's first labels are prepared once, and copied for each judge.
struct Lessons {
    static constexpr int outside = -1;

    /// Of the first labels.
    explicit Lessons(const Scenario& scenario);
    void add(const Scenario& scenario, std::span<const PoolRow> rows);

    DomainId domain;
    std::vector<IntentId> intents;
    PlainRows texts;
    std::vector<int> classes; ///< Of each row: an index into `intents`, or `outside`.
    TrainingSet inDomain;
};

/// The paper's model of one domain: a maximum-entropy classifier on words and word pairs, with a class for each intent
/// and one for all else, and a CRF. It is the same for every strategy, so only the choice of rows differs.
class Judge {
public:
    Judge(Lessons lessons, const Progress& progress);

    /// Insertions, deletions and substitutions in each of the target's rows.
    [[nodiscard]] std::vector<float> errorsIn(const Exam& exam) const;
    [[nodiscard]] std::optional<double> falseAcceptsIn(const Exam& exam) const;

private:
    /// None for a text outside the target.
    [[nodiscard]] std::optional<IntentId> intentOf(Words words) const;

    Lessons m_lessons;
    MaxEnt m_classifier;
    Crf m_tagger;
};

} // namespace gleaner::simulation
