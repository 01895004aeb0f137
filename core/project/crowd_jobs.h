#pragma once

#include "core/model/job_design.h"
#include "core/project/project.h"
#include "core/task/progress.h"

/// Storing crowd jobs, and starting and stopping them. All but reading is for leads.
namespace gleaner {

struct CrowdJob {
    JobId id = 0;
    JobState state = JobState::draft;
    std::string link{}; ///< Its secret.
    BatchId batch = 0;  ///< Of its phrasings, once it has been started.
    /// While it is a pilot, the phrasings at which it stops asking, with all earlier ones. Otherwise 0.
    std::int64_t pilot = 0;
    JobDesign design{}; ///< Under the names that the schema has now.
};

/// Oldest first.
Result<std::vector<CrowdJob>> jobsOf(const Project& project);
Result<CrowdJob> jobNumbered(const Project& project, JobId job);
/// By its name in any letter case, or its number. Fails with the names that there are.
Result<CrowdJob> jobCalled(const Project& project, const std::string& name);

/// From now on, this program words what workers read in the project's language.
void addressWorkersOf(const Project& project);

/// With distances that suit the language.
JobDesign newDesignIn(std::string_view language);
/// The same for the project's, with a name that is free.
JobDesign newDesignFor(const Project& project);

/// Job 0 is a new one. A design may be unfinished, but needs a name of its own. It refuses a running job, and another
/// domain once the job has been started. What the job has asked for stays in the design, as unused.
/// With the design as it was `seen`, it fails as a conflict if the stored one is another by now.
Result<CrowdJob> saveJob(const Project& project, JobId job, JobDesign design, const JobDesign* seen = nullptr);
/// Only a draft.
Result<void> removeJob(const Project& project, JobId job);

/// Starts or resumes it, and adds its names to the schema. A pilot asks for so many more phrasings. It refuses a design
/// that has a `faultIn` it.
Result<CrowdJob> startJob(const Project& project, JobId job, std::int64_t pilot, Progress& progress);
// After both, workers may still hand in the task that they have. A closed job tells them not to come back.
Result<CrowdJob> pauseJob(const Project& project, JobId job);
Result<CrowdJob> closeJob(const Project& project, JobId job);

/// Keys that each let one worker in. Only their hashes are stored, so they cannot be shown again.
Result<std::vector<std::string>> inviteWorkers(const Project& project, JobId job, int count);
/// Lets the worker's id be used from one other browser instead.
Result<void> releaseWorker(const Project& project, JobId job, const std::string& worker);
/// Whose completion code it is, and for how much work, as a sentence. Fails for one that the job never gave.
Result<QString> verifyCode(const Project& project, JobId job, const std::string& code);

/// "Running", "Pilot" and so on.
QString aboutState(const CrowdJob& job);

/// What follows the server's address: "/job/SECRET", and "?invitation=KEY".
std::string pathOfJob(const std::string& link, const std::string& invitation = {});

} // namespace gleaner
