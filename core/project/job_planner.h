#pragma once

#include "core/crowd/job_plan.h"
#include "core/project/project.h"
#include "core/store/change.h"
#include "core/task/progress.h"

namespace gleaner {

/// Gives a job its names, its batch and the tasks of its design, unless it has them.
class JobPlanner {
public:
    /// It may read every label, so make it before the change.
    JobPlanner(const Project& project, JobId job, Progress& progress);

    /// A draft is left paused.
    void plan(const store::Change& change, Progress& progress) const;

private:
    JobId m_job;
    Coverage m_coverage;
};

} // namespace gleaner
