-- A project as format version 5 stored it. Never change this file: every later version must open it whole.
PRAGMA application_id = 1198288498;
PRAGMA user_version = 5;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE project (uuid TEXT NOT NULL, language TEXT NOT NULL, selects_ahead INTEGER NOT NULL DEFAULT 1, origin TEXT, origin_batch INTEGER, origin_person INTEGER);
INSERT INTO project VALUES('37c368fc-0972-4e63-bab7-de2e02df3417','en',1,NULL,NULL,NULL);
CREATE TABLE person (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, is_lead INTEGER NOT NULL DEFAULT 1, inbox_read INTEGER NOT NULL DEFAULT 0, in_crowd INTEGER NOT NULL DEFAULT 0);
INSERT INTO person VALUES(1,'test',1,0,0);
INSERT INTO person VALUES(2,'ann (crowd)',0,0,1);
INSERT INTO person VALUES(3,'bo (crowd)',0,0,1);
INSERT INTO person VALUES(4,'cy (crowd)',0,0,1);
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT, at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person,
    action TEXT NOT NULL, subject INTEGER NOT NULL);
INSERT INTO history VALUES(1,1798904166884,1,'edit job',0);
INSERT INTO history VALUES(2,1798904166895,1,'run job',1);
INSERT INTO history VALUES(3,1798904166944,1,'job results',1);
INSERT INTO history VALUES(4,1798904166997,1,'run job',1);
INSERT INTO history VALUES(5,1798904167064,1,'job results',1);
INSERT INTO history VALUES(6,1798904167112,1,'invite',1);
INSERT INTO history VALUES(7,1798904168653,1,'crowd',0);
INSERT INTO history VALUES(8,1798904168681,1,'crowd',0);
INSERT INTO history VALUES(9,1798904168767,1,'enrich',2);
CREATE TABLE domain_slot (
    domain INTEGER NOT NULL REFERENCES domain, slot INTEGER NOT NULL REFERENCES slot, PRIMARY KEY (domain, slot));
INSERT INTO domain_slot VALUES(1,1);
CREATE TABLE import (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL, source TEXT NOT NULL,
    pool_rows INTEGER NOT NULL DEFAULT 0, revision INTEGER REFERENCES history);
INSERT INTO import VALUES(1,'2a2f8228-5d99-427e-9e04-7e5a1ab0c461','crowd job',0,2);
INSERT INTO import VALUES(2,'79057e58-c545-47aa-b908-f7cf1a77b965','',0,9);
CREATE TABLE utterance (id INTEGER PRIMARY KEY, role INTEGER NOT NULL, text TEXT NOT NULL, metadata TEXT, guess TEXT);
INSERT INTO utterance VALUES(4294967296,1,'how do I reach Oslo from here','{"origin": "crowd", "job": "trips"}',NULL);
INSERT INTO utterance VALUES(4294967297,1,'my uncle lives in Lima these days','{"origin": "crowd", "job": "trips"}',NULL);
INSERT INTO utterance VALUES(8589934592,1,'how do I reach Rome from here','{"origin": "enrichment", "generated_by": "values"}',NULL);
CREATE TABLE imported_label (
    utterance INTEGER PRIMARY KEY REFERENCES utterance, role INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT);
INSERT INTO imported_label VALUES(8589934592,1,1,1,replace('15 19 1 \n','\n',char(10)));
CREATE TABLE annotation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES annotation,
    utterance INTEGER NOT NULL REFERENCES utterance, batch INTEGER REFERENCES batch, verdict INTEGER NOT NULL,
    domain INTEGER REFERENCES domain, intent INTEGER REFERENCES intent, spans TEXT, role INTEGER NOT NULL DEFAULT 1, skip_reason INTEGER, suggestion_use INTEGER, milliseconds INTEGER, kind INTEGER NOT NULL DEFAULT 0, merged INTEGER NOT NULL DEFAULT 0);
INSERT INTO annotation VALUES(1,'job/1/1',3,1798904166944,2,NULL,4294967296,1,0,1,1,replace('15 19 1 \n','\n',char(10)),1,NULL,NULL,20000,3,0);
INSERT INTO annotation VALUES(2,'job/1/2',3,1798904166944,3,NULL,4294967297,1,0,1,1,replace('18 22 1 \n','\n',char(10)),1,NULL,NULL,10000,3,0);
CREATE TABLE judgment (
    id INTEGER PRIMARY KEY AUTOINCREMENT, uuid TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL REFERENCES history,
    at INTEGER NOT NULL, person INTEGER NOT NULL REFERENCES person, replaces INTEGER REFERENCES judgment,
    utterance INTEGER NOT NULL REFERENCES utterance, annotation INTEGER REFERENCES annotation,
    vote INTEGER NOT NULL, reason INTEGER, batch INTEGER REFERENCES batch, expected INTEGER, milliseconds INTEGER, merged INTEGER NOT NULL DEFAULT 0);
