#include "core/formats/bots/dialogflow_entities.h"

#include "core/text/utf8.h"

#include <re2/re2.h>

#include <algorithm>

namespace gleaner::dialogflow {
namespace {

constexpr Loss foreignPattern{
    "foreign_patterns",
    QT_TRANSLATE_N_NOOP("Tr", "%Ln regular expression(s) are not valid in Dialogflow, and were left out.")};

bool isComposite(const Entity& entity) {
    bool refers = false;
    for (const auto& [language, entries] : entity.entries) {
        if (std::ranges::any_of(entries, [](const Entry& entry) { return entry.synonyms.size() > 1; })) {
            return false;
        }
        refers = refers || std::ranges::any_of(entries, refersToEntity, &Entry::value);
    }
    return refers && !entity.isOpen;
}

} // namespace

bool refersToEntity(std::string_view value) {
    return value.starts_with('@') || value.find(" @") != std::string_view::npos;
}

void Entities::Values::add(std::string_view value, std::string_view synonym) {
    const auto [place, isNew] = places.try_emplace(std::string(value), entries.size());
    if (isNew) {
        entries.push_back({.value = place->first, .synonyms = {place->first}});
        wordings.insert(folded(value));
    }
    if (synonym != value && pairs.insert(std::string(value).append(1, '\0').append(synonym)).second) {
        entries[place->second].synonyms.emplace_back(synonym);
        wordings.insert(folded(synonym));
    }
}

void Entities::Values::add(const EntityList& synonyms) {
    for (const std::string& synonym : synonyms.entries) {
        add(synonyms.name, synonym);
    }
}

void Entities::addLists(std::span<const EntityList> lists, const std::string& language) {
    using Kind = EntityList::Kind;
    const auto languageOf = [&](const EntityList& list) {
        const std::string code = languageCode(list.language);
        return code.empty() ? language : code;
    };
    const auto valuesOf = [&](const std::string& entity, const EntityList& list) -> Values& {
        return m_drafts[m_names.of(entity)].languages[languageOf(list)];
    };
    for (const EntityList& list : lists) {
        if (list.kind == Kind::synonym && list.entity.empty()) {
            m_unplaced.insert(&list);
            m_looseSynonyms.try_emplace(folded(list.name), &list);
            for (const std::string& synonym : list.entries) {
                m_looseSynonyms.try_emplace(folded(synonym), &list);
            }
        }
    }
    for (const EntityList& list : lists) {
        if (list.kind == Kind::lookup && !list.entries.empty()) {
            addLookup(list, valuesOf(list.name, list));
        }
    }
    for (const EntityList& list : lists) {
        if (list.kind == Kind::synonym && !list.entity.empty()) {
            valuesOf(list.entity, list).add(list);
        }
    }
    for (const EntityList& list : lists) {
        if (list.kind == Kind::regex) {
            addPatterns(list, languageOf(list));
        }
    }
}

void Entities::addLookup(const EntityList& list, Values& values) {
    values.isListed = true;
    for (const std::string& value : list.entries) {
        const QString wording = folded(value);
        adoptSynonymsOf(wording, values);
        if (!m_looseSynonyms.contains(wording)) {
            values.add(value, value);
        }
    }
}

/// An entity has either values or patterns.
void Entities::addPatterns(const EntityList& list, const std::string& language) {
    const std::string& name = m_names.of(list.name);
    if (has(name) && m_drafts[name].entity.kind != Entity::Kind::regexp) {
        m_unplaced.insert(&list);
        return;
    }
    for (const std::string& pattern : list.entries) {
        if (RE2(pattern, RE2::Quiet).ok()) {
            m_drafts[name].entity.kind = Entity::Kind::regexp;
            m_drafts[name].languages[language].add(pattern, pattern);
        } else {
            m_losses.note(foreignPattern);
        }
    }
}

void Entities::adoptSynonymsOf(const QString& wording, Values& values) {
    if (const auto found = m_looseSynonyms.find(wording);
        found != m_looseSynonyms.end() && values.adopted.insert(found->second).second) {
        values.add(*found->second);
        m_unplaced.erase(found->second);
    }
}

void Entities::addSpan(const std::string& entity, const std::string& language, std::string_view text,
                       std::string_view value) {
    Draft& draft = m_drafts[entity];
    text = trimmed(text);
    if (draft.entity.kind == Entity::Kind::regexp || text.empty()) {
        return;
    }
    Values& values = draft.languages[language];
    draft.entity.isOpen = draft.entity.isOpen || !values.isListed;
    const QString wording = folded(value.empty() ? text : value);
    adoptSynonymsOf(wording, values);
    if (!value.empty()) {
        values.add(value, text);
    } else if (!values.isListed && !values.wordings.contains(wording)) {
        values.add(text, text);
    }
}

std::vector<Entity> Entities::finish() && {
    m_losses.note(loss::entityList, std::ssize(m_unplaced));
    std::vector<Entity> entities;
    entities.reserve(m_drafts.size());
    for (auto& [name, draft] : m_drafts) {
        Entity& entity = entities.emplace_back(std::move(draft.entity));
        entity.name = name;
        for (auto& [language, values] : draft.languages) {
            entity.entries[language] = std::move(values.entries);
        }
        if (entity.kind == Entity::Kind::map && isComposite(entity)) {
            entity.kind = Entity::Kind::composite;
        }
    }
    return entities;
}

std::vector<std::string> entriesOf(const Edition& edition, std::span<const Entry> entries, std::string_view language) {
    std::vector<std::string> items(entries.size());
    std::ranges::transform(entries, items.begin(), [&](const Entry& entry) { return edition.entry(entry, language); });
    return items;
}

} // namespace gleaner::dialogflow
