#include "ui/results/results_page.h"

#include "core/project/other_models.h"
#include "core/task/tr.h"
#include "ui/results/cost_editor.h"
#include "ui/results/listing_dialog.h"
#include "ui/results/result_flows.h"
#include "ui/results/round_views.h"
#include "ui/results/section_view.h"
#include "ui/results/simulation_view.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QStackedWidget>
#include <QTabBar>

namespace gleaner::ui {

ResultsPage::ResultsPage(Session& session) : m_session(session) {}

ResultsPage::~ResultsPage() {
    delete m_views; // They use the shared outcomes and the cost editor, which would otherwise go first.
}

void ResultsPage::askForTestSet() {
    ui::askForTestSet(this, m_session, [this](BatchId batch) { Q_EMIT tagRequested(batch); });
}

void ResultsPage::askForPredictions() {
    ui::askForPredictions(this, m_session, [this](const QString& name) {
        offerModels(name);
        if (!qobject_cast<ResultView*>(m_views->currentWidget())->needs().model) {
            m_tabs->setCurrentIndex(m_views->indexOf(findChild<ErrorsView*>()));
        }
        refresh();
    });
}

void ResultsPage::askToRemovePredictions() {
    ui::askToRemovePredictions(this, m_session, request().model);
}

void ResultsPage::askForReport() {
    ui::askForReport(this, m_session, m_reportJob, {.measured = request(), .costs = m_costs->current()},
                     m_simulation->section());
}

// Not before, so that opening a project does not wait for it.
void ResultsPage::showEvent(QShowEvent* /*event*/) {
    if (m_tabs == nullptr) {
        build();
    }
    refresh();
}

void ResultsPage::build() {
    m_views = new QStackedWidget;
    m_costs = new CostEditor(m_session);
    m_simulation = new SimulationView(m_session);
    m_controls = new QHBoxLayout;
    m_model = addComboBox(m_controls, "model", tr("Model"));
    m_remove = button("removePredictions", tr("Remove this model…"));
    m_controls->addWidget(m_remove);
    m_rows = addComboBox(m_controls, "rows", tr("Measured on"));
    m_rows->addItem(tr("The best available rows"));
    for (const auto& [title, basis] : {std::pair(tr("A sample of the traffic"), Basis::traffic),
                                       {tr("All test rows"), Basis::testRows},
                                       {tr("The training rows, cross-validated"), Basis::crossValidation}}) {
        m_rows->addItem(title, static_cast<int>(basis));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2 * gap / 3);
    column->addLayout(makeHeader());
    column->addLayout(m_controls);
    column->addWidget(m_costs);
    column->addWidget(m_views, 1);
    addView(new ProgressView(m_session), tr("&Progress"));
    addView(new SelectionView(m_session), tr("&Selection"));
    addView(new ErrorsView(m_session, m_shared), tr("Err&ors"));
    addView(new ThresholdView(m_session, m_shared, *m_costs), tr("Thresho&ld"));
    addView(new CurvesView(m_session, *m_costs), tr("Learning &curves"));
    addView(m_simulation, tr("Si&mulation"));
    setFocusProxy(m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, this, &ResultsPage::refresh);
    connect(m_model, &QComboBox::activated, this, &ResultsPage::refresh);
    connect(m_rows, &QComboBox::activated, this, &ResultsPage::refresh);
    connect(m_remove, &QPushButton::clicked, this, &ResultsPage::askToRemovePredictions);
    connect(&m_session, &Session::statusChanged, this, &ResultsPage::refresh);
    connect(&m_session, &Session::purged, this, &ResultsPage::forgetTexts);
}

QLayout* ResultsPage::makeHeader() {
    m_tabs = new QTabBar;
    m_tabs->setObjectName(QStringLiteral("resultViews"));
    m_tabs->setAccessibleName(tr("Views of the results"));
    m_tabs->setDrawBase(false);
    auto* header = new QHBoxLayout;
    header->addWidget(m_tabs);
    header->addWidget(new JobBar(m_reportJob, "reportBar", tr("Report")), 1);
    header->addStretch();
    for (const auto& [name, title, help, act] :
         {std::tuple("testSet", tr("Test set…"), tr("Samples all traffic, to tag blind and measure on."),
                     &ResultsPage::askForTestSet),
          {"predictions", tr("Another model…"), tr("Imports the predictions of the model that you ship."),
           &ResultsPage::askForPredictions},
          {"report", tr("Report…"), tr("Writes all of these results as one HTML file."), &ResultsPage::askForReport}}) {
        QPushButton* command = button(name, title);
        command->setToolTip(help);
        connect(command, &QPushButton::clicked, this, act);
        header->addWidget(command);
    }
    return header;
}

void ResultsPage::addView(ResultView* view, const QString& title) {
    m_tabs->addTab(title);
    m_views->addWidget(view);
    m_controls->addWidget(view->controls(), 1);
    connect(view->sectionView(), &SectionView::opened, this, [this](const Listing& listing) {
        auto* dialog = new ListingDialog(this, listing);
        connect(dialog, &ListingDialog::reviewRequested, this, &ResultsPage::reviewRequested);
        connect(&m_session, &Session::purged, dialog, &QDialog::reject);
        dialog->open();
    });
    connect(view->sectionView(), &SectionView::saved, this, [this](const QString& path) {
        Q_EMIT m_session.noticed({.text = tr("Saved %1.").arg(QDir::toNativeSeparators(path))});
    });
}

void ResultsPage::refresh() {
    if (!isVisible()) {
        return;
    }
    offerModels(m_model->currentData().toString());
    m_costs->reload();
    m_views->setCurrentIndex(m_tabs->currentIndex());
    auto* current = qobject_cast<ResultView*>(m_views->currentWidget());
    for (const ResultView* view : m_views->findChildren<ResultView*>()) {
        view->controls()->setVisible(view == current);
    }
    setLabelledVisible(m_model, current->needs().model && m_model->count() > 1);
    m_remove->setVisible(current->needs().model && m_model->currentIndex() > 0);
    setLabelledVisible(m_rows, current->needs().rows);
    m_costs->setVisible(current->needs().costs);
    current->follow({.revision = revisionOfData(m_session.project()), .request = request()});
}

void ResultsPage::offerModels(const QString& wanted) {
    m_model->clear();
    m_model->addItem(tr("Gleaner’s own"));
    for (const std::string& name : otherModelNames(m_session.project())) {
        m_model->addItem(oneLine(name), qt(name));
    }
    m_model->setCurrentIndex(std::max(0, m_model->findData(wanted)));
}

void ResultsPage::forgetTexts() {
    m_shared = {};
    for (ResultView* view : m_views->findChildren<ResultView*>()) {
        view->forget();
    }
    refresh();
}

MeasureRequest ResultsPage::request() const {
    return {.model = m_model->currentData().toString().toStdString(),
            .basis = m_rows->currentIndex() > 0 ? std::optional(static_cast<Basis>(m_rows->currentData().toInt()))
                                                : std::nullopt};
}

} // namespace gleaner::ui
