#pragma once

#include "ui/results/model_views.h"

class QHBoxLayout;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace gleaner::ui {

class SimulationView;

/// The lead's questions, a tab for each.
class ResultsPage : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPage(Session& session);
    ~ResultsPage() override;

    // The page must have been shown.
    void askForTestSet();
    void askForPredictions();
    void askToRemovePredictions();
    void askForReport();

Q_SIGNALS:
    void reviewRequested(const std::vector<UtteranceId>& rows, const QString& title);
    void tagRequested(BatchId batch);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    QLayout* makeHeader();
    void addView(ResultView* view, const QString& title);
    void refresh();
    void offerModels(const QString& wanted);
    void forgetTexts();
    [[nodiscard]] MeasureRequest request() const;

    Session& m_session;
    ComparisonView::Shared m_shared;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_views = nullptr;
    QHBoxLayout* m_controls = nullptr;
    QComboBox* m_model = nullptr;
    QComboBox* m_rows = nullptr;
    QPushButton* m_remove = nullptr;
    CostEditor* m_costs = nullptr;
    SimulationView* m_simulation = nullptr;
    Job m_reportJob;
};

} // namespace gleaner::ui
