#pragma once

#include "core/model/schema.h"

#include <map>
#include <string>
#include <unordered_map>

namespace gleaner {

/// Finds a schema's ids by name. Names that are twins, such as "Greet" and "greet", are one name.
class SchemaNames {
public:
    explicit SchemaNames(const Schema& schema);

    // Each gives `noId` for an unknown name.
    [[nodiscard]] DomainId domain(const std::string& name) const;
    [[nodiscard]] IntentId intent(DomainId domain, const std::string& name) const;
    [[nodiscard]] SlotId slot(const std::string& name) const;

    void addDomain(DomainId id, const std::string& name);
    void addIntent(IntentId id, DomainId domain, const std::string& name);
    void addSlot(SlotId id, const std::string& name);

private:
    std::unordered_map<TwinKey, DomainId> m_domains;
    std::map<std::pair<DomainId, TwinKey>, IntentId> m_intents;
    std::unordered_map<TwinKey, SlotId> m_slots;
};

} // namespace gleaner
