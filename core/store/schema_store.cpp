#include "core/store/schema_store.h"

namespace gleaner::store {

Schema loadSchema(const Database& database) {
    Schema schema;
    for (Statement row = database.query("SELECT id, name FROM domain"); row.next();) {
        schema.domains[row.integer<DomainId>(0)].name = row.text(1);
    }
    for (Statement row = database.query("SELECT id, name, domain FROM intent"); row.next();) {
        schema.intents[row.integer<IntentId>(0)] = {.name = std::string(row.text(1)),
                                                    .domain = row.integer<DomainId>(2)};
    }
    for (Statement row = database.query("SELECT id, name FROM slot"); row.next();) {
        schema.slots[row.integer<SlotId>(0)] = row.text(1);
    }
    for (Statement row = database.query("SELECT domain, slot FROM domain_slot"); row.next();) {
        schema.domains.at(row.integer<DomainId>(0)).slots.insert(row.integer<SlotId>(1));
    }
    return schema;
}

SchemaWriter::SchemaWriter(const Change& change)
    : m_change(change), m_schema(loadSchema(change.database())), m_names(m_schema) {}

DomainId SchemaWriter::domain(const std::string& name) {
    DomainId id = m_names.domain(name);
    if (id == noId) {
        id = static_cast<DomainId>(m_change.database().integer(
            "INSERT INTO domain (name, created) VALUES (?, ?) RETURNING id", name, m_change.revision()));
        m_schema.domains[id].name = name;
        m_names.addDomain(id, name);
    }
    return id;
}

IntentId SchemaWriter::intent(DomainId domain, const std::string& name) {
    IntentId id = m_names.intent(domain, name);
    if (id == noId) {
        id = static_cast<IntentId>(
            m_change.database().integer("INSERT INTO intent (domain, name, created) VALUES (?, ?, ?) RETURNING id",
                                        domain, name, m_change.revision()));
        m_schema.intents[id] = {.name = name, .domain = domain};
        m_names.addIntent(id, domain, name);
    }
    return id;
}

SlotId SchemaWriter::slot(DomainId domain, const std::string& name) {
    SlotId id = m_names.slot(name);
    if (id == noId) {
        id = static_cast<SlotId>(m_change.database().integer(
            "INSERT INTO slot (name, created) VALUES (?, ?) RETURNING id", name, m_change.revision()));
        m_schema.slots[id] = name;
        m_names.addSlot(id, name);
    }
    if (m_schema.domains.at(domain).slots.insert(id).second) {
        m_change.database().run("INSERT INTO domain_slot VALUES (?, ?)", domain, id);
    }
    return id;
}

Label SchemaWriter::label(const Meaning& meaning) {
    if (!meaning.isLabelled()) {
        return {};
    }
    Label label{.domain = domain(meaning.domain)};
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

} // namespace gleaner::store
