#include "core/project/courier.h"
#include "core/project/job.h"
#include "core/project/people.h"
#include "core/store/database.h"
#include "core/task/file_lock.h"
#include "core/task/parallel.h"
#include "tests/support/sandbox.h"

#include <QTest>
#include <numeric>
#include <thread>

using namespace gleaner;
using namespace gleaner::test;

class BackgroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aJobHandsOverOnlyTheResultOfItsLatestWork() {
        Job job;
        std::vector<std::size_t> sums;
        for (std::size_t count = 1; count <= 100; ++count) {
            const auto work = [count](Progress&) {
                std::vector<std::size_t> numbers(count);
                parallelFor(count, [&](std::size_t item, std::size_t) { numbers[item] = item + 1; });
                return std::reduce(numbers.begin(), numbers.end());
            };
            job.start(work, [&](std::size_t sum) { sums.push_back(sum); });
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(sums, std::vector<std::size_t>{5050});
    }

    void aJobThatIsDestroyedCancelsItsWorkAndWaitsForIt() {
        bool hasEnded = false;
        const auto work = [&](const Progress& progress) {
            while (!progress.isCancelled()) {
                std::this_thread::yield();
            }
            hasEnded = true;
            return 0;
        };
        Job().start(work, [](int) { QFAIL("Nobody is left to take the result"); });
        QVERIFY(hasEnded);
    }

    void aLockOutlivesAnyWorkButNotAHolderThatDiedNameless() {
        const Sandbox sandbox;
        const QString path = sandbox.write("work.lock", "");
        const auto age = [&] {
            QFile file(path);
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(file.setFileTime(QDateTime::currentDateTime().addDays(-1), QFile::FileModificationTime));
        };
        age();
        FileLock holder(path);
        QVERIFY(holder.tryLock());
        age();
        QVERIFY(!FileLock(path).tryLock());
    }

    void aCourierDeliversEachWriteOnceAndInOrder() {
        const Sandbox sandbox;
        Courier courier(sandbox.project());
        Texts sent;
        Texts delivered;
        for (int number = 10; number < 40; ++number) {
            const std::string& name = sent.emplace_back("person" + std::to_string(number));
            courier.deliver([name](const Project& own) { return addPerson(own, name, false); }, this,
                            [&, name](const auto& outcome) { delivered.push_back(outcome ? name : "refused"); });
        }
        QTRY_VERIFY(!courier.isDelivering());
        QCOMPARE(delivered, sent);
        QCOMPARE(sandbox.project().database().integer("SELECT count(*) FROM person WHERE name LIKE 'person%'"), 30);
    }
};

QTEST_GUILESS_MAIN(BackgroundTest)
#include "background_test.moc"
