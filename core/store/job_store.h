#pragma once

#include "core/model/job_design.h"
#include "core/model/lease.h"
#include "core/store/change.h"

/// Crowd jobs, their tasks, and the phrasings that came of them.
namespace gleaner::store {

struct JobRecord {
    JobId id = 0;
    std::string link{};
    std::string design{};
    JobState state = JobState::draft;
    bool isPlanned = false; ///< Its wanted tasks are those of its design.
    std::int64_t pilot = 0;
    BatchId batch = 0;
    ImportId import = 0;
    std::int64_t phrasings = 0; ///< Ever stored, so also the place of the next.
};

/// All, oldest first, or that one.
std::vector<JobRecord> loadJobs(const Database& database, std::optional<JobId> job = {});
/// 0 for a link that no started job has.
JobId jobWithLink(const Database& database, std::string_view link);
/// Adds one that has no id, and returns its id.
JobId saveJob(const Change& change, const JobRecord& job);
void removeJob(const Change& change, JobId job);

/// Whether anything between two revisions could have changed a job's design, workers or phrasings.
bool touchedJobsBetween(const Database& database, Revision after, Revision before);

struct TaskRecord {
    TaskId id = 0;
    IntentId intent = noId;
    std::vector<SlotId> slots{};
    bool isWanted = false;
};

std::vector<TaskRecord> loadTasks(const Database& database, JobId job);
/// Adds them where the job lacks them. Returns the last one's id.
TaskId saveTasks(const Change& change, JobId job, std::span<const TaskRecord> tasks);
void wantNoTasks(const Change& change, JobId job);

struct StoredPhrasing {
    UtteranceId utterance = 0;
    TaskId task = 0;
    std::string text{};
    PersonId author = 0;
    AnnotationId annotation = 0;
    Label label{}; ///< As its author gave it.
    /// Disputed stands for all that keeps it out of the data: the votes, a deletion, or an author who is set aside.
    Acceptance state = Acceptance::pending;
    bool isDeleted = false;
    std::optional<bool> fits{}; ///< By a spot check.
};

/// Only the rows, their places in the batch, and their tasks. Their labels are annotations.
void addPhrasings(const Change& change, const JobRecord& job, std::span<const StoredPhrasing> phrasings,
                  std::string_view metadata);

using PhrasingVisitor = std::function<void(StoredPhrasing&)>;
/// Of one job's import, or of all jobs, oldest first.
void visitPhrasings(const Database& database, std::optional<ImportId> import, const PhrasingVisitor& visit);
void visitPhrasings(const Database& database, std::span<const UtteranceId> utterances, const PhrasingVisitor& visit);

/// How often the judges of each row of the batch said no, for each reason.
std::map<UtteranceId, std::map<Objection, int>> objectionsIn(const Database& database, BatchId batch);

void addSpotCheck(const Change& change, UtteranceId phrasing, bool fits);

} // namespace gleaner::store
