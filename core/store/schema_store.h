#pragma once

#include "core/model/schema.h"
#include "core/store/change.h"
#include "core/text/schema_names.h"

namespace gleaner::store {

Schema loadSchema(const Database& database);

/// Turns names into ids, and adds to the schema those that it lacks.
class SchemaWriter {
public:
    explicit SchemaWriter(const Change& change);

    DomainId domain(const std::string& name);
    IntentId intent(DomainId domain, const std::string& name);
    /// A meaning with an intent or a span must have its domain.
    Label label(const Meaning& meaning);

    [[nodiscard]] const Schema& schema() const { return m_schema; }

private:
    SlotId slot(DomainId domain, const std::string& name);

    const Change& m_change;
    Schema m_schema;
    SchemaNames m_names;
};

} // namespace gleaner::store
