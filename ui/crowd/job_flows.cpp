#include "ui/crowd/job_flows.h"

#include "core/task/tr.h"
#include "ui/crowd/job_keeper.h"
#include "ui/crowd/serving.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gleaner::ui {
namespace {

struct CountQuestion {
    QString title;
    QString hint;
    QString field;
    QString action;
    int usual = 1;
};

void askForCount(QWidget* parent, const CountQuestion& question, const std::function<void(int)>& answered) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(question.title);
    QSpinBox* count = spinBox("count", 1, JobDesign::mostInvitations);
    count->setValue(question.usual);
    count->selectAll();
    auto* form = new QFormLayout(dialog);
    form->addRow(hintLabel(question.hint));
    form->addRow(question.field, count);
    addDialogButtons(dialog, question.action);
    QObject::connect(dialog, &QDialog::accepted, parent, [count, answered] { answered(count->value()); });
    dialog->open();
}

void askToCreate(QWidget* parent, JobKeeper& keeper, const QString& title, const JobDesign& design) {
    const QString name = qt(newDesignFor(keeper.session().project()).name);
    askForText(parent, title, Tr::tr("What is the job called? Workers do not see its name."), name, Tr::tr("Create"),
               [&keeper, design](const QString& typed) {
                   JobDesign named = design;
                   named.name = typed.toStdString();
                   keeper.create(std::move(named));
               })
        ->selectAll();
}

/// A job that another program has started must still stop, although the edits that it refused are waiting.
void turnOpenJob(JobKeeper& keeper, Result<CrowdJob> (*turn)(const Project&, JobId)) {
    Session& session = keeper.session();
    keeper.save();
    if (session.mayWrite() && session.succeeded(turn(session.project(), keeper.job().id))) {
        keeper.save();
        keeper.reload();
        session.refresh();
    }
}

void showInvitations(QWidget* parent, const QStringList& links) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Invitation links"));
    auto* list = new QPlainTextEdit(links.join(u'\n'));
    list->setObjectName(QStringLiteral("invitations"));
    list->setAccessibleName(dialog->windowTitle());
    list->setReadOnly(true);
    list->setLineWrapMode(QPlainTextEdit::NoWrap);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(hintLabel(Tr::tr("Send each worker one of these. Copy them now: they cannot be shown again.")));
    column->addWidget(list);
    addDialogButtons(dialog, Tr::tr("Copy all and close"));
    dialog->resize(52 * dialog->fontMetrics().height(), 22 * dialog->fontMetrics().height());
    QObject::connect(dialog, &QDialog::accepted, list,
                     [list] { QApplication::clipboard()->setText(list->toPlainText()); });
    dialog->open();
}

} // namespace

void askForNewJob(QWidget* parent, JobKeeper& keeper) {
    askToCreate(parent, keeper, Tr::tr("New job"), newDesignFor(keeper.session().project()));
}

void askToCopyJob(QWidget* parent, JobKeeper& keeper) {
    askToCreate(parent, keeper, Tr::tr("Copy the job"), keeper.design());
}

void askToRenameJob(QWidget* parent, JobKeeper& keeper) {
    const auto rename = [&keeper](const QString& name) {
        if (!keeper.save()) {
            return;
        }
        keeper.edit<JobDesign>(Tr::tr("renaming the job"), [&](JobDesign& job) { job.name = name.toStdString(); });
        if (!keeper.save()) {
            Q_EMIT keeper.session().failed(keeper.saveFailure());
            keeper.dropEdits();
        }
    };
    askForText(parent, Tr::tr("Rename the job"), Tr::tr("What is the job called?"), qt(keeper.design().name),
               Tr::tr("Rename"), rename)
        ->selectAll();
}

void askToRemoveJob(QWidget* parent, JobKeeper& keeper) {
    confirm(parent, Tr::tr("Remove the draft “%1”? This cannot be undone.").arg(oneLine(keeper.design().name)),
            Tr::tr("Remove"), [&keeper, job = keeper.job().id] {
                Session& session = keeper.session();
                if (session.mayWrite() && session.succeeded(removeJob(session.project(), job))) {
                    keeper.dropEdits();
                }
            });
}

