#pragma once

#include "core/crowd/job_figures.h"
#include "core/crowd/task_text.h"
#include "core/project/row_edits.h"

namespace gleaner {

/// `core/report/job_panels.h` words them.
Result<JobFigures> figuresOfJob(const Project& project, JobId job, Progress& progress);

struct SpotCheck {
    UtteranceId utterance = 0;
    TaskView task{}; ///< As the judges saw it, and without their votes.
};

/// A random sample of the phrasings whose votes are in, without those that have been checked.
Result<std::vector<SpotCheck>> drawSpotChecks(const Project& project, JobId job, int count);
/// The answer counts for the accuracy, serves as a hidden check, and is a lead's decision on the row. `undo` takes it
/// back.
Result<Edited> answerSpotCheck(const Project& project, UtteranceId phrasing, bool fits);

} // namespace gleaner
