#include "core/store/schema_store.h"

#include "core/store/name_store.h"

namespace gleaner::store {
namespace {

/// With or without those that are not published yet.
Schema loadNames(const Database& database, const std::string& condition) {
    Schema schema;
    for (const NameKind kind : allNameKinds) {
        Statement row =
            database.query("SELECT id, created, " + nameColumns(kind) + " FROM " + tableOf(kind) + condition);
        while (row.next()) {
            const auto id = row.integer<std::int32_t>(0);
            if (NameState state = readName(row, 2); !state.isRemoved) {
                schema.entries(kind)[id] = {.name = std::move(state.name),
                                            .domain = state.domain,
                                            .created = row.integer(1),
                                            .notes = std::move(state.notes)};
            } else if (state.successor != noId) {
                schema.successors[{kind, id}] = state.successor;
            }
        }
    }
    return schema;
}

} // namespace

Schema loadSchema(const Database& database) {
    Schema schema = loadNames(database, " WHERE created IS NOT NULL");
    for (Statement row = database.query("SELECT domain, slot FROM domain_slot"); row.next();) {
        const DomainId domain = schema.current({NameKind::domain, row.integer<DomainId>(0)});
        const SlotId slot = schema.current({NameKind::slot, row.integer<SlotId>(1)});
        if (domain != noId && slot != noId) {
            schema.domains.at(domain).slots.insert(slot);
        }
    }
    return schema;
}

void linkSlot(const Database& database, DomainId domain, SlotId slot) {
    database.run("INSERT INTO domain_slot VALUES (?, ?) ON CONFLICT DO NOTHING", domain, slot);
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
        if (domain != noId) {
            linkSlot(m_database, domain, slot);
        }
    }
}

void dropUnpublishedNames(const Database& database) {
    for (const std::string table : {"slot", "intent", "domain"}) {
        database.run("DELETE FROM " + table +
                     " WHERE created IS NULL AND NOT EXISTS (SELECT 1 FROM import WHERE revision IS NULL)");
    }
}

} // namespace gleaner::store
