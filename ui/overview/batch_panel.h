#pragma once

#include "ui/session/session.h"
#include "ui/team/send_flow.h"
#include "ui/widgets/batch_items_model.h"

#include <QFrame>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeView;
class QTreeWidget;

namespace gleaner::ui {

/// The project's batches, with the explanation and the utterances of the current one.
class BatchPanel : public QFrame {
    Q_OBJECT

public:
    explicit BatchPanel(Session& session);

    void showBatches();
    // Of the current batch.
    void askForPolicy();
    void askToSend();

Q_SIGNALS:
    void tagRequested(BatchId batch);

private:
    void showCurrent();
    void askToDiscard();
    /// If there is none, it tells the user.
    bool hasCurrent();
    /// Null while there is none.
    [[nodiscard]] const Batch* current() const;

    Session& m_session;
    QTreeWidget* m_batches;
    QLabel* m_explanation;
    QTreeView* m_preview;
    QCheckBox* m_blind;
    QPushButton* m_policy;
    QPushButton* m_send;
    QPushButton* m_discard;
    QPushButton* m_tag;
    BatchItemsModel m_items;
    BatchId m_wanted = 0;
    BatchId m_lastBatch = 0;
    bool m_hasNewBatch = false;
    Job m_loader;
    SendFlow m_sending;
};

} // namespace gleaner::ui
