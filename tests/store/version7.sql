-- A project as format version 7 stored it. Never change this file: every later version must open it whole.
PRAGMA application_id = 1198288498;
PRAGMA user_version = 7;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE project (uuid TEXT NOT NULL, language TEXT NOT NULL, selects_ahead INTEGER NOT NULL DEFAULT 1, origin TEXT, origin_batch INTEGER, origin_person INTEGER, moved_to TEXT);
INSERT INTO project VALUES('6f05d584-638c-4b61-9786-f0b7a20ea761','en',1,NULL,NULL,NULL,NULL);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, is_lead INTEGER NOT NULL DEFAULT 1, inbox_read INTEGER NOT NULL DEFAULT 0, in_crowd INTEGER NOT NULL DEFAULT 0, login TEXT);
INSERT INTO person VALUES(1,'test',1,0,0,NULL);
INSERT INTO person VALUES(2,'ann',0,0,0,'ann');
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person,
    action TEXT NOT NULL, subject INTEGER NOT NULL);
INSERT INTO history VALUES(1,1799105390191,1,'import',1);
INSERT INTO history VALUES(2,1799105390216,1,'snapshot',1);
INSERT INTO history VALUES(3,1799105390291,1,'import',2);
INSERT INTO history VALUES(4,1799105390315,1,'add person',2);
INSERT INTO history VALUES(5,1799105390316,1,'edit person',2);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));
INSERT INTO domain_slot VALUES(1,1);
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, source TEXT NOT NULL,
    pool_rows INTEGER NOT NULL DEFAULT 0, revision INTEGER REFERENCES history);
INSERT INTO import VALUES(1,'7614bb0d-f801-4f46-b154-df1c160f7266','nlu.yml',0,1);
INSERT INTO import VALUES(2,'b6a3ad77-98b9-4751-9a7a-3c64be51a917','-',0,3);
CREATE TABLE utterance (id INTEGER PRIMARY KEY, role INTEGER NOT NULL, text TEXT NOT NULL, metadata TEXT, guess TEXT);
INSERT INTO utterance VALUES(4294967296,1,'a large pizza',NULL,NULL);
INSERT INTO utterance VALUES(4294967297,3,'who are you',NULL,'{"intent": "nlu_fallback", "slots": [], "fallback": true}');
INSERT INTO utterance VALUES(8589934592,1,'hello',NULL,NULL);
CREATE TABLE imported_label (
    utterance INTEGER PRIMARY KEY REFERENCES utterance, role INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
INSERT INTO imported_label VALUES(4294967296,1,1,1,replace('2 7 1 \n','\n',char(10)));
INSERT INTO imported_label VALUES(4294967297,3,NULL,NULL,NULL);
INSERT INTO imported_label VALUES(8589934592,1,1,2,NULL);
CREATE TABLE annotation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES annotation,
    utterance INTEGER NOT NULL REFERENCES utterance, batch INTEGER REFERENCES batch, verdict INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT, role INTEGER NOT NULL DEFAULT 1, skip_reason INTEGER, suggestion_use INTEGER, milliseconds INTEGER, kind INTEGER NOT NULL DEFAULT 0, merged INTEGER NOT NULL DEFAULT 0);
CREATE TABLE judgment (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES judgment,
    utterance INTEGER NOT NULL REFERENCES utterance, annotation INTEGER REFERENCES annotation,
    vote INTEGER NOT NULL, reason INTEGER, batch INTEGER REFERENCES batch, expected INTEGER, milliseconds INTEGER, merged INTEGER NOT NULL DEFAULT 0);
CREATE TABLE projected_label (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, role INTEGER NOT NULL, revision INTEGER,
    domain INTEGER, intent INTEGER, spans TEXT, verdict INTEGER);
INSERT INTO projected_label VALUES(4294967296,8715211931539711366,1,NULL,1,1,replace('2 7 1 \n','\n',char(10)),NULL);
INSERT INTO projected_label VALUES(4294967297,-3912212122465924502,3,NULL,NULL,NULL,NULL,NULL);
INSERT INTO projected_label VALUES(8589934592,-7685981735718036227,1,NULL,1,2,NULL,NULL);
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER REFERENCES domain, keywords TEXT, strategy TEXT, seed INTEGER,
    requested INTEGER, approach INTEGER, open INTEGER, passed INTEGER, lacked_slots INTEGER, milliseconds INTEGER, role INTEGER NOT NULL DEFAULT 1, blind INTEGER NOT NULL DEFAULT 0, tally TEXT);
