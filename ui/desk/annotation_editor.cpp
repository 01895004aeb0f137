#include "ui/desk/annotation_editor.h"

#include "core/formats/input_limits.h"
#include "core/task/tr.h"

#include "ui/desk/utterance_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QTreeWidget>

namespace gleaner::ui {

AnnotationEditor::AnnotationEditor()
    : m_utterance(new UtteranceView(m_draft, [this](const std::string& slot) { return colourOf(slot); })),
      m_scroll(new QScrollArea), m_intent(headingLabel()), m_query(new QLineEdit), m_list(new QTreeWidget),
      m_keys(hintLabel()) {
    m_scroll->setWidget(m_utterance);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->viewport()->setAutoFillBackground(false);
    m_utterance->setAutoFillBackground(false);
    m_intent->setObjectName(QStringLiteral("intent"));
    m_intent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_intent->setIndent(8);
    m_query->setObjectName(QStringLiteral("picker"));
    m_query->setAccessibleName(tr("Find a label"));
    m_query->setMaxLength(limits::nameCharacters);
    m_query->setTextMargins(4, 4, 4, 4);
    m_query->installEventFilter(this);
    setFocusProxy(m_query);
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    makeFlat(m_list, "choices", 0);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->viewport()->installEventFilter(this);
    m_list->setAccessibleName(tr("Labels"));
    m_keys->setWordWrap(false); // A label that wraps would keep the list from shrinking.
    m_keys->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    QVBoxLayout* text = addCard(column, 4);
    text->addWidget(m_intent);
    text->addWidget(m_scroll, 1);
    QVBoxLayout* picker = addCard(column, 5);
    picker->addWidget(m_query);
    picker->addWidget(m_list, 1);
    picker->addWidget(m_keys);

    connect(m_query, &QLineEdit::textEdited, this, &AnnotationEditor::showChoices);
    connect(m_list, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item) { choose(m_list->indexOfTopLevelItem(item)); });
    connect(m_utterance, &UtteranceView::tokenPressed, this, [this](int token) {
        m_draft.select(token);
        showDraft();
        setFocus();
    });
    connect(m_utterance, &UtteranceView::tokenReached, this, [this](int token) {
        m_draft.extendTo(token);
        showDraft();
    });
}

void AnnotationEditor::setSchema(Schema schema) {
    m_schema = std::move(schema);
    m_names = SchemaNames(m_schema);
}

void AnnotationEditor::edit(Draft draft, std::string likelyDomain) {
    m_draft = std::move(draft);
    m_likelyDomain = std::move(likelyDomain);
    m_scroll->ensureVisible(0, 0);
    showDraft();
}

void AnnotationEditor::submit() {
    if (!m_query->text().trimmed().isEmpty() && highlightedRow() >= 0) {
        choose(highlightedRow()); // What is half typed is meant too.
    }
    Meaning meaning = m_draft.meaning();
    meaning.domain = domain();
    const bool onlyHasSlots = m_schema.intents.empty() && !m_schema.slots.empty(); // A project for entities alone.
    if (meaning.intent.empty() && !(onlyHasSlots && meaning.isLabelled())) {
        m_draft.clearSelection();
        showDraft();
        m_intent->setText(tr("Choose an intent before saving"));
        return;
    }
    Q_EMIT submitted(meaning);
}

bool AnnotationEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_query) { // The first click changes the list, so a second would land on some other label.
        return event->type() == QEvent::MouseButtonDblClick;
    }
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return key != nullptr && (handleKey(*key) || (m_query->text().isEmpty() && handleSelectionKey(*key)));
}

bool AnnotationEditor::handleKey(const QKeyEvent& key) {
    switch (key.key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        moveHighlight(key.key() == Qt::Key_Down ? 1 : -1);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (key.isAutoRepeat()) {
            return true; // A key held down must not save what nobody has seen.
        }
        if (highlightedRow() >= 0) {
            choose(highlightedRow());
        } else if (m_draft.selection()) {
            moveHighlight(1); // Neither tags by chance nor saves without the span.
        } else {
            submit();
        }
        return true;
    case Qt::Key_Escape:
        if (m_query->text().isEmpty()) {
            m_draft.clearSelection();
        }
        showDraft();
        return true;
    default:
        return false;
    }
}

bool AnnotationEditor::handleSelectionKey(const QKeyEvent& key) {
    const bool extends = key.modifiers().testFlag(Qt::ShiftModifier);
    if (key.key() == Qt::Key_Left || key.key() == Qt::Key_Right) {
        const int direction = (key.key() == Qt::Key_Right) != m_utterance->isRightToLeft() ? 1 : -1;
        extends ? m_draft.extend(direction) : m_draft.step(direction);
    } else if (key.key() == Qt::Key_Home || key.key() == Qt::Key_End) {
        const int token = key.key() == Qt::Key_Home ? 0 : static_cast<int>(m_draft.tokens().size());
        extends ? m_draft.extendTo(token) : m_draft.select(token);
    } else if (key.key() == Qt::Key_Delete) {
        m_draft.untagSelection();
    } else {
        return false;
    }
    showDraft();
    return true;
}

