#include "ui/desk/desk_page.h"

#include "core/formats/json_reader.h"
#include "core/project/tagging.h"
#include "core/task/tr.h"
#include "ui/desk/annotation_editor.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QProgressBar>
#include <QStackedWidget>
#include <QTreeView>

namespace gleaner::ui {
namespace {

QString metadataOf(const BatchItem& item) {
    constexpr qsizetype mostLines = 6;
    QStringList lines;
    for (const JsonField& field :
         parseJson(item.metadata, JsonField::Type::object).value_or(std::vector<JsonField>())) {
        lines << QStringLiteral("%1: %2").arg(oneLine(field.name), oneLine(field.display())).left(80);
    }
    return lines.mid(0, mostLines).join(u'\n');
}

} // namespace

DeskPage::DeskPage(Session& session)
    : m_session(session), m_pages(new QStackedWidget), m_title(headingLabel()), m_count(plainLabel()),
      m_progress(new QProgressBar), m_editor(new AnnotationEditor), m_queue(new QTreeView), m_details(hintLabel()),
      m_restTitle(headingLabel({}, 1.7)), m_restHint(hintLabel()), m_goOn(button("goOn", {}, Emphasis::primary)),
      m_review(button("review", tr("&Review this batch"))) {
    m_pages->addWidget(makeRestPage());
    m_pages->addWidget(makeWorkPage());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pages);

    connect(m_editor, &AnnotationEditor::submitted, this,
            [this](const Meaning& meaning) { save({.meaning = meaning}); });
    connect(m_editor, &AnnotationEditor::changed, this, [this] { m_items.setUnsaved(m_place, isEdited()); });
    connect(m_queue, &QTreeView::clicked, this, [this](const QModelIndex& index) { goTo(index.row()); });
    connect(m_review, &QPushButton::clicked, this, [this] { goTo(m_items.rowCount() - 1); });
    connect(m_goOn, &QPushButton::clicked, this, [this] {
        if (unfinishedBatch() != 0) {
            open(unfinishedBatch());
        } else {
            Q_EMIT nextBatchRequested();
        }
    });
    connect(&session, &Session::statusChanged, this, &DeskPage::followStatus);
    showRest();
}

QWidget* DeskPage::makeWorkPage() {
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_count->setObjectName(QStringLiteral("doneCount"));
    m_progress->setTextVisible(false);
    m_queue->setModel(&m_items);
    makeFlat(m_queue, "queue", BatchItemsModel::textColumn);
    m_queue->setAccessibleName(tr("The batch's utterances"));
    m_queue->hideColumn(BatchItemsModel::scoreColumn);
    m_queue->setHeaderHidden(true);
    m_queue->setFocusPolicy(Qt::NoFocus);

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(gap);
    auto* work = new QVBoxLayout;
    work->addWidget(m_editor, 1);
    work->addLayout(makeCommands());
    row->addLayout(work, 7);
    QVBoxLayout* side = addCard(row, 3);
    auto* header = new QHBoxLayout;
    header->addWidget(m_title, 1);
    header->addWidget(m_count);
    side->addLayout(header);
    side->addWidget(m_progress);
    side->addWidget(m_queue, 1);
    side->addWidget(m_details);
    return page;
}

QLayout* DeskPage::makeCommands() {
    auto* row = new QHBoxLayout;
    row->setSpacing(gap / 2);
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys, const QString& help,
                         const std::function<void()>& act) {
        QAction* action = addAction(text, keys, this, act);
        action->setObjectName(QLatin1String(id));
        action->setStatusTip(help);
        action->setAutoRepeat(false);
        return action;
    };
    const auto saving = [this](Verdict verdict) { return [this, verdict] { save({.verdict = verdict}); }; };
    row->addWidget(buttonFor(add("previous", tr("&Previous"), Qt::Key_PageUp, {}, [this] { goTo(m_place - 1); })));
    add("next", tr("&Next"), Qt::Key_PageDown, {}, [this] { goTo(m_place + 1); });
    row->addStretch();
    row->addWidget(buttonFor(add("unsupported", tr("&Unsupported"), Qt::Key_F2,
                                 tr("A real request that no domain serves. It becomes a negative."),
                                 saving(Verdict::unsupported))));
    row->addWidget(buttonFor(add("junk", tr("&Junk"), Qt::Key_F3, tr("A fragment or noise. It becomes a negative."),
                                 saving(Verdict::junk))));
    row->addWidget(buttonFor(
        add("skip", tr("S&kip"), Qt::Key_F4, tr("No decision. It trains nothing."), saving(Verdict::skipped))));
    QPushButton* save = buttonFor(
        add("save", tr("&Save and go on"), QKeySequence::Save, {}, [this] { m_editor->submit(); }), Emphasis::primary);
    save->setText(tr("Save  (Enter)"));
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

void DeskPage::open(BatchId batch) {
    load(batch, [this](BatchContents contents) { showContents(std::move(contents)); });
}

void DeskPage::load(BatchId batch, std::function<void(BatchContents)> loaded) {
    m_session.run(
        m_loader, [batch](const Project& project, Progress&) { return openBatch(project, batch); },
        [this, loaded = std::move(loaded)](Result<BatchContents> contents) {
            if (m_session.succeeded(contents)) {
                loaded(std::move(*contents));
            }
        });
}

bool DeskPage::hasUnsavedWork() const {
    return !m_drafts.empty() || isEdited();
}

