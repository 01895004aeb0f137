#pragma once

#include "core/project/auditing.h"
#include "ui/review/queue_card.h"
#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace gleaner::ui {

class FindingView;

/// Where the lead goes through the labels that are probably wrong, by its `actions()`. It audits in the background
/// whenever it is opened on labels that have changed.
class AuditPage : public QWidget {
    Q_OBJECT

public:
    explicit AuditPage(Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    using Findings = std::vector<AuditFinding>;
    using Settle = std::function<Result<Edited>(const Project&, const AuditFinding&)>;

    void startAudit();
    void adopt(Result<Audit> audit);
    /// Finds out which findings are still open.
    void refresh();
    /// Goes to the wanted row if it is among them, and otherwise to that place.
    void showQueue(std::vector<UtteranceId> rows, UtteranceId wanted, int place);
    void showCurrent();
    void showMessage();
    void updateActions();
    void edit();
    bool settle(const AuditFinding& finding, const QString& title, const Settle& operation);
    void settleCurrent(const QString& title, const Settle& operation);
    [[nodiscard]] const AuditFinding* current() const;

    Session& m_session;
    QueueCard* m_queue;
    std::shared_ptr<const Findings> m_findings = std::make_shared<Findings>(); ///< Open or not.
    std::set<UtteranceId> m_settled; ///< Here. A new audit carries them over, so that an undo brings them back.
    std::int64_t m_rows = 0;         ///< That were audited.
    QString m_failure;
    bool m_isNew = false; ///< The queue does not show the latest audit yet.
    std::optional<Revision> m_revisionSeen;
    QStackedWidget* m_pages;
    QLabel* m_title = nullptr;
    QLabel* m_hint = nullptr;
    QAction* m_again = nullptr;
    FindingView* m_view = nullptr;
    Job m_auditor;
    Job m_loader;
};

} // namespace gleaner::ui
