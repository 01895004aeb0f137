#include "ui/session/session.h"

#include <utility>

namespace gleaner::ui {

Session::Session(Project project) : m_project(std::move(project)) {}

void Session::refresh() {
    if (m_statusJob.isRunning()) { // It may be rebuilding the cache, which must not start over.
        m_isStale = true;
        return;
    }
    if (isCurrent(m_status, m_project)) {
        return;
    }
    run(m_statusJob, statusOf, [this](Result<Status> status) {
        if (std::exchange(m_isStale, false) && status) {
            refresh();
        } else if (status) {
            m_status = std::move(*status);
            Q_EMIT statusChanged();
        } else {
            Q_EMIT noticed({.text = status.error().message}); // Nobody asked, so no dialog.
        }
    });
}

void Session::select(const SelectRequest& request) {
    run(
        m_selectionJob,
        [request](const Project& project, Progress& progress) { return selectBatches(project, request, progress); },
        [this](const Result<std::vector<BatchContents>>& batches) {
            if (succeeded(batches)) {
                refresh();
                Q_EMIT selected(*batches);
            }
        });
}

void Session::evaluate() {
    run(m_evaluationJob, gleaner::evaluate, [this](const Result<Evaluation>& evaluation) {
        if (succeeded(evaluation)) {
            Q_EMIT evaluated(*evaluation);
        }
    });
}

void Session::report(const Error& error) {
    if (error.kind == Error::Kind::cancelled) {
        Q_EMIT noticed({.text = error.message});
    } else {
        Q_EMIT failed(error.message);
    }
}

} // namespace gleaner::ui
