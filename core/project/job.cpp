#include "core/project/job.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace gleaner {
namespace {

/// Lets the window stay ahead on two cores. The threads that this one starts inherit it.
void yieldToTheWindow(Job::Priority priority) {
#ifdef Q_OS_LINUX
    // On Linux this is the thread's, and Qt's priorities have no effect.
    setpriority(PRIO_PROCESS, 0, priority == Job::Priority::low ? 12 : 19);
#else
    QThread::currentThread()->setPriority(priority == Job::Priority::low ? QThread::LowPriority
                                                                         : QThread::LowestPriority);
#endif
}

} // namespace

void discardLater(std::shared_ptr<const void> snapshot) {
    QThreadPool::globalInstance()->start([snapshot = std::move(snapshot)]() mutable { snapshot.reset(); });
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
    m_thread.start([this, progress = m_progress, work = std::move(work)] {
        yieldToTheWindow(m_priority);
        const auto finish = [this, progress, deliver = work(*progress)] {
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
