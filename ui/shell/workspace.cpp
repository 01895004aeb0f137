#include "ui/shell/workspace.h"

#include "core/project/moving.h"
#include "core/project/tagging.h"
#include "ui/browser/data_page.h"
#include "ui/crowd/crowd_page.h"
#include "ui/desk/desk_page.h"
#include "ui/overview/overview_page.h"
#include "ui/results/results_page.h"
#include "ui/review/audit_page.h"
#include "ui/review/inbox_page.h"
#include "ui/review/review_page.h"
#include "ui/schema/schema_page.h"
#include "ui/team/team_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/mnemonics.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gleaner::ui {

Workspace::Workspace(Project project, KeyMap& keys)
    : m_session(std::move(project), keys), m_importing(m_session, this), m_exporting(m_session, this),
      m_writingBack(m_session, this), m_tabs(new QTabBar), m_pages(new QStackedWidget),
      m_overview(new OverviewPage(m_session)), m_desk(new DeskPage(m_session)), m_data(new DataPage(m_session)),
      m_schema(new SchemaPage(m_session)), m_review(new ReviewPage(m_session)), m_team(new TeamPage(m_session)),
      m_inbox(new InboxPage(m_session)), m_results(new ResultsPage(m_session)), m_crowd(new CrowdPage(m_session)),
      m_audit(new AuditPage(m_session)), m_user(button("user", {})),
      m_notices(new NoticeBar("notice", NoticeBar::Closing::byUser)) {
    m_allPages = {m_overview, m_desk, m_data, m_schema, m_review, m_team, m_inbox, m_results, m_crowd, m_audit};
    m_pages->addWidget(m_overview);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap, gap / 2, gap, gap);
    column->setSpacing(gap);
    column->addLayout(makeHeader());
    column->addWidget(m_pages, 1);
    auto* hindrance = new NoticeBar("hindrance", NoticeBar::Closing::byOwner);
    auto* moved = new NoticeBar("moved", NoticeBar::Closing::byOwner);
    for (NoticeBar* bar : {moved, hindrance}) {
        setRole(bar, "trouble");
        column->addWidget(bar);
    }
    if (const Result<void> place = checkUnmoved(m_session.project());
        !place && place.error().kind == Error::Kind::failed) {
        moved->post({.text = place.error().message});
    }
    column->addWidget(m_notices); // Below the pages, so that nothing moves under an annotator's pointer.

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int page) { showPage(static_cast<Page>(page)); });
    connect(m_overview, &OverviewPage::importRequested, &m_importing, &ImportFlow::chooseFiles);
    connect(m_overview, &OverviewPage::tagRequested, this, &Workspace::tag);
    connect(m_overview, &OverviewPage::reviewRequested, this, [this] { showPage(reviewPage); });
    connect(m_data, &DataPage::reviewRequested, this, &Workspace::review);
    connect(m_team, &TeamPage::reviewRequested, this, &Workspace::review);
    connect(m_results, &ResultsPage::reviewRequested, this, &Workspace::review);
    connect(m_results, &ResultsPage::tagRequested, this, &Workspace::tag);
    connect(m_crowd, &CrowdPage::reviewRequested, this, &Workspace::review);
    connect(m_crowd, &CrowdPage::wanted, this, [this] { m_page != crowdPage ? showPage(crowdPage) : void(); });
    const auto followOthers = [this] {
        // The others would start their work over, or move their rows under the user. They catch up when shown.
        if (m_page == overviewPage || m_page == deskPage || m_page == schemaPage || m_page == teamPage ||
            m_page == crowdPage) {
            m_session.refreshIfIdle();
        }
    };
    connect(&m_session, &Session::othersWorked, this, followOthers);
    connect(m_crowd, &CrowdPage::mayBeStale, this,
            [this, followOthers] { m_page == crowdPage ? followOthers() : void(); });
    connect(&m_session.courier(), &Courier::hindranceChanged, this, [this, hindrance] {
        const QString& cause = m_session.courier().hindrance();
        hindrance->post({.text = cause.isEmpty()
                                     ? cause
                                     : tr("%1 Gleaner keeps what you have typed, and goes on trying.").arg(cause)});
    });
    connect(m_user, &QPushButton::clicked, this, &Workspace::switchRequested, Qt::QueuedConnection);
    connect(&m_session, &Session::statusChanged, this, &Workspace::fitToUser);
    connect(m_inbox, &InboxPage::unreadChanged, this, &Workspace::fitToUser);
    connect(m_data, &DataPage::tagRequested, this, &Workspace::tag);
    connect(m_schema, &SchemaPage::tagRequested, this, &Workspace::tag);
    connect(m_schema, &SchemaPage::rowsRequested, this, [this](NameId name) {
        m_data->showRowsOf(name);
        showPage(dataPage);
    });
    connect(&m_session.history(), &UndoHistory::returning, this,
            [this](int page) { page != m_page ? showPage(static_cast<Page>(page)) : void(); });
    connect(m_desk, &DeskPage::nextBatchRequested, this,
            [this] { m_session.status().batches.empty() ? showPage(overviewPage) : m_overview->select(); });
    connect(&m_session, &Session::selected, this, &Workspace::announce);
    connect(&m_session.history(), &UndoHistory::changed, m_notices,
            &QWidget::hide); // Its button may be for the last step.
    connect(&m_session, &Session::noticed, m_notices, &NoticeBar::post);
    connect(&m_session, &Session::failed, this, [this](const QString& message) { showError(this, message); });

    fitToUser();
    m_session.refresh();
    if (const Bookmark bookmark = bookmarkOf(m_session.project()).value_or(Bookmark());
        bookmark.batch != 0 && bookmark.place >= 0) {
        tag(bookmark.batch);
    }
}

