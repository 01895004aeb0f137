-- A project as format version 2 stored it. Never change this file: every later version must open it whole.
PRAGMA application_id = 1198288498;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE project (uuid TEXT NOT NULL, language TEXT NOT NULL, selects_ahead INTEGER NOT NULL DEFAULT 1);
INSERT INTO project VALUES('6b6f6a08-40f0-455b-9400-f5fa06fe9e1d','de',0);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
INSERT INTO person VALUES(1,'test');
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person,
    action TEXT NOT NULL, subject INTEGER NOT NULL);
INSERT INTO history VALUES(1,1798872599708,1,'import',1);
INSERT INTO history VALUES(2,1798872599729,1,'import',2);
INSERT INTO history VALUES(3,1798872599757,1,'import',3);
INSERT INTO history VALUES(4,1798872599780,1,'select',1);
INSERT INTO history VALUES(5,1798872605425,1,'annotate',4294967298);
INSERT INTO history VALUES(6,1798881470151,1,'notes',0);
INSERT INTO history VALUES(7,1798881470152,1,'annotate',4294967300);
INSERT INTO history VALUES(8,1798881470152,1,'flag',0);
INSERT INTO history VALUES(9,1798881470153,1,'annotate',4294967297);
INSERT INTO history VALUES(10,1798881470153,1,'edit name',0);
INSERT INTO history VALUES(11,1798881470154,1,'move',0);
INSERT INTO history VALUES(12,1798881470154,1,'undo',11);
INSERT INTO history VALUES(13,1798881470154,1,'delete',0);
INSERT INTO history VALUES(14,1798881470155,1,'send',2);
INSERT INTO history VALUES(15,1798881470155,1,'purge',0);
INSERT INTO history VALUES(16,1798881470159,1,'setting',0);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));
INSERT INTO domain_slot VALUES(1,1);
INSERT INTO domain_slot VALUES(2,2);
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, source TEXT NOT NULL,
    pool_rows INTEGER NOT NULL DEFAULT 0, revision INTEGER REFERENCES history);
INSERT INTO import VALUES(1,'156337f3-92a8-4478-a649-91b1264ab1cf','-',4,1);
INSERT INTO import VALUES(2,'c64b4617-d0a0-4f54-9b5e-240135ac73be','-',0,2);
INSERT INTO import VALUES(3,'1ef76bfe-d03b-4922-8aad-08655fe702f0','-',0,3);
CREATE TABLE utterance (id INTEGER PRIMARY KEY, role INTEGER NOT NULL, text TEXT NOT NULL, metadata TEXT, guess TEXT);
INSERT INTO utterance VALUES(4294967296,1,'wake me at 7','{"id": 1}',NULL);
INSERT INTO utterance VALUES(4294967297,1,'play jazz',NULL,NULL);
INSERT INTO utterance VALUES(4294967298,0,'Wake me at noon','{"channel": "app"}',NULL);
INSERT INTO utterance VALUES(4294967299,0,'wake me at NOON',NULL,NULL);
INSERT INTO utterance VALUES(4294967300,0,'set an alarm',NULL,NULL);
INSERT INTO utterance VALUES(4294967301,0,'um',NULL,NULL);
INSERT INTO utterance VALUES(8589934592,2,'play rock',NULL,NULL);
INSERT INTO utterance VALUES(12884901888,3,'UM',NULL,'{"intent": "fallback"}');
CREATE TABLE imported_label (
    utterance INTEGER PRIMARY KEY REFERENCES utterance, role INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
INSERT INTO imported_label VALUES(4294967296,1,1,1,replace('11 12 1 {"value": "07:00"}\n','\n',char(10)));
INSERT INTO imported_label VALUES(4294967297,1,2,2,NULL);
INSERT INTO imported_label VALUES(8589934592,2,2,2,'');
INSERT INTO imported_label VALUES(12884901888,3,NULL,NULL,NULL);
CREATE TABLE annotation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES annotation,
    utterance INTEGER NOT NULL REFERENCES utterance, batch INTEGER REFERENCES batch, verdict INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT, role INTEGER NOT NULL DEFAULT 1, skip_reason INTEGER, suggestion_use INTEGER, milliseconds INTEGER);
