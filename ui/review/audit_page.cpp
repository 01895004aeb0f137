#include "ui/review/audit_page.h"

#include "core/project/catalogue.h"
#include "ui/browser/row_dialog.h"
#include "ui/review/finding_view.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QComboBox>
#include <QListView>
#include <QShowEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace gleaner::ui {
namespace {

UtteranceId rowOf(const AuditFinding& finding) {
    return finding.rows.front();
}

} // namespace

AuditPage::AuditPage(Session& session)
    : m_session(session),
      m_queue(new QueueCard(session.project(),
                            {.choice = {"auditFocus", tr("Mistakes to look for")},
                             .list = {"auditQueue", tr("Suspect rows, the worst first")},
                             .count = "auditCount"},
                            {tr("Intents and spans"), tr("Only intents"), tr("Only spans")})), // As in `audit::Focus`.
      m_pages(new QStackedWidget) {
    KeyMap& keys = session.keys();
    QAction* accepting = keys.add(this, "acceptFix", [this] { settleCurrent(tr("the fix of “%1”"), acceptFix); });
    QAction* keeping = keys.add(this, "keepLabel", [this] { settleCurrent(tr("keeping “%1”"), keepLabel); });
    QAction* editing = keys.add(this, "editSuspect", [this] { edit(); });
    m_again = keys.add(this, "auditAgain", [this] { startAudit(); });
    m_view = new FindingView(session, {.accept = accepting, .keep = keeping, .edit = editing});
    m_queue->layout()->addWidget(new JobBar(m_auditor, "auditBar", tr("Auditing")));
    m_queue->layout()->addWidget(buttonFor(m_again));

    QFrame* message = emptyCard({}, {});
    m_title = message->findChildren<QLabel*>().front();
    m_hint = message->findChildren<QLabel*>().back();
    m_title->setObjectName(QStringLiteral("auditState"));
    m_pages->addWidget(message);
    m_pages->addWidget(m_view);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(splitter("auditSplit", Qt::Horizontal, {m_queue, 2}, {m_pages, 7}));
    setFocusProxy(&m_queue->list());

    connect(&m_queue->choice(), &QComboBox::activated, this, [this] {
        showQueue({}, 0, 0);
        startAudit();
        setFocus();
    });
    connect(m_queue, &QueueCard::currentChanged, this, &AuditPage::showCurrent);
    connect(&session, &Session::statusChanged, this, &AuditPage::refresh);
    connect(&session, &Session::edited, this, &AuditPage::refresh);
    connect(&session, &Session::purged, this, [this] {
        m_auditor.abandon();
        m_loader.abandon();
        m_findings = std::make_shared<Findings>();
        m_revisionSeen.reset();
        showQueue({}, 0, 0);
        isVisible() ? startAudit() : void();
    });
    updateActions();
}

void AuditPage::showEvent(QShowEvent* event) {
    if (!event->spontaneous() && m_revisionSeen != m_session.project().revision()) {
        startAudit();
    }
    refresh();
    updateActions();
}

// What the lead has done here is no reason to audit again.
void AuditPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && m_revisionSeen) {
        m_revisionSeen = m_session.project().revision();
    }
    updateActions();
}

void AuditPage::startAudit() {
    m_revisionSeen = m_session.project().revision();
    m_failure.clear();
    m_session.run(
        m_auditor,
        [request = audit::Request{.focus = static_cast<audit::Focus>(m_queue->choice().currentIndex())}](
            const Project& project, Progress& progress) { return auditLabels(project, request, progress); },
        [this](Result<Audit> audit) { adopt(std::move(audit)); });
    showMessage();
}

void AuditPage::adopt(Result<Audit> audit) {
    if (!audit) {
        m_failure = audit.error().message;
        m_revisionSeen.reset();
        m_queue->rows().empty() ? showMessage() : static_cast<void>(m_session.succeeded(audit));
        return;
    }
    m_rows = audit->rows;
    Findings findings;
    std::ranges::copy_if(*m_findings, std::back_inserter(findings), [&](const AuditFinding& earlier) {
        return m_settled.contains(rowOf(earlier)) && std::ranges::count(audit->findings, rowOf(earlier), rowOf) == 0;
    });
    std::ranges::move(audit->findings, std::back_inserter(findings));
    m_findings = std::make_shared<Findings>(std::move(findings));
    m_isNew = true;
    m_session.reloadVocabulary();
    refresh();
}

