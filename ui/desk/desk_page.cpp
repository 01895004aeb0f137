#include "ui/desk/desk_page.h"

#include "core/agree/policy_text.h"
#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "ui/desk/batch_card.h"
#include "ui/desk/judging_view.h"
#include "ui/editor/annotation_editor.h"
#include "ui/editor/guide_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/verdict_names.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace gleaner::ui {

namespace {

QWidget* taskPage(QWidget* task, QAction* previous, QAction* flag, const QList<QWidget*>& buttons) {
    auto* row = new QHBoxLayout;
    row->setSpacing(gap / 2);
    row->addWidget(buttonFor(previous));
    row->addStretch();
    row->addWidget(buttonFor(flag));
    for (QWidget* one : buttons) {
        row->addWidget(one);
    }
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(task, 1);
    column->addLayout(row);
    return page;
}

} // namespace

DeskPage::DeskPage(Session& session)
    : m_session(session), m_walk(session), m_pages(new QStackedWidget), m_tasks(new QStackedWidget),
      m_editor(new AnnotationEditor(session)), m_judging(new JudgingView(session)), m_guide(new GuidePanel(session)),
      m_restTitle(titleLabel()), m_restHint(hintLabel()), m_goOn(button("goOn", {}, Emphasis::primary)),
      m_review(button("review", tr("&Review this batch"))) {
    m_pages->addWidget(makeRestPage());
    m_pages->addWidget(makeWorkPage());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pages);

    connect(m_editor, &AnnotationEditor::submitted, this,
            [this](const Annotation& annotation) { m_walk.answer(annotation, m_editor->sheet()); });
    connect(m_judging, &JudgingView::judged, &m_walk, &BatchWalk::judge);
    connect(m_editor, &AnnotationEditor::edited, this, [this](const Sheet& before) {
        m_walk.noteEdit(before, m_editor->sheet());
        showRemark();
    });
    connect(m_editor, &AnnotationEditor::labelInViewChanged, this,
            [this] { isJudging() ? void() : m_guide->showLabel(m_editor->labelInView()); });
    connect(&m_walk, &BatchWalk::batchLoaded, this, [this] { m_guidedFrom = -1; });
    connect(&m_walk, &BatchWalk::progressed, this, &DeskPage::prepareGuide);
    connect(&m_walk, &BatchWalk::moved, this, [this] { isTagging() ? showItem() : showRest(); });
    connect(&m_walk, &BatchWalk::progressed, this, &DeskPage::showRemark);
    connect(&m_walk, &BatchWalk::waitingChanged, this, &DeskPage::showWaiting);
    connect(&session.selectionJob(), &Job::runningChanged, this, [this] {
        if (!isTagging()) {
            showRest();
        }
    });
    connect(m_review, &QPushButton::clicked, this, [this] { m_walk.step(1); });
    connect(m_goOn, &QPushButton::clicked, this, [this] {
        if (unfinishedBatch() != 0) {
            m_walk.open(unfinishedBatch());
        } else {
            Q_EMIT nextBatchRequested();
        }
    });
    showRest();
}

DeskPage::~DeskPage() {
    leaveCoreToUser(false);
    delete m_pages; // They use the walk, which would otherwise go first.
}

QWidget* DeskPage::makeWorkPage() {
    KeyMap& keys = m_session.keys();
    for (const auto& [id, reason] : {std::pair("skipContext", SkipReason::needsContext),
                                     {"skipSeveral", SkipReason::severalIntents},
                                     {"skipLanguage", SkipReason::otherLanguage}}) {
        m_skips << keys.add(this, id, [this, skip = Annotation{.verdict = Verdict::skipped, .reason = reason}] {
            if (m_editor->hasBeenSeen()) {
                m_walk.answer(skip, m_editor->sheet());
            }
        });
    }
    QAction* flag = keys.add(this, "flag", [this] { askForFlag(); });
    QAction* previous = keys.add(this, "previous", [this] { m_walk.step(-1); });
    keys.add(this, "next", [this] { m_walk.step(1); });
    keys.add(this, "sidePanel", [this] { hasFocus() ? m_guide->setFocus() : setFocus(); });
    m_tasks->addWidget(taskPage(m_editor, previous, flag, taggingButtons()));
    m_tasks->addWidget(taskPage(m_judging, previous, flag, {}));

    auto* guideCard = new QFrame;
    makeCard(guideCard)->addWidget(m_guide);
    QSplitter* side = splitter("sideSplit", Qt::Vertical, {guideCard, 13}, {new BatchCard(m_walk), 7});
    return splitter("deskSplit", Qt::Horizontal, {m_tasks, 5}, {side, 2});
}

