#include "core/project/people.h"
#include "core/server/crowd_server.h"
#include "core/store/database.h"
#include "tests/support/http_crowd.h"
#include "tests/support/refusal.h"
#include "tests/support/sandbox.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QUrl>

using namespace gleaner;
using namespace gleaner::test;
using namespace std::chrono_literals;

namespace {

/// A running job and its server.
struct Served {
    explicit Served(CrowdServer::Options options = {}) {
        options.port = 0;
        server = must(CrowdServer::start(sandbox.project(), options));
        port = QUrl(qt(server->address())).port();
    }

    [[nodiscard]] HttpAnswer ask(const QByteArray& method, const QByteArray& target,
                                 const QByteArray& body = {}) const {
        return HttpClient(port).ask(method, target, body);
    }

    [[nodiscard]] int statusAfter(const QByteArray& bytes) const {
        HttpClient client(port);
        client.send(bytes);
        return client.receive().status;
    }

    Sandbox sandbox;
    CrowdJob job = startedJob(sandbox.project());
    QByteArray path = QByteArray::fromStdString(pathOfJob(job.link));
    std::unique_ptr<CrowdServer> server;
    int port = 0;
};

QJsonObject firstWritingTaskOf(HttpWorker& worker) {
    QJsonObject step = worker.join();
    while (step.value(u"step") == qt("judging")) {
        step = worker.answer(step);
    }
    return step;
}

} // namespace

class RoutesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void initTestCase() { useEnglish(); }

    static void thePageIsStrictAndHoldsNothingOfTheJob();
    static void workersReadTheProjectsLanguage();
    static void everythingElseIsAPlainNotFound();
    static void aJobThatStartsLaterIsServed();
    static void aQuestionLooksLikeAnyOtherTask();
    static void spansCountCodePoints();
    static void aBadCallIsToldWhyAndChangesNothing();
    static void whatIsTooLargeOrNoHttpIsRefused();
    static void callsMayFollowEachOtherWithoutWaiting();
    static void aSlowRequestIsCutOff();
    static void idleConnectionsMakeRoomForWorkers();
    static void oneBrowsersHasteHoldsUpNobodyElse();
    static void wrongLinksAndNewcomersHoldUpNobodyAtWork();
    static void aBucketFillsAtItsRateAndIsForgotten();
    static void anAnswerThatCannotBeStoredIsAskedForAgain();
    static void itSaysWhyItCannotStart();
};

void RoutesTest::thePageIsStrictAndHoldsNothingOfTheJob() {
    const Served served;
    QVERIFY(served.server->isOnLoopback());
    const HttpAnswer page = served.ask("GET", served.path + "?workerId=A1B2C3");
    QCOMPARE(page.status, 200);
    QCOMPARE(page.header("Content-Type"), "text/html; charset=utf-8");
    const QByteArray policy = page.header("Content-Security-Policy");
    QVERIFY(policy.startsWith("default-src 'none'; script-src 'sha256-"));
    QVERIFY(!policy.contains("unsafe"));
    QVERIFY(policy.contains("frame-ancestors 'self' https://*.mturk.com"));
    for (const char* absent : {served.job.link.c_str(), "A1B2C3", "plan_trip"}) {
        QVERIFY(!page.body.contains(absent));
    }
    QVERIFY2(!QString::fromUtf8(page.body).contains(QRegularExpression(qt(R"(\{\{\w+\}\})"))), "A word is missing");

    for (const HttpAnswer& answer :
         {page, HttpWorker(served.port, served.job, 1).send("look"), served.ask("GET", "/")}) {
        QCOMPARE(answer.header("Cache-Control"), "no-store");
        QCOMPARE(answer.header("Referrer-Policy"), "no-referrer");
        QCOMPARE(answer.header("X-Content-Type-Options"), "nosniff");
    }

    HttpClient client(served.port);
    QCOMPARE(client.ask("HEAD", served.path).head, page.head);
    QCOMPARE(client.ask("GET", served.path).body, page.body);
}

