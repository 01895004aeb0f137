#pragma once

#include "ui/crowd/job_watcher.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace gleaner::ui {

class JobCommands;
class TextTableView;

/// Who has worked on the job and how well, with what a lead can do about each.
class WorkersView : public QFrame {
    Q_OBJECT

public:
    WorkersView(JobKeeper& keeper, JobWatcher& watcher, const JobCommands& commands);

private:
    /// Null if no line is chosen.
    [[nodiscard]] const JobFigures::OfWorker* current() const;
    void showWorkers();
    void showButtons();
    void toggleWork();
    void askToRelease();

    JobKeeper& m_keeper;
    JobWatcher& m_watcher;
    std::vector<JobFigures::OfWorker> m_workers;
    TextTableView* m_table;
    QLabel* m_hint;
    QPushButton* m_setAside;
    QPushButton* m_release;
};

} // namespace gleaner::ui
