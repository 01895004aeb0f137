// Makes every image of the manual, from the demo's grammar and with simulated people.
// Usage: manual_screenshots FOLDER [SCENE...]

#include "core/project/demo.h"
#include "tests/manual/album.h"
#include "tests/support/desk.h"
#include "tests/support/mistakes.h"
#include "tests/support/rounds.h"
#include "tests/support/samples.h"
#include "tests/support/team.h"
#include "ui/results/panel_view.h"

#include <QApplication>
#include <QComboBox>

using namespace gleaner;
using namespace gleaner::test;

namespace {

enum ResultTab : std::uint8_t { progressTab = 0, errorsTab = 2, thresholdTab = 3 };

Project demoIn(Sandbox& sandbox) {
    must(createDemo(sandbox.path("demo.gleaner"), sandbox.progress));
    return must(Project::open(sandbox.path("demo.gleaner")));
}

void picturesOfTheLoop(const Album& album) {
    Sandbox sandbox;
    Sitter lead(demoIn(sandbox));
    lead.find("select");
    lead.press(Qt::Key_F, Qt::ControlModifier);
    lead.typeInto("search", "ticket");
    lead.pick("statusFilter", "Training");
    album.take("data", lead.window());

    lead.press(Qt::Key_1, Qt::ControlModifier);
    lead.click("select");
    lead.find("tag");
    album.take("project", lead.window());

    lead.click("tag");
    lead.waitForAdviser(); // For the examples on the schema page.
    lead.press(Qt::Key_4, Qt::ControlModifier);
    lead.clickLine("names", "buy_tickets");
    lead.typeInto("guideline", "Seats for a named film. A ticket for a train, tram or bus is transport / buy_ticket.");
    lead.clickLine("names", "find_showtimes");
    lead.clickLine("names", "buy_tickets");
    album.take("schema", lead.window());
}

void picturesOfTheDesk(const Album& album) {
    const std::string text = "could you get me 8 tickets for A Tram to Nowhere next thursday at 4 pm thanks";
    std::vector<Row> pool = unlabelled(synthetic("cinema", 29, 2));
    pool.push_back({.text = text});
    const Desk desk(pool, syntheticTraffic(100));
    WindowDriver& user = *desk.user;
    user.window().resize(windowSize);
    user.waitForAdviser();
    for (std::size_t row = 0; row < pool.size() && desk.shown() != text; ++row) {
        user.press(Qt::Key_PageDown);
    }
    album.take("desk", user.window());
    user.press({Qt::Key_Tab, Qt::Key_Tab});
    user.type("mo");
    album.take("mending", user.window());
}

void picturesOfFiles(const Album& album) {
    Sandbox sandbox;
    const QString bot = sandbox.write("nlu.yml", "version: \"3.1\"\nnlu:\n- intent: set_alarm\n  examples: |\n"
                                                 "    - wake me up at [7 am](time)\n"
                                                 "    - turn off my [gym](alarm_name) alarm\n"
                                                 "- intent: cancel_alarm\n  examples: |\n"
                                                 "    - delete the [noon](time) alarm\n");
    must(sandbox.import({.files = {bot}}));
    must(relabelRows(sandbox.project(), sandbox.ids({"turn off my gym alarm"}), {"default", "cancel_alarm"},
                     sandbox.progress));
    sandbox.add(Role::train, synthetic("cinema", 4));
    Sitter lead(sandbox.project());
    lead.command("Write back");
    lead.pick("otherDomains", "Add cinema");
    lead.find("proceed");
    for (QComboBox* box : QApplication::activeModalWidget()->findChildren<QComboBox*>()) {
        box->setItemText(0, box->itemText(0).replace(sandbox.path("nlu.yml"), qt("bot/nlu.yml")));
    }
    album.takeDialog("write-back", {960, 460});
    lead.press(Qt::Key_Escape);

    std::string log = "conversation,speaker,text,intent,confidence\n"
                      "1,user,send the tickets to me@example.com,nlu_fallback,0.31\n"
                      "2,user,call me back on +44 7700 900123,nlu_fallback,0.28\n"
                      "3,user,charge it to 4111 1111 1111 1111,nlu_fallback,0.35\n";
    for (int conversation = 4; const Row& row : syntheticTraffic(4)) {
        log += std::to_string(conversation++) + ",user,\"" + row.text + "\"," + row.meaning.intent + ",0.9\n";
    }
    lead.drop({sandbox.write("december.csv", log)});
    lead.find("masked");
    album.takeDialog("import", windowSize);
    lead.press(Qt::Key_Escape);
}

void picturesOfErrors(const Album& album) {
    Sandbox sandbox;
    const Project demo = demoIn(sandbox);
    const QString noise = sandbox.write("noise.jsonl", unlabelled(synthetic("noise", 100, 3)));
    must(importFiles(demo, {.files = {noise}, .role = Role::test, .isOutOfScope = true}, sandbox.progress));
    Sitter lead(demo);
    lead.command("show the results");
    lead.showTab("resultViews", errorsTab);
    album.take("confusion", *lead.find<ui::PanelView>("confusion"));
    lead.showTab("resultViews", thresholdTab);
    lead.find<ui::PanelView>("cost");
    album.take("cost", lead.window());
}

void pictureOfProgress(const Album& album) {
    NewDomain project;
    for (int round = 0; round < 6; ++round) {
        project.round(10);
    }
    Sitter lead(project.project());
    lead.command("show the results");
    lead.showTab("resultViews", progressTab);
    lead.find<ui::PanelView>("next-batch");
    album.take("progress", lead.window());
}

void pictureOfTheAudit(const Album& album) {
    Sandbox sandbox;
    std::vector<Row> rows = withMistakes();
    for (std::size_t row = 0; row < 400; row += 40) {
        rows[row].meaning.intent = rows[row + 1].meaning.intent;
    }
    sandbox.add(Role::train, rows);
    Sitter lead(sandbox.project());
    lead.find("pages");
    lead.press(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
    lead.clickLine("auditQueue", wrongIntentText);
    album.take("audit", lead.window());
}

/// Right about two times in three. Otherwise it has another intent, or lacks a span.
Annotation simulatedAnswer(Meaning truth, Random& random) {
    if (!truth.isLabelled()) {
        return {.verdict = Verdict::unsupported};
    }
    const std::array intents{"find_showtimes", "buy_tickets", "cancel_tickets", "recommend_movie"};
    const auto slip = random.below(5);
    if (slip == 0) {
        truth.domain = "cinema";
        truth.intent = intents.at(random.below(intents.size()));
    } else if (slip == 1 && truth.slots && !truth.slots->empty()) {
        truth.slots->pop_back();
    }
    return {.meaning = truth};
}

void simulateAnnotator(NewDomain& project, BatchId batch, const char* name, Random& random) {
    const Project theirs = project.as(name);
    for (const BatchItem& item : must(openBatch(theirs, batch)).items) {
        must(annotate(theirs, {.id = newAnnotationId(),
                               .utterance = item.utterance,
                               .annotation = simulatedAnswer(project.truths[item.text], random),
                               .next = {.batch = batch},
                               .milliseconds = 8000}));
    }
}

void picturesOfTheTeam(const Album& album) {
    NewDomain project;
    const auto sharedBatch = [&](std::int64_t size, const Policy& policy) {
        const BatchId batch = project.batch({.domain = "cinema"}, size).batch.id;
        must(setPolicy(project.project(), batch, policy, project.progress));
        return batch;
    };
    std::vector<UtteranceId> gold;
    for (const ListedRow& listed : project.listed({.statuses = {RowStatus::train}})) {
        project.truths[listed.row.text] = listed.row.meaning;
        gold.push_back(listed.utterance);
    }
    must(markGold(project.project(), std::span(gold).first(40), true, project.progress));
    const BatchId voted = sharedBatch(120, {.annotations = 3, .checksPercent = 30});
    Random random(1);
    for (const char* name : {"simulated 1", "simulated 2", "simulated 3"}) {
        must(addPerson(project.project(), name, false));
        simulateAnnotator(project, voted, name, random);
    }
    {
        Sitter lead(project.project(), "lead");
        lead.press(Qt::Key_5, Qt::ControlModifier);
        lead.find("caseState");
        album.take("review", lead.window());
        lead.press(Qt::Key_6, Qt::ControlModifier);
        lead.showTab("teamViews", 2);
        lead.find("thresholdSlider");
        album.take("threshold", lead.window());
    }
    simulateAnnotator(project, sharedBatch(40, {.judgments = 2}), "simulated 1", random);
    Sitter judge(project.project(), "simulated 2");
    judge.press(Qt::Key_1, Qt::ControlModifier);
    judge.click("tag");
    judge.find("judging");
    judge.waitForAdviser();
    album.take("judging", judge.window());
    judge.press(Qt::Key_7, Qt::ControlModifier);
    album.take("inbox", judge.window());
}

} // namespace

int main(int count, char** words) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("USER", "lead");
    const QApplication application(count, words);
    QApplication::setCursorFlashTime(0);
    WindowDriver::prepareApplication();
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 2) {
        qCritical("Usage: manual_screenshots FOLDER [SCENE...]");
        return 2;
    }
    const Album album(arguments.at(1));
    const QStringList wanted = arguments.mid(2);
    for (const auto& [name, scene] : {std::pair("loop", &picturesOfTheLoop),
                                      {"desk", &picturesOfTheDesk},
                                      {"files", &picturesOfFiles},
                                      {"errors", &picturesOfErrors},
                                      {"progress", &pictureOfProgress},
                                      {"audit", &pictureOfTheAudit},
                                      {"team", &picturesOfTheTeam},
                                      {"crowd", &picturesOfTheCrowd},
                                      {"worker", &pictureOfTheWorkersPage}}) {
        if (wanted.isEmpty() || wanted.contains(qt(name))) {
            scene(album);
        }
    }
}
