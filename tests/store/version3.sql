-- A project as format version 3 stored it. Never change this file: every later version must open it whole.
PRAGMA application_id = 1198288498;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE project (uuid TEXT NOT NULL, language TEXT NOT NULL, selects_ahead INTEGER NOT NULL DEFAULT 1, origin TEXT, origin_batch INTEGER, origin_person INTEGER);
INSERT INTO project VALUES('a919673d-9fdf-4304-a088-83dc9f63fd89','en',1,NULL,NULL,NULL);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, is_lead INTEGER NOT NULL DEFAULT 1, inbox_read INTEGER NOT NULL DEFAULT 0);
INSERT INTO person VALUES(1,'test',1,0);
INSERT INTO person VALUES(2,'a',0,0);
INSERT INTO person VALUES(3,'b',0,0);
INSERT INTO person VALUES(4,'c',0,0);
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person,
    action TEXT NOT NULL, subject INTEGER NOT NULL);
INSERT INTO history VALUES(1,1798892214471,1,'import',1);
INSERT INTO history VALUES(2,1798892214483,1,'gold',0);
INSERT INTO history VALUES(3,1798892214494,1,'select',1);
INSERT INTO history VALUES(4,1798892214504,1,'add person',2);
INSERT INTO history VALUES(5,1798892214505,1,'add person',3);
INSERT INTO history VALUES(6,1798892214506,1,'add person',4);
INSERT INTO history VALUES(7,1798892214516,1,'policy',1);
INSERT INTO history VALUES(8,1798892214528,1,'merge',-6912822413105617969);
INSERT INTO history VALUES(9,1798892214539,1,'set aside',4);
INSERT INTO history VALUES(10,1798892214551,1,'policy',0);
INSERT INTO history VALUES(11,1798892214562,1,'qualify',2);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));
INSERT INTO domain_slot VALUES(2,1);
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, source TEXT NOT NULL,
    pool_rows INTEGER NOT NULL DEFAULT 0, revision INTEGER REFERENCES history);
INSERT INTO import VALUES(1,'f37e187b-523e-4937-b772-f2163d474d57',replace('pool.txt\ngold.csv','\n',char(10)),4,1);
CREATE TABLE utterance (id INTEGER PRIMARY KEY, role INTEGER NOT NULL, text TEXT NOT NULL, metadata TEXT, guess TEXT);
INSERT INTO utterance VALUES(4294967296,0,'wake me at 7',NULL,NULL);
INSERT INTO utterance VALUES(4294967297,0,'play jazz',NULL,NULL);
INSERT INTO utterance VALUES(4294967298,0,'set a timer',NULL,NULL);
INSERT INTO utterance VALUES(4294967299,0,'um',NULL,NULL);
INSERT INTO utterance VALUES(4294967300,1,'play rock',NULL,NULL);
INSERT INTO utterance VALUES(4294967301,1,'stop',NULL,NULL);
CREATE TABLE imported_label (
    utterance INTEGER PRIMARY KEY REFERENCES utterance, role INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
INSERT INTO imported_label VALUES(4294967300,1,1,1,NULL);
INSERT INTO imported_label VALUES(4294967301,1,1,2,NULL);
CREATE TABLE annotation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES annotation,
    utterance INTEGER NOT NULL REFERENCES utterance, batch INTEGER REFERENCES batch, verdict INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT, role INTEGER NOT NULL DEFAULT 1, skip_reason INTEGER, suggestion_use INTEGER, milliseconds INTEGER, kind INTEGER NOT NULL DEFAULT 0, merged INTEGER NOT NULL DEFAULT 0);