INSERT INTO annotation VALUES(1,'30ca7b4f-ac8d-4d4d-ac6d-62b63e456cde',5,1798872605425,1,NULL,4294967298,1,0,1,1,replace('11 15 1 \n','\n',char(10)),1,NULL,NULL,NULL);
INSERT INTO annotation VALUES(2,'skip',7,1798881470152,1,NULL,4294967300,1,3,NULL,NULL,NULL,1,1,3,1500);
INSERT INTO annotation VALUES(3,'relabel',9,1798881470153,1,NULL,4294967297,NULL,0,2,3,replace('5 9 2 \n','\n',char(10)),1,NULL,NULL,NULL);
INSERT INTO annotation VALUES(4,'0ef339de-f492-4cb8-beb1-994613c6cac3/0',11,1798881470154,1,NULL,4294967296,NULL,4,NULL,NULL,NULL,1,NULL,NULL,NULL);
INSERT INTO annotation VALUES(5,'de9ec8a1-e841-46d0-9a2c-a54a26b8f931/0',13,1798881470154,1,1,4294967298,NULL,5,NULL,NULL,NULL,1,NULL,NULL,NULL);
CREATE TABLE judgment (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES judgment,
    utterance INTEGER NOT NULL REFERENCES utterance, annotation INTEGER REFERENCES annotation,
    vote INTEGER NOT NULL, reason INTEGER);
CREATE TABLE projected_label (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, role INTEGER NOT NULL, revision INTEGER,
    domain INTEGER, intent INTEGER, spans TEXT);
INSERT INTO projected_label VALUES(4294967296,-4338874596915623251,1,NULL,1,1,replace('11 12 1 {"value": "07:00"}\n','\n',char(10)));
INSERT INTO projected_label VALUES(4294967297,-6147104306700687175,1,9,2,3,replace('5 9 2 \n','\n',char(10)));
INSERT INTO projected_label VALUES(8589934592,-3615764860351114653,2,NULL,2,3,'');
INSERT INTO projected_label VALUES(12884901888,8316706513365752576,3,NULL,NULL,NULL,NULL);
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER REFERENCES domain, keywords TEXT, strategy TEXT, seed INTEGER,
    requested INTEGER, approach INTEGER, open INTEGER, passed INTEGER, lacked_slots INTEGER, milliseconds INTEGER, role INTEGER NOT NULL DEFAULT 1, blind INTEGER NOT NULL DEFAULT 0);
INSERT INTO batch VALUES(1,4,NULL,1,'','majority-crf',0,2,0,3,1,0,5,1,0);
INSERT INTO batch VALUES(2,14,NULL,NULL,'','',0,0,5,0,0,0,0,2,1);
CREATE TABLE batch_intent (
    batch INTEGER NOT NULL REFERENCES batch, intent INTEGER NOT NULL REFERENCES intent, PRIMARY KEY (batch, intent));
INSERT INTO batch_intent VALUES(1,1);
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, reason INTEGER NOT NULL, score REAL, logistic REAL, squared REAL, hinge REAL, crf REAL,
    PRIMARY KEY (batch, place));
