#include "core/store/import_store.h"

#include "core/store/format.h"
#include "core/store/lease_store.h"
#include "core/store/schema_store.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <thread>

namespace gleaner::store {
namespace {

void requirePending(const Database& database, ImportId import) {
    if (database.integer("SELECT 1 FROM import WHERE id = ? AND revision IS NULL AND uuid <> ''" +
                             database.either("", " FOR SHARE"),
                         import) == 0) {
        fail(Tr::tr("Another program cleared this import away while it ran. Try again."));
    }
}

} // namespace

Import beginImport(const Database& database, std::string_view source) {
    Import import{.uuid = newUuid()};
    import.id = database.integer("INSERT INTO import (uuid, source) VALUES (?, ?) RETURNING id", import.uuid, source);
    return import;
}

void continueImport(const Database& database, ImportId import, const std::function<void()>& write,
                    Transaction::Kind kind) {
    Transaction transaction(database, kind);
    const auto begun = std::chrono::steady_clock::now();
    requirePending(database, import);
    write();
    transaction.commit();
    if (isAnyoneAtADesk(database)) { // Their saves get the lock, the disk and the cores for half of the time.
        std::this_thread::sleep_for(std::chrono::steady_clock::now() - begun);
    }
    Database::leaveRoomForOthers();
}

void addUtterances(const Database& database, std::size_t count,
                   const std::function<Utterance(std::size_t)>& utteranceAt) {
    database.insertAll("utterance", {"id", "role", "text", "metadata", "guess"}, count,
                       [&](Values& insert, std::size_t row) {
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

void recountPool(const Database& database, ImportId import) {
    database.run("UPDATE import SET uuid = ?, pool_rows = "
                 "(SELECT count(*) FROM utterance WHERE id >= ? AND id < ? AND role = ?) WHERE id = ?",
                 newUuid(), utteranceId(import, 0), utteranceId(import + 1, 0), Role::pool, import);
}

void abandonImport(const Database& database, ImportId import) {
    Transaction marking(database, Transaction::writing);
    // Without its uuid it can never be published, however many of its rows are left.
    if (database.integer("UPDATE import SET uuid = '' WHERE id = ? AND revision IS NULL RETURNING id", import) == 0) {
        return;
    }
    marking.commit();
    // Nothing refers to unpublished rows, and looking for references would scan two tables for each of them.
    const UncheckedReferences unchecked(database);
    constexpr std::int64_t rowsAtOnce = 50'000;
    const UtteranceId end = utteranceId(import + 1, 0);
    for (UtteranceId first = utteranceId(import, 0);; first += rowsAtOnce) {
        first = database.integer("SELECT min(id) FROM utterance WHERE id >= ? AND id < ?", first, end);
        if (first == 0) {
            break;
        }
        Transaction transaction(database, Transaction::appending);
        for (const std::string rows :
             {"projected_label WHERE utterance", "imported_label WHERE utterance", "utterance WHERE id"}) {
            database.run("DELETE FROM " + rows + " BETWEEN ? AND ?", first, std::min(first + rowsAtOnce, end) - 1);
        }
        transaction.commit();
        Database::leaveRoomForOthers();
    }
    Transaction last(database, Transaction::writing);
    database.run("DELETE FROM turn_keys WHERE import = ?", import);
    database.run("DELETE FROM import WHERE id = ?", import);
    dropUnpublishedNames(database);
    last.commit();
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
                             "ON utterance BETWEEN id << 32 AND ((id + 1) << 32) - 1 WHERE revision = ? ORDER BY 1",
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
    std::string key = database.text("SELECT key FROM masking");
    if (key.empty()) { // A server shows it to leads only.
        fail(Tr::tr("Only a lead can do that."));
    }
    return key;
}

std::string importUuids(const Database& database) {
    std::string uuids;
    for (Statement row = database.query("SELECT uuid FROM import WHERE revision IS NOT NULL ORDER BY id");
         row.next();) {
        uuids += row.text(0);
    }
    return uuids;
}

// In pages, since a server sends a whole result at once. They grow, as many visitors want only a few rows.
void visitUtterancesBetween(const Database& database, UtteranceId first, UtteranceId end, const std::string& condition,
                            const std::function<bool(const Utterance&)>& visit) {
    Statement row(database, "SELECT id, text, metadata, guess FROM utterance WHERE id >= ? AND id < ? AND " +
                                condition + " ORDER BY id LIMIT ?");
    for (std::int64_t page = 16;; page = std::min<std::int64_t>(4 * page, 16'384)) {
        std::int64_t rows = 0;
        for (row.bind(first, end, page); row.next(); ++rows) {
            first = row.integer(0) + 1;
            if (!visit({.id = first - 1, .text = row.text(1), .metadata = row.text(2), .guess = row.text(3)})) {
                return;
            }
        }
        if (rows < page) {
            return;
        }
    }
}

void visitPoolRows(const Database& database, ImportId import, std::uint32_t fromOrdinal,
                   const std::function<bool(const Utterance&)>& visit) {
    visitUtterancesBetween(database, utteranceId(import, fromOrdinal), utteranceId(import + 1, 0),
                           "role = " + sqlOf(Role::pool), visit);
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
