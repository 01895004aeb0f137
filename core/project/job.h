#pragma once

#include "core/task/priority.h"
#include "core/task/progress.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <memory>

namespace gleaner {

/// One kind of background work, with a thread of its own so that no kind starves another. The work is cancelled and
/// awaited when the job is destroyed.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(Priority priority = Priority::low);
    ~Job() override;

    /// Runs `work(progress)`, which must not throw, and hands its result to `done` on this object's thread. Work that
    /// is still running is cancelled, and its result dropped.
    template <class Work, class Done>
    void start(Work work, Done done) {
        run([work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            auto result = std::make_shared<decltype(work(progress))>(work(progress));
            return [done, result] { done(std::move(*result)); };
        });
    }

    /// For the work that is started from now on.
    void setPriority(Priority priority) { m_priority = priority; }
    /// The result still arrives: an error that says so, or the real one if the work was past stopping.
    void cancel();
    /// Cancels it, and drops its result.
    void abandon();
    [[nodiscard]] bool isRunning() const { return m_progress != nullptr; }

Q_SIGNALS:
    void runningChanged(bool running);
    /// The fraction is negative while it is unknown.
    void progressed(const QString& stage, double fraction);

private:
    void run(std::function<std::function<void()>(Progress&)> work);

    Priority m_priority;
    QThreadPool m_thread;
    QTimer m_poll;
    std::shared_ptr<Progress> m_progress;
};

/// Frees a large snapshot on another thread, so that the window does not pause for it.
void discardLater(std::shared_ptr<const void> snapshot);

} // namespace gleaner
