#pragma once

#include <QFrame>

class QLabel;
class QProgressBar;
class QTreeView;

namespace gleaner::ui {

class BatchWalk;

/// The batch beside the desk: its progress, the pace, the time left, and its utterances.
class BatchCard : public QFrame {
    Q_OBJECT

public:
    explicit BatchCard(BatchWalk& walk);

private:
    void showProgress();

    BatchWalk& m_walk;
    QLabel* m_title;
    QLabel* m_count;
    QProgressBar* m_progress;
    QLabel* m_pace;
    QTreeView* m_queue;
};

} // namespace gleaner::ui
