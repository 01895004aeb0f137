#pragma once

#include "ui/files/export_flow.h"
#include "ui/files/import_flow.h"
#include "ui/session/session.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;

namespace gleaner::ui {

class DataPage;
class DeskPage;
class OverviewPage;
class SchemaPage;

/// The pages of one open project, and the jobs that run behind them.
class Workspace : public QWidget {
    Q_OBJECT

public:
    enum Page : std::uint8_t { overviewPage, deskPage, dataPage, schemaPage };

    Workspace(Project project, KeyMap& keys);
    ~Workspace() override;

    Session& session() { return m_session; }
    ImportFlow& importing() { return m_importing; }
    void exportPart(ExportPart part);

    void showPage(Page page);
    void findRows();
    [[nodiscard]] QList<QAction*> commandsOf(Page page) const;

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
    DataPage* m_data;
    SchemaPage* m_schema;
    NoticeBar* m_notices;
};

} // namespace gleaner::ui
