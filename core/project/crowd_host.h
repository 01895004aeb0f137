#pragma once

#include "core/crowd/worker_step.h"
#include "core/project/project.h"

namespace gleaner {

/// Runs a project's jobs for their workers, on one thread. Everything that it knows is in the project, so it can be
/// restarted at any moment, and follows what other programs do there.
class CrowdHost {
public:
    /// The project is open as a lead, and must outlive it.
    explicit CrowdHost(const Project& project);
    ~CrowdHost();
    CrowdHost(const CrowdHost&) = delete;
    CrowdHost& operator=(const CrowdHost&) = delete;

    /// Loads the running jobs, so that the first worker need not wait for that. Fails for anyone but a lead.
    Result<void> warmUp();

    /// A step for each request, once all their answers are on the disk. They share one transaction, so hand over all
    /// that are waiting. After a failure nothing is stored, and each can be sent again. `now` is in milliseconds since
    /// 1970.
    Result<std::vector<WorkerStep>> serve(std::span<const WorkerRequest> requests, std::int64_t now);

private:
    struct Jobs;

    const Project& m_project;
    std::unique_ptr<Jobs> m_jobs;
};

} // namespace gleaner
