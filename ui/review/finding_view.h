#pragma once

#include "core/project/auditing.h"

#include <QWidget>

class QLabel;
class QTextEdit;

namespace gleaner::ui {

class LabelView;
class Session;

/// One suspect of the audit: why, its label above the proposed one, and beside them what other rows say.
class FindingView : public QWidget {
    Q_OBJECT

public:
    struct Commands {
        QAction* accept;
        QAction* keep;
        QAction* edit;
    };

    FindingView(Session& session, const Commands& commands);

    /// Null empties it.
    void showFinding(const AuditFinding* finding);
    /// False for keys that were pressed before the finding was on the screen.
    [[nodiscard]] bool hasBeenSeen() const;

private:
    void showNotes(const AuditFinding& finding);

    Session& m_session;
    QLabel* m_title;
    QLabel* m_reason;
    LabelView* m_given;
    LabelView* m_fix;
    QTextEdit* m_notes;
    std::tuple<UtteranceId, Annotation, Annotation> m_shown;
};

} // namespace gleaner::ui
