#include "ui/review/finding_view.h"

#include "core/agree/likeness.h"
#include "core/project/audit_reasons.h"
#include "core/project/reviewing.h"
#include "core/task/tr.h"
#include "ui/editor/label_view.h"
#include "ui/editor/notes_writer.h"
#include "ui/review/row_history.h"
#include "ui/session/session.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QScrollArea>
#include <QSplitter>
#include <QTextEdit>

namespace gleaner::ui {

FindingView::FindingView(Session& session, const Commands& commands)
    : m_session(session), m_title(clipped(headingLabel())), m_reason(clipped(plainLabel())),
      m_given(new LabelView(session.vocabulary(), LabelView::compact)),
      m_fix(new LabelView(session.vocabulary(), LabelView::compact)), m_notes(new QTextEdit) {
    m_title->setObjectName(QStringLiteral("fault"));
    m_reason->setObjectName(QStringLiteral("reason"));
    m_reason->setWordWrap(true);
    m_given->setObjectName(QStringLiteral("givenLabel"));
    m_fix->setObjectName(QStringLiteral("proposedLabel"));
    m_fix->setRemark(tr("Proposed"));
    makeFlat(m_notes, "findingNotes", tr("Other rows, guidelines and history"));

    // The reason comes last, so that the labels stay in their place however long it is.
    auto* cards = new QWidget;
    auto* stack = new QVBoxLayout(cards);
    stack->setContentsMargins({});
    stack->setSpacing(gap / 2);
    stack->addWidget(m_given);
    stack->addWidget(m_fix);
    stack->addWidget(m_reason);
    stack->addStretch(1);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(gap / 2);
    buttons->addWidget(buttonFor(commands.edit));
    buttons->addStretch(1);
    buttons->addWidget(buttonFor(commands.keep));
    buttons->addWidget(buttonFor(commands.accept, Emphasis::primary));
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(scrolling(cards), 1);
    column->addLayout(buttons);
    auto* side = new QFrame;
    makeCard(side)->addWidget(m_notes);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->addWidget(splitter("findingSplit", Qt::Horizontal, {middle, 5}, {side, 2}));
}

void FindingView::showFinding(const AuditFinding* finding) {
    if (finding == nullptr) {
        m_shown = {};
        m_given->showLabel({}, {}, {});
        m_fix->showLabel({}, {}, {});
        m_reason->clear();
        m_notes->clear();
        return;
    }
    const Schema& schema = m_session.vocabulary().schema();
    const std::string& text = finding->given.text;
    const std::array labels{Answer{.label = schema.current(finding->given.label)},
                            Answer{.label = schema.current(finding->suspicion.fix)}};
    const Annotation given = annotationOf(labels[0].label, schema);
    const Annotation fix = annotationOf(labels[1].label, schema);
    // Showing it again would swallow a key that is on its way.
    if (const std::tuple shown(finding->rows.front(), given, fix); std::exchange(m_shown, shown) == shown) {
        return;
    }
    const LabelView::Differences differences{.inIntent = intentKeyOf(labels[0]) != intentKeyOf(labels[1]),
                                             .inSlots = Likeness(text).differencesIn(labels)};
    m_given->showLabel(text, given, differences);
    m_fix->showLabel(text, fix, differences);
    const auto rows = static_cast<int>(finding->rows.size());
    m_given->setRemark(rows > 1 ? tr("Now, in %Ln row(s)", nullptr, rows) : tr("Now"));
    m_title->setText(titleOf(*finding));
    m_reason->setText(drawable(reasonFor(*finding, schema)));
    showNotes(*finding);
}

void FindingView::showNotes(const AuditFinding& finding) {
    const Vocabulary& vocabulary = m_session.vocabulary();
    const auto& [fault, score, fix, evidence] = finding.suspicion;
    NotesWriter notes(*m_notes, vocabulary);
    if (!evidence.examples.empty()) {
        notes.heading(evidence.likeFix > 0 ? tr("Labelled as proposed") : tr("Similar rows"));
        notes.examples(evidence.examples, NotesWriter::withIntent);
    }
    // The guidelines of the names that are in question.
    const std::vector<NameId> before = namesIn(vocabulary.schema().current(finding.given.label));
    const std::vector<NameId> after = namesIn(vocabulary.schema().current(fix));
    std::set<NameId> names(before.begin(), before.end());
    names.insert(after.begin(), after.end());
    for (const NameId name : names) {
        const bool isInQuestion = std::ranges::count(before, name) != std::ranges::count(after, name) ||
                                  (name.kind == NameKind::slot && fault != audit::Fault::intent);
        const Schema::Entry* entry = vocabulary.schema().find(name);
        if (isInQuestion && entry != nullptr && !entry->notes.guideline.empty()) {
            notes.heading(vocabulary.fullName(name));
            notes.paragraph(entry->notes.guideline);
        }
    }
    if (const Result<Review> review = reviewOf(m_session.project(), finding.rows.front());
        review && !review->isSealed) {
        writeHistory(notes, review->text, review->history);
    }
}

bool FindingView::hasBeenSeen() const {
    return m_given->hasBeenSeen();
}

} // namespace gleaner::ui
