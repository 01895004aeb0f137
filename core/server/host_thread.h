#pragma once

#include "core/project/crowd_host.h"
#include "core/task/progress.h"

#include <condition_variable>
#include <thread>

namespace gleaner {

/// Runs a `CrowdHost` on its own connection and thread. The requests that arrive while one transaction is written
/// share the next, so a crowd waits for the disk hardly longer than one worker does.
class HostThread {
public:
    /// Without a step, nothing was stored.
    using Done = std::function<void(const std::optional<WorkerStep>&)>;
    /// Has the work done on the thread that asks.
    using Post = std::function<void(std::function<void()>)>;
    using Failed = std::function<void(const QString&)>;

    /// Fails for anyone but a lead. A failure that repeats is told once.
    HostThread(const Project& project, Post post, Failed onFailure);
    /// Drops the requests that still wait.
    ~HostThread();
    HostThread(const HostThread&) = delete;
    HostThread& operator=(const HostThread&) = delete;

    void ask(WorkerRequest request, Done done);

private:
    struct Waiting {
        std::vector<WorkerRequest> requests;
        std::vector<Done> done;
    };

    void run(const std::stop_token& stop);
    void serve(Waiting waiting);

    Progress m_progress;
    Project m_project;
    CrowdHost m_host;
    Post m_post;
    Failed m_onFailure;
    QString m_lastFailure;
    std::mutex m_mutex;
    std::condition_variable_any m_arrived;
    Waiting m_waiting;
    std::jthread m_thread;
};

} // namespace gleaner
