#include "ui/editor/label_picker.h"

#include <QLineEdit>
#include <QShortcut>

namespace gleaner::ui {

LabelPicker::LabelPicker(Session& session) : Picker("picker", "choices", tr("Labels")), m_session(session) {
    makeHotkeys();
    connect(this, &Picker::queryChanged, this, &LabelPicker::showChoices);
    connect(this, &Picker::chosen, this, [this](int line) { Q_EMIT labelChosen(LabelChoice(m_choices.at(line))); });
    connect(&session.keys(), &KeyMap::changed, this, &LabelPicker::makeHotkeys);
    connect(&session, &Session::vocabularyChanged, this, [this] {
        const std::optional<LabelChoice> before = highlightedChoice();
        makeHotkeys();
        showChoices();
        const auto isSame = [&](const LabelChoice& choice) {
            return before && choice.domain == before->domain && choice.name == before->name;
        };
        if (const auto same = std::ranges::find_if(m_choices, isSame); same != m_choices.end()) {
            setHighlight(static_cast<int>(same - m_choices.begin()));
        }
    });
}

void LabelPicker::offerIntents(const std::string& domain) {
    field()->clear();
    if (m_listsAllIntents && domain == m_meaning.domain) {
        setHighlight(-1); // Hundreds of intents take a millisecond to rank again.
        return;
    }
    m_kind = NameKind::intent;
    m_meaning = {.domain = domain};
    m_likely.clear();
    setPlaceholder(tr("Type to find or make an intent"));
    showChoices();
}

void LabelPicker::offerSlots(Meaning meaning, std::string likely) {
    field()->clear();
    m_kind = NameKind::slot;
    m_meaning = std::move(meaning);
    m_likely = std::move(likely);
    setPlaceholder(tr("Type to find or make a slot"));
    showChoices();
}

std::optional<LabelChoice> LabelPicker::highlightedChoice() const {
    return highlighted() >= 0 ? std::optional(m_choices.at(highlighted())) : std::nullopt;
}

// The project has the hotkeys and the user has the commands' keys, so they can come to meet. Then the command wins.
void LabelPicker::makeHotkeys() {
    qDeleteAll(std::exchange(m_hotkeys, {}));
    const Schema& schema = m_session.vocabulary().schema();
    for (const auto& [keys, name] : m_session.vocabulary().hotkeys()) {
        if (m_session.keys().objection(keys, Scope::editor).isEmpty()) {
            const Schema::Entry& entry = schema.entries(name.kind).at(name.id);
            const LabelChoice choice{.id = name,
                                     .domain = name.kind == NameKind::intent ? schema.domains.at(entry.domain).name
                                                                             : std::string(),
                                     .name = entry.name};
            m_hotkeys << new QShortcut(keys, this, [this, choice] { Q_EMIT labelChosen(choice); });
        }
    }
}

void LabelPicker::showChoices() {
    const Vocabulary& vocabulary = m_session.vocabulary();
    const PickerQuery typed = query();
    if (m_kind == NameKind::slot) {
        const Adviser* adviser = m_session.advice().adviser();
        const auto rows =
            adviser != nullptr ? adviser->slotsOf(vocabulary.intentOf(m_meaning).id) : std::map<SlotId, std::int64_t>();
        m_choices = slotChoices(vocabulary, m_meaning, rows, typed);
    } else {
        m_choices = intentChoices(vocabulary, m_meaning.domain, typed);
    }
    m_listsAllIntents = m_kind == NameKind::intent && typed.text.isEmpty();
    const auto highlight =
        typed.text.isEmpty() ? std::ranges::find(m_choices, m_likely, &LabelChoice::name) : m_choices.begin();
    setLines(linesOf(m_choices, vocabulary),
             highlight == m_choices.end() ? -1 : static_cast<int>(highlight - m_choices.begin()));
}

} // namespace gleaner::ui
