#include "ui/schema/notes_form.h"

#include "core/project/schema_edits.h"
#include "core/task/tr.h"
#include "ui/editor/notes_writer.h"
#include "ui/widgets/key_field.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace gleaner::ui {
namespace {

void fillColours(QComboBox* box) {
    const QStringList names{NotesForm::tr("Orange"), NotesForm::tr("Sky blue"), NotesForm::tr("Green"),
                            NotesForm::tr("Pink"),   NotesForm::tr("Yellow"),   NotesForm::tr("Blue"),
                            NotesForm::tr("Red"),    NotesForm::tr("Olive"),    NotesForm::tr("Indigo"),
                            NotesForm::tr("Wine"),   NotesForm::tr("Grey")};
    box->addItem(NotesForm::tr("Automatic"), QString());
    for (int index = 0; index < slotColourCount; ++index) {
        box->addItem(names.at(index), slotColour(index).name());
        box->setItemData(box->count() - 1, slotColour(index), Qt::DecorationRole);
    }
    box->addItem(NotesForm::tr("Another…"));
}

} // namespace

NotesForm::NotesForm(Session& session)
    : m_session(session), m_title(clipped(headingLabel())), m_hint(hintLabel()), m_form(new QWidget),
      m_labelParts(new QWidget), m_colour(new QComboBox), m_hotkey(new KeyField("hotkey", tr("Hotkey"))),
      m_objection(plainLabel()), m_guideline(new QPlainTextEdit), m_examples(new QTextEdit) {
    m_objection->setObjectName(QStringLiteral("objection"));
    m_objection->setWordWrap(true);
    m_colour->setObjectName(QStringLiteral("colour"));
    m_colour->setAccessibleName(tr("Colour"));
    fillColours(m_colour);
    m_guideline->setObjectName(QStringLiteral("guideline"));
    m_guideline->setAccessibleName(tr("Guideline"));
    m_guideline->setPlaceholderText(
        tr("The guideline: when to use this label, and when not. Annotators see it beside the utterance."));
    m_guideline->setTabChangesFocus(true);
    m_guideline->installEventFilter(this);
    makeFlat(m_examples, "examples", tr("Examples"));
    m_pause.setSingleShot(true);
    m_pause.setInterval(2000);

    auto* fields = new QFormLayout(m_labelParts);
    fields->setContentsMargins({});
    fields->addRow(tr("Colour"), m_colour);
    fields->addRow(tr("Hotkey"), m_hotkey);
    auto* parts = new QVBoxLayout(m_form);
    parts->setContentsMargins({});
    parts->addWidget(m_labelParts);
    parts->addWidget(m_objection);
    parts->addWidget(m_guideline, 1);
    parts->addWidget(m_examples, 1);
    QVBoxLayout* column = makeCard(this);
    column->addWidget(m_title);
    column->addWidget(m_hint);
    column->addWidget(m_form, 1);
    column->addStretch();

    connect(m_colour, &QComboBox::activated, this, &NotesForm::chooseColour);
    connect(m_hotkey, &KeyField::pressed, this, &NotesForm::setHotkey);
    connect(m_guideline, &QPlainTextEdit::textChanged, this, [this] {
        if (const Schema::Entry* entry = m_session.vocabulary().schema().find(m_name);
            entry != nullptr && !m_typed.contains(m_name)) {
            m_typedOver[m_name] = entry->notes.guideline;
        }
        m_typed[m_name] = m_guideline->toPlainText();
        m_pause.start();
    });
    connect(&session, &Session::edited, &m_pause, qOverload<>(&QTimer::start)); // It may have had to wait.
    connect(&m_pause, &QTimer::timeout, this, &NotesForm::saveGuideline);
    connect(&session, &Session::vocabularyChanged, this, &NotesForm::showNotes);
    connect(&session, &Session::purged, m_examples, &QTextEdit::clear);
    connect(&session.advice(), &AdviserKeeper::improved, this, &NotesForm::showExamples);
    showNotes();
}

void NotesForm::showName(NameId name) {
    if (name != m_name) {
        saveGuideline();
        m_name = name;
        showNotes();
    }
}

void NotesForm::saveGuideline() {
    m_pause.stop();
    if (!m_typed.empty()) {
        keepOthersGuidelines();
    }
    for (const auto& [name, typed] : std::map(m_typed)) {
        if (save(name, tr("the guideline of “%1”"), &NameNotes::guideline, typed)) {
            m_typed.erase(name);
        }
    }
}

// It saves by itself, so there is no moment at which to ask.
void NotesForm::keepOthersGuidelines() {
    m_session.reloadVocabulary();
    for (auto& [name, typed] : m_typed) {
        const Schema::Entry* entry = m_session.vocabulary().schema().find(name);
        if (entry != nullptr && std::exchange(m_typedOver[name], entry->notes.guideline) != entry->notes.guideline &&
            qt(entry->notes.guideline) != typed) {
            typed += QStringLiteral("\n\n") + qt(entry->notes.guideline);
            showNotes();
            Q_EMIT m_session.failed(
                tr("Someone else has changed the guideline of “%1” meanwhile. Their version now follows yours.")
                    .arg(qt(entry->name)));
        }
    }
}

