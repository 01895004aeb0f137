#pragma once

#include "core/crowd/job_figures.h"
#include "core/report/panel.h"

namespace gleaner {

/// Progress, rejections, accuracy, diversity and pay. A sequence's line opens its phrasings.
Section sectionOf(const JobFigures& job);

/// A line for each of `job.workers`, in their order.
TextTable workersTable(const JobFigures& job);

std::string_view keyOf(JobState state);
std::string jsonOf(const JobFigures& job);

} // namespace gleaner
