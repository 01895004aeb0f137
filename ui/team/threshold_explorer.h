#pragma once

#include "core/project/team_report.h"
#include "core/report/acceptance_plots.h"
#include "ui/session/session.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;

namespace gleaner::ui {

class ChartView;
class ThresholdField;

/// Shows at once what another threshold would accept, and applies it.
class ThresholdExplorer : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdExplorer(Session& session);

    /// The report is of that batch, or of all.
    void showReport(std::shared_ptr<const TeamReport> report, std::optional<BatchId> batch);

private:
    void layOut();
    void choose(Threshold threshold);
    void plot();
    void showOutlook();
    void apply();
    [[nodiscard]] Rule rule() const;
    /// None where the batches differ.
    [[nodiscard]] std::optional<Rule> ruleInForce() const;

    Session& m_session;
    std::shared_ptr<const TeamReport> m_report;
    std::optional<BatchId> m_batch;
    std::optional<Rule> m_inForce;
    std::vector<std::pair<Threshold, Outlook>> m_columns;
    Threshold m_chosen{};
    QSlider* m_slider;
    ThresholdField* m_field;
    QCheckBox* m_weighted;
    QLabel* m_present;
    QPushButton* m_apply;
    std::array<QLabel*, 4> m_counts{}; ///< By `Acceptance`.
    ChartView* m_rowsChart;
    ChartView* m_accuracyChart;
    QLabel* m_accuracy;
};

} // namespace gleaner::ui
