#include "ui/editor/annotation_editor.h"

#include "core/task/tr.h"
#include "ui/editor/offers.h"
#include "ui/editor/offers_view.h"
#include "ui/editor/utterance_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/typed_keys.h"
#include "ui/widgets/verdict_names.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QSplitter>

namespace gleaner::ui {

AnnotationEditor::AnnotationEditor(Session& session)
    : m_session(session),
      m_utterance(new UtteranceView(m_draft,
                                    [this](const Span& span) {
                                        const Vocabulary& vocabulary = m_session.vocabulary();
                                        const auto& taken = m_sheet.taken;
                                        return UtteranceView::ChipStyle{
                                            .colour = vocabulary.colourOf(vocabulary.slotNamed(span.label)),
                                            .isSuggested =
                                                taken && taken->confidence &&
                                                std::ranges::count(taken->annotation.meaning.spans(), span) > 0};
                                    })),
      m_scroll(scrolling(m_utterance)), m_intent(headingLabel()), m_origin(plainLabel()),
      m_remark(clipped(hintLabel())), m_offers(new OffersView(m_sheet, session.vocabulary())), m_offersCard(new QFrame),
      m_offersHint(clipped(hintLabel())), m_picker(new LabelPicker(session)), m_keys(clipped(hintLabel())) {
    layOut();
    makeActions();
    m_picker->field()->installEventFilter(this);
    setFocusProxy(m_picker);

    connect(m_picker, &Picker::highlightChanged, this, &AnnotationEditor::labelInViewChanged);
    connect(m_picker, &LabelPicker::labelChosen, this, &AnnotationEditor::choose);
    connect(m_offers, &QListView::clicked, this, [this](const QModelIndex& index) { takeOffer(index.row() + 1); });
    connect(m_utterance, &UtteranceView::moved, this, [this] {
        m_isTouched = true;
        showDraft();
        setFocus();
    });
    connect(m_utterance, &UtteranceView::released, this, [this] { commit(); });
    connect(&session, &Session::vocabularyChanged, this, &AnnotationEditor::followVocabulary);
    connect(&session.advice(), &AdviserKeeper::improved, this, &AnnotationEditor::addLateSuggestions);
}

void AnnotationEditor::layOut() {
    m_intent->setObjectName(QStringLiteral("intent"));
    m_intent->setIndent(8);
    m_intent->setMinimumWidth(1);
    m_origin->setObjectName(QStringLiteral("origin"));
    m_origin->setProperty("role", QStringLiteral("badge"));
    m_remark->setObjectName(QStringLiteral("remark"));
    m_remark->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_intent);
    heading->addWidget(m_origin);
    heading->addWidget(m_remark, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gap);
    QVBoxLayout* text = addCard(column, 3);
    text->addLayout(heading);
    text->addWidget(m_scroll, 1);
    text->addWidget(m_keys);
    QVBoxLayout* offers = makeCard(m_offersCard);
    offers->addWidget(m_offersHint);
    offers->addWidget(m_offers, 1);
    auto* pickerCard = new QFrame;
    makeCard(pickerCard)->addWidget(m_picker);
    column->addWidget(splitter("editorSplit", Qt::Horizontal, {m_offersCard, 7}, {pickerCard, 3}), 4);
}

