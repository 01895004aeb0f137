#include "ui/review/review_page.h"

#include "core/agree/policy_text.h"
#include "core/formats/input_limits.h"
#include "core/formats/json_reader.h"
#include "core/project/catalogue.h"
#include "core/task/tr.h"
#include "ui/browser/row_dialog.h"
#include "ui/editor/notes_writer.h"
#include "ui/review/rivals_view.h"
#include "ui/review/row_history.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typed_keys.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QScrollArea>
#include <QSplitter>
#include <QStackedWidget>
#include <QTextEdit>

namespace gleaner::ui {
namespace {

constexpr int chosenRows = 4; // The filter after those of `ReviewFilter`.

QString stateOf(const Review& review) {
    switch (review.state.value_or(Acceptance::accepted)) {
    case Acceptance::pending:
        return review.isSealed ? ReviewPage::tr("The answers are hidden, since you could still vote on this row")
                               : ReviewPage::tr("More votes are to come");
    case Acceptance::disputed:
        return ReviewPage::tr("No label has the share that it needs: %1").arg(explain(review.rule));
    case Acceptance::intentOnly:
        return ReviewPage::tr("The intent is accepted, and the slots are disputed");
    case Acceptance::accepted:
        break;
    }
    return review.flags.empty() ? ReviewPage::tr("Nothing is left to decide") : ReviewPage::tr("Flagged");
}

} // namespace

ReviewPage::ReviewPage(Session& session)
    : m_session(session),
      m_queue(new QueueCard(session.project(),
                            {.choice = {"reviewFilter", tr("Rows to show")},
                             .list = {"reviewQueue", tr("Rows to review")},
                             .count = "queueCount"},
                            {tr("Disputed or flagged"), tr("Disputed"), tr("Flagged"), tr("Pending more votes")})),
      m_pages(new QStackedWidget), m_state(clipped(headingLabel())), m_flags(plainLabel()),
      m_rivals(new RivalsView(session.vocabulary())), m_reply(new QLineEdit), m_notes(new QTextEdit) {
    m_pages->addWidget(emptyCard(tr("Nothing to review"),
                                 tr("Rows come here when their votes end in dispute, or when somebody flags them.")));
    m_pages->addWidget(makeCase());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(splitter("queueSplit", Qt::Horizontal, {m_queue, 2}, {m_pages, 7}));
    setFocusProxy(&m_queue->list());
    m_queue->list().installEventFilter(this);

    connect(&m_queue->choice(), &QComboBox::activated, this, [this] {
        m_review.utterance = 0;
        refresh();
        setFocus();
    });
    connect(m_queue, &QueueCard::currentChanged, this, &ReviewPage::showCurrent);
    connect(m_rivals, &RivalsView::taken, this, &ReviewPage::take);
    connect(m_reply, &QLineEdit::textEdited, this,
            [this](const QString& reply) { m_replies[m_review.utterance] = reply; });
    connect(m_reply, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(&session.history(), &UndoHistory::returning, this, [this] { m_isUndoing = true; });
    connect(&session, &Session::statusChanged, this, &ReviewPage::refresh);
    connect(&session, &Session::edited, this, &ReviewPage::refresh);
    connect(&session, &Session::purged, this, [this] {
        m_chosen.clear();
        m_replies.clear();
        showQueue({}, 0);
    });
    updateActions();
}

QWidget* ReviewPage::makeCase() {
    KeyMap& keys = m_session.keys();
    QAction* editing = keys.add(this, "editRival", [this] { edit(); });
    const QAction* replying = keys.add(this, "writeReply", [this] { m_reply->setFocus(); });
    QAction* answering =
        keys.add(this, "answerFlags", [this] { m_rivals->hasBeenSeen() && decide(m_review.utterance, {}); });
    m_unseal = buttonFor(keys.add(this, "unseal", [this] {
        if (m_session.mayWrite() && m_session.succeeded(unseal(m_session.project(), m_review.utterance))) {
            m_session.adopt({}, 0);
        }
    }));
    m_state->setObjectName(QStringLiteral("caseState"));
    m_flags->setObjectName(QStringLiteral("flags"));
    m_flags->setWordWrap(true);
    m_reply->setObjectName(QStringLiteral("reply"));
    m_reply->setAccessibleName(replying->text());
    m_reply->setMaxLength(limits::textCharacters);
    m_reply->setTextMargins(4, 3, 4, 3);
    m_reply->setPlaceholderText(
        tr("A reply for their inboxes, sent with your decision  (%1)").arg(keys.spelling("writeReply")));
    makeFlat(m_notes, "caseNotes", tr("Guidelines and history"));

    auto* commands = new QHBoxLayout;
    commands->setSpacing(gap / 2);
    commands->addWidget(m_reply, 1);
    commands->addWidget(m_unseal);
    commands->addWidget(buttonFor(answering));
    commands->addWidget(buttonFor(editing));
    auto* middle = new QWidget;
    auto* column = new QVBoxLayout(middle);
    column->setContentsMargins({});
    column->addWidget(m_state);
    column->addWidget(m_flags);
    column->addWidget(scrolling(m_rivals), 1);
    column->addLayout(commands);
    auto* side = new QFrame;
    makeCard(side)->addWidget(m_notes);
    return splitter("caseSplit", Qt::Horizontal, {middle, 5}, {side, 2});
}

void ReviewPage::showRows(std::vector<UtteranceId> rows, const QString& title) {
    m_chosen = distinctRows(std::move(rows));
    m_queue->choice().removeItem(chosenRows);
    m_queue->choice().addItem(title);
    m_queue->choice().setCurrentIndex(chosenRows);
    showQueue(m_chosen, 0);
}

void ReviewPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    updateActions();
}

// Next time the page opens at the queue, whose length its tab shows.
void ReviewPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && showsChosenRows()) {
        m_queue->choice().setCurrentIndex(0);
    }
    updateActions();
}