CREATE TABLE batch_intent (
    batch INTEGER NOT NULL REFERENCES batch, intent INTEGER NOT NULL REFERENCES intent, PRIMARY KEY (batch, intent));
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, reason INTEGER NOT NULL, score REAL, logistic REAL, squared REAL, hinge REAL, crf REAL,
    PRIMARY KEY (batch, place));
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER, at INTEGER);
CREATE TABLE IF NOT EXISTS "domain" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO domain VALUES(1,'default',1,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "intent" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO intent VALUES(1,1,'order',1,0,NULL,NULL,NULL,NULL);
INSERT INTO intent VALUES(2,1,'greet',3,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "slot" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO slot VALUES(1,'size',1,0,NULL,NULL,NULL,NULL);
CREATE TABLE other_name (
    revision INTEGER NOT NULL REFERENCES history, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, removed INTEGER NOT NULL, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT,
    PRIMARY KEY (revision, kind, id));
CREATE TABLE undone (revision INTEGER PRIMARY KEY REFERENCES history);
CREATE TABLE flag (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL REFERENCES history,
    utterance INTEGER NOT NULL REFERENCES utterance, comment TEXT, person INTEGER REFERENCES person, reply TEXT);
CREATE TABLE set_aside (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, deleted INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE purged (twin INTEGER PRIMARY KEY, length INTEGER NOT NULL, wiped INTEGER NOT NULL DEFAULT 0);
CREATE TABLE former_name (person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL, PRIMARY KEY (person, name));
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
CREATE TABLE undecided (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, batch INTEGER, state INTEGER NOT NULL,
    has_votes INTEGER NOT NULL, held_out INTEGER NOT NULL);
CREATE TABLE sample_row (
    batch INTEGER NOT NULL REFERENCES batch, twin INTEGER NOT NULL, stratum INTEGER NOT NULL, weight REAL NOT NULL,
    PRIMARY KEY (batch, twin));
CREATE TABLE model (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, revision INTEGER NOT NULL REFERENCES history);
CREATE TABLE prediction (
    model INTEGER NOT NULL REFERENCES model, place INTEGER NOT NULL, text TEXT NOT NULL, truth TEXT, guess TEXT NOT NULL,
    confidence REAL NOT NULL, PRIMARY KEY (model, place));
CREATE TABLE model_name (
    model INTEGER NOT NULL REFERENCES model, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, PRIMARY KEY (model, kind, id));
CREATE TABLE cost_model (id INTEGER PRIMARY KEY, name TEXT NOT NULL, incorrect REAL NOT NULL, unknown REAL NOT NULL);
CREATE TABLE intent_cost (
    cost_model INTEGER NOT NULL REFERENCES cost_model, intent INTEGER NOT NULL REFERENCES intent,
    incorrect REAL NOT NULL, unknown REAL NOT NULL, PRIMARY KEY (cost_model, intent));
CREATE TABLE job (
    id INTEGER PRIMARY KEY AUTOINCREMENT, link TEXT NOT NULL UNIQUE, design TEXT NOT NULL, state INTEGER NOT NULL,
    is_planned INTEGER NOT NULL DEFAULT 0, pilot INTEGER NOT NULL DEFAULT 0, batch INTEGER REFERENCES batch,
    import INTEGER REFERENCES import, phrasings INTEGER NOT NULL DEFAULT 0);
CREATE TABLE task (
    id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL REFERENCES job, intent INTEGER NOT NULL REFERENCES intent,
    slots TEXT NOT NULL, is_wanted INTEGER NOT NULL, UNIQUE (job, intent, slots));
CREATE TABLE phrasing (utterance INTEGER PRIMARY KEY REFERENCES utterance, task INTEGER NOT NULL REFERENCES task);
CREATE TABLE spot_check (
    utterance INTEGER NOT NULL REFERENCES utterance, revision INTEGER NOT NULL REFERENCES history,
    fits INTEGER NOT NULL, PRIMARY KEY (utterance, revision));
CREATE TABLE worker (
    job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL, browser TEXT,
    PRIMARY KEY (job, person));
CREATE TABLE invitation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL REFERENCES job, key TEXT NOT NULL UNIQUE,
    person INTEGER REFERENCES person);
CREATE TABLE lease (
    id INTEGER PRIMARY KEY, job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person,
    kind INTEGER NOT NULL, subject INTEGER NOT NULL, outcome INTEGER NOT NULL, given INTEGER NOT NULL,
    expires INTEGER NOT NULL, milliseconds INTEGER NOT NULL, pay REAL NOT NULL, faults INTEGER NOT NULL, key INTEGER);
CREATE TABLE completion (
    code TEXT NOT NULL UNIQUE, job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person,
    parting INTEGER NOT NULL, at INTEGER NOT NULL, answers INTEGER NOT NULL);
CREATE TABLE enrichment (import INTEGER PRIMARY KEY REFERENCES import, recipe TEXT NOT NULL);
CREATE TABLE generated_from (utterance INTEGER NOT NULL, source INTEGER NOT NULL, PRIMARY KEY (utterance, source))
    WITHOUT ROWID;
CREATE TABLE entity_origin (id INTEGER PRIMARY KEY, revision INTEGER NOT NULL REFERENCES history, source TEXT NOT NULL);
INSERT INTO entity_origin VALUES(1,1,'/bot/nlu.yml');
CREATE TABLE entity_list (
    id INTEGER PRIMARY KEY, origin INTEGER NOT NULL REFERENCES entity_origin, kind INTEGER NOT NULL, name TEXT NOT NULL,
    entity TEXT NOT NULL, language TEXT NOT NULL);
INSERT INTO entity_list VALUES(1,1,0,'large','','');
CREATE TABLE entity_entry (
    list INTEGER NOT NULL REFERENCES entity_list, place INTEGER NOT NULL, entry TEXT NOT NULL, PRIMARY KEY (list, place))
    WITHOUT ROWID;
INSERT INTO entity_entry VALUES(1,0,'huge');
CREATE TABLE masking (key TEXT NOT NULL);
INSERT INTO masking VALUES('032fe4779d0eb7ad79e7d3d7434716128128d01ed5e8dd785fd8265dd42be8b5');
CREATE TABLE bot_import (
    bot INTEGER NOT NULL, revision INTEGER NOT NULL REFERENCES history, path TEXT NOT NULL, format TEXT NOT NULL,
    encoding TEXT NOT NULL, PRIMARY KEY (bot, revision));
INSERT INTO bot_import VALUES(1,1,'/bot/nlu.yml','rasa','');
CREATE TABLE bot_example (
    example INTEGER NOT NULL, revision INTEGER NOT NULL REFERENCES history, is_gone INTEGER NOT NULL,
    bot INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance, text_hash INTEGER NOT NULL,
    file TEXT NOT NULL, language TEXT NOT NULL, split TEXT NOT NULL, label TEXT NOT NULL, is_written INTEGER NOT NULL,
    is_agreed INTEGER NOT NULL, domain INTEGER, intent INTEGER, spans TEXT, PRIMARY KEY (example, revision));
INSERT INTO bot_example VALUES(1,1,0,1,4294967296,8715211931539711366,'/bot/nlu.yml','','','{"intent": "order", "slots": [{"start": 2, "end": 7, "label": "size"}]}',0,1,1,1,replace('2 7 1 \n','\n',char(10)));
INSERT INTO bot_example VALUES(2,1,0,1,4294967297,-3912212122465924502,'/bot/nlu.yml','','','{"intent": "nlu_fallback", "slots": [], "fallback": true}',0,1,NULL,NULL,NULL);
CREATE TABLE turn_keys (import INTEGER NOT NULL, period INTEGER NOT NULL, keys TEXT NOT NULL);
CREATE TABLE batch_filter (batch INTEGER PRIMARY KEY REFERENCES batch ON DELETE CASCADE, filter TEXT NOT NULL);
CREATE TABLE snapshot (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, revision INTEGER NOT NULL REFERENCES history,
    bot_name TEXT NOT NULL, fallbacks TEXT NOT NULL, fallback_rows INTEGER NOT NULL, training_rows INTEGER NOT NULL);
INSERT INTO snapshot VALUES(1,'first',2,'p',replace('nlu_fallback\n','\n',char(10)),1,1);
CREATE TABLE snapshot_row (
    snapshot INTEGER NOT NULL, utterance INTEGER NOT NULL, domain INTEGER, intent INTEGER, spans TEXT, fallback TEXT,
    PRIMARY KEY (snapshot, utterance));
INSERT INTO snapshot_row VALUES(1,4294967296,1,1,replace('2 7 1 \n','\n',char(10)),NULL);
INSERT INTO snapshot_row VALUES(1,4294967297,NULL,NULL,NULL,'{"intent": "nlu_fallback", "slots": []}');
CREATE TABLE snapshot_name (
    snapshot INTEGER NOT NULL REFERENCES snapshot, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, PRIMARY KEY (snapshot, kind, id));
INSERT INTO snapshot_name VALUES(1,0,1,NULL,'default');
INSERT INTO snapshot_name VALUES(1,1,1,1,'order');
INSERT INTO snapshot_name VALUES(1,2,1,NULL,'size');
CREATE TABLE snapshot_origin (
    snapshot INTEGER NOT NULL REFERENCES snapshot, origin INTEGER NOT NULL REFERENCES entity_origin,
    PRIMARY KEY (snapshot, origin));
INSERT INTO snapshot_origin VALUES(1,1);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('domain',1);
INSERT INTO sqlite_sequence VALUES('intent',2);
INSERT INTO sqlite_sequence VALUES('slot',1);
INSERT INTO sqlite_sequence VALUES('import',2);
INSERT INTO sqlite_sequence VALUES('history',5);
INSERT INTO sqlite_sequence VALUES('snapshot',1);
CREATE INDEX annotation_by_utterance ON annotation (utterance);
CREATE VIEW accepted_label AS
    SELECT utterance, twin, role, domain, intent, spans,
        coalesce(revision, (SELECT revision FROM import WHERE id = utterance >> 32)) AS revision
    FROM projected_label WHERE utterance >> 32 NOT IN (SELECT id FROM import WHERE revision IS NULL);
CREATE INDEX pick_by_utterance ON pick (utterance);
CREATE INDEX annotation_by_revision ON annotation (revision);
CREATE INDEX annotation_by_replaced ON annotation (replaces) WHERE replaces IS NOT NULL;
CREATE VIEW live_annotation AS SELECT * FROM annotation WHERE revision NOT IN (SELECT revision FROM undone);
CREATE VIEW live_answer AS
    SELECT * FROM live_annotation a WHERE verdict <= 3 AND (SELECT action FROM history WHERE id = a.revision) <> 'move';
CREATE INDEX judgment_by_utterance ON judgment (utterance);
CREATE INDEX judgment_by_annotation ON judgment (annotation);
CREATE INDEX judgment_by_replaced ON judgment (replaces) WHERE replaces IS NOT NULL;
CREATE INDEX flag_by_utterance ON flag (utterance);
CREATE INDEX judgment_by_revision ON judgment (revision);
CREATE VIEW live_judgment AS SELECT * FROM judgment WHERE revision NOT IN (SELECT revision FROM undone);
CREATE VIEW live_flag AS SELECT * FROM flag WHERE revision NOT IN (SELECT revision FROM undone);
CREATE VIEW raised_flag AS
    SELECT id, utterance, person, comment FROM live_flag f WHERE comment IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM live_flag WHERE utterance = f.utterance AND id > f.id AND (person IS NULL OR person = f.person));
CREATE VIEW excluded_person AS
    SELECT person FROM exclusion e WHERE excluded = 1 AND revision = (
        SELECT max(revision) FROM exclusion WHERE person = e.person AND revision NOT IN (SELECT revision FROM undone));
CREATE VIEW gold_row AS
    SELECT utterance FROM gold g WHERE is_gold = 1 AND revision = (
        SELECT max(revision) FROM gold WHERE utterance = g.utterance AND revision NOT IN (SELECT revision FROM undone));
CREATE INDEX lease_by_job ON lease (job);
CREATE INDEX generated_by_source ON generated_from (source);
CREATE VIEW live_import AS
    SELECT * FROM import WHERE revision IS NOT NULL AND revision NOT IN (SELECT revision FROM undone);
CREATE VIEW undone_import AS SELECT * FROM import WHERE revision IN (SELECT revision FROM undone);
CREATE VIEW live_bot AS
    SELECT * FROM bot_import b WHERE revision = (
        SELECT max(revision) FROM bot_import WHERE bot = b.bot AND revision NOT IN (SELECT revision FROM undone));
CREATE INDEX bot_example_by_utterance ON bot_example (utterance);
CREATE VIEW live_bot_example AS
    SELECT * FROM bot_example e WHERE is_gone = 0 AND bot IN (SELECT bot FROM live_bot) AND revision = (
        SELECT max(revision) FROM bot_example WHERE example = e.example
        AND revision NOT IN (SELECT revision FROM undone))
    AND (EXISTS (SELECT 1 FROM projected_label WHERE utterance = e.utterance)
        OR EXISTS (SELECT 1 FROM set_aside WHERE utterance = e.utterance)
        OR EXISTS (SELECT 1 FROM undecided WHERE utterance = e.utterance));
CREATE INDEX turn_keys_by_period ON turn_keys (period);
CREATE INDEX turn_keys_by_import ON turn_keys (import);
CREATE UNIQUE INDEX person_by_login ON person (login);
CREATE INDEX worker_by_name ON worker (lower(name));
COMMIT;
