#pragma once

#include "core/project/importing.h"
#include "ui/session/session.h"

#include <deque>

namespace gleaner::ui {

/// Leads from choosing files to their report. Imports asked for while one runs wait their turn.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    ImportFlow(Session& session, QWidget* window);

    void chooseFiles();
    void offer(const QStringList& files);

    Job& job() { return m_job; }

private:
    void ask(const ImportRequest& request, const QString& doubt);
    void enqueue(const ImportRequest& request);
    void startNext();
    void finish(ImportRequest request, const Result<ImportReport>& result);
    [[nodiscard]] Notice noticeOf(const ImportReport& report) const;

    Session& m_session;
    QWidget* m_window;
    std::deque<ImportRequest> m_waiting;
    Job m_job;
};

} // namespace gleaner::ui
