#include "core/store/schema_store.h"

namespace gleaner::store {
namespace {

Schema loadNames(const Database& database, const std::string& condition) {
    Schema schema;
    for (Statement row = database.query("SELECT id, name, created FROM domain" + condition); row.next();) {
        schema.domains[row.integer<DomainId>(0)] = {.name = std::string(row.text(1)), .created = row.integer(2)};
    }
    for (Statement row = database.query("SELECT id, name, domain, created FROM intent" + condition); row.next();) {
        schema.intents[row.integer<IntentId>(0)] = {
            .name = std::string(row.text(1)), .domain = row.integer<DomainId>(2), .created = row.integer(3)};
    }
    for (Statement row = database.query("SELECT id, name FROM slot" + condition); row.next();) {
        schema.slots[row.integer<SlotId>(0)] = row.text(1);
    }
    return schema;
}

} // namespace

Schema loadSchema(const Database& database) {
    Schema schema = loadNames(database, " WHERE created IS NOT NULL");
    for (Statement row = database.query("SELECT domain, slot FROM domain_slot"); row.next();) {
        schema.domains.at(row.integer<DomainId>(0)).slots.insert(row.integer<SlotId>(1));
    }
    return schema;
}

SchemaWriter::SchemaWriter(const Database& database) : m_database(database), m_names(loadNames(database, {})) {}

void SchemaWriter::catchUp() {
    m_names = SchemaNames(loadNames(m_database, {}));
}

DomainId SchemaWriter::domain(const std::string& name) {
    DomainId id = m_names.domain(name);
    if (id == noId) {
        id = static_cast<DomainId>(m_database.integer("INSERT INTO domain (name) VALUES (?) RETURNING id", name));
        m_names.addDomain(id, name);
    }
    m_domains.insert(id);
    return id;
}

IntentId SchemaWriter::intent(DomainId domain, const std::string& name) {
    IntentId id = m_names.intent(domain, name);
    if (id == noId) {
        id = static_cast<IntentId>(
            m_database.integer("INSERT INTO intent (domain, name) VALUES (?, ?) RETURNING id", domain, name));
        m_names.addIntent(id, domain, name);
    }
    m_intents.insert(id);
    return id;
}

SlotId SchemaWriter::slot(DomainId domain, const std::string& name) {
    SlotId id = m_names.slot(name);
    if (id == noId) {
        id = static_cast<SlotId>(m_database.integer("INSERT INTO slot (name) VALUES (?) RETURNING id", name));
        m_names.addSlot(id, name);
    }
    m_slots.emplace(domain, id);
    return id;
}

Label SchemaWriter::label(const Meaning& meaning) {
    Label label;
    if (!meaning.isLabelled()) {
        return label;
    }
    label.domain = domain(meaning.domain);
    if (!meaning.intent.empty()) {
        label.intent = intent(label.domain, meaning.intent);
    }
    if (meaning.slots) {
        auto& spans = label.slots.emplace();
        for (const Span& span : *meaning.slots) {
            spans.push_back({.start = span.start,
                             .end = span.end,
                             .slot = slot(label.domain, span.label),
                             .details = span.details});
        }
    }
    return label;
}

void SchemaWriter::publish(const Change& change) const {
    const auto publishName = [&](const std::string& table, std::int32_t id) {
        m_database.run("UPDATE " + table + " SET created = ? WHERE id = ? AND created IS NULL", change.revision(), id);
    };
    for (const DomainId domain : m_domains) {
        publishName("domain", domain);
    }
    for (const IntentId intent : m_intents) {
        publishName("intent", intent);
    }
    for (const auto& [domain, slot] : m_slots) {
        publishName("slot", slot);
        m_database.run("INSERT INTO domain_slot VALUES (?, ?) ON CONFLICT DO NOTHING", domain, slot);
    }
}

void dropUnpublishedNames(const Database& database) {
    for (const std::string table : {"slot", "intent", "domain"}) {
        database.run("DELETE FROM " + table +
                     " WHERE created IS NULL AND NOT EXISTS (SELECT 1 FROM import WHERE revision IS NULL)");
    }
}

} // namespace gleaner::store
