#pragma once

#include "core/project/job.h"
#include "core/project/predicting.h"
#include "core/project/selecting.h"
#include "core/project/status.h"
#include "ui/widgets/notice_bar.h"

namespace gleaner::ui {

/// An open project: the window's connection to it, its latest status, and the jobs that its pages share.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Project project);

    /// For quick operations on the window's thread.
    [[nodiscard]] const Project& project() const { return m_project; }
    /// Empty until the first `statusChanged`.
    [[nodiscard]] const Status& status() const { return m_status; }

    /// Runs `operation(project, progress)` on the job's thread, with a connection of its own.
    template <class Operation, class Done>
    void run(Job& job, Operation operation, Done done) {
        job.start(
            [path = m_project.path(), operation = std::move(operation)](Progress& progress) {
                return withProject(path, [&](const Project& project) { return operation(project, progress); });
            },
            std::move(done));
    }

    /// Tells the user if it failed, and returns whether it succeeded.
    template <class Value>
    bool succeeded(const Result<Value>& result) {
        if (!result) {
            report(result.error());
        }
        return result.has_value();
    }

    void refresh();
    void select(const SelectRequest& request);
    void evaluate();

    Job& selectionJob() { return m_selectionJob; }
    Job& evaluationJob() { return m_evaluationJob; }

Q_SIGNALS:
    void statusChanged();
    void selected(const std::vector<BatchContents>& batches);
    void evaluated(const Evaluation& evaluation);
    void noticed(const Notice& notice);
    void failed(const QString& message);

private:
    void report(const Error& error);

    Project m_project;
    Status m_status;
    bool m_isStale = false;
    Job m_statusJob;
    Job m_selectionJob;
    Job m_evaluationJob;
};

} // namespace gleaner::ui
