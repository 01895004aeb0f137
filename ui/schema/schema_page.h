#pragma once

#include "core/project/schema_edits.h"
#include "ui/session/session.h"

#include <QWidget>

namespace gleaner::ui {

class NameTree;
class NotesForm;

/// Where the lead keeps the domains, intents and slots. Its `actions()` work on the current one.
class SchemaPage : public QWidget {
    Q_OBJECT

public:
    explicit SchemaPage(Session& session);

    /// Stores what is still being typed, and returns whether all is saved.
    bool flush();

Q_SIGNALS:
    void rowsRequested(NameId name);
    void tagRequested(BatchId batch);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeCommands();
    void refresh();
    void updateActions();
    void askToAdd(NameKind kind);
    void askToSplit();
    /// The current domain, or that of the current intent.
    [[nodiscard]] DomainId currentDomain() const;

    Session& m_session;
    NameTree* m_tree;
    NotesForm* m_notes;
    bool m_isStale = true;
    std::map<NameId, NameUsage> m_usage;
    Revision m_countedAt = -1;
    Job m_counter;
};

} // namespace gleaner::ui