QList<QWidget*> DeskPage::taggingButtons() {
    QPushButton* save = button("save", tr("Accept  (Enter)"), Emphasis::primary);
    save->setFocusPolicy(Qt::NoFocus);
    connect(save, &QPushButton::clicked, m_editor->action("save"), &QAction::trigger);
    return {menuButton("skip", tr("Skip"), m_skips), buttonFor(m_editor->action("unsupported")),
            buttonFor(m_editor->action("junk")), save};
}

QWidget* DeskPage::makeRestPage() {
    auto* page = new QFrame;
    QVBoxLayout* column = makeCard(page);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_review);
    buttons->addWidget(m_goOn);
    buttons->addStretch();

    m_restTitle->setObjectName(QStringLiteral("restTitle"));
    m_restTitle->setAlignment(Qt::AlignCenter);
    m_restHint->setAlignment(Qt::AlignCenter);
    column->addStretch();
    column->addWidget(m_restTitle);
    column->addWidget(m_restHint);
    column->addSpacing(gap);
    column->addLayout(buttons);
    column->addStretch();
    return page;
}

QList<QAction*> DeskPage::commands() const {
    return m_editor->actions() + actions() + m_judging->actions();
}

void DeskPage::askForFlag() {
    const std::optional<std::string> flag = m_walk.item().flag;
    const bool hadFlag = flag.has_value();
    askForText(this, tr("Flag for the lead"),
               hadFlag ? tr("Change the comment, or clear it to take the flag down.")
                       : tr("What should the lead know?"),
               qt(flag.value_or("")), tr("Flag"), [this, hadFlag](const QString& comment) {
                   m_walk.flag(hadFlag && comment.isEmpty() ? std::nullopt : std::optional(comment.toStdString()));
               });
}

// For a stretch of the batch at a time, since it may be huge.
void DeskPage::prepareGuide() {
    constexpr int stretch = 1000;
    const int first = m_walk.place() / stretch * stretch;
    if (!isTagging() || std::exchange(m_guidedFrom, first) == first) {
        return;
    }
    const std::span<const BatchItem> rest = std::span(m_walk.contents().items).subspan(first);
    m_guide->prepareFor(rest.first(std::min<std::size_t>(stretch, rest.size())),
                        m_walk.batch().isShared() || !m_session.user().isLead);
}

void DeskPage::showItem() {
    const BatchItem& item = m_walk.item();
    const Batch& batch = m_walk.batch();
    {
        const QSignalBlocker once(m_editor); // The guide is written below.
        m_editor->setOffersShown(!batch.mode.isBlind);
        m_editor->edit(item.candidate ? Sheet() : m_walk.sheet(), batch.domain);
    }
    if (item.candidate) {
        m_judging->ask(item.text, *item.candidate);
    }
    prepareGuide();
    m_guide->showSubject({item.utterance, item.text, item.metadata, batch.mode.isBlind},
                         item.candidate ? m_session.vocabulary().intentOf(item.candidate->annotation.meaning)
                                        : m_editor->labelInView());
    turnPage();
}

void DeskPage::showWaiting() {
    if (m_tasks->isEnabled() == m_walk.isWaiting()) {
        m_tasks->setEnabled(!m_walk.isWaiting());
        showRemark();
        isTagging() ? turnPage() : showRest();
    }
}

void DeskPage::showRemark() {
    if (!isTagging()) {
        return;
    }
    const BatchItem& item = m_walk.item();
    QStringList remarks;
    if (item.flag) {
        remarks << tr("⚑ %1").arg(item.flag->empty() ? tr("Flagged") : oneLine(*item.flag).left(60));
    }
    if (m_walk.batch().mode.isBlind && !item.candidate) {
        remarks << tr("Blind");
    }
    if (m_walk.isWaiting()) {
        remarks << tr("Not saved yet");
    } else if (m_walk.isInOthersHands()) {
        remarks << tr("Someone else is on this one");
    } else if (item.annotation) {
        remarks << (m_editor->sheet().isEdited() ? tr("Changed, not saved") : tr("Saved"));
    } else if (item.candidate && item.candidate->judgment) {
        remarks << tr("Saved: %1").arg(nameOf(*item.candidate->judgment));
    } else if (item.settled) {
        remarks << (item.isSetAside ? tr("Taken out of the batch") : tr("Labelled elsewhere"));
    }
    const QString remark = remarks.join(QStringLiteral("  ·  "));
    item.candidate ? m_judging->setRemark(remark) : m_editor->setRemark(remark);
}

