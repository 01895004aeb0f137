#pragma once

#include "core/project/inbox.h"
#include "ui/session/session.h"

#include <QStackedWidget>

class QLabel;
class QListWidget;

namespace gleaner::ui {

class LabelView;

/// One person's answered flags and overturned labels.
class InboxPage : public QStackedWidget {
    Q_OBJECT

public:
    explicit InboxPage(Session& session);

    [[nodiscard]] std::int64_t unread() const { return m_inbox.unread(); }

Q_SIGNALS:
    void unreadChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showInbox();
    void showLesson(int place);

    Session& m_session;
    Inbox m_inbox;
    QListWidget* m_list;
    QLabel* m_title;
    QLabel* m_exchange;
    LabelView* m_given;
    LabelView* m_accepted;
    Job m_loader{Priority::lowest};
};

} // namespace gleaner::ui
