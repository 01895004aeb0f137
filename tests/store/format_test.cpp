#include "core/formats/json_writer.h"
#include "core/project/bots.h"
#include "core/project/costing.h"
#include "core/project/crowd_jobs.h"
#include "core/project/job_monitor.h"
#include "core/project/measuring.h"
#include "core/project/moving.h"
#include "core/project/people.h"
#include "core/project/round_history.h"
#include "core/project/tagging.h"
#include "core/project/undoing.h"
#include "core/store/format.h"
#include "core/store/projection.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/test_server.h"

#include <QDir>
#include <QScopeGuard>

#include <unistd.h>

using namespace gleaner;
using namespace gleaner::test;

class FormatTest : public QObject {
    Q_OBJECT

    static void verifyRefusedUntouched(const QString& path, const char* cause) {
        const QByteArray before = bytesOf(path);
        GLEANER_COMPARE_PART(errorOf(Project::open(path)), cause);
        QCOMPARE(bytesOf(path), before);
        QVERIFY(!QFile::exists(path + qt("-wal")));
    }

    static QString restored(const Sandbox& sandbox, const QByteArray& dump) {
        const QString path = sandbox.write("old.gleaner", "");
        Database(path).script(dump.constData());
        return path;
    }

    static Result<void> migrateWith(const QString& path, const char* script) {
        std::vector scripts(store::migrations().begin(), store::migrations().end());
        scripts.push_back(script);
        return guarded([&] { store::openProject(Database(path), scripts); });
    }

private Q_SLOTS:
    void foreignFilesAreRefusedUntouched() {
        const Sandbox sandbox;
        verifyRefusedUntouched(sandbox.write("notes.gleaner", std::string(5000, 'x')), "not a Gleaner project");
        verifyRefusedUntouched(sandbox.write("empty.gleaner", ""), "not a Gleaner project");
        const QString other = sandbox.write("other.db", "");
        Database(other).script("CREATE TABLE project (name TEXT)");
        verifyRefusedUntouched(other, "not a Gleaner project");
    }

    void aNewerProjectIsRefusedUntouched() {
        const Sandbox sandbox;
        const QString path = sandbox.path("newer.gleaner");
        must(Project::create(path, qt("en"))).database().script("PRAGMA user_version = 999");
        verifyRefusedUntouched(path, "newer Gleaner");
    }

