#include "core/project/checking.h"
#include "core/project/moving.h"
#include "core/project/people.h"
#include "core/store/format.h"
#include "tests/support/samples.h"
#include "tests/support/table_dump.h"
#include "tests/support/team.h"

using namespace gleaner;
using namespace gleaner::test;

namespace {

Project moved(const Project& project, const QString& target, Original original = Original::retired) {
    Progress progress;
    must(moveProject(project, target, original, progress));
    return must(Project::open(target, project.person()));
}

} // namespace

class MovingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void everyReleasedFormatGoesToAServerAndBackWhole() {
        for (std::size_t version = 1; version <= store::migrations().size(); ++version) {
            Sandbox sandbox{QString()};
            const QString old = sandbox.write("old.gleaner", "");
            Database(old).script(bytesOf(testData(qPrintable(qt("store/version%1.sql").arg(version)))).constData());
            const std::string lead = must(peopleOf(must(Project::open(old)))).at(0).name;
            const Project file = must(Project::open(old, lead));
            const Project server = moved(file, TestServer::shared().newAddress());
            QCOMPARE(server.person(), lead);
            QCOMPARE(dumpOf(server), dumpOf(file));
            QCOMPARE(must(checkProject(server, sandbox.progress)), QStringList());
            QCOMPARE(dumpOf(moved(server, sandbox.path("back.gleaner"))), dumpOf(file));
        }
    }

    void bothPlacesSelectTheSameBatch() {
        Sandbox sandbox{QString()};
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(4000, 2))); // More than one page of the copy.
        sandbox.add(Role::train, syntheticTraffic(30));
        const Project server = moved(sandbox.project(), TestServer::shared().newAddress(), Original::kept);
        for (const char* strategy : {"majority-crf", "expected-gain"}) {
            const SelectRequest request{.targets = {{"cinema"}}, .size = 20, .strategy = strategy};
            QVERIFY(std::ranges::equal(must(selectBatches(server, request, sandbox.progress)).at(0).items,
                                       must(sandbox.select(request)).at(0).items, {}, &BatchItem::text,
                                       &BatchItem::text));
        }
    }

    void theOriginalTakesNoMoreWorkAndSaysWhereItWent() {
        Team team({});
        const Project file = moved(team.project(), team.path("home.gleaner"));
        GLEANER_COMPARE_PART(errorOf(flagRows(team.as("ann"), team.ids({"wake me at seven am"}), "?")), "home.gleaner");
        GLEANER_COMPARE_PART(errorOf(team.import({.files = {team.write("more.txt", "more")}})), "has been moved");
        const Project again = moved(file, TestServer::shared().newAddress());
        QCOMPARE(must(Project::open(TestServer::shared().addressAs(again.path(), "ann"))).person(), "ann");
        GLEANER_COMPARE_PART(errorOf(addPerson(file, "eve", false)), "postgresql://127.0.0.1");
    }

    void aMoveThatFailsChangesNeitherPlace() {
        Team team({});
        const Sandbox taken;
        const QStringList before = dumpOf(taken.project());
        GLEANER_COMPARE_PART(
            errorOf(moveProject(team.project(), taken.project().path(), Original::retired, team.progress)),
            "already holds");
        GLEANER_COMPARE_PART(
            errorOf(moveProject(team.project(), team.placeFor("ann"), Original::retired, team.progress)),
            "the project itself");
        GLEANER_COMPARE_PART(
            errorOf(moveProject(team.as("ann"), team.path("mine.gleaner"), Original::kept, team.progress)),
            "Only a lead");
        const QString target = TestServer::shared().newAddress();
        Progress cancelled;
        cancelled.cancel();
        QVERIFY(!moveProject(team.project(), target, Original::retired, cancelled));
        GLEANER_COMPARE_PART(errorOf(Project::open(target)), "holds no project");
        QCOMPARE(dumpOf(taken.project()), before);
        team.annotate("ann", alarmAt());
    }

    void aServersProjectIsMigratedByTheScriptsOfFiles() {
        Team team({});
        team.annotate("ann", alarmAt());
        const QStringList before = dumpOf(team.project());
        const auto migrate = [](const Project& project, const char* script) {
            std::vector scripts(store::migrations().begin(), store::migrations().end());
            scripts.push_back(script);
            return guarded([&] { store::openProject(project.database(), scripts); });
        };
        const char* script =
            "CREATE TABLE later (id INTEGER PRIMARY KEY, name TEXT); INSERT INTO later SELECT id, name FROM person";
        const Project ann = team.as("ann");
        GLEANER_COMPARE_PART(errorOf(migrate(ann, script)), "“lead” must be the first");
        QVERIFY(!migrate(team.project(), "DELETE FROM annotation; SELECT * FROM nowhere"));
        must(migrate(team.project(), script));
        QCOMPARE(ann.database().integer("SELECT count(*) FROM later"), 5);
        QCOMPARE(dumpOf(team.project()), before);
    }
};

QTEST_GUILESS_MAIN(MovingTest)
#include "moving_test.moc"
