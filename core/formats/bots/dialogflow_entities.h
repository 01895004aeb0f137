#pragma once

#include "core/formats/bots/dialogflow.h"
#include "core/formats/bots/dialogflow_names.h"

#include <unordered_map>
#include <unordered_set>

namespace gleaner::dialogflow {

/// Gathers the entities to write, from entity lists and from spans.
class Entities {
public:
    Entities(Identifiers& names, Losses& losses) : m_names(names), m_losses(losses) {}

    /// Before any span. The lists must outlive this. `language` is that of those that name none.
    void addLists(std::span<const EntityList> lists, const std::string& language);
    /// It adds to a list of the entity's values only what `value`, the canonical one, says.
    void addSpan(const std::string& entity, const std::string& language, std::string_view text, std::string_view value);
    [[nodiscard]] bool has(const std::string& entity) const { return m_drafts.contains(entity); }

    /// Counts the lists that found no place.
    std::vector<Entity> finish() &&;

private:
    struct Values {
        std::vector<Entry> entries;
        std::unordered_map<std::string, std::size_t> places;
        std::unordered_set<std::string> pairs; ///< Of a value and a synonym.
        std::unordered_set<QString> wordings;  ///< Folded.
        std::set<const EntityList*> adopted;
        bool isListed = false;

        void add(std::string_view value, std::string_view synonym);
        void add(const EntityList& synonyms);
    };

    struct Draft {
        Entity entity;
        std::map<std::string, Values> languages;
    };

    void addLookup(const EntityList& list, Values& values);
    void addPatterns(const EntityList& list, const std::string& language);
    void adoptSynonymsOf(const QString& wording, Values& values);

    Identifiers& m_names;
    Losses& m_losses;
    std::map<std::string, Draft> m_drafts;
    std::map<QString, const EntityList*> m_looseSynonyms; ///< Those that name no entity, by each of their wordings.
    std::set<const EntityList*> m_unplaced;
};

/// Such a value is put together from other entities, as in "@sys.number:amount @unit:unit".
bool refersToEntity(std::string_view value);

/// A language's entries, each as JSON.
std::vector<std::string> entriesOf(const Edition& edition, std::span<const Entry> entries, std::string_view language);

} // namespace gleaner::dialogflow