void startOpenJob(JobKeeper& keeper, std::int64_t pilot) {
    keeper.run([pilot](const Project& project, JobId job,
                       Progress& progress) { return startJob(project, job, pilot, progress); },
               [&keeper](const Result<CrowdJob>& started) { keeper.session().succeeded(started); });
}

void askForPilot(QWidget* parent, JobKeeper& keeper) {
    askForCount(
        parent,
        {.title = Tr::tr("Start a pilot"),
         .hint = Tr::tr("The job asks for so many phrasings and has them judged. Then you can read them, pause, "
                        "revise the instructions, and go on."),
         .field = Tr::tr("&Phrasings"),
         .action = Tr::tr("Start"),
         .usual = 20},
        [&keeper](int count) { startOpenJob(keeper, count); });
}

void pauseOpenJob(JobKeeper& keeper) {
    turnOpenJob(keeper, pauseJob);
}

void askToCloseJob(QWidget* parent, JobKeeper& keeper) {
    confirm(parent, Tr::tr("Close the job? Workers are told not to come back. Its accepted phrasings stay."),
            Tr::tr("Close the job"), [&keeper] { turnOpenJob(keeper, closeJob); });
}

void askForInvitations(QWidget* parent, JobKeeper& keeper, const Serving& serving) {
    const auto invite = [parent, &keeper, &serving](int count) {
        keeper.run([count](const Project& project, JobId job, Progress&) { return inviteWorkers(project, job, count); },
                   [parent, &keeper, &serving, link = keeper.job().link](const Result<std::vector<std::string>>& keys) {
                       if (keeper.session().succeeded(keys)) {
                           QStringList links;
                           for (const std::string& key : *keys) {
                               links << serving.linkTo(pathOfJob(link, key));
                           }
                           showInvitations(parent, links);
                       }
                   });
    };
    askForCount(parent,
                {.title = Tr::tr("Invite workers"),
                 .hint = Tr::tr("Each link lets one worker in, who then needs no id."),
                 .field = Tr::tr("&Links"),
                 .action = Tr::tr("Make the links"),
                 .usual = 10},
                invite);
}

void askForCode(QWidget* parent, JobKeeper& keeper) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Tr::tr("Verify a code"));
    auto* code = new QLineEdit;
    code->setObjectName(QStringLiteral("code"));
    code->setAccessibleName(Tr::tr("Completion code"));
    code->setPlaceholderText(Tr::tr("Paste the completion code that a worker gave"));
    code->setMaxLength(200);
    QLabel* verdict = warningLabel("verdict");
    verdict->setMinimumSize(28 * dialog->fontMetrics().height(), 3 * dialog->fontMetrics().height());
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(code);
    column->addWidget(verdict);
    verdict->show();
    addDialogButtons(dialog, {});
    QObject::connect(code, &QLineEdit::textChanged, verdict, [&keeper, verdict](const QString& typed) {
        const Result<QString> whose =
            verifyCode(keeper.session().project(), keeper.job().id, typed.trimmed().toStdString());
        const QString sentence = whose ? *whose : whose.error().message;
        verdict->setText(typed.trimmed().isEmpty() ? QString() : sentence);
        setRole(verdict, whose ? "success" : "warning");
    });
    dialog->open();
}

void askToExport(QWidget* parent, JobKeeper& keeper, JobPart part) {
    const auto write = [&keeper, part](const QString& file) {
        keeper.run([part, file](const Project& project, JobId job,
                                Progress& progress) { return exportJob(project, job, part, file, progress); },
                   [&keeper, file](const Result<std::int64_t>& rows) {
                       if (keeper.session().succeeded(rows)) {
                           Q_EMIT keeper.session().noticed(
                               {.text = Tr::tr("Exported %Ln row(s) to %1.", nullptr, static_cast<int>(*rows))
                                            .arg(QDir::toNativeSeparators(file))});
                       }
                   });
    };
    const QStringList names{Tr::tr("writing-tasks"), Tr::tr("judging-tasks"), Tr::tr("payments")};
    saveDialog(parent, Tr::tr("Export"), {Tr::tr("Comma-separated table (*.csv)")}, names.at(static_cast<int>(part)),
               write)
        ->open();
}

} // namespace gleaner::ui