void AnnotationEditor::makeActions() {
    KeyMap& keys = m_session.keys();
    // These have keys that other widgets need too.
    const auto add = [&](const char* id, const std::function<void(int rightwards)>& change) {
        QAction* action = keys.add(this, id, [this, change] {
            change(m_utterance->isRightToLeft() ? -1 : 1);
            commit();
        });
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        return action;
    };
    keys.add(this, "save", [this] { submit(); });
    for (const auto& [id, verdict] : {std::pair("unsupported", Verdict::unsupported), {"junk", Verdict::junk}}) {
        keys.add(this, id, [this, annotation = Annotation{.verdict = verdict}] {
            if (hasBeenSeen()) {
                Q_EMIT submitted(annotation);
            }
        });
    }
    add("wordRight", [this](int right) { m_draft.step(right); });
    add("wordLeft", [this](int right) { m_draft.step(-right); });
    add("firstWord", [this](int) { m_draft.selectOutermost(-1); });
    add("lastWord", [this](int) { m_draft.selectOutermost(1); });
    add("nextSpan", [this](int) { m_draft.stepToSpan(1); });
    add("previousSpan", [this](int) { m_draft.stepToSpan(-1); });
    add("extendRight", [this](int right) { m_draft.extend(right); });
    add("extendLeft", [this](int right) { m_draft.extend(-right); });
    add("startRight", [this](int right) { m_draft.moveEdge(Draft::Edge::start, right); });
    add("startLeft", [this](int right) { m_draft.moveEdge(Draft::Edge::start, -right); });
    add("extendToStart", [this](int) { m_draft.extendToOutermost(-1); });
    add("extendToEnd", [this](int) { m_draft.extendToOutermost(1); });
    add("byCharacter", [this](int) { m_draft.setStepsByCharacter(!m_draft.stepsByCharacter()); })->setCheckable(true);
    add("removeSpan", [this](int) { m_draft.untagSelection(); });
    add("removeAllSpans", [this](int) { m_draft.untagAll(); });
}

void AnnotationEditor::followVocabulary(const Vocabulary& earlier) {
    m_sheet.carryOver(m_session.vocabulary(), earlier);
    if (!m_sheet.origin) { // Only colours can have changed, and the picker stays as the annotator has it.
        m_utterance->refresh();
        m_offers->refresh();
        return;
    }
    if (!looksSame(m_sheet.draft, m_draft.annotation())) {
        m_draft.setAnnotation(m_sheet.draft);
    }
    Meaning likely{.domain = m_likelyDomain};
    m_session.vocabulary().carryOver(likely, earlier);
    m_likelyDomain = likely.domain.empty() ? defaultDomain : likely.domain;
    const QString typed = m_picker->field()->text();
    showDraft();
    m_picker->field()->insert(typed);
}

void AnnotationEditor::addLateSuggestions() {
    if (m_sheet.takesSuggestions && !m_isTouched && m_sheet.suggestionUse() == SuggestionUse::noneShown) {
        Sheet sheet = m_sheet;
        sheet.origin.reset();
        addSuggestions(sheet, *m_session.advice().adviser(), m_session.vocabulary());
        edit(std::move(sheet), m_likelyDomain);
    }
}

void AnnotationEditor::edit(Sheet sheet, std::string likelyDomain) {
    m_sheet = std::move(sheet);
    m_draft = Draft(m_sheet.text, m_sheet.draft);
    m_likelyDomain = std::move(likelyDomain);
    m_isTouched = false;
    m_scroll->ensureVisible(0, 0);
    m_utterance->markUnseen();
    showDraft();
}

void AnnotationEditor::setOffersShown(bool isShown) {
    m_offersCard->setVisible(isShown);
}

void AnnotationEditor::setRemark(const QString& remark) {
    m_remark->setText(remark);
}

bool AnnotationEditor::hasBeenSeen() const {
    return m_utterance->hasBeenSeen();
}

NameId AnnotationEditor::labelInView() const {
    if (const std::optional<LabelChoice> choice = m_picker->highlightedChoice()) {
        return choice->id;
    }
    const Span* span = m_draft.selectedSpan();
    return span != nullptr ? m_session.vocabulary().slotNamed(span->label) : m_session.vocabulary().intentOf(meaning());
}

bool AnnotationEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool isIdle = m_picker->field()->text().isEmpty() && !m_isComposing;
    if (const auto* input = dynamic_cast<QInputMethodEvent*>(event)) {
        const QString typed = input->commitString();
        m_isComposing = !input->preeditString().isEmpty();
        m_isTouched |= m_isComposing || !typed.isEmpty();
        const bool isDigit = isIdle && !m_isComposing && typed.size() == 1 && typed.front().isDigit();
        if (isDigit) {
            takeOffer(typed.front().digitValue());
        }
        return isDigit;
    }
    auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key != nullptr && type == QEvent::ShortcutOverride) {
        // An empty field claims no keys. While an input method composes, all are its own.
        key->setAccepted(m_isComposing);
        return isIdle || m_isComposing;
    }
    return key != nullptr && type == QEvent::KeyPress && (m_isComposing || handleKey(*key));
}

