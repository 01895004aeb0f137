#include "core/store/migrations.h"

#include <array>

namespace gleaner::store {
namespace {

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

constexpr const char* version2 = R"(
-- A removed name keeps its row for the labels that hold its id, and frees its spelling. If it was merged, it has a
-- successor.
CREATE TABLE new_domain (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
CREATE TABLE new_intent (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
CREATE TABLE new_slot (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO new_domain (id, name, created) SELECT id, name, created FROM domain;
INSERT INTO new_intent (id, domain, name, created) SELECT id, domain, name, created FROM intent;
INSERT INTO new_slot (id, name, created) SELECT id, name, created FROM slot;
DROP TABLE intent;
DROP TABLE domain;
DROP TABLE slot;
ALTER TABLE new_domain RENAME TO domain;
ALTER TABLE new_intent RENAME TO intent;
ALTER TABLE new_slot RENAME TO slot;

-- A name as it was on the other side of a revision. Undo and redo swap it with the present one.
CREATE TABLE other_name (
    revision INTEGER NOT NULL REFERENCES history, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, removed INTEGER NOT NULL, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT,
    PRIMARY KEY (revision, kind, id));

-- The revisions that the history's "undo" and "redo" entries leave undone. What they added stays, and does not count.
CREATE TABLE undone (revision INTEGER PRIMARY KEY REFERENCES history);

-- The role is that of a label: training or test.
ALTER TABLE annotation ADD COLUMN role INTEGER NOT NULL DEFAULT 1;
ALTER TABLE annotation ADD COLUMN skip_reason INTEGER;
ALTER TABLE annotation ADD COLUMN suggestion_use INTEGER;
ALTER TABLE annotation ADD COLUMN milliseconds INTEGER;
CREATE INDEX annotation_by_revision ON annotation (revision);
CREATE INDEX annotation_by_replaced ON annotation (replaces) WHERE replaces IS NOT NULL;
CREATE VIEW live_annotation AS SELECT * FROM annotation WHERE revision NOT IN (SELECT revision FROM undone);

-- Those that say what a row means, and not just where it belongs.
CREATE VIEW live_answer AS
    SELECT * FROM live_annotation a WHERE verdict <= 3 AND (SELECT action FROM history WHERE id = a.revision) <> 'move';

CREATE INDEX judgment_by_utterance ON judgment (utterance);
CREATE INDEX judgment_by_annotation ON judgment (annotation);
CREATE INDEX judgment_by_replaced ON judgment (replaces) WHERE replaces IS NOT NULL;

-- A flag without a comment, not even an empty one, takes the earlier flags down.
CREATE TABLE flag (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL REFERENCES history,
    utterance INTEGER NOT NULL REFERENCES utterance, comment TEXT);
CREATE INDEX flag_by_utterance ON flag (utterance);
CREATE VIEW raised_flag AS
    SELECT utterance, comment FROM flag f WHERE comment IS NOT NULL AND id = (
        SELECT max(id) FROM flag WHERE utterance = f.utterance AND revision NOT IN (SELECT revision FROM undone));

-- The other half of the projection: rows that were deleted, or that lost their label and are in the pool.
CREATE TABLE set_aside (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, deleted INTEGER NOT NULL, revision INTEGER NOT NULL);

-- All that is left of a purged text. It is wiped once the file has been rewritten without it.
CREATE TABLE purged (twin INTEGER PRIMARY KEY, length INTEGER NOT NULL, wiped INTEGER NOT NULL DEFAULT 0);

ALTER TABLE batch ADD COLUMN role INTEGER NOT NULL DEFAULT 1;
ALTER TABLE batch ADD COLUMN blind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE project ADD COLUMN selects_ahead INTEGER NOT NULL DEFAULT 1;
)";

constexpr const char* version3 = R"(
-- Whoever has worked in the project so far could do everything. The inbox is read up to a revision.
ALTER TABLE person ADD COLUMN is_lead INTEGER NOT NULL DEFAULT 1;
ALTER TABLE person ADD COLUMN inbox_read INTEGER NOT NULL DEFAULT 0;
-- So that a login, a file or an open window with an earlier name does not become a second person.
CREATE TABLE former_name (person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL, PRIMARY KEY (person, name));

-- A project that was sent out as a batch file names the project and the batch that it came from, and whom it is for.
ALTER TABLE project ADD COLUMN origin TEXT;
ALTER TABLE project ADD COLUMN origin_batch INTEGER;
ALTER TABLE project ADD COLUMN origin_person INTEGER;

-- An annotation is a vote, a decision or a check. Until now the latest one stood, as a decision does.
ALTER TABLE annotation ADD COLUMN kind INTEGER NOT NULL DEFAULT 0;
ALTER TABLE annotation ADD COLUMN merged INTEGER NOT NULL DEFAULT 0;
UPDATE annotation SET kind = 1 WHERE batch IS NULL OR EXISTS (
    SELECT 1 FROM annotation earlier WHERE earlier.utterance = annotation.utterance AND earlier.id < annotation.id
        AND (earlier.person <> annotation.person OR earlier.batch IS NULL OR earlier.batch <> annotation.batch));

-- The row that someone is on, and since when, so that others can take another.
ALTER TABLE bookmark ADD COLUMN utterance INTEGER;
ALTER TABLE bookmark ADD COLUMN at INTEGER;

-- Only a check has an expected vote.
ALTER TABLE judgment ADD COLUMN batch INTEGER REFERENCES batch;
ALTER TABLE judgment ADD COLUMN expected INTEGER;
ALTER TABLE judgment ADD COLUMN milliseconds INTEGER;
ALTER TABLE judgment ADD COLUMN merged INTEGER NOT NULL DEFAULT 0;
CREATE INDEX judgment_by_revision ON judgment (revision);
CREATE VIEW live_judgment AS SELECT * FROM judgment WHERE revision NOT IN (SELECT revision FROM undone);

-- Each person has their own flag on a row. One without a person takes everybody's down, and may reply to them.
ALTER TABLE flag ADD COLUMN person INTEGER REFERENCES person;
ALTER TABLE flag ADD COLUMN reply TEXT;
UPDATE flag SET person = (SELECT person FROM history WHERE id = flag.revision) WHERE comment IS NOT NULL;
CREATE VIEW live_flag AS SELECT * FROM flag WHERE revision NOT IN (SELECT revision FROM undone);
DROP VIEW raised_flag;
CREATE VIEW raised_flag AS
    SELECT id, utterance, person, comment FROM live_flag f WHERE comment IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM live_flag WHERE utterance = f.utterance AND id > f.id AND (person IS NULL OR person = f.person));

-- What the lead lays down. These four only grow, and the latest entry that is not undone stands.
-- A policy without a batch is for votes that are imported outside any. Its people are ids, with a space after each.
CREATE TABLE policy (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL REFERENCES history, batch INTEGER REFERENCES batch,
    annotations INTEGER NOT NULL, judgments INTEGER NOT NULL, numerator INTEGER NOT NULL, denominator INTEGER NOT NULL,
    weighted INTEGER NOT NULL, stops_early INTEGER NOT NULL, doubled_percent INTEGER NOT NULL,
    checks_percent INTEGER NOT NULL, needs_qualifying INTEGER NOT NULL, people TEXT NOT NULL);
CREATE TABLE weight (
    revision INTEGER NOT NULL REFERENCES history, person INTEGER NOT NULL REFERENCES person, weight INTEGER NOT NULL,
    PRIMARY KEY (revision, person));
CREATE TABLE exclusion (
    revision INTEGER NOT NULL REFERENCES history, person INTEGER NOT NULL REFERENCES person, excluded INTEGER NOT NULL,
    PRIMARY KEY (person, revision));
CREATE TABLE gold (
    utterance INTEGER NOT NULL REFERENCES utterance, revision INTEGER NOT NULL REFERENCES history,
    is_gold INTEGER NOT NULL, PRIMARY KEY (utterance, revision));
CREATE VIEW excluded_person AS
    SELECT person FROM exclusion e WHERE excluded = 1 AND revision = (
        SELECT max(revision) FROM exclusion WHERE person = e.person AND revision NOT IN (SELECT revision FROM undone));
CREATE VIEW gold_row AS
    SELECT utterance FROM gold g WHERE is_gold = 1 AND revision = (
        SELECT max(revision) FROM gold WHERE utterance = g.utterance AND revision NOT IN (SELECT revision FROM undone));

-- The projection: whether a negative is junk, and the rows whose votes have not given them a whole label.
ALTER TABLE projected_label ADD COLUMN verdict INTEGER;
UPDATE projected_label SET verdict = (
    SELECT verdict FROM annotation WHERE utterance = projected_label.utterance AND +revision = projected_label.revision)
    WHERE role = 3 AND revision IS NOT NULL;
CREATE TABLE undecided (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, batch INTEGER, state INTEGER NOT NULL,
    has_votes INTEGER NOT NULL, held_out INTEGER NOT NULL);
)";

constexpr const char* version4 = R"(
-- A negative that was answered as a test row is now a test row without a domain. One that was moved stays a negative.
UPDATE annotation SET role = 1
    WHERE role = 2 AND verdict IN (1, 2) AND (SELECT action FROM history WHERE id = revision) = 'move';
UPDATE projected_label SET role = 2 WHERE role = 3 AND revision IS NOT NULL AND 2 = (
    SELECT role FROM live_annotation a WHERE utterance = projected_label.utterance AND verdict IN (1, 2) AND kind <> 2
    AND +revision <= projected_label.revision ORDER BY id DESC);

-- Of the rows that passed the filter, as batch_store.cpp spells it.
ALTER TABLE batch ADD COLUMN tally TEXT;

-- A sample of the traffic. Its batch has those rows that were no test rows yet. The weight counts occurrences.
CREATE TABLE sample_row (
    batch INTEGER NOT NULL REFERENCES batch, twin INTEGER NOT NULL, stratum INTEGER NOT NULL, weight REAL NOT NULL,
    PRIMARY KEY (batch, twin));

-- Other models' predictions, under the names in their files. Labels are JSON, and a row may lack its text or truth.
CREATE TABLE model (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, revision INTEGER NOT NULL REFERENCES history);
CREATE TABLE prediction (
    model INTEGER NOT NULL REFERENCES model, place INTEGER NOT NULL, text TEXT NOT NULL, truth TEXT, guess TEXT NOT NULL,
    confidence REAL NOT NULL, PRIMARY KEY (model, place));
-- The schema at that import, so that the predictions follow a name that is changed later.
CREATE TABLE model_name (
    model INTEGER NOT NULL REFERENCES model, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, PRIMARY KEY (model, kind, id));

CREATE TABLE cost_model (id INTEGER PRIMARY KEY, name TEXT NOT NULL, incorrect REAL NOT NULL, unknown REAL NOT NULL);
CREATE TABLE intent_cost (
    cost_model INTEGER NOT NULL REFERENCES cost_model, intent INTEGER NOT NULL REFERENCES intent,
    incorrect REAL NOT NULL, unknown REAL NOT NULL, PRIMARY KEY (cost_model, intent));
)";

constexpr const char* version5 = R"(
ALTER TABLE person ADD COLUMN in_crowd INTEGER NOT NULL DEFAULT 0;

-- A crowd job. Its design is JSON. Once started, it has a batch and an import that grow by a row for each phrasing.
CREATE TABLE job (
    id INTEGER PRIMARY KEY AUTOINCREMENT, link TEXT NOT NULL UNIQUE, design TEXT NOT NULL, state INTEGER NOT NULL,
    is_planned INTEGER NOT NULL DEFAULT 0, pilot INTEGER NOT NULL DEFAULT 0, batch INTEGER REFERENCES batch,
    import INTEGER REFERENCES import, phrasings INTEGER NOT NULL DEFAULT 0);
-- One sequence. Its slots are ids, with a space after each.
CREATE TABLE task (
    id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL REFERENCES job, intent INTEGER NOT NULL REFERENCES intent,
    slots TEXT NOT NULL, is_wanted INTEGER NOT NULL, UNIQUE (job, intent, slots));
CREATE TABLE phrasing (utterance INTEGER PRIMARY KEY REFERENCES utterance, task INTEGER NOT NULL REFERENCES task);
CREATE TABLE spot_check (
    utterance INTEGER NOT NULL REFERENCES utterance, revision INTEGER NOT NULL REFERENCES history,
    fits INTEGER NOT NULL, PRIMARY KEY (utterance, revision));

-- The keys of browsers and invitations are stored as hashes.
CREATE TABLE worker (
    job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL, browser TEXT,
    PRIMARY KEY (job, person));
CREATE TABLE invitation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL REFERENCES job, key TEXT NOT NULL UNIQUE,
    person INTEGER REFERENCES person);
