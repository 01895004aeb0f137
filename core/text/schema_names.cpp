#include "core/text/schema_names.h"

#include "core/text/tokenizer.h"

namespace gleaner {
namespace {

template <class Map>
std::int32_t idIn(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? noId : found->second;
}

} // namespace

SchemaNames::SchemaNames(const Schema& schema) {
    for (const auto& [id, domain] : schema.domains) {
        addDomain(id, domain.name);
    }
    for (const auto& [id, intent] : schema.intents) {
        addIntent(id, intent.domain, intent.name);
    }
    for (const auto& [id, slot] : schema.slots) {
        addSlot(id, slot.name);
    }
}

DomainId SchemaNames::domain(const std::string& name) const {
    return idIn(m_domains, twinKeyOf(name));
}

IntentId SchemaNames::intent(DomainId domain, const std::string& name) const {
    return idIn(m_intents, {domain, twinKeyOf(name)});
}

SlotId SchemaNames::slot(const std::string& name) const {
    return idIn(m_slots, twinKeyOf(name));
}

void SchemaNames::addDomain(DomainId id, const std::string& name) {
    m_domains.emplace(twinKeyOf(name), id);
}

void SchemaNames::addIntent(IntentId id, DomainId domain, const std::string& name) {
    m_intents.emplace(std::pair(domain, twinKeyOf(name)), id);
}

void SchemaNames::addSlot(SlotId id, const std::string& name) {
    m_slots.emplace(twinKeyOf(name), id);
}

} // namespace gleaner
