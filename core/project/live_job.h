#pragma once

#include "core/crowd/job_board.h"
#include "core/project/job_designing.h"
#include "core/project/opened_job.h"
#include "core/project/purged_texts.h"

namespace gleaner {

/// All that it takes to hand out a job's tasks and to check their answers, as the project had it at one moment.
class LiveJob {
public:
    /// A phrasing or a question.
    struct ToJudge {
        const IntentDesign* intent = nullptr;
        Row row{};
        AnnotationId annotation = 0;
        std::optional<bool> fits{};
    };

    /// An `earlier` one of the same job may give up what is slow to load again.
    LiveJob(const Database& database, JobId id, LiveJob* earlier = nullptr);

    /// For one that is new, or has got a vote.
    void take(const store::StoredPhrasing& phrasing, store::CaseReader& reader);
    /// Null if it needs no votes and is no question.
    [[nodiscard]] const ToJudge* toJudge(std::int64_t subject) const;

    /// Without a sequence, any will do.
    CheckedPhrasing check(std::string_view typed, const IntentDesign& intent, const Sequence* sequence);
    /// From now on others must differ from it.
    void remember(const IntentDesign& intent, const Row& row);

    [[nodiscard]] const JobDesign& design() const { return opened.job.design; }
    [[nodiscard]] const std::string& language() const { return m_knowledge.language; }

    OpenedJob opened;
    JobBoard board;

private:
    PurgedTexts m_purged;
    std::string m_imports;
    DomainKnowledge m_knowledge;
    std::unordered_map<std::int64_t, ToJudge> m_toJudge;
};

} // namespace gleaner