CREATE INDEX worker_by_name ON worker (name COLLATE NOCASE);
-- Every task that a worker was given, and what came of it. One from a file has a key, so that it counts once.
CREATE TABLE lease (
    id INTEGER PRIMARY KEY, job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person,
    kind INTEGER NOT NULL, subject INTEGER NOT NULL, outcome INTEGER NOT NULL, given INTEGER NOT NULL,
    expires INTEGER NOT NULL, milliseconds INTEGER NOT NULL, pay REAL NOT NULL, faults INTEGER NOT NULL, key INTEGER);
CREATE INDEX lease_by_job ON lease (job);
CREATE TABLE completion (
    code TEXT NOT NULL UNIQUE, job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person,
    parting INTEGER NOT NULL, at INTEGER NOT NULL, answers INTEGER NOT NULL);

-- The import of one enrichment, and the rows that each generated row was made from.
CREATE TABLE enrichment (import INTEGER PRIMARY KEY REFERENCES import, recipe TEXT NOT NULL);
CREATE TABLE generated_from (utterance INTEGER NOT NULL, source INTEGER NOT NULL, PRIMARY KEY (utterance, source))
    WITHOUT ROWID;
CREATE INDEX generated_by_source ON generated_from (source);
)";

constexpr const char* version6 = R"(
-- A bot's synonyms, patterns and values. An origin is one import of one path, and the latest that is not undone stands.
CREATE TABLE entity_origin (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL REFERENCES history, source TEXT NOT NULL);
CREATE TABLE entity_list (
    id INTEGER PRIMARY KEY, origin INTEGER NOT NULL REFERENCES entity_origin, kind INTEGER NOT NULL, name TEXT NOT NULL,
    entity TEXT NOT NULL, language TEXT NOT NULL);
