#pragma once

#include "ui/session/session.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gleaner::ui {

class LimitsField;
class TargetTree;

/// Where the user chooses targets, a strategy and a size, and starts a selection.
class SelectionPanel : public QFrame {
    Q_OBJECT

public:
    explicit SelectionPanel(Session& session);

    void showStatus();
    void select();

Q_SIGNALS:
    void discoveryRequested();

private:
    QLayout* makeForm();
    void askForNewTarget();
    void dropUsedKeywords();
    void updateButtons();

    Session& m_session;
    TargetTree* m_targets;
    QLabel* m_hint;
    QLineEdit* m_keywords;
    LimitsField* m_limits;
    QComboBox* m_strategy;
    QSpinBox* m_size;
    QCheckBox* m_forTest;
    QCheckBox* m_ahead;
    QPushButton* m_measure;
    QPushButton* m_select;
    BatchId m_lastBatchBefore = 0; ///< The latest selection that was asked for here.
};

} // namespace gleaner::ui
