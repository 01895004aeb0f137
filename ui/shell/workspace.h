#pragma once

#include "ui/files/export_flow.h"
#include "ui/files/import_flow.h"
#include "ui/files/write_back_flow.h"
#include "ui/session/session.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace gleaner::ui {

class AuditPage;
class BatchPanel;
class CrowdPage;
class DataPage;
class DeskPage;
class InboxPage;
class OverviewPage;
class ResultsPage;
class ReviewPage;
class SchemaPage;
class TeamPage;

/// The pages of one open project, and the jobs that run behind them.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum Page : std::uint8_t {
        overviewPage,
        deskPage,
        dataPage,
        schemaPage,
        reviewPage,
        teamPage,
        inboxPage,
        resultsPage,
        crowdPage,
        auditPage
    };

    Workspace(Project project, KeyMap& keys);
    ~Workspace() override;

    Session& session() { return m_session; }
    ImportFlow& importing() { return m_importing; }
    /// They are imported, unless the page that is shown has a use for them.
    void takeDropped(const QStringList& files);
    ExportFlow& exporting() { return m_exporting; }
    WriteBackFlow& writingBack() { return m_writingBack; }

    /// Unless it is not for this person.
    void showPage(Page page);
    void findRows();
    void findNewIntents();
    // These show their page first.
    BatchPanel& batches();
    ResultsPage& results();
    [[nodiscard]] QList<QAction*> commandsOf(Page page) const;

    /// What would be lost by closing now, or an empty string.
    [[nodiscard]] QString reasonToStay();

Q_SIGNALS:
    void switchRequested();

private:
    QLayout* makeHeader();
    void fitToUser();
    void review(const std::vector<UtteranceId>& rows, const QString& title);
    void tag(BatchId batch);
    void announce(const std::vector<BatchContents>& batches);

    Session m_session;
    ImportFlow m_importing;
    ExportFlow m_exporting;
    WriteBackFlow m_writingBack;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    OverviewPage* m_overview;
    DeskPage* m_desk;
    DataPage* m_data;
    SchemaPage* m_schema;
    ReviewPage* m_review;
    TeamPage* m_team;
    InboxPage* m_inbox;
    ResultsPage* m_results;
    CrowdPage* m_crowd;
    AuditPage* m_audit;
    QList<QWidget*> m_allPages; ///< By `Page`. Each joins `m_pages` when it is first shown.
    Page m_page = overviewPage;
    QPushButton* m_user;
    QList<QWidget*> m_forLeads;
    NoticeBar* m_notices;
};

} // namespace gleaner::ui