bool AnnotationEditor::handleKey(const QKeyEvent& key) {
    const bool isEmpty = m_picker->field()->text().isEmpty();
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    m_isTouched |= !isEnter; // One that came too early must not keep the suggestions away.
    if (isEmpty && key.key() == Qt::Key_Space) {
        return true; // Unseen, it would turn the digits into text.
    }
    if (const std::optional<int> digit = isEmpty ? digitOf(key) : std::nullopt) {
        takeOffer(*digit);
        return true;
    }
    if (isEnter) {
        handleEnter();
        return true;
    }
    if (key.key() != Qt::Key_Escape || (isEmpty && !m_draft.selection() && m_picker->highlighted() < 0)) {
        return false; // With nothing to clear, Esc is for the dialog around the editor.
    }
    if (isEmpty) {
        m_draft.clearSelection();
    }
    commit();
    return true;
}

void AnnotationEditor::handleEnter() {
    if (const std::optional<LabelChoice> choice = m_picker->highlightedChoice()) {
        choose(*choice);
    } else if (m_draft.selection() && m_draft.selectedSpan() == nullptr) {
        m_picker->moveHighlight(1); // Neither tags by chance nor saves without the span.
    } else {
        submit();
    }
}

void AnnotationEditor::takeOffer(int digit) {
    if (digit >= 1 && std::cmp_less_equal(digit, m_sheet.offers.size())) {
        m_draft.setAnnotation(m_sheet.offers[digit - 1].annotation);
        commit(m_sheet.offers[digit - 1]);
        setFocus();
    }
}

void AnnotationEditor::choose(const LabelChoice& choice) {
    const bool lacksWords = choice.id.kind == NameKind::slot && !m_draft.selection(); // By its hotkey.
    choice.id.kind == NameKind::slot ? m_draft.tagSelection(choice.name)
                                     : m_draft.setIntent(choice.domain, choice.name);
    commit();
    setFocus();
    if (lacksWords) {
        m_keys->setText(tr("Select the words for “%1” first, with ← → or the mouse").arg(qt(choice.name)));
    }
}

void AnnotationEditor::submit() {
    if (!hasBeenSeen()) {
        return;
    }
    m_session.dropGoneNames();
    if (const auto choice = m_picker->highlightedChoice(); choice && !m_picker->query().text.isEmpty()) {
        choose(*choice); // What is half typed is meant too.
    }
    Annotation annotation = m_draft.annotation();
    annotation.meaning = annotation.verdict == Verdict::labelled ? meaning() : Meaning();
    const Schema& schema = m_session.vocabulary().schema();
    const auto isInDomain = [&](const auto& intent) {
        return schema.domains.at(intent.second.domain).name == annotation.meaning.domain;
    };
    // A domain for entities alone has slots and no intents.
    const bool needsNoIntent = annotation.meaning.isLabelled() && !schema.slots.empty() &&
                               m_session.vocabulary().ids().domain(annotation.meaning.domain) != noId &&
                               std::ranges::none_of(schema.intents, isInDomain);
    if (annotation.verdict == Verdict::labelled && annotation.meaning.intent.empty() && !needsNoIntent) {
        m_draft.clearSelection();
        showDraft();
        m_intent->setText(tr("Choose an intent before saving"));
        return;
    }
    Q_EMIT submitted(annotation);
}

void AnnotationEditor::commit(const std::optional<Offer>& taken) {
    m_isTouched = true;
    if (looksSame(m_draft.annotation(), m_sheet.draft)) {
        showDraft();
        return;
    }
    const Sheet before = m_sheet;
    m_sheet.draft = m_draft.annotation();
    m_sheet.origin.reset();
    if (taken) {
        m_sheet.taken = taken;
    }
    showDraft();
    Q_EMIT edited(before);
}

