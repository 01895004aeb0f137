#pragma once

#include "core/crowd/worker_step.h"
#include "core/task/error.h"

/// The JSON that a worker's page sends and gets. `resources/worker/worker.js` has the same shapes as types.
namespace gleaner {

/// Without its link, which is in the path.
Result<WorkerRequest> workerRequestIn(std::string_view json);

/// Only what that kind of step shows.
std::string jsonOf(const WorkerStep& step);

} // namespace gleaner
