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

-- A name is invisible until it has the revision that created it. Ids are never used again, since spans hold them.
CREATE TABLE domain (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, created INTEGER REFERENCES history);
CREATE TABLE intent (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history, UNIQUE (domain, name));
CREATE TABLE slot (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE, created INTEGER REFERENCES history);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));

-- An import's utterances and labels are invisible until it has a revision.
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
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES annotation,
    utterance INTEGER NOT NULL REFERENCES utterance, batch INTEGER REFERENCES batch, verdict INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
CREATE INDEX annotation_by_utterance ON annotation (utterance);
-- A vote on one revision of an annotation or, without one, on the utterance's imported label.
CREATE TABLE judgment (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES judgment,
    utterance INTEGER NOT NULL REFERENCES utterance, annotation INTEGER REFERENCES annotation,
    vote INTEGER NOT NULL, reason INTEGER);

-- What follows from them. A label without a revision of its own has its import's.
CREATE TABLE projected_label (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, role INTEGER NOT NULL, revision INTEGER,
    domain INTEGER, intent INTEGER, spans TEXT);
CREATE VIEW accepted_label AS
    SELECT utterance, twin, role, domain, intent, spans,
        coalesce(revision, (SELECT revision FROM import WHERE id = utterance >> 32)) AS revision
    FROM projected_label WHERE utterance >> 32 NOT IN (SELECT id FROM import WHERE revision IS NULL);

-- A batch has no domain if the project had none. Keywords are one to a line.
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER REFERENCES domain, keywords TEXT, strategy TEXT, seed INTEGER,
    requested INTEGER, approach INTEGER, open INTEGER, passed INTEGER, lacked_slots INTEGER, milliseconds INTEGER);
CREATE TABLE batch_intent (
    batch INTEGER NOT NULL REFERENCES batch, intent INTEGER NOT NULL REFERENCES intent, PRIMARY KEY (batch, intent));
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, reason INTEGER NOT NULL, score REAL, logistic REAL, squared REAL, hinge REAL, crf REAL,
    PRIMARY KEY (batch, place));
CREATE INDEX pick_by_utterance ON pick (utterance);
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL);
)";

constexpr std::array<const char*, 1> allScripts{version1};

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
        if (database.query("PRAGMA foreign_key_check").next()) {
            fail(Tr::tr("%1 cannot be brought up to date, because it refers to rows that it lacks.")
                     .arg(database.path()));
        }
        transaction.commit();
    }
    database.script(
        "PRAGMA foreign_keys = ON"); // Only now, so that a migration can rebuild a table that others refer to.
}

std::string language(const Database& database) {
    Statement row = database.query("SELECT language FROM project");
    return row.next() ? std::string(row.text(0)) : std::string();
}

std::string newUuid() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace gleaner::store