CREATE TABLE entity_entry (
    list INTEGER NOT NULL REFERENCES entity_list, place INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (list, place))
    WITHOUT ROWID;

-- The key of the masks' stand-ins. It is not the project's uuid, which batch files carry to other people.
CREATE TABLE masking (key TEXT NOT NULL);
INSERT INTO masking VALUES (hex(randomblob(32)));

CREATE VIEW live_import AS
    SELECT * FROM import WHERE revision IS NOT NULL AND revision NOT IN (SELECT revision FROM undone);
CREATE VIEW undone_import AS SELECT * FROM import WHERE revision IN (SELECT revision FROM undone);

-- Where and how an import read a bot. Of each bot, the latest that is not undone stands.
CREATE TABLE bot_import (
    bot INTEGER NOT NULL, revision INTEGER NOT NULL REFERENCES history, path TEXT NOT NULL, format TEXT NOT NULL,
    encoding TEXT NOT NULL, PRIMARY KEY (bot, revision));
CREATE VIEW live_bot AS
    SELECT * FROM bot_import b WHERE revision = (
        SELECT max(revision) FROM bot_import WHERE bot = b.bot AND revision NOT IN (SELECT revision FROM undone));

-- One example of a bot, as an import or a write-back left it. Of each, the latest entry that is not undone stands.
-- The label is JSON in the bot's names. The last three columns are the row's label at that time, if the two agreed.
CREATE TABLE bot_example (
    example INTEGER NOT NULL, revision INTEGER NOT NULL REFERENCES history, is_gone INTEGER NOT NULL,
    bot INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance, text_hash INTEGER NOT NULL,
    file TEXT NOT NULL, language TEXT NOT NULL, split TEXT NOT NULL, label TEXT NOT NULL, is_written INTEGER NOT NULL,
    is_agreed INTEGER NOT NULL, domain INTEGER, intent INTEGER, spans TEXT, PRIMARY KEY (example, revision));
