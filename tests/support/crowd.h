#pragma once

#include "core/crowd/worker_step.h"
#include "core/project/crowd_jobs.h"

namespace gleaner::test {

/// The intent "plan_trip" of the domain "travel", with "destination" and "vehicle": four sequences, K = 2 and J = 3.
/// Qualifying takes four of its own six questions, and it has no hidden checks.
JobDesign travelDesign();

/// Saves and starts it.
CrowdJob startedJob(const Project& project, const JobDesign& design = travelDesign(), std::int64_t pilot = 0);

/// With braces. It passes the validators, and is unlike that of any other number.
std::string phrasingFor(const TaskView& task, std::uint64_t number);

/// It has the word "nonsense", for judges to reject.
std::string nonsenseFor(const TaskView& task, std::uint64_t number);

/// Right for the questions of `travelDesign`, and for the two kinds of phrasing above.
Judgment judgmentOf(const TaskView& task);

/// A key for the browser of the worker with that id.
std::string browserOf(const std::string& worker);

} // namespace gleaner::test
