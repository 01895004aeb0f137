#pragma once

#include "ui/crowd/job_keeper.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace gleaner::ui {

class PhrasingView;
class TaskCard;

/// The writing and the judging task as workers get them, beside the settings that shape them.
class PreviewView : public QWidget {
    Q_OBJECT

public:
    explicit PreviewView(JobKeeper& keeper);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWritingCard();
    QWidget* makeJudgingCard();
    void offerTasks();
    void showTasks();

    JobKeeper& m_keeper;
    QComboBox* m_intent = nullptr;
    QComboBox* m_sequence = nullptr;
    std::vector<Sequence> m_offered;
    TaskCard* m_writing;
    QLineEdit* m_typed;
    PhrasingView* m_reading;
    QLabel* m_findings;
    TaskCard* m_judging;
};

} // namespace gleaner::ui