void RoutesTest::workersReadTheProjectsLanguage() {
    const Sandbox sandbox;
    const Project project = must(Project::create(sandbox.path("german.gleaner"), qt("de-AT")));
    const CrowdJob job = startedJob(project);
    const auto server = must(CrowdServer::start(project, {.port = 0}));
    const int port = QUrl(qt(server->address())).port();
    const QByteArray page = HttpClient(port).ask("GET", QByteArray::fromStdString(pathOfJob(job.link))).body;
    QVERIFY(page.contains(R"(<html lang="de")") && !page.contains("Before you begin"));
    GLEANER_COMPARE_PART(HttpWorker(port, job, 1).join().value(u"progress").toString(), " von ");
}

void RoutesTest::everythingElseIsAPlainNotFound() {
    const Served served;
    JobDesign design = travelDesign();
    design.name = "Draft";
    const CrowdJob draft = must(saveJob(served.sandbox.project(), 0, design));
    const HttpAnswer plain = served.ask("GET", "/");
    QCOMPARE(plain.status, 404);
    QCOMPARE(plain.body, "Not Found\n");
    for (const QByteArray& path :
         QByteArrayList{"/job", "/job/", "/job/1", "/job/%", "/job/\xFF", "/worker/worker.js", "/job/../" + served.path,
                        served.path + '/', served.path + 'x', served.path.chopped(1),
                        served.path + QByteArray(500, 'x'), QByteArray::fromStdString(pathOfJob(draft.link))}) {
        QCOMPARE(served.ask("GET", path).head, plain.head);
        QCOMPARE(served.ask("POST", path, "no JSON").head, plain.head);
    }
    for (const char* method : {"PUT", "DELETE", "OPTIONS"}) {
        QCOMPARE(served.ask(method, served.path).head, plain.head);
    }
}

void RoutesTest::aJobThatStartsLaterIsServed() {
    const Served served;
    JobDesign design = travelDesign();
    design.name = "Later";
    design.consent = "Agree to this.";
    const CrowdJob later = startedJob(served.sandbox.project(), design);
    QCOMPARE(HttpWorker(served.port, later, 1).call("look").value(u"message"), qt("Agree to this."));
    QCOMPARE(served.ask("GET", QByteArray::fromStdString(pathOfJob(later.link))).status, 200);
}

void RoutesTest::aQuestionLooksLikeAnyOtherTask() {
    const Served served;
    HttpWorker worker(served.port, served.job, 1);
    const QJsonObject question = worker.join();
    QCOMPARE(question.keys().join(u' '),
             qt("direction done language lease message most notice progress qualifying step task"));
    QCOMPARE(question[u"task"].toObject().keys().join(u' '), qt("about instructions slots spans text"));
    QCOMPARE(question[u"task"][u"spans"][0].toObject().keys().join(u' '), qt("end label start"));
    QCOMPARE(question[u"progress"], qt("Test question 1 of 4"));
}

void RoutesTest::spansCountCodePoints() {
    const Served served;
    HttpWorker worker(served.port, served.job, 1);
    const QJsonObject step = firstWritingTaskOf(worker);
    const QJsonObject answer = worker.call("check", {{qt("lease"), step[u"lease"]}, {qt("text"), qt("😀é {𐐷b} \"")}});
    QCOMPARE(answer[u"checked"][u"text"], qt("😀é 𐐷b \""));
    const QJsonObject span{{qt("start"), 3}, {qt("end"), 5}, {qt("label"), step[u"task"][u"slots"][0][u"name"]}};
    QCOMPARE(answer[u"checked"][u"spans"].toArray(), QJsonArray{span});
}

