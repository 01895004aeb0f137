-- A project as format version 4 stored it. Never change this file: every later version must open it whole.
PRAGMA application_id = 1198288498;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE project (uuid TEXT NOT NULL, language TEXT NOT NULL, selects_ahead INTEGER NOT NULL DEFAULT 1, origin TEXT, origin_batch INTEGER, origin_person INTEGER);
INSERT INTO project VALUES('dce8b761-fd1d-4c9d-ae20-7a7e47c9ce2e','en',1,NULL,NULL,NULL);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, is_lead INTEGER NOT NULL DEFAULT 1, inbox_read INTEGER NOT NULL DEFAULT 0);
INSERT INTO person VALUES(1,'test',1,0);
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person,
    action TEXT NOT NULL, subject INTEGER NOT NULL);
INSERT INTO history VALUES(1,1798898710034,1,'import',1);
INSERT INTO history VALUES(2,1798898710083,1,'select',1);
INSERT INTO history VALUES(3,1798898710134,1,'sample',2);
INSERT INTO history VALUES(4,1798898710203,1,'import',2);
INSERT INTO history VALUES(5,1798898710232,1,'predictions',1);
INSERT INTO history VALUES(6,1798898710274,1,'costs',0);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));
INSERT INTO domain_slot VALUES(1,1);
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, source TEXT NOT NULL,
    pool_rows INTEGER NOT NULL DEFAULT 0, revision INTEGER REFERENCES history);
INSERT INTO import VALUES(1,'ec4c09a3-cb7a-4031-ba87-8303de816cd0',replace('train.jsonl\npool.txt','\n',char(10)),5,1);
INSERT INTO import VALUES(2,'4b9b4b5c-4a34-4ec4-b33d-89dcfa2d60f5','test.jsonl',0,4);
CREATE TABLE utterance (id INTEGER PRIMARY KEY, role INTEGER NOT NULL, text TEXT NOT NULL, metadata TEXT, guess TEXT);
INSERT INTO utterance VALUES(4294967296,1,'wake me at 7',NULL,NULL);
INSERT INTO utterance VALUES(4294967297,1,'set an alarm',NULL,NULL);
INSERT INTO utterance VALUES(4294967298,1,'play jazz',NULL,NULL);
INSERT INTO utterance VALUES(4294967299,1,'play some rock',NULL,NULL);
INSERT INTO utterance VALUES(4294967300,0,'wake me at 8',NULL,NULL);
INSERT INTO utterance VALUES(4294967301,0,'play blues',NULL,NULL);
INSERT INTO utterance VALUES(4294967302,0,'play blues',NULL,NULL);
INSERT INTO utterance VALUES(4294967303,0,'sell my car',NULL,NULL);
INSERT INTO utterance VALUES(4294967304,0,'set an alarm for noon',NULL,NULL);
INSERT INTO utterance VALUES(8589934592,2,'wake me at 8',NULL,NULL);
INSERT INTO utterance VALUES(8589934593,2,'play blues',NULL,NULL);
INSERT INTO utterance VALUES(8589934594,2,'set an alarm for noon',NULL,NULL);
INSERT INTO utterance VALUES(8589934595,2,'sell my car',NULL,NULL);
CREATE TABLE imported_label (
    utterance INTEGER PRIMARY KEY REFERENCES utterance, role INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
INSERT INTO imported_label VALUES(4294967296,1,1,1,replace('11 12 1 \n','\n',char(10)));
INSERT INTO imported_label VALUES(4294967297,1,1,1,'');
INSERT INTO imported_label VALUES(4294967298,1,2,2,'');
INSERT INTO imported_label VALUES(4294967299,1,2,2,'');
INSERT INTO imported_label VALUES(8589934592,2,1,1,replace('11 12 1 \n','\n',char(10)));
INSERT INTO imported_label VALUES(8589934593,2,2,2,'');
INSERT INTO imported_label VALUES(8589934594,2,1,1,replace('17 21 1 \n','\n',char(10)));
INSERT INTO imported_label VALUES(8589934595,2,NULL,NULL,NULL);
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
INSERT INTO projected_label VALUES(4294967296,-4338874596915623251,1,NULL,1,1,replace('11 12 1 \n','\n',char(10)),NULL);
INSERT INTO projected_label VALUES(4294967297,-1866517515285308119,1,NULL,1,1,'',NULL);
INSERT INTO projected_label VALUES(4294967298,-6147104306700687175,1,NULL,2,2,'',NULL);
INSERT INTO projected_label VALUES(4294967299,5947536532678006454,1,NULL,2,2,'',NULL);
INSERT INTO projected_label VALUES(8589934592,3618735284025180614,2,NULL,1,1,replace('11 12 1 \n','\n',char(10)),NULL);
INSERT INTO projected_label VALUES(8589934593,1131960938027724040,2,NULL,2,2,'',NULL);
INSERT INTO projected_label VALUES(8589934594,8957829168998400108,2,NULL,1,1,replace('17 21 1 \n','\n',char(10)),NULL);
INSERT INTO projected_label VALUES(8589934595,8991599543970839705,2,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER REFERENCES domain, keywords TEXT, strategy TEXT, seed INTEGER,
    requested INTEGER, approach INTEGER, open INTEGER, passed INTEGER, lacked_slots INTEGER, milliseconds INTEGER, role INTEGER NOT NULL DEFAULT 1, blind INTEGER NOT NULL DEFAULT 0, tally TEXT);
INSERT INTO batch VALUES(1,2,NULL,1,'','majority-crf',0,1,0,4,2,0,4,1,0,'0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ');
INSERT INTO batch VALUES(2,3,NULL,NULL,'','',0,20,9,4,0,0,0,2,1,'0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ');
CREATE TABLE batch_intent (
    batch INTEGER NOT NULL REFERENCES batch, intent INTEGER NOT NULL REFERENCES intent, PRIMARY KEY (batch, intent));
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, reason INTEGER NOT NULL, score REAL, logistic REAL, squared REAL, hinge REAL, crf REAL,
    PRIMARY KEY (batch, place));
