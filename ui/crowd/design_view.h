#pragma once

#include "ui/crowd/job_keeper.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace gleaner::ui {

class JobCommands;
class TickList;

/// From left to right: the job's intents, the chosen one's parameters, and its sequences. Below them is the cost.
class DesignView : public QWidget {
    Q_OBJECT

public:
    DesignView(JobKeeper& keeper, const JobCommands& commands);

private:
    QWidget* makeIntentsCard(const JobCommands& commands);
    QWidget* makeParametersCard();
    QWidget* makeSequencesCard();
    QWidget* makeCostCard();
    void showIntents();
    void showParameters();
    void showCost();
    void renameIntent(int place, const QString& name);
    void removeIntent();
    void renameParameter(int place, const QString& name);
    void askForParameters();
    void removeParameter();
    void refuseTwin(const QString& name);

    JobKeeper& m_keeper;
    TickList* m_intents;
    TickList* m_parameters;
    QLineEdit* m_filter;
    QLineEdit* m_domain = nullptr;
    QPushButton* m_addIntents = nullptr;
    QPushButton* m_removeIntent;
    QPushButton* m_addParameters;
    QPushButton* m_removeParameter;
    QPushButton* m_fit;
    QLabel* m_total;
    QLabel* m_cost;
};

} // namespace gleaner::ui
