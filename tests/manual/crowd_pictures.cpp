#include "core/project/crowd_host.h"
#include "core/project/job_monitor.h"
#include "tests/manual/album.h"
#include "tests/support/browser.h"
#include "tests/support/http_crowd.h"
#include "ui/crowd/job_commands.h"

#include <QDateTime>
#include <QLineEdit>

#include <csignal>

namespace gleaner::test {
namespace {

constexpr std::string_view travelApi = R"(openapi: 3.0.0
info: {title: Travel, version: '1'}
paths:
  /trips:
    get:
      operationId: planTrip
      summary: Ask for the way somewhere.
      parameters:
        - {name: destination, in: query, required: true, schema: {type: string, enum: [Leiden, Porto, Oslo]}}
        - {name: vehicle, in: query, schema: {type: string, enum: [bus, ferry, tram]}}
        - {name: day, in: query, schema: {type: string, enum: [Monday, Friday]}}
  /tickets:
    post: {operationId: bookTicket, summary: Buy a ticket for a trip.}
    delete: {operationId: cancelTicket, summary: Give a ticket back.}
  /delays:
    get: {operationId: checkDelay, summary: Ask whether a trip is on time.}
  /health:
    get: {operationId: ping, summary: Tell whether the service is up.}
)";

JobDesign threeIntents() {
    JobDesign design = travelDesign();
    design.writers = 3;
    IntentDesign& trip = design.intents.front();
    trip.parameters[0].about = "A town or a place";
    trip.parameters[0].isRequired = true;
    trip.parameters[1].about = "How you want to travel";
    const std::vector<Parameter> shared = trip.parameters;
    trip.parameters.push_back(
        {.name = "day", .about = "When you travel", .values = {"Monday", "Friday"}, .leadIn = "on"});
    design.intents.push_back(
        {.name = "book_ticket", .about = "Buy a ticket.", .phrase = "book a ticket", .parameters = shared});
    design.intents.push_back(
        {.name = "check_delay", .about = "Ask about delays.", .phrase = "any delays", .parameters = shared});
    return design;
}

/// Eight take turns. Some of their phrasings are nonsense, and some lack a brace.
void simulateWorkers(const Project& project, const CrowdJob& job) {
    CrowdHost host(project);
    std::int64_t now = QDateTime::currentMSecsSinceEpoch() - 3'600'000;
    const auto serve = [&](const WorkerRequest& request) { return must(host.serve(std::vector{request}, now)).at(0); };
    std::uint64_t written = 0;
    for (int turn = 0; turn < 200; ++turn) {
        const std::string worker = "simulated-" + std::to_string(turn % 8);
        WorkerRequest request{
            .kind = WorkerRequest::Kind::join, .link = job.link, .browser = browserOf(worker), .worker = worker};
        const WorkerStep step = serve(request);
        request.lease = step.lease;
        if (step.kind == WorkerStep::Kind::writing) {
            now += 6000;
            request.kind = WorkerRequest::Kind::write;
            ++written;
            request.text = (written % 7 == 0 ? nonsenseFor : phrasingFor)(step.task, written);
            request.text += written % 9 == 0 ? " {" : "";
            serve(request);
        } else if (step.kind == WorkerStep::Kind::judging) {
            now += 500;
            request.kind = WorkerRequest::Kind::judge;
            request.judgment = judgmentOf(step.task);
            serve(request);
        }
    }
    for (const SpotCheck& check : must(drawSpotChecks(project, job.id, 100))) {
        must(answerSpotCheck(project, check.utterance, judgmentOf(check.task).opinion == Opinion::yes));
    }
}

void showCrowdTab(Sitter& designer, ui::CrowdTab tab) {
    designer.press(Qt::Key_9, Qt::ControlModifier);
    designer.showTab("crowdViews", static_cast<int>(tab));
}

void pictureOfAnApi(const Album& album) {
    const Sandbox sandbox;
    Sitter designer(sandbox.project());
    showCrowdTab(designer, ui::CrowdTab::design);
    designer.drop({sandbox.write("travel.yaml", travelApi)});
    designer.click("tickShown");
    designer.typeInto("offerFilter", "ping");
    designer.press({Qt::Key_Down, Qt::Key_Space});
    designer.find<QLineEdit>("offerFilter")->clear();
    album.takeDialog("api", {720, 300});
    designer.press(Qt::Key_Escape);
}

} // namespace

void picturesOfTheCrowd(const Album& album) {
    pictureOfAnApi(album);
    Sandbox sandbox;
    const CrowdJob draft = must(saveJob(sandbox.project(), 0, threeIntents()));
    {
        Sitter designer(sandbox.project());
        showCrowdTab(designer, ui::CrowdTab::design);
        designer.find("sequences");
        album.take("studio", designer.window());

        showCrowdTab(designer, ui::CrowdTab::preview);
        designer.pick("previewedSequence", "vehicle, destination");
        designer.typeInto("phrasing", "is there a {night bus} that goes to {Oslo}");
        album.take("preview", designer.window());
    }
    simulateWorkers(sandbox.project(), must(startJob(sandbox.project(), draft.id, 0, sandbox.progress)));
    Sitter designer(sandbox.project());
    showCrowdTab(designer, ui::CrowdTab::monitor);
    designer.find("job-progress");
    album.take("monitor", designer.window());
}

void pictureOfTheWorkersPage(const Album& album) {
    if (!Browser::isInstalled()) {
        qWarning("Without Chromium, worker.png stays as it is");
        return;
    }
    JobDesign design = threeIntents();
    design.questionsToQualify = 0;
    design.intents.resize(1);
    design.intents.front().parameters.resize(2);
    design.intents.front().switchedOff = {{0}, {1, 0}};
    const Sandbox sandbox;
    const CrowdJob job = startedJob(sandbox.project(), design);
    ServeProcess server(sandbox.project());
    Browser browser;
    const auto waitUntil = [&](const char* expression) {
        if (!browser.waitUntil(qt(expression))) {
            qFatal("Never true: %s", expression);
        }
    };
    browser.resize(Browser::desktop);
    browser.open(server.address() + pathOfJob(job.link) + "?worker=simulated");
    waitUntil("main.ariaBusy === 'false'");
    browser.click("agree");
    waitUntil("main.ariaBusy === 'false'");
    browser.click("phrasing");
    browser.type(qt("can I reach {Delft} on a {bike} from here?"));
    waitUntil("!passes.hidden");
    browser.resize(Browser::phone);
    browser.savePicture(sandbox.path("worker.png"));
    album.save("worker", QImage(sandbox.path("worker.png")));
    server.stop(SIGTERM);
}

} // namespace gleaner::test
