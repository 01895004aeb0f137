#include "ui/widgets/job_dialog.h"

#include "ui/widgets/job_bar.h"

#include <QVBoxLayout>

namespace gleaner::ui {

JobDialog::JobDialog(QWidget* parent, const QString& title) : QDialog(parent) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(30 * fontMetrics().height());
    (new QVBoxLayout(this))->addWidget(new JobBar(m_job, "jobBar", title));
}

} // namespace gleaner::ui
