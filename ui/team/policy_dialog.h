#pragma once

#include "ui/session/session.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;
class QSpinBox;

namespace gleaner::ui {

class ThresholdField;

/// Sets who answers a batch, how many of them, and when a label is accepted.
class PolicyDialog : public QDialog {
    Q_OBJECT

public:
    PolicyDialog(QWidget* parent, Session& session, const Batch& batch);

private:
    void layOut();
    void showPolicy(const Policy& policy);
    [[nodiscard]] Result<Policy> policy() const;
    void explainChoice();

    Session& m_session;
    Batch m_batch;
    QSpinBox* m_annotations;
    QSpinBox* m_judgments;
    QSpinBox* m_doubled;
    ThresholdField* m_threshold;
    QCheckBox* m_weighted;
    QCheckBox* m_stopsEarly;
    QSpinBox* m_checks;
    QCheckBox* m_qualifying;
    QListWidget* m_people;
    QLabel* m_summary;
    QPushButton* m_apply = nullptr;
};

} // namespace gleaner::ui
