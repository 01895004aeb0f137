#include "core/task/parallel.h"

#include "core/task/priority.h"

#include <QSemaphore>
#include <QThread>

#include <atomic>
#include <exception>
#include <memory>
#include <mutex>

namespace gleaner {
namespace {

std::atomic<int>& configuredThreads() {
    static std::atomic<int> count = QThread::idealThreadCount();
    return count;
}

std::atomic<std::size_t> coresLeftFree = 0;

} // namespace

void leaveCoreToUser(bool isOn) {
    coresLeftFree = isOn ? 1 : 0;
}

void setThreadCount(int count) {
    configuredThreads() = std::max(1, count);
}

std::size_t threadCount() {
    return static_cast<std::size_t>(configuredThreads().load());
}

void parallelFor(std::size_t count, const std::function<void(std::size_t, std::size_t)>& body) {
    std::atomic<std::size_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto work = [&](std::size_t worker) {
        try {
            for (std::size_t item = next++; item < count; item = next++) {
                body(item, worker);
            }
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    const auto finished = std::make_shared<QSemaphore>(); // A helper may still be inside `release` when we return.
    int helpers = 0;
    for (std::size_t worker = 1; worker < std::min(count, threadCount() - coresLeftFree); ++worker) {
        const bool started = tryStartHelper([&work, finished, worker] {
            work(worker);
            finished->release();
        });
        helpers += started ? 1 : 0;
    }
    work(0);
    finished->acquire(helpers);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void inParallel(std::initializer_list<std::function<void()>> tasks) {
    parallelFor(tasks.size(), [&](std::size_t task, std::size_t) { std::data(tasks)[task](); });
}

} // namespace gleaner
