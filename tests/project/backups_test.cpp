#include "core/project/backups.h"
#include "core/project/checking.h"
#include "core/project/places.h"
#include "core/project/purging.h"
#include "core/store/database.h"
#include "tests/support/samples.h"
#include "tests/support/table_dump.h"
#include "tests/support/team.h"

#include <QDir>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// Labels, a vote, and a pool that nobody has touched.
struct Busy : Team {
    Busy() : Team({}, {"wake me at seven am"}, syntheticTraffic(5)) {
        annotate("ann", alarmAt());
        add(Role::pool, unlabelled(syntheticTraffic(40, 2)));
    }

    std::pair<Restored, Project> restore(const Backup& backup, const QString& from) {
        Restored restored = must(restoreBackup(backup.file, from, path("restored.gleaner"), progress));
        Project opened = must(Project::open(path("restored.gleaner")));
        if (const QStringList damages = must(checkProject(opened, progress)); !damages.isEmpty()) {
            qFatal("%s", qPrintable(damages.front()));
        }
        return {std::move(restored), std::move(opened)};
    }
};

/// Each import has a new uuid, for the cache, and a migration makes a new key for the masks.
QStringList withoutImports(QStringList dump) {
    dump.removeIf([](const QString& line) { return line.startsWith(u"import|") || line.startsWith(u"masking|"); });
    return dump;
}

} // namespace

class BackupsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void aRestoreGivesTheProjectAsItWas() {
        Busy team;
        const Backup backup = must(backUp(team.project(), team.progress));
        const QStringList then = withoutImports(dumpOf(team.project()));
        const std::vector<Row> pool = team.exported(ExportPart::pool);
        must(deleteRows(team.project(), team.ids({"wake me at seven am"}), team.progress));
        QVERIFY(!bytesOf(backup.file).contains(pool.back().text.c_str()));
        must(team.import({.files = {team.write("later.txt", "a later row")}}));

