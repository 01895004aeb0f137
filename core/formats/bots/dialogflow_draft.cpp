#include "core/formats/bots/dialogflow_draft.h"

#include "core/formats/bots/dialogflow_entities.h"
#include "core/formats/json_writer.h"
#include "core/task/tr.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner::dialogflow {
namespace {

Agent wholeAgentIn(const Edition& edition, Input& input) {
    std::vector<Agent> agents = requiredAgentsIn(edition, input);
    if (agents.size() > 1) {
        fail(Tr::tr("%1 holds several agents. To write back, import each from its own folder.").arg(input.name()));
    }
    if (agents.front().settings.isEmpty()) {
        fail(Tr::tr("%1 has no agent.json. Only a whole agent can be written back.").arg(input.name()));
    }
    return std::move(agents.front());
}

void extend(Document& document, const Shelf& shelf, std::span<const std::string> items) {
    const TreeValue root = document.tree.root();
    root.isList() ? document.edit.extend(root, items) : document.edit.extend(root, shelf.listKey, items);
}

void addParameters(Document& definition, std::span<const std::string> parameters, bool isInResponse) {
    const TreeValue root = definition.tree.root();
    const TreeValue holder = isInResponse ? root["responses"].at(0) : root;
    if (holder.isObject()) {
        definition.edit.extend(holder, "parameters", parameters);
    } else if (!parameters.empty()) {
        const std::string response = JsonObject().raw("parameters", jsonArray(parameters)).json();
        definition.edit.set(root, "responses", jsonArray({&response, 1}));
    }
}

} // namespace

AgentDraft::AgentDraft(const Edition& edition, Input& input)
    : m_edition(edition), m_input(input), m_agent(wholeAgentIn(edition, input)),
      m_style{.hugsLists = edition.hugsLists} {
    const Tree& settings = definitionIn(m_agent.settings).tree;
    m_style = JsonStyle::of(settings, m_style);
    m_defaultLanguage = settings.root()[edition.languageKey].string();
    m_defaultLanguage = languageCode(m_defaultLanguage).empty() ? "en" : languageCode(m_defaultLanguage);
    m_languages[m_defaultLanguage] = m_defaultLanguage;
    for (const TreeValue language : settings.root()[edition.otherLanguagesKey]) {
        m_languages[languageCode(language.text())] = languageCode(language.text());
    }
    for (const Item& item : m_agent.intents) {
        load(item);
    }
    m_defaultLanguage = m_languages[m_defaultLanguage];
    m_isInline =
        m_isInline && std::ranges::all_of(m_agent.intents, [](const Item& item) { return item.languages.empty(); });
    for (const Item& item : m_agent.entities) {
        const std::string name = nameIn(readDefinition(input, item.definition).root(), item);
        m_entities.try_emplace(folded(name), name, &item);
        m_entityStems.reserve(item.stem);
    }
}

void AgentDraft::load(const Item& item) {
    const TreeValue root = item.definition.isEmpty() ? TreeValue() : definitionIn(item.definition).tree.root();
    IntentDraft& draft = m_intents.emplace_back(IntentDraft{.item = item, .intent = intentIn(root, item)});
    draft.types = typesOf(draft.intent);
    for (const Parameter& parameter : std::exchange(draft.intent.parameters, {})) {
        draft.spellings.try_emplace(folded(parameter.name), parameter.name);
    }
    m_intentsByName.try_emplace(folded(draft.intent.name), &draft);
    m_intentStems.reserve(item.stem);
    if (m_fallback == nullptr && draft.intent.isFallback && root["contexts"].size() == 0) {
        m_fallback = &draft;
    }
    if (listIn(root, m_edition.intents).isList()) {
        m_isInline = true;
        m_owners[item.definition] = {&draft, std::string()};
    }
    for (const auto& [language, file] : item.languages) {
        m_owners[file] = {&draft, language};
        m_languages[languageCode(language)] = language;
    }
}