void AnnotationEditor::moveHighlight(int rows) {
    if (const int count = m_list->topLevelItemCount(); count > 0) {
        const int from = highlightedRow() < 0 && rows < 0 ? 0 : highlightedRow();
        m_list->setCurrentItem(m_list->topLevelItem((from + rows + count) % count));
    }
}

void AnnotationEditor::choose(int row) {
    const LabelChoice& choice = m_choices.at(row);
    m_draft.selection() ? m_draft.tagSelection(choice.name) : m_draft.setIntent(choice.domain, choice.name);
    showDraft();
    setFocus();
}

void AnnotationEditor::showDraft() {
    const Meaning meaning = m_draft.meaning();
    m_intent->setText(meaning.intent.empty() ? tr("No intent yet")
                                             : QStringLiteral("%1 / %2").arg(qt(meaning.domain), qt(meaning.intent)));
    m_intent->setStyleSheet(meaning.intent.empty() ? QStringLiteral("color: %1").arg(quietText(palette()).name())
                                                   : QString());
    m_utterance->refresh();
    fitUtterance();
    const bool isSelecting = m_draft.selection().has_value();
    if (isSelecting) {
        const QRect selection = m_utterance->selectionRect();
        m_scroll->ensureVisible(selection.center().x(), selection.center().y(), 0, 30);
    }
    m_query->clear();
    m_query->setPlaceholderText(isSelecting
                                    ? tr("Type a few letters of the slot, or a new name")
                                    : tr("Type a few letters of the intent, a new name, or a new domain/intent"));
    m_keys->setText(
        isSelecting
            ? tr("Enter applies the highlighted slot  ·  Shift+← → extends  ·  Delete removes the span  ·  Esc returns "
                 "to intents")
            : tr("Enter takes the highlighted intent, or else saves  ·  ← → or the mouse selects words for a slot"));
    showChoices();
    Q_EMIT changed();
}

// The list gives up its room before the utterance has to scroll.
void AnnotationEditor::fitUtterance() {
    m_scroll->setMinimumHeight(std::min(m_utterance->minimumHeight(), height() / 2));
    m_utterance->resize(m_utterance->width(), m_utterance->minimumHeight());
}

void AnnotationEditor::resizeEvent(QResizeEvent* /*event*/) {
    fitUtterance();
}

void AnnotationEditor::showChoices() {
    constexpr std::size_t mostShown = 60;
    const bool isSelecting = m_draft.selection().has_value();
    const QString query = m_query->text();
    m_choices = isSelecting ? slotChoices(m_schema, domain(), m_draft.spans(), query)
                            : intentChoices(m_schema, m_likelyDomain, query);
    if (m_choices.size() > mostShown) {
        m_choices.erase(m_choices.begin() + mostShown, m_choices.end() - (m_choices.back().isNew ? 1 : 0));
    }
    m_list->clear();
    for (const LabelChoice& choice : m_choices) {
        auto* item = new QTreeWidgetItem(m_list, {titleOf(choice), qt(choice.domain)});
        item->setForeground(1, quietText(palette()));
        if (isSelecting && !choice.isNew) {
            item->setData(0, Qt::DecorationRole, colourOf(choice.name));
        }
    }
    if (const Span* span = query.isEmpty() ? m_draft.selectedSpan() : nullptr;
        span != nullptr || !query.trimmed().isEmpty()) {
        const auto own =
            span != nullptr ? std::ranges::find(m_choices, span->label, &LabelChoice::name) : m_choices.begin();
        m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(own - m_choices.begin())));
    }
}

QString AnnotationEditor::titleOf(const LabelChoice& choice) const {
    if (!choice.isNew || choice.domain.empty()) {
        return choice.isNew ? tr("New slot “%1”").arg(qt(choice.name)) : qt(choice.name);
    }
    const bool isNewDomain = choice.domain != m_likelyDomain && m_names.domain(choice.domain) == noId;
    return (isNewDomain ? tr("New intent “%1” in a new domain") : tr("New intent “%1”")).arg(qt(choice.name));
}

int AnnotationEditor::highlightedRow() const {
    return m_list->currentIndex().row();
}

std::string AnnotationEditor::domain() const {
    const std::string chosen = m_draft.meaning().domain;
    return chosen.empty() ? m_likelyDomain : chosen;
}

QColor AnnotationEditor::colourOf(const std::string& slot) const {
    // Counted within the domain, so that the slots that meet in one utterance seldom share a colour.
    const auto own = m_schema.domains.find(m_names.domain(domain()));
    const std::set<SlotId> slots = own != m_schema.domains.end() ? own->second.slots : std::set<SlotId>();
    const SlotId id = m_names.slot(slot);
    return slotColour(static_cast<int>(std::distance(slots.begin(), slots.find(id))) + (slots.contains(id) ? 0 : id));
}

} // namespace gleaner::ui
