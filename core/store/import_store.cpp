#include "core/store/import_store.h"

#include "core/store/format.h"
#include "core/store/schema_store.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <QScopeGuard>

namespace gleaner::store {
namespace {

void requirePending(const Database& database, ImportId import) {
    if (database.integer("SELECT 1 FROM import WHERE id = ? AND revision IS NULL AND uuid <> ''", import) == 0) {
        fail(Tr::tr("Another program cleared this import away while it ran. Try again."));
    }
}

} // namespace

Import beginImport(const Database& database, std::string_view source) {
    Import import{.uuid = newUuid()};
    import.id = database.integer("INSERT INTO import (uuid, source) VALUES (?, ?) RETURNING id", import.uuid, source);
    return import;
}

void continueImport(const Database& database, ImportId import, const std::function<void()>& write) {
    Transaction transaction(database, Transaction::writing);
    requirePending(database, import);
    write();
    transaction.commit();
    Database::leaveRoomForOthers();
}

void addUtterances(const Database& database, std::size_t count,
                   const std::function<Utterance(std::size_t)>& utteranceAt) {
    database.insertAll("utterance", {"id", "role", "text", "metadata", "guess"}, count,
                       [&](Statement& insert, std::size_t row) {
                           const Utterance utterance = utteranceAt(row);
                           insert.bind(utterance.id, utterance.role, utterance.text, orNull(utterance.metadata),
                                       orNull(utterance.guess));
                       });
}

void publishImport(const Change& change, const Import& import) {
    requirePending(change.database(), import.id);
    change.database().run("UPDATE import SET pool_rows = ?, revision = ? WHERE id = ?", import.poolRows,
                          change.revision(), import.id);
}

void recountPool(const Change& change, ImportId import) {
    change.database().run("UPDATE import SET uuid = ?, pool_rows = "
                          "(SELECT count(*) FROM utterance WHERE id >= ? AND id < ? AND role = ?) WHERE id = ?",
                          newUuid(), utteranceId(import, 0), utteranceId(import + 1, 0), Role::pool, import);
}

void abandonImport(const Database& database, ImportId import) {
    // Without its uuid it can never be published, however many of its rows are left.
    if (database.integer("UPDATE import SET uuid = '' WHERE id = ? AND revision IS NULL RETURNING id", import) == 0) {
        return;
    }
    // Nothing refers to unpublished rows, and looking for references would scan two tables for each of them.
    database.script("PRAGMA foreign_keys = OFF");
    const auto restore = qScopeGuard([&] { (void)guarded([&] { database.script("PRAGMA foreign_keys = ON"); }); });
    constexpr std::int64_t rowsAtOnce = 50'000;
    const UtteranceId end = utteranceId(import + 1, 0);
    while (const UtteranceId first = database.integer("SELECT min(id) FROM utterance WHERE id >= ? AND id < ?",
                                                      utteranceId(import, 0), end)) {
        Transaction transaction(database, Transaction::writing);
        for (const std::string rows :
             {"projected_label WHERE utterance", "imported_label WHERE utterance", "utterance WHERE id"}) {
            database.run("DELETE FROM " + rows + " BETWEEN ? AND ?", first, std::min(first + rowsAtOnce, end - 1));
        }
        transaction.commit();
        Database::leaveRoomForOthers();
    }
    database.run("DELETE FROM import WHERE id = ?", import);
    dropUnpublishedNames(database);
}

std::vector<ImportId> unpublishedImports(const Database& database) {
    return database.integers("SELECT id FROM import WHERE revision IS NULL");
}

std::vector<Import> poolImports(const Database& database) {
    std::vector<Import> imports;
    Statement row = database.query("SELECT id, uuid, pool_rows FROM live_import WHERE pool_rows > 0 ORDER BY revision");
    while (row.next()) {
        imports.push_back({.id = row.integer(0), .uuid = std::string(row.text(1)), .poolRows = row.integer(2)});
    }
    return imports;
}

std::vector<UtteranceId> rowsImportedWithLabels(const Database& database, Revision revision) {
    return database.integers("SELECT utterance FROM import CROSS JOIN imported_label "
                             "ON utterance BETWEEN id << 32 AND ((id + 1) << 32) - 1 WHERE revision = ?",
                             revision);
}

std::vector<ImportEntry> importEntries(const Database& database) {
    std::vector<ImportEntry> entries;
    Statement row = database.query(
        "SELECT h.id, h.at, p.name, i.source, i.pool_rows, "
        "(SELECT count(*) FROM imported_label WHERE utterance BETWEEN i.id << 32 AND ((i.id + 1) << 32) - 1), "
        "(SELECT count(*) FROM annotation WHERE revision = h.id) + (SELECT count(*) FROM judgment WHERE revision = "
        "h.id), "
        "h.id IN (SELECT revision FROM undone) FROM history h JOIN person p ON p.id = h.person "
        "LEFT JOIN import i ON i.revision = h.id WHERE h.action IN ('import', 'merge') ORDER BY h.id DESC");
    while (row.next()) {
        entries.push_back({.revision = row.integer(0),
                           .at = row.integer(1),
                           .person = std::string(row.text(2)),
                           .files = std::string(row.text(3)),
                           .poolRows = row.integer(4),
                           .labels = row.integer(5),
                           .answers = row.integer(6),
                           .isUndone = row.integer<bool>(7)});
    }
    return entries;
}

std::string maskingSecret(const Database& database) {
    Statement row = database.query("SELECT key FROM masking");
    row.next();
    return std::string(row.text(0));
}

std::string importUuids(const Database& database) {
    std::string uuids;
    for (Statement row = database.query("SELECT uuid FROM import WHERE revision IS NOT NULL ORDER BY id");
         row.next();) {
        uuids += row.text(0);
    }
    return uuids;
}

void visitPoolRows(const Database& database, ImportId import, std::uint32_t fromOrdinal,
                   const std::function<bool(const Utterance&)>& visit) {
    Statement row = database.query(
        "SELECT id, text, metadata, guess FROM utterance WHERE id >= ? AND id < ? AND role = ? ORDER BY id",
        utteranceId(import, fromOrdinal), utteranceId(import + 1, 0), Role::pool);
    while (row.next() &&
           visit({.id = row.integer(0), .text = row.text(1), .metadata = row.text(2), .guess = row.text(3)})) {
    }
}

void failAsPurged() {
    fail(Tr::tr("That row is no longer in the project. It was purged."));
}

std::string textOf(const Database& database, UtteranceId utterance) {
    Statement row = database.query("SELECT text FROM utterance WHERE id = ?", utterance);
    if (!row.next()) {
        failAsPurged();
    }
    return std::string(row.text(0));
}

} // namespace gleaner::store
