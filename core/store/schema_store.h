#pragma once

#include "core/model/schema.h"
#include "core/store/change.h"
#include "core/text/schema_names.h"

namespace gleaner::store {

Schema loadSchema(const Database& database);

/// Notes that the domain uses the slot.
void linkSlot(const Database& database, DomainId domain, SlotId slot);

/// Turns names into ids inside writing transactions, and adds those that the schema lacks. Nobody else sees the new
/// ones until they are published, so a long import can use their ids before it is sure to finish.
class SchemaWriter {
public:
    explicit SchemaWriter(const Database& database);

    /// Call it at the start of each transaction after the first.
    void catchUp();

    DomainId domain(const std::string& name);
    IntentId intent(DomainId domain, const std::string& name);
    /// The domain may be `noId`.
    SlotId slot(DomainId domain, const std::string& name);
    /// A meaning with an intent or a span must have its domain.
    Label label(const Meaning& meaning);

    /// Makes all that was used so far part of the schema.
    void publish(const Change& change) const;

private:
    const Database& m_database;
    SchemaNames m_names;
    std::set<DomainId> m_domains;
    std::set<IntentId> m_intents;
    std::set<std::pair<DomainId, SlotId>> m_slots;
};

/// Removes the names that were never published, unless an import may still need them.
void dropUnpublishedNames(const Database& database);

} // namespace gleaner::store
