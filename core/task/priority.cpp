#include "core/task/priority.h"

#include <QThread>
#include <QThreadPool>

#include <array>
#include <thread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace gleaner {
namespace {

thread_local Priority ownPriority = Priority::normal;

struct HelperPool : QThreadPool {
    HelperPool() { setMaxThreadCount(256); } // Each loop limits itself, so concurrent jobs never wait for each other.
};

} // namespace

void lowerPriorityTo(Priority priority) {
    if (priority <= ownPriority) {
        return;
    }
    ownPriority = priority;
#ifdef Q_OS_LINUX
    // On Linux this is the thread's, and Qt's priorities have no effect.
    setpriority(PRIO_PROCESS, 0, priority == Priority::low ? 12 : 19);
#else
    QThread::currentThread()->setPriority(priority == Priority::low ? QThread::LowPriority : QThread::LowestPriority);
#endif
}

void runAt(Priority priority, const std::function<void()>& work) {
    const std::jthread thread([&] {
        lowerPriorityTo(priority);
        work();
    });
}

bool tryStartHelper(std::function<void()> work) {
    static std::array<HelperPool, 3> pools;
    return pools.at(static_cast<std::size_t>(ownPriority)).tryStart([priority = ownPriority, work = std::move(work)] {
        lowerPriorityTo(priority);
        work();
    });
}

} // namespace gleaner
