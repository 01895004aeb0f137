#include "core/store/purge_store.h"

#include "core/store/format.h"
#include "core/task/error.h"
#include "core/task/tr.h"

#include <set>

namespace gleaner::store {

void visitAllTexts(const Database& database, const std::function<void(const Utterance&)>& visit) {
    for (Statement row = database.query("SELECT id, text, metadata FROM utterance ORDER BY id"); row.next();) {
        visit({.id = row.integer(0), .text = row.text(1), .metadata = row.text(2)});
    }
}

void replaceMetadata(const Change& change, const std::map<UtteranceId, std::string>& metadata) {
    Statement update(change.database(), "UPDATE utterance SET metadata = ? WHERE id = ?");
    for (const auto& [utterance, json] : metadata) {
        update.bind(json, utterance).run();
    }
}

void rewriteProse(const Change& change, const std::function<std::optional<std::string>(std::string_view)>& rewrite) {
    const auto rewriteColumn = [&](const std::string& table, const std::string& column) {
        std::map<std::string, std::string> changed;
        for (Statement row = change.database().query("SELECT DISTINCT " + column + " FROM " + table); row.next();) {
            if (std::optional<std::string> text = rewrite(row.text(0))) {
                changed.emplace(row.text(0), std::move(*text));
            }
        }
        Statement update(change.database(), "UPDATE " + table + " SET " + column + " = ? WHERE " + column + " = ?");
        for (const auto& [before, after] : changed) {
            update.bind(after, before).run();
        }
    };
    for (const char* table : {"domain", "intent", "slot", "other_name"}) {
        rewriteColumn(table, "guideline");
    }
    rewriteColumn("flag", "comment");
    rewriteColumn("batch", "keywords");
}

void erase(const Change& change, std::span<const UtteranceId> utterances, std::span<const TwinKey> twins) {
    const Database& database = change.database();
    for (const std::string rows :
         {"judgment WHERE utterance", "flag WHERE utterance", "annotation WHERE utterance", "pick WHERE utterance",
          "imported_label WHERE utterance", "projected_label WHERE utterance", "set_aside WHERE utterance",
          "utterance WHERE id"}) {
        Statement removal(database, "DELETE FROM " + rows + " = ?");
        for (const UtteranceId utterance : utterances) {
            removal.bind(utterance).run();
        }
    }
    std::set<ImportId> imports;
    for (const UtteranceId utterance : utterances) {
        imports.insert(importOf(utterance));
    }
    for (const ImportId import : imports) { // A new uuid makes every cache of the import stale.
        database.run("UPDATE import SET uuid = ?, pool_rows = "
                     "(SELECT count(*) FROM utterance WHERE id >= ? AND id < ? AND role = ?) WHERE id = ?",
                     newUuid(), utteranceId(import, 0), utteranceId(import + 1, 0), Role::pool, import);
    }
    Statement remember(database, "INSERT INTO purged (twin) VALUES (?) ON CONFLICT (twin) DO UPDATE SET wiped = 0");
    for (const TwinKey twin : twins) {
        remember.bind(twin).run();
    }
}

std::vector<TwinKey> purgedTwins(const Database& database) {
    return database.integers<TwinKey>("SELECT twin FROM purged");
}

bool needsWiping(const Database& database) {
    return database.integer("SELECT 1 FROM purged WHERE wiped = 0 LIMIT 1") != 0;
}

void wipe(const Database& database, const std::function<void()>& alsoWipe) {
    const auto erased = database.integers("SELECT twin FROM purged WHERE wiped = 0");
    // Even with secure_delete, a page keeps stale copies of the rows that once moved out of it.
    database.script("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY");
    if (database.integer("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
        fail(Tr::tr("The rows are gone, but another program is reading %1, so its bytes are not wiped yet. Close that "
                    "program, and open the project again.")
                 .arg(database.path()));
    }
    alsoWipe();
    Transaction transaction(database, Transaction::writing);
    Statement mark(database, "UPDATE purged SET wiped = 1 WHERE twin = ?");
    for (const std::int64_t twin : erased) {
        mark.bind(twin).run();
    }
    transaction.commit();
}

} // namespace gleaner::store
