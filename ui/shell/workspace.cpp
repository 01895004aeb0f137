#include "ui/shell/workspace.h"

#include "core/project/tagging.h"
#include "ui/desk/desk_page.h"
#include "ui/overview/overview_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QStackedWidget>
#include <QTabBar>

namespace gleaner::ui {

Workspace::Workspace(Project project)
    : m_session(std::move(project)), m_importing(m_session, this), m_exporting(m_session, this), m_tabs(new QTabBar),
      m_pages(new QStackedWidget), m_overview(new OverviewPage(m_session)), m_desk(new DeskPage(m_session)),
      m_notices(new NoticeBar("notice", NoticeBar::Closing::byUser)) {
    m_pages->addWidget(m_overview);
    m_pages->addWidget(m_desk);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(gap, gap / 2, gap, gap);
    column->setSpacing(gap);
    column->addLayout(makeHeader());
    column->addWidget(m_pages, 1);
    column->addWidget(m_notices); // Below the pages, so that nothing moves under an annotator's pointer.
    column->addWidget(new JobBar(m_importing.job(), "importBar", tr("Importing")));
    column->addWidget(new JobBar(m_session.selectionJob(), "selectionBar", tr("Selecting")));
    column->addWidget(new JobBar(m_session.evaluationJob(), "evaluationBar", tr("Measuring")));
    column->addWidget(new JobBar(m_exporting.job(), "exportBar", tr("Exporting")));

    connect(m_tabs, &QTabBar::currentChanged, this, [this](int page) { showPage(static_cast<Page>(page)); });
    connect(m_overview, &OverviewPage::importRequested, &m_importing, &ImportFlow::chooseFiles);
    connect(m_overview, &OverviewPage::tagRequested, this, &Workspace::tag);
    connect(m_desk, &DeskPage::nextBatchRequested, this,
            [this] { m_session.status().batches.empty() ? showPage(overviewPage) : m_overview->select(); });
    connect(&m_session, &Session::selected, this, &Workspace::announce);
    connect(&m_session, &Session::noticed, m_notices, &NoticeBar::post);
    connect(&m_session, &Session::failed, this, [this](const QString& message) { showError(this, message); });

    m_session.refresh();
    if (const Bookmark bookmark = bookmarkOf(m_session.project()).value_or(Bookmark());
        bookmark.batch != 0 && bookmark.place >= 0) {
        tag(bookmark.batch);
    }
}

Workspace::~Workspace() {
    delete m_pages; // The pages use the session, which would otherwise go first.
}

QLayout* Workspace::makeHeader() {
    m_tabs->setObjectName(QStringLiteral("pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    m_tabs->addTab(tr("Project"));
    m_tabs->addTab(tr("Desk"));
    QPushButton* import = button("import", tr("&Import…"));
    QPushButton* exportTraining = button("export", tr("E&xport training data…"));
    connect(import, &QPushButton::clicked, &m_importing, &ImportFlow::chooseFiles);
    connect(exportTraining, &QPushButton::clicked, this, [this] { exportPart(ExportPart::train); });
    auto* header = new QHBoxLayout;
    header->setSpacing(gap / 2);
    header->addWidget(m_tabs);
    header->addStretch();
    for (QPushButton* command : {import, exportTraining}) {
        command->setFocusPolicy(Qt::TabFocus);
        header->addWidget(command);
    }
    return header;
}

void Workspace::exportPart(ExportPart part) {
    const QStringList names{tr("training"), tr("test"), tr("pool"), tr("negatives"), tr("annotations")};
    m_exporting.chooseFile(part, QFileInfo(m_session.project().path()).completeBaseName() + u'-' +
                                     names.at(static_cast<int>(part)));
}

void Workspace::showPage(Page page) {
    m_tabs->setCurrentIndex(page);
    m_pages->setCurrentIndex(page);
    if (page == deskPage) {
        m_desk->setFocus();
    } else {
        m_session.refresh();
    }
}

QList<QAction*> Workspace::taggingActions() const {
    return m_desk->actions();
}

QString Workspace::reasonToStay() {
    if (m_desk->hasUnsavedWork()) {
        return tr("The desk has edits that are marked “Not saved”.");
    }
    if (m_importing.job().isRunning() || m_exporting.job().isRunning()) {
        return tr("An import or export is still running, and would be cancelled.");
    }
    return {};
}

void Workspace::tag(BatchId batch) {
    m_notices->hide();
    m_desk->open(batch);
    showPage(deskPage);
}

void Workspace::announce(const std::vector<BatchContents>& batches) {
    if (m_pages->currentIndex() != deskPage) {
        m_notices->hide();
        return; // The overview shows them.
    }
    const BatchId first = batches.front().batch.id;
    if (m_desk->isTagging()) {
        m_notices->post({.text = tr("Batch %1 is ready.").arg(first), .action = tr("Tag it now"), .act = [this, first] {
                             tag(first);
                         }});
    } else {
        tag(first);
    }
}

} // namespace gleaner::ui
