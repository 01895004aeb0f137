#include "ui/desk/next_batch.h"

#include "core/project/pacing.h"

namespace gleaner::ui {

NextBatch::NextBatch(Session& session) : m_session(session) {
    connect(&session, &Session::selectedAhead, this, [this](const BatchContents& contents) {
        m_ready = contents;
        Q_EMIT ready();
    });
    connect(&session, &Session::purged, this, [this] { m_ready.reset(); });
    connect(&session, &Session::statusChanged, this, [this] {
        if (m_ready && m_session.status().hasLost(m_ready->batch.id)) {
            m_ready.reset();
        }
    });
}

void NextBatch::selectIfDue(const BatchContents& current) {
    const Status& status = m_session.status();
    if (status.selectsAhead && m_session.user().isLead && m_selectedAfter != current.batch.id &&
        !m_session.selectionJob().isRunning()) {
        if (const std::optional<SelectRequest> request = selectionAhead(current, status.batches)) {
            m_selectedAfter = current.batch.id;
            m_session.selectAhead(*request);
        }
    }
}

void NextBatch::dropIfItIs(BatchId batch) {
    if (m_ready && m_ready->batch.id == batch) {
        m_ready.reset();
    }
}

} // namespace gleaner::ui
