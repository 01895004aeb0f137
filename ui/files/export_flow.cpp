#include "ui/files/export_flow.h"

#include "core/formats/formats.h"
#include "core/task/tr.h"
#include "ui/files/export_dialog.h"
#include "ui/files/fields.h"
#include "ui/widgets/dialogs.h"

namespace gleaner::ui {
namespace {

/// Among Gleaner's rows and tables, which hold the same, a name that was typed decides.
std::string formatFor(const QString& file, const Format& chosen) {
    const auto implied = guarded([&] { return &formatToWrite(file, {}); });
    const bool nameDecides = implied && chosen.kind == Format::Kind::rows && (*implied)->kind == Format::Kind::rows;
    return std::string(nameDecides ? (*implied)->name : chosen.name);
}

} // namespace

ExportFlow::ExportFlow(Session& session, QWidget* window) : m_session(session), m_window(window) {}

void ExportFlow::ask(ExportPart part, const std::string& snapshot) {
    if (m_job.isRunning()) {
        Q_EMIT m_session.noticed({.text = tr("Another export is still running.")});
        return;
    }
    const ExportRequest what{.file = {}, .part = part, .snapshot = snapshot};
    auto* dialog = new ExportDialog(m_window, m_session, m_previewJob, what);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, what] { choosePlace(what, dialog->format(), dialog->makesFolder()); });
    dialog->open();
}

void ExportFlow::choosePlace(const ExportRequest& what, const Format& format, bool isFolder) {
    const QStringList parts{tr("training"),    tr("test"),      tr("pool"),    tr("negatives"),
                            tr("annotations"), tr("judgments"), tr("untested")};
    QString name =
        titleOfProject(m_session.project().path()) + u'-' +
        (what.snapshot.empty() ? parts.at(static_cast<int>(what.part)) : qt(what.snapshot).replace(u'/', u'-'));
    if (format.kind != Format::Kind::rows) {
        name += u'-' + qt(format.name);
    }
    const auto write = [this, what, &format](const QString& file) {
        const ExportRequest request{
            .file = file, .part = what.part, .format = formatFor(file, format), .snapshot = what.snapshot};
        QFileInfo::exists(file) ? askToReplace(request) : start(request);
    };
    QFileDialog* dialog = nullptr;
    if (isFolder) {
        dialog = fileDialog(m_window, tr("Where to make the folder “%1”").arg(name), {},
                            [write, name](const QStringList& places) { write(QDir(places.front()).filePath(name)); });
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setOption(QFileDialog::ShowDirsOnly);
    } else {
        dialog = saveDialog(m_window, tr("Export"), {filterToWrite(format)}, name, write);
        dialog->setOption(QFileDialog::DontConfirmOverwrite); // Some would ask before they add the extension.
    }
    dialog->open();
}

void ExportFlow::askToReplace(ExportRequest request) {
    request.overwrite = true;
    confirm(m_window, tr("%1 exists already. Replace it?").arg(QDir::toNativeSeparators(request.file)), tr("Replace"),
            [this, request] { start(request); });
}

void ExportFlow::start(const ExportRequest& request) {
    m_session.run(
        m_job, [request](const Project& project, Progress& progress) { return exportRows(project, request, progress); },
        [this, request](const Result<Exported>& exported) {
            if (!exported && exported.error().kind == Error::Kind::fileExists) {
                askToReplace(request);
            } else if (m_session.succeeded(exported)) {
                QStringList sentences{tr("Exported %Ln row(s) to %1.", nullptr, static_cast<int>(exported->rows))
                                          .arg(QDir::toNativeSeparators(request.file))};
                sentences << exported->remarks() << exported->losses.sentences();
                Q_EMIT m_session.noticed({.text = sentences.join(u' ')});
            }
        });
}

} // namespace gleaner::ui