CREATE INDEX bot_example_by_utterance ON bot_example (utterance);
-- An example whose row went with an undone import is as if it had never been seen.
CREATE VIEW live_bot_example AS
    SELECT * FROM bot_example e WHERE is_gone = 0 AND bot IN (SELECT bot FROM live_bot) AND revision = (
        SELECT max(revision) FROM bot_example WHERE example = e.example
        AND revision NOT IN (SELECT revision FROM undone))
    AND (EXISTS (SELECT 1 FROM projected_label WHERE utterance = e.utterance)
        OR EXISTS (SELECT 1 FROM set_aside WHERE utterance = e.utterance)
        OR EXISTS (SELECT 1 FROM undecided WHERE utterance = e.utterance));

-- The turns of logs that an import brought, as hashes in hexadecimal with a space after each. A period is mostly a
-- minute, so that a new log is compared only with the turns of its own time.
CREATE TABLE turn_keys (import INTEGER NOT NULL, period INTEGER NOT NULL, keys TEXT NOT NULL);
CREATE INDEX turn_keys_by_period ON turn_keys (period);
CREATE INDEX turn_keys_by_import ON turn_keys (import);
CREATE TRIGGER turn_keys_follow_import AFTER DELETE ON import BEGIN DELETE FROM turn_keys WHERE import = old.id; END;

