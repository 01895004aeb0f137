#include "ui/files/check_dialog.h"

#include "core/project/checking.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

namespace gleaner::ui {

CheckDialog::CheckDialog(QWidget* parent, Session& session) : QDialog(parent) {
    setWindowTitle(tr("Check the project"));
    QLabel* verdict = plainLabel(tr("Checking the file, and that every label follows from its history…"));
    verdict->setObjectName(QStringLiteral("verdict"));
    verdict->setWordWrap(true);
    verdict->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* column = new QVBoxLayout(this);
    column->addWidget(verdict, 1, Qt::AlignTop);
    column->addWidget(new JobBar(m_job, "checkBar", tr("Checking")));
    addDialogButtons(this, {});
    resize(34 * fontMetrics().height(), 10 * fontMetrics().height());

    connect(this, &QDialog::finished, &m_job, &Job::abandon);
    session.run(m_job, checkProject, [verdict](const Result<QStringList>& damages) {
        if (!damages) {
            verdict->setText(damages.error().message);
        } else {
            verdict->setText(damages->isEmpty() ? tr("The project is sound.") : damages->join(u'\n'));
        }
    });
}

} // namespace gleaner::ui
