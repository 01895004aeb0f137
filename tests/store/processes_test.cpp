// Other processes work on a project, side by side or until they are killed. Each is this program again, with a role.
// GLEANER_KILLS sets the number of kills.

#include "core/project/checking.h"
#include "core/project/moving.h"
#include "core/project/row_edits.h"
#include "core/project/tagging.h"
#include "core/project/undoing.h"
#include "core/store/database.h"
#include "core/store/format.h"
#include "tests/support/reading.h"
#include "tests/support/samples.h"
#include "tests/support/sandbox.h"
#include "tests/support/table_dump.h"

#include <QDir>
#include <QProcess>

#include <csignal>
#include <iostream>
#include <thread>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr std::int64_t importedRows = 3000; ///< Of which every tenth has a label.
constexpr std::int64_t editedRows = 200;
constexpr std::int64_t pickedRows = 10;
constexpr std::int64_t savesEach = 40;

void tell(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

class Worker {
public:
    Worker(const QString& path, const std::string& name) : m_project(must(Project::open(path, name))), m_name(name) {}

    void tag(UtteranceId row) {
        const std::string id = newAnnotationId();
        must(annotate(m_project,
                      {.id = id, .utterance = row, .annotation = {.meaning = {.domain = "alarm", .intent = "ring"}}}));
        tell("saved " + id);
    }

    void import() {
        const std::string mark = newAnnotationId();
        std::string table = "text,domain,intent\n";
        for (std::int64_t row = 0; row < importedRows; ++row) {
            table.append("play ").append(mark).append(std::to_string(row));
            table.append(row % 10 == 0 ? ",music,play\n" : ",,\n");
        }
        const QString file = writeFile(QDir::temp().filePath(qt(m_name) + qt(".csv")), table);
        stored(must(importFiles(m_project, {.files = {file}}, m_progress)).revision);
    }

    /// Each step is announced, so that the other side knows what a kill has cut short.
    [[noreturn]] void workUntilKilled(std::uint64_t seed) {
        const std::vector<UtteranceId> rows =
            m_project.database().integers("SELECT utterance FROM imported_label ORDER BY 1 LIMIT ?", 2 * editedRows);
        Random random(seed);
        tell("ready");
        while (true) {
            const std::uint64_t step = random.below(4);
            if (step == 0) {
                tell("begin tagging");
                for (int answer = 0; answer < 20; ++answer) {
                    tag(rows.at(editedRows + random.below(editedRows)));
                }
            } else if (step == 1) {
                tell("begin import");
                import();
            } else if (step == 2) {
                tell("begin editing");
                const Meaning intent{.domain = "edited", .intent = newAnnotationId()};
                const Revision edit =
                    must(relabelRows(m_project, Rows(rows).first(editedRows), intent, m_progress)).revision;
                stored(edit);
                must(undo(m_project, edit, m_progress));
                tell("undone " + std::to_string(edit));
            } else {
                tell("begin selection");
                const SelectRequest request{.targets = {{.domain = "cinema"}}, .size = pickedRows};
                tell("batch " + std::to_string(must(selectBatches(m_project, request, m_progress)).at(0).batch.id));
            }
        }
    }

    void tagOwnRows(std::int64_t number) {
        for (const UtteranceId row : m_project.database().integers(
                 "SELECT id FROM utterance ORDER BY id LIMIT ? OFFSET ?", savesEach, number * savesEach)) {
            tag(row);
        }
    }

private:
    static void stored(Revision revision) { tell("revision " + std::to_string(revision)); }

    Project m_project;
    std::string m_name;
    Progress m_progress;
};

int playRole(const QString& role, const QString& path, std::int64_t number) {
    if (role == u"migrate") {
        tell("ready");
        tell("begin migration");
        must(Project::open(path));
        tell("begin nothing");
    } else if (role == u"move") {
        const Project project = must(Project::open(path.section(u'\n', 0, 0)));
        Progress progress;
        tell("ready");
        tell("begin moving");
        must(moveProject(project, path.section(u'\n', 1), Original::retired, progress));
        tell("begin nothing");
    } else if (role == u"work") {
        Worker(path, "worker").workUntilKilled(number);
    } else if (role == u"import") {
        Worker(path, "importer").import();
    } else {
        Worker(path, "annotator" + std::to_string(number)).tagOwnRows(number);
    }
    return 0;
}

void start(QProcess& process, const Sandbox& sandbox, const char* role, const QString& path, std::int64_t number) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(qt("TMPDIR"), sandbox.path(""));
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process.start(QCoreApplication::applicationFilePath(), {qt("--role"), qt(role), path, QString::number(number)});
}