bool ReviewPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const std::optional<int> digit = key != nullptr ? digitOf(*key) : std::nullopt;
    if (digit && !key->isAutoRepeat() && !m_session.keys().isHeld()) {
        take(*digit - 1);
    }
    return digit.has_value();
}

void ReviewPage::refresh() {
    if (!isVisible()) {
        return;
    }
    m_session.run(
        m_loader,
        [filter = static_cast<ReviewFilter>(m_queue->choice().currentIndex()),
         chosen = showsChosenRows() ? std::optional(m_chosen) : std::nullopt](const Project& project, Progress&) {
            return chosen ? Result<std::vector<UtteranceId>>(*chosen) : rowsToReview(project, filter);
        },
        [this, filter = m_queue->choice().currentIndex(),
         changes = m_session.history().changes()](Result<std::vector<UtteranceId>> rows) {
            if (filter != m_queue->choice().currentIndex() || changes != m_session.history().changes()) {
                refresh();
            } else if (m_session.succeeded(rows)) {
                const auto back = std::ranges::find_if(
                    m_decided, [&](UtteranceId row) { return std::ranges::binary_search(*rows, row); });
                const bool wasUndone =
                    back != m_decided.end() && !showsChosenRows() && std::exchange(m_isUndoing, false);
                const UtteranceId wanted = wasUndone ? m_decided.extract(back).value() : m_review.utterance;
                showQueue(std::move(*rows), wanted);
            }
        });
}

void ReviewPage::showQueue(std::vector<UtteranceId> rows, UtteranceId wanted) {
    const auto place = static_cast<int>(std::ranges::lower_bound(rows, wanted) - rows.begin());
    const QString count = tr("%Ln row(s)", nullptr, static_cast<int>(rows.size()));
    m_queue->showRows(std::move(rows), place, count);
}

