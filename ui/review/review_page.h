#pragma once

#include "core/project/reviewing.h"
#include "ui/review/queue_card.h"
#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTextEdit;

namespace gleaner::ui {

class RivalsView;

/// Where the lead decides the rows that are disputed or flagged. A digit takes a rival, and its `actions()` do the
/// rest.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(Session& session);

    /// Instead of the queue. They stay listed once they are decided.
    void showRows(std::vector<UtteranceId> rows, const QString& title);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeCase();
    void refresh();
    /// Goes to the wanted row, or the next after it.
    void showQueue(std::vector<UtteranceId> rows, UtteranceId wanted);
    void showCurrent();
    void showNotes();
    void updateActions();
    void take(int rival);
    void edit();
    bool decide(UtteranceId row, const std::optional<Annotation>& annotation, std::optional<Revision> readAt = {});
    [[nodiscard]] bool showsChosenRows() const;

    Session& m_session;
    QueueCard* m_queue;
    std::vector<UtteranceId> m_chosen;
    std::set<UtteranceId> m_decided; ///< One that comes back through an undo is shown.
    bool m_isUndoing = false;
    std::map<UtteranceId, QString> m_replies; ///< Typed, and not yet sent.
    Review m_review;
    QStackedWidget* m_pages;
    QLabel* m_state;
    QLabel* m_flags;
    RivalsView* m_rivals;
    QLineEdit* m_reply;
    QPushButton* m_unseal = nullptr;
    QTextEdit* m_notes;
    Job m_loader;
};

} // namespace gleaner::ui