/// The whole lines that it had written by then.
QList<QByteArray> killedAfter(std::chrono::microseconds pause, QProcess& process) {
    while (!process.canReadLine() && process.waitForReadyRead(-1)) {
    }
    std::this_thread::sleep_for(pause);
    process.kill();
    process.waitForFinished(-1);
    QList<QByteArray> lines = process.readAll().split('\n');
    lines.removeLast();
    return lines;
}

bool isKept(const Database& database, const QByteArray& acknowledgment) {
    const std::map<QByteArray, const char*> queries{{"saved", "SELECT count(*) FROM annotation WHERE uuid = ?"},
                                                    {"revision", "SELECT count(*) FROM history WHERE id = ?"},
                                                    {"undone", "SELECT count(*) FROM undone WHERE revision = ?"},
                                                    {"batch", "SELECT count(*) FROM batch WHERE id = ?"}};
    const QList<QByteArray> words = acknowledgment.split(' ');
    const auto query = queries.find(words.front());
    return query == queries.end() ||
           (words.front() == "saved" ? database.integer(query->second, words.at(1).toStdString())
                                     : database.integer(query->second, words.at(1).toLongLong())) == 1;
}

/// Imports, edits and batches that have only some of their rows, and rows that were picked twice.
std::int64_t halfDone(const Database& database) {
    return database.integer("SELECT count(*) FROM live_import i WHERE source LIKE '%.csv' AND (pool_rows <> ?1 - ?1 / "
                            "10 OR ?1 / 10 <> (SELECT count(*) FROM accepted_label WHERE utterance >> 32 = i.id))",
                            importedRows) +
           database.integer("SELECT count(*) FROM history h WHERE action = 'relabel' AND "
                            "? <> (SELECT count(*) FROM annotation WHERE revision = h.id)",
                            editedRows) +
           database.integer("SELECT count(*) FROM batch b WHERE ? <> (SELECT count(*) FROM pick WHERE batch = b.id)",
                            pickedRows) +
           database.integer("SELECT count(*) - count(DISTINCT twin) FROM pick");
}

QString damagesOf(const Project& project) {
    Progress progress;
    return must(checkProject(project, progress)).join(u'\n');
}

} // namespace

class ProcessesTest : public QObject {
    Q_OBJECT

    const int m_kills = std::max(50, qEnvironmentVariableIntValue("GLEANER_KILLS"));
    std::map<QByteArray, int> m_cutShort;

    void noteLastStep(const QList<QByteArray>& lines) {
        const auto last = std::ranges::find_if(lines.rbegin(), lines.rend(),
                                               [](const QByteArray& line) { return line.startsWith("begin "); });
        ++m_cutShort[last != lines.rend() ? last->mid(6) : "nothing"];
    }

private Q_SLOTS:
    void cleanupTestCase() {
        for (const auto& [step, count] : m_cutShort) {
            qInfo("Kills during %s: %d", step.constData(), count);
        }
    }

    void aKillLosesNoAcknowledgedWorkAndLeavesNoneHalfDone() {
        constexpr int killsForProject = 10;
        Random random(1);
        for (int kill = 0; kill < m_kills * 4 / 5;) {
            // Nothing else has the project open, so each new process has to recover it.
            Sandbox sandbox;
            sandbox.add(Role::pool, unlabelled(syntheticTraffic(300, 2)));
            sandbox.add(Role::train, syntheticTraffic(100));
            const QString path = isOnServer() ? TestServer::shared().newAddress() : sandbox.path("killed.gleaner");
            must(moveProject(sandbox.project(), path, Original::kept, sandbox.progress));
            for (const int end = kill + killsForProject; kill < end; ++kill) {
                QProcess process;
                start(process, sandbox, "work", path, kill);
                const QList<QByteArray> lines =
                    killedAfter(std::chrono::microseconds(random.below(isOnServer() ? 200'000 : 100'000)), process);
                QCOMPARE(process.exitCode(), SIGKILL);
                noteLastStep(lines);
                const Project project = must(Project::open(path));
                for (const QByteArray& line : lines) {
                    QVERIFY2(isKept(project.database(), line), line.constData());
                }
                QCOMPARE(halfDone(project.database()), 0);
                QCOMPARE(damagesOf(project), QString());
            }
        }
    }