INSERT INTO annotation VALUES(1,'4cd30395-be2d-4051-8718-053d0c0b9bf8/2',8,1798892214528,2,NULL,4294967296,1,0,2,3,replace('11 12 1 \n','\n',char(10)),1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(2,'4cd30395-be2d-4051-8718-053d0c0b9bf8/1',8,1798892214528,3,NULL,4294967296,1,0,2,3,'',1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(3,'4cd30395-be2d-4051-8718-053d0c0b9bf8/5',8,1798892214528,2,NULL,4294967297,1,0,1,1,NULL,1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(4,'4cd30395-be2d-4051-8718-053d0c0b9bf8/4',8,1798892214528,3,NULL,4294967297,1,0,1,1,NULL,1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(5,'4cd30395-be2d-4051-8718-053d0c0b9bf8/3',8,1798892214528,4,NULL,4294967297,1,0,1,2,NULL,1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(6,'4cd30395-be2d-4051-8718-053d0c0b9bf8/6',8,1798892214528,2,NULL,4294967298,1,0,2,3,NULL,1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(7,'4cd30395-be2d-4051-8718-053d0c0b9bf8/8',8,1798892214528,2,NULL,4294967299,1,2,NULL,NULL,NULL,1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(8,'4cd30395-be2d-4051-8718-053d0c0b9bf8/7',8,1798892214528,3,NULL,4294967299,1,2,NULL,NULL,NULL,1,NULL,NULL,NULL,0,1);
INSERT INTO annotation VALUES(9,'4cd30395-be2d-4051-8718-053d0c0b9bf8/9',8,1798892214528,2,NULL,4294967300,1,0,1,1,NULL,1,NULL,NULL,NULL,2,1);
CREATE TABLE judgment (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES judgment,
    utterance INTEGER NOT NULL REFERENCES utterance, annotation INTEGER REFERENCES annotation,
    vote INTEGER NOT NULL, reason INTEGER, batch INTEGER REFERENCES batch, expected INTEGER, milliseconds INTEGER, merged INTEGER NOT NULL DEFAULT 0);
INSERT INTO judgment VALUES(1,'4cd30395-be2d-4051-8718-053d0c0b9bf8/10',8,1798892214528,3,NULL,4294967301,NULL,0,1,NULL,NULL,NULL,1);
CREATE TABLE projected_label (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, role INTEGER NOT NULL, revision INTEGER,
    domain INTEGER, intent INTEGER, spans TEXT, verdict INTEGER);
INSERT INTO projected_label VALUES(4294967296,-4338874596915623251,1,8,2,3,NULL,NULL);
INSERT INTO projected_label VALUES(4294967297,-6147104306700687175,1,8,1,1,NULL,NULL);
INSERT INTO projected_label VALUES(4294967299,8316706513365752576,3,8,NULL,NULL,NULL,2);
INSERT INTO projected_label VALUES(4294967300,-3615764860351114653,1,NULL,1,1,NULL,NULL);
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER REFERENCES domain, keywords TEXT, strategy TEXT, seed INTEGER,
    requested INTEGER, approach INTEGER, open INTEGER, passed INTEGER, lacked_slots INTEGER, milliseconds INTEGER, role INTEGER NOT NULL DEFAULT 1, blind INTEGER NOT NULL DEFAULT 0);
INSERT INTO batch VALUES(1,3,NULL,1,'','majority-crf',0,4,1,4,4,1,1,1,0);
INSERT INTO batch VALUES(2,11,NULL,NULL,'','',0,0,7,0,0,0,0,1,1);
CREATE TABLE batch_intent (
    batch INTEGER NOT NULL REFERENCES batch, intent INTEGER NOT NULL REFERENCES intent, PRIMARY KEY (batch, intent));
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, reason INTEGER NOT NULL, score REAL, logistic REAL, squared REAL, hinge REAL, crf REAL,
    PRIMARY KEY (batch, place));
INSERT INTO pick VALUES(1,0,4294967296,-4338874596915623251,0,9.2595815658569335937e-05,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(1,1,4294967298,3996170570884784272,0,9.2595815658569335937e-05,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(1,2,4294967299,8316706513365752576,0,9.2595815658569335937e-05,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(1,3,4294967297,-6147104306700687175,0,0.68000882863998413085,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(2,0,4294967300,-3615764860351114653,0,0.0,NULL,NULL,NULL,NULL);
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER, at INTEGER);
CREATE TABLE IF NOT EXISTS "domain" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO domain VALUES(1,'music',1,0,NULL,NULL,NULL,NULL);
INSERT INTO domain VALUES(2,'alarm',8,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "intent" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO intent VALUES(1,1,'play',1,0,NULL,NULL,NULL,NULL);
INSERT INTO intent VALUES(2,1,'stop',1,0,NULL,NULL,NULL,NULL);
INSERT INTO intent VALUES(3,2,'set',8,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "slot" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO slot VALUES(1,'time',8,0,NULL,NULL,NULL,NULL);
CREATE TABLE other_name (
    revision INTEGER NOT NULL REFERENCES history, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, removed INTEGER NOT NULL, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT,
    PRIMARY KEY (revision, kind, id));
CREATE TABLE undone (revision INTEGER PRIMARY KEY REFERENCES history);
CREATE TABLE flag (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL REFERENCES history,
    utterance INTEGER NOT NULL REFERENCES utterance, comment TEXT, person INTEGER REFERENCES person, reply TEXT);
INSERT INTO flag VALUES(1,8,4294967296,'is 7 a time?',3,NULL);
CREATE TABLE set_aside (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, deleted INTEGER NOT NULL, revision INTEGER NOT NULL);
CREATE TABLE purged (twin INTEGER PRIMARY KEY, length INTEGER NOT NULL, wiped INTEGER NOT NULL DEFAULT 0);
CREATE TABLE former_name (person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL, PRIMARY KEY (person, name));
CREATE TABLE policy (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL REFERENCES history, batch INTEGER REFERENCES batch,
    annotations INTEGER NOT NULL, judgments INTEGER NOT NULL, numerator INTEGER NOT NULL, denominator INTEGER NOT NULL,
    weighted INTEGER NOT NULL, stops_early INTEGER NOT NULL, doubled_percent INTEGER NOT NULL,
    checks_percent INTEGER NOT NULL, needs_qualifying INTEGER NOT NULL, people TEXT NOT NULL);
INSERT INTO policy VALUES(1,7,1,2,0,2,3,0,0,0,25,0,'2 3 4 ');
INSERT INTO policy VALUES(2,10,1,2,0,5,6,1,0,0,25,0,'2 3 4 ');
INSERT INTO policy VALUES(3,11,2,1,0,4,5,0,0,0,0,0,'');
CREATE TABLE weight (
    revision INTEGER NOT NULL REFERENCES history, person INTEGER NOT NULL REFERENCES person, weight INTEGER NOT NULL,
    PRIMARY KEY (revision, person));
INSERT INTO weight VALUES(10,2,262);
INSERT INTO weight VALUES(10,3,251);
CREATE TABLE exclusion (
    revision INTEGER NOT NULL REFERENCES history, person INTEGER NOT NULL REFERENCES person, excluded INTEGER NOT NULL,
    PRIMARY KEY (person, revision));
INSERT INTO exclusion VALUES(9,4,1);
CREATE TABLE gold (
    utterance INTEGER NOT NULL REFERENCES utterance, revision INTEGER NOT NULL REFERENCES history,
    is_gold INTEGER NOT NULL, PRIMARY KEY (utterance, revision));
INSERT INTO gold VALUES(4294967300,2,1);
CREATE TABLE undecided (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, batch INTEGER, state INTEGER NOT NULL,
    has_votes INTEGER NOT NULL, held_out INTEGER NOT NULL);
INSERT INTO undecided VALUES(4294967296,-4338874596915623251,1,3,1,0);
INSERT INTO undecided VALUES(4294967298,3996170570884784272,1,1,1,0);
INSERT INTO undecided VALUES(4294967301,7123434482543040,NULL,2,1,0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('domain',2);
INSERT INTO sqlite_sequence VALUES('intent',3);
INSERT INTO sqlite_sequence VALUES('slot',1);
INSERT INTO sqlite_sequence VALUES('import',1);
INSERT INTO sqlite_sequence VALUES('history',11);
INSERT INTO sqlite_sequence VALUES('batch',2);
INSERT INTO sqlite_sequence VALUES('policy',3);
INSERT INTO sqlite_sequence VALUES('annotation',9);
INSERT INTO sqlite_sequence VALUES('judgment',1);
INSERT INTO sqlite_sequence VALUES('flag',1);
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
