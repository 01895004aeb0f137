#include "core/project/job.h"

namespace gleaner {

void discardLater(std::shared_ptr<const void> snapshot) {
    static QThreadPool threads; // Not the global pool, which Qt paints with.
    threads.start([snapshot = std::move(snapshot)]() mutable {
        lowerPriorityTo(Priority::low);
        snapshot.reset();
    });
}

Job::Job(Priority priority) : m_priority(priority) {
    m_thread.setMaxThreadCount(1);
    m_poll.setInterval(50);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        const Progress::State state = m_progress->state();
        Q_EMIT progressed(state.stage, state.fraction);
    });
}

Job::~Job() {
    cancel();
    m_thread.waitForDone();
}

void Job::cancel() {
    if (m_progress) {
        m_progress->cancel();
    }
}

void Job::abandon() {
    if (m_progress) {
        std::exchange(m_progress, nullptr)->cancel();
        m_poll.stop();
        Q_EMIT runningChanged(false);
    }
}

void Job::run(std::function<std::function<void()>(Progress&)> work) {
    cancel();
    m_progress = std::make_shared<Progress>();
    m_thread.start([this, priority = m_priority, progress = m_progress, work = std::move(work)] {
        std::function<void()> deliver;
        runAt(priority, [&] { deliver = work(*progress); });
        const auto finish = [this, progress, deliver = std::move(deliver)] {
            if (progress == m_progress) {
                m_progress.reset();
                m_poll.stop();
                Q_EMIT runningChanged(false);
                deliver();
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
    m_poll.start();
    Q_EMIT runningChanged(true);
}

} // namespace gleaner
