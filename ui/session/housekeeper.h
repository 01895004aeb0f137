#pragma once

#include "core/project/job.h"
#include "core/project/project.h"

#include <QElapsedTimer>

namespace gleaner::ui {

/// Does the project's upkeep in the background, for as long as it is open.
class Housekeeper : public QObject {
    Q_OBJECT

public:
    explicit Housekeeper(const Project& project);

Q_SIGNALS:
    /// Once for each cause.
    void failed(const QString& message);

private:
    void work();

    const Project& m_project;
    QString m_lastFailure;
    QElapsedTimer m_working;
    QTimer m_rest;
    Job m_job;
};

} // namespace gleaner::ui