Workspace::~Workspace() {
    m_session.advice().forget(); // It winds down meanwhile.
    qDeleteAll(m_allPages);      // They use the session, which would otherwise go first.
}

QLayout* Workspace::makeHeader() {
    m_tabs->setObjectName(QStringLiteral("pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const QString& title : {tr("Project"), tr("Desk"), tr("Data"), tr("Schema"), tr("Review"), tr("Team"),
                                 tr("Inbox"), tr("Results"), tr("Crowd"), tr("Audit")}) {
        m_tabs->addTab(title);
    }
    m_tabs->setAccessibleName(tr("Pages"));
    QPushButton* import = button("import", tr("Import…"));
    QPushButton* exportTraining = button("export", tr("Export training data…"));
    connect(import, &QPushButton::clicked, &m_importing, &ImportFlow::chooseFiles);
    connect(exportTraining, &QPushButton::clicked, this, [this] { m_exporting.ask(ExportPart::train); });
    auto* header = new QHBoxLayout;
    header->setSpacing(gap / 2);
    header->addWidget(m_tabs);
    header->addSpacing(gap);
    // Up here they come and go without moving the page.
    header->addWidget(new JobBar(m_importing.job(), "importBar", tr("Importing")), 1);
    header->addWidget(new JobBar(m_session.selectionJob(), "selectionBar", tr("Selecting")), 1);
    header->addWidget(new JobBar(m_session.evaluationJob(), "evaluationBar", tr("Measuring")), 1);
    header->addWidget(new JobBar(m_session.editJob(), "editBar", tr("Editing")), 1);
    header->addWidget(new JobBar(m_exporting.job(), "exportBar", tr("Exporting")), 1);
    header->addWidget(new JobBar(m_writingBack.job(), "writeBackBar", tr("Writing back")), 1);
    header->addStretch();
    header->addSpacing(gap);
    m_forLeads = {import, exportTraining};
    m_user->setToolTip(tr("Work as someone else"));
    for (QPushButton* command : {import, exportTraining, m_user}) {
        command->setFocusPolicy(Qt::TabFocus);
        header->addWidget(command);
    }
    return header;
}