INSERT INTO pick VALUES(1,0,4294967300,3618735284025180614,0,0.56783697014304612693,2.0967545509338378906,0.57703930139541625976,0.640232086181640625,0.63759828084156489058);
INSERT INTO pick VALUES(2,0,4294967303,8991599543970839705,0,0.0,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(2,1,4294967301,1131960938027724040,0,0.0,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(2,2,4294967300,3618735284025180614,0,0.0,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(2,3,4294967304,8957829168998400108,0,0.0,NULL,NULL,NULL,NULL);
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER, at INTEGER);
CREATE TABLE IF NOT EXISTS "domain" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO domain VALUES(1,'alarm',1,0,NULL,NULL,NULL,NULL);
INSERT INTO domain VALUES(2,'music',1,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "intent" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO intent VALUES(1,1,'set',1,0,NULL,NULL,NULL,NULL);
INSERT INTO intent VALUES(2,2,'play',1,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "slot" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO slot VALUES(1,'time',1,0,NULL,NULL,NULL,NULL);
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
INSERT INTO sample_row VALUES(2,8991599543970839705,1,1.0);
INSERT INTO sample_row VALUES(2,1131960938027724040,1,2.0);
INSERT INTO sample_row VALUES(2,3618735284025180614,0,1.0);
INSERT INTO sample_row VALUES(2,8957829168998400108,0,1.0);
CREATE TABLE model (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, revision INTEGER NOT NULL REFERENCES history);
INSERT INTO model VALUES(1,'shipped',5);
CREATE TABLE prediction (
    model INTEGER NOT NULL REFERENCES model, place INTEGER NOT NULL, text TEXT NOT NULL, truth TEXT, guess TEXT NOT NULL,
    confidence REAL NOT NULL, PRIMARY KEY (model, place));
INSERT INTO prediction VALUES(1,0,'wake me at 8',NULL,'{"intent": "set"}',0.9000000000000000222);
INSERT INTO prediction VALUES(1,1,'play blues',NULL,'{"intent": "set"}',0.59999999999999997779);
INSERT INTO prediction VALUES(1,2,'sell my car',NULL,'{"intent": "play"}',0.29999999999999998889);
INSERT INTO prediction VALUES(1,3,'set an alarm for noon',NULL,'{"intent": "set"}',0.8000000000000000444);
CREATE TABLE model_name (
    model INTEGER NOT NULL REFERENCES model, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, PRIMARY KEY (model, kind, id));
INSERT INTO model_name VALUES(1,0,1,NULL,'alarm');
INSERT INTO model_name VALUES(1,0,2,NULL,'music');
INSERT INTO model_name VALUES(1,1,1,1,'set');
INSERT INTO model_name VALUES(1,1,2,2,'play');
INSERT INTO model_name VALUES(1,2,1,NULL,'time');
CREATE TABLE cost_model (id INTEGER PRIMARY KEY, name TEXT NOT NULL, incorrect REAL NOT NULL, unknown REAL NOT NULL);
INSERT INTO cost_model VALUES(1,'shop',4.0,2.0);
CREATE TABLE intent_cost (
    cost_model INTEGER NOT NULL REFERENCES cost_model, intent INTEGER NOT NULL REFERENCES intent,
    incorrect REAL NOT NULL, unknown REAL NOT NULL, PRIMARY KEY (cost_model, intent));
INSERT INTO intent_cost VALUES(1,2,9.0,3.0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('domain',2);
INSERT INTO sqlite_sequence VALUES('intent',2);
INSERT INTO sqlite_sequence VALUES('slot',1);
INSERT INTO sqlite_sequence VALUES('import',2);
INSERT INTO sqlite_sequence VALUES('history',6);
INSERT INTO sqlite_sequence VALUES('batch',2);
INSERT INTO sqlite_sequence VALUES('model',1);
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
COMMIT;