IntentDraft* AgentDraft::intentNamed(std::string_view name) {
    const auto found = m_intentsByName.find(folded(name));
    return found != m_intentsByName.end() ? found->second : nullptr;
}

IntentDraft& AgentDraft::addIntent(Intent intent) {
    Item item{.stem = m_intentStems.take(intent.name)};
    IntentDraft& draft = m_intents.emplace_back(IntentDraft{.item = std::move(item), .intent = std::move(intent)});
    m_intentsByName.try_emplace(folded(draft.intent.name), &draft);
    m_fallback = m_fallback == nullptr && draft.intent.isFallback ? &draft : m_fallback;
    return draft;
}

std::string AgentDraft::entityNamed(std::string_view name) const {
    const auto found = m_entities.find(folded(name));
    return found != m_entities.end() ? found->second.first : std::string();
}

void AgentDraft::addEntity(const Entity& entity) {
    const Shelf& shelf = m_edition.entities;
    const QString stem = m_entityStems.take(entity.name);
    Document& definition = create(definitionFile(shelf, stem), m_edition.entity(entity));
    for (const auto& [language, entries] : entity.entries) {
        extend(m_isInline && language == m_defaultLanguage ? definition : createList(shelf, stem, language), shelf,
               entriesOf(m_edition, entries, language));
    }
}

void AgentDraft::addWording(std::string_view entity, const std::string& language, Wording wording) {
    wording.text = std::string(trimmed(wording.text));
    if (const auto found = m_entities.find(folded(entity)); found != m_entities.end() && !wording.text.empty()) {
        m_wordings[{found->second.second, language}].push_back(std::move(wording));
    }
}

std::string AgentDraft::languageFor(const std::string& code) {
    const std::string root = code.substr(0, code.find('-'));
    if (m_languages.contains(code) && !code.empty()) {
        return m_languages[code];
    }
    if (code.empty() || (code == root && languageCode(m_defaultLanguage).starts_with(root + '-'))) {
        return m_defaultLanguage;
    }
    if (m_languages.contains(root)) {
        return m_languages[root];
    }
    m_newLanguages.push_back(jsonString(code));
    return m_languages[code] = code;
}

AgentDraft::Found AgentDraft::take(const std::string& place) {
    const QString whole = qt(place);
    const QString file = whole.section(u'#', 0, -2);
    const std::size_t index = whole.section(u'#', -1).toULongLong();
    if (const auto owner = m_owners.find(file); owner != m_owners.end() && place == placeOf(file, index)) {
        const auto& [intent, language] = owner->second;
        Document& document = listFile(file, m_edition.intents);
        if (document.phrases.empty()) {
            const TreeValue list = listIn(document.tree.root(), m_edition.intents);
            std::ranges::copy(list, std::back_inserter(document.phrases));
        }
        if (index < document.phrases.size() && document.phrases[index][m_edition.partsKey].isList()) {
            return {.intent = intent,
                    .document = &document,
                    .phrase = std::exchange(document.phrases[index], {}),
                    .language = language.empty() ? m_defaultLanguage : language};
        }
    }
    fail(Tr::tr("%1 has no training phrase at “%2” any more. Import it again.").arg(m_input.name(), whole));
}

Document& AgentDraft::definitionIn(const QString& file) {
    return m_documents.contains(file)
               ? m_documents.at(file)
               : m_documents.try_emplace(file, readDefinition(m_input, file), m_style).first->second;
}

Document& AgentDraft::listFile(const QString& file, const Shelf& shelf) {
    return m_documents.contains(file)
               ? m_documents.at(file)
               : m_documents.try_emplace(file, readLanguageFile(m_input, file, shelf), m_style).first->second;
}

Document& AgentDraft::create(const QString& name, std::string_view json) {
    Document& document =
        m_documents.try_emplace(m_agent.top + name, treeOf(m_style.document(json)), m_style).first->second;
    document.isNew = true;
    return document;
}

