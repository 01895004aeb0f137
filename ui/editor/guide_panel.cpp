#include "ui/editor/guide_panel.h"

#include "core/formats/json_reader.h"
#include "core/task/tr.h"
#include "ui/editor/notes_writer.h"
#include "ui/widgets/parts.h"

#include <QEvent>

namespace gleaner::ui {

GuidePanel::GuidePanel(Session& session) : m_session(session) {
    makeFlat(this, "guide", tr("Guideline, examples and context"));
    setPlaceholderText(tr("A label's guideline and examples appear here once you choose or highlight it."));
    connect(&session, &Session::vocabularyChanged, this, &GuidePanel::write);
    connect(&session, &Session::purged, this, [this] {
        m_turns.clear();
        m_similar.reset();
        write();
    });
    connect(&session.advice(), &AdviserKeeper::improved, this, [this] {
        if (!m_similar) {
            findSimilar();
            write();
        }
    });
}

void GuidePanel::prepareFor(std::span<const BatchItem> items, bool areOthersAnswering) {
    std::map<UtteranceId, std::string> utterances;
    m_hidden.clear();
    for (const BatchItem& item : items) {
        utterances[item.utterance] = item.metadata;
        if (item.accepted.isLabelled() || areOthersAnswering) {
            m_hidden.insert(item.twin);
        }
    }
    m_session.run(
        m_turnsJob,
        [utterances = std::move(utterances)](const Project& project, Progress& progress) {
            return turnsBefore(project, utterances, progress);
        },
        [this](Result<std::map<UtteranceId, std::vector<EarlierTurn>>> turns) {
            m_turns = std::move(turns).value_or(decltype(m_turns)());
            if (m_turns.contains(m_subject.utterance)) {
                write();
            }
        });
}

void GuidePanel::showSubject(Subject subject, NameId label) {
    m_subject = std::move(subject);
    m_label = label;

    findSimilar();
    write();
}

void GuidePanel::showLabel(NameId label) {
    if (std::exchange(m_label, label) != label) {
        write();
    }
}

void GuidePanel::changeEvent(QEvent* event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        write();
    }
}

void GuidePanel::findSimilar() {
    const Adviser* adviser = m_session.advice().adviser();
    m_similar.reset();
    if (adviser != nullptr) {
        m_similar = adviser->similarTo(m_subject.text, m_subject.isBlind ? 0 : 3, m_hidden);
    }
}

void GuidePanel::write() {
    constexpr std::size_t mostFields = 30;
    const Vocabulary& vocabulary = m_session.vocabulary();
    NotesWriter notes(*this, vocabulary);
    if (const auto turns = m_turns.find(m_subject.utterance); turns != m_turns.end()) {
        notes.heading(tr("Before it"));
        for (const EarlierTurn& turn : turns->second) {
            notes.field(turn.speaker, turn.text);
        }
    }
    if (const Schema::Entry* label = vocabulary.schema().find(m_label)) {
        notes.heading(vocabulary.fullName(m_label));
        const Schema::Entry* domain = vocabulary.schema().find({NameKind::domain, label->domain});
        notes.paragraph(label->notes.guideline);
        notes.paragraph(domain != nullptr ? domain->notes.guideline : std::string());
        if (const Adviser* adviser = m_session.advice().adviser()) {
            notes.examples(adviser->examplesOf(m_label, m_hidden), NotesWriter::withoutIntent);
        }
    }
    if (m_similar && !m_similar->empty()) {
        notes.heading(tr("Similar accepted utterances"));
        notes.examples(*m_similar, NotesWriter::withIntent);
    }
    const std::vector<JsonField> fields = fieldsOf(m_subject.metadata);
    if (!fields.empty()) {
        notes.heading(tr("Metadata"));
    }
    for (const JsonField& field : std::span(fields).first(std::min(fields.size(), mostFields))) {
        notes.field(field.name, field.display());
    }
}

} // namespace gleaner::ui
