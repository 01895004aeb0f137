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

    /// These three abandon the operation once it is cancelled.
    void begin(const QString& stage);
    void advance(double fraction);
    void checkCancelled() const;

    [[noreturn]] static void failAsCancelled();

    void cancel() { m_cancelled = true; }
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    [[nodiscard]] State state() const;

private:
    mutable std::mutex m_mutex;
    QString m_stage;
    std::atomic<double> m_fraction = -1;
    std::atomic<bool> m_cancelled = false;
};

} // namespace gleaner
