#include "core/project/crowd_host.h"
#include "core/project/job_monitor.h"
#include "tests/support/crowd.h"
#include "tests/support/http_client.h"
#include "tests/support/samples.h"
#include "tests/support/window_driver.h"
#include "ui/crowd/job_commands.h"
#include "ui/crowd/task_card.h"
#include "ui/results/panel_view.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDateTime>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTreeWidget>

using namespace gleaner;
using namespace gleaner::test;
using ui::CrowdTab;

namespace {

struct Designer : WindowDriver {
    explicit Designer(const Sandbox& sandbox, CrowdTab tab = CrowdTab::design)
        : WindowDriver(sandbox.project().path()) {
        press(Qt::Key_9, Qt::ControlModifier);
        show(tab);
    }

    void show(CrowdTab tab) { find<QTabBar>("crowdViews")->setCurrentIndex(static_cast<int>(tab)); }
    void typeInto(const char* field, const char* text) {
        find(field)->setFocus();
        press(Qt::Key_A, Qt::ControlModifier);
        type(text);
    }
    void waitForText(const char* label, const char* part) {
        waitFor([&] { return textOf(label).contains(qt(part)); });
    }
    /// With the keyboard in that list.
    void goTo(const char* list, int line) {
        auto* view = find<QTreeView>(list);
        view->setFocus();
        view->setCurrentIndex(view->model()->index(line, 0));
    }
    QStringList sequences(int role = Qt::DisplayRole, int column = 0) {
        const QAbstractItemModel* model = find<QTreeView>("sequences")->model();
        QStringList lines;
        for (int row = 0; row < model->rowCount(); ++row) {
            lines << model->index(row, column).data(role).toString();
        }
        return lines;
    }
    QString progress() { return find<ui::PanelView>("job-progress")->panel().sentence; }
};

CrowdJob storedJob(const Sandbox& sandbox) {
    return must(jobsOf(sandbox.project())).back();
}

void saveDraft(const Sandbox& sandbox, const JobDesign& design = travelDesign()) {
    must(saveJob(sandbox.project(), 0, design));
}

/// Five workers do all that there is, as through another program's server. Returns the last code.
std::string letWorkersFinish(const Sandbox& sandbox) {
    CrowdHost host(sandbox.project());
    const std::string link = storedJob(sandbox).link;
    std::uint64_t written = 0;
    WorkerStep step;
    for (int turn = 0; turn < 25; ++turn) {
        const std::string worker = "worker" + std::to_string(turn % 5);
        WorkerRequest request{
            .kind = WorkerRequest::Kind::join, .link = link, .browser = browserOf(worker), .worker = worker};
        while (true) {
            step = must(host.serve(std::vector{request}, QDateTime::currentMSecsSinceEpoch())).at(0);
            if (step.kind != WorkerStep::Kind::writing && step.kind != WorkerStep::Kind::judging) {
                break;
            }
            request.kind =
                step.kind == WorkerStep::Kind::writing ? WorkerRequest::Kind::write : WorkerRequest::Kind::judge;
            request.lease = step.lease;
            request.text = phrasingFor(step.task, ++written);
            request.judgment = judgmentOf(step.task);
        }
    }
    return step.code;
}

std::string apiWithOperations(int count) {
    std::string api = "openapi: 3.0.0\ninfo: {title: Lamps, version: '1'}\npaths:\n";
    for (int number = 0; number < count; ++number) {
        api += QStringLiteral("  /lamp%1:\n    get:\n      operationId: light_lamp_%1\n      parameters:\n"
                              "        - {name: colour, in: query, schema: {type: string, enum: [amber, teal]}}\n")
                   .arg(number)
                   .toStdString();
    }
    return api;
}

} // namespace

class CrowdTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::prepareApplication(); }

    void aDroppedApiIsFilteredAndTickedIntoANewJob() {
        const Sandbox sandbox;
        Designer user(sandbox);
        user.drop({sandbox.write("broken.yaml", "paths: [")});
        GLEANER_COMPARE_PART(user.find<QMessageBox>()->text(), "broken.yaml");
        user.press(Qt::Key_Return);
        QVERIFY(must(jobsOf(sandbox.project())).empty());

        user.drop({sandbox.write("lamps.yaml", apiWithOperations(1000))});
        user.typeInto("offerFilter", "LAMP _99");
        user.click("tickShown");
        user.typeInto("offerFilter", "_500");
        user.press({Qt::Key_Down, Qt::Key_Space});
        user.click("proceed");
        QTRY_COMPARE(must(jobsOf(sandbox.project())).size(), 1U);
        const JobDesign design = storedJob(sandbox).design;
        QCOMPARE(design.intents.size(), 12U);
        QCOMPARE(design.intents.at(1).name, "light_lamp_500");
        QCOMPARE(design.domain, "lamps");
        QCOMPARE(design.intents.front().parameters.at(0).values, (Texts{"amber", "teal"}));
        QCOMPARE(user.sequences(), QStringList{qt("colour")});
    }

    void anIntentIsTypedInAndItsRulesShapeTheSequences() {
        const Sandbox sandbox;
        Designer user(sandbox);
        user.command("type an intent");
        user.find("answer");
        user.choose("book");
        user.waitForText("cost", "Name the domain");
        user.typeInto("domain", "night trains");
        user.click("addParameters");
        user.choose("from, to, day, TO");
        QCOMPARE(user.sequences().size(), 15);
        user.waitForText("cost", "Phrasings: 105");
        user.click("isRequired");
        QCOMPARE(user.sequences().size(), 11);
        for (const int line : {1, 2}) {
            user.goTo("parameters", line);
            user.typeInto("group", "either");
        }
        QCOMPARE(user.sequences().size(), 5);
        user.press(Qt::Key_W, Qt::ControlModifier); // Before the pause in typing is over.
        const JobDesign design = storedJob(sandbox).design;
        QCOMPARE(design.domain, "night trains");
        QCOMPARE(design.intents.at(0).parameters.at(2).group, "either");
    }

    void keysSwitchRenameAndEditAndUndoTakesItBack() {
        const Sandbox sandbox;
        saveDraft(sandbox);
        Designer user(sandbox);
        user.goTo("sequences", 1);
        user.press(Qt::Key_Space);
        user.waitForText("cost", "Sequences: 3");
        user.press({Qt::Key_Up, Qt::Key_Return});
        user.type("off we go");
        QVERIFY(!user.textOf("exampleObjection").isEmpty());
        user.choose(" to {Bergen}");
        QTRY_VERIFY(!user.shows("exampleObjection"));
        QTRY_COMPARE(storedJob(sandbox).design.intents.at(0).examples[{0}], "off we go to {Bergen}");

        user.goTo("parameters", 1);
        user.press(Qt::Key_F2);
        user.choose("Destination");
        QTRY_VERIFY(user.notice().contains(u"is taken"));
        user.press(Qt::Key_F2);
        user.choose("<i>means");
        QTRY_COMPARE(user.sequences().at(1), u"<i>means");
        user.press(Qt::Key_Delete);
        QCOMPARE(user.sequences().size(), 1);
        for (int step = 0; step < 4; ++step) {
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(storedJob(sandbox).design == travelDesign());
        QCOMPARE(user.sequences().at(1), u"vehicle");
    }

    void theSchemasIntentsComeWithTheirGapsAndFitABudget() {
        Sandbox sandbox;
        sandbox.add(Role::train, synthetic("alarm", 200));
        Designer user(sandbox);
        user.click("takeIntents");
        user.find("schemaDomain");
        user.click("proceed");
        user.click("tickShown");
        user.click("proceed");
        user.waitForText("cost", "Phrasings");
        QTRY_VERIFY(user.sequences(Qt::DisplayRole, 1).count(u"0") < user.sequences().size());
        const double whole = user.textOf("total").toDouble();
        user.click("onlyGaps");
        QTRY_VERIFY(user.textOf("total").toDouble() < whole);
        user.click("onlyGaps");
        user.typeInto("budget", qPrintable(QString::number(qFloor(whole * 0.8))));
        user.click("fitToBudget");
        QTRY_VERIFY(user.textOf("total").toDouble() <= whole * 0.8);
    }

    void thePreviewValidatesAndShowsWhichSlotEachValueBecame() {
        const Sandbox sandbox;
        saveDraft(sandbox);
        Designer user(sandbox, CrowdTab::preview);
        user.pick("previewedSequence", "vehicle, destination");
        user.typeInto("phrasing", "is there any {night bus} that goes to Oslo");
        QVERIFY(!user.textOf("findings").contains(u"passes"));
        user.typeInto("phrasing", "is there any {night bus} that goes to {Oslo}");
        GLEANER_COMPARE_PART(user.textOf("findings"), "passes");
        const std::span<const Span> spans = user.find<ui::PhrasingView>("reading")->spans();
        QVERIFY(std::ranges::equal(spans, std::array{span(13, 22, "vehicle"), span(36, 40, "destination")}));

        QCOMPARE(user.find<QPlainTextEdit>("consent")->toPlainText(), qt(defaultConsent()));
        user.typeInto("intentInstructions", "Be brief.");
        QCOMPARE(user.find("writingTask")->findChild<QLabel*>(qt("instructions"))->text(), u"Be brief.");
        user.click("editQuestions");
        user.goTo("questions", 0);
        user.press(Qt::Key_Space);
        QTRY_VERIFY(!storedJob(sandbox).design.questions.at(0).fits);
        QCOMPARE(storedJob(sandbox).design.intents.at(0).instructions, "Be brief.");
        QCOMPARE(storedJob(sandbox).design.consent, "");
    }

    void aRunningJobIsReadOnlyUntilItIsPaused() {
        Sandbox sandbox;
        saveDraft(sandbox);
        Designer user(sandbox, CrowdTab::run);
        user.click("startPilot");
        user.choose("3");
        user.waitForText("state", "Pilot");
        QCOMPARE(storedJob(sandbox).pilot, 3);
        user.click("resumeJob");
        user.waitForText("state", "Running");
        user.show(CrowdTab::design);
        user.goTo("sequences", 0);
        user.press(Qt::Key_Space);
        QVERIFY(user.find<QSpinBox>("writers")->isReadOnly());
        user.click("act");
        user.typeInto("writers", "5");
        user.command("resume the job");
        user.waitForText("state", "Running");
        QCOMPARE(must(figuresOfJob(sandbox.project(), storedJob(sandbox).id, sandbox.progress)).missing(), 20);
    }

    void anEditThatCannotBeSavedWaitsAndSaysSo() {
        Sandbox sandbox;
        saveDraft(sandbox);
        Designer user(sandbox);
        user.waitForText("cost", "Phrasings");
        QTRY_COMPARE(user.session().status().revision, sandbox.project().revision());
        must(startJob(sandbox.project(), storedJob(sandbox).id, 0, sandbox.progress));
        user.typeInto("phrase", "take me");
        GLEANER_COMPARE_PART(user.find("lock")->findChild<QLabel*>()->text(), "not saved");
        user.press(Qt::Key_W, Qt::ControlModifier);
        GLEANER_COMPARE_PART(user.find<QMessageBox>()->text(), "not saved");
        user.press(Qt::Key_Escape);
        must(pauseJob(sandbox.project(), storedJob(sandbox).id));
        QVERIFY(QTest::qWaitFor([&] { return storedJob(sandbox).design.intents.at(0).phrase == "take me"; }, 60'000));
        QVERIFY(!user.shows("lock"));
    }

    void jobsAreCopiedRenamedAndRemoved() {
        const Sandbox sandbox;
        startedJob(sandbox.project());
        Designer user(sandbox);
        user.command("copy the job");
        user.find("answer");
        user.choose("More trips");
        user.waitForText("jobState", "Draft");
        user.command("rename the job");
        user.find("answer");
        user.choose("trips");
        GLEANER_COMPARE_PART(user.find<QMessageBox>()->text(), "Another job");
        user.press(Qt::Key_Return);
        QCOMPARE(user.find<QComboBox>("jobs")->currentText(), u"More trips");
        user.command("remove the draft");
        user.click("proceed");
        user.waitForText("jobState", "Running");
        QCOMPARE(must(jobsOf(sandbox.project())).size(), 1U);
    }

    void theServerAnswersAtTheLinkAndClosingAsksFirst() {
        const Sandbox sandbox;
        const CrowdJob job = startedJob(sandbox.project());
        Designer user(sandbox, CrowdTab::run);
        user.find<QSpinBox>("port")->setValue(0);
        user.click("startServer");
        user.find("stopServer");
        user.click("copyLink");
        const QUrl link(QApplication::clipboard()->text());
        QCOMPARE(link.host(), u"127.0.0.1");
        QCOMPARE(link.path(), qt(pathOfJob(job.link)));
        QCOMPARE(HttpClient(link.port()).ask("GET", link.path().toUtf8()).status, 200);
        user.click("inviteWorkers");
        user.choose("3");
        QCOMPARE(user.find<QPlainTextEdit>("invitations")->toPlainText().count(link.toString() + qt("?invitation=")),
                 3);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_W, Qt::ControlModifier);
        GLEANER_COMPARE_PART(user.find<QMessageBox>()->text(), "server is running");
        user.click("proceed");
        QTRY_VERIFY(!user.shows("crowdViews"));
    }

    void theMonitorFollowsTheWorkAndStaysScrolled() {
        const Sandbox sandbox;
        startedJob(sandbox.project());
        Designer user(sandbox, CrowdTab::monitor);
        GLEANER_COMPARE_PART(user.progress(), "Accepted: 0 of");
        QScrollBar* bar = user.find<QScrollArea>("monitor")->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 40);
        bar->setValue(40);
        const std::string code = letWorkersFinish(sandbox);
        WindowDriver::waitFor([&] { return user.progress().contains(u"Accepted: 8 of"); });
        QCOMPARE(bar->value(), 40);
        WindowDriver::waitFor([&] { return user.session().status().total.train == 8; });
        user.command("verify a code");
        user.typeInto("code", code.c_str());
        GLEANER_COMPARE_PART(user.textOf("verdict"), "worker4");
    }

    void aSampleTakesOneKeyForEachPhrasing() {
        Sandbox sandbox;
        const CrowdJob job = startedJob(sandbox.project());
        letWorkersFinish(sandbox);
        Designer user(sandbox, CrowdTab::monitor);
        user.click("checkSample");
        user.find("sample");
        user.press({Qt::Key_Y, Qt::Key_N, Qt::Key_Right, Qt::Key_Y, Qt::Key_Left, Qt::Key_N, Qt::Key_Escape});
        user.find("monitor");
        const JobFigures figures = must(figuresOfJob(sandbox.project(), job.id, sandbox.progress));
        QCOMPARE(figures.before.total, 3);
        QCOMPARE(figures.before.hits, 1);
        QCOMPARE(sandbox.status().total.train, 6);
    }

    void aWorkerIsSetAsideAndBroughtBack() {
        Sandbox sandbox;
        startedJob(sandbox.project());
        letWorkersFinish(sandbox);
        Designer user(sandbox, CrowdTab::workers);
        user.clickLine("workers", "worker1");
        user.click("setAside");
        QTRY_COMPARE(user.find<QAbstractButton>("setAside")->text(), u"Bring back");
        QCOMPARE_LT(sandbox.status().total.train, 8);
        user.click("setAside");
        QTRY_COMPARE(sandbox.status().total.train, 8);
        user.click("release");
        user.click("proceed");
        QTRY_VERIFY(user.notice().contains(u"another browser"));
    }

    void tasksGoOutAndResultsComeInThroughMappedColumns() {
        Sandbox sandbox;
        saveDraft(sandbox);
        Designer user(sandbox, CrowdTab::run);
        user.click("exportWriting");
        user.chooseFile(sandbox.path("tasks.csv"));
        user.waitForText("state", "Paused");
        QTRY_VERIFY(bytesOf(sandbox.path("tasks.csv")).contains("plan_trip"));
        user.click("importResults");
        user.chooseFile(sandbox.write("done.csv", "worker,said\nann,how do we reach {destination: Oslo} today\n"
                                                  "bo,how do we reach {Oslo today\n"));
        user.pick("answerColumn", "said");
        user.pick("usualIntent", "plan_trip");
        QCOMPARE(user.find<QTreeWidget>("resultRows")->headerItem()->text(1), u"Answer: said");
        user.click("proceed");
        QTRY_COMPARE(sandbox.status().undecided.pending, 1);
        user.click("act");
        QCOMPARE(user.find<QTreeWidget>("badRows")->topLevelItem(0)->text(1), u"3");
    }

    void everyTabFitsASmallScreenAndNamesItsControls() {
        const Sandbox sandbox;
        JobDesign design = travelDesign();
        design.name = design.intents[0].about = design.intents[0].parameters[1].name = std::string(200, 'w');
        must(pauseJob(sandbox.project(), startedJob(sandbox.project(), design).id));
        Designer user(sandbox);
        for (int tab = 0; tab <= static_cast<int>(CrowdTab::enrich); ++tab) {
            user.show(static_cast<CrowdTab>(tab));
            QApplication::processEvents();
            QCOMPARE(user.window().minimumSizeHint().expandedTo({1240, 680}), QSize(1240, 680));
            QCOMPARE(user.unnamedControls(), QStringList());
        }
    }
};

QTEST_MAIN(CrowdTest)
#include "crowd_test.moc"
