#include "ui/files/import_flow.h"

#include "core/formats/formats.h"
#include "core/task/tr.h"
#include "ui/files/bad_rows_dialog.h"
#include "ui/files/fields.h"
#include "ui/files/import_dialog.h"
#include "ui/files/import_findings.h"
#include "ui/files/past_imports_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {
namespace {

void showFindings(QWidget* parent, const ImportReport& report) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(ImportFlow::tr("What the import found"));
    auto* findings = new ImportFindings;
    addCard(new QVBoxLayout(dialog), 1)->addWidget(findings);
    findings->showReport(report);
    addDialogButtons(dialog, {});
    dialog->resize(56 * dialog->fontMetrics().height(), 26 * dialog->fontMetrics().height());
    dialog->open();
}

} // namespace

ImportFlow::ImportFlow(Session& session, QWidget* window) : m_session(session), m_window(window) {
    connect(&session.editJob(), &Job::runningChanged, this, &ImportFlow::startNext, Qt::QueuedConnection);
}

void ImportFlow::chooseFiles() {
    QStringList extensions{QStringLiteral("gleaner"), QStringLiteral("gz"), QStringLiteral("zip")};
    for (const Format* format : formats()) {
        extensions << qt(format->extensions).remove(u'/').split(u' ', Qt::SkipEmptyParts);
    }
    extensions.removeDuplicates();
    const QString patterns = extensions.join(QStringLiteral(" *.")).prepend(u"*.");
    QFileDialog* dialog = fileDialog(
        m_window, tr("Import"), {tr("Utterances, bots, logs and batch files (%1)").arg(patterns), tr("All files (*)")},
        [this](const QStringList& files) { offer(files); });
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setOption(QFileDialog::HideNameFilterDetails);
    dialog->open();
}

void ImportFlow::chooseFolder() {
    QFileDialog* dialog =
        fileDialog(m_window, tr("Import a folder"), {}, [this](const QStringList& folders) { offer(folders); });
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void ImportFlow::offer(const QStringList& files) {
    if (!m_session.user().isLead) {
        Q_EMIT m_session.noticed({.text = tr("Only a lead can import files.")});
    } else if (std::ranges::all_of(files, isProjectName)) {
        enqueue({.request = {.files = files}});
    } else {
        ask({.files = files}, {});
    }
}

void ImportFlow::showPastImports() {
    (new PastImportsDialog(m_window, m_session))->open();
}

void ImportFlow::ask(const ImportRequest& request, const QString& refusal) {
    auto* dialog = new ImportDialog(m_window, m_session, *new ImportCheck(this, m_session), request, refusal);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { enqueue({.request = dialog->request(), .wasShown = dialog->hasShownAll()}); });
    dialog->open();
}

void ImportFlow::enqueue(Order order) {
    order.request.switchesToWork = false;
    m_waiting.push_back(std::move(order));
    startNext();
}

void ImportFlow::startNext() {
    // A merge is one long write, during which the window must not try to save.
    if (m_waiting.empty() || m_job.isRunning() || m_session.editJob().isRunning()) {
        return;
    }
    const Order order = m_waiting.front();
    m_waiting.pop_front();
    m_session.run(
        order.request.isWork() ? m_session.editJob() : m_job,
        [request = order.request](const Project& project, Progress& progress) {
            return importFiles(project, request, progress);
        },
        [this, order](const Result<ImportReport>& result) {
            finish(order, result);
            startNext();
        });
}

void ImportFlow::finish(Order order, const Result<ImportReport>& result) {
    if (result) {
        announce(order, *result);
        return;
    }
    const Error& error = result.error();
    // No setting mends a batch file.
    const bool isPastMending =
        error.kind != Error::Kind::badRows && std::ranges::all_of(order.request.files, isProjectName);
    if (error.kind == Error::Kind::isWork) {
        order.request.work = WorkKind::annotations;
        enqueue(std::move(order));
    } else if (error.kind == Error::Kind::cancelled || isPastMending) {
        m_session.succeeded(result);
    } else {
        ask(order.request, error.kind == Error::Kind::needsRole ? QString() : error.message);
    }
}

void ImportFlow::announce(const Order& order, const ImportReport& report) {
    m_session.adopt(report.isWork ? tr("merging work") : tr("importing %1").arg(titleOf(order.request.files)),
                    report.revision);
    QStringList doubts;
    BadRows rows = report.leftOut;
    if (report.leftOut.count > 0) {
        doubts << report.aboutLeftOut();
    }
    if (report.conflicts.count > 0) {
        doubts << report.aboutConflicts();
        std::ranges::copy(report.conflicts.listed, std::back_inserter(rows.listed));
        rows.count += report.conflicts.count;
    }
    const QString text = (sentencesOf(report) + doubts).join(u' ');
    // Only storing shows how work fits in.
    const bool areNews = !order.wasShown || report.isWork || report.leftOut.count > 0;
    if (hasBotChanges(report) && areNews) {
        Q_EMIT m_session.noticed(
            {.text = text, .action = tr("Show changes"), .act = std::bind_front(showFindings, m_window, report)});
    } else if (!doubts.isEmpty() && areNews) {
        const auto list = [window = m_window, about = doubts.join(u' '), rows] {
            (new BadRowsDialog(window, tr("Conflicts"), about, rows))->open();
        };
        Q_EMIT m_session.noticed({.text = text, .action = tr("Show conflicts"), .act = list});
    } else if (report.revision != 0) {
        m_session.offerUndo(text);
    } else {
        Q_EMIT m_session.noticed({.text = text});
    }
}

QStringList ImportFlow::sentencesOf(const ImportReport& report) {
    QStringList sentences = aboutBots(report);
    sentences << (report.isWork ? tr("Merged %Ln new answer(s).", nullptr, static_cast<int>(report.added))
                                : tr("Read %Ln row(s).", nullptr, static_cast<int>(report.read)));
    if (const auto repeated = static_cast<int>(report.duplicates()); repeated > 0 && report.bots.empty()) {
        sentences << (report.isWork ? tr("The project had %Ln already.", nullptr, repeated)
                                    : tr("%Ln repeated a known text.", nullptr, repeated));
    }
    if (!report.newNames.isEmpty()) {
        sentences << report.aboutNewNames();
    }
    if (report.unanswered > 0) {
        sentences << tr("%Ln row(s) had no answer.", nullptr, static_cast<int>(report.unanswered));
    }
    if (report.toPool > 0 && report.toPool + report.repeatedTurns < report.read) {
        sentences << tr("%Ln had no label, and joined the pool.", nullptr, static_cast<int>(report.toPool));
    }
    if (report.skipped.count > 0) {
        sentences << report.aboutSkipped();
    }
    if (report.purged > 0) {
        sentences << report.aboutPurged();
    }
    return sentences + otherRemarks(report) + report.losses.sentences();
}

} // namespace gleaner::ui
