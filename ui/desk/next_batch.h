#pragma once

#include "ui/session/session.h"

namespace gleaner::ui {

/// Selects the following batch before the current one runs out, and holds it ready.
class NextBatch : public QObject {
    Q_OBJECT

public:
    explicit NextBatch(Session& session);

    /// Call it after each new answer.
    void selectIfDue(const BatchContents& current);
    /// Gives it only once.
    std::optional<BatchContents> take() { return std::exchange(m_ready, std::nullopt); }
    /// For a batch that the annotator has opened in another way.
    void dropIfItIs(BatchId batch);

Q_SIGNALS:
    void ready();

private:
    Session& m_session;
    BatchId m_selectedAfter = 0;
    std::optional<BatchContents> m_ready;
};

} // namespace gleaner::ui
