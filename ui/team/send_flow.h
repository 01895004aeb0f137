#pragma once

#include "core/project/batch_file.h"
#include "ui/session/session.h"

namespace gleaner {
struct Format;
}

namespace gleaner::ui {

/// Asks whom a batch is for and where to put it, and writes the file in the background.
class SendFlow : public QObject {
    Q_OBJECT

public:
    SendFlow(Session& session, QWidget* window) : m_session(session), m_window(window) {}

    void ask(BatchId batch);

private:
    void chooseFile(SendRequest request, const Format* format);
    void start(const SendRequest& request);
    void announce(const SendRequest& request, std::int64_t rows);

    Session& m_session;
    QWidget* m_window;
    Job m_job;
};

} // namespace gleaner::ui
