#pragma once

#include "core/project/job_monitor.h"
#include "ui/crowd/job_keeper.h"

#include <QFrame>

class QLabel;

namespace gleaner::ui {

class TaskCard;

/// Shows a lead a sample of the judged phrasings, and takes an answer to each from one key.
class SampleView : public QFrame {
    Q_OBJECT

public:
    explicit SampleView(JobKeeper& keeper);

    void draw();
    /// Drops the sample. The answers are stored already.
    void end();
    [[nodiscard]] bool isInUse() const { return !m_sample.empty(); }

Q_SIGNALS:
    void useChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void answer(bool fits);
    void moveTo(int place);

    JobKeeper& m_keeper;
    std::vector<SpotCheck> m_sample;
    int m_place = 0;
    QLabel* m_count;
    TaskCard* m_task;
    Job m_job;
};

} // namespace gleaner::ui
