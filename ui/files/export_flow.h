#pragma once

#include "core/project/exporting.h"
#include "ui/session/session.h"

namespace gleaner {
struct Format;
}

namespace gleaner::ui {

/// Leads from choosing a format and a file to the notice that it is written.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    ExportFlow(Session& session, QWidget* window);

    /// With a snapshot's name, the training data as it was then.
    void ask(ExportPart part, const std::string& snapshot = {});

    Job& job() { return m_job; }

private:
    void choosePlace(const ExportRequest& what, const Format& format, bool isFolder);
    void askToReplace(ExportRequest request);
    void start(const ExportRequest& request);

    Session& m_session;
    QWidget* m_window;
    Job m_previewJob;
    Job m_job;
};

} // namespace gleaner::ui
