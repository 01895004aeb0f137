#pragma once

#include "core/agree/agreement.h"
#include "core/agree/person_record.h"
#include "core/agree/threshold_study.h"
#include "core/agree/vote_weights.h"

#include <deque>

namespace gleaner {

/// All that the votes say about the labels and the people.
struct VoteFindings {
    AgreementReport agreement{};
    std::map<PersonId, PersonRecord> records{};
    VoteWeights weights{}; ///< As learnt from the votes now, which may be newer than those in force.
    ThresholdStudy thresholds{};
};

/// Reads rows one at a time.
class VoteSurvey {
public:
    /// With a batch, only its votes are counted, though weights are learnt from all. The rules must outlive it.
    VoteSurvey(const VotingRules& rules, std::optional<BatchId> batch) : m_rules(rules), m_batch(batch) {}

    void add(Dossier dossier, bool isGold);
    [[nodiscard]] VoteFindings finish() &&;

private:
    /// Waits for the weights.
    struct Kept {
        BatchId batch = 0;
        Ballot ballot{};
        std::string text{};
        bool isLive = false; ///< Its outcome is the row's.
        std::optional<Answer> known{};
    };

    void addChecks(const Dossier& dossier, std::span<const CheckResult> checks, const Answer& known);
    void keep(Kept kept, UtteranceId row, bool areAnswersNew);
    void count(const Kept& kept);

    const VotingRules& m_rules;
    std::optional<BatchId> m_batch;
    AgreementCounter m_agreement;
    WeightLearner m_learner;
    std::deque<Kept> m_kept;
    VoteFindings m_findings;
};

} // namespace gleaner
