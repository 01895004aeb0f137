#include "core/store/snapshot_store.h"

#include "core/store/entity_list_store.h"
#include "core/store/frozen_names.h"
#include "core/store/label_columns.h"
#include "core/store/schema_store.h"

#include <sstream>

namespace gleaner::store {
namespace {

Statement rowsOf(const Database& database, std::int64_t snapshot, const char* condition) {
    return database.query(
        std::string("SELECT u.id, u.text, u.metadata, r.fallback, r.domain, r.intent, r.spans FROM "
                    "snapshot_row r CROSS JOIN utterance u ON u.id = r.utterance WHERE r.snapshot = ? AND ")
            .append(condition)
            .append(" ORDER BY r.utterance"),
        snapshot);
}

Utterance utteranceIn(const Statement& row) {
    return {.id = row.integer(0), .text = row.text(1), .metadata = row.text(2), .guess = row.text(3)};
}

} // namespace

std::vector<NamedSnapshot> loadSnapshots(const Database& database) {
    std::vector<NamedSnapshot> snapshots;
    Statement row = database.query(
        "SELECT s.id, s.name, p.name, h.at, training_rows, bot_name, fallback_rows, fallbacks "
        "FROM snapshot s JOIN history h ON h.id = s.revision JOIN person p ON p.id = h.person ORDER BY s.id");
    while (row.next()) {
        snapshots.push_back({.id = row.integer(0),
                             .name = std::string(row.text(1)),
                             .person = std::string(row.text(2)),
                             .at = row.integer(3),
                             .rows = row.integer(4),
                             .botName = std::string(row.text(5)),
                             .fallbackRows = row.integer(6)});
        std::istringstream lines{std::string(row.text(7))};
        for (std::string name; std::getline(lines, name);) {
            snapshots.back().fallbacks.insert(name);
        }
    }
    return snapshots;
}

void addSnapshot(const Change& change, const NamedSnapshot& snapshot,
                 std::span<const std::pair<UtteranceId, std::string>> negatives) {
    const Database& database = change.database();
    std::string fallbacks;
    for (const std::string& name : snapshot.fallbacks) {
        fallbacks.append(name).push_back('\n');
    }
    const std::int64_t id =
        database.integer("INSERT INTO snapshot (name, revision, bot_name, fallbacks, fallback_rows, training_rows) "
                         "VALUES (?, ?, ?, ?, ?, 0) RETURNING id",
                         snapshot.name, change.revision(), snapshot.botName, fallbacks, snapshot.fallbackRows);
    change.setSubject(id);
    database.run("INSERT INTO snapshot_row (snapshot, utterance, domain, intent, spans) SELECT ?, utterance, domain, "
                 "intent, spans FROM accepted_label WHERE role = ? ORDER BY utterance",
                 id, Role::train);
    database.run(
        "UPDATE snapshot SET training_rows = (SELECT count(*) FROM snapshot_row WHERE snapshot = ?1) WHERE id = ?1",
        id);
    database.insertAll(
        "snapshot_row", {"snapshot", "utterance", "fallback"}, negatives.size(),
        [&](Values& insert, std::size_t row) { insert.bind(id, negatives[row].first, negatives[row].second); });
    freezeNames(database, "snapshot", id, loadSchema(database));
    freezeEntityLists(change, id);
}

void removeSnapshot(const Change& change, std::int64_t snapshot) {
    for (const std::string rows : {"snapshot_row WHERE snapshot", "snapshot_name WHERE snapshot",
                                   "snapshot_origin WHERE snapshot", "snapshot WHERE id"}) {
        change.database().run("DELETE FROM " + rows + " = ?", snapshot);
    }
}

void visitSnapshotRows(const Database& database, std::int64_t snapshot,
                       const std::function<void(const Utterance&, Meaning)>& visit) {
    const Schema schema = frozenNames(database, "snapshot", snapshot);
    for (Statement row = rowsOf(database, snapshot, "r.fallback IS NULL"); row.next();) {
        visit(utteranceIn(row), schema.named(LabelColumns::read(row, 4)));
    }
}

void visitSnapshotNegatives(const Database& database, std::int64_t snapshot,
                            const std::function<void(const Utterance&)>& visit) {
    for (Statement row = rowsOf(database, snapshot, "r.fallback IS NOT NULL"); row.next();) {
        visit(utteranceIn(row));
    }
}

} // namespace gleaner::store
