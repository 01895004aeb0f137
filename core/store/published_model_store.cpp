#include "core/store/published_model_store.h"

#include "core/store/format.h"

namespace gleaner::store {

// Part 0 is empty, and marks the edition that counts. Saves then need not wait while a large one is deleted.
PublishedModel publishedModel(const Database& database) {
    Statement row = database.query("SELECT edition, revision FROM published_model WHERE part = 0");
    return row.next() ? PublishedModel{.edition = std::string(row.text(0)), .revision = row.integer(1)}
                      : PublishedModel();
}

void publishModel(const Database& database, Revision revision, std::span<const std::string> parts) {
    const std::string edition = newUuid();
    const auto add = [&](std::int64_t part, std::string_view bytes) {
        database.integer("INSERT INTO published_model VALUES (?, ?, ?, ?) RETURNING 1", edition, part, revision,
                         Bytes{bytes});
    };
    Transaction transaction(database, Transaction::appending);
    for (std::int64_t part = 0; const std::string& bytes : parts) {
        add(++part, bytes);
    }
    database.joinWriters();
    if (publishedModel(database).revision <= revision &&
        database.integer("SELECT 1 FROM history WHERE id > ? AND action = 'purge' LIMIT 1", revision) == 0) {
        database.run("DELETE FROM published_model WHERE part = 0");
        add(0, {});
        transaction.commit();
        database.run(
            "DELETE FROM published_model WHERE edition NOT IN (SELECT edition FROM published_model WHERE part = 0)");
    }
}

std::vector<std::string> partsOf(const Database& database, const PublishedModel& model) {
    std::vector<std::string> parts;
    for (Statement row = database.query(
             "SELECT bytes FROM published_model WHERE edition = ? AND part > 0 ORDER BY part", model.edition);
         row.next();) {
        parts.emplace_back(row.text(0));
    }
    return parts;
}

void withdrawPublishedModel(const Database& database) {
    if (database.isOnServer()) {
        database.run("DELETE FROM published_model");
    }
}

} // namespace gleaner::store