        const auto [restored, project] = team.restore(backup, team.project().path());
        QCOMPARE(restored.toImportAgain, QStringList{qt("later.txt")});
        QCOMPARE(withoutImports(dumpOf(project)), then);
        QCOMPARE(must(statusOf(project, team.progress)).pool, std::ssize(pool));
    }

    void withoutTheProjectTheWorkComesBackAndThePoolCanBeImportedAgain() {
        Busy team;
        const Status before = team.status();
        const Backup backup = must(backUp(team.project(), team.progress));
        const auto [restored, project] = team.restore(backup, team.write("cut.gleaner", "SQLite format 3"));
        QCOMPARE(restored.toImportAgain, QStringList{qt("rows.jsonl")});
        GLEANER_COMPARE_PART(restored.sentence({}), "cut.gleaner");
        QCOMPARE(must(statusOf(project, team.progress)).total.train, before.total.train);
        must(importFiles(project, {.files = {team.path("rows.jsonl")}}, team.progress));
        QCOMPARE(must(statusOf(project, team.progress)).pool, before.pool);
    }

    void aBackupAndAProjectAreNotTakenForEachOther() {
        Busy team;
        const Backup backup = must(backUp(team.project(), team.progress));
        GLEANER_COMPARE_PART(errorOf(Project::open(backup.file)), "is a backup");
        must(Project::create(team.path("other.gleaner"), qt("en")));
        GLEANER_COMPARE_PART(
            errorOf(restoreBackup(team.path("other.gleaner"), {}, team.path("new.gleaner"), team.progress)),
            "not a backup");
        GLEANER_COMPARE_PART(errorOf(restoreBackup(backup.file, {}, team.path("other.gleaner"), team.progress)),
                             "already exists");
        QVERIFY(team.restore(backup, team.path("other.gleaner")).first.toImportAgain.size() == 1);
    }

    void oneIsDueAfterNewWorkAndTenMinutes() {
        Sandbox sandbox;
        const auto countAfterUpkeep = [&] {
            must(backUpIfDue(sandbox.project(), sandbox.progress));
            return backupsOf(sandbox.project().path()).size();
        };
        const auto age = [&] {
            const QString file = backupsOf(sandbox.project().path()).front().file;
            QVERIFY(QFile::rename(
                file, QFileInfo(file).dir().filePath(QFileInfo(file).fileName().replace(0, 4, qt("2001")))));
        };
        sandbox.add(Role::pool, {{"one"}, {"two"}});
        QCOMPARE(countAfterUpkeep(), 0U);
        must(deleteRows(sandbox.project(), sandbox.ids({"one"}), sandbox.progress));
        QCOMPARE(countAfterUpkeep(), 1U);
        must(deleteRows(sandbox.project(), sandbox.ids({"two"}), sandbox.progress));
        QCOMPARE(countAfterUpkeep(), 1U);
        age();
        QCOMPARE(countAfterUpkeep(), 2U);
        age();
        sandbox.project().database().run("UPDATE history SET at = 0");
        QCOMPARE(countAfterUpkeep(), 2U);
    }

    void thoseOfAnAbandonedHistoryNeitherPutOffNewOnesNorEscapeAPurge() {
        Busy team;
        const Backup own = must(backUp(team.project(), team.progress));
        const QString abandoned =
            QFileInfo(own.file).dir().filePath(qt("2001-01-01T000000Z-9000-%1.gleaner-backup").arg(own.project));
        QVERIFY(QFile::rename(own.file, abandoned));
        must(backUpIfDue(team.project(), team.progress));
        QCOMPARE(backupsOf(team.project().path()).size(), 2U);
        must(purgeRows(team.project(), team.ids({"wake me at seven am"}), team.progress));
        QVERIFY(!QFile::exists(abandoned));
    }

    void theyThinOutWithAge() {
        constexpr qint64 hundredDays = 2400;
        std::vector<Backup> backups;
        backups.reserve(hundredDays);
        const QDateTime sunday(QDate(2027, 1, 3), QTime(23, 30), Qt::UTC);
        for (qint64 hours = 0; hours < hundredDays; ++hours) {
            backups.push_back({.file = {},
                               .at = sunday.addSecs(-3600 * hours),
                               .revision = hours,
                               .isBeforeMigration = hours == 2000});
        }
        const std::vector<Backup> outdated = outdatedAmong(backups);
        std::vector<Revision> kept;
        for (const Backup& backup : backups) {
            if (std::ranges::count(outdated, backup.revision, &Backup::revision) == 0) {
                kept.push_back(backup.revision);
            }
        }
        QCOMPARE(kept, (std::vector<Revision>{0,   1,   2,   3,   4,   5,   24,  48,   72,   96,
                                              120, 144, 168, 336, 504, 672, 840, 1008, 1176, 2000}));
    }

    void aPurgeReachesThem() {
        Busy team;
        QVERIFY(bytesOf(must(backUp(team.project(), team.progress)).file).contains("seven am"));
        must(purgeRows(team.project(), team.ids({"wake me at seven am"}), team.progress));
        const std::vector<Backup> backups = backupsOf(team.project().path());
        QCOMPARE(backups.size(), 1U);
        QVERIFY(!bytesOf(backups.front().file).contains("seven am"));
    }

    void oneIsMadeBeforeEachMigrationAndRestoresWhole() {
        for (const char version : {'1', '2', '3', '4', '5', '6'}) {
            Busy team;
            const QString old = team.write("old.gleaner", "");
            Database(old).script(
                bytesOf(testData((std::string("store/version") + version + ".sql").c_str())).constData());
            const Project migrated = must(Project::open(old));
            const Backup backup = backupsOf(old).at(0);
            QVERIFY(backup.isBeforeMigration);
            QCOMPARE(Database(backup.file).integer("PRAGMA user_version"), version - '0');
            QCOMPARE(withoutImports(dumpOf(team.restore(backup, old).second)), withoutImports(dumpOf(migrated)));
        }
    }

    void withoutABackupThereIsNoMigration() {
        const Sandbox sandbox;
        const QString old = sandbox.write("old.gleaner", "");
        Database(old).script(bytesOf(testData("store/version1.sql")).constData());
        sandbox.write("old.gleaner-backups", "in the way");
        GLEANER_COMPARE_PART(errorOf(Project::open(old)), "only after a backup");
        QCOMPARE(Database(old).integer("PRAGMA user_version"), 1);
    }

    void networkSharesAreKnownByTheirType() {
        for (const char* type : {"nfs4", "cifs", "fuse.sshfs", "fuse.gvfsd-fuse", "9p"}) {
            QVERIFY2(isNetworkFileSystem(type), type);
        }
        for (const char* type : {"ext4", "btrfs", "tmpfs", "overlay", "fuseblk", "fuse.gocryptfs", "NTFS", ""}) {
            QVERIFY2(!isNetworkFileSystem(type), type);
        }
    }
};

QTEST_GUILESS_MAIN(BackupsTest)
#include "backups_test.moc"