    void aProjectOfVersion1OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version1.sql")))));
        const Status status = must(statusOf(project, sandbox.progress));
        QCOMPARE((std::array{status.pool, status.total.train, status.total.test, status.negatives}),
                 (std::array<std::int64_t, 4>{1, 3, 1, 1}));
        const BatchContents contents = must(openBatch(project, 1));
        QVERIFY(contents.batch.intents == std::vector<std::string>{"set"} && contents.batch.done == 1);
        QCOMPARE(contents.items.at(1).text, "set an alarm");
        must(exportRows(project, {.file = sandbox.path("old.jsonl")}, sandbox.progress));
        const std::vector<Row> rows = rowsIn(sandbox.path("old.jsonl"));
        QCOMPARE(rows.at(0).meaning,
                 (Meaning{"alarm",
                          "set",
                          {{{Offset{11}, Offset{12}, "time", JsonObject().text("value", "07:00").json()}}}}));
        QCOMPARE(rows.at(1).meaning, (Meaning{"music", "play"}));
        QCOMPARE(rows.at(2), (Row{"Wake me at noon",
                                  {"alarm", "set", {{span(11, 15, "time")}}},
                                  JsonObject().text("channel", "app").json()}));
    }

    void aReadOnlyProjectOfVersion1OpensAndStaysAsItIs() {
        const QByteArray dump = bytesOf(testData("store/version1.sql"));
        constexpr uid_t nobody = 65534; // Root may write to any file.
        const bool wasRoot = getuid() == 0 && setresuid(nobody, nobody, 0) == 0;
        const auto back = qScopeGuard([&] { QVERIFY(!wasRoot || setresuid(0, 0, 0) == 0); });
        if (getuid() == 0 || !QTemporaryDir().isValid()) {
            QSKIP("There is no user here for whom a file can be read-only");
        }
        Sandbox sandbox;
        const QString path = restored(sandbox, dump);
        QFile::setPermissions(path, QFile::ReadOwner);
        const QByteArray before = bytesOf(path);
        QCOMPARE(must(statusOf(must(Project::open(path)), sandbox.progress)).total.train, 3);
        GLEANER_COMPARE_PART(errorOf(discardBatch(must(Project::open(path)), 1)),
                             "old.gleaner or its folder is read-only");
        QCOMPARE(bytesOf(path), before);
    }

    void aProjectOfVersion2OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version2.sql")))));
        const Status status = must(statusOf(project, sandbox.progress));
        QCOMPARE(status.schema.intents.at(1).notes, (NameNotes{"Not for timers.", "#e69f00", "Alt+S"}));
        QVERIFY(!status.selectsAhead && status.batches.at(1).mode.isBlind &&
                status.batches.at(1).mode.role == Role::test);
        const auto found = must(must(Catalogue::load(project, sandbox.progress))->find({}, sandbox.progress)).rows;
        const std::vector<ListedRow> rows = must(listRows(project, found));
        QCOMPARE(textsOf(rows),
                 (Texts{"wake me at 7", "play jazz", "Wake me at noon", "set an alarm", "play rock", "UM"}));
        using enum RowStatus;
        QVERIFY(std::ranges::equal(rows, std::array{train, train, deleted, skipped, test, negative}, {},
                                   &ListedRow::status));
        QVERIFY(rows[3].reason == SkipReason::needsContext && rows[3].flag == "which one?" && rows[4].isWaiting);
        QCOMPARE(rows[4].row.meaning.intent, "listen");
        QCOMPARE(must(importFiles(project, {.files = {sandbox.write("log.txt", "ZZZ")}}, sandbox.progress)).purged, 1);
        must(undo(project, 10, sandbox.progress)); // The merge.
        QCOMPARE(must(listRows(project, found)).at(4).row.meaning.intent, "play");
    }

    void theLatestOfSeveralPeoplesAnswersInVersion2StillStands() {
        Sandbox sandbox;
        const QString path = restored(sandbox, bytesOf(testData("store/version2.sql")));
        Database(path).script(
            "INSERT INTO person VALUES (2, 'other'); INSERT INTO history VALUES (17, 0, 2, 'annotate', 0);"
            "INSERT INTO annotation (uuid, revision, at, person, utterance, batch, verdict) VALUES ('a', 17, 0, 1, "
            "4294967300, 1, 1);"
            "INSERT INTO history VALUES (18, 0, 2, 'annotate', 0);"
            "INSERT INTO annotation (uuid, revision, at, person, utterance, batch, verdict) VALUES ('b', 18, 0, 2, "
            "4294967300, 1, 2);"
            "INSERT INTO projected_label (utterance, twin, role, revision) VALUES (4294967300, 1, 3, 18)");
        const Project project = must(Project::open(path));
        const std::vector<UtteranceId> rows = project.database().integers("SELECT id FROM utterance");
        const std::vector<ListedRow> migrated = must(listRows(project, rows));
        store::Projection(project.database()).update(rows, sandbox.progress);
        const auto standing = [](const ListedRow& row) { return std::pair(row.status, row.row.meaning); };
        QVERIFY(std::ranges::equal(must(listRows(project, rows)), migrated, {}, standing, standing));
        QCOMPARE(std::ranges::count(migrated, RowStatus::junk, &ListedRow::status), 1);
    }

    void aProjectOfVersion3OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version3.sql"))), "test"));
        const std::vector<UtteranceId> rows = project.database().integers("SELECT id FROM utterance");
        for (int pass = 0; pass < 2; ++pass) { // As it was stored, and as it follows from the votes.
            using enum RowStatus;
            QVERIFY(std::ranges::equal(must(listRows(project, rows)),
                                       std::array{train, train, pending, junk, train, disputed}, {},
                                       &ListedRow::status));
            store::Projection(project.database()).update(rows, sandbox.progress);
        }
        const Status status = must(statusOf(project, sandbox.progress));
        QCOMPARE(status.batches.at(0).policy,
                 (Policy{.annotations = 2, .rule = {{5, 6}, true}, .checksPercent = 25, .people = {2, 3, 4}}));
        QCOMPARE(status.undecided, (UndecidedCount{.pending = 1, .disputed = 1, .intentOnly = 1}));
        QVERIFY(status.gold == 1 && status.people.back().isSetAside && status.batches.at(1).isQualifying());
        QCOMPARE(must(listRows(project, rows)).at(0).flag, "is 7 a time?");
    }

    void junkInATestBatchOfVersion3BecomesATestRow() {
        Sandbox sandbox;
        const QString path = restored(sandbox, bytesOf(testData("store/version3.sql")));
        Database(path).script("UPDATE annotation SET role = 2 WHERE verdict = 2");
        const Project project = must(Project::open(path, "test"));
        for (int pass = 0; pass < 2; ++pass) {
            const Status status = must(statusOf(project, sandbox.progress));
            QVERIFY(status.negatives == 0 && status.total.test == 1);
            store::Projection(project.database())
                .update(project.database().integers("SELECT id FROM utterance"), sandbox.progress);
        }
    }

    void aProjectOfVersion4OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version4.sql"))), "test"));
        const Results shipped = must(measure(project, {.model = "shipped"}, sandbox.progress)).front();
        QCOMPARE(shipped.basis, Basis::traffic);
        const Breakdown breakdown(shipped);
        QCOMPARE(breakdown.overall.intentAccuracy(), 0.5); // Its one error occurred twice.
        QCOMPARE(breakdown.outOfScopeRows, 1);
        const CostModel shop = must(costModelsOf(project)).back();
        QCOMPARE(shop, (CostModel{"shop", {4, 2}, {{shop.byIntent.begin()->first, {9, 3}}}}));
        QCOMPARE(must(roundsOf(project, 0, sandbox.progress)).at(0).batch.facts.tally.byVotes.at(3), 2);
    }

    void aProjectOfVersion5OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version5.sql"))), "test"));
        const CrowdJob job = must(jobCalled(project, "trips"));
        QVERIFY(job.state == JobState::running && job.design.judges == 1);
        QCOMPARE(job.design.intents.at(0).examples.at({0}), "off to {Delft}");
        const JobFigures figures = must(figuresOfJob(project, job.id, sandbox.progress));
        QVERIFY(figures.total().accepted == 1 && figures.total().rejected == 1);
        QCOMPARE(figures.everyone().all().pay, 0.24);
        GLEANER_COMPARE_PART(must(verifyCode(project, job.id, "LL6FK25Z46")), "“cy”");

        const std::vector<UtteranceId> rows = project.database().integers("SELECT id FROM utterance");
        store::Projection(project.database()).update(rows, sandbox.progress);
        QCOMPARE(must(statusOf(project, sandbox.progress)).total.train, 2);
        must(deleteRows(project, std::span(rows).first(1), sandbox.progress)); // The generated row goes with it.
        QCOMPARE(must(statusOf(project, sandbox.progress)).total.train, 0);
    }

    void aProjectOfVersion6OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version6.sql"))), "test"));
        QCOMPARE(must(knownBots(project)).at(0).examples, 2);
        must(exportRows(project, {.file = sandbox.path("nlu.yml")}, sandbox.progress));
        const Reading bot = readingOf(sandbox.path("nlu.yml"));
        QCOMPARE(textsOf(bot.rows()), (Texts{"a large pizza", "who are you"}));
        QCOMPARE(bot.findings.lists.at(0).entries, Texts{"large"});

        // The turn is known only if its address gets the same stand-in again.
        const QString log = sandbox.write(
            "log.jsonl",
            R"({"sender_id": "s1", "event": "user", "timestamp": 1767225600.5, "text": "mail jo@mail.test"})");
        QCOMPARE(must(importFiles(project, {.files = {log}, .role = Role::pool}, sandbox.progress)).repeatedTurns, 1);
        QCOMPARE(must(statusOf(project, sandbox.progress)).pool, 1);
        must(redo(project, 3, sandbox.progress));
        QCOMPARE(must(statusOf(project, sandbox.progress)).pool, 2);
    }

    void aProjectOfVersion7OpensWhole() {
        Sandbox sandbox;
        const Project project = must(Project::open(restored(sandbox, bytesOf(testData("store/version7.sql"))), "test"));
        QCOMPARE(must(personCalled(project, "ann")).login, "ann");
        QCOMPARE(must(statusOf(project, sandbox.progress)).total.train, 2);
        must(exportRows(project, {.file = sandbox.path("nlu.yml"), .snapshot = "first"}, sandbox.progress));
        const Reading bot = readingOf(sandbox.path("nlu.yml"));
        QCOMPARE(textsOf(bot.rows()), (Texts{"a large pizza", "who are you"}));
        QCOMPARE(bot.findings.lists.at(0).entries, Texts{"huge"});
    }

    void anOlderProjectIsMigratedWhole() {
        GLEANER_ONLY_IN_FILES;
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
        const QString older = sandbox.path("older.gleaner");
        must(moveProject(sandbox.project(), older, Original::kept, sandbox.progress));
        must(migrateWith(
            older,
            "CREATE TABLE wider (id INTEGER PRIMARY KEY, domain INTEGER, name TEXT, guideline TEXT DEFAULT 'none');"
            "INSERT INTO wider (id, domain, name) SELECT id, domain, name FROM intent;"
            "DROP TABLE intent; ALTER TABLE wider RENAME TO intent"));
        const Database database(older);
        QCOMPARE(database.integer("PRAGMA user_version"), std::ssize(store::migrations()) + 1);
        QCOMPARE(database.integer("SELECT count(*) FROM intent WHERE guideline = 'none' AND name = 'greet'"), 1);
    }

    void aFailedMigrationChangesNothing() {
        GLEANER_ONLY_IN_FILES;
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
        QVERIFY(!migrateWith(sandbox.project().path(), "DELETE FROM projected_label; SELECT * FROM nowhere"));
        QCOMPARE(sandbox.project().database().integer("PRAGMA user_version"), std::ssize(store::migrations()));
        QCOMPARE(sandbox.status().total.train, 1);
    }

    void aNewProjectNeverReplacesAFile() {
        const Sandbox sandbox;
        GLEANER_COMPARE_PART(errorOf(Project::create(sandbox.write("taken", "mine"), qt("en"))), "already exists");
        QCOMPARE(bytesOf(sandbox.path("taken")), "mine");
        GLEANER_COMPARE_PART(errorOf(Project::create(sandbox.path("new"), qt("english"))), "not a language code");
        GLEANER_COMPARE_PART(errorOf(Project::open(sandbox.path("new"))), "There is no project");
    }

    void theLastConnectionToCloseTakesTheLogAway() {
        const Sandbox sandbox;
        const QString path = sandbox.path("100% odd?#.gleaner");
        std::optional first = must(Project::create(path, qt("en")));
        std::optional second = must(Project::open(path));
        first.reset();
        QVERIFY(QFile::exists(path + qt("-wal")));
        second.reset();
        QVERIFY(!QFile::exists(path + qt("-wal")));
    }

    void aClosedProjectIsOneFileThatCanBeCopied() {
        Sandbox sandbox;
        const QString path = sandbox.path("closed.gleaner");
        must(importFiles(must(Project::create(path, qt("ZH_cn"))), {.files = {sandbox.write("a.txt", "one\ntwo")}},
                         sandbox.progress));
        QVERIFY(QFile::copy(path, sandbox.path("copy.gleaner")));
        const Status copy = must(statusOf(must(Project::open(sandbox.path("copy.gleaner"))), sandbox.progress));
        QCOMPARE(copy.pool, 2);
        QCOMPARE(copy.language, "zh-cn");
    }
};

QTEST_GUILESS_MAIN(FormatTest)
#include "format_test.moc"
