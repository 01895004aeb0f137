#pragma once

#include <QString>

#include <atomic>
#include <mutex>

namespace gleaner {

/// What long work tells whoever waits for it, and how they cancel it. Safe to use from any thread.
class Progress {
public:
    struct State {
        QString stage;
        double fraction = -1; ///< Negative while the stage's length is unknown.
    };

    Progress() = default;
    /// For one of several parts that run at once. It is cancelled with the whole, and its stages go unseen.
    explicit Progress(const Progress* whole) : m_whole(whole) {}

    /// These three abandon the operation once it is cancelled.
    void begin(const QString& stage);
    void advance(double fraction);
    void checkCancelled() const;

    [[noreturn]] static void failAsCancelled();

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled || (m_whole != nullptr && m_whole->m_cancelled); }
    [[nodiscard]] State state() const;

private:
    const Progress* m_whole = nullptr;
    mutable std::mutex m_mutex;
    QString m_stage;
    std::atomic<double> m_fraction = -1;
    std::atomic<bool> m_cancelled = false;
};

} // namespace gleaner
