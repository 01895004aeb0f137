#pragma once

#include "ui/session/session.h"

#include <QWidget>

#include <array>

namespace gleaner::ui {

class BatchPanel;
class SelectionPanel;

/// What the project holds, what to select next, and the batches so far.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

    /// With the targets, strategy and size that the page shows.
    void select();
    void findNewIntents();
    BatchPanel& batches() { return *m_batches; }

Q_SIGNALS:
    void importRequested();
    void reviewRequested();
    void tagRequested(BatchId batch);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showStatus();
    [[nodiscard]] Notice nextStep();

    Session& m_session;
    std::array<QLabel*, 4> m_counts{};
    NoticeBar* m_advice;
    SelectionPanel* m_selection;
    BatchPanel* m_batches;
    bool m_isStale = false;
};

} // namespace gleaner::ui