void ReviewPage::showCurrent() {
    const UtteranceId row = m_queue->current();
    Review review = row != 0 ? reviewOf(m_session.project(), row).value_or(Review()) : Review();
    if (review.utterance != m_review.utterance) {
        const auto kept = m_replies.find(review.utterance);
        m_reply->setText(kept != m_replies.end() ? kept->second : QString());
    }
    // Showing it again would swallow a key that is on its way.
    const bool isSame = review.utterance == m_review.utterance && review.rivals == m_review.rivals;
    m_review = std::move(review);
    m_pages->setCurrentIndex(m_review.utterance != 0 ? 1 : 0);
    m_state->setText(stateOf(m_review));
    QStringList flags;
    for (const auto& [person, comment] : m_review.flags) {
        flags << (comment.empty() ? tr("⚑ %1").arg(oneLine(person))
                                  : tr("⚑ %1: %2").arg(oneLine(person), oneLine(comment)));
    }
    m_flags->setText(flags.mid(0, 5).join(u'\n'));
    m_flags->setVisible(!flags.isEmpty());
    m_unseal->setVisible(m_review.isSealed);
    if (!isSame) {
        m_rivals->showRivals(m_review);
    }
    showNotes();
    updateActions();
}

void ReviewPage::showNotes() {
    const Vocabulary& vocabulary = m_session.vocabulary();
    NotesWriter notes(*m_notes, vocabulary);
    std::set<NameId> written;
    for (const Rival& rival : m_review.rivals) {
        const NameId intent = vocabulary.intentOf(rival.annotation.meaning);
        const Schema::Entry* entry = vocabulary.schema().find(intent);
        if (entry != nullptr && !entry->notes.guideline.empty() && written.insert(intent).second) {
            notes.heading(vocabulary.fullName(intent));
            notes.paragraph(entry->notes.guideline);
        }
    }
    if (!m_review.history.empty()) {
        writeHistory(notes, m_review.text, m_review.history);
    }
    if (!m_review.metadata.empty()) {
        notes.heading(tr("Metadata"));
    }
    for (const JsonField& field : fieldsOf(m_review.metadata)) {
        notes.field(field.name, field.display());
    }
}

void ReviewPage::updateActions() {
    for (QAction* action : actions()) {
        const bool fits = (action->objectName() != u"answerFlags" || !m_review.flags.empty()) &&
                          (action->objectName() != u"unseal" || m_review.isSealed);
        action->setEnabled(isVisible() && m_review.utterance != 0 && fits);
    }
}

void ReviewPage::take(int rival) {
    if (rival >= 0 && std::cmp_less(rival, m_review.rivals.size()) && m_rivals->hasBeenSeen()) {
        decide(m_review.utterance, m_review.rivals[rival].annotation);
    }
}

void ReviewPage::edit() {
    const auto rows = listRows(m_session.project(), {&m_review.utterance, 1});
    if (m_session.succeeded(rows) && !rows->empty()) {
        std::vector<Annotation> rivals;
        std::ranges::transform(m_review.rivals, std::back_inserter(rivals), &Rival::annotation);
        (new RowDialog(this, m_session, rows->front(), rivals,
                       [this, row = m_review.utterance, readAt = m_review.seenAt](const Annotation& answer) {
                           return decide(row, answer, readAt);
                       }))
            ->open();
    }
}

bool ReviewPage::decide(UtteranceId row, const std::optional<Annotation>& annotation, std::optional<Revision> readAt) {
    const Decision decision{.row = row,
                            .annotation = annotation,
                            .reply = m_replies[row].trimmed().toStdString(),
                            .seenAt = m_session.seenAt(readAt.value_or(m_review.seenAt)),
                            .id = m_session.idFor(row, annotation)};
    const bool leavesQueue = !showsChosenRows() && (decision.annotation || !m_review.state);
    if (!m_session.editNow(tr("the decision on “%1”").arg(oneLine(m_review.text).left(30)),
                           [&](const Project& project, Progress&) { return gleaner::decide(project, decision); })) {
        return false;
    }
    m_reply->clear();
    m_replies.erase(row);
    m_isUndoing = false;
    std::vector<UtteranceId> rows = m_queue->rows();
    if (leavesQueue) {
        m_decided.insert(row);
        std::erase(rows, row);
    }
    showQueue(std::move(rows), decision.annotation ? row + 1 : row);
    setFocus();
    return true;
}

bool ReviewPage::showsChosenRows() const {
    return m_queue->choice().currentIndex() == chosenRows;
}

} // namespace gleaner::ui
