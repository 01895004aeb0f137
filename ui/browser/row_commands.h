#pragma once

#include "ui/session/session.h"

namespace gleaner::ui {

/// What can be done to the selected rows, with the questions that each needs.
class RowCommands : public QObject {
    Q_OBJECT

public:
    using Selection = std::vector<UtteranceId>;

    /// Dialogs open over the page.
    RowCommands(Session& session, QWidget* page);

    /// The revision of the list from which rows are chosen.
    void setReadAt(Revision revision) { m_readAt = revision; }

    void relabel(const Selection& rows);
    void move(const Selection& rows, Role role);
    /// Labelled rows start out as a blind second annotation.
    void send(const Selection& rows, bool areLabelled);
    void markGold(const Selection& rows, bool isGold);
    void flag(const Selection& rows);
    void unflag(const Selection& rows);
    void remove(const Selection& rows);
    void restore(const Selection& rows);
    void purge(const Selection& rows);

Q_SIGNALS:
    void tagRequested(BatchId batch);

private:
    using Operation = std::function<Result<Edited>(const Project&, Rows, Progress&, Revision seenAt)>;

    struct Wording {
        QString title; ///< Of the undo step.
        QString (*done)(int rows) = nullptr;
        QString exceptions; ///< What the rows are that the edit leaves alone.
    };

    void run(const Wording& wording, const Selection& rows, const Operation& operation);

    Session& m_session;
    QWidget* m_page;
    Revision m_readAt = 0;
};

} // namespace gleaner::ui
