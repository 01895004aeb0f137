#pragma once

#include "core/model/schema.h"

#include <unordered_map>

namespace gleaner {

/// Reads another model's names as a schema's. Most models know no domains, so an intent may be named alone, or as
/// "domain/intent" or "domain.intent". A name that the schema lacks is added under a negative id.
class ForeignNames {
public:
    explicit ForeignNames(Schema schema);

    /// Where several domains have an intent of that name, `likely` decides.
    Label label(const Meaning& meaning, DomainId likely = noId);

    /// Those that the schema has under that name.
    std::vector<IntentId> intentsNamed(const std::string& name);

    [[nodiscard]] const Schema& schema() const { return m_schema; }

private:
    DomainId domain(const std::string& name);
    IntentId intent(DomainId domain, const std::string& name);
    IntentId intentAlone(const std::string& name, DomainId likely);
    SlotId slot(const std::string& name);
    std::int32_t add(NameKind kind, Schema::Entry entry);
    void index(IntentId id);
    TwinKey keyOf(const std::string& name);

    Schema m_schema;
    std::unordered_map<std::string, TwinKey> m_keys; ///< Of each spelling so far, since folding one is slow.
    std::unordered_map<TwinKey, DomainId> m_domains;
    std::unordered_map<TwinKey, std::vector<std::pair<DomainId, IntentId>>> m_intents;
    std::unordered_map<TwinKey, SlotId> m_slots;
    std::int32_t m_added = 0;
    bool m_isStrict = false; ///< The schema tells names apart by the gaps between their words.
};

} // namespace gleaner
