#pragma once

#include "core/project/exporting.h"
#include "ui/session/session.h"

namespace gleaner::ui {

/// Leads from choosing a file to the notice that it is written.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(Session& session, QWidget* window);

    void chooseFile(ExportPart part, const QString& suggestedName);

    Job& job() { return m_job; }

private:
    void start(const ExportRequest& request);

    Session& m_session;
    QWidget* m_window;
    Job m_job;
};

} // namespace gleaner::ui