INSERT INTO judgment VALUES(1,'job/1/3',5,1798904167064,3,NULL,4294967296,1,1,NULL,1,NULL,NULL,0);
INSERT INTO judgment VALUES(2,'job/1/4',5,1798904167064,2,NULL,4294967297,2,0,1,1,NULL,NULL,0);
CREATE TABLE projected_label (
    utterance INTEGER PRIMARY KEY, twin INTEGER NOT NULL, role INTEGER NOT NULL, revision INTEGER,
    domain INTEGER, intent INTEGER, spans TEXT, verdict INTEGER);
INSERT INTO projected_label VALUES(4294967296,3529721930175242913,1,5,1,1,replace('15 19 1 \n','\n',char(10)),NULL);
INSERT INTO projected_label VALUES(8589934592,6157211213796254321,1,NULL,1,1,replace('15 19 1 \n','\n',char(10)),NULL);
CREATE TABLE batch (
    id INTEGER PRIMARY KEY AUTOINCREMENT, created INTEGER NOT NULL REFERENCES history,
    discarded INTEGER REFERENCES history, domain INTEGER REFERENCES domain, keywords TEXT, strategy TEXT, seed INTEGER,
    requested INTEGER, approach INTEGER, open INTEGER, passed INTEGER, lacked_slots INTEGER, milliseconds INTEGER, role INTEGER NOT NULL DEFAULT 1, blind INTEGER NOT NULL DEFAULT 0, tally TEXT);
INSERT INTO batch VALUES(1,2,NULL,1,'','',0,0,10,0,0,0,0,1,0,'0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ');
CREATE TABLE batch_intent (
    batch INTEGER NOT NULL REFERENCES batch, intent INTEGER NOT NULL REFERENCES intent, PRIMARY KEY (batch, intent));
CREATE TABLE pick (
    batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER NOT NULL REFERENCES utterance,
    twin INTEGER NOT NULL, reason INTEGER NOT NULL, score REAL, logistic REAL, squared REAL, hinge REAL, crf REAL,
    PRIMARY KEY (batch, place));
