#include "ui/session/adviser_keeper.h"

namespace gleaner::ui {

AdviserKeeper::AdviserKeeper(const Project& project) : m_project(project) {
    m_rest.setSingleShot(true);
    connect(&m_rest, &QTimer::timeout, this, &AdviserKeeper::train);
}

void AdviserKeeper::refresh() {
    m_isWanted = true;
    if (!m_job.isRunning() && !m_rest.isActive()) {
        m_rest.start(0); // After whatever the user is waiting for.
    }
}

void AdviserKeeper::forget() {
    discardLater(std::exchange(m_adviser, nullptr));
    m_isOutdated = m_job.isRunning();
    m_job.cancel();
    m_rest.stop();
}

void AdviserKeeper::train() {
    if (!std::exchange(m_isWanted, false)) {
        return;
    }
    m_training.start();
    const auto renew = [held = m_adviser, trains = m_trains](const Project& project, Progress& progress) {
        if (!trains) {
            return Adviser::fetch(project, held);
        }
        if (held && held->revision() == project.revision() && !held->isRough()) {
            return Result<std::shared_ptr<const Adviser>>(held);
        }
        return Adviser::train(project, progress, held ? Adviser::Haste::none : Adviser::Haste::great);
    };
    m_job.setPriority(m_adviser ? Priority::lowest : Priority::low); // Somebody is waiting for the first.
    m_job.start(onOwnConnection(m_project, renew), [this](Result<std::shared_ptr<const Adviser>> trained) {
        const bool isOutdated = std::exchange(m_isOutdated, false);
        const bool isRough = trained && *trained && (*trained)->isRough();
        m_isWanted |= isRough;
        const int restFactor = m_trains ? 2 : 20; // A model has tens of megabytes, and the line may be slow.
        m_rest.start(isOutdated || isRough ? 0 : restFactor * static_cast<int>(m_training.elapsed()));
        if (trained && !isOutdated &&
            *trained != m_adviser) { // Otherwise the earlier one serves, and the next save reports what is wrong.
            discardLater(std::exchange(m_adviser, std::move(*trained)));
            Q_EMIT improved();
        }
    });
}

} // namespace gleaner::ui
