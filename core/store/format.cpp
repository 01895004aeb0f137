#include "core/store/format.h"

#include "core/task/error.h"
#include "core/task/tr.h"

#include <QUuid>

#include <array>

namespace gleaner::store {
namespace {

constexpr std::int64_t applicationId = 0x476C6E72; // "Glnr"

// Times are milliseconds since 1970 in UTC. A revision is the id of an entry in the history. Enums are stored as the
// numbers in core/model, and spans as described in label_columns.h.
constexpr const char* version1 = R"(
CREATE TABLE project (uuid TEXT NOT NULL, language TEXT NOT NULL);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);

-- Holds ids, never text.
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person,
    action TEXT NOT NULL, subject INTEGER NOT NULL);

CREATE TABLE domain (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, created INTEGER NOT NULL REFERENCES history);
CREATE TABLE intent (
    id INTEGER PRIMARY KEY, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER NOT NULL REFERENCES history, UNIQUE (domain, name));
CREATE TABLE slot (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, created INTEGER NOT NULL REFERENCES history);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));

-- An import's utterances are invisible until it has a revision.
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, source TEXT NOT NULL,
    pool_rows INTEGER NOT NULL DEFAULT 0, revision INTEGER REFERENCES history);

-- One occurrence of a text. Its id is its import's id times 2^32, plus its place in that import.
-- The guess is whatever labels came with a pool or negative row, as JSON.
CREATE TABLE utterance (id INTEGER PRIMARY KEY, role INTEGER NOT NULL, text TEXT NOT NULL, metadata TEXT, guess TEXT);

-- What files and people said. These three tables only grow.
CREATE TABLE imported_label (
    utterance INTEGER PRIMARY KEY REFERENCES utterance, role INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
CREATE TABLE annotation (
    revision INTEGER PRIMARY KEY REFERENCES history, uuid TEXT NOT NULL UNIQUE,
    utterance INTEGER NOT NULL REFERENCES utterance, person INTEGER NOT NULL REFERENCES person,
    replaces INTEGER REFERENCES annotation, batch INTEGER REFERENCES batch, verdict INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
CREATE INDEX annotation_by_utterance ON annotation (utterance);
CREATE TABLE judgment (
    revision INTEGER PRIMARY KEY REFERENCES history, uuid TEXT NOT NULL UNIQUE,
    annotation INTEGER NOT NULL REFERENCES annotation, person INTEGER NOT NULL REFERENCES person,
    replaces INTEGER REFERENCES judgment, vote INTEGER NOT NULL, reason INTEGER);

-- What follows from them.
CREATE TABLE accepted_label (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, role INTEGER NOT NULL, revision INTEGER NOT NULL,
    domain INTEGER, intent INTEGER, spans TEXT);

-- Intents and keywords are one to a line.
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER NOT NULL REFERENCES domain, intents TEXT NOT NULL,
    keywords TEXT NOT NULL, strategy TEXT NOT NULL, seed INTEGER NOT NULL, requested INTEGER NOT NULL,
    approach INTEGER NOT NULL, open INTEGER NOT NULL, passed INTEGER NOT NULL, lacked_slots INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL);
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, score REAL NOT NULL, reason INTEGER NOT NULL,
    logistic REAL, squared REAL, hinge REAL, crf REAL, PRIMARY KEY (batch, place));
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL);
)";

constexpr std::array<const char*, 1> allScripts{version1};

std::int64_t versionOf(const Database& database) {
    return database.integer("PRAGMA user_version");
}

void configure(const Database& database) {
    database.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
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

std::span<const char* const> migrations() {
    return allScripts;
}

void initialise(const Database& database, std::string_view language) {
    database.script("PRAGMA page_size = 16384");
    Transaction transaction(database, Transaction::writing);
    database.run("PRAGMA application_id = " + std::to_string(applicationId));
    migrate(database, migrations());
    database.run("INSERT INTO project VALUES (?, ?)", newUuid(), language);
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
        transaction.commit();
    }
}

std::string language(const Database& database) {
    Statement row = database.query("SELECT language FROM project");
    return row.next() ? std::string(row.text(0)) : std::string();
}

std::string newUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace gleaner::store
