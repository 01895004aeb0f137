#include "ui/team/team_page.h"

#include "ui/team/agreement_panel.h"
#include "ui/team/people_panel.h"
#include "ui/team/threshold_explorer.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QStackedWidget>
#include <QTabBar>

namespace gleaner::ui {

TeamPage::TeamPage(Session& session) : m_session(session) {}

void TeamPage::build() {
    m_scope = new QComboBox;
    m_people = new PeoplePanel(m_session);
    m_agreement = new AgreementPanel;
    m_explorer = new ThresholdExplorer(m_session);
    auto* tabs = new QTabBar;
    tabs->setObjectName(QStringLiteral("teamViews"));
    tabs->setAccessibleName(tr("Views of the team"));
    tabs->setDrawBase(false);
    auto* views = new QStackedWidget;
    for (const auto& [view, title] : {std::pair<QWidget*, QString>(m_people, tr("&People")),
                                      {m_agreement, tr("A&greement")},
                                      {m_explorer, tr("Thresh&old")}}) {
        tabs->addTab(title);
        views->addWidget(view);
    }
    m_scope->setObjectName(QStringLiteral("scope"));
    m_scope->setAccessibleName(tr("Batch"));
    m_scope->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_scope->addItem(tr("All batches"));

    auto* header = new QHBoxLayout;
    header->addWidget(tabs);
    header->addWidget(new JobBar(m_job, "reportBar", tr("Counting")), 1);
    header->addStretch();
    header->addWidget(m_scope);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addLayout(header);
    column->addWidget(views, 1);
    setFocusProxy(tabs);

    connect(tabs, &QTabBar::currentChanged, views, &QStackedWidget::setCurrentIndex);
    connect(m_scope, &QComboBox::activated, this, &TeamPage::refresh);
    connect(m_agreement, &AgreementPanel::reviewRequested, this, &TeamPage::reviewRequested);
    connect(&m_session, &Session::statusChanged, this, &TeamPage::refresh);
    connect(&m_session, &Session::edited, this, &TeamPage::refresh);
}

// Not before, so that opening a project does not wait for a page that most people never see.
void TeamPage::showEvent(QShowEvent* /*event*/) {
    if (m_scope == nullptr) {
        build();
    }
    refresh();
}

void TeamPage::refresh() {
    const std::pair wanted(m_session.project().revision(), scope());
    if (m_job.isRunning() && m_asked.second == wanted.second) {
        m_isStale = true; // While others work, one that started over each time might never end.
        return;
    }
    if (!isVisible() || std::exchange(m_asked, wanted) == wanted) {
        return;
    }
    m_session.run(
        m_job,
        [batch = scope()](const Project& project, Progress& progress) {
            return reportOnTeam(project, batch, progress);
        },
        [this, batch = scope()](Result<TeamReport> report) {
            if (m_session.succeeded(report)) {
                showReport(std::make_shared<const TeamReport>(std::move(*report)), batch);
                std::exchange(m_isStale, false) ? refresh() : void();
            } else {
                m_asked.first = -1;
            }
        });
}

void TeamPage::showReport(std::shared_ptr<const TeamReport> report, std::optional<BatchId> batch) {
    m_people->showReport(*report);
    m_agreement->showReport(report);
    m_explorer->showReport(report, batch);
    for (const BatchId id : report->thresholds.batches()) {
        if (m_scope->findData(static_cast<qlonglong>(id)) < 0) {
            m_scope->insertItem(1, id != 0 ? tr("Batch %1").arg(id) : tr("Imported outside a batch"),
                                static_cast<qlonglong>(id));
        }
    }
    discardLater(std::exchange(m_report, std::move(report)));
}

std::optional<BatchId> TeamPage::scope() const {
    return m_scope->currentIndex() > 0 ? std::optional<BatchId>(m_scope->currentData().toLongLong()) : std::nullopt;
}

} // namespace gleaner::ui
