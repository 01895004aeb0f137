#include "ui/crowd/job_watcher.h"

#include "core/project/job_monitor.h"
#include "core/report/job_panels.h"

namespace gleaner::ui {
namespace {

Result<JobWatcher::Seen> look(const Project& project, JobId job, Progress& progress) {
    return guarded([&] {
        JobWatcher::Seen seen{.revision = project.revision()};
        seen.figures = required(figuresOfJob(project, job, progress));
        seen.digest = jsonOf(seen.figures);
        seen.section = sectionOf(seen.figures);
        seen.workers = workersTable(seen.figures);
        return seen;
    });
}

} // namespace

JobWatcher::JobWatcher(JobKeeper& keeper) : m_keeper(keeper) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(2000);
    connect(&m_pause, &QTimer::timeout, this, &JobWatcher::refresh);
    connect(&keeper.session(), &Session::edited, this, &JobWatcher::refresh);
    connect(&keeper.session(), &Session::purged, this, &JobWatcher::forget);
    connect(&keeper, &JobKeeper::changed, this, [this] {
        if (std::exchange(m_watched, m_keeper.job().id) != m_keeper.job().id) {
            forget();
        } else if (!m_pause.isActive() && !m_job.isRunning()) {
            refresh();
        }
    });
}

void JobWatcher::setWatching(bool isWatching) {
    if (std::exchange(m_isWatching, isWatching) != isWatching) {
        refresh();
    }
}

void JobWatcher::refresh() {
    m_pause.stop();
    m_isStale = m_job.isRunning(); // Starting over each time, a large job might never be shown.
    if (!m_isWatching || m_isStale || m_keeper.job().state == JobState::draft) {
        return;
    }
    m_keeper.session().run(
        m_job,
        [job = m_keeper.job().id](const Project& project, Progress& progress) { return look(project, job, progress); },
        [this](Result<Seen> seen) {
            if (!seen) {
                seen = Seen{.section = {.note = seen.error().message}};
            }
            if (seen->digest.empty() || seen->digest != m_seen.digest || seen->revision != m_seen.revision) {
                discardLater(std::make_shared<Seen>(std::exchange(m_seen, std::move(*seen))));
                Q_EMIT changed();
            }
            m_isStale ? refresh() : m_pause.start();
        });
}

void JobWatcher::forget() {
    m_job.abandon();
    m_seen = {};
    Q_EMIT changed();
    refresh();
}

} // namespace gleaner::ui