bool NotesForm::hasUnsavedWork() const {
    return std::ranges::any_of(
        m_typed, [&](const auto& typed) { return m_session.vocabulary().schema().find(typed.first) != nullptr; });
}

bool NotesForm::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        saveGuideline();
    }
    return false;
}

void NotesForm::changeEvent(QEvent* event) {
    QFrame::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        QMetaObject::invokeMethod(this, &NotesForm::showExamples, Qt::QueuedConnection); // Once the view has it too.
    }
}

void NotesForm::showNotes() {
    const Vocabulary& vocabulary = m_session.vocabulary();
    const Schema::Entry* entry = vocabulary.schema().find(m_name);
    m_form->setVisible(entry != nullptr);
    m_objection->hide();
    if (entry == nullptr) {
        m_title->setText(tr("Schema"));
        m_hint->setText(tr("Choose a domain, an intent or a slot, or add one."));
        return;
    }
    QStringList domains;
    for (const auto& [id, domain] : vocabulary.schema().domains) {
        if (m_name.kind == NameKind::slot && domain.slots.contains(m_name.id)) {
            domains << qt(domain.name);
        }
    }
    const QString slot =
        domains.isEmpty() ? tr("A slot.") : tr("A slot of %1.").arg(domains.mid(0, 12).join(QStringLiteral(", ")));
    m_title->setText(vocabulary.fullName(m_name));
    m_hint->setText(
        QStringList{tr("A domain. Its guideline appears with each of its intents."), tr("An intent."), slot}.at(
            static_cast<int>(m_name.kind)));
    m_labelParts->setVisible(m_name.kind != NameKind::domain);
    const int colour = m_colour->findData(qt(entry->notes.colour));
    m_colour->setCurrentIndex(colour >= 0 ? colour : m_colour->count() - 1);
    m_hotkey->setKeys(QKeySequence::fromString(qt(entry->notes.hotkey)));
    const QString guideline = m_typed.contains(m_name) ? m_typed.at(m_name) : qt(entry->notes.guideline);
    if (m_guideline->toPlainText() != guideline) {
        const QSignalBlocker notTyped(m_guideline);
        m_guideline->setPlainText(guideline);
    }
    showExamples();
}

void NotesForm::showExamples() {
    const Adviser* adviser = m_session.advice().adviser();
    NotesWriter notes(*m_examples, m_session.vocabulary());
    if (const auto examples = adviser != nullptr ? adviser->examplesOf(m_name, {}) : std::vector<Example>();
        !examples.empty()) {
        notes.heading(tr("Examples"));
        notes.examples(examples,
                       m_name.kind == NameKind::intent ? NotesWriter::withoutIntent : NotesWriter::withIntent);
    }
}

void NotesForm::chooseColour(int index) {
    const auto keep = [this](const QString& colour) {
        save(m_name, tr("the colour of “%1”"), &NameNotes::colour, colour);
    };
    if (index < m_colour->count() - 1) {
        keep(m_colour->itemData(index).toString());
        return;
    }
    auto* dialog = new QColorDialog(m_session.vocabulary().colourOf(m_name), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QColorDialog::colorSelected, this, [keep](const QColor& colour) { keep(colour.name()); });
    connect(dialog, &QDialog::rejected, this, &NotesForm::showNotes);
    dialog->open();
}

void NotesForm::setHotkey(const QKeySequence& keys) {
    const Vocabulary& vocabulary = m_session.vocabulary();
    QString objection = m_session.keys().objection(keys, Scope::editor);
    if (const auto holder = vocabulary.hotkeys().find(keys);
        holder != vocabulary.hotkeys().end() && holder->second != m_name) {
        objection = tr("%1 is taken by “%2”.")
                        .arg(keys.toString(QKeySequence::NativeText), vocabulary.fullName(holder->second));
    }
    if (objection.isEmpty()) {
        save(m_name, tr("the hotkey of “%1”"), &NameNotes::hotkey, keys.toString());
    } else {
        m_objection->setText(objection);
        m_objection->show();
    }
}

/// The title takes the name as %1.
bool NotesForm::save(NameId name, const QString& title, std::string NameNotes::* part, const QString& value) {
    const Schema::Entry* entry = m_session.vocabulary().schema().find(name);
    if (entry == nullptr || entry->notes.*part == value.toStdString()) {
        return true;
    }
    NameNotes notes = entry->notes;
    notes.*part = value.toStdString();
    return m_session.editNow(title.arg(qt(entry->name)), [&, seen = entry->notes](const Project& project, Progress&) {
        return setNotes(project, name, notes, seen);
    });
}

} // namespace gleaner::ui
