#include "ui/files/export_flow.h"

#include "ui/widgets/dialogs.h"

namespace gleaner::ui {

ExportFlow::ExportFlow(Session& session, QWidget* window) : m_session(session), m_window(window) {}

void ExportFlow::chooseFile(ExportPart part, const QString& suggestedName) {
    if (m_job.isRunning()) {
        Q_EMIT m_session.noticed({.text = tr("Another export is still running.")});
        return;
    }
    const QStringList filters{tr("JSON Lines (*.jsonl)"), tr("Comma-separated table (*.csv)"),
                              tr("Tab-separated table (*.tsv)")};
    // The dialog itself asks before it replaces a file.
    saveDialog(m_window, tr("Export"), filters, suggestedName, [this, part](const QString& file) {
        start({.file = file, .part = part, .overwrite = true});
    })->open();
}

void ExportFlow::start(const ExportRequest& request) {
    m_session.run(
        m_job, [request](const Project& project, Progress& progress) { return exportRows(project, request, progress); },
        [this, request](const Result<Exported>& exported) {
            if (m_session.succeeded(exported)) {
                const QString done = tr("Exported %Ln row(s) to %1.", nullptr, static_cast<int>(exported->rows))
                                         .arg(QDir::toNativeSeparators(request.file));
                Q_EMIT m_session.noticed(
                    {.text = (done + u' ' + exported->aboutUndecided() + u' ' + exported->aboutTested()).simplified()});
            }
        });
}

} // namespace gleaner::ui
