#pragma once

#include "core/project/adviser.h"
#include "core/project/job.h"

#include <QElapsedTimer>

namespace gleaner::ui {

/// Keeps an adviser up to date in the background, without taking more than a part of one core.
class AdviserKeeper : public QObject {
    Q_OBJECT

public:
    explicit AdviserKeeper(const Project& project);

    /// Null until the first is trained.
    [[nodiscard]] const Adviser* adviser() const { return m_adviser.get(); }

    /// Whether there is none yet only because it takes a moment.
    [[nodiscard]] bool isComing() const { return !m_adviser && (m_isWanted || m_job.isRunning()); }

    /// Otherwise it fetches the one that a lead has published.
    void setTrains(bool trains) { m_trains = trains; }
    /// Retrains soon, if the project has changed.
    void refresh();
    /// Drops what it knows, after an edit that makes that wrong. The next `refresh` trains anew.
    void forget();

Q_SIGNALS:
    void improved();

private:
    void train();

    const Project& m_project;
    std::shared_ptr<const Adviser> m_adviser;
    bool m_trains = true;
    bool m_isWanted = false;
    bool m_isOutdated = false; ///< Of the training that is running.
    QElapsedTimer m_training;
    QTimer m_rest;
    Job m_job;
};

} // namespace gleaner::ui
