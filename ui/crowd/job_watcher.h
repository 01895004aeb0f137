#pragma once

#include "core/crowd/job_figures.h"
#include "core/report/panel.h"
#include "ui/crowd/job_keeper.h"

namespace gleaner::ui {

/// Keeps the open job's figures fresh in the background, while someone looks at them.
class JobWatcher : public QObject {
    Q_OBJECT

public:
    struct Seen {
        Revision revision = -1;
        std::string digest{};
        JobFigures figures{};
        Section section{};
        TextTable workers{};
    };

    explicit JobWatcher(JobKeeper& keeper);

    void setWatching(bool isWatching);
    /// Empty until the first figures of the open job arrive.
    [[nodiscard]] const Seen& seen() const { return m_seen; }
    void refresh();

Q_SIGNALS:
    /// Only when the figures may differ.
    void changed();

private:
    void forget();

    JobKeeper& m_keeper;
    Seen m_seen;
    JobId m_watched = 0;
    bool m_isWatching = false;
    bool m_isStale = false;
    QTimer m_pause;
    Job m_job;
};

} // namespace gleaner::ui
