#include "ui/session/housekeeper.h"

#include "core/project/upkeep.h"

namespace gleaner::ui {

Housekeeper::Housekeeper(const Project& project) : m_project(project) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &Housekeeper::work);
    m_rest.start(std::chrono::seconds(5)); // After all that opening starts.
}

void Housekeeper::work() {
    m_working.start();
    m_job.start(onOwnConnection(m_project, keepUp), [this](const Result<void>& result) {
        m_rest.start(restAfterUpkeep(std::chrono::milliseconds(m_working.elapsed())));
        if (!result && result.error().kind == Error::Kind::failed &&
            std::exchange(m_lastFailure, result.error().message) != result.error().message) {
            Q_EMIT failed(m_lastFailure);
        }
    });
}

} // namespace gleaner::ui
