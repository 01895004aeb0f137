#pragma once

#include "core/formats/outgoing.h"
#include "core/formats/row_sink.h"
#include "core/formats/tree.h"

#include <map>
#include <unordered_map>

/// LUIS, CLU, Alexa and Snips all list an entity's values, each with its synonyms.
namespace gleaner {

/// Of one entity in one language.
class EntityValues {
public:
    struct Value {
        std::string name;
        std::vector<std::string> synonyms{};
    };

    /// Each is held once, whatever its letter case. A blank one is passed over.
    void add(std::string_view name, std::span<const std::string> synonyms = {});
    [[nodiscard]] const std::vector<Value>& all() const { return m_values; }
    /// Whether a value or a synonym is spelt so.
    [[nodiscard]] bool knows(std::string_view words) const;

    /// As a lookup of the values, and a list for each value that has synonyms.
    void keepIn(RowSink& sink, const std::string& entity, const std::string& language = {}) const;
    /// The values in turn, as the words of placeholders.
    std::string_view nextOr(std::string_view standIn);

private:
    std::vector<Value> m_values;
    std::unordered_map<std::uint64_t, std::size_t> m_places;
    std::set<std::pair<std::uint64_t, std::size_t>> m_synonyms; ///< Each with the place of its value.
    std::size_t m_uses = 0;
};

/// By entity, and then by language, which may be empty.
using ValuesByEntity = std::map<std::string, std::map<std::string, EntityValues>>;

/// The lookups and synonyms of an export. Synonyms that name no entity go to the first that has their value in a lookup
/// or a span, and are counted as lost if none has.
ValuesByEntity valuesByEntity(std::span<const EntityList> lists, std::span<const IntentRows> intents, Losses& losses);

/// A text in a row's metadata or a span's details. It is empty if there is none.
std::string textUnder(std::string_view key, std::string_view object);

} // namespace gleaner
