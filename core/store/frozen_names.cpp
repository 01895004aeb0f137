#include "core/store/frozen_names.h"

namespace gleaner::store {

void freezeNames(const Database& database, const std::string& owner, std::int64_t id, const Schema& schema) {
    Statement add(database, "INSERT INTO " + owner + "_name VALUES (?, ?, ?, ?, ?)");
    for (const NameKind kind : allNameKinds) {
        for (const auto& [name, entry] : schema.entries(kind)) {
            add.bind(id, kind, name, orNull(entry.domain), entry.name).run();
        }
    }
}

Schema frozenNames(const Database& database, const std::string& owner, std::int64_t id) {
    Schema schema;
    Statement row = database.query("SELECT kind, id, domain, name FROM " + owner + "_name WHERE " + owner + " = ?", id);
    while (row.next()) {
        schema.entries(row.integer<NameKind>(0))[row.integer<std::int32_t>(1)] = {.name = std::string(row.text(3)),
                                                                                  .domain = row.integer<DomainId>(2)};
    }
    return schema;
}

} // namespace gleaner::store