INSERT INTO pick VALUES(1,0,4294967298,6560063503634899103,0,0.4748113032330092964,1.6392960548400878906,0.45945942401885986328,0.50000011920928955078,0.56698005545303542529);
INSERT INTO pick VALUES(1,1,4294967300,-1866517515285308119,1,1.6101034756649550416,-1.1352921724319458007,-0.35135132074356079101,-0.4999999403953552246,NULL);
INSERT INTO pick VALUES(2,0,8589934592,-3615764860351114653,0,0.0,NULL,NULL,NULL,NULL);
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL);
INSERT INTO bookmark VALUES(1,1,1);
CREATE TABLE IF NOT EXISTS "domain" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO domain VALUES(1,'alarm',1,0,NULL,NULL,NULL,NULL);
INSERT INTO domain VALUES(2,'music',1,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "intent" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO intent VALUES(1,1,'set',1,0,NULL,'Not for timers.','#e69f00','Alt+S');
INSERT INTO intent VALUES(2,2,'play',1,1,3,'','','');
INSERT INTO intent VALUES(3,2,'listen',9,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "slot" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO slot VALUES(1,'time',1,0,NULL,NULL,NULL,NULL);
INSERT INTO slot VALUES(2,'genre',9,0,NULL,NULL,NULL,NULL);
CREATE TABLE other_name (
    revision INTEGER NOT NULL REFERENCES history, kind INTEGER NOT NULL, id INTEGER NOT NULL, domain INTEGER,
    name TEXT NOT NULL, removed INTEGER NOT NULL, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT,
    PRIMARY KEY (revision, kind, id));
INSERT INTO other_name VALUES(6,1,1,1,'set',0,NULL,NULL,NULL,NULL);
INSERT INTO other_name VALUES(10,1,2,2,'play',0,NULL,NULL,NULL,NULL);
CREATE TABLE undone (revision INTEGER PRIMARY KEY REFERENCES history);
INSERT INTO undone VALUES(11);
CREATE TABLE flag (
    id INTEGER PRIMARY KEY AUTOINCREMENT, revision INTEGER NOT NULL REFERENCES history,
    utterance INTEGER NOT NULL REFERENCES utterance, comment TEXT);
INSERT INTO flag VALUES(1,8,4294967300,'which one?');
CREATE TABLE set_aside (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, deleted INTEGER NOT NULL, revision INTEGER NOT NULL);
INSERT INTO set_aside VALUES(4294967298,6560063503634899103,1,13);
CREATE TABLE purged (twin INTEGER PRIMARY KEY, length INTEGER NOT NULL, wiped INTEGER NOT NULL DEFAULT 0);
INSERT INTO purged VALUES(-8632612930188047940,3,1);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('import',3);
INSERT INTO sqlite_sequence VALUES('history',16);
INSERT INTO sqlite_sequence VALUES('batch',2);
INSERT INTO sqlite_sequence VALUES('annotation',5);
INSERT INTO sqlite_sequence VALUES('domain',2);
INSERT INTO sqlite_sequence VALUES('intent',3);
INSERT INTO sqlite_sequence VALUES('slot',2);
INSERT INTO sqlite_sequence VALUES('flag',1);
CREATE INDEX annotation_by_utterance ON annotation (utterance);
CREATE INDEX pick_by_utterance ON pick (utterance);
CREATE INDEX annotation_by_revision ON annotation (revision);
CREATE INDEX annotation_by_replaced ON annotation (replaces) WHERE replaces IS NOT NULL;
CREATE INDEX judgment_by_utterance ON judgment (utterance);
CREATE INDEX judgment_by_annotation ON judgment (annotation);
CREATE INDEX judgment_by_replaced ON judgment (replaces) WHERE replaces IS NOT NULL;
CREATE INDEX flag_by_utterance ON flag (utterance);
CREATE VIEW accepted_label AS
    SELECT utterance, twin, role, domain, intent, spans,
        coalesce(revision, (SELECT revision FROM import WHERE id = utterance >> 32)) AS revision
    FROM projected_label WHERE utterance >> 32 NOT IN (SELECT id FROM import WHERE revision IS NULL);
CREATE VIEW live_annotation AS SELECT * FROM annotation WHERE revision NOT IN (SELECT revision FROM undone);
CREATE VIEW live_answer AS
    SELECT * FROM live_annotation a WHERE verdict <= 3 AND (SELECT action FROM history WHERE id = a.revision) <> 'move';
CREATE VIEW raised_flag AS
    SELECT utterance, comment FROM flag f WHERE comment IS NOT NULL AND id = (
        SELECT max(id) FROM flag WHERE utterance = f.utterance AND revision NOT IN (SELECT revision FROM undone));
COMMIT;
