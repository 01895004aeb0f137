#pragma once

#include "ui/files/export_flow.h"
#include "ui/files/import_flow.h"
#include "ui/session/session.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace gleaner::ui {

class DeskPage;
class OverviewPage;

/// The pages of one open project, and the jobs that run behind them.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum Page : std::uint8_t { overviewPage, deskPage };

    explicit Workspace(Project project);
    ~Workspace() override;

    Session& session() { return m_session; }
    ImportFlow& importing() { return m_importing; }
    void exportPart(ExportPart part);

    void showPage(Page page);
    [[nodiscard]] QList<QAction*> taggingActions() const;

    /// What would be lost by closing now, or an empty string.
    [[nodiscard]] QString reasonToStay();

private:
    QLayout* makeHeader();
    void tag(BatchId batch);
    void announce(const std::vector<BatchContents>& batches);

    Session m_session;
    ImportFlow m_importing;
    ExportFlow m_exporting;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    OverviewPage* m_overview;
    DeskPage* m_desk;
    NoticeBar* m_notices;
};

} // namespace gleaner::ui
