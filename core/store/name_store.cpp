#include "core/store/name_store.h"

#include <array>

namespace gleaner::store {
namespace {

constexpr std::string_view sharedColumns = "name, removed, successor, guideline, colour, hotkey";

/// Keeps the name's present state under the revision, and then overwrites it.
void exchange(const Database& database, Revision revision, NameId name, const NameState& state) {
    const std::string table = tableOf(name.kind);
    database.run("DELETE FROM other_name WHERE revision = ? AND kind = ? AND id = ?", revision, name.kind, name.id);
    database.run("INSERT INTO other_name SELECT ?, ?, id, " + nameColumns(name.kind) + " FROM " + table +
                     " WHERE id = ?",
                 revision, name.kind, name.id);
    Statement update = database.query("UPDATE " + table + " SET (" + std::string(sharedColumns) +
                                      ") = (?, ?, ?, ?, ?, ?) WHERE id = ?");
    update
        .bind(state.name, state.isRemoved, orNull(state.successor), state.notes.guideline, state.notes.colour,
              state.notes.hotkey, name.id)
        .run();
    if (name.kind == NameKind::intent) {
        database.run("UPDATE intent SET domain = ? WHERE id = ?", state.domain, name.id);
    }
}

} // namespace

std::string tableOf(NameKind kind) {
    return std::array{"domain", "intent", "slot"}.at(static_cast<std::size_t>(kind));
}

std::string nameColumns(NameKind kind) {
    return (kind == NameKind::intent ? "domain, " : "CAST(NULL AS BIGINT), ") + std::string(sharedColumns);
}

NameState readName(const Statement& row, int firstColumn) {
    const auto text = [&](int column) { return std::string(row.text(firstColumn + column)); };
    return {.name = text(1),
            .domain = row.integer<DomainId>(firstColumn),
            .isRemoved = row.integer<bool>(firstColumn + 2),
            .successor = row.integer<std::int32_t>(firstColumn + 3),
            .notes = {.guideline = text(4), .colour = text(5), .hotkey = text(6)}};
}

void replaceName(const Change& change, NameId name, const NameState& state) {
    exchange(change.database(), change.revision(), name, state);
}

bool swapNames(const Change& change, Revision revision) {
    const Database& database = change.database();
    std::map<NameId, NameState> others;
    Statement row = database.query(
        "SELECT kind, id, " + nameColumns(NameKind::intent) + " FROM other_name WHERE revision = ?", revision);
    while (row.next()) {
        others[{row.integer<NameKind>(0), row.integer<std::int32_t>(1)}] = readName(row, 2);
    }
    if (database.integer("SELECT 1 FROM other_name own JOIN other_name later USING (kind, id) WHERE own.revision = ?1 "
                         "AND later.revision > ?1 AND later.revision NOT IN (SELECT revision FROM undone) LIMIT 1",
                         revision) != 0) {
        return false;
    }
    for (const auto& [name, state] : others) {
        exchange(database, revision, name, state);
    }
    return true;
}

bool editedNames(const Database& database, Revision revision) {
    return database.integer("SELECT 1 FROM other_name WHERE revision = ? LIMIT 1", revision) != 0;
}

bool namesEditedSince(const Database& database, Revision revision) {
    return database.integer("SELECT 1 FROM history WHERE id > ? AND (action IN ('undo', 'redo') OR "
                            "EXISTS (SELECT 1 FROM other_name WHERE revision = history.id)) LIMIT 1",
                            revision) != 0;
}

std::map<NameId, std::set<std::string>> loadSpellings(const Database& database) {
    std::string sql = "SELECT kind, id, name FROM other_name";
    for (const NameKind kind : allNameKinds) {
        sql.append(" UNION ALL SELECT ").append(sqlOf(kind)).append(", id, name FROM ").append(tableOf(kind));
    }
    std::map<NameId, std::set<std::string>> spellings;
    for (Statement row = database.query(sql); row.next();) {
        spellings[{row.integer<NameKind>(0), row.integer<std::int32_t>(1)}].emplace(row.text(2));
    }
    return spellings;
}

std::vector<NameId> namesCreatedBy(const Database& database, Revision revision) {
    std::vector<NameId> names;
    for (const NameKind kind : {NameKind::slot, NameKind::intent, NameKind::domain}) {
        for (const auto id : database.integers<std::int32_t>(
                 "SELECT id FROM " + tableOf(kind) + " WHERE created = ? ORDER BY id", revision)) {
            names.push_back({kind, id});
        }
    }
    return names;
}

void setRemoved(const Change& change, NameId name, bool isRemoved) {
    change.database().run("UPDATE " + tableOf(name.kind) + " SET removed = ? WHERE id = ? AND successor IS NULL",
                          isRemoved, name.id);
}

} // namespace gleaner::store