void AnnotationEditor::showDraft() {
    m_utterance->refresh(); // First, since a change of the layout makes it look at the draft.
    showHeading();
    m_offers->refresh();
    m_offersHint->setText(hintAtOffers());
    action("byCharacter")->setChecked(m_draft.stepsByCharacter());
    fitUtterance();
    const std::optional<TextRange> selection = m_draft.selection();
    if (selection) {
        const QPoint middle = m_utterance->rectOf(*selection).center();
        m_scroll->ensureVisible(middle.x(), middle.y(), 0, 30);
    }
    const KeyMap& keys = m_session.keys();
    const QString hint = selection
                             ? tr("Type the slot  ·  Shift+← → moves the end, Ctrl+← → the start  ·  %1 removes  "
                                  "·  Esc returns to intents")
                                   .arg(keys.spelling("removeSpan"))
                             : tr("Enter accepts  ·  Type the intent  ·  ← → selects words, %1 spans  ·  %2 shows "
                                  "all keys")
                                   .arg(keys.spelling("nextSpan"), keys.spelling("shortcuts"));
    m_keys->setText(m_draft.stepsByCharacter() ? tr("By character  ·  %1").arg(hint) : hint);
    if (selection) {
        m_picker->offerSlots(meaning(),
                             m_draft.selectedSpan() == nullptr ? m_sheet.likelySlot(*selection) : std::string());
    } else {
        m_picker->offerIntents(m_likelyDomain == defaultDomain ? meaning().domain : m_likelyDomain);
    }
}

QString AnnotationEditor::hintAtOffers() const {
    if (!m_sheet.offers.empty()) {
        return tr("A digit takes a whole reading. What differs from the first stands out.");
    }
    if (m_session.advice().isComing()) {
        return tr("The model is learning from the labels. Its readings will appear here.");
    }
    const Adviser* adviser = m_session.advice().adviser();
    return adviser != nullptr && m_sheet.takesSuggestions && !adviser->readingsOf(m_sheet.text, 1).empty()
               ? tr("The model is ready, and will have readings for the next utterance.")
               : tr("Readings appear here once the model has labels to learn from.");
}

void AnnotationEditor::showHeading() {
    const Annotation& annotation = m_draft.annotation();
    const bool hasNone = annotation.verdict == Verdict::labelled && annotation.meaning.intent.empty();
    m_intent->setText(hasNone ? tr("No intent yet") : fullNameOf(annotation));
    m_intent->setForegroundRole(hasNone ? QPalette::PlaceholderText : QPalette::WindowText);
    const std::optional<Offer>& taken = m_sheet.taken;
    const bool isTaken = taken && fullNameOf(taken->annotation) == fullNameOf(annotation) &&
                         (taken->confidence || looksSame(annotation, m_sheet.offers.front().annotation));
    if (isTaken && taken->isOfCluster) {
        m_origin->setText(tr("The cluster's intent"));
    } else if (isTaken) {
        m_origin->setText(taken->confidence
                              ? tr("Suggested: %L1% for the intent").arg(qRound(100 * taken->intentConfidence))
                              : tr("Earlier label"));
    }
    m_origin->setVisible(isTaken);
}

// The lists give up their room before the utterance has to scroll.
void AnnotationEditor::fitUtterance() {
    m_scroll->setMinimumHeight(std::min(m_utterance->minimumHeight(), height() / 2));
    m_utterance->resize(m_utterance->width(), m_utterance->minimumHeight());
}

void AnnotationEditor::resizeEvent(QResizeEvent* /*event*/) {
    fitUtterance();
}

Meaning AnnotationEditor::meaning() const {
    Meaning meaning = m_draft.annotation().meaning;
    meaning.domain = meaning.domain.empty() ? m_likelyDomain : meaning.domain;
    return meaning;
}

} // namespace gleaner::ui
