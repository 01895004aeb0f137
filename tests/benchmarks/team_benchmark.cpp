// Times saves while a team works on one batch, first alone and then beside imports. Each annotator is this program
// again. With GLEANER_TEST_SERVER the project is on a server that is set up as docs/postgresql.md says.

#include "core/project/people.h"
#include "core/store/database.h"
#include "tests/benchmarks/timing.h"
#include "tests/support/sandbox.h"
#include "tests/support/worker_at_desk.h"

#include <QProcess>

#include <random>
#include <thread>

using namespace gleaner;
using namespace gleaner::test;

namespace {

constexpr auto phase = std::chrono::seconds(30);

/// Prints when each save began, and how long it took. Its pauses are random, as people's are.
int annotate(const QString& place, const std::string& name, BatchId batch, double meanPause) {
    WorkerAtDesk desk(must(Project::open(place, name)), batch);
    must(desk.take());
    print(qt("ready"));
    std::cin.get();
    std::mt19937 random(std::hash<std::string>()(name));
    std::exponential_distribution pause(1 / meanPause);
    QElapsedTimer clock;
    for (clock.start();;) {
        std::this_thread::sleep_for(std::chrono::duration<double>(pause(random)));
        const qint64 begun = clock.elapsed();
        if (begun >= 2 * std::chrono::milliseconds(phase).count()) {
            return 0;
        }
        if (desk.holds().empty()) {
            must(desk.take());
        } else {
            print(qt("%1 %2").arg(begun).arg(millisecondsOf([&] { must(desk.answer({"timed", "save"})); })));
        }
    }
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.value(1) == u"--annotate") {
        return annotate(arguments.at(2), arguments.at(3).toStdString(), arguments.at(4).toLongLong(),
                        arguments.at(5).toDouble());
    }
    if (arguments.size() != 5) {
        print(qt("Usage: team_benchmark POOL LABELS ANNOTATORS SECONDS_AN_ANSWER"));
        return 2;
    }
    if (isOnServer()) {
        TestServer::shared().crash();
        TestServer::shared().start({qt("fsync=on"), qt("wal_init_zero=off")});
    }
    Sandbox sandbox;
    must(sandbox.import({.files = {arguments[1]}, .role = Role::pool}));
    must(sandbox.import({.files = {arguments[2]}, .role = Role::train}));
    const BatchId batch = must(sandbox.select({.targets = {{sandbox.status().schema.domains.begin()->second.name}},
                                               .size = 10'000,
                                               .strategy = "rand-uniform"}))
                              .at(0)
                              .batch.id;
    std::vector<QProcess> team(arguments[3].toUInt());
    for (int number = 0; QProcess & process : team) {
        const QString name = qt("annotator%1").arg(++number);
        const QString place = sandbox.placeFor(name.toStdString());
        must(addPerson(sandbox.project(), name.toStdString(), false));
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start(QCoreApplication::applicationFilePath(),
                      {qt("--annotate"), place, name, QString::number(batch), arguments[4]});
        process.waitForReadyRead(-1);
        process.readLine();
    }
    for (QProcess& process : team) {
        process.closeWriteChannel();
    }
    std::this_thread::sleep_for(phase);
    std::int64_t imported = 0;
    for (const QDeadlineTimer end(phase); !end.hasExpired();) {
        imported += must(sandbox.import({.files = {arguments[1]}, .role = Role::pool})).read;
    }
    std::array<std::vector<double>, 2> times;
    for (QProcess& process : team) {
        process.waitForFinished(-1);
        while (process.canReadLine()) {
            const QList<QByteArray> words = process.readLine().trimmed().split(' ');
            times.at(std::chrono::milliseconds(words.at(0).toLongLong()) / phase).push_back(words.at(1).toDouble());
        }
    }
    report("Alone", times[0]);
    report("Beside imports", times[1]);
    const Database& database = sandbox.project().database();
    print(qt("Rows imported meanwhile: %1. Answers stored: %2, on %3 rows.")
              .arg(imported)
              .arg(database.integer("SELECT count(*) FROM annotation"))
              .arg(database.integer("SELECT count(DISTINCT utterance) FROM annotation")));
    return 0;
}
