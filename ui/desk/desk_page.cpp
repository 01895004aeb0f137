#include "ui/desk/desk_page.h"

#include "core/task/parallel.h"
#include "core/task/tr.h"
#include "ui/desk/batch_card.h"
#include "ui/editor/annotation_editor.h"
#include "ui/editor/guide_panel.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace gleaner::ui {

DeskPage::DeskPage(Session& session)
    : m_session(session), m_walk(session), m_pages(new QStackedWidget), m_editor(new AnnotationEditor(session)),
      m_guide(new GuidePanel(session)), m_restTitle(titleLabel()), m_restHint(hintLabel()),
      m_goOn(button("goOn", {}, Emphasis::primary)), m_review(button("review", tr("&Review this batch"))) {
    m_pages->addWidget(makeRestPage());
    m_pages->addWidget(makeWorkPage());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pages);

    connect(m_editor, &AnnotationEditor::submitted, this,
            [this](const Annotation& annotation) { m_walk.answer(annotation, m_editor->sheet()); });
    connect(m_editor, &AnnotationEditor::edited, this, [this](const Sheet& before) {
        m_walk.noteEdit(before, m_editor->sheet());
        showRemark();
    });
    connect(m_editor, &AnnotationEditor::labelInViewChanged, this,
            [this] { m_guide->showLabel(m_editor->labelInView()); });
    connect(&m_walk, &BatchWalk::batchLoaded, this, [this] { m_guidedFrom = -1; });
    connect(&m_walk, &BatchWalk::progressed, this, &DeskPage::prepareGuide);
    connect(&m_walk, &BatchWalk::moved, this, [this] { isTagging() ? showItem() : showRest(); });
    connect(&m_walk, &BatchWalk::progressed, this, &DeskPage::showRemark);
    connect(&session.selectionJob(), &Job::runningChanged, this, [this] {
        if (!isTagging()) {
            showRest();
        }
    });
    connect(m_review, &QPushButton::clicked, this, [this] { m_walk.goTo(0); });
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
    auto* work = new QWidget;
    auto* column = new QVBoxLayout(work);
    column->setContentsMargins({});
    column->addWidget(m_editor, 1);
    column->addLayout(makeCommands());
    auto* guideCard = new QFrame;
    makeCard(guideCard)->addWidget(m_guide);
    QSplitter* side = splitter("sideSplit", Qt::Vertical, {guideCard, 13}, {new BatchCard(m_walk), 7});
    return splitter("deskSplit", Qt::Horizontal, {work, 5}, {side, 2});
}

QLayout* DeskPage::makeCommands() {
    KeyMap& keys = m_session.keys();
    QList<QAction*> skips;
    for (const auto& [id, reason] : {std::pair("skipContext", SkipReason::needsContext),
                                     {"skipSeveral", SkipReason::severalIntents},
                                     {"skipLanguage", SkipReason::otherLanguage}}) {
        skips << keys.add(this, id, [this, skip = Annotation{.verdict = Verdict::skipped, .reason = reason}] {
            if (m_editor->hasBeenSeen()) {
                m_walk.answer(skip, m_editor->sheet());
            }
        });
    }
    QAction* flag = keys.add(this, "flag", [this] { askForFlag(); });
    QAction* previous = keys.add(this, "previous", [this] { m_walk.goTo(m_walk.place() - 1); });
    keys.add(this, "next", [this] { m_walk.goTo(m_walk.place() + 1); });
    keys.add(this, "sidePanel", [this] { m_editor->hasFocus() ? m_guide->setFocus() : m_editor->setFocus(); });
    QPushButton* save = button("save", tr("Accept  (Enter)"), Emphasis::primary);
    save->setFocusPolicy(Qt::NoFocus);
    connect(save, &QPushButton::clicked, m_editor->action("save"), &QAction::trigger);

    auto* row = new QHBoxLayout;
    row->setSpacing(gap / 2);
    row->addWidget(buttonFor(previous));
    row->addStretch();
    row->addWidget(buttonFor(flag));
    row->addWidget(menuButton("skip", tr("Skip"), skips));
    row->addWidget(buttonFor(m_editor->action("unsupported")));
    row->addWidget(buttonFor(m_editor->action("junk")));
    row->addWidget(save);
    return row;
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
    return m_editor->actions() + actions();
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
    m_guide->prepareFor(rest.first(std::min<std::size_t>(stretch, rest.size())));
}

void DeskPage::showItem() {
    const BatchItem& item = m_walk.item();
    const Batch& batch = m_walk.batch();
    {
        const QSignalBlocker once(m_editor); // The guide is written below.
        m_editor->setOffersShown(!batch.mode.isBlind);
        m_editor->edit(m_walk.sheet(), batch.domain);
    }
    prepareGuide();
    m_guide->showSubject({item.utterance, item.text, item.metadata, batch.mode.isBlind}, m_editor->labelInView());
    turnPage();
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
    if (m_walk.batch().mode.isBlind) {
        remarks << tr("Blind");
    }
    if (item.annotation) {
        remarks << (m_editor->sheet().isEdited() ? tr("Changed, not saved") : tr("Saved"));
    } else if (item.settled) {
        remarks << (item.isSetAside ? tr("Taken out of the batch") : tr("Labelled elsewhere"));
    }
    m_editor->setRemark(remarks.join(QStringLiteral("  ·  ")));
}

void DeskPage::showRest() {
    const BatchId batch = m_walk.batch().id;
    const bool isSelecting = m_session.selectionJob().isRunning();
    m_restTitle->setText(batch != 0 ? tr("Batch %1 is done").arg(batch) : tr("No batch is open"));
    m_restHint->setText(batch != 0 ? tr("Its answers are saved. The next selection learns from these labels.")
                                   : tr("Gleaner picks the utterances worth labelling, and you tag them here."));
    const QString selecting = isSelecting ? tr("Selecting the next batch…") : tr("&Select the next batch");
    m_goOn->setText(unfinishedBatch() != 0 ? tr("&Go on with batch %1").arg(unfinishedBatch()) : selecting);
    m_review->setVisible(batch != 0);
    m_editor->edit({}, {});
    m_guide->showSubject({}, {});
    turnPage();
}

void DeskPage::turnPage() {
    updateActions();
    m_pages->setCurrentIndex(isTagging() ? 1 : 0);
    setFocusProxy(isTagging() ? static_cast<QWidget*>(m_editor) : m_goOn);
    if (isVisible()) {
        setFocus();
    }
}

// The actions are in a menu too, whose keys would otherwise label an utterance that nobody sees.
void DeskPage::updateActions() {
    leaveCoreToUser(isTagging() && isVisible() && m_session.advice().adviser() != nullptr);
    for (QAction* action : commands()) {
        action->setEnabled(isTagging() && isVisible());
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
        batches, [&](const Batch& other) { return other.id != m_walk.batch().id && other.done < other.size; });
    return found == batches.end() ? 0 : found->id;
}

} // namespace gleaner::ui
