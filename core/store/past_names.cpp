#include "core/store/past_names.h"

namespace gleaner::store {

std::vector<PastName> pastNames(const Database& database) {
    std::vector<PastName> names;
    Statement row = database.query("SELECT DISTINCT kind, id, domain, name FROM other_name WHERE revision NOT IN "
                                   "(SELECT revision FROM undone) ORDER BY kind, id, domain, name");
    while (row.next()) {
        names.push_back({.name = {row.integer<NameKind>(0), row.integer<std::int32_t>(1)},
                         .domain = row.integer<DomainId>(2),
                         .spelling = std::string(row.text(3))});
    }
    return names;
}

} // namespace gleaner::store
