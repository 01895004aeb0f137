#include "core/project/people.h"
#include "core/store/database.h"
#include "tests/support/samples.h"
#include "tests/support/team.h"
#include "tests/support/worker_at_desk.h"

#include <atomic>
#include <thread>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// As the desk's courier does.
void insistOn(const std::function<Result<void>()>& operation) {
    for (Result<void> result = operation(); !result; result = operation()) {
        if (result.error().kind != Error::Kind::unavailable && result.error().kind != Error::Kind::needsLogin) {
            must(result);
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
    }
}

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { useEnglish(); }

    void fiftyAnnotatorsBesideAnImportAndThreeCrashesLoseAndDoubleNothing() {
        constexpr int annotators = 50;
        constexpr std::int64_t crashes = 3;
        Team team({.annotations = 2}, textsOf(syntheticTraffic(50, 2)), {labelled("hi", "clock", "alarm")});
        const std::int64_t votes = 2 * std::ssize(team.itemsFor("ann"));
        std::vector<WorkerAtDesk> desks;
        for (int number = 0; number < annotators; ++number) {
            const std::string name = std::string("annotator").append(std::to_string(number));
            const QString address = team.placeFor(name);
            must(addPerson(team.project(), name, false));
            desks.emplace_back(must(Project::open(address)), team.batchId);
        }
        std::atomic<std::int64_t> acknowledged = 0;
        std::vector<std::jthread> threads;
        threads.reserve(desks.size() + 1);
        for (WorkerAtDesk& desk : desks) {
            threads.emplace_back([&] {
                while (desk.hasOpenItems()) {
                    if (desk.holds().empty()) {
                        std::this_thread::sleep_for(std::chrono::milliseconds(100));
                        insistOn([&] { return desk.take(); });
                    } else {
                        insistOn([&] { return desk.answer({"clock", "alarm"}); });
                        ++acknowledged;
                    }
                }
            });
        }
        threads.emplace_back([&, file = team.write("log.jsonl", unlabelled(syntheticTraffic(3000, 3))),
                              own = must(team.project().again())] {
            Progress progress;
            insistOn([&] { return importFiles(own, {.files = {file}}, progress).map([](const ImportReport&) {}); });
        });
        for (std::int64_t crash = 1; crash <= crashes; ++crash) {
            while (acknowledged < crash * votes / (crashes + 1)) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            }
            TestServer::shared().crash();
            TestServer::shared().start();
        }
        threads.clear();

        const Database& database = team.project().database();
        QCOMPARE(acknowledged.load(), votes);
        QCOMPARE(database.integer("SELECT count(*) FROM annotation"), votes);
        QCOMPARE(database.integers("SELECT DISTINCT count(DISTINCT person) FROM annotation GROUP BY utterance"),
                 std::vector<std::int64_t>{2});
        QCOMPARE(team.status().total.train, 1 + (votes / 2));
    }
};

QTEST_GUILESS_MAIN(LoadTest)
#include "load_test.moc"
