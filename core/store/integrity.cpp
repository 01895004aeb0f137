#include "core/store/integrity.h"

#include "core/store/layout.h"

namespace gleaner::store {

std::vector<std::string> faultsInFile(const Database& database) {
    std::vector<std::string> faults;
    if (database.isOnServer()) {
        return faults;
    }
    for (Statement row = database.query("PRAGMA integrity_check(5)"); row.next();) {
        if (row.text(0) != "ok") {
            faults.emplace_back(row.text(0));
        }
    }
    return faults;
}

std::vector<BrokenReferences> brokenReferences(const Database& database) {
    std::vector<BrokenReferences> broken;
    const auto count = [&](const std::string& table, const std::string& column, const std::string& target) {
        if (const std::int64_t rows = database.integer("SELECT count(*) FROM " + table + " r WHERE r." + column +
                                                       " IS NOT NULL AND NOT EXISTS (SELECT 1 FROM " + target +
                                                       " WHERE id = r." + column + ')')) {
            broken.push_back({.table = table, .target = target, .rows = rows});
        }
    };
    for (const Layout::Table& table : currentLayout().tables) {
        for (const Layout::Column& column : table.columns) {
            if (!column.parent.empty()) {
                count(table.name, column.name, column.parent);
            }
        }
    }
    for (const char* table : {"projected_label", "set_aside", "undecided", "snapshot_row"}) {
        count(table, "utterance", "utterance"); // These declare none, so as to be written faster.
    }
    return broken;
}

std::vector<MiscountedImport> miscountedImports(const Database& database) {
    std::vector<MiscountedImport> imports;
    for (Statement row =
             database.query("SELECT revision, pool_rows, (SELECT count(*) FROM utterance WHERE role = ? AND "
                            "id BETWEEN i.id << 32 AND ((i.id + 1) << 32) - 1) FROM live_import i",
                            Role::pool);
         row.next();) {
        if (row.integer(1) != row.integer(2)) {
            imports.push_back({.revision = row.integer(0), .recorded = row.integer(1), .found = row.integer(2)});
        }
    }
    return imports;
}

} // namespace gleaner::store
