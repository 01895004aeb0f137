#include "core/store/purge_store.h"

#include "core/store/entity_list_store.h"
#include "core/store/layout.h"
#include "core/store/published_model_store.h"
#include "core/store/server_format.h"
#include "core/task/error.h"
#include "core/task/tr.h"
#include "core/text/tokenizer.h"

#include <set>

namespace gleaner::store {

namespace {

/// In the rows that pass the condition.
void rewriteColumn(const Change& change, const std::string& table, const std::string& column,
                   const std::string& condition, const Rewrite& rewrite) {
    std::vector<std::pair<std::int64_t, std::string>> changed;
    const std::string key = currentLayout().table(table).numbering();
    Statement row = change.database().query("SELECT " + key + ", " + column + " FROM " + table + " WHERE " + condition);
    while (row.next()) {
        if (std::optional<std::string> text = rewrite(row.text(1))) {
            changed.emplace_back(row.integer(0), std::move(*text));
        }
    }
    Statement update(change.database(), "UPDATE " + table + " SET " + column + " = ? WHERE " + key + " = ?");
    for (const auto& [id, text] : changed) {
        update.bind(text, id).run();
    }
}

void rewriteFile(const Database& database) {
    // Even with secure_delete, a page keeps stale copies of the rows that once moved out of it.
    database.script("PRAGMA temp_store = FILE; VACUUM; PRAGMA temp_store = MEMORY");
    if (database.integer("PRAGMA wal_checkpoint(TRUNCATE)") != 0) {
        fail(Tr::tr("The rows are gone, but another program is reading %1, so its bytes are not wiped yet. Close that "
                    "program, and open the project again.")
                 .arg(database.path()));
    }
}

} // namespace

void visitAllTexts(const Database& database, const std::function<void(const Utterance&)>& visit) {
    visitUtterancesBetween(database, 0, std::numeric_limits<UtteranceId>::max(), "true", [&](const Utterance& row) {
        visit(row);
        return true;
    });
}

void rewriteProse(const Change& change, const Rewrite& rewrite) {
    for (const char* table : {"domain", "intent", "slot", "other_name"}) {
        rewriteColumn(change, table, "guideline", "true", rewrite);
    }
    rewriteColumn(change, "flag", "comment", "true", rewrite);
    rewriteColumn(change, "flag", "reply", "true", rewrite);
    rewriteColumn(change, "batch", "keywords", "true", rewrite);
}

void rewriteJson(const Change& change, std::span<const UtteranceId> utterances, const Rewrite& rewrite) {
    for (const char* table : {"imported_label", "annotation", "projected_label", "bot_example", "snapshot_row"}) {
        rewriteColumn(change, table, "spans", "spans LIKE '%{%'", rewrite);
    }
    rewriteColumn(change, "bot_example", "label", "true", rewrite);
    rewriteColumn(change, "snapshot_row", "fallback", "fallback IS NOT NULL", rewrite);
    rewriteColumn(change, "job", "design", "true", rewrite);
    rewriteColumn(change, "enrichment", "recipe", "true", rewrite);
    for (const UtteranceId utterance : utterances) {
        for (const char* column : {"metadata", "guess"}) {
            rewriteColumn(change, "utterance", column, "id = " + std::to_string(utterance), rewrite);
        }
    }
}

void erase(const Change& change, std::span<const UtteranceId> utterances, std::span<const PurgedKey> keys) {
    const Database& database = change.database();
    for (const std::string rows :
         {"judgment WHERE utterance", "flag WHERE utterance", "annotation WHERE utterance", "pick WHERE utterance",
          "imported_label WHERE utterance", "projected_label WHERE utterance", "set_aside WHERE utterance",
          "undecided WHERE utterance", "gold WHERE utterance", "phrasing WHERE utterance", "spot_check WHERE utterance",
          "generated_from WHERE utterance", "bot_example WHERE utterance",
          "snapshot_row WHERE snapshot IN (SELECT id FROM snapshot) AND utterance", "utterance WHERE id"}) {
        Statement removal(database, "DELETE FROM " + rows + " = ?");
        for (const UtteranceId utterance : utterances) {
            removal.bind(utterance).run();
        }
    }
    withdrawPublishedModel(database);
    std::set<ImportId> imports;
    for (const UtteranceId utterance : utterances) {
        imports.insert(importOf(utterance));
    }
    for (const ImportId import : imports) {
        recountPool(database, import);
    }
    Statement remember(database,
                       "INSERT INTO purged (twin, length) VALUES (?, ?) ON CONFLICT (twin) DO UPDATE SET wiped = 0");
    Statement unsample(database, "DELETE FROM sample_row WHERE twin = ?");
    std::set<TwinKey> twins;
    for (const auto [twin, length] : keys) {
        unsample.bind(twin).run();
        remember.bind(twin, length).run();
        twins.insert(twin);
    }
    eraseEntries(change, [&](std::string_view entry) { return twins.contains(twinKeyOf(entry)); });
}

std::vector<PurgedKey> purgedKeys(const Database& database) {
    std::vector<PurgedKey> keys;
    for (Statement row = database.query("SELECT twin, length FROM purged"); row.next();) {
        keys.push_back({.twin = row.integer<TwinKey>(0), .length = row.integer<std::uint32_t>(1)});
    }
    return keys;
}

std::int64_t purgedCount(const Database& database) {
    return database.integer("SELECT count(*) FROM purged");
}

bool needsWiping(const Database& database) {
    return database.integer("SELECT 1 FROM purged WHERE wiped = 0 LIMIT 1") != 0;
}

void wipe(const Database& database, const std::function<void()>& alsoWipe) {
    const auto erased = database.integers("SELECT twin FROM purged WHERE wiped = 0");
    database.isOnServer() ? rewriteTables(database) : rewriteFile(database);
    alsoWipe();
    Transaction transaction(database, Transaction::writing);
    Statement mark(database, "UPDATE purged SET wiped = 1 WHERE twin = ?");
    for (const std::int64_t twin : erased) {
        mark.bind(twin).run();
    }
    transaction.commit();
}

} // namespace gleaner::store