// The lead's pages show everybody's answers.
void Workspace::fitToUser() {
    const Person& user = m_session.user();
    const bool isTeam = m_session.status().people.size() > 1;
    const auto show = [this](Page page, bool isShown) { // Qt 6.4 moves to another tab even if nothing changes.
        m_tabs->isTabVisible(page) != isShown ? m_tabs->setTabVisible(page, isShown) : void();
    };
    for (const Page page : {dataPage, schemaPage, reviewPage, teamPage, resultsPage, crowdPage, auditPage}) {
        show(page, user.isLead);
    }
    show(inboxPage, isTeam);
    for (QWidget* command : std::as_const(m_forLeads)) {
        command->setVisible(user.isLead);
    }
    const auto withCount = [](const QString& title, std::int64_t count) {
        return count > 0 ? tr("%1 (%L2)").arg(title).arg(count) : title;
    };
    m_tabs->setTabText(reviewPage, withCount(tr("Review"), m_session.status().toDecide));
    m_tabs->setTabText(inboxPage, withCount(tr("Inbox"), m_inbox->unread()));
    m_user->setText(withPlainAmpersands(oneLine(user.name).left(24)));
    m_user->setVisible(isTeam || !user.isLead || m_session.project().isOnServer());
}

void Workspace::review(const std::vector<UtteranceId>& rows, const QString& title) {
    m_review->showRows(rows, title);
    showPage(reviewPage);
}

void Workspace::takeDropped(const QStringList& files) {
    if (!m_crowd->takeDropped(files)) {
        m_importing.offer(files);
    }
}

void Workspace::showPage(Page page) {
    if (!m_tabs->isTabVisible(page)) {
        return;
    }
    if (std::exchange(m_page, page) != page) {
        m_notices->hide();
    }
    m_tabs->setCurrentIndex(page);
    if (m_pages->indexOf(m_allPages.at(page)) < 0) { // Styling all pages at once would hold up the opening.
        m_pages->addWidget(m_allPages.at(page));
    }
    m_pages->setCurrentWidget(m_allPages.at(page));
    if (page != overviewPage) {
        m_pages->currentWidget()->setFocus();
    }
    m_session.history().setPage(page);
    if (page != deskPage) {
        m_session.refresh();
    }
}

void Workspace::findRows() {
    showPage(dataPage);
    m_data->focusSearch();
}

void Workspace::findNewIntents() {
    showPage(overviewPage);
    m_overview->findNewIntents();
}

BatchPanel& Workspace::batches() {
    showPage(overviewPage);
    return m_overview->batches();
}

ResultsPage& Workspace::results() {
    showPage(resultsPage);
    return *m_results;
}

QList<QAction*> Workspace::commandsOf(Page page) const {
    return page == deskPage ? m_desk->commands() : m_allPages.at(page)->actions();
}

QString Workspace::reasonToStay() {
    QString ofCrowd = m_crowd->reasonToStay();
    if (!m_schema->flush()) {
        return tr("A guideline is not saved.");
    }
    if (m_session.editJob().isRunning()) {
        return tr("An edit is still running, and would be cancelled.");
    }
    if (m_desk->walk().isWaiting() && m_desk->isTagging()) {
        return tr("The last answer is not saved yet.");
    }
    if (m_desk->walk().hasUnsavedWork()) {
        return tr("The desk has edits that are marked “Not saved”.");
    }
    if (m_importing.job().isRunning() || m_exporting.job().isRunning() || m_writingBack.job().isRunning()) {
        return tr("An import or export is still running, and would be cancelled.");
    }
    return ofCrowd;
}

void Workspace::tag(BatchId batch) {
    m_notices->hide();
    m_desk->walk().open(batch);
    showPage(deskPage);
}

void Workspace::announce(const std::vector<BatchContents>& batches) {
    if (m_page == overviewPage) {
        m_notices->hide();
        return; // The overview shows them.
    }
    const BatchId first = batches.front().batch.id;
    if (m_desk->isTagging() || m_page != deskPage) {
        m_notices->post({.text = tr("Batch %1 is ready.").arg(first), .action = tr("Tag it now"), .act = [this, first] {
                             tag(first);
                         }});
    } else {
        tag(first);
    }
}

} // namespace gleaner::ui