    void aKilledMigrationIsDoneWhollyOrNotAtAll() {
        GLEANER_ONLY_IN_FILES;
        const Sandbox sandbox;
        const QString old = sandbox.write("old.gleaner", "");
        Database(old).script(bytesOf(testData("store/version1.sql")).constData());
        const std::string bytes = bytesOf(old).toStdString();
        const auto rowsOf = [&](const Project& project) {
            Progress progress;
            must(exportRows(project, {.file = sandbox.path("rows.jsonl"), .overwrite = true}, progress));
            return bytesOf(sandbox.path("rows.jsonl"));
        };
        QElapsedTimer timer;
        timer.start();
        const Project migrated = must(Project::open(old));
        const auto microseconds = static_cast<std::uint64_t>(timer.nsecsElapsed() / 1000);
        const QByteArray rows = rowsOf(migrated);
        Random random(1);
        for (int kill = 0; kill < m_kills / 5; ++kill) {
            const QString path = sandbox.write("killed.gleaner", bytes);
            QProcess process;
            start(process, sandbox, "migrate", path, kill);
            noteLastStep(killedAfter(std::chrono::microseconds(random.below(microseconds)), process));
            const std::int64_t version = Database(path).integer("PRAGMA user_version");
            QVERIFY(version == 1 || version == migrated.database().integer("PRAGMA user_version"));
            const Project project = must(Project::open(path));
            QCOMPARE(rowsOf(project), rows);
            QCOMPARE(damagesOf(project), QString());
        }
    }

    void aKilledMoveCanBeMadeAgain() {
        Sandbox sandbox;
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(300, 2)));
        sandbox.add(Role::train, syntheticTraffic(100));
        const QStringList whole = dumpOf(sandbox.project());
        Random random(1);
        for (int kill = 0; kill < m_kills / (isOnServer() ? 5 : 10); ++kill) {
            const QString from = sandbox.path(("from" + std::to_string(kill)).c_str());
            const QString to = isOnServer() ? TestServer::shared().newAddress() : from + qt(".gleaner");
            must(moveProject(sandbox.project(), from, Original::kept, sandbox.progress));
            if (kill == 0) { // As if it had died between its two commits.
                must(moveProject(must(Project::open(from)), to, Original::kept, sandbox.progress));
            }
            QProcess process;
            start(process, sandbox, "move", from + u'\n' + to, kill);
            noteLastStep(
                killedAfter(std::chrono::microseconds(random.below(isOnServer() ? 300'000 : 30'000)), process));
            const Project original = must(Project::open(from));
            if (store::movedTo(original.database()).empty()) {
                must(moveProject(original, to, Original::retired, sandbox.progress));
            }
            QCOMPARE(dumpOf(must(Project::open(to))), whole);
        }
    }

    void eightAnnotatorsBesideAnImportLoseAndDoubleNothing() {
        Sandbox sandbox;
        sandbox.add(Role::pool, unlabelled(syntheticTraffic(100, 2)));
        std::array<QProcess, 9> processes;
        for (std::int64_t number = 0; QProcess & process : processes) {
            start(process, sandbox, number == 8 ? "import" : "tag", sandbox.project().path(), number);
            ++number;
        }
        for (QProcess& process : processes) {
            process.waitForFinished(-1);
            QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
            for (const QByteArray& line : process.readAll().split('\n')) {
                QVERIFY2(isKept(sandbox.project().database(), line), line.constData());
            }
        }
        QCOMPARE(sandbox.project().database().integer("SELECT count(*) FROM annotation"), 8 * savesEach);
        QCOMPARE(sandbox.status().total.train, (8 * savesEach) + (importedRows / 10));
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (const QStringList arguments = QCoreApplication::arguments(); arguments.value(1) == u"--role") {
        return playRole(arguments.at(2), arguments.at(3), arguments.at(4).toLongLong());
    }
    ProcessesTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "processes_test.moc"
