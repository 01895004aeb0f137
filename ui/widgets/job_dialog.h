#pragma once

#include "core/project/job.h"
#include "core/task/error.h"
#include "ui/widgets/dialogs.h"

#include <QDialog>

namespace gleaner::ui {

/// Shows a job's progress over its parent, which cannot be used meanwhile. Closing it cancels the job.
class JobDialog : public QDialog {
    Q_OBJECT

public:
    JobDialog(QWidget* parent, const QString& title);

    Job& job() { return m_job; }
    void reject() override { m_job.cancel(); }

private:
    Job m_job;
};

/// `done` gets the result of `work(progress)`, unless it was cancelled.
template <class Work, class Done>
void tryInDialog(QWidget* parent, const QString& title, Work work, Done done) {
    auto* dialog = new JobDialog(parent, title);
    dialog->job().start(std::move(work), [dialog, done = std::move(done)](auto result) {
        dialog->accept();
        if (result || result.error().kind != Error::Kind::cancelled) {
            done(std::move(result));
        }
    });
    dialog->open();
}

/// `done` gets the value of `work(progress)`. A failure is shown instead.
template <class Work, class Done>
void runInDialog(QWidget* parent, const QString& title, Work work, Done done) {
    tryInDialog(parent, title, std::move(work), [parent, done = std::move(done)](auto result) {
        if (result) {
            done(std::move(*result));
        } else {
            showError(parent, result.error().message);
        }
    });
}

} // namespace gleaner::ui
