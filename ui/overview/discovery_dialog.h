#pragma once

#include "core/project/discovering.h"
#include "ui/session/session.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gleaner::ui {

class LimitsField;
class TextTableView;

/// Searches the pool for clusters that fit no known intent, and makes an intent and a batch of one.
class DiscoveryDialog : public QDialog {
    Q_OBJECT

public:
    DiscoveryDialog(QWidget* parent, Session& session);

    void reject() override;

Q_SIGNALS:
    void adopted(BatchId batch);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeDetails();
    void search();
    void showDiscovery(Result<Discovery> result);
    void showTopic();
    void checkNames();
    void adopt();
    [[nodiscard]] const Topic* currentTopic() const;

    Session& m_session;
    Discovery m_discovery;
    LimitsField* m_limits;
    QLabel* m_summary;
    QPushButton* m_again;
    QWidget* m_findings;
    TextTableView* m_topics;
    QLabel* m_facts;
    TextTableView* m_examples;
    QLineEdit* m_intent;
    QComboBox* m_domain;
    QSpinBox* m_size;
    QLabel* m_outcome;
    QPushButton* m_adopt;
    Job m_job;
};

} // namespace gleaner::ui
