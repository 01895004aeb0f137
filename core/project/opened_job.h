#pragma once

#include "core/model/schema.h"
#include "core/project/crowd_jobs.h"
#include "core/store/annotation_store.h"
#include "core/store/job_store.h"

namespace gleaner {

namespace store {
class CaseReader;
}

/// With its names as the schema has them now, and its votes' rules as its batch has them.
CrowdJob crowdJobOf(const Database& database, const store::JobRecord& record);
/// Fails if there is no such job.
store::JobRecord recordOfJob(const Database& database, JobId job);

/// After any merges. Null for a name that has been deleted, or has no id yet.
const Schema::Entry* entryOf(const Schema& schema, NameKind kind, std::int32_t id);
store::TaskRecord taskOf(const IntentDesign& intent, const Sequence& sequence, bool isWanted);

/// A job with its tasks, for the operations that run it. Use it inside a transaction.
struct OpenedJob {
    struct Task {
        const IntentDesign* intent = nullptr;
        Sequence sequence{};
        bool isWanted = false;
    };

    OpenedJob(const Database& database, JobId id);
    OpenedJob(const OpenedJob&) = delete;
    OpenedJob& operator=(const OpenedJob&) = delete;
    ~OpenedJob() = default;

    /// Null if one of its names has been deleted since.
    [[nodiscard]] const Task* task(TaskId id) const;
    /// Adds an unwanted one if there is none. 0 if a name has been deleted.
    TaskId taskFor(const store::Change& change, const IntentDesign& intent, const Sequence& sequence);
    /// With its spans under the names of its task's parameters.
    [[nodiscard]] Row rowOf(const store::StoredPhrasing& phrasing) const;
    /// `reader` is for the pending ones.
    [[nodiscard]] PhrasingState stateOf(const store::StoredPhrasing& phrasing, store::CaseReader& reader) const;

    store::JobRecord record;
    CrowdJob job;
    Schema schema;
    std::map<TaskId, Task> tasks;

private:
    void add(const store::TaskRecord& task);

    std::map<std::pair<const IntentDesign*, Sequence>, TaskId> m_ids;
};

/// The answers that one change brings to a job.
class JobWork {
public:
    JobWork(const store::Change& change, OpenedJob& job) : m_change(change), m_job(job) {}

    /// The row has a span for each of the task's parameters.
    UtteranceId addPhrasing(const Lease& lease, const Row& row);
    void addJudgment(const Lease& lease, AnnotationId candidate, Judgment judgment);

    /// Stores and projects them, and visits the phrasings that they bear on.
    void store(Progress& progress, const std::function<void(store::StoredPhrasing&, store::CaseReader&)>& visit);

private:
    const store::Change& m_change;
    OpenedJob& m_job;
    std::vector<store::StoredPhrasing> m_phrasings;
    std::vector<store::StoredAnnotation> m_labels;
    std::vector<store::StoredJudgment> m_judgments;
};

} // namespace gleaner
