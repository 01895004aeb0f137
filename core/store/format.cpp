#include "core/store/format.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <QUuid>

namespace gleaner::store {
namespace {

constexpr std::int64_t applicationId = 0x476C6E72; // "Glnr"

std::int64_t versionOf(const Database& database) {
    return database.integer("PRAGMA user_version");
}

void configure(const Database& database) {
    database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA cache_size = -16000;"
                    "PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA trusted_schema = OFF;");
}

void migrate(const Database& database, std::span<const char* const> scripts) {
    // Read inside the transaction, since another program may have migrated first.
    for (std::int64_t version = versionOf(database); version < std::ssize(scripts); ++version) {
        database.script(scripts[version]);
        database.run("PRAGMA user_version = " + std::to_string(version + 1));
    }
}

} // namespace

void initialise(const Database& database, std::string_view language) {
    database.script("PRAGMA page_size = 16384");
    Transaction transaction(database, Transaction::writing);
    database.run("PRAGMA application_id = " + std::to_string(applicationId));
    migrate(database, migrations());
    database.run("INSERT INTO project (uuid, language) VALUES (?, ?)", newUuid(), language);
    transaction.commit();
}

void openProject(const Database& database, std::span<const char* const> scripts) {
    if (database.integer("PRAGMA application_id") != applicationId) {
        fail(Tr::tr("%1 is not a Gleaner project.").arg(database.path()));
    }
    const std::int64_t version = versionOf(database);
    if (version > std::ssize(scripts)) {
        fail(Tr::tr("%1 was saved by a newer Gleaner: its format is version %2, and this one reads up to %3.")
                 .arg(database.path(), QString::number(version), QString::number(scripts.size())));
    }
    configure(database);
    if (version < std::ssize(scripts)) {
        Transaction transaction(database, Transaction::writing);
        migrate(database, scripts);
        if (database.query("PRAGMA foreign_key_check").next()) {
            fail(Tr::tr("%1 cannot be brought up to date, because it refers to rows that it lacks.")
                     .arg(database.path()));
        }
        transaction.commit();
    }
    database.script(
        "PRAGMA foreign_keys = ON"); // Only now, so that a migration can rebuild a table that others refer to.
}

void checkpointSeldom(const Database& database) {
    database.script("PRAGMA wal_autocheckpoint = 4000");
}

bool isOutdated(const Database& database) {
    return database.integer("PRAGMA application_id") == applicationId && versionOf(database) < std::ssize(migrations());
}

std::string language(const Database& database) {
    Statement row = database.query("SELECT language FROM project");
    return row.next() ? std::string(row.text(0)) : std::string();
}

bool selectsAhead(const Database& database) {
    return database.integer("SELECT selects_ahead FROM project") != 0;
}

void setSelectsAhead(const Database& database, bool isOn) {
    database.run("UPDATE project SET selects_ahead = ?", isOn);
}

std::string projectUuid(const Database& database) {
    Statement row = database.query("SELECT uuid FROM project");
    return row.next() ? std::string(row.text(0)) : std::string();
}

std::optional<Origin> originOf(const Database& database) {
    Statement row = database.query("SELECT origin, origin_batch, origin_person FROM project WHERE origin IS NOT NULL");
    return row.next() ? std::optional(Origin{
                            .project = std::string(row.text(0)), .batch = row.integer(1), .person = row.integer(2)})
                      : std::nullopt;
}

void setOrigin(const Database& database, const Origin& origin) {
    database.run("UPDATE project SET origin = ?, origin_batch = ?, origin_person = ?", origin.project, origin.batch,
                 origin.person);
}

std::string newUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace gleaner::store
