#pragma once

#include "core/project/project.h"
#include "core/task/progress.h"

#include <QObject>
#include <QPointer>

#include <condition_variable>
#include <deque>
#include <future>
#include <thread>

namespace gleaner {

/// Takes small writes to a project in their order, on a thread of its own, so that neither a lost connection nor
/// another's long edit holds up the window. In between it looks out for others' changes.
class Courier : public QObject {
    Q_OBJECT

public:
    explicit Courier(const Project& project);
    /// What cannot be delivered at once is dropped.
    ~Courier() override;
    Courier(const Courier&) = delete;
    Courier& operator=(const Courier&) = delete;

    /// Tries `operation(project)` until the project is available, so doing it twice must do no harm. `done` gets the
    /// result on this object's thread, if the receiver still lives: mostly before this returns, and otherwise later.
    template <class Operation, class Done>
    void deliver(Operation operation, QObject* receiver, Done done) {
        send(parcelOf(std::move(operation), receiver, std::move(done)), true);
    }
    /// One try, which nobody waits for.
    template <class Operation, class Done>
    void offer(Operation operation, QObject* receiver, Done done) {
        send(parcelOf(std::move(operation), receiver, std::move(done)), false);
    }

    [[nodiscard]] bool isDelivering() const { return m_undelivered > 0; }
    /// Why the project is not available. Empty while it is.
    [[nodiscard]] const QString& hindrance() const { return m_hindrance; }

Q_SIGNALS:
    void hindranceChanged();
    /// About once a second, from its own thread.
    void revisionSeen(qint64 revision);

private:
    struct Parcel {
        std::function<Result<void>(const Result<Project>&)> attempt;
        std::function<void()> finish;
        bool insists = false;
        std::promise<void> attempted{};
    };

    template <class Operation, class Done>
    static std::shared_ptr<Parcel> parcelOf(Operation operation, QObject* receiver, Done done) {
        using Returned = std::invoke_result_t<Operation, const Project&>;
        const auto outcome = std::make_shared<Returned>();
        const auto attempt = [outcome, operation = std::move(operation)](const Result<Project>& project) {
            *outcome = project.and_then(operation);
            return *outcome ? Result<void>() : tl::make_unexpected(outcome->error());
        };
        const auto finish = [outcome, alive = QPointer(receiver), done = std::move(done)] {
            alive ? done(std::move(*outcome)) : void();
        };
        return std::make_shared<Parcel>(Parcel{.attempt = attempt, .finish = finish});
    }

    void send(const std::shared_ptr<Parcel>& parcel, bool insists);
    void finish(Parcel& parcel);
    void work(const std::function<Result<Project>()>& open);
    bool isHindered(const Result<void>& outcome);

    int m_undelivered = 0;
    QString m_hindrance;
    Progress m_life; ///< Cancelled at the end.
    std::mutex m_mutex;
    std::condition_variable m_news;
    std::deque<std::shared_ptr<Parcel>> m_parcels;
    std::thread m_thread;
};

} // namespace gleaner