void RoutesTest::aBadCallIsToldWhyAndChangesNothing() {
    const Served served;
    HttpWorker worker(served.port, served.job, 1);
    const QJsonObject step = worker.join();
    const std::int64_t revision = served.sandbox.project().revision();
    const QByteArray start = R"({"browser": ")" + QByteArray::fromStdString(browserOf(worker.id)) + "\", ";
    const QByteArray judging = start + R"("action": "judge", "lease": )" + QByteArray::number(step[u"lease"].toInt());
    for (const auto& [body, cause] : std::initializer_list<std::pair<QByteArray, const char*>>{
             {"", "expected a JSON object"},
             {"[]", "expected a JSON object"},
             {judging, "broken JSON"},
             {judging + R"(, "vote": "yes"} {})", "broken JSON"},
             {judging + ", \"vote\": \"yes\", \"text\": \"\xFF\"}", "broken JSON"},
             {judging + R"(, "vote": "yes", "text": "\ud83d"})", "surrogate"},
             {judging + R"(, "text": )" + QByteArray(5000, '[') + QByteArray(5000, ']') + '}', "nested"},
             {judging + '}', "“vote” must be one of: yes, intent"},
             {judging + R"(, "vote": true})", "“vote” must be a string"},
             {judging + R"(.5, "vote": "yes"})", "“lease”"},
             {judging + R"(99999999999999999999, "vote": "yes"})", "“lease”"},
             {start + R"("action": "write"})", "“lease”"},
             {start + R"("action": "export"})", "“action” must be one of: look"}}) {
        const HttpAnswer answer = served.ask("POST", served.path, body);
        QCOMPARE(answer.status, 400);
        GLEANER_COMPARE_PART(QString::fromUtf8(answer.body), cause);
    }
    QVERIFY(served.ask("POST", served.path, R"({"action": "join", "worker": "x"})").body.contains("refused"));
    QCOMPARE(served.sandbox.project().revision(), revision);
    QCOMPARE(worker.join(), step);
}

