#include "core/server/host_thread.h"

#include <QDateTime>

#include <utility>

namespace gleaner {

HostThread::HostThread(const Project& project, Post post, Failed onFailure)
    : m_project(required(project.again())), m_host(m_project), m_post(std::move(post)),
      m_onFailure(std::move(onFailure)) {
    m_project.watch(m_progress);
    required(m_host.warmUp());
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

HostThread::~HostThread() {
    m_progress.cancel();
}

void HostThread::ask(WorkerRequest request, Done done) {
    {
        const std::scoped_lock lock(m_mutex);
        m_waiting.requests.push_back(std::move(request));
        m_waiting.done.push_back(std::move(done));
    }
    m_arrived.notify_one();
}

void HostThread::run(const std::stop_token& stop) {
    while (!stop.stop_requested()) {
        std::unique_lock lock(m_mutex);
        if (m_arrived.wait(lock, stop, [&] { return !m_waiting.requests.empty(); })) {
            Waiting waiting = std::exchange(m_waiting, {});
            lock.unlock();
            serve(std::move(waiting));
        }
    }
}

void HostThread::serve(Waiting waiting) {
    Result<std::vector<WorkerStep>> steps = m_host.serve(waiting.requests, QDateTime::currentMSecsSinceEpoch());
    if (steps) {
        m_lastFailure.clear();
    } else if (m_onFailure && !m_progress.isCancelled() && steps.error().message != m_lastFailure) {
        m_lastFailure = steps.error().message;
        m_onFailure(m_lastFailure);
    }
    for (std::size_t place = 0; Done & done : waiting.done) {
        // Taken away whole, since what it holds belongs to the other thread.
        m_post([done = std::exchange(done, {}),
                step = steps ? std::optional(std::move((*steps)[place++])) : std::nullopt] { done(step); });
    }
}

} // namespace gleaner
