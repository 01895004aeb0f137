#include "ui/team/threshold_explorer.h"

#include "core/agree/policy_text.h"
#include "core/project/policies.h"
#include "core/project/team_tables.h"
#include "core/text/counted.h"
#include "ui/team/threshold_field.h"
#include "ui/widgets/chart_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QSlider>

namespace gleaner::ui {

ThresholdExplorer::ThresholdExplorer(Session& session)
    : m_session(session), m_slider(new QSlider(Qt::Horizontal)), m_field(new ThresholdField(tr("Threshold"))),
      m_weighted(checkBox("weighted", tr("&Weighted by reliability"))), m_present(plainLabel()),
      m_apply(button("applyRule", tr("&Apply"), Emphasis::primary)), m_rowsChart(new ChartView),
      m_accuracyChart(new ChartView), m_accuracy(hintLabel()) {
    layOut();
    connect(m_slider, &QSlider::valueChanged, this, [this](int step) { choose(ThresholdStudy::steps().at(step)); });
    connect(m_field, &ThresholdField::edited, this, [this] {
        m_chosen = m_field->threshold().value_or(m_chosen);
        showOutlook();
    });
    connect(m_weighted, &QCheckBox::clicked, this, &ThresholdExplorer::plot);
    connect(m_apply, &QPushButton::clicked, this, &ThresholdExplorer::apply);
}

void ThresholdExplorer::layOut() {
    m_slider->setObjectName(QStringLiteral("thresholdSlider"));
    m_slider->setAccessibleName(tr("Threshold"));
    m_slider->setRange(0, static_cast<int>(ThresholdStudy::steps().size()) - 1);
    m_slider->setPageStep(1);
    m_present->setProperty("role", QStringLiteral("quiet"));
    m_accuracy->setObjectName(QStringLiteral("accuracy"));
    m_rowsChart->setAccessibleName(tr("Rows by threshold"));
    m_accuracyChart->setAccessibleName(tr("Accuracy by threshold"));
    auto* charts = new QHBoxLayout;
    for (ChartView* chart : {m_rowsChart, m_accuracyChart}) {
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        charts->addWidget(chart);
        connect(chart, &ChartView::opened, this, [this](int, int column) { choose(m_columns.at(column).first); });
    }
    setFocusProxy(m_slider);

    auto* controls = new QHBoxLayout;
    controls->setSpacing(gap);
    controls->addWidget(plainLabel(tr("Accept a label at")));
    controls->addWidget(m_field);
    controls->addWidget(m_slider, 1);
    controls->addWidget(m_weighted);
    controls->addWidget(m_present);
    controls->addWidget(m_apply);
    auto* figures = new QHBoxLayout;
    for (const auto& [state, name, title] : {std::tuple(Acceptance::accepted, "accepted", tr("Accepted")),
                                             {Acceptance::intentOnly, "intentOnly", tr("Intent only: slots to review")},
                                             {Acceptance::disputed, "rejected", tr("Rejected: to review")},
                                             {Acceptance::pending, "pending", tr("Pending more votes")}}) {
        m_counts.at(static_cast<std::size_t>(state)) = addFigure(figures, name, title);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addLayout(figures);
    QVBoxLayout* card = addCard(column, 1);
    card->addLayout(controls);
    card->addLayout(charts, 1);
    card->addWidget(m_accuracy);
}

void ThresholdExplorer::showReport(std::shared_ptr<const TeamReport> report, std::optional<BatchId> batch) {
    const bool isFirst = m_report == nullptr;
    m_report = std::move(report);
    m_batch = batch;
    // A rule that is being tried out stays while new votes arrive.
    if (std::exchange(m_inForce, ruleInForce()) != m_inForce || isFirst) {
        const Rule shown = m_inForce.value_or(m_report->rules.of(0).policy.rule);
        m_weighted->setChecked(shown.isWeighted);
        m_chosen = shown.threshold;
        m_field->setThreshold(shown.threshold);
    }
    m_present->setText(m_inForce ? tr("Now: %1").arg(explain(*m_inForce)) : tr("Now: differs by batch"));
    plot();
}

void ThresholdExplorer::choose(Threshold threshold) {
    m_chosen = threshold;
    m_field->setThreshold(threshold);
    showOutlook();
}

void ThresholdExplorer::plot() {
    m_columns.clear();
    for (const Threshold step : m_report != nullptr ? ThresholdStudy::steps() : std::vector<Threshold>()) {
        m_columns.emplace_back(
            step, m_report->thresholds.outlookOf({.threshold = step, .isWeighted = m_weighted->isChecked()}));
    }
    showOutlook();
}

void ThresholdExplorer::showOutlook() {
    if (m_report == nullptr) {
        return;
    }
    const Outlook outlook = m_report->thresholds.outlookOf(rule());
    for (std::size_t state = 0; state < m_counts.size(); ++state) {
        m_counts.at(state)->setText(counted(outlook.rows.at(state)));
    }
    m_accuracy->setText(
        outlook.before.total == 0
            ? tr("To see how many accepted labels are right, mix hidden checks into a batch, or mark rows "
                 "with votes as gold once you have verified them.")
            : tr("On rows with known answers, %1 of %L2 proposed labels are right, and %3 of the %L4 that are "
                 "accepted.")
                  .arg(withInterval(outlook.before))
                  .arg(outlook.before.total)
                  .arg(withInterval(outlook.after))
                  .arg(outlook.after.total));
    const bool hasNewWeights = rule().isWeighted && m_report->weights != m_report->rules.weights;
    m_apply->setEnabled(m_field->threshold() && (m_inForce != rule() || hasNewWeights));
    const QSignalBlocker quiet(m_slider);
    const std::vector<Threshold> steps = ThresholdStudy::steps();
    m_slider->setValue(
        static_cast<int>(std::ranges::lower_bound(steps, m_chosen.share(), {}, &Threshold::share) - steps.begin()));
    m_rowsChart->setChart(acceptancePlot(m_columns, m_chosen), true);
    m_accuracyChart->setChart(validationPlot(m_columns, m_chosen), true);
    m_accuracyChart->setVisible(outlook.before.total > 0);
}

void ThresholdExplorer::apply() {
    const QString words = explain(rule());
    m_session.edit(
        tr("the change of the threshold"),
        [chosen = rule(), batch = m_batch](const Project& project, Progress& progress) {
            return applyRule(project, chosen, batch, progress);
        },
        [this, words](const Edited&) { m_session.offerUndo(tr("A label now needs %1.").arg(words)); });
}

Rule ThresholdExplorer::rule() const {
    return {.threshold = m_chosen, .isWeighted = m_weighted->isChecked()};
}

std::optional<Rule> ThresholdExplorer::ruleInForce() const {
    const VotingRules& rules = m_report->rules;
    const std::vector<BatchId> batches = m_report->thresholds.batches();
    const Rule first = rules.of(m_batch.value_or(batches.empty() ? 0 : batches.front())).policy.rule;
    const bool isCommon =
        std::ranges::all_of(batches, [&](BatchId batch) { return rules.of(batch).policy.rule == first; });
    return isCommon ? std::optional(first) : std::nullopt;
}

} // namespace gleaner::ui