void RoutesTest::whatIsTooLargeOrNoHttpIsRefused() {
    const Served served;
    const QByteArray start = "POST " + served.path + " HTTP/1.1\r\n";
    const QByteArray look = R"({"action": "look"})";
    QCOMPARE(served.ask("POST", served.path, look.leftJustified(HttpLimits().bodyBytes)).status, 200);
    QCOMPARE(served.ask("POST", served.path, look.leftJustified(HttpLimits().bodyBytes + 1)).status, 413);
    QCOMPARE(served.ask("POST", served.path, look.leftJustified(2'000'000)).status, 413);
    QCOMPARE(served.statusAfter(start + "Content-Length: 99999999999\r\n\r\n"), 413);
    const QByteArray chunk = "400\r\n" + QByteArray(0x400, ' ') + "\r\n";
    QCOMPARE(served.statusAfter(start + "Transfer-Encoding: chunked\r\n\r\n" + chunk.repeated(17)), 413);
    QCOMPARE(served.statusAfter(start + "Cookie: " + QByteArray(20'000, 'x') + "\r\n\r\n"), 431);
    QCOMPARE(served.statusAfter(start + QByteArray("Short: line\r\n").repeated(5000) + "\r\n"), 431);
    QCOMPARE(served.statusAfter(start + "Content-Length: -1\r\n\r\n"), 400);
    QCOMPARE(served.statusAfter("\x16\x03\x01 a greeting of TLS\r\n\r\n"), 400);
    QCOMPARE(served.ask("GET", served.path).status, 200);
}

void RoutesTest::callsMayFollowEachOtherWithoutWaiting() {
    const Served served;
    HttpClient client(served.port);
    client.send("GET /job/wrong HTTP/1.1\r\n\r\nGET " + served.path + " HTTP/1.0\r\n\r\n");
    QCOMPARE(client.receive().status, 404);
    QCOMPARE(client.receive().status, 200);
    QCOMPARE(client.receive().status, 0); // As proxies expect of that version.
}

void RoutesTest::aSlowRequestIsCutOff() {
    const Served served({.limits = {.patience = 100ms}});
    QCOMPARE(served.statusAfter({}), 0);
    QCOMPARE(served.statusAfter("GET " + served.path + " HTTP/1.1\r\n"), 0);
    QCOMPARE(served.statusAfter("POST " + served.path + " HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"), 0);
}

void RoutesTest::idleConnectionsMakeRoomForWorkers() {
    const Served served({.limits = {.connections = 3, .patience = 1h}});
    std::deque<HttpClient> idle;
    for (int count = 0; count < 5; ++count) {
        QVERIFY(idle.emplace_back(served.port).send("GET /"));
    }
    QCOMPARE(HttpWorker(served.port, served.job, 1).send("look").status, 200);
    for (std::size_t place = 0; place < idle.size(); ++place) {
        idle[place].send(" HTTP/1.1\r\n\r\n");
        QCOMPARE(idle[place].receive().status, place < 3 ? 0 : 404);
    }
}

void RoutesTest::oneBrowsersHasteHoldsUpNobodyElse() {
    const Served served({.ofBrowser = {.atOnce = 2}});
    HttpWorker hasty(served.port, served.job, 1);
    hasty.join();
    const HttpAnswer refusal = hasty.send("look");
    QCOMPARE(refusal.status, 429);
    QCOMPARE(refusal.header("Retry-After"), "1");
    QCOMPARE(HttpWorker(served.port, served.job, 2).send("look").status, 200);
}

void RoutesTest::wrongLinksAndNewcomersHoldUpNobodyAtWork() {
    const Served served({.ofArrivals = {.atOnce = 2}, .ofStrangers = {.atOnce = 1}});
    QCOMPARE(served.ask("GET", "/job/wrong").status, 404);
    QCOMPARE(served.ask("GET", "/job/other").status, 429);
    QCOMPARE(served.ask("GET", served.path).status, 200);
    HttpWorker first(served.port, served.job, 1);
    first.join();
    QCOMPARE(served.ask("GET", served.path).status, 429);
    QCOMPARE(HttpWorker(served.port, served.job, 2).send("look").status, 429);
    QCOMPARE(firstWritingTaskOf(first).value(u"step"), qt("writing"));
}

void RoutesTest::aBucketFillsAtItsRateAndIsForgotten() {
    RateLimit limit({.atOnce = 3, .perSecond = 2});
    const auto allowedAfter = [&](std::chrono::milliseconds time) {
        int count = 0;
        while (limit.allows("key", RateLimit::Time() + time)) {
            ++count;
        }
        return count;
    };
    QCOMPARE(allowedAfter(0ms), 3);
    QCOMPARE(allowedAfter(400ms), 0);
    QCOMPARE(allowedAfter(1100ms), 2);
    QCOMPARE(allowedAfter(5min), 3);
    QVERIFY(limit.knows("key"));
    QVERIFY(limit.allows("other", RateLimit::Time() + 6min + RateLimit::memory));
    QVERIFY(!limit.knows("key"));
}

void RoutesTest::anAnswerThatCannotBeStoredIsAskedForAgain() {
    std::atomic<int> failures = 0;
    const Served served({.onFailure = [&](const QString& /*cause*/) { ++failures; }});
    HttpWorker worker(served.port, served.job, 1);
    const QJsonObject vote{{qt("lease"), worker.join().value(u"lease")}, {qt("vote"), qt("yes")}};
    std::optional<Refusal> refusal(std::in_place, served.sandbox.project().database(), "INSERT", "lease");
    for (int tries = 0; tries < 2; ++tries) {
        const HttpAnswer answer = worker.send("judge", vote);
        QCOMPARE(answer.status, 503);
        QCOMPARE(answer.body, "Service Unavailable\n"); // The cause names the project's file.
    }
    QCOMPARE(failures, 1);
    refusal.reset();
    QCOMPARE(worker.call("judge", vote).value(u"done"), 1);
}

void RoutesTest::itSaysWhyItCannotStart() {
    Served served;
    const Project& project = served.sandbox.project();
    GLEANER_COMPARE_PART(errorOf(CrowdServer::start(project, {.port = served.port})), "is in use");
    GLEANER_COMPARE_PART(errorOf(CrowdServer::start(project, {.port = 70'000})), "0 to 65535");
    GLEANER_COMPARE_PART(errorOf(CrowdServer::start(project, {.host = "my computer"})), "not an IP address");
    must(addPerson(project, "ann", false));
    GLEANER_COMPARE_PART(
        errorOf(CrowdServer::start(
            must(Project::open(
                project.isOnServer() ? TestServer::shared().addressAs(project.path(), "ann") : project.path(), "ann")),
            {.port = 0})),
        "lead");

    served.server.reset();
    QCOMPARE(must(CrowdServer::start(project, {.host = "localhost", .port = served.port}))->address(),
             "http://127.0.0.1:" + std::to_string(served.port));
}

QTEST_GUILESS_MAIN(RoutesTest)
#include "routes_test.moc"
