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
    QFileDialog* dialog = fileDialog(m_window, tr("Export"), filters, [this, part](const QStringList& files) {
        start({.file = files.front(), .part = part, .overwrite = true});
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("jsonl"));
    connect(dialog, &QFileDialog::filterSelected, dialog,
            [dialog](const QString& filter) { dialog->setDefaultSuffix(filter.section(u'.', -1).chopped(1)); });
    dialog->selectFile(suggestedName + QStringLiteral(".jsonl"));
    dialog->open();
}

void ExportFlow::start(const ExportRequest& request) {
    m_session.run(
        m_job, [request](const Project& project, Progress& progress) { return exportRows(project, request, progress); },
        [this, request](const Result<std::int64_t>& rows) {
            if (m_session.succeeded(rows)) {
                Q_EMIT m_session.noticed({.text = tr("Exported %Ln row(s) to %1.", nullptr, static_cast<int>(*rows))
                                                      .arg(QDir::toNativeSeparators(request.file))});
            }
        });
}

} // namespace gleaner::ui