void DeskPage::followStatus() {
    const std::vector<Batch>& batches = m_session.status().batches;
    const auto isDiscarded = [&](BatchId id) { return std::ranges::find(batches, id, &Batch::id) == batches.end(); };
    std::erase_if(m_drafts, [&](const auto& draft) { return isDiscarded(draft.first.first); });
    if (batch().id != 0 && isDiscarded(batch().id)) {
        m_place = -1;
        m_items.setContents({});
    }
    if (!isTagging()) {
        showRest();
    } else if (std::ranges::find(batches, batch().id, &Batch::id)->done > batch().done && !m_loader.isRunning()) {
        // An import has settled some of it. The utterance under the annotator's hands stays.
        load(batch().id, [this](const BatchContents& newer) {
            m_items.catchUpWith(newer);
            showProgress();
        });
    }
}

void DeskPage::showContents(BatchContents contents) {
    keepDraft();
    m_place = -1;
    m_items.setContents(std::move(contents));
    for (const auto& [where, meaning] : m_drafts) {
        if (where.first == batch().id) {
            m_items.setUnsaved(where.second, true);
        }
    }
    m_title->setText(tr("Batch %1: %2").arg(QString::number(batch().id), targetName(batch())));
    const Bookmark bookmark = bookmarkOf(m_session.project()).value_or(Bookmark());
    const bool resumes = bookmark.batch == batch().id && bookmark.place >= 0 && bookmark.place < m_items.rowCount();
    goTo(resumes ? static_cast<int>(bookmark.place) : std::max(0, nextOpenPlace(-1)));
}

void DeskPage::save(const Annotation& annotation) {
    const int next = nextOpenPlace(m_place);
    const AnnotationRequest request{.id = newAnnotationId(),
                                    .utterance = m_items.contents().items.at(m_place).utterance,
                                    .annotation = annotation,
                                    .next = {.batch = batch().id, .place = next}};
    if (annotation.verdict == Verdict::skipped && m_items.contents().items.at(m_place).annotation) {
        m_items.setUnsaved(m_place, false); // Skipping what has an answer leaves that answer alone.
    } else if (m_session.succeeded(annotate(m_session.project(), request))) {
        m_items.setAnnotation(m_place, annotation);
    } else {
        return;
    }
    if (next >= 0) {
        showItem(next);
    } else {
        showRest();
        m_session.refresh();
    }
}

void DeskPage::goTo(int place) {
    if (place >= 0 && place < m_items.rowCount()) {
        keepDraft();
        showItem(place);
        (void)setBookmark(m_session.project(), {.batch = batch().id, .place = place}); // Looking needs no write access.
    }
}

void DeskPage::showItem(int place) {
    m_place = place;
    const BatchItem& item = m_items.contents().items.at(place);
    if (Result<Schema> schema = schemaOf(m_session.project())) {
        m_editor->setSchema(std::move(*schema));
    }
    const auto unsaved = m_drafts.extract({batch().id, place});
    m_editor->edit(Draft(item.text, unsaved ? unsaved.mapped() : savedMeaning()), batch().domain);
    m_queue->setCurrentIndex(m_items.index(place, 0));
    m_queue->scrollTo(m_items.index(std::min(place + 4, m_items.rowCount() - 1), 0)); // Shows what comes next.
    showProgress();
    m_details->setText(metadataOf(item));
    m_details->setVisible(!m_details->text().isEmpty());
    turnPage();
}

void DeskPage::showProgress() {
    m_count->setText(tr("%L1 of %L2 done").arg(batch().done).arg(batch().size));
    m_progress->setRange(0, static_cast<int>(batch().size));
    m_progress->setValue(static_cast<int>(batch().done));
}

void DeskPage::showRest() {
    m_place = -1;
    const bool isFinished = batch().id != 0;
    m_restTitle->setText(isFinished ? tr("Batch %1 is done").arg(batch().id) : tr("No batch is open"));
    m_restHint->setText(isFinished ? tr("Everything is saved. The next selection learns from these labels.")
                                   : tr("Gleaner picks the utterances worth labelling, and you tag them here."));
    m_goOn->setText(unfinishedBatch() != 0 ? tr("&Go on with batch %1").arg(unfinishedBatch())
                                           : tr("&Select the next batch"));
    m_review->setVisible(isFinished);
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
    for (QAction* action : actions()) {
        action->setEnabled(isTagging() && isVisible());
    }
}

void DeskPage::showEvent(QShowEvent* /*event*/) {
    updateActions();
}

void DeskPage::hideEvent(QHideEvent* /*event*/) {
    updateActions();
}

void DeskPage::keepDraft() {
    if (isEdited()) {
        m_drafts[{batch().id, m_place}] = m_editor->draft().meaning();
    }
}

bool DeskPage::isEdited() const {
    return isTagging() && m_editor->draft().meaning() != savedMeaning();
}

Meaning DeskPage::savedMeaning() const {
    Meaning meaning = m_items.contents().items.at(m_place).annotation.value_or(Annotation()).meaning;
    meaning.slots = meaning.slots.value_or(std::vector<Span>());
    return meaning;
}

/// The next after `from`, going round, that is open or has unsaved edits; −1 if there is no other.
int DeskPage::nextOpenPlace(int from) const {
    const std::vector<BatchItem>& items = m_items.contents().items;
    for (int ahead = 1; ahead <= m_items.rowCount(); ++ahead) {
        if (const int place = (from + ahead) % m_items.rowCount();
            place != from && (!items[place].isDone() || m_drafts.contains({batch().id, place}))) {
            return place;
        }
    }
    return -1;
}

BatchId DeskPage::unfinishedBatch() const {
    const std::vector<Batch>& batches = m_session.status().batches;
    const auto found = std::ranges::find_if(
        batches, [&](const Batch& other) { return other.id != batch().id && other.done < other.size; });
    return found == batches.end() ? 0 : found->id;
}

} // namespace gleaner::ui
