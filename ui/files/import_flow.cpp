#include "ui/files/import_flow.h"

#include "core/formats/formats.h"
#include "core/task/tr.h"
#include "ui/files/bad_rows_dialog.h"
#include "ui/files/import_dialog.h"
#include "ui/widgets/dialogs.h"

namespace gleaner::ui {

ImportFlow::ImportFlow(Session& session, QWidget* window) : m_session(session), m_window(window) {}

void ImportFlow::chooseFiles() {
    QString patterns = QStringLiteral("*.gz");
    for (const Format& format : formats()) {
        patterns += qt(format.extensions).prepend(u' ').replace(u' ', QStringLiteral(" *."));
    }
    QFileDialog* dialog = fileDialog(m_window, tr("Import"), {tr("Utterances (%1)").arg(patterns), tr("All files (*)")},
                                     [this](const QStringList& files) { offer(files); });
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->open();
}

void ImportFlow::offer(const QStringList& files) {
    ask({.files = files}, {});
}

void ImportFlow::ask(const ImportRequest& request, const QString& doubt) {
    auto* dialog = new ImportDialog(m_window, request, doubt);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { enqueue(dialog->request()); });
    dialog->open();
}

void ImportFlow::enqueue(const ImportRequest& request) {
    m_waiting.push_back(request);
    startNext();
}

void ImportFlow::startNext() {
    if (m_waiting.empty() || m_job.isRunning()) {
        return;
    }
    const ImportRequest request = m_waiting.front();
    m_waiting.pop_front();
    m_session.run(
        m_job,
        [request](const Project& project, Progress& progress) { return importFiles(project, request, progress); },
        [this, request](const Result<ImportReport>& result) {
            finish(request, result);
            startNext();
        });
}

void ImportFlow::finish(ImportRequest request, const Result<ImportReport>& result) {
    if (!result && result.error().kind == Error::Kind::needsRole) {
        ask(request, result.error().message);
    } else if (!result && result.error().kind == Error::Kind::badRows) {
        auto* dialog = new BadRowsDialog(m_window, tr("Bad rows"), result.error().message, result.error().badRows,
                                         tr("Import the other rows"));
        request.skipBad = true;
        connect(dialog, &QDialog::accepted, this, [this, request] { enqueue(request); });
        dialog->open();
    } else if (m_session.succeeded(result)) {
        m_session.refresh();
        Q_EMIT m_session.noticed(noticeOf(*result));
    }
}

Notice ImportFlow::noticeOf(const ImportReport& report) const {
    QStringList sentences{tr("Read %Ln row(s).", nullptr, static_cast<int>(report.read))};
    if (report.duplicates() > 0) {
        sentences << tr("%Ln repeated a known text.", nullptr, static_cast<int>(report.duplicates()));
    }
    if (report.toPool > 0 && report.toPool < report.read) {
        sentences << tr("%Ln had no label, and joined the pool.", nullptr, static_cast<int>(report.toPool));
    }
    if (report.skipped.count > 0) {
        sentences << report.aboutSkipped();
    }
    if (report.purged > 0) {
        sentences << report.aboutPurged();
    }
    if (report.conflicts.count == 0) {
        return {.text = sentences.join(u' ')};
    }
    const QString conflicts = report.aboutConflicts();
    return {.text = (sentences << conflicts).join(u' '),
            .action = tr("Show conflicts"),
            .act = [window = m_window, conflicts, rows = report.conflicts] {
                (new BadRowsDialog(window, tr("Conflicts"), conflicts, rows))->open();
            }};
}

} // namespace gleaner::ui