void AuditPage::refresh() {
    if (!isVisible()) {
        return;
    }
    m_session.run(
        m_loader,
        [findings = m_findings](const Project& project, Progress&) { return openFindings(project, *findings); },
        [this, changes = m_session.history().changes()](Result<std::vector<UtteranceId>> rows) {
            if (changes != m_session.history().changes()) {
                refresh();
            } else if (m_session.succeeded(rows) && (m_isNew || !m_queue->rows().empty() || !m_auditor.isRunning())) {
                const auto undone =
                    std::ranges::find_if(*rows, [&](UtteranceId row) { return m_settled.contains(row); });
                const UtteranceId wanted =
                    undone != rows->end() ? m_settled.extract(*undone).value() : m_queue->current();
                showQueue(std::move(*rows), wanted, std::exchange(m_isNew, false) ? 0 : m_queue->place());
            }
        });
}

void AuditPage::showQueue(std::vector<UtteranceId> rows, UtteranceId wanted, int place) {
    if (const auto found = std::ranges::find(rows, wanted); found != rows.end()) {
        place = static_cast<int>(found - rows.begin());
    }
    const QString count = tr("%L1 of %Ln row(s), the worst first", nullptr, static_cast<int>(m_rows)).arg(rows.size());
    const bool isEmpty = rows.empty();
    m_queue->showRows(std::move(rows), place, isEmpty ? QString() : count);
}

const AuditFinding* AuditPage::current() const {
    const auto found = std::ranges::find(*m_findings, m_queue->current(), rowOf);
    return found != m_findings->end() ? &*found : nullptr;
}

void AuditPage::showCurrent() {
    const AuditFinding* finding = current();
    m_view->showFinding(finding);
    m_pages->setCurrentIndex(finding != nullptr ? 1 : 0);
    showMessage();
    updateActions();
}

void AuditPage::showMessage() {
    if (m_auditor.isRunning() || m_isNew) {
        m_title->setText(tr("Auditing the labels…"));
        m_hint->setText(tr("Each training row is compared with what all the others say."));
    } else if (!m_failure.isEmpty()) {
        m_title->setText(tr("No audit"));
        m_hint->setText(m_failure);
    } else if (m_findings->empty()) {
        m_title->setText(tr("No label looks wrong"));
        m_hint->setText(
            tr("The audit found nothing in %Ln training row(s). The more labels there are, the more it can tell.",
               nullptr, static_cast<int>(m_rows)));
    } else {
        m_title->setText(tr("No suspect is left"));
        m_hint->setText(tr("Another audit learns from your answers, and may find more."));
    }
}

void AuditPage::updateActions() {
    for (QAction* action : actions()) {
        action->setEnabled(isVisible() && (action == m_again || current() != nullptr));
    }
}

void AuditPage::edit() {
    const AuditFinding* finding = current();
    const auto rows = listRows(m_session.project(), finding != nullptr ? Rows(finding->rows).first(1) : Rows());
    if (finding != nullptr && m_session.succeeded(rows) && !rows->empty()) {
        const Schema& schema = m_session.vocabulary().schema();
        const std::array rivals{annotationOf(finding->given.label, schema),
                                annotationOf(finding->suspicion.fix, schema)};
        const auto store = [this, edited = *finding](const Annotation& annotation) {
            return settle(edited, tr("the edit of “%1”"), [&](const Project& project, const AuditFinding& one) {
                return settleWith(project, one, annotation);
            });
        };
        (new RowDialog(this, m_session, rows->front(), rivals, store))->open();
    }
}

void AuditPage::settleCurrent(const QString& title, const Settle& operation) {
    if (const AuditFinding* finding = current(); finding != nullptr && m_view->hasBeenSeen()) {
        settle(AuditFinding(*finding), title, operation); // A failure's dialog may outlast this audit.
    }
}

bool AuditPage::settle(const AuditFinding& finding, const QString& title, const Settle& operation) {
    if (!m_session.editNow(title.arg(oneLine(finding.given.text).left(30)),
                           [&](const Project& project, Progress&) { return operation(project, finding); })) {
        refresh();
        return false;
    }
    m_settled.insert(rowOf(finding));
    std::vector<UtteranceId> rows = m_queue->rows();
    std::erase(rows, rowOf(finding));
    showQueue(std::move(rows), 0, m_queue->place());
    setFocus();
    return true;
}

} // namespace gleaner::ui
