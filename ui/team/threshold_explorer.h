#pragma once

#include "core/project/team_report.h"
#include "ui/charts/threshold_chart.h"
#include "ui/session/session.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QSlider;

namespace gleaner::ui {

class ThresholdField;

/// Shows at once what another threshold would accept, and applies it.
class ThresholdExplorer : public QWidget {
    Q_OBJECT

public:
    explicit ThresholdExplorer(Session& session);

    /// The report is of that batch, or of all.
    void showReport(std::shared_ptr<const TeamReport> report, std::optional<BatchId> batch);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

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
    ThresholdChart m_chart;
    QSlider* m_slider;
    ThresholdField* m_field;
    QCheckBox* m_weighted;
    QLabel* m_present;
    QPushButton* m_apply;
    std::array<QLabel*, 4> m_counts{}; ///< By `Acceptance`.
    QWidget* m_canvas;
    QLabel* m_accuracy;
};

} // namespace gleaner::ui
