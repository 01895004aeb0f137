#include "core/project/job_monitor.h"
#include "core/store/database.h"
#include "tests/support/http_crowd.h"
#include "tests/support/sandbox.h"

#include <QThread>

#include <csignal>

using namespace gleaner;
using namespace gleaner::test;

namespace {

/// Workers' ids, each with the text that they wrote or judged.
using Answers = std::multiset<std::pair<std::string, std::string>>;

Answers confirmedTo(const HttpCrowd& crowd, std::vector<std::string> HttpWorker::* texts) {
    Answers answers;
    for (const HttpWorker& worker : crowd.workers) {
        for (const std::string& text : worker.*texts) {
            answers.emplace(worker.id, text);
        }
    }
    return answers;
}

Answers storedIn(const Project& project, const std::string& table) {
    Statement rows(project.database(), "SELECT worker.name, utterance.text FROM " + table +
                                           " AS answer JOIN worker USING (person) "
                                           "JOIN utterance ON utterance.id = answer.utterance");
    Answers answers;
    while (rows.next()) {
        answers.emplace(rows.text(0), rows.text(1));
    }
    return answers;
}

std::set<std::string> whoAnswered(const Answers& answers, std::string text) {
    std::erase_if(text, [](char byte) { return byte == '{' || byte == '}'; });
    std::set<std::string> ids;
    for (const auto& [id, answered] : answers) {
        if (answered == text) {
            ids.insert(id);
        }
    }
    return ids;
}

} // namespace

class RestartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() { useEnglish(); }

    static void serveListsTheRunningJobsAndStopsOnASignal() {
        const Sandbox sandbox;
        const CrowdJob running = startedJob(sandbox.project());
        JobDesign other = travelDesign();
        other.name = "Paused";
        const CrowdJob paused = must(pauseJob(sandbox.project(), startedJob(sandbox.project(), other).id));
        ServeProcess server(sandbox.project());
        const QByteArray printed = server.output();
        QVERIFY(printed.startsWith(QByteArray::fromStdString("Trips  " + server.address() + pathOfJob(running.link))));
        QVERIFY(!printed.contains(paused.link.c_str()));

        HttpWorker worker(server.port(), running, 1); // Its connection stays open.
        QCOMPARE(worker.join().value(u"step"), qt("judging"));
        QCOMPARE(server.stop(SIGINT), 0);
        QCOMPARE(server.output(), printed);
        server.start();
        QCOMPARE(server.stop(SIGTERM), 0);
    }

    static void noAnswerIsLostOrDoubledWhenTheServerIsKilled() {
        Sandbox sandbox;
        const CrowdJob job = startedJob(sandbox.project(), wideDesign(6));
        ServeProcess server(sandbox.project());
        HttpCrowd crowd(server.port(), job, 200);
        crowd.work([&] {
            for (int answers = 300; !crowd.isDone; QThread::msleep(3)) {
                if (crowd.answers >= answers) {
                    server.stop(SIGKILL);
                    answers = crowd.answers + 300;
                    server.start();
                }
            }
        });
        QCOMPARE(server.stop(SIGTERM), 0);
        QVERIFY(std::ranges::any_of(crowd.workers, &HttpWorker::repeatedCalls));

        const Answers written = storedIn(sandbox.project(), "annotation");
        const Answers judged = storedIn(sandbox.project(), "judgment");
        QVERIFY(written == confirmedTo(crowd, &HttpWorker::written));
        QVERIFY(judged == confirmedTo(crowd, &HttpWorker::judged));
        QCOMPARE(judged.size(), 3 * written.size());

        const JobFigures figures = must(figuresOfJob(sandbox.project(), job.id, sandbox.progress));
        QCOMPARE(figures.sequences.size(), 64U);
        QVERIFY(figures.total().rejected > 0);
        QCOMPARE(figures.everyone().writing.answers, std::ssize(written));
        QCOMPARE(figures.everyone().judging.answers, std::ssize(judged));
        for (const JobFigures::OfSequence& sequence : figures.sequences) {
            QCOMPARE(sequence.accepted, 6);
            QCOMPARE(sequence.pending, 0);
            std::set<std::string> writers;
            for (const JobFigures::Phrasing& phrasing : sequence.phrasings) {
                const std::set<std::string> authors = whoAnswered(written, phrasing.text);
                const std::set<std::string> judges = whoAnswered(judged, phrasing.text);
                QCOMPARE(authors.size(), 1U);
                QCOMPARE(judges.size(), 3U);
                QVERIFY(!judges.contains(*authors.begin()));
                QVERIFY(writers.insert(*authors.begin()).second);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RestartTest)
#include "restart_test.moc"
