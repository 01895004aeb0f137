#include "core/formats/bots/entity_values.h"

#include "core/formats/span_text.h"
#include "core/text/tokenizer.h"
#include "core/text/utf8.h"

#include <algorithm>

namespace gleaner {
namespace {

using Kind = EntityList::Kind;

std::span<const std::string> lookedUp(const EntityList& list) {
    return std::span(list.entries).first(list.kind == Kind::lookup ? list.entries.size() : 0);
}

/// An entity that has each value.
std::unordered_map<TwinKey, std::string> ownersOfValues(std::span<const EntityList> lists,
                                                        std::span<const IntentRows> intents) {
    std::unordered_map<TwinKey, std::string> owners;
    const auto addSpans = [&](const Row& row) {
        for (const TextPiece& piece : piecesOf(row)) {
            if (piece.span != nullptr) {
                const std::string value = textUnder(spanKey::value, piece.span->details);
                owners.try_emplace(twinKeyOf(value.empty() ? piece.text : value), piece.span->label);
            }
        }
    };
    for (const EntityList& list : lists) {
        for (const std::string& entry : lookedUp(list)) {
            owners.try_emplace(twinKeyOf(entry), list.name);
        }
    }
    for (const IntentRows& intent : intents) {
        std::ranges::for_each(intent.rows, addSpans);
    }
    return owners;
}

} // namespace

void EntityValues::add(std::string_view name, std::span<const std::string> synonyms) {
    if (isBlank(name)) {
        return;
    }
    const auto [known, isNew] = m_places.try_emplace(twinKeyOf(name), m_values.size());
    if (isNew) {
        m_values.push_back({.name = std::string(name)});
    }
    for (const std::string& synonym : synonyms) {
        if (!isBlank(synonym) && m_synonyms.emplace(twinKeyOf(synonym), known->second).second) {
            m_values[known->second].synonyms.push_back(synonym);
        }
    }
}

bool EntityValues::knows(std::string_view words) const {
    const TwinKey key = twinKeyOf(words);
    const auto synonym = m_synonyms.lower_bound({key, 0});
    return m_places.contains(key) || (synonym != m_synonyms.end() && synonym->first == key);
}

std::string_view EntityValues::nextOr(std::string_view standIn) {
    return m_values.empty() ? standIn : m_values[m_uses++ % m_values.size()].name;
}

void EntityValues::keepIn(RowSink& sink, const std::string& entity, const std::string& language) const {
    if (m_values.empty()) {
        return;
    }
    std::vector<std::string> names(m_values.size());
    std::ranges::transform(m_values, names.begin(), &Value::name);
    sink.keep({.kind = Kind::lookup, .name = entity, .entries = std::move(names), .language = language});
    for (const auto& [name, synonyms] : m_values) {
        if (!synonyms.empty() && synonyms != std::vector{name}) {
            sink.keep(
                {.kind = Kind::synonym, .name = name, .entries = synonyms, .entity = entity, .language = language});
        }
    }
}

ValuesByEntity valuesByEntity(std::span<const EntityList> lists, std::span<const IntentRows> intents, Losses& losses) {
    ValuesByEntity values;
    for (const EntityList& list : lists) {
        for (const std::string& entry : lookedUp(list)) {
            values[list.name][list.language].add(entry);
        }
    }
    std::optional<std::unordered_map<TwinKey, std::string>> owners;
    for (const EntityList& list : lists) {
        if (list.kind != Kind::synonym) {
            continue;
        }
        std::string entity = list.entity;
        if (entity.empty()) {
            entity = (owners ? *owners : owners.emplace(ownersOfValues(lists, intents)))[twinKeyOf(list.name)];
        }
        entity.empty() ? losses.note(loss::entityList) : values[entity][list.language].add(list.name, list.entries);
    }
    return values;
}

std::string textUnder(std::string_view key, std::string_view object) {
    const std::vector<JsonField> fields = fieldsOf(object);
    const auto found = std::ranges::find(fields, key, &JsonField::name);
    return found != fields.end() ? found->text : std::string();
}

} // namespace gleaner
