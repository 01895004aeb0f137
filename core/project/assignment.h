#pragma once

#include "core/agree/checks.h"
#include "core/model/batch.h"
#include "core/store/case_reader.h"

#include <QString>

namespace gleaner {

/// How someone has done in one qualifying round.
struct Qualifying {
    std::int64_t size = 0;
    std::int64_t answered = 0;
    std::int64_t right = 0;
    Threshold passMark{};

    [[nodiscard]] bool isFinished() const { return answered == size; }
    [[nodiscard]] bool isPassed() const { return isFinished() && passMark.isMetBy(right, size); }
};

/// For everyone who has begun it.
std::map<PersonId, Qualifying> resultsOf(const Database& database, store::CaseReader& reader, BatchId round);

/// What one batch asks of one person, so that they never see another's answer first, judge their own, or count twice.
class Assignment {
public:
    /// The reader must outlive it.
    Assignment(const Database& database, store::CaseReader& reader, BatchId batch, Person person);

    [[nodiscard]] const Policy& policy() const { return m_rules.policy; }
    [[nodiscard]] Access access() const { return m_access; }
    /// In a qualifying round that they have finished.
    [[nodiscard]] std::int64_t rightAnswers() const { return m_right; }
    /// Fails with the reason unless the batch is open to them.
    void requireAccess() const;
    /// A clause that says how they may have seen the others' answers. Empty if they have not.
    [[nodiscard]] QString whyNoVoteOn(const Dossier& dossier, bool isJudgment) const;

    /// The batch's rows and its hidden checks, without their texts.
    std::vector<BatchItem> items(const Batch& batch);

    std::int64_t countOpen(const Batch& batch);
    /// Brings an item that asks them for a vote up to date with the work of others. Returns how many it still needs.
    int refresh(BatchItem& item);

    /// Whether it still asks them for a vote on the row.
    bool awaitsVoteOn(const Dossier& dossier);

    /// Whether an answer on the row is only scored.
    [[nodiscard]] bool isCheck(UtteranceId row) const;
    /// A lead who works alone has the last word, even in a batch that a later label has overruled.
    AnswerKind kindOfAnswerTo(UtteranceId row);
    /// What a judge is shown of a gold row. None if it has lost its label.
    std::optional<Candidate> checkCandidateOf(UtteranceId row);

private:
    Access accessOf();
    std::vector<BatchItem> fitted(const Batch& batch, std::vector<BatchItem> items);
    int assign(BatchItem& item, const Dossier& dossier);
    void assignCheck(BatchItem& item, bool isJudging);
    [[nodiscard]] std::vector<UtteranceId> goldFor(const Batch& batch, std::size_t most) const;
    void mixInChecks(const Batch& batch, std::vector<BatchItem>& items);
    [[nodiscard]] Annotation named(const Answer& answer) const;

    const Database& m_database;
    store::CaseReader& m_reader;
    BatchId m_batch;
    VotingRules::OfBatch m_rules;
    Person m_person;
    Revision m_inboxRead;
    std::int64_t m_right = 0;
    Access m_access;
};

} // namespace gleaner