-- The turns that a selection was limited to, as JSON.
CREATE TABLE batch_filter (batch INTEGER PRIMARY KEY REFERENCES batch ON DELETE CASCADE, filter TEXT NOT NULL);
)";

constexpr const char* version7 = R"(
-- Who is who on a server. A project that has been moved takes no more changes, and says where it went.
ALTER TABLE person ADD COLUMN login TEXT;
CREATE UNIQUE INDEX person_by_login ON person (login);
ALTER TABLE project ADD COLUMN moved_to TEXT;

-- A server's tables are made after these, and it has neither this trigger nor this collation.
DROP TRIGGER turn_keys_follow_import;
DROP INDEX worker_by_name;
CREATE INDEX worker_by_name ON worker (lower(name));

-- All that an export of the training data drew on at one revision. The bot's fallback intents are one to a line.
CREATE TABLE snapshot (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, revision INTEGER NOT NULL REFERENCES history,
    bot_name TEXT NOT NULL, fallbacks TEXT NOT NULL, fallback_rows INTEGER NOT NULL, training_rows INTEGER NOT NULL);
-- A training row has a label in ids, and a negative that goes into a bot has one as JSON.
CREATE TABLE snapshot_row (
    snapshot INTEGER NOT NULL, utterance INTEGER NOT NULL, domain INTEGER, intent INTEGER, spans TEXT, fallback TEXT,
    PRIMARY KEY (snapshot, utterance));
CREATE TABLE snapshot_name (
    snapshot INTEGER NOT NULL REFERENCES snapshot, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, PRIMARY KEY (snapshot, kind, id));
CREATE TABLE snapshot_origin (
    snapshot INTEGER NOT NULL REFERENCES snapshot, origin INTEGER NOT NULL REFERENCES entity_origin,
    PRIMARY KEY (snapshot, origin));
)";

constexpr std::array allScripts{version1, version2, version3, version4, version5, version6, version7};

} // namespace

std::span<const char* const> migrations() {
    return allScripts;
}

} // namespace gleaner::store
