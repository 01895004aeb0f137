#include "core/store/format.h"
#include "tests/support/sandbox.h"

#include <QDir>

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

    void anOlderProjectIsMigratedWhole() {
        Sandbox sandbox;
        sandbox.add(Role::train, {labelled("hi", "chat", "greet")});
        must(migrateWith(
            sandbox.project().path(),
            "CREATE TABLE wider (id INTEGER PRIMARY KEY, domain INTEGER, name TEXT, guideline TEXT DEFAULT 'none');"
            "INSERT INTO wider (id, domain, name) SELECT id, domain, name FROM intent;"
            "DROP TABLE intent; ALTER TABLE wider RENAME TO intent"));
        const Database& database = sandbox.project().database();
        QCOMPARE(database.integer("PRAGMA user_version"), std::ssize(store::migrations()) + 1);
        QCOMPARE(database.integer("SELECT count(*) FROM intent WHERE guideline = 'none' AND name = 'greet'"), 1);
    }

    void aFailedMigrationChangesNothing() {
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