Document& AgentDraft::createList(const Shelf& shelf, const QString& stem, std::string_view language) {
    return create(languageFile(shelf, stem, language),
                  m_edition.wrapsLists ? JsonObject().raw(shelf.listKey, "[]").json() : "[]");
}

void AgentDraft::apply(const IntentDraft& draft) {
    const Item& item = draft.item;
    const Shelf& shelf = m_edition.intents;
    Document* definition = item.definition.isEmpty() ? nullptr : &definitionIn(item.definition);
    if (definition != nullptr) {
        addParameters(*definition, parametersOf(m_edition, draft.intent), m_edition.hasParametersInResponse);
        recount(draft, *definition);
    } else if (item.languages.empty() || !draft.intent.parameters.empty()) {
        definition = &create(definitionFile(shelf, item.stem),
                             m_edition.intent(draft.intent, parametersOf(m_edition, draft.intent)));
    }
    for (const auto& [language, phrases] : draft.added) {
        if (item.languages.contains(language)) {
            extend(listFile(item.languages.at(language), shelf), shelf, phrases);
        } else if (definition != nullptr && language == m_defaultLanguage &&
                   (m_isInline || listIn(definition->tree.root(), shelf).size() > 0)) {
            extend(*definition, shelf, phrases);
        } else {
            extend(createList(shelf, item.stem, language), shelf, phrases);
        }
    }
}

void AgentDraft::apply(const Item& entity, const std::string& language, std::span<const Wording> wordings) {
    const Shelf& shelf = m_edition.entities;
    const TreeValue root = entity.definition.isEmpty() ? TreeValue() : definitionIn(entity.definition).tree.root();
    const auto file = std::ranges::find(entity.languages, languageCode(language),
                                        [](const auto& one) { return languageCode(one.first); });
    Document* document = nullptr;
    if (file != entity.languages.end()) {
        document = &listFile(file->second, shelf);
    } else if (root && language == m_defaultLanguage && (m_isInline || listIn(root, shelf).size() > 0)) {
        document = &definitionIn(entity.definition);
    }
    const TreeValue entries = document != nullptr ? listIn(document->tree.root(), shelf) : TreeValue();
    if (!matchesOnlyWhatItLists(root, entries)) {
        return;
    }
    const Lacking lacking = lackingIn(entries, wordings);
    if (document == nullptr) {
        document = &createList(shelf, entity.stem, language);
    }
    for (const auto& [entry, synonyms] : lacking.synonyms) {
        document->edit.extend(entries.at(entry), "synonyms", synonyms);
    }
    extend(*document, shelf, entriesOf(m_edition, lacking.entries, language));
}

/// CX notes in an intent how many phrases it has in the default language.
void AgentDraft::recount(const IntentDraft& draft, Document& definition) {
    const std::string& language = m_defaultLanguage;
    const std::int64_t gain = (draft.added.contains(language) ? std::ssize(draft.added.at(language)) : 0) -
                              (draft.removed.contains(language) ? draft.removed.at(language) : 0);
    if (const TreeValue count = definition.tree.root()["numTrainingPhrases"]; count && gain != 0) {
        definition.edit.replace(count, std::to_string(std::max<std::int64_t>(0, count.integer().value_or(0) + gain)));
    }
}

std::vector<FileChange> AgentDraft::finish() && {
    for (const IntentDraft& draft : m_intents) {
        apply(draft);
    }
    for (const auto& [place, wordings] : m_wordings) {
        apply(*place.first, place.second, wordings);
    }
    Document& settings = definitionIn(m_agent.settings);
    settings.edit.extend(settings.tree.root(), m_edition.otherLanguagesKey, m_newLanguages);
    std::vector<FileChange> changes;
    for (const auto& [name, document] : m_documents) {
        if (std::string after = document.edit.result(); document.isNew || after != document.tree.source()) {
            changes.push_back({.name = name,
                               .before = document.isNew ? std::string() : document.tree.source(),
                               .after = std::move(after)});
        }
    }
    return changes;
}

} // namespace gleaner::dialogflow