INSERT INTO pick VALUES(1,0,4294967296,3529721930175242913,0,NULL,NULL,NULL,NULL,NULL);
INSERT INTO pick VALUES(1,1,4294967297,-5541192607718027342,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE bookmark (
    person INTEGER PRIMARY KEY REFERENCES person, batch INTEGER NOT NULL REFERENCES batch, place INTEGER NOT NULL, utterance INTEGER, at INTEGER);
CREATE TABLE IF NOT EXISTS "domain" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO domain VALUES(1,'travel',2,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "intent" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, domain INTEGER NOT NULL REFERENCES domain, name TEXT NOT NULL,
    created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO intent VALUES(1,1,'go',2,0,NULL,NULL,NULL,NULL);
CREATE TABLE IF NOT EXISTS "slot" (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, created INTEGER REFERENCES history,
    removed INTEGER NOT NULL DEFAULT 0, successor INTEGER, guideline TEXT, colour TEXT, hotkey TEXT);
INSERT INTO slot VALUES(1,'city',2,0,NULL,NULL,NULL,NULL);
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
INSERT INTO policy VALUES(1,2,1,0,1,2,3,0,0,0,0,0,'');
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
INSERT INTO undecided VALUES(4294967297,-5541192607718027342,1,2,1,0);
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
INSERT INTO job VALUES(1,'LJ3C9CAT53HEHN5LWTJFK3NTAU','{"budget":0,"check_language":true,"checks_percent":10,"consent":"","distance_from_earlier":2,"distance_from_example":5,"domain":"travel","intents":[{"about":"","bare":false,"cover":false,"id":1,"instructions":"","longest":4,"most_sequences":64,"name":"go","parameters":[{"about":"","group":"","id":1,"lead_in":"to","name":"city","required":false,"used":true,"values":["Leiden"]}],"phrase":"get me","sequences":[{"example":"off to {Delft}","parameters":["city"],"places":[0],"used":true}],"update":false,"used":true}],"invitation_only":false,"judges":1,"judging_instructions":"","judging_price":0.02,"lease_minutes":10,"name":"trips","only_gaps":false,"pass_mark":"4/5","questions":[],"questions_to_qualify":0,"stop_early":false,"tasks_per_worker":40,"threshold":"2/3","weighted":false,"writers":2,"writing_instructions":"","writing_price":0.1}',1,1,0,1,1,2);
CREATE TABLE task (
    id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL REFERENCES job, intent INTEGER NOT NULL REFERENCES intent,
    slots TEXT NOT NULL, is_wanted INTEGER NOT NULL, UNIQUE (job, intent, slots));
INSERT INTO task VALUES(1,1,1,'1 ',1);
CREATE TABLE phrasing (utterance INTEGER PRIMARY KEY REFERENCES utterance, task INTEGER NOT NULL REFERENCES task);
INSERT INTO phrasing VALUES(4294967296,1);
INSERT INTO phrasing VALUES(4294967297,1);
CREATE TABLE spot_check (
    utterance INTEGER NOT NULL REFERENCES utterance, revision INTEGER NOT NULL REFERENCES history,
    fits INTEGER NOT NULL, PRIMARY KEY (utterance, revision));
CREATE TABLE worker (
    job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person, name TEXT NOT NULL, browser TEXT,
    PRIMARY KEY (job, person));
INSERT INTO worker VALUES(1,2,'ann',NULL);
INSERT INTO worker VALUES(1,3,'bo',NULL);
INSERT INTO worker VALUES(1,4,'cy','8f2519baa3a7f231539a3a83c71648e26ac71a7ad79f8df45afb672c3f9e88e1');
CREATE TABLE invitation (
    id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER NOT NULL REFERENCES job, key TEXT NOT NULL UNIQUE,
    person INTEGER REFERENCES person);
INSERT INTO invitation VALUES(1,1,'0f72155236b9ff463a299c3a297df82287a826e4b04e7a9c2263954e33472fce',4);
CREATE TABLE lease (
    id INTEGER PRIMARY KEY, job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person,
    kind INTEGER NOT NULL, subject INTEGER NOT NULL, outcome INTEGER NOT NULL, given INTEGER NOT NULL,
    expires INTEGER NOT NULL, milliseconds INTEGER NOT NULL, pay REAL NOT NULL, faults INTEGER NOT NULL, key INTEGER);
INSERT INTO lease VALUES(1,1,2,0,1,1,0,0,20000,0.10000000000000000555,0,-726285015957527081);
INSERT INTO lease VALUES(2,1,3,0,1,1,0,0,10000,0.10000000000000000555,0,2610444181080368815);
INSERT INTO lease VALUES(3,1,3,1,4294967296,1,0,0,0,0.020000000000000000416,0,-2515977315129935959);
INSERT INTO lease VALUES(4,1,2,1,4294967297,1,0,0,0,0.020000000000000000416,0,-6003167426120522453);
INSERT INTO lease VALUES(5,1,4,0,1,5,1798904168653,1798904768653,28,0.10000000000000000555,0,NULL);
CREATE TABLE completion (
    code TEXT NOT NULL UNIQUE, job INTEGER NOT NULL REFERENCES job, person INTEGER NOT NULL REFERENCES person,
    parting INTEGER NOT NULL, at INTEGER NOT NULL, answers INTEGER NOT NULL);
INSERT INTO completion VALUES('LL6FK25Z46',1,4,1,1798904168681,0);
CREATE TABLE enrichment (import INTEGER PRIMARY KEY REFERENCES import, recipe TEXT NOT NULL);
INSERT INTO enrichment VALUES(2,'{"made":1,"seed":0,"domain":"","with":"values","files":"city.txt","sources":[[4294967296,1,1,"15 19 1 \n"]]}');
CREATE TABLE generated_from (utterance INTEGER NOT NULL, source INTEGER NOT NULL, PRIMARY KEY (utterance, source))
    WITHOUT ROWID;
INSERT INTO generated_from VALUES(8589934592,4294967296);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('domain',1);
INSERT INTO sqlite_sequence VALUES('intent',1);
INSERT INTO sqlite_sequence VALUES('slot',1);
INSERT INTO sqlite_sequence VALUES('history',9);
INSERT INTO sqlite_sequence VALUES('job',1);
INSERT INTO sqlite_sequence VALUES('import',2);
INSERT INTO sqlite_sequence VALUES('batch',1);
INSERT INTO sqlite_sequence VALUES('task',1);
INSERT INTO sqlite_sequence VALUES('policy',1);
INSERT INTO sqlite_sequence VALUES('annotation',2);
INSERT INTO sqlite_sequence VALUES('judgment',2);
INSERT INTO sqlite_sequence VALUES('invitation',1);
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
CREATE INDEX worker_by_name ON worker (name COLLATE NOCASE);
CREATE INDEX lease_by_job ON lease (job);
CREATE INDEX generated_by_source ON generated_from (source);
COMMIT;
