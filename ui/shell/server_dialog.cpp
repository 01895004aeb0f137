#include "ui/shell/server_dialog.h"

#include "core/store/drivers/server_address.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>
#include <QLineEdit>

namespace gleaner::ui {

ServerDialog::ServerDialog(QWidget* parent, Task task, const QString& address)
    : QDialog(parent), m_task(std::move(task)), m_address(new QLineEdit(withoutPassword(address))),
      m_password(new QLineEdit), m_failure(warningLabel("failure")) {
    setWindowTitle(m_task.title);
    m_address->setObjectName(QStringLiteral("address"));
    m_address->setPlaceholderText(tr("postgresql://LOGIN@HOST/DATABASE"));
    m_address->setMinimumWidth(28 * fontMetrics().height());
    m_password->setObjectName(QStringLiteral("password"));
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("It is not stored. Leave it empty if ~/.pgpass has it."));
    // Always there, since a dialog that shrinks and grows again within a moment may be left small.
    m_failure->setMinimumHeight(3 * fontMetrics().lineSpacing());
    m_failure->setAlignment(Qt::AlignTop);
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(hintLabel(m_task.hint));
    form->addRow(tr("&Address"), m_address);
    form->addRow(tr("&Password"), m_password);
    form->addRow(m_failure);
    m_failure->show();
    form->addRow(new JobBar(m_job, "serverBar", tr("Connecting")));
    m_proceed = addDialogButtons(this, m_task.action);
    connect(&m_job, &Job::runningChanged, m_proceed, &QWidget::setDisabled);
    connect(this, &QDialog::rejected, &m_job, &Job::abandon);
}

ServerDialog::Task ServerDialog::opening(std::function<void(Project)> done) {
    return {.title = tr("Open a project on a server"),
            .hint = tr("Your lead has the address. You work under the login that is in it."),
            .action = tr("Open"),
            .work =
                [](const QString& address, Progress& progress) {
                    return Project::open(address, {}, &progress).and_then(&Project::again); // Which outlives the job.
                },
            .done = std::move(done)};
}

void ServerDialog::accept() {
    const QString typed = m_address->text().trimmed();
    const QString address = withoutPassword(isServerAddress(typed) ? typed : QStringLiteral("postgresql://") + typed);
    if (!m_password->text().isEmpty()) {
        usePassword(address, m_password->text());
    }
    if (!titleOfProject(address).isEmpty()) {
        m_address->setText(address);
    }
    m_failure->clear();
    m_job.start([work = m_task.work, address](Progress& progress) { return work(address, progress); },
                [this](Result<Project> project) {
                    if (project) {
                        QDialog::accept();
                        m_task.done(std::move(*project));
                        return;
                    }
                    m_failure->setText(project.error().message);
                    QLineEdit* suspect = project.error().kind == Error::Kind::needsLogin ? m_password : m_address;
                    suspect->setFocus();
                    m_password->selectAll();
                });
}

} // namespace gleaner::ui