void DeskPage::showRest() {
    const BatchId batch = m_walk.batch().id;
    const bool isSelecting = m_session.selectionJob().isRunning();
    const bool isShared = m_walk.batch().isShared() || m_walk.batch().access != Access::open;
    const QString done = isShared ? tr("Nothing more for you in batch %1") : tr("Batch %1 is done");
    m_restTitle->setText(batch != 0 ? done.arg(batch) : tr("No batch is open"));
    if (m_walk.batch().access == Access::open && m_walk.hasOpenItems()) {
        m_restTitle->setText(
            (m_walk.isWaiting() ? tr("Opening batch %1…") : tr("The rest of batch %1 is with others")).arg(batch));
    }
    m_restHint->setText(restHint());
    const QString selecting = isSelecting ? tr("Selecting the next batch…") : tr("&Select the next batch");
    m_goOn->setText(unfinishedBatch() != 0 ? tr("&Go on with batch %1").arg(unfinishedBatch()) : selecting);
    m_goOn->setVisible(unfinishedBatch() != 0 || m_session.user().isLead);
    m_review->setVisible(batch != 0 && m_walk.batch().access == Access::open &&
                         (!isShared || std::ranges::any_of(m_walk.contents().items, &BatchItem::isAnswered)));
    m_editor->edit({}, {});
    m_guide->showSubject({}, {});
    turnPage();
}

QString DeskPage::restHint() const {
    const Batch& batch = m_walk.batch();
    if (batch.id == 0) {
        return m_session.user().isLead ? tr("Gleaner picks the utterances worth labelling, and you tag them here.")
                                       : tr("The lead selects the utterances worth labelling, and you tag them here.");
    }
    if (batch.access != Access::open) {
        const QString score = tr("%L1 of %L2 were right.").arg(m_walk.contents().rightAnswers).arg(batch.size);
        return batch.isQualifying() ? score + u' ' + explain(batch.access) : explain(batch.access);
    }
    if (m_walk.hasOpenItems()) {
        return m_walk.isWaiting() ? QString()
                                  : tr("Your answers are saved. A row that someone leaves comes to you here.");
    }
    if (batch.facts.approach == Approach::received) {
        return tr("Your answers are saved. When you are done, close this file and send it back.");
    }
    if (batch.policy.annotations > 0 && batch.policy.judgments > 0) {
        return tr("Your answers are saved. There may be more to judge once others have annotated.");
    }
    return batch.isShared() ? tr("Your answers are saved. A label is accepted once its votes are in.")
                            : tr("Its answers are saved. The next selection learns from these labels.");
}

void DeskPage::turnPage() {
    updateActions();
    m_pages->setCurrentIndex(isTagging() ? 1 : 0);
    m_tasks->setCurrentIndex(isJudging() ? 1 : 0);
    QWidget* task = isJudging() ? static_cast<QWidget*>(m_judging) : m_editor;
    setFocusProxy(isTagging() ? task : m_goOn);
    if (isVisible()) {
        setFocus();
    }
}

// The actions are in a menu too, whose keys would otherwise label an utterance that nobody sees.
void DeskPage::updateActions() {
    leaveCoreToUser(isTagging() && isVisible() && m_session.advice().adviser() != nullptr);
    for (QAction* action : commands()) {
        const bool isForTags = action->parent() == m_editor || m_skips.contains(action);
        const bool fitsTask = isJudging() ? !isForTags : action->parent() != m_judging;
        action->setEnabled(isTagging() && isVisible() && fitsTask && !m_walk.isWaiting());
    }
}

void DeskPage::showEvent(QShowEvent* /*event*/) {
    updateActions();
}

void DeskPage::hideEvent(QHideEvent* /*event*/) {
    updateActions();
}

BatchId DeskPage::unfinishedBatch() const {
    const std::vector<Batch>& batches = m_session.status().batches;
    const auto found = std::ranges::find_if(
        batches, [&](const Batch& other) { return other.id != m_walk.batch().id && other.mine > 0; });
    return found == batches.end() ? 0 : found->id;
}

} // namespace gleaner::ui
